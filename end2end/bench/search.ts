// Expert in the page, in Ultimate and Gomoku: its reply time, the page's longest task, and its speed.
// And in Four in a row, where the first moves take longest to solve.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { DIST, PROJECT } from "../support/server.ts";
import { finish, freshGame, median, RUNS, rounded } from "./harness.ts";

interface Log {
  replies: number[];
  speeds: number[];
  longTasks: number[];
}

declare const log: Log;

/** Runs in the page. */
function watch(): void {
  const log: Log = { replies: [], speeds: [], longTasks: [] };
  Object.assign(window, { log });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (this: Worker, request: unknown): void {
    const asked = performance.now();
    const note = ({ data }: MessageEvent): number =>
      log.speeds.push((JSON.parse(data).simulations * 1000) / (performance.now() - asked));
    this.addEventListener("message", note, { once: true });
    post.call(this, request);
  };
  new PerformanceObserver((list) => log.longTasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: "longtask",
  });
  let tapped = 0;
  addEventListener("click", () => {
    tapped = performance.now();
  });
  const info = console.info;
  console.info = (line: string): void => {
    if (/^Move \d+\. O/.test(line)) log.replies.push(performance.now() - tapped);
    info(line);
  };
}

async function measure(name: string): Promise<number> {
  const all: Log = { replies: [], speeds: [], longTasks: [] };
  const switches: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const game = await freshGame(watch);
    await game.set({ Difficulty: "Expert" });
    await game.page.evaluate(() => log.longTasks.splice(0));
    await game.set({ Game: name });
    await game.page.waitForTimeout(500);
    switches.push(Math.max(0, ...(await game.page.evaluate(() => log.longTasks.splice(0)))));
    const open = game.page.locator(".cell:not([aria-disabled])");
    // The first run plays a whole round; the others only the opening, for the speed.
    do {
      await open.nth(Math.floor((await open.count()) / 2)).click();
      await game.status.filter({ hasNotText: "thinking" }).waitFor();
    } while (run === 0 && (await open.count()) > 0);
    const { replies, speeds, longTasks } = await game.page.evaluate(() => log);
    all.replies.push(...replies);
    all.speeds.push(...speeds.slice(0, 1));
    all.longTasks.push(...longTasks);
    await game.page.context().close();
  }
  console.table({
    [`Expert's reply in ${name}, median ms`]: rounded(median(all.replies)),
    "The same, worst ms": rounded(Math.max(...all.replies)),
    "Replies timed": all.replies.length,
    "Main-thread tasks over 50 ms during play": all.longTasks.length,
    "The longest of them, ms": Math.max(0, ...all.longTasks),
    "Choosing the game, median task over 50 ms": median(switches),
    "Simulations or nodes a second": rounded(median(all.speeds)),
  });
  return median(all.speeds);
}

/** The longest that the worker takes to answer in Four in a row, over each kind of first move. */
async function slowestInFour(ask: unknown): Promise<number> {
  const game = await freshGame(() => undefined);
  const times = await game.page.evaluate(
    async ({ script, ask }) => {
      const [worker, times] = [new Worker(script), [] as number[]];
      for (const moves of ["c3", "c2", "b2", "c1", "b1", "a1"]) {
        const asked = performance.now();
        worker.postMessage(JSON.stringify({ id: 0, game: "four", first: "x", moves, ask, seed: 1 }));
        await new Promise((answered) => worker.addEventListener("message", answered, { once: true }));
        times.push(performance.now() - asked);
      }
      return times;
    },
    { script: readdirSync(DIST).find((file) => /^rows-.*\.js$/.test(file)) ?? "", ask },
  );
  await game.page.context().close();
  return rounded(Math.max(...times));
}

console.table({
  "Expert's first reply in Four in a row, worst ms": await slowestInFour({ Move: "expert" }),
  "A hint there, worst ms": await slowestInFour("Hint"),
});
await measure("Gomoku");
const ours = await measure("Ultimate");
const openSpiel = (): number =>
  Number(execFileSync("python3", [`${PROJECT}/benches/open_spiel_speed.py`], { encoding: "utf8" }));
const theirs = median(Array.from({ length: RUNS }, openSpiel));
console.table({ "OpenSpiel's simulations a second": rounded(theirs), Ratio: rounded(ours / theirs, 1) });
await finish();
