// Whether the page grows as rounds are played.
import { finish, freshGame } from "./harness.ts";

declare const memory: WebAssembly.Memory;

function exposeMemory(): void {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const result = await instantiate(source, imports);
    Object.assign(window, { memory: result.instance.exports.memory });
    return result;
  };
}

/** Runs in the page: random rounds, each followed by New game. */
async function playRounds(rounds: number): Promise<void> {
  for (let round = 0; round < rounds; round++) {
    let open: NodeListOf<HTMLElement>;
    do {
      open = document.querySelectorAll(".cell:not([aria-disabled])");
      (open[Math.floor(Math.random() * open.length)] ?? document.querySelector("[data-action=new-game]"))?.click();
      await new Promise((resolve) => setTimeout(resolve));
    } while (open.length > 0);
  }
}

const game = await freshGame(exposeMemory);
await game.set({ Mode: "Two players" });
const devtools = await game.page.context().newCDPSession(game.page);
const table: Record<string, Record<string, number>> = {};
for (const [total, more] of [
  [100, 100],
  [1000, 900],
] as const) {
  await game.page.evaluate(playRounds, more);
  await game.page.waitForTimeout(1000);
  await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  table[`after ${total} rounds`] = {
    nodes,
    listeners: jsEventListeners,
    "wasm memory, bytes": await game.page.evaluate(() => memory.buffer.byteLength),
  };
}
console.table(table);
await finish();
