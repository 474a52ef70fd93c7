// Shows one widget alone on the whole screen, for a projector.

/** The sizes in pixels between which a board's pieces are fitted to the screen. */
const PIECE = { largest: 200, smallest: 32 };
/** If the smallest pieces do not fit, the whole widget shrinks, down to this share of its size. */
const LEAST_SHARE = 0.55;

/** The screen and the board that the pieces were last fitted to, and the size that they came to. */
let fitted = { shape: "", size: 0 };

/** Makes the pieces of an enlarged board as large as lets the whole widget be seen. */
function fitEnlarged() {
  const widget = document.querySelector(".enlarged");
  if (!(widget instanceof HTMLElement) || (fitted.shape && widget.querySelector("details[open]"))) return;
  const shape = `${innerWidth} ${innerHeight} ${widget.querySelectorAll(".live .row").length}`;
  // From one move or step to the next they never grow, so that they stay under the finger.
  if (shape !== fitted.shape) fitted = { shape, size: PIECE.largest };
  for (; ; fitted.size *= 0.93) {
    const share = Math.min(1, fitted.size / PIECE.smallest);
    widget.style.setProperty("--piece", `${fitted.size / share}px`);
    widget.style.setProperty("--share", `${share}`);
    if (widget.scrollHeight <= widget.clientHeight || share <= LEAST_SHARE) return;
  }
}

/** @param {HTMLElement} widget @param {boolean} on */
function enlarge(widget, on) {
  widget.classList.toggle("enlarged", on);
  widget.style.removeProperty("--piece");
  fitted.shape = "";
  fitEnlarged();
  // Where the browser refuses, as in a frame, the widget still fills the window.
  if (on) widget.requestFullscreen?.().catch(() => undefined);
  else if (document.fullscreenElement) document.exitFullscreen();
}

function shrinkAll() {
  const widget = document.querySelector(".enlarged");
  if (widget instanceof HTMLElement) enlarge(widget, false);
}

document.addEventListener("click", ({ target }) => {
  const control = target instanceof Element && target.closest("[data-enlarge], [data-open], a");
  if (!control) return;
  const widget = control.matches("[data-enlarge]") && control.closest("[data-widget]");
  if (widget instanceof HTMLElement) enlarge(widget, !widget.matches(".enlarged"));
  else shrinkAll();
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && shrinkAll());
document.addEventListener("fullscreenchange", () => document.fullscreenElement || shrinkAll());
window.addEventListener("resize", fitEnlarged);
