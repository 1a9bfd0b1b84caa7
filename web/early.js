// @ts-check
// Looks after the prerendered page until the wasm takes over and sets `data-ready`.
{
  const root = document.documentElement;

  /** @returns {string | null} */
  const readSave = () => {
    try {
      return localStorage.getItem("tic-tac-toe") ?? sessionStorage.getItem("tic-tac-toe");
    } catch {
      return null;
    }
  };

  const save = readSave();
  // A pattern rather than a parse: the save may be huge or damaged, and the app will judge it.
  root.dataset.theme = save?.match(/"theme":\s*"(light|dark)"/)?.[1] ?? "system";

  // The prerendered board is a first visit's, so anyone else must not see or tap it.
  if (save !== null || /(game|first|moves)[=%]/i.test(location.hash)) {
    root.dataset.load = "restoring";
  }

  addEventListener(
    "click",
    (event) => {
      if ("ready" in root.dataset || !(event.target instanceof Element)) return;
      if (event.target.closest("label")) event.preventDefault();
      // CSS draws the mark now, and the app plays it. After one tap it is the computer's turn.
      if (!root.dataset.load && !document.querySelector("[data-early]")) {
        event.target.closest(".cell")?.setAttribute("data-early", "");
      }
    },
    true,
  );
}
