// @ts-check
// Starts both downloads before the rest of the page has arrived, and says what is wrong if the app doesn't start.
{
  const root = document.documentElement;
  const STALL_MILLIS = 10_000;

  // Some hosts answer /game with the page of /game/, whose files would then be sought one folder up.
  if (location.protocol !== "file:" && !/(\/|\/index|\.html?)$/.test(location.pathname)) {
    history.replaceState(null, "", `${location.origin}${location.pathname}/${location.search}${location.hash}`);
  }
  const [WASM, GLUE, SOUND] = ["app_bg.wasm", "app.js", "sound.js"].map((file) => new URL(file, location.href).href);

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  let stallTimer = 0;
  /** What to blame if starting fails now: the connection only while a download is all that can fail. */
  let failure = "broken";

  const noteProgress = () => {
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => {
      if (!root.dataset.load || root.dataset.load === "restoring") root.dataset.load = "slow";
    }, STALL_MILLIS);
  };

  /**
   * @param {string} address
   * @param {RequestCache} cache
   * @returns {Promise<ReadableStream | undefined>}
   */
  const download = async (address, cache) => {
    const watched = new TransformStream({
      transform(chunk, stream) {
        noteProgress();
        stream.enqueue(chunk);
      },
    });
    return (await fetch(address, { cache })).body?.pipeThrough(watched);
  };

  /** Compiles the wasm as it arrives, whatever type the host gives it. */
  const compile = async () => {
    const headers = { "content-type": "application/wasm" };
    return WebAssembly.compileStreaming(new Response(await download(WASM, "default"), { headers }));
  };

  /** The browser may have cached a bad answer for good, so this replaces its copies first. */
  const loadAfresh = async () => {
    failure = "failed";
    const [wasm] = await Promise.all(
      [WASM, GLUE].map(async (file) => new Response(await download(file, "reload")).arrayBuffer()),
    );
    failure = "broken";
    // A page never imports the same address twice.
    return Promise.all([WebAssembly.compile(wasm), import(`${GLUE}#again`)]);
  };

  const start = async () => {
    noteProgress();
    const [wasm, app] = await Promise.all([compile(), import(GLUE)]).catch(loadAfresh);
    await parsed;
    clearTimeout(stallTimer);
    await app.default({ module_or_path: wasm });
    dispatchEvent(new Event("app-started"));
    import(SOUND).catch(() => undefined);
  };

  if (location.protocol === "file:") {
    root.dataset.load = "file";
  } else if (typeof WebAssembly !== "object") {
    root.dataset.load = "no-wasm";
  } else {
    start().catch((error) => {
      root.dataset.load = failure;
      console.error(error);
    });
  }
}

// Fetches the live module (web/live.js) on the first order that needs it, and keeps the orders meanwhile.
{
  /** @type {string[]} */
  const orders = [];
  let attempts = 0;

  /**
   * @param {string} name
   * @param {string} detail
   */
  const send = (name, detail) => dispatchEvent(new CustomEvent(name, { detail }));

  const hasLiveGame = () => {
    try {
      return Object.keys(localStorage).some((key) => key.startsWith("tic-tac-toe-live-"));
    } catch {
      return false;
    }
  };

  const load = async () => {
    const isRetry = attempts++ > 0;
    // The browser may have cached a bad answer, and a page never imports the same address twice.
    const glue = new URL(`live.js#${attempts}`, location.href).href;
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
    if (isIdle && order === '"List"' && !hasLiveGame()) return send("live-report", '{"List":[]}');
    orders.push(order);
    if (isIdle) load().then(handOver, giveUp);
  };
  addEventListener("live-order", keep);
}
