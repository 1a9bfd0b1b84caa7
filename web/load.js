// @ts-check
// Starts both downloads before the rest of the page has arrived, and says what is wrong if the app doesn't start.
{
  const root = document.documentElement;
  const STALL_MILLIS = 10_000;

  // Some hosts answer /game with the page of /game/, whose files would then be sought one folder up.
  if (location.protocol !== "file:" && !/(\/|\/index|\.html?)$/.test(location.pathname)) {
    history.replaceState(null, "", `${location.origin}${location.pathname}/${location.search}${location.hash}`);
  }
  // web/pages.js changes the address to other folders, and every path in the page is from this one.
  document.head.append(Object.assign(document.createElement("base"), { href: location.href.split("#")[0] }));
  /** @param {string} name */
  const addressOf = (name) => new URL(root.dataset[name] ?? "", location.href).href;
  root.dataset.home = addressOf("home");
  const [WASM, GLUE] = ["wasm", "glue"].map(addressOf);
  /** The other parts of the wasm, which only a release has. Each needs the first, and the extras their styles and words. */
  const [CHUNK, LATER, EXTRAS, STYLES, WORDS] = ["chunk", "later", "extras", "styles", "words"].map(addressOf);

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  let stallTimer = 0;
  /** What to blame if starting fails now: the connection only while a download is all that can fail. */
  let failure = "broken";
  /** People play before every part has come. If one stalls, their game gives way to the message. */
  let [isWaiting, isHeldUp] = [false, false];

  const noteProgress = () => {
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => {
      if (!isWaiting && "ready" in root.dataset) return;
      isHeldUp ||= "ready" in root.dataset;
      delete root.dataset.ready;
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

  /**
   * Compiles a wasm as it arrives, whatever type the host gives it.
   * @param {string} address
   * @param {RequestCache} cache
   */
  const compile = async (address, cache = "default") => {
    const headers = { "content-type": "application/wasm" };
    return WebAssembly.compileStreaming(new Response(await download(address, cache), { headers }));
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

  /** @param {unknown} error */
  const fail = (error) => {
    delete root.dataset.ready;
    root.dataset.load = failure;
    console.error(error);
  };

  /** @type {Record<string, Promise<WebAssembly.Module>>} */
  const parts = {};
  /** @param {string[]} addresses */
  const compileParts = (addresses) =>
    Promise.all(addresses.map((part) => (parts[part] ??= compile(part).catch(() => compile(part, "reload")))));

  /** @param {string} address */
  const fetchText = async (address) => {
    const response = await fetch(address);
    if (!response.ok) throw new TypeError(`Failed to fetch ${address}`);
    return response.text();
  };

  const addStylesAndWords = async () => {
    const [styles, words] = await Promise.all([STYLES, WORDS].map(fetchText));
    document.adoptedStyleSheets.push(await new CSSStyleSheet().replace(styles));
    document.getElementById("dialog-messages")?.append(words);
  };

  /** @type {Promise<WebAssembly.Exports>} */
  let started;

  /**
   * The app calls the result for more of its wasm, and is answered through its table. See src/bin/site/split.rs.
   * @param {string[]} addresses
   * @param {() => unknown} fetchMore
   * @returns {(callback: number, data: number) => Promise<void>}
   */
  const loader =
    (addresses, fetchMore = () => undefined) =>
    async (callback, data) => {
      try {
        isWaiting = true;
        noteProgress();
        const [modules, exports] = await Promise.all([compileParts(addresses), started, fetchMore()]);
        isWaiting = false;
        if (isHeldUp) root.dataset.ready = "";
        for (const module of modules) await WebAssembly.instantiate(module, { __wasm_split: exports });
        /** @type {WebAssembly.Table} */ (exports.__indirect_function_table).get(callback)(data, true);
      } catch (error) {
        if (error instanceof TypeError) failure = "failed";
        fail(error);
      }
    };
  Object.assign(globalThis, {
    __wasm_split_load_later: loader([CHUNK, LATER]),
    __wasm_split_load_extras: loader([EXTRAS], addStylesAndWords),
  });

  const start = async () => {
    noteProgress();
    // Whoever has a save or a link waits for all but the extras.
    parsed.then(() => {
      if (root.dataset.load && root.dataset.later) compileParts([CHUNK, LATER]).catch(() => undefined);
    });
    const [wasm, app] = await Promise.all([compile(WASM), import(GLUE)]).catch(loadAfresh);
    await parsed;
    started = app.default({ module_or_path: wasm });
    await started;
    dispatchEvent(new Event("app-started"));
  };

  if (location.protocol === "file:") {
    root.dataset.load = "file";
  } else if (typeof WebAssembly !== "object") {
    root.dataset.load = "no-wasm";
  } else {
    start().catch(fail);
  }
}
