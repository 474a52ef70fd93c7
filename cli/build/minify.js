// Writes the scripts that it is given as one, minified. Run as `node minify.js FILE...`.
import { readFileSync } from "node:fs";
import { minify } from "terser";

const sources = process.argv.slice(2).map((file) => readFileSync(file, "utf8"));
console.log((await minify(sources)).code);
