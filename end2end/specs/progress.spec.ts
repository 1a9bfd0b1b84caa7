// What a player earns, and sees of it.
import { readFileSync } from "node:fs";
import { beatEasy, PUZZLE, solvePuzzle } from "../support/scenes.ts";
import { PROJECT } from "../support/server.ts";
import { expect, test, X_WINS } from "../support/test.ts";

test("beating Easy lands a star with its own sound, and the filled button leads on", async ({ game, page }) => {
  await page.evaluate("sounds = []; addEventListener('sound', (event) => sounds.push(event.detail))");
  await beatEasy(game);
  expect(await page.evaluate("sounds.at(-1)")).toBe("star");
  await expect(page.locator(".btn--filled:visible")).toHaveText("Play the Cat");
  await game.press("harder");
  await expect(game.select("Difficulty")).toHaveValue("medium");
  await game.press("opponent");
  await expect(game.dialog.getByRole("img", { name: "Star won" })).toHaveCount(1);
  await game.press("close", "games", "progress");
  await expect(game.dialog.locator("caption")).toHaveText(/^1 of \d+ stars$/);
});

test("tomorrow, the puzzle and the streak are one tap from yesterday's finished round", async ({
  unopened: game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.clock.setFixedTime("2027-02-01T12:00");
  await game.open(PUZZLE);
  await solvePuzzle(game);
  await game.press("leave-shared");
  await game.set({ Mode: "Two players" });
  await game.play(...X_WINS);
  await page.clock.setFixedTime("2027-02-02T12:00");
  await game.open();
  await expect(game.status).toHaveText("X wins!");
  await expect(game.button("invite")).toBeInViewport();
  await expect(game.button("puzzle")).toBeInViewport();
  await expect(game.button("puzzle")).toHaveText("Today's puzzle · 1 day in a row");
  await game.press("puzzle", "puzzles");
  await page.locator('[data-day="2027-02-01"]').click();
  await expect(game.puzzle).toHaveAttribute("data-state", "solved");
});

test("lasting storage is asked for only when there is first something to lose, and installing is offered once", async ({
  unopened: game,
  page,
}) => {
  await page.addInitScript("asked = 0; navigator.storage.persist = async () => ++asked");
  const offer = "dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: () => (prompted = true) }))";
  await game.open();
  await page.evaluate(offer);
  await expect(game.button("install")).toHaveCount(0);
  expect(await page.evaluate("asked")).toBe(0);
  await beatEasy(game);
  expect(await page.evaluate("asked")).toBe(1);
  await game.press("new-game", "install");
  expect(await page.evaluate("prompted")).toBe(true);
  await game.reload();
  await page.evaluate(offer);
  await expect(game.button("install")).toHaveCount(0);
  await beatEasy(game);
  expect(await page.evaluate("asked")).toBe(0);
});

test("Ultimate fills a laptop's screen, and the smallest phone shows both friends", async ({ game, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.locator("[data-shelf=ultimate]").click();
  expect((await game.board.boundingBox()).width).toBeGreaterThanOrEqual(600);
  await page.setViewportSize({ width: 320, height: 568 });
  await game.press("opponent");
  for (const friend of ["[data-opponent=two-players]", "[data-action=invite]"]) {
    await expect(game.dialog.locator(friend)).toBeInViewport({ ratio: 1 });
  }
});

test("the calendar has today's challenge and a key, and opens either of a day's two", async ({
  unopened: game,
  page,
}) => {
  await page.clock.setFixedTime("2027-02-02T12:00");
  const record = readFileSync(`${PROJECT}/tests/fixtures/puzzles-v3-challenge.json`, "utf8");
  await page.addInitScript((text) => localStorage.setItem("tic-tac-toe-puzzles", text), record);
  await game.open("#puzzle=2027-02-02");
  await game.press("puzzles");
  await expect(page.locator("[data-day][data-medal]")).toHaveText(["1", "2"]);
  await expect(page.locator(".key li")).toHaveCount(4);
  const today = page.locator('[data-day="2027-02-02"]');
  await expect(today).toHaveAccessibleName(/Puzzle: Not solved. Challenge: Solved at try 2/);
  await game.select("What a day opens").selectOption("challenge");
  await today.click();
  await expect(game.puzzle).toHaveAttribute("data-state", "solved");
  await expect(page).toHaveURL(/#challenge=2027-02-02$/);

  await game.press("puzzles");
  await expect(page.locator("[data-practice=classic]")).toHaveText("Classic");
  await game.select("Grade").selectOption("3");
  await expect(page.locator(".drills [data-practice]")).toHaveCount(7);
});
