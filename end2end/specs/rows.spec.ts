// Four in a row, Five in a row and Gomoku in the page. Their rules and engine are tested natively.
import { centre, PHONE } from "../support/finger.ts";
import { spills } from "../support/fit.ts";
import { meet, openWithRelay } from "../support/friends.ts";
import { CHALLENGE, GOMOKU_WIN, LATE_GOMOKU, PUZZLE } from "../support/scenes.ts";
import { expect, test } from "../support/test.ts";

for (const [name, side] of Object.entries({ "Four in a row": 5, "Five in a row": 9, Gomoku: 15 })) {
  test(`in ${name} a mouse plays at once, and Expert replies`, async ({ game }) => {
    await game.set({ Game: name, Difficulty: "Expert" });
    await expect(game.board).toHaveAccessibleName(`Tic tac toe board, ${side} by ${side}`);
    await game.play((side * side - 1) / 2);
    await expect(game.page.locator(".cell--o")).toHaveCount(1);
    await expect(game.status).toHaveText("Your turn — X");
    await expect(game.notice).toBeEmpty();
  });
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("a finger aims and then plays, but only where cells are small", async ({ duel, page }) => {
    await duel.set({ Game: "Gomoku" });
    await duel.cell(111).tap();
    await duel.cell(112).tap();
    await duel.expectCells(".cell--aimed", [112]);
    await expect(duel.notice).toHaveText("Tap h8 again to play there.");
    await duel.cell(112).tap();
    await duel.expectCells(".cell--x", [112]);
    const { x, y } = await centre(duel.cell(224));
    for (const _ of ["aim", "play"]) await page.touchscreen.tap(x, y);
    await duel.expectCells(".cell--o", [224]);
    await duel.cell(0).evaluate((cell: HTMLElement) => cell.click());
    await duel.expectCells(".cell--x", [0, 112]);
    expect(await spills(page)).toEqual([]);

    await duel.set({ Game: "Four in a row" });
    await duel.cell(12).tap();
    await duel.expectCells(".cell--x", [12]);
  });

  test("the games dialog keeps all that follows the eight games in sight", async ({ game }) => {
    await game.press("games");
    for (const action of ["puzzle", "challenge", "lesson", "progress", "past"]) {
      await expect(game.button(action)).toBeInViewport({ ratio: 0.99 });
    }
  });
});

test("L goes to the latest move, and a cell says what lies around it", async ({ unopened: game }) => {
  await game.open(LATE_GOMOKU);
  await game.cell(0).focus();
  await game.keys("l");
  await expect(game.cell(96)).toBeFocused();
  await expect(game.cell(115)).toHaveAccessibleDescription(/2 X above, 3 X to the left\.$/);
});

test("a hint proves a win and draws its threats, and a review finds where it was lost", async ({
  unopened: game,
  page,
}) => {
  await game.open(LATE_GOMOKU);
  await game.press("hint");
  await expect(game.notice).toHaveText("k8 wins in 3 moves, whatever the reply. It makes two threats at once.");
  await expect(game.notice).toHaveAttribute("data-outlook", "win");
  await expect(page.locator(".coach-line")).toHaveAttribute("d", /^(M[^M]+){2}$/);
  await game.open(GOMOKU_WIN);
  await game.expectCells(".cell--winning", [70, 85, 100, 115, 130]);
  await game.rated();
  await game.press("review");
  await expect(page.locator(".review #sentence")).toContainText("O's move");
  await expect(page.locator(".cell--hint")).toHaveCount(1);
});

test("a challenge refutes a miss, and plays out its solution", async ({ unopened: game }) => {
  await game.open(CHALLENGE);
  await expect(game.puzzle).toHaveAttribute("data-game", "gomoku");
  await expect(game.puzzle).toHaveAttribute("data-goal", "3");
  await game.play(0);
  await expect(game.puzzle).toHaveAttribute("data-state", "missed");
  await game.press("solution");
  await expect(game.notice).toContainText("That was the solution.");
  await expect(game.page.locator(".cell--x.cell--winning")).toHaveCount(5);
});

test("a live round of Gomoku reaches the friend", async ({ unopened: host }) => {
  await openWithRelay(host);
  await host.set({ Game: "Gomoku" });
  const guest = await meet(host);
  await host.play(224);
  await guest.play(150);
  await host.expectCells(".cell--o", [150]);
});

test("Gomoku and its challenge work offline, though they were never opened", async ({ game, page, context }) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await game.open(CHALLENGE);
  await game.reload();
  await expect(game.puzzle).toHaveAttribute("data-state", "open");
});

test.describe("without the offline cache", () => {
  test.use({ serviceWorkers: "block" });

  test("the other games and their puzzles never fetch this engine", async ({ unopened: game, context }) => {
    const fetched: string[] = [];
    context.on("request", (request) => fetched.push(request.url()));
    await game.open(PUZZLE);
    await game.puzzle.waitFor();
    await game.press("leave-shared");
    await game.set({ Game: "Ultimate" });
    await game.play(40);
    await expect(game.page.locator(".cell--o")).toHaveCount(1);
    expect(fetched.filter((address) => /\/(rows|search)-/.test(address))).toEqual([expect.stringContaining("search-")]);
  });
});
