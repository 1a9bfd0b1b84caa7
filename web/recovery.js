// @ts-check
// Says so if the app stops, and works the reload button, which can't rely on the app.
{
  const root = document.documentElement;
  const REPAIR_MILLIS = 3000;

  /** An alert only while there is a failure to tell of, since the status is otherwise the one live region. */
  const markAlert = () => {
    const { load = "restoring", ready } = root.dataset;
    const failures = document.querySelector(".load__failures");
    if (load === "crashed" || (load !== "restoring" && ready === undefined)) failures?.setAttribute("role", "alert");
    else failures?.removeAttribute("role");
  };
  new MutationObserver(markAlert).observe(root, { attributeFilter: ["data-load", "data-ready"] });
  addEventListener("DOMContentLoaded", markAlert);

  const showCrash = () => {
    root.dataset.load = "ready" in root.dataset ? "crashed" : "broken";
    // A modal dialog would put the button out of reach, even once it is hidden.
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    /** @type {HTMLElement | null} */ (document.querySelector(".load__reload"))?.focus();
  };
  addEventListener("app-panicked", showCrash);
  // Running out of memory stops the wasm without a panic.
  addEventListener("error", ({ error }) => error?.name === "RuntimeError" && showCrash());

  /** Drops every cached copy of the game, but only if the host is there to replace them. */
  const repair = async () => {
    // The service worker has no copy of itself, so only the host can answer this.
    if (!(await fetch(`${root.dataset.site}sw.js`, { cache: "no-store" })).ok) return;
    const prefix = `tic-tac-toe ${new URL(root.dataset.site ?? "./", document.baseURI)} `;
    const names = (await globalThis.caches?.keys()) ?? [];
    await Promise.all(names.filter((name) => name.startsWith(prefix)).map((name) => caches.delete(name)));
    const files = ["glue", "wasm", "later", "styles", "words"].flatMap((name) => root.dataset[name] ?? []);
    await Promise.all(files.map(async (file) => (await fetch(file, { cache: "reload" })).blob()));
  };

  addEventListener("click", async ({ target }) => {
    if (!(target instanceof Element && target.closest(".load__reload"))) return;
    const timeUp = new Promise((resolve) => setTimeout(resolve, REPAIR_MILLIS));
    await Promise.race([repair().catch(() => undefined), timeUp]);
    location.reload();
  });
}
