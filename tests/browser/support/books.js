// The small books in `tests/books`.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "./host.js";
import { ROOT } from "./program.js";

/** Gives a copy of one, which a test may change and build. */
export function copyOf(name) {
  const folder = scratch();
  cpSync(join(ROOT, "tests/books", name), folder, { recursive: true });
  return folder;
}
