// @ts-check
// Serves one release whole from its own cache. The build puts RELEASE, FILES, ONCE_USED, PAGES and HOMES before this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// The scope is in the name because other sites, and other copies of this one, share the origin.
const PREFIX = `tic-tac-toe ${scope} `;
const CACHE = PREFIX + RELEASE;
/** A host that takes longer than this over a page is taken for gone. */
const PAGE_MILLIS = 5000;

/** @returns {Promise<string[]>} */
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/**
 * Which page an address is, as PAGES names it.
 * @param {string} address
 * @returns {string | undefined}
 */
function pageAt(address) {
  const { origin, pathname } = new URL(address);
  const folder = origin + pathname.replace(/\/index\.html$/, "/");
  return Object.keys(PAGES).find((page) => new URL(page, scope).href === folder);
}

/**
 * The first page of the language that a page, or a file beside one, is in.
 * @param {string} path
 * @returns {string}
 */
const homeOf = (path) => HOMES.findLast((home) => path.startsWith(home)) ?? "./";

/**
 * Every page of each language that is open, or that any release has cached. No other language is downloaded.
 * @param {string[]} addresses Where pages say that they are, which may not be where they opened.
 * @returns {Promise<string[]>}
 */
async function visitedPages(addresses) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const cached = await Promise.all((await ourCaches()).map(async (name) => (await caches.open(name)).keys()));
  const pages = [...tabs, ...cached.flat()]
    .map(({ url }) => url)
    .concat(addresses)
    .flatMap((address) => pageAt(address) ?? []);
  return Object.keys(PAGES).filter((page) => pages.map(homeOf).includes(homeOf(page)));
}

/**
 * What these pages need that isn't in the cache. A browser can evict any file at any time.
 * @param {string[]} pages
 * @returns {Promise<string[]>}
 */
async function missingFiles(pages) {
  const cached = (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
  const beside = Object.keys(ONCE_USED).filter((file) => pages.map(homeOf).includes(homeOf(`./${file}`)));
  const needed = [...pages, ...beside, ...Object.keys(FILES)];
  return needed.filter((file) => !cached.includes(new URL(file, scope).href));
}

/**
 * A browser refuses to open a page from a response that came by a redirect.
 * @param {Response} response
 * @returns {Response}
 */
const withoutRedirect = (response) => (response.redirected ? new Response(response.body, response) : response);

/**
 * @param {string} file
 * @returns {Promise<void>}
 */
async function store(file) {
  // The hash keeps out a damaged file, or another release's. The HTTP cache may hold either.
  const integrity = FILES[file] ?? ONCE_USED[file] ?? PAGES[file];
  // A second request for an address waits for the first, unless that one passes the HTTP cache by. A worker may
  // want its wasm at any moment, and has to see it coming.
  const cache = /^(search|rows)_bg-/.test(file) ? "no-store" : "default";
  const response = await fetch(file, { integrity, cache }).catch(() => fetch(file, { integrity, cache: "reload" }));
  await (await caches.open(CACHE)).put(file, withoutRedirect(response));
}

/**
 * File by file, so that an install which is cut short has less to do next time.
 * @param {string[]} addresses
 * @returns {Promise<void>}
 */
async function install(...addresses) {
  await Promise.all((await missingFiles(await visitedPages(addresses))).map(store));
}

/**
 * Removes other releases, if the tab that has just said that it runs this one is the only tab. To count tabs at any
 * other time would miss one that is reloading, and so take an older tab for it.
 * @param {Client} tab
 * @returns {Promise<void>}
 */
async function tidy(tab) {
  // Listed first, so that none of them is an install's that begins meanwhile.
  const others = (await ourCaches()).filter((name) => name !== CACHE);
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (installing || waiting || tabs.some(({ id, url }) => id !== tab.id && url.startsWith(scope))) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * @param {string} file
 * @returns {Promise<Response | undefined>}
 */
async function findFile(file) {
  for (const cacheName of [CACHE, ...(await ourCaches())]) {
    const cached = await caches.match(file, { cacheName, ignoreVary: true });
    if (cached) return cached;
  }
}

/**
 * @param {string} address
 * @returns {Promise<Response | undefined>}
 */
async function findOrStoreFile(address) {
  const file = address.slice(scope.length);
  if (Object.hasOwn(ONCE_USED, file) && !(await findFile(address))) await store(file);
  return findFile(address);
}

/**
 * If the cache has lost a file, the host may no longer have it. So the host's page is opened,
 * and the worker of whichever release that is fills its cache when the page greets it.
 * @param {string} page
 * @returns {Promise<Response | undefined>}
 */
async function findPage(page) {
  if ((await missingFiles([page])).length > 0) {
    const published = await fetch(page, { cache: "reload", signal: AbortSignal.timeout(PAGE_MILLIS) })
      .then(async (response) => new Response(await response.blob(), response))
      .catch(() => undefined);
    if (published?.ok) return published;
  }
  return caches.match(page, { cacheName: CACHE, ignoreVary: true });
}

/**
 * Offline, the game in another language is better than none.
 * @param {string} wanted
 * @returns {Promise<Response | undefined>}
 */
async function redirectToCachedPage(wanted) {
  const missing = await missingFiles(Object.keys(PAGES));
  const page = HOMES.map((home) => wanted.replace(homeOf(wanted), home)).find((page) => !missing.includes(page));
  return page ? Response.redirect(`${page}?offline`) : undefined;
}

/**
 * Answers a page that has said which release it is. See web/updates.js.
 * @param {ExtendableMessageEvent} greeting
 * @returns {Promise<void>}
 */
async function answer({ data, source }) {
  if (data.release !== RELEASE) return source?.postMessage("other-release");
  try {
    await install(data.address);
    await worker.skipWaiting();
    if (source instanceof Client) await tidy(source);
  } catch {
    source?.postMessage("cut-short");
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "take-over" ? worker.skipWaiting() : answer(event));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const page = pageAt(address);
  const isVisit = page && event.request.mode === "navigate";
  const found = (page ? findPage(page) : findOrStoreFile(address))
    .then((response) => response ?? (isVisit ? redirectToCachedPage(page) : undefined))
    .catch(() => undefined);
  event.respondWith(found.then((response) => response ?? fetch(event.request)));
});
