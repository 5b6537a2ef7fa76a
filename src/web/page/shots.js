// A row for each shot: its name, its slider, its speed and its outcome.
/** @import { Act, Scale, Shot, Show } from "./types" */
import {
  afterPause,
  find,
  makeSpan,
  onTyped,
  setAttributes,
  setText,
  setValue,
  showEach,
  stamp,
} from "./dom.js";

/**
 * @param {number} index
 * @param {Act} act
 */
function makeShotRow(index, act) {
  const row = stamp("shot");
  const name = find(".name", HTMLInputElement, row);
  const speed = find(".speed input", HTMLInputElement, row);
  const slider = find("[type=range]", HTMLInputElement, row);
  onTyped(name, (text) => act(["rename", index, text], name));
  onTyped(speed, (text) => act(["speed", index, text], speed));

  let byPointer = false;
  const settleSoon = afterPause(0, () => act(["settle"]));
  slider.addEventListener("pointerdown", () => (byPointer = true));
  slider.addEventListener("keydown", () => (byPointer = false));
  slider.addEventListener("input", () => {
    act(["slide", index, slider.value, Number(byPointer)]);
    if (!byPointer) {
      settleSoon();
    }
  });
  // There is no change event for a slide that ends where it began.
  for (const end of ["change", "pointerup", "touchend"]) {
    slider.addEventListener(end, settleSoon);
  }
  find(".remove", HTMLElement, row).addEventListener("click", () => {
    act(["remove-shot", index]);
    find("#add-shot", HTMLElement).focus();
  });
  return row;
}

/**
 * Shades a track by the number of hits, and marks its stops.
 * @param {HTMLElement} row
 * @param {Scale} scale
 */
function showTrack(row, { bands, stops }) {
  showEach(find(".bands", HTMLElement, row), bands, makeSpan, (band, { share, hits }) => {
    setAttributes(band, { style: `flex-grow: ${share}`, "data-hits": hits });
  });
  showEach(find(".stops", HTMLElement, row), stops, makeSpan, (stop, { share }) => {
    setAttributes(stop, { style: `--at: ${share}` });
  });
}

/**
 * @param {HTMLElement} row
 * @param {Shot} shot
 * @param {Scale} scale
 */
function showShot(row, shot, scale) {
  const name = find(".name", HTMLInputElement, row);
  const slider = find("[type=range]", HTMLInputElement, row);
  const outcome = find(".outcome", HTMLElement, row);
  setAttributes(row, { "aria-label": shot.title, style: `--shot: ${shot.colour}` });
  setAttributes(name, { placeholder: shot.title });
  setValue(name, shot.name);
  setAttributes(slider, {
    max: scale.notches,
    "aria-label": `${shot.title}: speed`,
    "aria-valuetext": shot.spoken,
  });
  setValue(slider, String(shot.notch));
  showTrack(row, scale);
  setValue(find(".speed input", HTMLInputElement, row), shot.speed);
  setText(find(".unit", HTMLElement, row), scale.unit);
  setAttributes(outcome, { "data-hits": shot.hits });
  setText(outcome, shot.outcome);
  setAttributes(find(".remove", HTMLElement, row), { "aria-label": `Remove ${shot.title}` });
}

/**
 * @param {Act} act
 * @returns {Show}
 */
export function startShots(act) {
  const rows = find("#shots", HTMLElement);
  const ruler = find("#ruler", HTMLElement);
  const legend = find("#legend", HTMLElement);
  const add = find("#add-shot", HTMLButtonElement);
  add.addEventListener("click", () => act(["add-shot"], add));

  return ({ shots, scale }) => {
    const makeRow = (/** @type {number} */ index) => makeShotRow(index, act);
    showEach(rows, shots, makeRow, (row, shot) => showShot(row, shot, scale));
    add.disabled = scale.full;
    showEach(ruler, scale.stops, makeSpan, (label, { share, name, speed }) => {
      setAttributes(label, { style: `--at: ${share}` });
      setText(label, `${name}: ${speed}`);
    });
    const kinds = new Map(scale.bands.map((band) => [band.hits, band.name]));
    const entries = [...kinds].sort(([one], [other]) => Number(one) - Number(other));
    showEach(legend, entries, makeSpan, (entry, [hits, name]) => {
      setAttributes(entry, { "data-hits": hits });
      setText(entry, name);
    });
  };
}
