// @ts-check
// Serves one release whole from its own cache. The build puts RELEASE and FILES before this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// The scope is in the name because other sites, and other copies of this one, share the origin.
const PREFIX = `tic-tac-toe ${scope} `;
const CACHE = PREFIX + RELEASE;

/** @returns {Promise<string[]>} */
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @returns {Promise<void>} */
async function install() {
  const requests = Object.entries(FILES).map(
    // The hash fails the install rather than let in a file from another release. Only the page
    // keeps its address between releases, so only it can be stale in the HTTP cache.
    ([file, integrity]) => new Request(file, { integrity, cache: file === "./" ? "reload" : "default" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

/**
 * Removes older releases, unless another tab may still be running one.
 * @returns {Promise<void>}
 */
async function tidy() {
  const tabs = await worker.clients.matchAll({ type: "window" });
  const { installing, waiting } = worker.registration;
  if (tabs.length > 1 || installing || waiting) return;
  const old = (await ourCaches()).filter((name) => name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/**
 * @param {string} file
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(file, request) {
  for (const cacheName of [CACHE, ...(await ourCaches())]) {
    const cached = await caches.match(file, { cacheName, ignoreVary: true });
    if (cached) return cached;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(tidy)));

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const isPage = address === scope || address === `${scope}index.html`;
  event.respondWith(respond(isPage ? scope : address, event.request));
  // Not until this tab exists, or it wouldn't be counted.
  if (isPage) event.waitUntil(worker.clients.get(event.resultingClientId).then(tidy));
});
