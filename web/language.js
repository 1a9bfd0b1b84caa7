// @ts-check
// Each language is a page of its own. This offers one, goes to it, and remembers the choice.
{
  const CHOICE = "tic-tac-toe-language";
  const FIRST_OFFERED = "tic-tac-toe-language-offered";
  const PLACE = "tic-tac-toe-place";
  const HOST_MILLIS = 8000;
  /** The offer takes room from the card, so it mustn't stay for good. */
  const OFFER_MILLIS = 7 * 24 * 3_600_000;

  const { site = "./", home = "", language, languages = "" } = document.documentElement.dataset;
  const codes = languages.split(",");
  const isEnglish = language === "en";

  /**
   * @param {string} key
   * @param {string} [value] Stored first, if given.
   * @returns {string | null}
   */
  const stored = (key, value) => {
    try {
      if (value) localStorage.setItem(key, value);
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  };

  /**
   * The page that the address is on, in another language.
   * @param {string} code
   */
  const pageOf = (code) => {
    const page = location.pathname.slice(new URL(home).pathname.length).replace(/[^/]*$/, "");
    return new URL(`${site}${code === "en" ? "" : `${code}/`}${page}`, document.baseURI).href;
  };

  /**
   * Goes to the same table in another language. What was done there is the history entry's state, which no page
   * can give the next but through storage.
   * @param {string} code
   */
  const goTo = (code) => {
    try {
      if (history.state) sessionStorage.setItem(PLACE, history.state);
    } catch {}
    location.replace(pageOf(code) + location.hash);
  };
  try {
    if (PLACE in sessionStorage) history.replaceState(sessionStorage.getItem(PLACE), "");
    sessionStorage.removeItem(PLACE);
  } catch {}

  /** @param {string} code */
  const choose = async (code) => {
    // Offline, a page that was never visited would leave the player with no game at all.
    const page = await fetch(pageOf(code), { signal: AbortSignal.timeout(HOST_MILLIS) }).catch(() => undefined);
    if (!page?.ok) return dispatchEvent(new Event("language-failed"));
    stored(CHOICE, code);
    goTo(code);
  };

  const offer = () => {
    const asked = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => codes.includes(code));
    if (!asked || asked === "en") return;
    const since = stored(FIRST_OFFERED) ?? stored(FIRST_OFFERED, String(Date.now()));
    /** @type {HTMLDataElement | null} */
    const name = document.querySelector(`.offer data[value=${asked}]`);
    const button = document.querySelector("[data-action=switch-language]");
    if (!name || !button || (since && Date.now() - Number(since) > OFFER_MILLIS)) return;
    Object.assign(button, { textContent: name.textContent, lang: name.lang, value: asked, hidden: false });
    button.parentElement?.removeAttribute("hidden");
  };

  /** Whether this language's page is what the visitor wanted, rather than the game or a table in it. */
  const isAskedFor = () => {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const isLink = visit?.type === "navigate" && /=|%3d/i.test(location.hash);
    const isInstalled = location.search === "?app" || matchMedia("(display-mode: standalone)").matches;
    return !isEnglish && !isLink && !isInstalled;
  };

  const choice = codes.find((code) => code === stored(CHOICE));
  const isInChoice = choice === language;
  // The service worker sends a player here with `?offline` if it hasn't got the page that they chose.
  if (choice && !isInChoice && !isAskedFor() && location.search !== "?offline") goTo(choice);
  if (isEnglish && !choice) document.addEventListener("readystatechange", offer, { once: true });

  addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (button?.dataset.action === "switch-language") choose(button.value);
    if (button?.dataset.action !== "dismiss-language") return;
    // As if it had been made long ago.
    stored(FIRST_OFFERED, "0");
    /** @type {HTMLElement | null} */ (document.querySelector("[data-action=games]"))?.focus();
    button.parentElement?.setAttribute("hidden", "");
  });
  addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLSelectElement && target.id === "language")) return;
    await choose(target.value);
    for (const option of target.options) option.selected = option.defaultSelected;
  });
}
