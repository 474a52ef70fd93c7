// Joins the modules that it is given, and prints what each game makes of a heap.
import { readFileSync } from "node:fs";

const [heap, ...files] = process.argv.slice(2);
const joined = {};
for (const file of files)
  Object.assign(joined, (await WebAssembly.instantiate(readFileSync(file), { "": joined })).instance.exports);

function play(game) {
  try {
    return joined.play(game, Number(heap));
  } catch (error) {
    return error instanceof WebAssembly.RuntimeError ? "trap" : error;
  }
}
console.log([0, 1, 2, 3].map(play).join(" "));
