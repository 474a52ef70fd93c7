// Redraws a widget.

/** It parses table rows as readily as anything else. */
const parser = document.createElement("template");

/** The answer to a press that was no move. */
const reply = document.createElement("p");
reply.className = "reply";
reply.setAttribute("role", "alert");
for (const type of ["click", "keydown"]) document.addEventListener(type, () => reply.remove(), true);

/** The widgets that have been redrawn since the last frame. @type {Set<Element>} */
const redrawn = new Set();

/** Brings the column under discussion to the middle of a table that is wider than its widget. @param {Element} column */
function follow(column) {
  const frame = /** @type {Element} */ (column.closest(".scrolls"));
  const [inner, outer] = [column.getBoundingClientRect(), frame.getBoundingClientRect()];
  // In full screen, the page's pixels are not the table's.
  const zoom = outer.width / frame.clientWidth;
  frame.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2 / zoom;
}

function afterRedrawing() {
  for (const live of redrawn) live.querySelectorAll(".scrolls th.focus").forEach(follow);
  redrawn.clear();
  fitEnlarged();
}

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

  tell({ currentTarget, clientY }, text) {
    const widget = /** @type {HTMLElement} */ (currentTarget);
    reply.textContent = text;
    reply.style.top = `${clientY - widget.getBoundingClientRect().top + widget.scrollTop}px`;
    reply.classList.toggle("under", clientY < 200);
    widget.append(reply);
  },

  edit(root, path, edit, html) {
    if (reply.parentNode === root.parentNode) reply.remove();
    if (redrawn.size === 0) requestAnimationFrame(afterRedrawing);
    redrawn.add(root);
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
