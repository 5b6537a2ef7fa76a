// The rings on the figure that move the target, its velocity and the gun.
/** @import { Act, Handle, Show } from "./types" */
import { find, listIn, setAttributes, setText, stamp } from "./dom.js";

/** @type {Record<string, number[] | undefined>} Steps to the right and up. */
const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const STEPS_WITH_SHIFT = 5;

/**
 * @param {HTMLElement} layer which covers the figure
 * @param {Act} act
 */
function makeHandle(layer, act) {
  const handle = stamp("handle");
  let moved = false;

  /**
   * @param {string} action
   * @param {PointerEvent} event
   */
  function point(action, event) {
    const corner = layer.getBoundingClientRect();
    act([action, handle.dataset.key ?? "", event.clientX - corner.x, event.clientY - corner.y]);
  }

  function letGo() {
    handle.classList.remove("held");
    if (moved) {
      moved = false;
      act(["settle"]);
    }
  }

  handle.addEventListener("pointerdown", (event) => {
    if (event.button === 0) {
      handle.setPointerCapture(event.pointerId);
      handle.classList.add("held");
      layer.classList.add("known");
      point("grab", event);
    }
  });
  handle.addEventListener("pointermove", (event) => {
    if (handle.hasPointerCapture(event.pointerId)) {
      moved = true;
      point("drag", event);
    }
  });
  handle.addEventListener("keydown", (event) => {
    const steps = ARROW_KEYS[event.key];
    if (steps && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      moved = true;
      const stride = event.shiftKey ? STEPS_WITH_SHIFT : 1;
      act(["nudge", handle.dataset.key ?? "", ...steps.map((step) => step * stride)]);
    }
  });
  handle.addEventListener("lostpointercapture", letGo);
  // When another handle takes the focus by a press, the figure must not move under the pointer.
  handle.addEventListener("blur", () => layer.querySelector(".held") === null && letGo());
  return handle;
}

/**
 * @param {HTMLElement} element
 * @returns {(handle: Handle) => void}
 */
function handleShownBy(element) {
  const arrowhead = find("svg", SVGElement, element);
  const tip = find(".tip", HTMLElement, element);
  return ({ key, title, value, colour, x, y, across, bearing }) => {
    setAttributes(element, { "data-key": key, "aria-label": title, "aria-valuetext": value });
    element.style.color = colour;
    element.style.translate = `${x}px ${y}px`;
    setAttributes(arrowhead, {
      style: bearing === null ? "display: none" : `rotate: ${bearing}deg`,
    });
    // Near an edge of the figure, the tip leans away from it.
    setAttributes(tip, { style: `translate: ${-100 * across}%` });
    setText(tip, `${key} ${value}`);
  };
}

/**
 * @param {Act} act
 * @returns {Show}
 */
export function startHandles(act) {
  const layer = find("#handles", HTMLElement);
  const hint = find("#hint", HTMLElement);
  const showHandles = listIn(layer, () => {
    const element = makeHandle(layer, act);
    return [element, handleShownBy(element)];
  });
  return ({ handles }) => {
    setAttributes(hint, { "data-handles": handles.length > 0 });
    showHandles(handles);
  };
}
