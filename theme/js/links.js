// A link in the prose that sets up this page's own widget also brings the reader to it.

document.addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
  const link = target instanceof Element && target.closest("a:not([data-widget] *)");
  if (!(link instanceof HTMLAnchorElement) || ctrlKey || metaKey || shiftKey) return;
  if (link.pathname !== location.pathname || !link.hash.includes("=")) return;
  const widget = document.querySelector("[data-widget]");
  widget?.scrollIntoView();
  /** @type {HTMLElement | null | undefined} */ (widget?.querySelector("[role=status]"))?.focus({
    preventScroll: true,
  });
});
