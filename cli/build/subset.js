// Writes a stylesheet with the few glyphs that the course's formulas use inside it, so that formulas
// never move. KaTeX's whole fonts supply the rest. Run as `node subset.js KATEX_DIST FAMILY`.
// The sheet for `Main` has the digits and signs, and KaTeX's own rules. The one for `Math` has the letters.
import { readFileSync } from "node:fs";
import fontverter from "fontverter";
import subsetFont from "subset-font";

const FACES = {
  Main: { face: "Regular", style: "normal", text: ` \u00a00123456789(),./+−×⋅=<>⊕…⋯\ue020` },
  Math: { face: "Italic", style: "italic", text: " abckmnpqsxyφ" },
};
const [dist, family] = process.argv.slice(2);
const { face, style, text } = FACES[family];

// KaTeX no longer writes the class that half of its rules for sizes name.
const sheet = readFileSync(`${dist}/katex.min.css`, "utf8").replace(
  /\.katex \.fontsize-ensurer[\w.-]*,/g,
  "",
);
// Every browser that can run the book reads woff2. And no KaTeX font has the zero-width space that
// stands in subscripts, so none should be fetched to look for it.
if (family === "Main")
  console.log(
    sheet.replace(
      /,url\([^)]*\) format\("woff"\),url\([^)]*\) format\("truetype"\)/g,
      ";unicode-range:U+0-200A,U+200C-10FFFF",
    ),
  );

const whole = readFileSync(`${dist}/fonts/KaTeX_${family}-${face}.woff2`);
const part = await subsetFont(whole, text, { targetFormat: "sfnt", noHinting: true });
// The fonts' licence reserves their names for unchanged copies. The names are there in two encodings.
const renamed = part
  .toString("latin1")
  .replaceAll("KaTeX", "Nimbk")
  .replaceAll("K\0a\0T\0e\0X", "N\0i\0m\0b\0k");
const data = (await fontverter.convert(Buffer.from(renamed, "latin1"), "woff2")).toString("base64");
const range = [...text].map((character) => `U+${character.charCodeAt(0).toString(16)}`).join();
console.log(
  `@font-face{font-family:KaTeX_${family};font-style:${style};font-weight:400;src:url(data:font/woff2;base64,${data});unicode-range:${range}}`,
);
