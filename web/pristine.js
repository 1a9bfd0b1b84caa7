// @ts-check
// A translator or an extension may change the prerendered page before the app has started, and
// hydration fails on any change. This puts back a copy that was made as soon as the page was parsed.
document.addEventListener(
  "readystatechange",
  () => {
    const app = document.getElementById("app");
    if (!app) return;
    const copy = /** @type {Element} */ (app.cloneNode(true));
    let isChanged = false;
    const observer = new MutationObserver(() => {
      isChanged = true;
    });
    observer.observe(app, { childList: true, subtree: true });

    addEventListener("app-starting", () => {
      if (isChanged || observer.takeRecords().length > 0) {
        const tapped = app.querySelector("[data-early]");
        const twin = tapped && copy.querySelector(`#${tapped.id}`);
        for (const name of ["data-early", "data-ink"]) twin?.setAttribute(name, tapped?.getAttribute(name) ?? "");
        app.replaceWith(copy);
      }
      observer.disconnect();
    });
  },
  { once: true },
);
