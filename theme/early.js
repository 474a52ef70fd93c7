// Runs inline, before the first paint: so that nothing jumps, the WebAssembly is on its way at once,
// and what the reader does before it arrives is not lost.
{
  const page = document.documentElement;
  const { wasm = "", still, guest } = document.currentScript?.dataset ?? {};
  page.classList.add("scripted");
  page.classList.toggle("playable", still === undefined);
  // Only a page that opens at its top may leave the widgets further down to be laid out later.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  page.classList.toggle("from-top", !location.hash && visit?.type === "navigate");
  // A search engine's link to some words can find them only if nothing is veiled.
  page.classList.toggle("sought", Boolean(visit?.name.includes(":~:text=")));
  const pieces =
    still === undefined ? wasm.split(" ").map((path) => new URL(path, document.baseURI).href) : [];
  // Some hosts send the wrong media type, and streaming insists on the right one.
  const fetchModule = async (/** @type {string} */ address) => {
    const response = await fetch(address);
    return response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());
  };
  /** @type {Record<string, Promise<WebAssembly.Module | undefined>>} */
  const modules = {};
  const compile = async (/** @type {string} */ address) => {
    if (location.protocol !== "file:") modules[address] ??= fetchModule(address).catch(() => undefined);
    return modules[address];
  };
  pieces.forEach(compile);
  window.nimbookEarly = { pieces, compile, queuedEvents: [] };
  try {
    if (!guest) page.dataset.theme = localStorage.getItem("nimbook-theme") ?? "";
  } catch {
    // Where storage is blocked, the device decides.
  }

  for (const type of ["click", "input", "submit"]) {
    page.addEventListener(type, function note(event) {
      const { target } = event;
      if (page.matches("[data-live]")) return page.removeEventListener(type, note);
      if (!(target instanceof HTMLElement)) return;
      const widget = target.closest("[data-widget], [data-open], [data-show]");
      const control =
        type === "click" ? target.closest("button:not([type=submit]), summary[data-action]") : target;
      if (!widget || !control || widget.matches("[data-ready]")) return;
      if (type === "submit") event.preventDefault();
      const { value, checked } = /** @type {HTMLInputElement} */ (control);
      const position = widget.getAttribute("data-position");
      window.nimbookEarly.queuedEvents.push({ type, widget, position, control, state: { value, checked } });
    });
  }
}
