// Holds the connection to a SCORM 1.2 platform for the book, which runs in this page's frame.

/**
 * @typedef {Record<"LMSInitialize" | "LMSGetValue" | "LMSSetValue" | "LMSCommit" | "LMSFinish", (...words: string[]) => unknown>} ScormApi
 */

/** How long to wait before trying a failed commit again, in milliseconds. */
const RETRY = 5000;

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

/** @param {ScormApi} api @param {string} link */
function connect(api, link) {
  const get = (/** @type {string} */ key) => String(api.LMSGetValue(key));
  const worked = (/** @type {unknown} */ result) => String(result) === "true";
  const began = Date.now();
  const counts = get("cmi.core.lesson_mode") !== "review";
  /** @type {Record<string, string>} What the platform has not yet confirmed. */
  let unsaved = {};
  let [reported, timer] = ["", 0];

  function commit() {
    clearTimeout(timer);
    let saved = false;
    try {
      saved =
        Object.entries(unsaved).every(([key, value]) => worked(api.LMSSetValue(key, value))) &&
        worked(api.LMSCommit(""));
    } finally {
      document.getElementById("unsaved")?.toggleAttribute("hidden", saved);
      if (saved) unsaved = {};
      else timer = setTimeout(commit, RETRY);
    }
  }

  window.nimbookPlatform = {
    storage: passingStorage(),
    link,
    student: get("cmi.core.student_name"),
    id: get("cmi.core.student_id"),
    code: get("cmi.suspend_data"),
    report(code, score, complete) {
      if (!counts || code === reported) return;
      reported = code;
      unsaved = {
        "cmi.suspend_data": code,
        "cmi.core.score.min": "0",
        "cmi.core.score.max": "100",
        "cmi.core.score.raw": String(Math.round(score * 10) / 10),
        "cmi.core.lesson_status": complete ? "completed" : "incomplete",
        "cmi.core.exit": "suspend",
      };
      // After the widget has finished its own work. Browsers drop what is sent while a page closes.
      queueMicrotask(commit);
    },
  };
  document.querySelector("#unsaved button")?.addEventListener("click", commit);
  window.addEventListener("pagehide", () => {
    unsaved["cmi.core.session_time"] = new Date(Math.min(Date.now() - began, 86_399_000))
      .toISOString()
      .slice(11, 19);
    commit();
    api.LMSFinish("");
  });
}

const bookFrame = document.querySelector("iframe");
if (bookFrame) {
  const { page, link = "" } = bookFrame.dataset;
  const api = findApi(window) ?? findApi(window.opener) ?? findApi(window.top?.opener);
  if (api && String(api.LMSInitialize("")) === "true") connect(api, link);
  else document.getElementById("unconnected")?.removeAttribute("hidden");
  bookFrame.src = `${page}#${link}`;
}
