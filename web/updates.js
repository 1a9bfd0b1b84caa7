// @ts-check
// Registers the service worker, and passes word of a new release between it and the app.
{
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  /** Whether a release was installed already, so that a worker which takes over brings another. */
  let hasRelease = false;
  let wanted = false;
  let retryMillis = 2000;
  let retryTimer = 0;

  const offer = () => dispatchEvent(new Event("update-ready"));
  const offerIfWaiting = () => registration?.waiting && registration.active && offer();

  const retryLater = () => {
    clearTimeout(retryTimer);
    retryTimer = setTimeout(check, retryMillis);
    retryMillis = Math.min(retryMillis * 2, 3_600_000);
  };

  const watchInstall = () => {
    const worker = registration?.installing;
    // An installing worker's next state is one of two: installed, or cut short.
    if (worker) {
      worker.onstatechange = () => {
        worker.onstatechange = null;
        if (worker.state === "redundant") retryLater();
        else offerIfWaiting();
      };
    }
  };

  const register = async () => {
    try {
      registration = await navigator.serviceWorker.register("./sw.js");
      hasRelease = registration.active !== null;
      registration.onupdatefound = watchInstall;
      watchInstall();
      offerIfWaiting();
    } catch {
      // Where service workers are blocked, the game simply needs the network.
      retryLater();
    }
  };

  /** Installs the published release, unless that has been done. A failed first install leaves no registration. */
  const check = () => (registration?.active ? registration.update().catch(retryLater) : register());

  const connect = () => {
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      if (wanted) location.reload();
      // Another tab took the update. This one plays on until its player wants it too.
      else if (hasRelease) offer();
      hasRelease = true;
    });
    addEventListener("update-wanted", () => {
      wanted = true;
      if (registration?.waiting) registration.waiting.postMessage("take-over");
      else location.reload();
    });
    addEventListener("online", check);
    // An installed app can stay open for weeks without loading a page.
    document.addEventListener("visibilitychange", () => document.hidden || check());
    register();
  };

  // Not before the app has started, so that filling the cache doesn't slow the first move.
  if ("serviceWorker" in navigator) addEventListener("app-started", connect);
}
