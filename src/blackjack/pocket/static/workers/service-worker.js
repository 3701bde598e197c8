/**
 * Serves one whole version of the site, with or without a network. A new version is put to use only
 * when every file of it is here, and has the hash that it was built with.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {Record<string, string>} Each file's SHA-256, by its path. The build writes them in. */
const FILES = {};
const SITE = new URL(worker.registration.scope);
const opened = () => caches.open(`blackjack ${SITE.pathname}`);

/** A file is kept by its hash, so an update fetches only what has changed. @param {string} hash */
const keyOf = (hash) => new URL(`packs/${hash}`, SITE).href;

/** @param {ArrayBuffer} bytes */
async function hashOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} path @param {string} hash */
async function fetched(path, hash) {
  const response = await fetch(new URL(path, SITE), { cache: "no-cache" });
  const bytes = await response.arrayBuffer();
  if ((await hashOf(bytes)) !== hash) throw new Error(`${path} is not as it was built.`);
  // A new response forgets its address, which would be wrong for the same file in a later version.
  const type = response.headers.get("Content-Type") ?? "";
  return new Response(bytes, { headers: { "Content-Type": type } });
}

async function install() {
  const cache = await opened();
  const keep = async (/** @type {[string, string]} */ [path, hash]) => {
    const kept = await cache.match(keyOf(hash));
    if (kept && (await hashOf(await kept.arrayBuffer())) === hash) return;
    await cache.put(keyOf(hash), await fetched(path, hash));
  };
  await Promise.all(Object.entries(FILES).map(keep));
}

async function activate() {
  const [cache, wanted] = [await opened(), Object.values(FILES).map(keyOf)];
  const { installing, waiting } = worker.registration;
  if (!(installing || waiting)) {
    for (const key of await cache.keys()) if (!wanted.includes(key.url)) await cache.delete(key);
  }
  await worker.clients.claim();
}

/** @param {string} path @param {string} hash */
async function served(path, hash) {
  const cache = await opened();
  const kept = await cache.match(keyOf(hash));
  if (kept) return kept;
  // The browser has emptied the cache. If the site has moved on meanwhile, go with it.
  const fresh = await fetched(path, hash).catch(() => null);
  if (fresh) await cache.put(keyOf(hash), fresh.clone()).catch(() => {});
  return fresh ?? fetch(new URL(path, SITE));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== SITE.origin || !pathname.startsWith(SITE.pathname)) return;
  const path = pathname.slice(SITE.pathname.length) || "index.html";
  const hash = Object.hasOwn(FILES, path) && FILES[path];
  if (hash) event.respondWith(served(path, hash));
});
