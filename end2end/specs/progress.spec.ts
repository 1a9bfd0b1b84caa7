// What a player earns, sees of it and keeps.
import { readFileSync } from "node:fs";
import { Game } from "../support/game.ts";
import { beatEasy, PUZZLE, solvePuzzle } from "../support/scenes.ts";
import { PROJECT } from "../support/server.ts";
import { expect, test, X_WINS } from "../support/test.ts";

const BACKUP = readFileSync(`${PROJECT}/tests/fixtures/backup-v1.json`, "utf8");

async function restore(game: Game, buffer: Buffer, name = "backup.json"): Promise<void> {
  await game.press("settings");
  await game.page.getByLabel("Restore from a file").setInputFiles({ name, mimeType: "text/plain", buffer });
}

async function backUp(game: Game): Promise<Buffer> {
  const download = game.page.waitForEvent("download");
  await game.press("settings", "export", "close");
  expect((await download).suggestedFilename()).toMatch(/^tic-tac-toe-\d{4}-\d\d-\d\d\.json$/);
  return readFileSync(await (await download).path());
}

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
  await expect(game.button("puzzle")).toHaveText("Puzzle · 1");
  await game.press("puzzle", "puzzles");
  await page.locator('[data-day="2027-02-01"]').click();
  await expect(game.puzzle).toHaveAttribute("data-state", "solved");
});

test("a backup carries scores and puzzles to another browser, and counts nothing twice", async ({
  duel,
  browser,
  baseURL,
}) => {
  await duel.play(...X_WINS);
  await duel.open(PUZZLE);
  await solvePuzzle(duel);
  const file = await backUp(duel);

  const other = new Game(await (await browser.newContext({ baseURL })).newPage());
  await other.open();
  await other.set({ Mode: "Two players" });
  await other.play(...X_WINS);
  for (const _ of ["once", "again"]) {
    await restore(other, file);
    await expect(other.notice).toContainText("Restored.");
    await other.expectScores(2, 0, 0);
  }
  await other.open(PUZZLE);
  await expect(other.puzzle).toHaveAttribute("data-state", "solved");
  await duel.press("leave-shared");
  await restore(duel, await backUp(other));
  await duel.expectScores(2, 0, 0);
});

test("a backup that was saved again, in any of the usual ways, restores the same", async ({ unopened: game, page }) => {
  await page.addInitScript("localStorage.clear()");
  const indented = JSON.stringify(JSON.parse(BACKUP), null, "\t").replaceAll("\n", "\r\n");
  const wide = Buffer.from(`\ufeff${indented}`, "utf16le");
  const seen = new Set<string>();
  for (const file of [Buffer.from(BACKUP), Buffer.from(`\ufeff${indented}\r\n`), wide, Buffer.from(wide).swap16()]) {
    await game.open();
    await restore(game, file, "Attachment (1).txt");
    await expect(game.notice).toContainText("Restored.");
    await game.press("games", "progress");
    seen.add(await game.dialog.innerText());
  }
  expect(seen.size).toBe(1);
});

test("a wrong, cut, newer or huge file is refused with its cause, and changes nothing", async ({ duel, page }) => {
  await duel.play(...X_WINS);
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  for (const [file, cause] of [
    [readFileSync(`${PROJECT}/docs/screenshot.png`), "not a backup"],
    [BACKUP.slice(0, -40), "cut short"],
    [JSON.stringify({ ...JSON.parse(BACKUP), version: 2 }), "newer version"],
    [BACKUP.padEnd(5_000_001), "over 5 MB"],
  ] as const) {
    await restore(duel, Buffer.from(file));
    await expect(duel.notice).toContainText(cause);
    expect(await stored()).toEqual(before);
  }
});

test("lasting storage is asked for once there is something to lose, and installing is offered once", async ({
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
