// What the files of browser tests share: one browser each, and a test that opens one page.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, visit, writePage } from "./browser.js";

/** At (8, 6) with velocity (-5, 0): 3 m/s grazes, and 5 m/s is its own speed. */
export const PASSING = ["--target", "8,6", "--velocity", "-5,0"];

export const browser = await launch();
after(() => browser.close());

/** `words` are the flags that write the page, and `device` is as for visit(). */
export function pageTest(name, words, device, body) {
  test(name, () => visit(browser, writePage(...words), device, body));
}

export function assertNear(found, wanted, tolerance) {
  assert.ok(Math.abs(found - wanted) <= tolerance, `${found} is not ${wanted} ± ${tolerance}`);
}

export const hitCounts = ({ shots }) => shots.map((shot) => shot.hits.length);
export const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** The SVG figure, once it has caught up with a motion. */
export async function pictureOf(page) {
  await page.locator("#sketch").waitFor({ state: "hidden" });
  return page.locator("#picture");
}

export const figureOf = async (page) => (await pictureOf(page)).innerHTML();
export const textsOf = async (page) => (await pictureOf(page)).locator("text").allTextContents();

/** Types into a field of the folded form. */
export async function setOption(page, key, text) {
  if (!(await page.locator("#groups").isVisible())) {
    await page.getByText("More options").click();
  }
  await page.locator(`#option-${key}`).fill(text);
  await page.locator(`#option-${key}`).blur();
}

/** Changes the address, as a user does who pastes a link into the same tab. */
export function followLink(page, fragment) {
  return page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        addEventListener("hashchange", () => resolve(), { once: true });
        location.hash = hash;
      }),
    fragment,
  );
}
