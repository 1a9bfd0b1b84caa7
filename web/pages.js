// @ts-check
// Each game has a page. This turns the address and the guide to another's with no load, as the app sets `data-page`.
{
  const root = document.documentElement;
  const { home = "" } = root.dataset;
  let guidePage = root.dataset.page ?? "";

  // The first page opens whatever game the player left, unless a link asks for Classic.
  if (location.hash === "#classic") {
    root.dataset.opens ??= "classic";
    history.replaceState(null, "", location.pathname + location.search);
  }

  /** @param {string} page */
  const fetchGuide = async (page) => {
    const html = await (await fetch(home + page, { priority: "low" })).text();
    const template = document.createElement("template");
    template.innerHTML = html.slice(html.lastIndexOf("</main>"));
    const guide = template.content.querySelector(".guide");
    if (!guide || page !== guidePage) return;
    for (const link of guide.querySelectorAll("a")) {
      link.href = new URL(link.getAttribute("href") ?? "", home + page).href;
    }
    document.querySelector(".guide")?.replaceWith(guide);
  };

  const follow = () => {
    const { ready, table, page = "" } = root.dataset;
    if (ready === undefined) return;
    const isThere = location.origin + location.pathname.replace(/index\.html$/, "") === home + page;
    // Every other table is in the fragment, and leaves the path alone.
    if (table === "own" && !isThere)
      history.replaceState(history.state, "", home + page + location.search + location.hash);
    if (page === guidePage) return;
    guidePage = page;
    fetchGuide(page).catch(() => undefined);
  };
  new MutationObserver(follow).observe(root, { attributeFilter: ["data-ready", "data-table", "data-page"] });
  addEventListener("popstate", () => setTimeout(follow));

  addEventListener("click", ({ target }) => {
    const link = target instanceof Element ? target.closest("a") : null;
    const detail = link?.closest(".guide")?.getAttribute("data-guide");
    if (detail && link?.hash.includes("=")) {
      // After the link is followed, so that Back returns to the picture.
      setTimeout(() => {
        /** @type {HTMLElement | null} */ (document.querySelector('.cell[tabindex="0"]'))?.focus();
        scrollTo(0, 0);
      });
    } else if (detail && root.dataset.table === "own") {
      // Back from another game's page leads to this game, whether the page is loaded again or was kept.
      if (detail === "classic") history.replaceState(null, "", `${home}${location.search}#classic`);
      addEventListener("pageshow", () => dispatchEvent(new CustomEvent("page-opened", { detail })), { once: true });
    }
  });
}
