// A dialog over mdBook's search index. Nothing is loaded until the reader searches.

/** @param {string | undefined} src */
function loadScript(src) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/** @param {DOMStringMap} files */
async function loadIndex(files) {
  window.search = {};
  await Promise.all([loadScript(files.engine), loadScript(files.index)]);
  return window.elasticlunr.Index.load(window.search.index);
}

/**
 * A link to a section, with the words around the query's first word.
 * @param {{ body: string, breadcrumbs: string }} section
 * @param {string} href
 * @param {string} query
 */
function searchResult({ body, breadcrumbs }, href, query) {
  const found = body.toLowerCase().indexOf(query.toLowerCase().split(/\s+/)[0] ?? "");
  const start = found > 60 ? body.indexOf(" ", found - 60) : 0;
  const textContent = [...new Set(breadcrumbs.split(" » ").map((name) => name.trim()))].join(" » ");
  const item = document.createElement("li");
  item.append(
    Object.assign(document.createElement("a"), { href, textContent }),
    `${start > 0 ? "…" : ""}${body.slice(start, start + 160)}…`,
  );
  return item;
}

/**
 * Left to itself, the index wants all the words in a section's title or all in its text.
 * @param {SearchIndex} index
 * @param {string[]} words
 */
function sectionsWithAll(index, words) {
  const options = { ...window.search.search_options, bool: "OR" };
  const found = words
    .filter((word) => index.pipeline.run([word.toLowerCase()]).length > 0)
    .map((word) => index.search(word, options));
  return index
    .search(words.join(" "), options)
    .filter(({ ref }) => found.every((hits) => hits.some((hit) => hit.ref === ref)));
}

/** @param {HTMLDialogElement} dialog */
function connectSearch(dialog) {
  const field = dialog.querySelector("input");
  const status = dialog.querySelector("p");
  const results = dialog.querySelector("ol");
  if (!field || !status || !results) return;
  /** @type {Promise<SearchIndex> | undefined} */
  let loading;

  field.addEventListener("input", async () => {
    loading ??= loadIndex(dialog.dataset);
    const index = await loading.catch(() => undefined);
    if (!index) {
      loading = undefined;
      status.textContent = status.dataset.failed ?? "";
      return;
    }
    const query = field.value.trim();
    // The index has "misère" alone, and few keyboards do.
    const hits = sectionsWithAll(index, query.replace(/misere/gi, "misère").split(/\s+/));
    const items = hits.map(({ ref }) => {
      const href = `${dialog.dataset.root}${window.search.doc_urls?.[Number(ref)]}`;
      return searchResult(index.documentStore.getDoc(ref), href, query);
    });
    results.replaceChildren(...items);
    status.textContent = query && (status.dataset.found ?? "").replace("{count}", String(items.length));
  });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    results.querySelector("a")?.click();
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a, button")) dialog.close();
  });
  document.getElementById("site-find")?.addEventListener("click", () => dialog.showModal());
  document.addEventListener("keydown", (event) => {
    // Only while no control has the focus, so that a stray key never interrupts a game.
    if (event.key !== "/" || event.target !== document.body) return;
    event.preventDefault();
    dialog.showModal();
  });
}

const searchDialog = document.getElementById("site-search");
if (searchDialog instanceof HTMLDialogElement) connectSearch(searchDialog);
