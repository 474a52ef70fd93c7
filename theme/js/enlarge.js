// Shows one widget alone on the whole screen, for a projector.

/** @param {Element} widget @param {boolean} on */
function enlarge(widget, on) {
  widget.classList.toggle("enlarged", on);
  // Where the browser refuses, as in a frame, the widget still fills the window.
  if (on) widget.requestFullscreen?.().catch(() => undefined);
  else if (document.fullscreenElement) document.exitFullscreen();
}

function shrinkAll() {
  for (const widget of document.querySelectorAll(".enlarged")) enlarge(widget, false);
}

document.addEventListener("click", ({ target }) => {
  const control = target instanceof Element && target.closest("[data-enlarge], [data-open], a");
  if (!control) return;
  const widget = control.matches("[data-enlarge]") && control.closest("[data-widget]");
  if (widget) enlarge(widget, !widget.matches(".enlarged"));
  else shrinkAll();
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && shrinkAll());
document.addEventListener("fullscreenchange", () => document.fullscreenElement || shrinkAll());
