// Runs a Rust program that was compiled to WebAssembly, and exits as it does.
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
process.exitCode = instance.exports.main(0, 0);
console.log(`${process.argv[2]} exited with ${process.exitCode}`);
