// Shows one widget alone on the whole screen, for a projector.

/** The sizes in pixels between which a board's pieces are fitted to the screen. */
const PIECE = { largest: 200, smallest: 28 };

/** What the pieces were last fitted to. */
let fittedTo = "";

/** Makes the pieces of an enlarged board as large as lets the whole widget be seen. */
function fitEnlarged() {
  const widget = document.querySelector(".enlarged");
  if (!(widget instanceof HTMLElement)) return;
  // They keep their size from move to move, unless the board has come to need more room.
  const shape = `${innerWidth} ${innerHeight} ${widget.querySelectorAll(".live .row").length}`;
  const overflows = () => widget.scrollHeight > widget.clientHeight;
  if (widget.querySelector("details[open]") || (shape === fittedTo && !overflows())) return;
  fittedTo = shape;
  for (let size = PIECE.largest; size >= PIECE.smallest; size *= 0.92) {
    widget.style.setProperty("--piece", `${size}px`);
    if (!overflows()) break;
  }
}

/** @param {HTMLElement} widget @param {boolean} on */
function enlarge(widget, on) {
  widget.classList.toggle("enlarged", on);
  widget.style.removeProperty("--piece");
  fittedTo = "";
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
