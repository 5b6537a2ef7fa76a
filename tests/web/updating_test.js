// The page changes its elements in place, and lets those out of sight wait. Neither may show.
import assert from "node:assert/strict";
import { centreOf, PHONE, results } from "./browser.js";
import { PASSING, pageTest } from "./suite.js";

const SCENE = [...PASSING, "--shot", "fast=10", "--shot", "slow=3.4"];
const target = (page) => page.getByRole("slider", { name: "Target position" });

/** Runs before the page's script, and keeps the markup of the module's last reply. */
function overhearModule() {
  const { decode } = TextDecoder.prototype;
  TextDecoder.prototype.decode = function (bytes) {
    const text = decode.call(this, bytes);
    const [, figure, summary] = text.split("\f");
    if (figure) {
      window.sent = { picture: figure, summary };
    }
    return text;
  };
}

/** The elements within `id`, and those that the browser's parser makes of the same markup. */
function shownAndParsed(id) {
  const parsed = document.createElement("div");
  parsed.innerHTML = window.sent[id].replace(/>\n(?=<)/g, ">").trim();
  return [document.getElementById(id).innerHTML, parsed.innerHTML];
}

async function listen(page) {
  await page.addInitScript(overhearModule);
  await page.reload();
  await target(page).waitFor();
}

/** Drags the target along a curve that passes the gun, so that hits and labels come and go. */
async function wander(page, moves, afterEach) {
  const { x, y } = await centreOf(target(page));
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (let move = 1; move <= moves; move++) {
    await page.mouse.move(x + 110 * (Math.cos(move / 5) - 1), y + 110 * Math.sin(move / 3));
    await afterEach();
  }
  await page.mouse.up();
  await afterEach();
}

async function assertAsSent(page) {
  for (const id of ["picture", "summary"]) {
    const [shown, parsed] = await page.evaluate(shownAndParsed, id);
    assert.equal(shown, parsed);
  }
}

const TALL = { viewport: { width: 1440, height: 1600 } };

for (const [name, words] of Object.entries({
  "two shots": SCENE,
  "gravity and every view": [
    ...SCENE,
    "--gravity",
    "0,-1",
    "--view",
    "paths,distance,speeds,map,triangle",
  ],
  "texts that need escapes": [...PASSING, "--shot", `<a>&"b"=4`, "--label", `hit=x="{time}" > 'y'`],
})) {
  pageTest(`a drag shows what the module sent: ${name}`, words, TALL, async (page) => {
    await listen(page);
    await wander(page, 40, () => assertAsSent(page));
  });
}

pageTest("a small step keeps the elements", SCENE, {}, async (page) => {
  const shapes = await page.locator("#picture svg > *").elementHandles();
  const before = await page.locator("#picture").innerHTML();
  await target(page).press("ArrowUp");
  assert.notEqual(await page.locator("#picture").innerHTML(), before);
  const gone = await page.evaluate((all) => all.filter((one) => !one.isConnected).length, shapes);
  assert.ok(gone < shapes.length / 10, `${gone} of ${shapes.length}`);
});

/** A browser's translator puts elements of its own in place of the texts. */
function translate() {
  for (const line of document.querySelectorAll("#summary p, #ruler span")) {
    line.innerHTML = "<font>translated</font>";
  }
}

pageTest("a translated page stays live", SCENE, {}, async (page) => {
  await page.evaluate(translate);
  await target(page).press("ArrowUp");
  assert.match(await page.locator("#summary").innerText(), /away at \(8, 6\.\d+\)/);
  assert.match(await page.locator("#ruler").innerText(), /grazing: 3\.\d+/);
});

pageTest("what is out of sight catches up", SCENE, PHONE, async (page) => {
  assert.ok((await page.locator("#summary").boundingBox()).y > page.viewportSize().height);
  await target(page).press("ArrowUp");
  const [, y] = (await results(page)).target.position;
  assert.ok(y > 6);
  await page.locator("#summary", { hasText: `away at (8, ${y})` }).waitFor();
  await page.locator("#command", { hasText: `--target 8,${y} ` }).waitFor();
  await page.waitForFunction(
    (typed) => document.querySelector("#option-target").value === typed,
    `8,${y}`,
  );
});

pageTest("texts have the widths that layout counted on", SCENE, {}, async (page) => {
  const misfits = await page.locator("#picture text").evaluateAll((texts) => {
    const canvas = document.createElement("canvas").getContext("2d");
    return texts.map((text) => {
      const { fontFamily, fontSize, fontWeight } = getComputedStyle(text);
      canvas.font = `${fontWeight} 100px ${fontFamily}`;
      const measured = (canvas.measureText(text.textContent).width * parseFloat(fontSize)) / 100;
      return Math.abs(text.getComputedTextLength() - measured);
    });
  });
  assert.ok(misfits.length > 20);
  assert.ok(Math.max(...misfits) < 1.5, `${misfits}`);
});
