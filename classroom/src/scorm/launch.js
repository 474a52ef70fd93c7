// Holds the connection to a SCORM 1.2 platform for the book, which runs in this page's frame.

/**
 * @typedef {Record<"LMSInitialize" | "LMSGetValue" | "LMSSetValue" | "LMSCommit" | "LMSFinish", (...words: string[]) => unknown>} ScormApi
 */

/** How long to wait before trying a failed commit again, in milliseconds. */
const RETRY = 5000;
const CODE = "cmi.suspend_data";
const STATUS = "cmi.core.lesson_status";
const EXIT = "cmi.core.exit";

/**
 * The platform's API is on a window above this one, or above the one that opened it.
 * @param {Window | null} start
 * @returns {ScormApi | undefined}
 */
function findApi(start) {
  for (let above = start; above; above = above.parent === above ? null : above.parent) {
    try {
      if ("API" in above && above.API) return /** @type {ScormApi} */ (above.API);
    } catch {
      // A window of another origin.
    }
  }
  return undefined;
}

/** Storage that ends with this page, so that a shared computer keeps nothing. */
function passingStorage() {
  /** @type {Map<string, string>} */
  const values = new Map();
  /** @type {Platform["storage"]} */
  const storage = {
    get length() {
      return values.size;
    },
    key: (index) => [...values.keys()][index] ?? null,
    getItem: (key) => values.get(key) ?? null,
    setItem: (key, value) => void values.set(key, value),
    removeItem: (key) => void values.delete(key),
  };
  return storage;
}

/**
 * A harmless value that differs from the true one.
 * @param {string} key
 * @param {string} value
 */
function standIn(key, value) {
  if (key === STATUS) return value === "incomplete" ? "browsed" : "incomplete";
  if (key === EXIT) return "";
  return key === CODE ? `${value} ` : Math.abs(Number(value) - 0.01).toFixed(2);
}

/**
 * Sends values to the platform, and goes on trying until they have arrived.
 * @param {ScormApi} api
 * @param {(arrived: boolean) => void} tell
 */
function sender(api, tell) {
  /** @type {Record<string, string>} What the platform has confirmed. */
  const confirmed = {};
  /** @type {Record<string, string>} What it has not. */
  let waiting = {};
  /** @type {string[]} The keys of the last commit, if it failed. */
  let failed = [];
  let timer = 0;

  /** @param {[string, string][]} values */
  function commit(values) {
    const worked = (/** @type {unknown} */ result) => String(result) === "true";
    try {
      return values.every(([key, value]) => worked(api.LMSSetValue(key, value))) && worked(api.LMSCommit(""));
    } catch {
      return false;
    }
  }

  /** @param {Record<string, string>} values */
  return function send(values = {}) {
    clearTimeout(timer);
    for (const [key, value] of Object.entries(values))
      if (key in waiting || confirmed[key] !== value) waiting[key] = value;
    if (Object.keys(waiting).length === 0) return;
    // Moodle sends only what has changed since its last request, even if that request failed.
    // So each value that may have been lost is first changed, and then changed back.
    if (failed.length > 0) commit(failed.map((key) => [key, standIn(key, waiting[key] ?? "")]));
    failed = commit(Object.entries(waiting)) ? [] : Object.keys(waiting);
    if (failed.length > 0) {
      timer = setTimeout(send, RETRY);
    } else {
      Object.assign(confirmed, waiting);
      waiting = {};
    }
    tell(failed.length === 0);
  };
}

/** @param {ScormApi} api @param {HTMLIFrameElement} frame */
function connect(api, frame) {
  const get = (/** @type {string} */ key) => String(api.LMSGetValue(key));
  const began = Date.now();
  const mode = get("cmi.core.lesson_mode");
  const isNew = ["", "not attempted", "browsed"].includes(get(STATUS));
  let hasReported = false;

  /** @type {Platform} */
  const platform = {
    storage: passingStorage(),
    link: frame.dataset.link ?? "",
    student: get("cmi.core.student_name"),
    id: get("cmi.core.student_id"),
    // A preview is launched on the real attempt, whose numbers and solutions it must not give away.
    get code() {
      return mode === "browse" ? "" : get(CODE);
    },
    counts: !["browse", "review"].includes(mode) && get("cmi.core.credit") !== "no-credit",
    unsent: false,
    report(code, score, complete) {
      if (!platform.counts) return;
      hasReported = true;
      /** @type {Record<string, string>} */
      const values = { [CODE]: code, [STATUS]: complete ? "completed" : "incomplete", [EXIT]: "suspend" };
      if (score !== undefined) {
        values["cmi.core.score.min"] = "0";
        values["cmi.core.score.max"] = "100";
        values["cmi.core.score.raw"] = String(Math.round(score * 10) / 10);
      }
      // After the widget has finished its own work. Browsers drop what is sent while a page closes.
      queueMicrotask(() => {
        send(values);
        // This page's own warning may be under the platform's bar.
        const widget = frame.contentDocument?.activeElement?.closest("[data-widget]");
        widget?.querySelector(".unkept")?.scrollIntoView({ block: "nearest" });
      });
    },
  };
  const send = sender(api, (arrived) => {
    if (!hasReported || platform.unsent !== arrived) return;
    platform.unsent = !arrived;
    document.getElementById("unsaved")?.toggleAttribute("hidden", arrived);
    frame.contentWindow?.dispatchEvent(new Event("storage"));
  });
  window.nimbookPlatform = platform;

  // Moodle completes an attempt that is closed while it is still "not attempted".
  if (platform.counts && isNew) send({ [STATUS]: "incomplete", [EXIT]: "suspend" });
  document.getElementById("uncounted")?.toggleAttribute("hidden", platform.counts);
  document.querySelector("#unsaved button")?.addEventListener("click", () => send());
  window.addEventListener("beforeunload", (event) => platform.unsent && event.preventDefault());
  window.addEventListener("pagehide", () => {
    if (platform.counts) {
      send();
      const time = new Date(Math.min(Date.now() - began, 86_399_000)).toISOString().slice(11, 19);
      api.LMSSetValue("cmi.core.session_time", time);
      // Some platforms throw the work away after any visit that does not say that it is suspended.
      api.LMSSetValue(EXIT, "suspend");
    }
    if (platform.counts || !isNew) api.LMSFinish("");
  });
}

const bookFrame = document.querySelector("iframe");
if (bookFrame) {
  const { page, link } = bookFrame.dataset;
  const api = findApi(window) ?? findApi(window.opener) ?? findApi(window.top?.opener);
  if (api && String(api.LMSInitialize("")) === "true") connect(api, bookFrame);
  else document.getElementById("unconnected")?.removeAttribute("hidden");
  bookFrame.src = `${page}#${link}`;
}
