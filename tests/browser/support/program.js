// Runs the `nimbook` that `cargo test` has built.
import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const NIMBOOK = resolve(
  ROOT,
  process.env.CARGO_TARGET_DIR ?? "target",
  process.env.NIMBOOK_PROFILE ?? "debug",
  "nimbook",
);

/** Starts `nimbook serve` in a folder, on a free port. */
export function serve(cwd) {
  const server = spawn(NIMBOOK, ["serve", "--port", "0"], { cwd });
  let errors = "";
  server.stderr.on("data", (text) => {
    errors += text;
  });
  const lines = createInterface({ input: server.stdout });
  const nextBuild = () => new Promise((built) => lines.once("line", built));
  return new Promise((started, failed) => {
    server.on("error", failed).on("exit", () => failed(new Error(errors)));
    lines.on("line", (line) => {
      const url = line.match(/http:\S+/)?.[0];
      if (url) started({ url, nextBuild, errors: () => errors, stop: () => server.kill("SIGINT") });
    });
  });
}
