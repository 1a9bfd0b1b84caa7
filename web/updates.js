// @ts-check
// Registers the service worker, and passes word of a new release between it and the app.
{
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  /** The worker that was in charge when the page opened, which can't be newer than the page. */
  let firstWorker = /** @type {MessageEventSource | null} */ (null);
  let wanted = false;
  let retryMillis = 2000;
  let retryTimer = 0;

  /**
   * Tells a worker which release this page is. If that is its own, it fills any gap in its cache and takes charge.
   * @param {ServiceWorker | null | undefined} worker
   */
  const greet = (worker) =>
    worker?.postMessage({ release: document.documentElement.dataset.release, address: location.href });

  const retryLater = () => {
    clearTimeout(retryTimer);
    retryTimer = setTimeout(check, retryMillis);
    retryMillis = Math.min(retryMillis * 2, 3_600_000);
  };

  const watchInstall = () => {
    const worker = registration?.installing;
    if (!worker) return;
    worker.onstatechange = () => {
      worker.onstatechange = null;
      if (worker.state === "redundant") retryLater();
      else greet(worker);
    };
  };

  /** Has the published release cached whole, unless it is already. */
  const check = async () => {
    try {
      // A first install that fails leaves no registration.
      if (registration?.active) {
        await registration.update();
      } else {
        registration = await navigator.serviceWorker.register(`${document.documentElement.dataset.site}sw.js`);
        firstWorker = registration.active;
        registration.onupdatefound = watchInstall;
        watchInstall();
      }
      greet(registration.waiting ?? registration.active);
    } catch {
      // Where service workers are blocked, the game simply needs the network.
      retryLater();
    }
  };

  const connect = () => {
    const workers = navigator.serviceWorker;
    workers.onmessage = ({ data, source }) => {
      if (data === "cut-short") retryLater();
      if (data === "other-release" && source !== firstWorker) dispatchEvent(new Event("update-ready"));
    };
    // If another tab took the update, this one plays on until its player wants it too.
    workers.oncontrollerchange = () => (wanted ? location.reload() : greet(workers.controller));
    addEventListener("update-wanted", () => {
      wanted = true;
      if (registration?.waiting) registration.waiting.postMessage("take-over");
      else location.reload();
    });
    addEventListener("online", check);
    // An installed app can stay open for weeks without loading a page.
    document.addEventListener("visibilitychange", () => document.hidden || check());
    check();
  };

  // Not before the app has started, so that filling the cache doesn't slow the first move.
  if ("serviceWorker" in navigator) addEventListener("app-started", connect);
}
