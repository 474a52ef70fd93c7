// The service worker, which keeps one whole release of the book for reading offline.
// The build puts RELEASE and FILES, each path with its SHA-256, before this text.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const FAMILY = `nimbook ${scope} `;
const CACHE = FAMILY + RELEASE;
/** A file whose name changes whenever it does. */
const LASTING = /-[0-9a-f]{8}\.[a-z.]+$|\/assets\/fonts\//;
/** How long to wait for a poor network before using the kept copy, in milliseconds. */
const PATIENCE = 3000;

/** @param {string} path */
const addressOf = (path) => new URL(path.split("/").map(encodeURIComponent).join("/"), scope).href;

/** @param {string} address @param {string} hash */
async function fetchExactly(address, hash) {
  const lasting = LASTING.test(address);
  const kept = lasting ? await caches.match(address) : undefined;
  // A file of another release fails its check, and then nothing is kept.
  const response =
    kept ?? (await fetch(address, { cache: lasting ? "default" : "no-cache", integrity: `sha256-${hash}` }));
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  // A copy, because a page may not be answered with a response that was redirected.
  return { address, copy: new Response(await response.blob(), { headers: response.headers }) };
}

async function keepRelease() {
  const files = await Promise.all(
    Object.entries(FILES).map(([path, hash]) => fetchExactly(addressOf(path), hash)),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ address, copy }) => cache.put(address, copy)));
  await worker.skipWaiting();
}

/** The release before this one stays, for pages that are still open. */
async function dropOldReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "");
  if (LASTING.test(address)) return (await caches.match(address)) ?? fetch(request);
  const kept = await caches.match(address.replace(/\/$/, "/index.html"), { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((use) => setTimeout(use, PATIENCE, kept));
  const sound = fresh.then((response) => (response.status < 500 ? response : kept));
  return Promise.race([sound.catch(() => kept), late]);
}

/** @param {string[]} addresses */
async function keepAlso(addresses) {
  const cache = await caches.open(CACHE);
  for (const address of addresses) if (!(await cache.match(address))) await cache.add(address);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("message", (event) => event.waitUntil(keepAlso(event.data)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope))
    event.respondWith(respond(event.request));
});
