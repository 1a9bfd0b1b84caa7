// @ts-check
// Runs a search or a puzzle away from the page, in either worker. src/engine/worker has the messages.
//
// In:  a request as JSON, or null. Either stops the running work.
// Out: a reply as JSON, or null if there can be none. While the wasm is on its way, a percentage.

const SLICE_MILLIS = 10;
const SIMULATIONS_PER_STEP = 500;

/** A download that has brought nothing for this many seconds has failed. */
const STALL_SECONDS = 15;

/**
 * Loads the wasm. Once a second until then, it tells the page how many percent have come.
 * @returns {Promise<boolean>} Whether it could.
 */
async function load() {
  const stop = new AbortController();
  let [bytes, silentSeconds] = [0, 0];
  const report = setInterval(() => {
    if (++silentSeconds >= STALL_SECONDS) stop.abort();
    // In steps, since each new number may be spoken.
    else self.postMessage(Math.min(Math.floor((10 * bytes) / SEARCH_BYTES), 10) * 10);
  }, 1000);
  const counted = new TransformStream({
    transform(chunk, stream) {
      [bytes, silentSeconds] = [bytes + chunk.length, 0];
      stream.enqueue(chunk);
    },
  });
  try {
    const { body } = await fetch(SEARCH_WASM, { signal: stop.signal });
    const headers = { "content-type": "application/wasm" };
    await wasm_bindgen({ module_or_path: new Response(body?.pipeThrough(counted), { headers }) });
    return true;
  } catch {
    return false;
  } finally {
    clearInterval(report);
  }
}

const loaded = load();

/**
 * The latest, which is kept because an analysis goes on from where it stopped.
 * @type {wasm_bindgen.Work | undefined}
 */
let work;
let deadline = 0;

/** Counts messages, so that work begun for one can tell that another has come. */
let latest = 0;

// A message to ourselves lets the page's messages in, without the delay that timers add.
const slices = new MessageChannel();
slices.port1.onmessage = (/** @type {MessageEvent<number>} */ { data: ticket }) =>
  reportingFailure(() => ticket === latest && think());

self.onmessage = async (/** @type {MessageEvent<string | null>} */ { data: request }) => {
  const ticket = ++latest;
  if (request === null) return;
  const ready = await loaded;
  if (ticket !== latest) return;
  reportingFailure(() => {
    if (!work?.go_on(request)) {
      // The garbage collector might leave the old tree until after the next is made.
      work?.free();
      work = ready ? wasm_bindgen.Work.start(request) : undefined;
    }
    if (!work) throw new Error("Nothing to do");
    deadline = performance.now() + work.millis();
    think();
  });
};

/** Searches for one slice of time, then answers or asks for another. */
function think() {
  if (!work) return;
  const pause = Math.min(deadline, performance.now() + SLICE_MILLIS);
  let finished;
  do finished = work.run(SIMULATIONS_PER_STEP);
  while (!finished && performance.now() < pause);

  if (!finished && performance.now() < deadline) return slices.port2.postMessage(latest);
  self.postMessage(work.reply() ?? null);
}

/** @param {() => unknown} step */
function reportingFailure(step) {
  try {
    step();
  } catch {
    work = undefined;
    self.postMessage(null);
  }
}
