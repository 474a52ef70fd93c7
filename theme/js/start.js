// Starts the widgets' WebAssembly, and falls back to their still figures if that fails.

/** How long to wake widgets before letting the browser answer the reader, in milliseconds. */
const WAKING = 40;

/**
 * Does again what the reader did while some widgets were loading, unless their board has changed since.
 * An exercise must be exactly as it was drawn, or points would be charged for a question that was not on screen.
 * @param {string} selector Which widgets.
 */
function replayDeeds(selector) {
  const early = window.nimbookEarly;
  const due = early.deeds.filter((deed) => deed.widget.matches(selector));
  early.deeds = early.deeds.filter((deed) => !due.includes(deed));
  const fitting = due.filter(
    ({ widget, position, control }, place) =>
      widget.getAttribute("data-position") === position &&
      !widget.matches("[data-exercise]:not([data-drawn])") &&
      // A button that gives no answer is pressed again, and that is still one request.
      !(control === due[place - 1]?.control && control.matches("[data-action=hint], [data-action=shuffle]")),
  );
  for (const { type, control, state } of fitting) {
    if (type === "input") Object.assign(control, state);
    control.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }));
  }
}

/** Wakes the widgets a few at a time, first those that the reader has touched or linked to. */
async function wakeWidgets() {
  const wake = (/** @type {Element} */ target) => target.dispatchEvent(new Event("wake", { bubbles: true }));
  const asleep = "[data-widget]:not([data-ready], [data-broken])";
  const wanted = () =>
    window.nimbookEarly.deeds.find((deed) => deed.widget.matches(asleep))?.widget ??
    document.querySelector(`${asleep}:target, :target ~ ${asleep}`) ??
    document.querySelector(asleep);
  let pause = performance.now() + WAKING;
  /** @type {Function} */ (joinedExports.main)();
  for (let widget = wanted(); widget; widget = wanted()) {
    wake(widget);
    if (widget.matches(asleep)) throw new Error(`${widget.id} did not start`);
    replayDeeds("[data-ready]");
    if (performance.now() < pause || document.hidden || !document.querySelector(asleep)) continue;
    await new Promise((next) => setTimeout(next));
    pause = performance.now() + WAKING;
  }
  wake(document.documentElement);
  replayDeeds("*");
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
  page.classList.add("just-parsed");
  requestAnimationFrame(() => page.classList.remove("just-parsed"));
  try {
    await joinPieces(window.nimbookEarly.pieces);
    // Work from the platform may be in any game.
    if (findPlatform()) await joinPieces(PIECES.map((path) => siteRoot + path));
    await wakeWidgets();
  } catch {
    page.classList.remove("playable");
    document.getElementById("site-trouble")?.removeAttribute("hidden");
    return;
  }
  if (!script.matches("[data-offline]")) return;
  // From a file or over plain HTTP there is no service worker, and the page works without one.
  keepOffline(window.nimbookEarly.pieces).catch(() => undefined);
}

if (document.currentScript instanceof HTMLScriptElement) startWidgets(document.currentScript);
