// Redraws a widget.

/** It parses table rows as readily as anything else. */
const parser = document.createElement("template");

/** @satisfies {Partial<Host>} */
// biome-ignore lint/correctness/noUnusedVariables: the scripts are joined, and `start.js` uses it.
const drawingHost = {
  patch(element, html) {
    morphdom(element, html, {
      onBeforeElUpdated(from, to) {
        // Whether a fold or an opened board is showing is the reader's business, not the widget's.
        if (from instanceof HTMLDetailsElement) to.toggleAttribute("open", from.open);
        if (from.dataset.open && from.dataset.open === to.dataset.open) to.ariaExpanded = from.ariaExpanded;
        return true;
      },
    });
  },

  edit(root, path, edit, html) {
    const element = path.reduce((parent, place) => parent.children[place] ?? parent, root);
    if (edit === 2) return element.insertAdjacentHTML("beforeend", html);
    parser.innerHTML = html;
    const parsed = parser.content.firstElementChild;
    if (!parsed) return;
    if (edit === 0) return window.nimbookHost.patch(element, parsed);
    for (const name of element.getAttributeNames())
      if (name !== "open" && !parsed.hasAttribute(name)) element.removeAttribute(name);
    for (const { name, value } of parsed.attributes) element.setAttribute(name, value);
  },
};
