// Writes the scripts that it is given as one, minified. Run as `node minify.js FILE...`.
import { readFileSync } from "node:fs";
import { minify } from "terser";

const sources = process.argv.slice(2).map((file) => readFileSync(file, "utf8"));
// The bindings' one name is all that a script offers to another.
const shared = ["wasm_bindgen"];
const options = {
  ecma: 2020,
  toplevel: true,
  compress: { passes: 2, drop_console: true, top_retain: shared },
  mangle: { reserved: shared },
};
console.log((await minify(sources, options)).code);
