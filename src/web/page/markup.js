// Puts the module's SVG and HTML on the page. An element whose markup is as before stays in place:
// laying all of them out again would take the browser longer than everything else in an update.
import { find } from "./dom.js";

/** The module starts each element on a new line, and escapes every < of users' text. */
const BETWEEN_ELEMENTS = /\n(?=<\w)/;

/** @type {WeakMap<Element, string>} */
const markupOf = new WeakMap();

/**
 * @param {Element} parent
 * @param {string[]} pieces the markup of each child
 */
function setChildren(parent, pieces) {
  const spare = new Map([...parent.children].map((child) => [markupOf.get(child), child]));
  const kept = pieces.map((piece) => {
    const child = spare.get(piece);
    spare.delete(piece);
    return child;
  });
  const staying = new Set(kept);
  [...parent.children].forEach((child) => staying.has(child) || child.remove());

  const nursery = /** @type {Element} */ (parent.cloneNode(false));
  nursery.innerHTML = pieces.filter((_, index) => !kept[index]).join("");
  let next = parent.firstElementChild;
  pieces.forEach((piece, index) => {
    const child = kept[index] ?? /** @type {Element} */ (nursery.firstElementChild);
    markupOf.set(child, piece);
    if (child === next) {
      next = next.nextElementSibling;
    } else {
      parent.insertBefore(child, next);
    }
  });
}

/**
 * @param {Element} parent
 * @param {string} html
 */
export function setSections(parent, html) {
  setChildren(parent, html.trim().split(BETWEEN_ELEMENTS));
}

/**
 * @param {Element} parent
 * @param {string} svg
 */
export function setFigure(parent, svg) {
  const [opening, ...shapes] = svg.slice(0, svg.lastIndexOf("\n</svg>")).split(BETWEEN_ELEMENTS);
  setChildren(parent, [opening]);
  setChildren(find("svg", SVGElement, parent), shapes);
}
