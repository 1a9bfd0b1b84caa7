// @ts-check
// Gives the page the player's theme before it is painted, and sets `data-saved` if they have played here.
{
  const root = document.documentElement;

  /** @returns {string | null} */
  const readSave = () => {
    try {
      const save = localStorage.getItem("tic-tac-toe") ?? sessionStorage.getItem("tic-tac-toe");
      // Someone who has only solved puzzles has a journal and no save.
      return save ?? localStorage.getItem("tic-tac-toe-journal");
    } catch {
      return null;
    }
  };

  const save = readSave();
  root.toggleAttribute("data-saved", save !== null);
  // A pattern rather than a parse: the save may be huge or damaged, and the app will judge it.
  root.dataset.theme = save?.match(/"theme":\s*"(light|dark)"/)?.[1] ?? "system";

  /** The page has a colour for the browser's bars in each scheme. A chosen theme overrules the system's. */
  const colourBars = () => {
    const { theme } = root.dataset;
    for (const tag of document.querySelectorAll("meta[data-scheme]")) {
      const scheme = tag.getAttribute("data-scheme");
      const chosen = scheme === theme ? "all" : "not all";
      tag.setAttribute("media", theme === "system" ? `(prefers-color-scheme: ${scheme})` : chosen);
    }
  };
  colourBars();
  new MutationObserver(colourBars).observe(root, { attributeFilter: ["data-theme"] });
}
