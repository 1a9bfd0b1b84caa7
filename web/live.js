// @ts-check
// The sockets, the clock and the storage of live games. Every decision is made in src/live/client.
//
// Hears `live-order`, and sends `live-report`.

/** As in src/live/client/event.rs. Anything longer isn't even copied into the wasm. */
const MAX_FRAME_LENGTH = 16_384;

/**
 * Call it once the wasm has loaded.
 * @param {Window & typeof globalThis} page
 */
export function start(page) {
  const relays = page.document.documentElement.dataset.relays?.split(",") ?? [];
  const client = new Live(platform(page), relays.length);
  /** @type {(WebSocket | undefined)[]} */
  const sockets = [];
  /**
   * The page may answer a report with an order, whose effects must come after those still here.
   * @type {Effect[]}
   */
  const effects = [];
  let alarm = 0;

  /** @param {Input} input */
  function tell(input) {
    effects.push(...JSON.parse(client.handle(JSON.stringify(input)) ?? "[]"));
    for (let effect = effects.shift(); effect; effect = effects.shift()) carryOut(effect);
  }

  /** @param {Effect} effect */
  function carryOut(effect) {
    if ("Report" in effect) report(effect.Report);
    else if ("Connect" in effect) connect(effect.Connect);
    else if ("Send" in effect) sockets[effect.Send[0]]?.send(effect.Send[1]);
    else if ("Disconnect" in effect) disconnect(effect.Disconnect);
    else {
      page.clearTimeout(alarm);
      alarm = page.setTimeout(() => tell("Alarm"), effect.Alarm);
    }
  }

  /** @param {unknown} news */
  function report(news) {
    page.dispatchEvent(new CustomEvent("live-report", { detail: JSON.stringify(news) }));
  }

  /** @param {number} relay */
  function connect(relay) {
    disconnect(relay);
    try {
      const socket = new page.WebSocket(relays[relay]);
      socket.onopen = () => tell({ Opened: relay });
      socket.onclose = () => tell({ Closed: relay });
      socket.onmessage = ({ data }) => {
        if (typeof data === "string" && data.length <= MAX_FRAME_LENGTH) tell({ Heard: [relay, data] });
      };
      sockets[relay] = socket;
    } catch {
      // A secure page may not even try a ws:// address.
      tell({ Closed: relay });
    }
  }

  /** @param {number} relay */
  function disconnect(relay) {
    const socket = sockets[relay];
    sockets[relay] = undefined;
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  page.addEventListener("live-order", (event) => {
    tell({ Order: JSON.parse(/** @type {CustomEvent<string>} */ (event).detail) });
  });
  page.addEventListener("storage", () => tell("Stored"));
  for (const name of ["online", "offline", "pageshow"]) page.addEventListener(name, () => tell("Woke"));
  page.document.addEventListener("visibilitychange", () => page.document.hidden || tell("Woke"));
}

/**
 * Even reading `localStorage` can throw, which the wasm catches in each call.
 * @param {Window} page
 * @returns {Platform}
 */
function platform(page) {
  return {
    millis: () => Date.now(),
    millisOpen: () => page.performance.now(),
    isHidden: () => page.document.hidden,
    fillRandom: (bytes) => page.crypto.getRandomValues(bytes),
    getItem: (key) => page.localStorage.getItem(key),
    setItem: (key, text) => page.localStorage.setItem(key, text),
    removeItem: (key) => page.localStorage.removeItem(key),
    key: (index) => page.localStorage.key(index),
  };
}
