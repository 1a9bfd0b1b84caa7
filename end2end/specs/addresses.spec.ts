import type { Game } from "../support/game.ts";
import { PUZZLE } from "../support/scenes.ts";
import { expect, FORKED, test } from "../support/test.ts";

const TABLES: Record<string, (game: Game) => Promise<unknown>> = {
  lesson: async (game) => {
    await game.press("games", "lesson");
    await game.play(4);
    await expect(game.page.locator(".study")).toContainText("Step 2");
  },
  puzzle: async (game) => {
    await game.open(PUZZLE);
    await game.press("next-puzzle");
    await expect(game.puzzle).toContainText("Practice puzzle");
  },
  past: async (game) => {
    await game.play(...FORKED);
    await game.press("games", "past");
    await game.page.locator("[data-past]").click();
    await game.entry(3).click();
  },
};

for (const [table, reach] of Object.entries(TABLES)) {
  test(`a reload, Back, Forward and another language keep the player's place: ${table}`, async ({ duel, page }) => {
    await reach(duel);
    const marks = await duel.marks();
    const expectPlace = async () => {
      await expect(page.locator("html[data-ready]")).toHaveAttribute("data-table", table);
      await duel.expectMarks(marks);
    };
    await duel.reload();
    await expectPlace();
    await page.goBack();
    await duel.expectTable(table === "puzzle" ? "puzzle" : "own");
    await page.goForward();
    await expectPlace();
    await duel.press("settings");
    await page.locator("#language").selectOption("es");
    await page.waitForURL("**/es/*");
    await expectPlace();
  });
}
