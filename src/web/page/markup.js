// Puts the module's SVG and HTML on the page. An element whose markup is as before stays in place:
// laying all of them out again would take the browser longer than everything else in an update.
import { find } from "./dom.js";

/** The module starts each element on a new line, and escapes every < of users' text. */
const BETWEEN_ELEMENTS = /\n(?=<\w)/;

/** @type {WeakMap<Element, { pieces: string[], children: Element[] }>} */
const shownIn = new WeakMap();

/**
 * @param {Element} parent
 * @param {string[]} pieces the markup of each child
 * @param {string} group the name of a plain element that may hold such children
 */
function setChildren(parent, pieces, group) {
  const before = shownIn.get(parent) ?? { pieces: [], children: [...parent.children] };
  const spare = new Map(before.pieces.map((piece, index) => [piece, before.children[index]]));
  const kept = pieces.map((piece) => {
    const child = spare.get(piece);
    spare.delete(piece);
    return child;
  });
  const staying = new Set(kept);
  before.children.filter((child) => !staying.has(child)).forEach((child) => child.remove());

  const parsed = document.createElementNS(parent.namespaceURI, group);
  parsed.innerHTML = pieces.filter((_, index) => !kept[index]).join("");
  let next = parent.firstElementChild;
  const children = kept.map((old) => {
    const child = old ?? /** @type {Element} */ (parsed.firstElementChild);
    if (child === next) {
      next = next.nextElementSibling;
    } else {
      parent.insertBefore(child, next);
    }
    return child;
  });
  shownIn.set(parent, { pieces, children });
}

/**
 * @param {Element} parent
 * @param {string} html
 */
export function setSections(parent, html) {
  setChildren(parent, html.trim().split(BETWEEN_ELEMENTS), "div");
}

/**
 * @param {Element} parent
 * @param {string} svg
 */
export function setFigure(parent, svg) {
  const [opening, ...shapes] = svg.slice(0, svg.lastIndexOf("\n</svg>")).split(BETWEEN_ELEMENTS);
  setChildren(parent, [opening], "div");
  setChildren(find("svg", SVGElement, parent), shapes, "g");
}
