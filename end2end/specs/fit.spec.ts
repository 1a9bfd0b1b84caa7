import { box, SCREENS } from "../support/fit.ts";
import { expect, FORKED, test } from "../support/test.ts";

test("the opponent's name is never cut short", async ({ game, page }) => {
  const label = page.locator(".player--opponent .score__label > :nth-child(2)");
  await expect(game.select("Difficulty")).toHaveValue("medium");
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    expect(await label.evaluate((one) => one.scrollWidth - one.clientWidth), `at ${width}`).toBe(0);
  }
});

for (const [width, height] of SCREENS) {
  test(`the board does not move during a round at ${width}×${height}`, async ({ duel, page }) => {
    await page.setViewportSize({ width, height });
    const still = async () => {
      await page.evaluate(() => scrollTo(0, 0));
      return box(page, ".board");
    };
    const start = await still();
    const steps = [
      () => duel.set({ "Move clock": "30 seconds" }),
      () => duel.play(...FORKED.slice(0, 4)),
      () => duel.press("hint"),
      () => duel.poke(0),
      () => duel.press("share").then(() => duel.notice.getByText(/link/i).waitFor()),
      () => duel.play(...FORKED.slice(4)),
      () => duel.press("retry"),
    ];
    for (const step of steps) {
      await step();
      expect(await still()).toEqual(start);
    }
  });
}
