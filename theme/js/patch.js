// Redraws a widget by changing only what differs, so that focus and animations survive.

/** @type {Window["nimbookPatch"]} */
window.nimbookPatch = (element, html) => {
  morphdom(element, html, {
    onBeforeElUpdated(from, to) {
      // Whether a fold or an opened board is showing is the reader's business, not the widget's.
      if (from instanceof HTMLDetailsElement) to.toggleAttribute("open", from.open);
      if (from.dataset.open && from.dataset.open === to.dataset.open) to.ariaExpanded = from.ariaExpanded;
      return true;
    },
  });
};
