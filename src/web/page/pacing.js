// Ways to put work off, or to leave it out, while updates come fast.

/** Out of sight, a part catches up this long after the last change. */
const CATCH_UP_MILLISECONDS = 150;

/**
 * A function that runs `work` once the calls to it have paused.
 * @param {number} milliseconds
 * @param {() => void} work
 */
export function afterPause(milliseconds, work) {
  let lastCall = 0;
  let waiting = false;
  // One timer that renews itself costs less than a new one for each call.
  function check() {
    const left = lastCall + milliseconds - performance.now();
    waiting = left > 0;
    if (waiting) {
      setTimeout(check, left);
    } else {
      work();
    }
  }
  return () => {
    lastCall = performance.now();
    if (!waiting) {
      waiting = true;
      setTimeout(check, milliseconds);
    }
  };
}

/**
 * Shows each value at once while `element` is on the screen. Otherwise only the last one, when the
 * changes pause or the element comes into sight.
 * @template {string | object} T
 * @param {Element} element
 * @param {(value: T) => void} show
 * @returns {(value: T) => void}
 */
export function whenInSight(element, show) {
  let inSight = true;
  /** @type {T | undefined} */
  let unshown;
  function catchUp() {
    if (unshown !== undefined) {
      show(unshown);
      unshown = undefined;
    }
  }
  const catchUpSoon = afterPause(CATCH_UP_MILLISECONDS, catchUp);
  new IntersectionObserver((entries) => {
    inSight = entries[entries.length - 1].isIntersecting;
    catchUp();
  }).observe(element);
  return (value) => {
    unshown = value;
    if (inSight) {
      catchUp();
    } else {
      catchUpSoon();
    }
  };
}
