// @ts-check
// Looks after the prerendered page until the wasm takes over and sets `data-ready`.
{
  const root = document.documentElement;

  /** As in src/components/finger.rs. */
  const SURE_PIXELS = 32;
  const hasSave = "saved" in root.dataset;

  // Loose on purpose: the app judges the link, and shows the page whatever it finds.
  const mayBeLink = /(game|first|moves|puzzle|challenge|vs|end|live|practice|lesson|past|view)[\s+]*[=%&]/i.test(
    location.hash,
  );
  // The prerendered board is a first visit's, so anyone else must not see or tap it.
  if (hasSave || mayBeLink) root.dataset.load ??= "restoring";

  // Even an inline font loads on demand, which would be too late for the first layout.
  if (getComputedStyle(root).getPropertyValue("--hand").includes("Gochi"))
    document.fonts.load('1em "Gochi Hand first"');

  /** Switches to both font files at once, so that the page is laid out only once more. */
  const useFonts = async () => {
    await Promise.allSettled([document.fonts.load("1em Inter"), document.fonts.load('1em "Gochi Hand"')]);
    root.dataset.fonts = "";
  };
  // A player with a save has them cached. For anyone else, the wasm has the connection first.
  if (hasSave) useFonts();
  else addEventListener("app-started", useFonts);
  addEventListener("app-started", () => import(new URL("sound.js", document.baseURI).href).catch(() => undefined));

  let isFinger = false;
  addEventListener("pointerdown", ({ pointerType }) => {
    isFinger = pointerType !== "mouse";
  });

  addEventListener(
    "click",
    (event) => {
      if ("ready" in root.dataset || !(event.target instanceof Element)) return;
      if (event.target.closest("label")) event.preventDefault();
      // CSS draws the mark now, and the app plays it. After one tap it is the computer's turn.
      const cell = event.target.closest(".cell:not([aria-disabled])");
      if (!cell || root.dataset.load || "tapped" in root.dataset) return;
      const aimed = document.querySelector(".cell--aimed");
      aimed?.classList.remove("cell--aimed");
      if (
        isFinger &&
        event.detail &&
        cell !== aimed &&
        cell.closest(".frame--open") &&
        cell.clientWidth < SURE_PIXELS
      ) {
        cell.classList.add("cell--aimed");
      } else {
        cell.setAttribute("data-early", String(Date.now()));
        cell.setAttribute("data-ink", "x");
        root.dataset.tapped = "";
      }
    },
    true,
  );
}
