import { DRAWN, expect, test, X_WINS } from "../support/test.ts";

test("a first visit follows the page contract, and the first tap plays", async ({ game, page }) => {
  await expect(page.locator("main.app h1.app__title")).toHaveText("Tic Tac Toe");
  await expect(page.getByRole("grid", { name: "Tic tac toe board, 3 by 3" }).getByRole("row")).toHaveCount(3);
  await expect(page.getByRole("radio", { name: "Play vs computer" })).toBeChecked();
  await expect(game.select("Difficulty")).toHaveValue("medium");
  await expect(game.status).toHaveText("Your turn — X");
  await game.play(5);
  await expect(game.cell(5)).toHaveAccessibleName("Row 2, column 3, X");
  await expect(page.locator(".cell--o.cell--last")).toHaveCount(1);
  await expect(page).toHaveTitle("Your turn — X · Tic Tac Toe");
});

test("the page's parts are in the contract's order", async ({ game, page }) => {
  const parts = ["app__title", "controls", "status", "notice", "board", "scoreboard", "share-link", "history"];
  await game.play(5);
  await expect(page.locator(parts.map((part) => `main .${part}`).join())).toContainClass(parts);
});

test("two players play to a win, which stays on the board", async ({ duel, page }) => {
  await expect(duel.select("Difficulty")).toBeDisabled();
  await duel.play(1, 4, 3, 7, 2, 5, 6, 8, 0);
  await expect(duel.status).toHaveText("X wins!");
  await duel.expectCells(".cell--winning", [0, 1, 2, 3, 6]);
  await expect(duel.entry(9)).toContainText("Round 1: X won");
  await duel.poke(4);
  await expect(duel.notice).toHaveText("X made two lines at once. The round is already over.");
  await duel.press("undo", "redo", "new-game");
  await duel.expectScores(1, 0, 0);
  await expect(page.locator("[data-round]")).toHaveText("2");
});

test("the history shows any position, and playing there drops the rest", async ({ duel }) => {
  await duel.play(...DRAWN);
  await duel.entry(2).click();
  await expect(duel.entry(2)).toHaveAttribute("aria-current", "step");
  await duel.expectMarks("O.. .X. ...");
  await duel.play(1);
  await expect(duel.entries).toHaveCount(4);
  await expect(duel.status).toHaveText("O to move");
});

test("reset everything asks first", async ({ duel }) => {
  await duel.play(...X_WINS);
  await duel.press("settings", "reset-everything");
  await expect(duel.button("cancel")).toBeFocused();
  await duel.press("cancel");
  await expect(duel.button("reset-everything")).toBeFocused();
  await duel.expectScores(1, 0, 0);
  await duel.press("reset-everything", "confirm");
  await duel.expectScores(0, 0, 0);
  await expect(duel.button("settings")).toBeFocused();
});

test("each round, move and result is one console line", async ({ duel, page }) => {
  const lines: string[] = [];
  page.on("console", (message) => lines.push(message.text()));
  await duel.press("new-game");
  await duel.play(...X_WINS);
  await expect
    .poll(() => lines.slice(-7).join(" | "))
    .toBe(
      "New round of Classic: X starts | Move 1. X a1 | Move 2. O a2 | Move 3. X b1 | Move 4. O b2 | Move 5. X c1 | Result: X won",
    );
});

test("an open cell under the mouse shows a ghost of the next mark", async ({ duel }) => {
  await duel.play(4);
  await duel.cell(0).hover();
  await expect(duel.cell(0).locator(".ink:visible")).toHaveClass(/ink--o/);
  await expect(duel.cell(1).locator(".ink:visible")).toHaveCount(0);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a round is played, and no ghost is left behind", async ({ duel, page }) => {
    for (const index of X_WINS) await duel.cell(index).tap();
    await expect(duel.status).toHaveText("X wins!");
    await duel.button("new-game").tap();
    await duel.cell(0).tap();
    await duel.keys("u");
    await duel.cell(8).tap();
    await duel.button("undo").tap();
    await expect(page.locator(".cell .ink:visible")).toHaveCount(0);
    await expect(duel.cell(8)).toHaveCSS("box-shadow", "none");
  });
});
