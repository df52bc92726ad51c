// Guards against slips of the finger: a double tap, and a stray key.

const MILLISECONDS = 400;
const PIXELS = 24;

/**
 * A double tap on any button or link counts once, even if the first tap puts another control under the finger.
 * A button that is meant to be tapped in quick succession, such as "one more", opts out with `data-repeat`.
 */
export function ignoreDoubleTaps() {
  let first = { time: -Infinity, x: 0, y: 0 };
  /** @param {MouseEvent} event */
  function onClick(event) {
    if (!event.detail) return; // from a key or a script
    const { timeStamp: time, clientX: x, clientY: y } = event;
    if (time - first.time < MILLISECONDS && Math.hypot(x - first.x, y - first.y) < PIXELS) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (/** @type {Element} */ (event.target).closest(":is(a, button):not([data-repeat])")) {
      first = { time, x, y };
    }
  }
  addEventListener("click", onClick, { capture: true });
}

/** Material turns the page on "n" and "p". It must not hear them from a tool, or while there is typing to lose. */
export function ignoreStrayKeys() {
  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const isTyping = [...document.querySelectorAll("textarea")].some(({ value }) => value) && target === document.body;
    if (isTyping || document.querySelector("dialog[open]") || target.closest("[data-tool], .md-content form")) {
      event.stopPropagation();
    }
  });
}
