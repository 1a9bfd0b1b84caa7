import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { Game } from "../support/game.ts";
import { PUZZLE, solvePuzzle } from "../support/scenes.ts";
import { PROJECT } from "../support/server.ts";
import { expect, test, X_WINS } from "../support/test.ts";

const BACKUP = readFileSync(`${PROJECT}/tests/fixtures/backup-v2.json`, "utf8");

test("a backup carries scores and puzzles to another browser, and counts nothing twice", async ({
  duel,
  browser,
  baseURL,
}) => {
  await duel.play(...X_WINS);
  await duel.open(PUZZLE);
  await solvePuzzle(duel);
  const file = await duel.backUp();

  const other = new Game(await (await browser.newContext({ baseURL })).newPage());
  await other.open();
  await other.set({ Mode: "Two players" });
  await other.play(...X_WINS);
  for (const _ of ["once", "again"]) {
    await other.restore(file);
    await expect(other.notice).toContainText("Restored.");
    await other.expectScores(2, 0, 0);
  }
  await other.open(PUZZLE);
  await expect(other.puzzle).toHaveAttribute("data-state", "solved");
  await duel.press("leave-shared");
  await duel.restore(await other.backUp());
  await duel.expectScores(2, 0, 0);
});

test("a backup that was saved again, in any of the usual ways, restores the same", async ({ unopened: game }) => {
  await game.forgetAtEachLoad();
  const indented = JSON.stringify(JSON.parse(BACKUP), null, "\t").replaceAll("\n", "\r\n");
  const wide = Buffer.from(`\ufeff${indented}`, "utf16le");
  const seen = new Set<string>();
  for (const file of [Buffer.from(BACKUP), Buffer.from(`\ufeff${indented}\r\n`), wide, Buffer.from(wide).swap16()]) {
    await game.open();
    await game.restore(file, "Attachment (1).txt");
    await expect(game.notice).toContainText("Restored.");
    await game.press("games", "progress");
    seen.add(await game.dialog.innerText());
  }
  expect(seen.size).toBe(1);
});

test("a wrong, cut, newer or huge file is refused with its cause, and changes nothing", async ({ duel, page }) => {
  await duel.play(...X_WINS);
  await duel.reload();
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  for (const [file, cause] of [
    [readFileSync(`${PROJECT}/docs/screenshot.png`), "not a backup"],
    [BACKUP.slice(0, -40), "cut short"],
    [JSON.stringify({ ...JSON.parse(BACKUP), version: 3 }), "newer version"],
  ] as const) {
    await duel.restore(Buffer.from(file));
    await expect(duel.notice).toContainText(cause);
    expect(await stored()).toEqual(before);
  }
  const huge = test.info().outputPath("huge.json");
  writeFileSync(huge, "");
  truncateSync(huge, 100_000_001);
  await duel.press("settings");
  await page.getByLabel("Restore from a file").setInputFiles(huge);
  await expect(duel.notice).toContainText("over 100 MB");
});

test("a round is handed to another browser and back, and counts once", async ({ duel, browser, baseURL }) => {
  await duel.play(0, 3);
  const other = new Game(await (await browser.newContext({ baseURL })).newPage());
  await other.open();
  await other.restore(await duel.backUp());
  await expect(other.notice).toHaveText("Restored. Unfinished games are in Past rounds.");
  await other.press("past");
  await other.page.locator("[data-unfinished]").click();
  await other.play(1, 4, 2);
  await duel.restore(await other.backUp());
  await expect(duel.status).toHaveText("X wins!");
  await duel.expectScores(1, 0, 0);
});

test("a restore that the database has no room for says so, and changes nothing", async ({ duel, page }) => {
  await duel.play(...X_WINS);
  await duel.reload();
  // A browser finds out only when it commits, and then aborts the transaction.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (row, key) {
      const request = put.call(this, row, key);
      if (key === "totals") request.addEventListener("success", () => this.transaction.abort());
      return request;
    };
  });
  await duel.restore(Buffer.from(BACKUP));
  await expect(duel.notice).toContainText("Storage is blocked or full");
  await duel.reload();
  await duel.press("games", "past");
  await expect(page.locator("[data-past]")).toHaveCount(1);
});

test("closing the file picker leaves the settings open", async ({ game, page }) => {
  await game.press("settings");
  await page.getByLabel("Restore from a file").dispatchEvent("cancel", { bubbles: true });
  await page.getByRole("checkbox", { name: "Sound" }).uncheck();
  await expect(game.dialog).toHaveAccessibleName("Settings");
  await game.keys("Escape");
  await expect(game.dialog).toHaveCount(0);
});

test("on an iPhone's Home Screen a backup is saved through the share sheet", async ({ unopened: game, page }) => {
  await page.addInitScript(
    "Object.assign(navigator, { standalone: true, canShare: () => true, share: async (data) => (shared = await data.files[0].text()) })",
  );
  await game.open();
  await game.press("settings", "export");
  await expect.poll(() => page.evaluate("window.shared")).toContain("tic-tac-toe-backup");
});
