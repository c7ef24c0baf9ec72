// The service worker: pages from the network first, hashed assets from the cache first.
//
// A new build's worker waits until no tab uses the old one. Till then both caches stay, so a
// tab left open can still load the rest of its own build.
//
// Workbox would save few of these lines. Its NetworkFirst takes a 503 for an answer, so that
// needs a plugin, and its precache would serve an old page until every tab had been closed.
import { XzReadableStream } from "xz-decompress";

// The builder puts `BUILD` before this code. TypeScript cannot hold a page's and a service
// worker's types at once, so the few events used here are described by hand.
/** @typedef {Event & {request: Request, waitUntil: (work: Promise<unknown>) => void,
 *   respondWith: (response: Promise<Response>) => void}} WorkerEvent */
const worker = /** @type {{
  registration: {scope: string},
  clients: {claim: () => Promise<void>},
  addEventListener: (type: string, listener: (event: WorkerEvent) => void) => void,
}} */ (/** @type {unknown} */ (self));

// Dead Wi-Fi does not refuse a request: it keeps it waiting.
const PATIENCE_MS = 2500;

const { scope } = worker.registration;
const PREFIX = `outwit ${scope} `;
const CACHE = PREFIX + BUILD.version;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @param {string} path */
const isHashed = (path) => /^assets\/[^/]+-(?:[0-9A-Z]{8}|[0-9a-f]{16})\.\w+$/.test(path);

/** A hashed name means the same bytes in any build. @param {string} path */
async function fromAnyBuild(path) {
  for (const cacheName of await ourCaches()) {
    const found = await caches.match(scope + path, { cacheName, ignoreVary: true });
    if (found) return found;
  }
}

/** What is packed as xz is kept unpacked, so that a later visit does not pay for that again.
 * @param {Response} response */
async function unpacked(response) {
  if (response.headers.has("Outwit-Unpacked")) return response;
  // The decoder serves one stream at a time, so none may hold it while it waits for the network.
  const bytes = new XzReadableStream((await response.blob()).stream());
  return new Response(await new Response(bytes).blob(), { headers: { "Outwit-Unpacked": "xz" } });
}

async function install() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ path) => {
    const response = isHashed(path)
      ? ((await fromAnyBuild(path)) ?? (await fetch(path)))
      : await fetch(path, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    // Some hosts redirect index.html, and a page may not be answered with a redirected response.
    const copy = new Response(response.body, response);
    await cache.put(path, path.endsWith(".xz") ? await unpacked(copy) : copy);
  };
  await Promise.all(BUILD.files.map(keep));
}

async function activate() {
  const old = (await ourCaches()).filter((name) => name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The host's answer, unless it fails or is slow and there is a copy.
 * @param {Request} request @param {string} path */
async function networkFirst(request, path) {
  const fresh = fetch(request, { cache: "no-cache" }).catch(() => Response.error());
  const kept = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  const isFailure = (/** @type {Response} */ { type, status }) => type === "error" || status >= 500;
  return Promise.race([fresh.then((answer) => (isFailure(answer) ? kept : answer)), late]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url
    .slice(scope.length)
    .replace(/[?#].*/, "")
    .replace(/(^|\/)$/, "$1index.html");
  if (isHashed(path)) event.respondWith(fromAnyBuild(path).then((kept) => kept ?? fetch(request)));
  else if (BUILD.files.includes(path)) event.respondWith(networkFirst(request, path));
});
