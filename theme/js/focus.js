// Moves the focus for the widgets.

// Moving the focus makes the browser lay the page out there and then. So a counter under a pointer,
// which is about to be taken, never gets it, and its successor gets it only after the next frame.
/** @type {Element | undefined} */
let pressed;
/** What had the focus at that press, and keeps it only until then. @type {Element | null} */
let leftBehind = null;
let byPointer = false;
document.addEventListener("mousedown", (event) => {
  pressed =
    event.target instanceof Element && event.target.matches("button.counter") ? event.target : undefined;
  leftBehind = pressed ? document.activeElement : null;
  byPointer = true;
  if (pressed) event.preventDefault();
});
document.addEventListener(
  "keydown",
  () => {
    leftBehind = null;
    byPointer = false;
  },
  true,
);
// On a phone, the reply to Check can appear just below the screen.
document.addEventListener("click", ({ target }) => {
  const exercise =
    target instanceof Element && target.matches("[data-action=check]") && target.closest("[data-exercise]");
  if (exercise) exercise.querySelector("[role=status] > .note")?.scrollIntoView({ block: "nearest" });
});
const focusIsLost = () => [document.body, leftBehind].includes(document.activeElement);

/** @satisfies {Partial<Host>} */
// biome-ignore lint/correctness/noUnusedVariables: the scripts are joined, and `start.js` uses it.
const focusHost = {
  pressed: () => (focusIsLost() ? pressed : undefined),

  settle(giveFocus) {
    const counter = pressed;
    const settle = () => {
      // Not if the reader has pressed again, or has put the focus somewhere.
      if (pressed !== counter) return;
      if (focusIsLost()) giveFocus();
      pressed = undefined;
    };
    requestAnimationFrame(() => setTimeout(settle));
  },

  focus(element) {
    // A browser would take this for a move by keyboard, and draw the ring and the preview.
    const focusVisible = byPointer ? false : undefined;
    element.focus({ preventScroll: Boolean(pressed) && focusIsLost(), focusVisible });
  },
};
