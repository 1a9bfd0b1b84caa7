import type { Game } from "../support/game.ts";
import { expect, test, X_WINS } from "../support/test.ts";

test("a match shows each result and ends when the lead is safe", async ({ duel, page }) => {
  await duel.set({ Match: "Best of 3" });
  await duel.play(...X_WINS);
  await duel.press("new-game");
  await duel.play(4);
  await duel.press("offer-draw", "confirm", "new-game");
  await duel.play(4);
  await duel.press("resign", "confirm");
  await expect(duel.status).toHaveText("X wins the match!");
  await expect(duel.notice).toHaveText("O resigned.");
  await expect(duel.button("resign")).toBeFocused();
  await expect(page.locator(".match li:visible")).toHaveText(["X", "=", "X"]);
  await duel.press("reset-match");
  await expect(page.locator(".match [data-result]")).toHaveCount(0);
  await duel.expectScores(2, 1, 0);
});

test.describe("the clock", () => {
  const setHidden = (game: Game, value: boolean) =>
    game.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  test.beforeEach(async ({ unopened: game }) => {
    await game.freezeTime();
    await game.open();
    await game.set({ Mode: "Two players", "Move clock": "5 seconds" });
    await game.play(4);
  });

  test("counts down, and the loss survives a reload", async ({ unopened: game, page }) => {
    await game.advance(2000);
    await expect(page.getByRole("timer")).toHaveText("3");
    await game.advance(3000);
    await expect(game.status).toHaveText("X wins!");
    await game.reload();
    await expect(game.notice).toHaveText("O ran out of time.");
    await game.expectScores(1, 0, 0);
  });

  test("pauses behind a dialog and in a hidden tab, and waits after a reload", async ({ unopened: game, page }) => {
    await game.advance(1000);
    await game.press("help");
    await game.advance(60_000);
    await game.press("close");
    await setHidden(game, true);
    await game.advance(60_000);
    await setHidden(game, false);
    await game.advance(1000);
    await expect(page.getByRole("timer")).toHaveText("3");
    await game.reload();
    await game.advance(60_000);
    await expect(game.status).toHaveText("O to move");
  });

  test("is past its deadline after the machine has slept", async ({ unopened: game, page }) => {
    await page.clock.fastForward(3_600_000);
    await expect(game.notice).toHaveText("O ran out of time.");
    await game.expectScores(1, 0, 0);
  });
});
