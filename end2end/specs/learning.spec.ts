import { LATE_ULTIMATE, PUZZLE, solvePuzzle } from "../support/scenes.ts";
import { host } from "../support/server.ts";
import { DRAWN, expect, FORKED, test } from "../support/test.ts";

test("Ultimate's graph is drawn, and a tap or a key on it goes to that move", async ({ unopened: game, page }) => {
  const graph = page.getByRole("slider", { name: "Who stood better, move by move" });
  await game.open(`${LATE_ULTIMATE}i9`);
  await game.rated();
  await expect(page.locator(".chances__line")).toHaveAttribute("d", /^M0 450(L\d+ \d+){54}$/);
  await expect(page.locator(".chances")).toContainText("X looks ahead");
  const { width } = await graph.boundingBox();
  for (const entry of await page.locator("[data-mistake]").all()) {
    const number = Number(await entry.getAttribute("data-move"));
    await graph.click({ position: { x: (width * number) / 53, y: 10 } });
    await expect(entry).toHaveAttribute("aria-current", "step");
  }
  await game.keys("Home", "ArrowRight");
  await expect(graph).toBeFocused();
  await expect(graph).toHaveAttribute("aria-valuetext", /^Move 1: X about \d+/);
  await game.expectCells(".cell--x", [11]);

  const mistake = page.locator("[data-mistake]").last();
  await expect(mistake).toContainText(/try [a-i]\d/);
  await game.press("retry");
  await expect(game.entry(Number(await mistake.getAttribute("data-move")) - 1)).toHaveAttribute("aria-current", "step");
});

test("a puzzle is missed, tried again and solved, and one's own round waits", async ({ duel: game }) => {
  await game.play(8);
  await game.open(PUZZLE);
  await expect(game.puzzle).toHaveAttribute("data-goal", "2");
  await game.expectTable("puzzle");
  await game.play(4);
  await expect(game.puzzle).toHaveAttribute("data-state", "missed");
  await game.expectMarks("OOX XXO OX.");
  await game.press("retry");
  await expect(game.puzzle).toHaveAttribute("data-state", "open");
  await solvePuzzle(game);
  await expect(game.puzzle).toHaveAttribute("data-state", "solved");
  await game.press("share");
  await expect(game.page.locator(".share-link")).toHaveValue(new RegExp(`/${PUZZLE}$`));
  await game.press("next-puzzle");
  await expect(game.puzzle).toContainText("Practice puzzle");
  await game.press("leave-shared");
  await game.expectMarks("... ... ..X");
  await game.expectScores(0, 0, 0);
});

test("a puzzle opens offline, though none was opened before", async ({ unopened: game, page }) => {
  const site = await host();
  await game.open(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await site.close();
  await game.open(`${site.url}?from=chat${PUZZLE}`);
  await game.expectMarks("OOX X.. OX.");
});

test("a puzzle's link with no such date says so", async ({ unopened: game }) => {
  await game.open("#puzzle=2027-02-30");
  await expect(game.notice).toContainText("needs a real date");
  await game.expectTable("own");
});

for (const [locale, folder, date] of [
  ["en-GB", "", "04/03/2027"],
  ["en-US", "", "3/4/2027"],
  ["bn-BD", "bn/", "4/3/2027"],
]) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale });

    test(`4 March is ${date}`, async ({ unopened: game, page }) => {
      await page.clock.setFixedTime("2027-03-04T12:00");
      await game.open(`./${folder}`);
      await game.play(4);
      await game.press("resign", "confirm", "games", "past");
      await expect(page.locator("[data-past]")).toContainText(date);
      await page.clock.setFixedTime("2027-03-09T12:00");
      await page.goto(`./${folder}#puzzle=2027-03-04`);
      await expect(game.puzzle).toContainText(date);
    });
  });
}

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the puzzle changes at the player's own midnight, and the streak is kept", async ({ unopened: game, page }) => {
    await page.clock.install({ time: "2027-02-01T23:50:00+13:00" });
    await game.open();
    await game.press("games", "puzzle");
    await game.expectMarks("OOX X.. OX.");
    await solvePuzzle(game);
    await game.press("games");
    await expect(game.dialog).toContainText("Solved. A new one comes tomorrow");
    await game.press("close");
    await page.clock.fastForward("11:00");
    await game.press("puzzle");
    await expect(game.puzzle).toHaveAttribute("data-game", "vanishing");
    await game.reload();
    await game.press("games");
    await expect(game.dialog).toContainText("Can you find the win? · 1 day in a row");
  });
});

test("a lesson is taken by keyboard alone, and scores nothing", async ({ game, page }) => {
  await game.button("games").press("Enter");
  await game.button("lesson").press("Enter");
  await game.expectTable("lesson");
  for (const [step, keys] of [["Enter"], ["7"], ["Home", "Space"], ["ArrowDown", "Enter"]].entries()) {
    await expect(page.locator(".study")).toContainText(`Step ${step + 1} of 4`);
    await game.keys(...keys);
  }
  await expect(game.notice).toContainText("called a fork");
  await game.button("leave-shared").press("Enter");
  await expect(page.locator(".cell:focus")).toHaveCount(1);
  await game.expectScores(0, 0, 0);
});

test("past rounds are listed newest first, open with their review, and go with a reset", async ({ duel, page }) => {
  const past = page.locator("[data-past]");
  await duel.play(...FORKED);
  await duel.press("new-game");
  await duel.play(...DRAWN);
  await duel.reload();
  await duel.press("games", "past");
  await expect(past).toHaveText([/^Classic · Two players .*Draw$/, /X won$/]);
  await past.last().click();
  await duel.expectTable("past");
  await expect(page.locator("[data-mistake]")).toContainText("4. O c1");
  await expect(duel.entries.last()).toContainText("Result: X won");
  await duel.press("leave-shared");
  await expect(duel.status).toHaveText("It's a draw.");
  await duel.expectScores(1, 1, 0);
  await duel.press("settings", "reset-everything", "confirm", "games", "past");
  await expect(duel.dialog).toContainText("Finish a round");
  await expect(past).toHaveCount(0);
});

test("a link with vs sets a position to play against the computer, for no score", async ({ unopened: game }) => {
  await game.open("#moves=a1,b2,c3&vs=expert");
  await expect(game.status).toHaveText("Your turn — O");
  await game.play(2, 3);
  await expect(game.status).toHaveText("Computer wins.");
  await game.press("leave-shared");
  await game.set({ Difficulty: "Expert" });
  await game.expectScores(0, 0, 0);
});
