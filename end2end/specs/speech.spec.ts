import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { PUZZLE } from "../support/scenes.ts";
import { expect, test } from "../support/test.ts";

const READER = fileURLToPath(import.meta.resolve("@guidepup/virtual-screen-reader/browser.js"));

test.use({ serviceWorkers: "block" });

/** Starts a virtual screen reader, and returns a way to get what the live region has made it say. */
async function listen(page: Page) {
  await page.route("**/reader.js", (route) => route.fulfill({ path: READER }));
  await page.evaluate(async (address) => {
    window.reader = (await import(address)).virtual;
    await window.reader.start({ container: document.body });
  }, "./reader.js");
  return async () => {
    const log: string[] = await page.evaluate(() => window.reader.spokenPhraseLog());
    const live = log.filter((phrase) => phrase.startsWith("polite: "));
    return live.map((phrase) => phrase.slice("polite: ".length).replace(/\s+/g, " "));
  };
}

test("a listener learns every move, refusal and result of a game, once", async ({ game, page }) => {
  await game.set({ Difficulty: "Expert" });
  await game.button("announce").press("Enter");
  const heard = await listen(page);
  // Each of Expert's replies is forced: the centre, a block, and the win.
  await game.play(0);
  await expect(game.entries).toHaveCount(3);
  await game.poke(4);
  await game.poke(4);
  await game.play(1, 3);
  await expect
    .poll(heard)
    .toEqual([
      "X, row 1, column 1. Computer is thinking…",
      "O, row 2, column 2. Your turn — X",
      "That square is already taken. Your turn — X",
      "That square is already taken. Your turn — X",
      "X, row 1, column 2. Computer is thinking…",
      "O, row 1, column 3. Your turn — X",
      "X, row 2, column 1. Computer is thinking…",
      "O, row 3, column 1. The Robot made three in a row. Computer wins.",
    ]);
});

test("with announcements off, only the status is spoken", async ({ duel, page }) => {
  const heard = await listen(page);
  await duel.play(4);
  await duel.poke(4);
  await duel.play(0);
  await expect.poll(heard).toEqual(["O to move", "X to move"]);
  await expect(page.locator('[aria-live]:not([aria-live="off"]), [role=status], [role=alert]')).toHaveCount(1);
});

test("slides, vanished marks and Ultimate's next board are spoken", async ({ duel }) => {
  await duel.set({ "Announce moves": true, Game: "Vanishing" });
  await duel.play(0, 3, 1, 7, 5, 8, 2);
  await expect(duel.status).toHaveText("X, row 1, column 3. The mark at row 1, column 1 goes. O to move");
  await duel.set({ Game: "Three men's morris" });
  await duel.play(0, 1, 2, 6, 7, 8, 2);
  await duel.keys("Escape");
  await expect(duel.status).toHaveText("Piece put back. X to move");
  await duel.play(0, 3);
  await expect(duel.status).toHaveText("X, row 1, column 1 to row 2, column 1. O to move");
  await duel.set({ Game: "Ultimate" });
  await duel.play(30);
  await expect(duel.status).toHaveText("X, row 4, column 4. Next: the top left board. O to move");
});

test("a listener can follow a puzzle from its goal to a miss, and start again", async ({ game, page }) => {
  await game.set({ "Announce moves": true });
  const heard = await listen(page);
  await game.open(PUZZLE);
  await game.puzzle.waitFor();
  await game.play(4);
  await game.press("retry");
  await expect
    .poll(async () => (await heard()).slice(-4))
    .toEqual([
      "Win in 2 moves. Three in a row wins. Your turn — X",
      "X, row 2, column 2. Computer is thinking…",
      "O, row 2, column 3. That way doesn't win in 2 moves. Try again. Your turn — X",
      "Win in 2 moves. Three in a row wins. Your turn — X",
    ]);
});

test("a listener hears each step of a lesson, and again after a wrong move", async ({ game, page }) => {
  await game.set({ "Announce moves": true });
  const heard = await listen(page);
  await game.press("games", "lesson");
  await game.poke(0);
  await game.play(4);
  const first = "Three in a row wins, so take the centre square, which is on the most lines. Your turn — X";
  await expect
    .poll(heard)
    .toEqual([
      first,
      first,
      "X, row 2, column 2. Computer is thinking…",
      expect.stringMatching(/^O, row 1, column 2\. Take the bottom left square.* Your turn — X$/),
    ]);
});

test("a result that a dialog confirms is spoken once, after it has closed", async ({ game, page }) => {
  await game.set({ "Announce moves": true });
  await game.play(4);
  await expect(game.status).toContainText("Your turn");
  const heard = await listen(page);
  await game.press("resign", "confirm");
  await expect.poll(heard).toEqual(["You resigned. Computer wins."]);
});
