// Starts the widgets' WebAssembly, and falls back to their still figures if it cannot load or traps.

let hasStopped = false;

/** After a trap the program's state is unknown, so none of it runs again. @param {unknown} error */
function stopWidgets(error) {
  console.error(error);
  hasStopped = true;
  const page = document.documentElement;
  page.classList.remove("playable");
  for (const board of document.querySelectorAll("[class~=opened]")) board.remove();
  const notices = document.getElementById("site-notices");
  const message = document.getElementById("site-trouble");
  message?.removeAttribute("hidden");
  // A reader who has been playing is not at the top of the page.
  if (!message || !notices?.dataset.stopped || !page.matches("[data-live]")) return;
  message.textContent = notices.dataset.stopped;
  notices.append(message);
}

// `widgets/src/browser/host.rs` has the other side.
window.nimbookHost = {
  ...drawingHost,
  ...filesHost,
  ...focusHost,
  ...keepingHost,
  ...piecesHost,
  guard: (call) => (argument) => {
    try {
      if (!hasStopped) call(argument);
    } catch (error) {
      stopWidgets(error);
    }
  },
};

/** How long to wake widgets before letting the browser answer the reader, in milliseconds. */
const WAKING = 40;

/**
 * Does again what the reader did while some widgets were loading, unless their board has changed since.
 * An exercise must be exactly as it was drawn, or points would be charged for a question that was not on screen.
 * @param {string} selector Which widgets.
 */
function replayEvents(selector) {
  const early = window.nimbookEarly;
  const due = early.queuedEvents.filter((event) => event.widget.matches(selector));
  early.queuedEvents = early.queuedEvents.filter((event) => !due.includes(event));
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
    window.nimbookEarly.queuedEvents.find((event) => event.widget.matches(asleep))?.widget ??
    document.querySelector(`${asleep}:target, :target ~ ${asleep}`) ??
    document.querySelector(asleep);
  /** @type {Function} */ (joinedExports.main)();
  if (completion) await completion;
  let pause = performance.now() + WAKING;
  for (let widget = wanted(); widget; widget = wanted()) {
    wake(widget);
    if (widget.matches(asleep)) throw new Error(`${widget.id} did not start`);
    replayEvents("[data-ready]");
    if (performance.now() < pause || document.hidden || !document.querySelector(asleep)) continue;
    await new Promise((next) => setTimeout(next));
    pause = performance.now() + WAKING;
  }
  wake(document.documentElement);
  replayEvents("*");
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
    await wakeWidgets();
  } catch (error) {
    return stopWidgets(error);
  }
  if (!script.matches("[data-offline]")) return;
  // From a file or over plain HTTP there is no service worker, and the page works without one.
  keepOffline(window.nimbookEarly.pieces).catch(() => undefined);
}

if (document.currentScript instanceof HTMLScriptElement) startWidgets(document.currentScript);
