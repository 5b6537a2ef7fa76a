/**
 * The element that page.html is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) {
    throw new Error(`the page has no ${selector}`);
  }
  return found;
}

/**
 * A copy of the one element in a template of page.html.
 * @param {string} id
 */
export function stamp(id) {
  const copy = document.importNode(find(`#${id}`, HTMLTemplateElement).content, true);
  return find("*", HTMLElement, copy);
}

export const makeSpan = () => document.createElement("span");

/**
 * Gives `parent` a child for each item. Children are kept, so that focus and drags live on.
 * @template T
 * @param {Element} parent
 * @param {T[]} items
 * @param {(index: number) => HTMLElement} make
 * @param {(child: HTMLElement, item: T) => void} update
 */
export function showEach(parent, items, make, update) {
  while (parent.children.length > items.length) {
    parent.lastElementChild?.remove();
  }
  items.forEach((item, index) => {
    const child = parent.children[index] ?? parent.appendChild(make(index));
    update(/** @type {HTMLElement} */ (child), item);
  });
}

/**
 * Leaves an unchanged text alone, which spares the browser a layout and keeps a selection.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/**
 * Likewise leaves unchanged attributes alone.
 * @param {Element} element
 * @param {Record<string, string | number | boolean | null>} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== String(value)) {
      element.setAttribute(name, String(value));
    }
  }
}

/**
 * Leaves alone what the user is typing.
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} field
 * @param {string} value
 */
export function setValue(field, value) {
  if (field.value !== value && !field.matches(":focus[data-typing]")) {
    field.value = value;
  }
}

/**
 * Calls `commit` with the text of a field once the user has finished it.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {(text: string) => void} commit
 */
export function onTyped(field, commit) {
  field.addEventListener("input", () => field.toggleAttribute("data-typing", true));
  field.addEventListener("change", () => {
    field.removeAttribute("data-typing");
    commit(field.value);
  });
}

/**
 * A function that runs `work` once the calls to it have paused.
 * @param {number} milliseconds
 * @param {() => void} work
 */
export function afterPause(milliseconds, work) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, milliseconds);
  };
}
