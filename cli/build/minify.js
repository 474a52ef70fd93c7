// Writes the scripts that it is given as one, minified. Run as `node minify.js FILE...`.
import { readFileSync } from "node:fs";
import { minify } from "terser";

const files = process.argv.slice(2);
const sources = files.map((file) => readFileSync(file, "utf8"));
// Only the bindings declare a name that another script uses.
const enclose = !files[0]?.endsWith("bindings.js");
// `console.error` stays: it is the only record of why a page's widgets stopped.
/** @type {import("terser").MinifyOptions} */
const options = { ecma: 2020, enclose, compress: { passes: 2, drop_console: ["log", "info", "warn"] } };
console.log((await minify(sources, options)).code);
