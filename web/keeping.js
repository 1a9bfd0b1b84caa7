// @ts-check
// Keeps a player's progress: backups as files, storage that the browser won't clear, and installing.
// What goes in a backup is decided in src/state/saving/backup.rs.
{
  /** As in that file. A larger one isn't even read. */
  const MAX_BACKUP_BYTES = 100_000_000;
  const ASKED_KEY = "tic-tac-toe-persist-asked";

  /**
   * @param {string} name
   * @param {unknown} detail
   */
  const send = (name, detail = "") => dispatchEvent(new CustomEvent(name, { detail }));

  /**
   * @param {string} text
   * @param {string} type
   * @param {string} extension
   */
  const backup = (text, type, extension) =>
    new File([text], `tic-tac-toe-${new Date().toLocaleDateString("sv")}.${extension}`, { type });

  /**
   * Chrome's share sheet takes text files, and not JSON.
   * @param {string} text
   */
  const shareable = (text) => ({ files: [backup(text, "text/plain", "txt")] });

  /** @param {string} text */
  const download = (text) => {
    const file = backup(text, "application/json", "json");
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
  };

  /** @param {string} text */
  const share = (text) => navigator.share(shareable(text)).catch(({ name }) => name === "AbortError" || download(text));

  addEventListener("backup-to-share", (event) => share(/** @type {CustomEvent<string>} */ (event).detail));
  addEventListener("backup-to-save", (event) => {
    // An app on an iPhone's Home Screen may drop a download. Its share sheet has "Save to Files".
    const isOnHomeScreen = "standalone" in navigator && navigator.standalone && navigator.canShare?.(shareable(""));
    (isOnHomeScreen ? share : download)(/** @type {CustomEvent<string>} */ (event).detail);
  });

  addEventListener("change", ({ target }) => {
    const file = target instanceof HTMLInputElement && target.id === "restore" && target.files?.[0];
    if (!file) return;
    // Or the same file could not be chosen twice.
    target.value = "";
    if (file.size > MAX_BACKUP_BYTES) return send("backup-too-large");
    // Unlike `file.text()`, a reader follows a byte-order mark to UTF-16.
    const reader = new FileReader();
    reader.onloadend = () => send("backup-read", reader.result ?? "");
    reader.readAsText(file);
  });

  // Firefox asks the player each time, so this asks only once. Others say yes more readily to an installed app.
  addEventListener("persist-wanted", () => {
    try {
      if (localStorage.getItem(ASKED_KEY)) return;
      localStorage.setItem(ASKED_KEY, "1");
      navigator.storage?.persist?.();
    } catch {
      // With storage blocked or full, it couldn't remember that it had asked.
    }
  });
  addEventListener("appinstalled", () => navigator.storage?.persist?.());

  /** @type {(Event & { prompt?: () => void }) | undefined} */
  let installing;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installing = event;
    send("installable");
  });
  addEventListener("install-wanted", () => installing?.prompt?.());

  addEventListener("app-started", () => {
    if (navigator.canShare?.(shareable(""))) document.documentElement.dataset.sharesFiles = "";
  });
  // The app may not have been listening yet.
  addEventListener("app-listening", () => installing && send("installable"));
}
