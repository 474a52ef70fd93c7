// Joins the modules that it is given, and prints what each game makes of a heap.
import { readFileSync } from "node:fs";

const [heap, ...files] = process.argv.slice(2);
const joined = {};
for (const file of files) {
  const { exports } = (await WebAssembly.instantiate(readFileSync(file), { "": joined })).instance;
  Object.assign(joined, exports);
  for (let place = 0; place < exports["!"]?.length; place++)
    joined[String.fromCharCode(256 + place)] = exports["!"].get(place);
}

function play(game) {
  try {
    return joined.play(game, Number(heap));
  } catch (error) {
    return error instanceof WebAssembly.RuntimeError ? "trap" : error;
  }
}
console.log([0, 1, 2, 3].map(play).join(" "));
