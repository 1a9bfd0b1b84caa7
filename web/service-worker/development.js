// @ts-check
// What `trunk serve` has for a service worker. It caches nothing, and if a release was once served
// at the same address, it takes that one's place and reloads its stale pages.
{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

  worker.addEventListener("install", () => worker.skipWaiting());

  worker.addEventListener("activate", async () => {
    await worker.registration.unregister();
    for (const tab of await worker.clients.matchAll({ type: "window" })) tab.navigate(tab.url);
  });
}
