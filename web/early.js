// @ts-check
// Looks after the prerendered page until the wasm takes over and sets `data-ready`.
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

  // Loose on purpose: the app judges the link, and shows the page whatever it finds.
  const mayBeLink = /(game|first|moves|puzzle|challenge|vs|end|live|practice|lesson|past|view)[\s+]*[=%&]/i.test(
    location.hash,
  );
  // The prerendered board is a first visit's, so anyone else must not see or tap it.
  if (save !== null || mayBeLink) root.dataset.load ??= "restoring";

  // Even an inline font loads on demand, which would be too late for the first layout.
  document.fonts.load('1em "Gochi Hand first"');

  /** Switches to both font files at once, so that the page is laid out only once more. */
  const useFonts = async () => {
    await Promise.allSettled([document.fonts.load("1em Inter"), document.fonts.load('1em "Gochi Hand"')]);
    root.dataset.fonts = "";
  };
  // A player with a save has them cached. For anyone else, the wasm has the connection first.
  if (save === null) addEventListener("app-started", useFonts);
  else useFonts();

  addEventListener(
    "click",
    (event) => {
      if ("ready" in root.dataset || !(event.target instanceof Element)) return;
      if (event.target.closest("label")) event.preventDefault();
      // CSS draws the mark now, and the app plays it. After one tap it is the computer's turn.
      const cell = event.target.closest(".cell");
      if (cell && !root.dataset.load && !root.hasAttribute("data-tapped")) {
        cell.setAttribute("data-early", String(Date.now()));
        cell.setAttribute("data-ink", "x");
        root.dataset.tapped = "";
      }
    },
    true,
  );
}
