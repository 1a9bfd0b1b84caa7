// @ts-check
// Runs Ultimate's search and the puzzles away from the page. src/engine/worker has the messages.
//
// In:  a request as JSON, or null. Either drops the running work.
// Out: a reply as JSON, or null if there can be none.

/** Leaves room, within a second, for the messages and a slow paint. */
const THINKING_MILLIS = 750;
const SLICE_MILLIS = 10;
const SIMULATIONS_PER_STEP = 500;

/** Whether the wasm has loaded. */
const loaded = wasm_bindgen({ module_or_path: SEARCH_WASM }).then(
  () => true,
  () => false,
);

/** @type {{ deadline: number, work: wasm_bindgen.Work } | null} */
let job = null;

/** Counts messages, so that work begun for one can tell that another has come. */
let latest = 0;

// A message to ourselves lets the page's messages in, without the delay that timers add.
const slices = new MessageChannel();
slices.port1.onmessage = (/** @type {MessageEvent<number>} */ { data: ticket }) =>
  reportingFailure(() => ticket === latest && think());

self.onmessage = async (/** @type {MessageEvent<string | null>} */ { data: request }) => {
  const arrived = performance.now();
  const ticket = ++latest;
  reportingFailure(drop);
  if (request === null) return;
  const ready = await loaded;
  if (ticket !== latest) return;
  reportingFailure(() => {
    const work = ready && wasm_bindgen.Work.start(request);
    if (!work) throw new Error("Nothing to do");
    job = { deadline: arrived + THINKING_MILLIS, work };
    think();
  });
};

/** Searches for one slice of time, then answers or asks for another. */
function think() {
  if (job === null) return;
  const { deadline, work } = job;
  const pause = Math.min(deadline, performance.now() + SLICE_MILLIS);
  let finished;
  do finished = work.run(SIMULATIONS_PER_STEP);
  while (!finished && performance.now() < pause);

  if (!finished && performance.now() < deadline) return slices.port2.postMessage(latest);
  self.postMessage(work.reply() ?? null);
  drop();
}

/** Frees the tree now: the garbage collector might leave it until after the next is made. */
function drop() {
  const work = job?.work;
  job = null;
  work?.free();
}

/** @param {() => unknown} step */
function reportingFailure(step) {
  try {
    step();
  } catch {
    job = null;
    self.postMessage(null);
  }
}
