// How long a review of Ultimate or Gomoku takes to fill in, and the page's longest task until it has been
// opened, stepped through and taken to the analysis board.
import type { Game } from "../support/game.ts";
import { finish, freshGame, median, RUNS, rounded, watchLongTasks } from "./harness.ts";

declare const longTasks: number[];

const MOVES = 60;
/** Hard against itself. Random moves would leave the search little to think about. */
const GOMOKU =
  "h8h7g7i9g9g8i6i8j6i7j9h6l7j8g5i10i11f7h9h10k7f10g10g11f12e9h12f9f8l8" +
  "g12k9l10e12e10g6d9c8m7j7m8f5e4c7d8d7e6e7b7c6c5h5i4b5e8c10c9m6d11h4";

/** Runs in the page: random rounds, until one is still open after this many moves. */
async function playOpenRound(moves: number): Promise<void> {
  for (;;) {
    const open = document.querySelectorAll<HTMLElement>(".cell:not([aria-disabled])");
    if (open.length > 0 && document.querySelectorAll("[data-move]").length > moves) return;
    (open[Math.floor(Math.random() * open.length)] ?? document.querySelector("[data-action=new-game]"))?.click();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Leaves a round of so many moves on the board, still open. */
const ROUNDS: Record<string, (game: Game) => Promise<void>> = {
  Ultimate: (game) => game.page.evaluate(playOpenRound, MOVES),
  Gomoku: (game) => {
    const squares = [...GOMOKU.matchAll(/(\D)(\d+)/g)];
    return game.play(
      ...squares.map(([, column, row]) => 15 * (Number(row) - 1) + "abcdefghijklmno".indexOf(column ?? "")),
    );
  },
};

for (const [name, play] of Object.entries(ROUNDS)) {
  const [times, tasks]: [number[], number[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const game = await freshGame(watchLongTasks);
    await game.set({ Mode: "Two players", Game: name });
    await play(game);
    await game.press("resign");
    const started = performance.now();
    await game.press("confirm");
    // To close any modal dialog restyles the whole page, which is none of the review's doing.
    await game.page.evaluate(() => new Promise(requestAnimationFrame).then(() => longTasks.splice(0)));
    await game.page.waitForFunction(() => document.querySelector(".chances[aria-busy=false]"), null, { polling: 50 });
    times.push(performance.now() - started);
    await game.press("review");
    await game.button("previous-mistake").click({ force: true });
    await game.press("analyse");
    await game.page.locator(".line").first().waitFor();
    tasks.push(...(await game.page.evaluate(() => longTasks)));
    await game.page.context().close();
  }
  console.table({
    [`${name}'s review of ${MOVES} moves, median ms`]: rounded(median(times)),
    "The same, worst ms": rounded(Math.max(...times)),
    "Main-thread tasks over 50 ms": tasks.length,
    "The longest of them, ms": Math.max(0, ...tasks),
  });
}
await finish();
