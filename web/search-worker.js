// @ts-check
// Runs Ultimate's search away from the page.
//
// In:  [id, level, seed, millis, ...squares], or null. Either drops the running search.
// Out: [id, square, proved, simulations], or null if there can be no answer.

const SLICE_MILLIS = 10;
const SIMULATIONS_PER_STEP = 500;

/** Whether the wasm has loaded. */
const loaded = wasm_bindgen({ module_or_path: SEARCH_WASM }).then(
  () => true,
  () => false,
);

/** @type {{ id: number, deadline: number, search: wasm_bindgen.Search } | null} */
let job = null;

/** Counts messages, so that work begun for one can tell that another has come. */
let latest = 0;

// A message to ourselves lets the page's messages in, without the delay that timers add.
const slices = new MessageChannel();
slices.port1.onmessage = (/** @type {MessageEvent<number>} */ { data: ticket }) =>
  reportingFailure(() => ticket === latest && think());

self.onmessage = async (/** @type {MessageEvent<number[] | null>} */ { data: request }) => {
  const arrived = performance.now();
  const ticket = ++latest;
  reportingFailure(drop);
  if (request === null) return;
  const ready = await loaded;
  if (ticket !== latest) return;
  reportingFailure(() => {
    const [id, level, seed, millis, ...squares] = request;
    const search = ready && wasm_bindgen.Search.start(level, seed, Uint32Array.from(squares));
    if (!search) throw new Error("Nothing to search");
    job = { id, deadline: arrived + millis, search };
    think();
  });
};

/** Searches for one slice of time, then answers or asks for another. */
function think() {
  if (job === null) return;
  const { id, deadline, search } = job;
  const pause = Math.min(deadline, performance.now() + SLICE_MILLIS);
  let finished;
  do finished = search.run(SIMULATIONS_PER_STEP);
  while (!finished && performance.now() < pause);

  if (!finished && performance.now() < deadline) return slices.port2.postMessage(latest);
  self.postMessage([id, search.best(), search.proof() ?? null, search.simulations()]);
  drop();
}

/** Frees the tree now: the garbage collector might leave it until after the next is made. */
function drop() {
  const search = job?.search;
  job = null;
  search?.free();
}

/** @param {() => unknown} work */
function reportingFailure(work) {
  try {
    work();
  } catch {
    job = null;
    self.postMessage(null);
  }
}
