// @ts-check
// Keeps a player's progress: backups as files, storage that the browser won't clear, and installing.
// What goes in a backup is decided in src/state/saving/backup.rs.
{
  /** As in that file. A larger one isn't even read. */
  const MAX_BACKUP_BYTES = 5_000_000;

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

  addEventListener("backup-to-download", (event) => {
    const file = backup(/** @type {CustomEvent<string>} */ (event).detail, "application/json", "json");
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
  });

  addEventListener("backup-to-share", (event) => {
    const text = /** @type {CustomEvent<string>} */ (event).detail;
    navigator.share(shareable(text)).catch(({ name }) => name === "AbortError" || send("backup-to-download", text));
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

  addEventListener("persist-wanted", () => navigator.storage?.persist?.());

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
  addEventListener("persist-wanted", () => installing && send("installable"));
}
