// How long Expert takes to choose in each solved game. The first choice includes solving it.
import { finish, freshGame, median, RUNS, rounded } from "./harness.ts";

declare const choices: number[];

/** Runs in the page. The reply's timer chooses a move and then dispatches it, which reads the time. */
function timeChoices(): void {
  const choices: number[] = [];
  const [realTimeout, realNow] = [window.setTimeout, Date.now];
  let started: number | null = null;
  Date.now = (): number => {
    if (started !== null) choices.push(performance.now() - started);
    started = null;
    return realNow();
  };
  const setTimeout = (callback: () => void, millis: number): number =>
    realTimeout(() => {
      started = millis >= 300 ? performance.now() : null;
      callback();
      // Some other timer, which never read the time.
      started = null;
    }, millis);
  Object.assign(window, { choices, setTimeout });
}

const table: Record<string, Record<string, number>> = {};
for (const name of ["Classic", "Misère", "Vanishing", "Three men's morris"]) {
  const [first, later]: [number[], number[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const game = await freshGame(timeChoices);
    await game.set({ Game: name, Difficulty: "Expert" });
    await game.play(0);
    await game.entry(2).waitFor();
    await game.page.locator(".cell:not([aria-disabled])").first().click();
    await game.entry(4).waitFor();
    const [cold = Number.NaN, warm = Number.NaN] = await game.page.evaluate(() => choices);
    first.push(cold);
    later.push(warm);
    await game.page.context().close();
  }
  table[name] = {
    "first move, median ms": rounded(median(first), 1),
    "first move, worst ms": rounded(Math.max(...first), 1),
    "second move, median ms": rounded(median(later), 1),
  };
}
console.table(table);
await finish();
