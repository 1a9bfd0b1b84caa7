import { expect, test, X_WINS } from "../support/test.ts";

test("in Misère a line loses, and does not glow", async ({ duel, page }) => {
  await duel.set({ Game: "Misère" });
  await expect(duel.notice).toHaveText("Three in a row loses.");
  await duel.play(...X_WINS);
  await expect(duel.status).toHaveText("O wins!");
  await duel.expectScores(0, 0, 1);
  await duel.expectCells(".cell--winning", [0, 1, 2]);
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("in Vanishing the mark that goes next fades, and says so", async ({ duel }) => {
  await duel.set({ Game: "Vanishing" });
  await duel.play(0, 3, 1, 7, 5, 8);
  await duel.expectCells(".cell--fading", [0]);
  await expect(duel.cell(0)).toHaveAccessibleDescription("Fading: this mark goes next.");
  await duel.play(2);
  await duel.expectMarks(".XX O.X .OO");
});

test("in morris a piece is picked, put back with Escape, and slid", async ({ duel }) => {
  await duel.set({ Game: "Three men's morris" });
  await duel.expectCells("[aria-disabled]", [4]);
  await duel.play(0, 1, 2, 6, 7, 8, 0);
  await duel.expectCells(".cell--target", [3, 4]);
  await duel.keys("Escape");
  await duel.expectCells(".cell--selected", []);
  await duel.keys("3", "5");
  await expect(duel.entry(7)).toContainText("c1-b2");
});

for (const name of ["Misère", "Vanishing", "Three men's morris"]) {
  test(`Expert plays ${name} to the end and does not lose`, async ({ unopened: game }) => {
    await game.freezeTime();
    await game.open();
    await game.set({ Game: name, Difficulty: "Expert", "Starting mark": "O" });
    await game.advance(500);
    while ((await game.status.textContent())?.includes("Your turn")) {
      const [target] = await game.cells(".cell--target");
      await game.play(target ?? (await game.cells(":not([aria-disabled])"))[0]);
      await game.advance(500);
    }
    await expect(game.status).toHaveText(/^(Computer wins|It's a draw)\.$/);
  });
}
