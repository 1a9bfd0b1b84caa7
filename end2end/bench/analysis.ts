// How soon the analysis board has a first line after a move, how long it goes on, the page's longest task,
// and the worker's memory, which is never greater than here.
import { finish, freshGame, median, rounded, watchLongTasks } from "./harness.ts";

declare const longTasks: number[];

const MOVES = 12;
const STARTS: Record<string, string> = {
  Vanishing: "#game=vanishing&moves=b2",
  Ultimate: "#game=ultimate&moves=e5",
  Gomoku: "#game=gomoku&moves=h8,i9",
};

/** Runs in the page: plays the best line's first move, and waits for the next position's line. */
async function follow(): Promise<number> {
  const started = performance.now();
  document.querySelector<HTMLElement>("[data-action=follow-line]")?.click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(".line") && document.querySelector("[data-action=follow-line]"));
  return performance.now() - started;
}

for (const [name, link] of Object.entries(STARTS)) {
  const game = await freshGame(watchLongTasks);
  await game.open(`${link}&view=analysis`);
  await game.page.locator(".line").first().waitFor();
  await game.page.evaluate(() => longTasks.splice(0));
  const started = performance.now();
  await game.analysed();
  const whole = performance.now() - started;
  const times: number[] = [];
  for (let move = 0; move < MOVES; move++) times.push(await game.page.evaluate(follow));
  // Once the wasm is loaded, its loader just gives its exports.
  const bytes = await game.page
    .workers()[0]
    .evaluate<number>("wasm_bindgen().then((it) => it.memory.buffer.byteLength)");
  console.table({
    [`${name}: a first line after a move, median ms`]: rounded(median(times)),
    "The same, worst ms": rounded(Math.max(...times)),
    "Until the engine stops, ms": rounded(whole),
    "Main-thread tasks over 50 ms": (await game.page.evaluate(() => longTasks)).length,
    "The worker's memory, MB": rounded(bytes / 1e6, 1),
  });
  await game.page.context().close();
}
await finish();
