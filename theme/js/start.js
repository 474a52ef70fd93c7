// Starts the widgets' WebAssembly, and falls back to their still figures if that fails.

/** Runs the WebAssembly's `main`. */
async function runWidgets() {
  const { wasm, compiled } = window.nimbookEarly;
  const module = await compiled;
  if (module) return wasm_bindgen({ module_or_path: module });
  // From `file://` or a sandboxed frame, only a script can be loaded.
  await loadScript(`${wasm}.js`);
  return wasm_bindgen({ module_or_path: Uint8Array.from(atob(window.nimbookWasm), (c) => c.charCodeAt(0)) });
}

/** Does again what the reader did while the widgets were loading, unless their board has changed since. */
function replayDeeds() {
  const deeds = window.nimbookEarly.deeds.filter(
    (deed) => deed.widget.getAttribute("data-position") === deed.position,
  );
  for (const { type, control, state } of deeds) {
    if (type === "input") Object.assign(control, state);
    control.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }));
  }
}

/**
 * Has the service worker keep the book, once this page has all that it needs.
 * @param {string[]} own The files of this page's widgets, which the worker may not keep for everyone.
 */
async function keepOffline(own) {
  if (navigator.connection?.saveData || findPlatform()) return;
  if (document.readyState !== "complete")
    await new Promise((loaded) => window.addEventListener("load", loaded));
  await new Promise((idle) => setTimeout(idle, 1000));
  await navigator.serviceWorker.register(`${siteRoot}offline.js`);
  (await navigator.serviceWorker.ready).active?.postMessage(own);
}

/** @param {HTMLScriptElement} script */
async function startWidgets(script) {
  const page = document.documentElement;
  if (!page.matches(".playable")) return;
  try {
    await runWidgets();
    replayDeeds();
  } catch {
    page.classList.remove("playable");
    document.getElementById("site-trouble")?.removeAttribute("hidden");
    return;
  }
  if (!script.matches("[data-offline]")) return;
  // From a file or over plain HTTP there is no service worker, and the page works without one.
  keepOffline([script.src, new URL(window.nimbookEarly.wasm, document.baseURI).href]).catch(() => undefined);
}

if (document.currentScript instanceof HTMLScriptElement) startWidgets(document.currentScript);
