// @ts-check
// Registers the service worker, and passes word of a new release between it and the app.
{
  /** @returns {Promise<void>} */
  const register = async () => {
    const workers = navigator.serviceWorker;
    const registration = await workers.register("./sw.js");
    let controller = workers.controller;
    let wanted = false;

    const offer = () => dispatchEvent(new Event("update-ready"));
    const offerIfWaiting = () => registration.waiting && registration.active && offer();
    const watch = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
    offerIfWaiting();
    watch();
    registration.addEventListener("updatefound", watch);

    workers.addEventListener("controllerchange", () => {
      if (wanted) location.reload();
      // Another tab took the update. This one plays on until its player wants it too.
      else if (controller) offer();
      controller = workers.controller;
    });
    addEventListener("update-wanted", () => {
      wanted = true;
      if (registration.waiting) registration.waiting.postMessage("take-over");
      else location.reload();
    });
    // An installed app can stay open for weeks without loading a page.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => undefined);
    });
  };

  // Not before the app has started, so that filling the cache doesn't slow the first move.
  // Where service workers are missing or blocked, the game simply needs the network.
  addEventListener("app-started", () => register().catch(() => undefined));
}
