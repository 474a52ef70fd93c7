// What enters and leaves a page: files, the clipboard and paper.

/**
 * @param {string} name
 * @param {Blob | undefined} blob
 * @param {number} largest
 * @returns {Promise<Arrival>}
 */
async function arrival(name, blob, largest) {
  const size = blob?.size ?? 0;
  const buffer = size > largest ? undefined : await blob?.arrayBuffer().catch(() => undefined);
  return { name, size, bytes: buffer && new Uint8Array(buffer) };
}

/** @satisfies {Partial<Host>} */
// biome-ignore lint/correctness/noUnusedVariables: the scripts are joined, and `start.js` uses it.
const filesHost = {
  save(download, bytes) {
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  async copy(text, done, failed) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Plain HTTP and many frames have only the older way.
      const write = (/** @type {ClipboardEvent} */ event) => {
        event.clipboardData?.setData("text/plain", text);
        event.preventDefault();
      };
      document.addEventListener("copy", write);
      const isCopied = document.execCommand("copy");
      document.removeEventListener("copy", write);
      if (!isCopied) return failed();
    }
    done();
  },

  print(innerHTML) {
    document.getElementById("site-paper")?.remove();
    const paper = Object.assign(document.createElement("div"), { id: "site-paper", innerHTML });
    document.body.prepend(paper);
    window.addEventListener("afterprint", () => paper.remove(), { once: true });
    window.print();
  },

  async read(event, largest, done) {
    const picker = event.target instanceof HTMLInputElement ? event.target : undefined;
    const files = [...((event instanceof DragEvent ? event.dataTransfer : picker)?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    done(await Promise.all(files.map((file) => arrival(file.name, file, largest))));
    // So that the same file can be chosen again.
    if (picker?.type === "file") picker.value = "";
  },

  async fetch(paths, done) {
    const get = async (/** @type {string} */ path) => {
      const response = await fetch(siteRoot + path.split("/").map(encodeURIComponent).join("/"));
      return response.ok ? response.blob() : undefined;
    };
    done(
      await Promise.all(
        paths.map(async (path) => arrival(path, await get(path).catch(() => undefined), Infinity)),
      ),
    );
  },
};

// A browser opens a dropped file unless the page says that it will take it.
document.addEventListener("dragover", (event) => {
  if (event.target instanceof Element && event.target.closest("[data-widget]")?.querySelector("[type=file]"))
    event.preventDefault();
});
