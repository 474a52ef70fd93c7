// A model of one SCORM activity in Moodle, with one student and the default settings. It follows
// Moodle's source: `scorm_check_mode` in `mod/scorm/lib.php`, `scorm_insert_track` and `scorm_grade_user`
// in `locallib.php`, and `scorm_parse_scorm` in `datamodels/scormlib.php`.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { json } from "node:stream/consumers";
import { scratch, TYPES } from "./host.js";

const PLAYER = readFileSync(join(import.meta.dirname, "moodle-player.js"), "utf8");

/** The package's frame is as tall as the window, so the page scrolls, and the bar stays over it. */
const playerPage = (launch, folder, sandbox) => `<!doctype html><meta charset="utf-8"><title>Moodle</title>
<script>window.launch = ${JSON.stringify(launch)};${PLAYER}</script>
<body style="margin: 0">
<nav style="position: fixed; inset: 0 0 auto; height: 60px; background: #eee"></nav>
<h1 style="margin: 0; height: 200px"></h1>
<iframe src="/${folder}/scorm-launch.html" ${sandbox ? `sandbox="${sandbox}"` : ""}
  style="display: block; width: 100%; height: 100vh; border: 0"></iframe>
<footer style="height: 100px"></footer>`;

export class Moodle {
  /** What is stored of each attempt. */
  attempts = [];
  /** Whether the server answers commits with 503. */
  isDown = false;
  #identifier;
  #folders = [];
  #server = createServer((request, response) => this.#answer(request, response));

  async start() {
    await new Promise((listening) => this.#server.listen(0, "127.0.0.1", listening));
    this.url = `http://127.0.0.1:${this.#server.address().port}/`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** Replaces the package. Tracks last only as long as their item's identifier. */
  upload(zip) {
    const folder = scratch();
    execFileSync("unzip", ["-q", zip, "-d", folder]);
    const [, identifier] = readFileSync(join(folder, "imsmanifest.xml"), "utf8").match(
      /<item identifier="(.*?)"/,
    );
    if (identifier !== this.#identifier) this.attempts = [];
    this.#identifier = identifier;
    this.#folders.push(folder);
  }

  /** The highest score of any attempt, if there is one. */
  get grade() {
    const scores = this.attempts.flatMap((tracks) => tracks["cmi.core.score.raw"] ?? []);
    return scores.length > 0 ? Math.max(...scores) : undefined;
  }

  get status() {
    return this.attempts.at(-1)?.["cmi.core.lesson_status"];
  }

  #launch(query) {
    const isOver = ["completed", "passed", "failed"].includes(this.status);
    const isAnother = isOver && query.has("newattempt") && !query.has("preview");
    const mode = query.has("preview") ? "browse" : isOver && !isAnother ? "review" : "normal";
    if (isAnother || this.attempts.length === 0) this.attempts.push({});
    const values = {
      ...this.attempts.at(-1),
      "cmi.core.student_id": "s17",
      "cmi.core.student_name": "Kővári, Éva",
      "cmi.core.lesson_mode": mode,
      "cmi.core.credit": mode === "normal" ? "credit" : "no-credit",
    };
    return { address: `/commit/${this.attempts.length - 1}`, values };
  }

  async #answer(request, response) {
    const { pathname, searchParams } = new URL(request.url, this.url);
    const [, first, ...rest] = pathname.split("/");
    const send = (type, body) => response.writeHead(200, { "Content-Type": type }).end(body);
    if (first === "") {
      const page = playerPage(
        this.#launch(searchParams),
        this.#folders.length - 1,
        searchParams.get("sandbox"),
      );
      return send(TYPES[".html"], page);
    }
    if (first === "commit") {
      if (this.isDown) return response.writeHead(503).end();
      // The last write wins, in every mode.
      const changes = Object.entries(await json(request));
      for (const [key, value] of changes) this.attempts[rest[0]][key] = String(value);
      return send("text/plain", "true");
    }
    try {
      const body = readFileSync(join(this.#folders[first], ...rest));
      send({ ...TYPES, ".wasm": undefined }[extname(pathname)] ?? "application/octet-stream", body);
    } catch {
      response.writeHead(404).end();
    }
  }
}
