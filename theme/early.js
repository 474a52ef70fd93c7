// Runs inline, before the first paint: so that nothing jumps, the WebAssembly is on its way at once,
// and what the reader does before it arrives is not lost.
{
  const page = document.documentElement;
  const { wasm = "", still } = document.currentScript?.dataset ?? {};
  page.className = still === undefined ? "scripted playable" : "scripted";
  const fetched = still === undefined && location.protocol !== "file:";
  // Some hosts send the wrong media type, and streaming insists on the right one.
  const compile = async () => {
    const response = await fetch(wasm);
    return response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());
  };
  window.nimbookEarly = { wasm, compiled: fetched ? compile().catch(() => undefined) : undefined, deeds: [] };
  try {
    page.dataset.theme = localStorage.getItem("nimbook-theme") ?? "";
  } catch {
    // Where storage is blocked, the device decides.
  }

  for (const type of ["click", "input", "submit"]) {
    page.addEventListener(type, (event) => {
      const { target } = event;
      if (page.matches("[data-live]") || !(target instanceof HTMLElement)) return;
      const widget = target.closest("[data-widget], [data-open]");
      const control =
        type === "click" ? target.closest("button:not([type=submit]), summary[data-action]") : target;
      if (!widget || !control) return;
      if (type === "submit") event.preventDefault();
      const { value, checked } = /** @type {HTMLInputElement} */ (control);
      const position = widget.getAttribute("data-position");
      window.nimbookEarly.deeds.push({ type, widget, position, control, state: { value, checked } });
    });
  }
}
