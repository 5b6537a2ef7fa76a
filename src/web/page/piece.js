// An element made from a piece of the module's markup, which can be changed in place into a piece
// that differs only in its values: those of its attributes, and its texts.

/** The module quotes every attribute, and escapes every < > and " of users' text. */
const VALUE = /(="|>(?=[^<]))([^"<]*)/;
/** Splitting by VALUE gives three parts for each value, of which it is the last. */
const PARTS_A_VALUE = 3;

/** @typedef {{ element: Element, name: string } | { text: Node }} Place where a value is shown */

/**
 * @typedef {object} Piece
 * @property {Element} element
 * @property {string} markup
 * @property {string[]} parts
 * @property {Place[]} places
 */

/**
 * @param {Node} node
 * @returns {Place[]} in the order of the markup
 */
function placesIn(node) {
  if (!(node instanceof Element)) {
    return [{ text: node }];
  }
  const attributes = node.getAttributeNames().map((name) => ({ element: node, name }));
  return [...attributes, ...[...node.childNodes].flatMap(placesIn)];
}

/**
 * @param {string} markup of one element
 * @param {Element} parent which decides whether that is SVG or HTML
 * @returns {Piece}
 */
export function makePiece(markup, parent) {
  const holder = /** @type {Element} */ (parent.cloneNode());
  holder.innerHTML = markup;
  const element = /** @type {Element} */ (holder.firstElementChild);
  return { element, markup, parts: markup.split(VALUE), places: placesIn(element) };
}

/**
 * An escape needs the parser. A text is gone if the browser has translated the page.
 * @param {Place} place
 * @param {string} value
 */
const takes = (place, value) => !value.includes("&") && ("name" in place || place.text.isConnected);

/**
 * @param {Piece} piece
 * @param {string} markup
 * @returns {boolean} false, with nothing changed, if it takes a new element to show the markup
 */
export function mendPiece(piece, markup) {
  const parts = markup.split(VALUE);
  if (parts.length !== piece.parts.length) {
    return false;
  }
  const changes = [];
  for (let index = 0; index < parts.length; index++) {
    if (parts[index] !== piece.parts[index]) {
      const isValue = (index + 1) % PARTS_A_VALUE === 0;
      const place = piece.places[Math.floor(index / PARTS_A_VALUE)];
      if (!isValue || !takes(place, parts[index])) {
        return false;
      }
      changes.push({ place, value: parts[index] });
    }
  }
  for (const { place, value } of changes) {
    if ("name" in place) {
      place.element.setAttribute(place.name, value);
    } else {
      place.text.nodeValue = value;
    }
  }
  piece.markup = markup;
  piece.parts = parts;
  return true;
}
