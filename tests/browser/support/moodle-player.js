// The browser's half of the model in `moodle.js`, after Moodle's `mod/scorm/datamodels/scorm_12.js`.
{
  const STATUS = "cmi.core.lesson_status";
  const score = (value) => /^\d{0,3}(\.\d*)?$/.test(value) && Number(value) <= 100;
  const WRITABLE = {
    "cmi.suspend_data": (value) => value.length <= 4096,
    [STATUS]: (value) => /^(passed|completed|failed|incomplete|browsed)$/.test(value),
    "cmi.core.exit": (value) => /^(time-out|suspend|logout|)$/.test(value),
    "cmi.core.session_time": (value) => /^\d{2,4}:\d\d:\d\d(\.\d\d?)?$/.test(value),
    "cmi.core.score.raw": score,
    "cmi.core.score.min": score,
    "cmi.core.score.max": score,
  };
  // The values come with the page, and are never asked for again.
  const { address, values } = window.launch;
  const sent = { ...values };
  values[STATUS] ||= "not attempted";
  let isRunning = false;
  /** What is committed while the package closes, when a browser refuses to wait for an answer. */
  let beacons;
  window.refused = [];

  function post(changes) {
    const request = new XMLHttpRequest();
    request.open("POST", address, false);
    request.send(JSON.stringify(changes));
    return String(request.status === 200);
  }

  function store() {
    const isNews = ([key, value]) => sent[key] !== value && key !== "cmi.core.session_time";
    const changes = Object.fromEntries(Object.entries(values).filter(isNews));
    // Before the request, whatever comes of it.
    Object.assign(sent, changes);
    if (!beacons) return post(changes);
    beacons.push(changes);
    return "true";
  }

  window.API = {
    LMSInitialize() {
      const wasRunning = isRunning;
      isRunning = true;
      return String(!wasRunning);
    },
    LMSGetValue: (key) => (isRunning ? (values[key] ?? "") : ""),
    LMSSetValue(key, value) {
      const isAllowed = isRunning && WRITABLE[key]?.(value) === true;
      if (isAllowed) values[key] = key.includes("score") ? Number(value) : value;
      else window.refused.push([key, value]);
      return String(isAllowed);
    },
    LMSCommit: () => (isRunning ? store() : "false"),
    LMSFinish() {
      if (!isRunning) return "false";
      isRunning = false;
      if (values[STATUS] === "not attempted") values[STATUS] = "completed";
      return store();
    },
  };

  window.leave = async () => {
    const frame = document.querySelector("iframe");
    beacons = [];
    await new Promise((onload) => Object.assign(frame, { onload, src: "about:blank" }));
    beacons.forEach(post);
  };
}
