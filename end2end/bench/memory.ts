// Whether the page grows as rounds are played and games are switched.
import { exposeMemory, finish, freshGame } from "./harness.ts";

declare const memory: WebAssembly.Memory;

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

/** Runs in the page: to Ultimate and back. */
async function switchGames(times: number): Promise<void> {
  const select = document.querySelector("select#game") as HTMLSelectElement;
  for (let turn = 0; turn < 2 * times; turn++) {
    select.value = turn % 2 ? "classic" : "ultimate";
    select.dispatchEvent(new Event("change"));
    await new Promise((resolve) => setTimeout(resolve));
  }
}

const game = await freshGame(exposeMemory);
await game.set({ Mode: "Two players" });
const devtools = await game.page.context().newCDPSession(game.page);
const table: Record<string, Record<string, number>> = {};
for (const [label, step, times] of [
  ["100 rounds", playRounds, 100],
  ["1,000 rounds", playRounds, 900],
  ["20 switches", switchGames, 20],
  ["300 switches", switchGames, 280],
] as const) {
  await game.page.evaluate(step, times);
  await game.page.waitForTimeout(1000);
  await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  table[`after ${label}`] = {
    nodes,
    listeners: jsEventListeners,
    "wasm memory, bytes": await game.page.evaluate(() => memory.buffer.byteLength),
  };
}
console.table(table);
await finish();
