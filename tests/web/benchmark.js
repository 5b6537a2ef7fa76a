// Usage: tests/web/run.sh build/aimplot tests/web/benchmark.js
// Times the page's updates under a real mouse: from the event's arrival until the new figure,
// summary and controls are laid out. Painting, which the browser does later, is not in that time.
// The last column is: it is all the main thread's processor time, divided by the updates.
import { centreOf, launch, visit, writePage } from "./browser.js";

const MOVES = 300;
const PASSING = ["--preset", "passing", "--shot", "fast=10", "--shot", "slow=3.4"];
const CASES = [
  ["drag the target", "Target position", PASSING],
  ["move a slider", "Slow shot: speed", PASSING],
  ["scrub time", "Time", PASSING],
  ["drag, under gravity", "Target position", [...PASSING, "--gravity", "0,-1"]],
  ["drag, turning target", "Target position", [...PASSING, "--turn", "30"]],
  [
    "drag, five views",
    "Target position",
    [...PASSING, "--view", "paths,distance,speeds,map,triangle"],
  ],
];

function recordUpdates(type) {
  let start = 0;
  window.updates = [];
  addEventListener(type, () => (start = performance.now()), { capture: true });
  addEventListener(type, () => {
    document.body.getBoundingClientRect();
    window.updates.push(performance.now() - start);
  });
}

async function measure(page, name) {
  const control = page.getByRole("slider", { name, exact: true });
  const isHandle = name === "Target position";
  const { x, y } = await centreOf(control);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find((metric) => metric.name === "TaskDuration").value;
  };
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.evaluate(recordUpdates, isHandle ? "pointermove" : "input");
  const before = await busy();
  for (let move = 1; move <= MOVES; move++) {
    const angle = move / 15;
    await page.mouse.move(
      x + 80 * (Math.cos(angle) - 1),
      y + (isHandle ? 60 * Math.sin(angle) : 0),
    );
  }
  const spent = (await busy()) - before;
  const times = (await page.evaluate(() => window.updates)).sort((a, b) => a - b);
  const rank = (share) => times[Math.floor(share * times.length)];
  return [rank(0.5), rank(0.9), spent / times.length];
}

const row = (first, rest) =>
  console.log(first.padEnd(24) + rest.map((c) => c.padStart(12)).join(""));
const browser = await launch();
console.log(`Chromium ${browser.version()}, milliseconds an update`);
row("", ["median", "90%", "processor"]);
for (const [title, control, words] of CASES) {
  await visit(browser, writePage(...words), {}, async (page) => {
    row(
      title,
      (await measure(page, control)).map((time) => time.toFixed(1)),
    );
  });
}
await browser.close();
