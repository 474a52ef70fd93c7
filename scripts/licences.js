// Turns `cargo metadata` into the licences of the crates that the program is built from.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @type {{ packages: { name: string, version: string, license: string, source: string | null, manifest_path: string }[] }} */
const { packages } = JSON.parse(readFileSync(0, "utf8"));
for (const { name, version, license, manifest_path } of packages.filter((crate) => crate.source)) {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && /^(licen[cs]e|copying)/i.test(file.name),
  );
  const texts = files.map((file) => readFileSync(join(folder, file.name), "utf8"));
  console.log([`${name} ${version} (${license})`, ...texts, "=".repeat(78)].join("\n\n"));
}
