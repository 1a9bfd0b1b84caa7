// How long Ultimate's review takes to fill in, and the page's longest task meanwhile.
import { finish, freshGame, median, RUNS, rounded } from "./harness.ts";

declare const longTasks: number[];

const MOVES = 60;

function watch(): void {
  const longTasks: number[] = [];
  Object.assign(window, { longTasks });
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: "longtask",
  });
}

/** Runs in the page: random rounds, until one is still open after this many moves. */
async function playOpenRound(moves: number): Promise<void> {
  for (;;) {
    const open = document.querySelectorAll<HTMLElement>(".cell:not([aria-disabled])");
    if (open.length > 0 && document.querySelectorAll("[data-move]").length > moves) return;
    (open[Math.floor(Math.random() * open.length)] ?? document.querySelector("[data-action=new-game]"))?.click();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

const [times, tasks]: [number[], number[]] = [[], []];
for (let run = 0; run < RUNS; run++) {
  const game = await freshGame(watch);
  await game.set({ Mode: "Two players", Game: "Ultimate" });
  await game.page.evaluate(playOpenRound, MOVES);
  await game.press("resign");
  await game.page.evaluate(() => longTasks.splice(0));
  const started = performance.now();
  await game.press("confirm");
  await game.page.waitForFunction(() => document.querySelector(".chances[aria-busy=false]"), null, { polling: 50 });
  times.push(performance.now() - started);
  tasks.push(...(await game.page.evaluate(() => longTasks)));
  await game.page.context().close();
}
console.table({
  [`Review of ${MOVES} moves, median ms`]: rounded(median(times)),
  "The same, worst ms": rounded(Math.max(...times)),
  "Main-thread tasks over 50 ms": tasks.length,
  "The longest of them, ms": Math.max(0, ...tasks),
});
await finish();
