// What the widgets ask of the browser beyond the DOM. `widgets/src/browser/host.rs` has the other side.

const siteRoot = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;

/** The launch page of a SCORM package, if one frames this page. */
function findPlatform() {
  try {
    return window.parent.nimbookPlatform;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {Blob | undefined} blob
 * @param {number} largest
 * @returns {Promise<Arrival>}
 */
async function arrival(name, blob, largest) {
  const size = blob?.size ?? 0;
  const buffer = size > largest ? undefined : await blob?.arrayBuffer().catch(() => undefined);
  return { name, size, bytes: buffer && new Uint8Array(buffer) };
}

let addressTimer = 0;
/** @type {Promise<void> | undefined} */
let completion;
/** It parses table rows as readily as anything else. */
const parser = document.createElement("template");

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
const focusIsLost = () => [document.body, leftBehind].includes(document.activeElement);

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

window.nimbookHost = {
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

  root: () => siteRoot,

  platform: findPlatform,

  storage() {
    try {
      return findPlatform()?.storage ?? localStorage;
    } catch {
      return undefined;
    }
  },

  address(fragment) {
    const from = location.hash;
    // Not if a link has been followed meanwhile. And browsers limit how often an address may change.
    clearTimeout(addressTimer);
    addressTimer = setTimeout(
      () =>
        location.hash === from &&
        from.slice(1) !== fragment &&
        history.replaceState(null, "", `#${fragment}`),
    );
  },

  save(download, bytes) {
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  async copy(text, done, failed) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Plain HTTP and many frames have only the older way.
      const write = (/** @type {ClipboardEvent} */ event) => {
        event.clipboardData?.setData("text/plain", text);
        event.preventDefault();
      };
      document.addEventListener("copy", write);
      const isCopied = document.execCommand("copy");
      document.removeEventListener("copy", write);
      if (!isCopied) return failed();
    }
    done();
  },

  persist() {
    // Firefox asks the reader, so once a visit is enough.
    try {
      if (findPlatform() || sessionStorage.getItem("nimbook-persist")) return;
      sessionStorage.setItem("nimbook-persist", "asked");
      navigator.storage?.persist().catch(() => undefined);
    } catch {
      // Where storage is blocked, there is nothing to keep.
    }
  },

  print(innerHTML) {
    document.getElementById("site-paper")?.remove();
    const paper = Object.assign(document.createElement("div"), { id: "site-paper", innerHTML });
    document.body.prepend(paper);
    window.addEventListener("afterprint", () => paper.remove(), { once: true });
    window.print();
  },

  async read(event, largest, done) {
    const picker = event.target instanceof HTMLInputElement ? event.target : undefined;
    const files = [...((event instanceof DragEvent ? event.dataTransfer : picker)?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    done(await Promise.all(files.map((file) => arrival(file.name, file, largest))));
    // So that the same file can be chosen again.
    if (picker?.type === "file") picker.value = "";
  },

  async fetch(paths, done) {
    const get = async (/** @type {string} */ path) => {
      const response = await fetch(siteRoot + path.split("/").map(encodeURIComponent).join("/"));
      return response.ok ? response.blob() : undefined;
    };
    done(
      await Promise.all(
        paths.map(async (path) => arrival(path, await get(path).catch(() => undefined), Infinity)),
      ),
    );
  },

  complete(done, failed) {
    const isFirst = !completion;
    completion ??= joinPieces(PIECES.map((path) => siteRoot + path));
    completion.then(done, () => isFirst && failed());
  },
};

// A browser opens a dropped file unless the page says that it will take it.
document.addEventListener("dragover", (event) => {
  if (event.target instanceof Element && event.target.closest("[data-widget]")?.querySelector("[type=file]"))
    event.preventDefault();
});

window.addEventListener("beforeunload", (event) => {
  if (document.querySelector("[data-unsaved]")) event.preventDefault();
});

// A package's frame has no way back, and may not show another site at all.
document.addEventListener("click", (event) => {
  const link = findPlatform() && event.target instanceof Element ? event.target.closest("a") : null;
  if (link && !(link.href.startsWith(siteRoot) && link.pathname.endsWith(".html"))) link.target = "_blank";
});
