// @ts-check
// Fetches the live module (web/live.js) on the first order that needs it, and keeps the orders meanwhile.
{
  /** As in src/state/live.rs. */
  const KEY_PREFIX = "tic-tac-toe-live-";
  /** @type {string[]} */
  const orders = [];
  let attempts = 0;
  /** The app reads the module's reports with code that comes with its dialogs. */
  const isHeard = new Promise((resolve) => addEventListener("live-listening", resolve));

  /**
   * @param {string} name
   * @param {string} detail
   */
  const send = (name, detail) => dispatchEvent(new CustomEvent(name, { detail }));

  const hasLiveGame = () => {
    try {
      return Object.keys(localStorage).some((key) => key.startsWith(KEY_PREFIX));
    } catch {
      return false;
    }
  };

  const load = async () => {
    const isRetry = attempts++ > 0;
    // The browser may have cached a bad answer, and a page never imports the same address twice.
    const glue = new URL(`live.js#${attempts}`, document.baseURI).href;
    if (isRetry) await (await fetch(glue, { cache: "reload" })).blob();
    const [live, wasm] = await Promise.all([
      import(glue),
      fetch("live_bg.wasm", { cache: isRetry ? "reload" : "default" }).then((response) => response.arrayBuffer()),
    ]);
    await live.default({ module_or_path: wasm });
    live.start(window);
  };

  const handOver = () => {
    removeEventListener("live-order", keep);
    for (const order of orders) send("live-order", order);
  };

  const giveUp = () => {
    orders.length = 0;
    send("live-report", '{"Fault":"no-module"}');
  };

  /** @param {Event} event */
  const keep = (event) => {
    const order = /** @type {CustomEvent<string>} */ (event).detail;
    const isIdle = orders.length === 0;
    if (isIdle && order === '"Close"') return;
    if (isIdle && order === '"List"' && !hasLiveGame()) return;
    orders.push(order);
    if (isIdle)
      Promise.allSettled([load(), isHeard]).then(([{ status }]) => (status === "fulfilled" ? handOver : giveUp)());
  };
  addEventListener("live-order", keep);
  // Another tab may have begun this browser's first live game.
  addEventListener("storage", ({ key }) => {
    const isWanted = "ready" in document.documentElement.dataset && "relays" in document.documentElement.dataset;
    if (attempts === 0 && isWanted && key?.startsWith(KEY_PREFIX)) send("live-order", '"List"');
  });
}
