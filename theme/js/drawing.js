// Redraws a widget.

/** It parses table rows as readily as anything else. */
const parser = document.createElement("template");

/**
 * @param {Element} row
 * @param {string[]} fields As `Edit::Row` in `widgets/src/markup` describes them.
 */
function editRow(row, fields) {
  const counters = row.children;
  for (let at = 3; at < fields.length; at += 3) {
    const element = fields[at] ? counters[Number(fields[at])] : row;
    const name = fields[at + 1] ?? "";
    if (name[0] === "-") element?.removeAttribute(name.slice(1));
    else element?.setAttribute(name, fields[at + 2] ?? "");
  }
  if (fields[2]) {
    const from = Number(fields[0]);
    const replaced = [...counters].slice(from, from + Number(fields[1]));
    replaced[0]?.insertAdjacentHTML("beforebegin", fields[2]);
    for (const counter of replaced) counter.remove();
  }
  // If the row's tab stop has moved from where the view had it, the edit may have left two, or none.
  if (!row.hasAttribute("data-roved")) return;
  const stops = [...row.querySelectorAll("[tabindex='0']")];
  for (const stop of stops.slice(0, -1)) stop.setAttribute("tabindex", "-1");
  if (stops.length === 0) row.querySelector("[tabindex]")?.setAttribute("tabindex", "0");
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

  edit(root, path, edit, html) {
    const element = path.reduce((parent, place) => parent.children[place] ?? parent, root);
    if (edit === 2) return element.insertAdjacentHTML("beforeend", html);
    if (edit === 3) {
      element.innerHTML = html;
      return;
    }
    if (edit === 4) return editRow(element, html.split("\0"));
    parser.innerHTML = html;
    const parsed = parser.content.firstElementChild;
    if (!parsed) return;
    if (edit === 0) return window.nimbookHost.patch(element, parsed);
    for (const name of element.getAttributeNames())
      if (name !== "open" && !parsed.hasAttribute(name)) element.removeAttribute(name);
    for (const { name, value } of parsed.attributes) element.setAttribute(name, value);
  },
};
