// @ts-check
// One tab runs the computer and the clock of the player's own game: the one that holds a lock, which the browser frees
// however the tab goes. Without locks, as on a page that isn't secure, each tab runs them and the first to act counts.
{
  /** Aborting it frees the lock, or gives up waiting for it. */
  let claim = new AbortController();
  let leads = false;

  /** @param {boolean} isLeading */
  const tell = (isLeading) => {
    leads = isLeading;
    dispatchEvent(new CustomEvent("lead", { detail: String(leads) }));
  };

  const withdraw = () => {
    leads = false;
    claim.abort();
  };

  /** @param {boolean} steal Whether to take the lock at once, rather than when its holder has gone. */
  const ask = (steal) => {
    claim.abort();
    claim = new AbortController();
    const { signal } = claim;
    const hold = async () => {
      if (signal.aborted) return;
      if (!steal) tell(true);
      await new Promise((release) => signal.addEventListener("abort", release));
    };
    navigator.locks?.request("tic-tac-toe", steal ? { steal } : { signal }, hold).catch(({ name }) => {
      if (name !== "AbortError" || signal.aborted) return;
      tell(false);
      if (!document.hidden) ask(false);
    });
  };

  addEventListener("lead-wanted", (event) => {
    if (/** @type {CustomEvent<string>} */ (event).detail === "false") return withdraw();
    if (!leads) ask(true);
    leads = true;
  });
  // Only a tab on view takes over.
  document.addEventListener("visibilitychange", () => document.hidden && !leads && withdraw());
  // A page that holds a lock can't be kept for Back.
  addEventListener("pagehide", withdraw);
}
