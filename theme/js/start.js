// Loads the widgets' WebAssembly, and falls back to their still figures if that fails.

/** @param {string} address */
async function startWidgets(address) {
  const page = document.documentElement;
  if (!page.matches(".playable") || !page.querySelector("[data-widget], [data-open]")) return;
  try {
    // Not streamed, because some hosts send WebAssembly with the wrong media type.
    const response = await fetch(address);
    await wasm_bindgen({ module_or_path: await response.arrayBuffer() });
    wasm_bindgen.start();
  } catch {
    page.classList.remove("playable");
    document.getElementById("site-trouble")?.removeAttribute("hidden");
  }
}

startWidgets(document.currentScript?.dataset.wasm ?? "");
