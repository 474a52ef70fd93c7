// Static hosts, good and bad, and small books to put on them.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";
import { NIMBOOK } from "./program.js";

export const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css",
  ".txt": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export const scratch = () => mkdtempSync(join(process.env.NIMBOOK_SCRATCH ?? tmpdir(), "nimbook-"));
export const nimbook = (...words) => execFileSync(NIMBOOK, words, { encoding: "utf8", stdio: "pipe" });

/** Builds a book from its chapters by name, and gives the site's folder. */
export function buildBook(chapters, others = {}) {
  const folder = scratch();
  const contents = Object.keys(chapters).map((name) => `- [${name}](${name}.md)\n`);
  const files = { "book.toml": '[book]\ntitle = "Small"\n', "src/SUMMARY.md": contents.join(""), ...others };
  for (const [name, text] of Object.entries(chapters)) files[`src/${name}.md`] = `# ${name}\n\n${text}\n`;
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  nimbook("build", folder);
  return join(folder, "book");
}

/**
 * Serves folders by their paths, with gzip and ten minutes of caching, as GitHub Pages does.
 * `folders` may be changed while it runs. `sent` lists each file sent, with its bytes on the wire.
 * While `failure` is set, every request is answered with that status.
 */
export async function host(folders, { types = TYPES } = {}) {
  const sent = [];
  const zipped = new Map();
  const server = createServer((request, response) => {
    if (site.failure) return response.writeHead(site.failure).end("The host has failed.");
    const path = normalize(decodeURIComponent(new URL(request.url, "http://host").pathname)).replace(
      /\/$/,
      "/index.html",
    );
    const base = Object.keys(folders).findLast((start) => path.startsWith(start));
    try {
      const file = join(folders[base], path.slice(base.length));
      if (!zipped.has(file)) zipped.set(file, gzipSync(readFileSync(file)));
      const type = types[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, {
        "Content-Type": type,
        "Content-Encoding": "gzip",
        "Cache-Control": "max-age=600",
      });
      sent.push({ path, bytes: zipped.get(file).length });
      response.end(zipped.get(file));
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  const site = { url: `http://127.0.0.1:${server.address().port}/`, folders, sent, stop };
  return site;
}
