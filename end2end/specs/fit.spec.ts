import type { Page } from "@playwright/test";
import { box, expectScreensToFit, spills } from "../support/fit.ts";
import { DIALOGS, SCENES } from "../support/scenes.ts";
import { expect, FORKED, test } from "../support/test.ts";

const SCREENS = [
  [320, 568],
  [360, 640],
  [393, 660],
  [667, 375],
  [768, 1024],
  [1024, 768],
  [1280, 620],
  [1366, 768],
  [1440, 900],
  [2560, 1440],
];

async function expectZoomToSpillNothing(page: Page) {
  await page.setViewportSize({ width: 320, height: 256 });
  expect(await spills(page), "at 400% zoom").toEqual([]);
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    expect(await spills(page), `with 200% text at ${width}`).toEqual([]);
  }
}

for (const [name, reach] of Object.entries(SCENES)) {
  test(`every screen fits, with each action once and at most one filled: ${name}`, async ({ game, page }) => {
    await reach(game);
    const actions = await page
      .locator("[data-action]:visible")
      .evaluateAll((all) => all.map((one) => one.dataset.action));
    expect(actions).toEqual([...new Set(actions)]);
    expect(await page.locator(".btn--filled:visible").count()).toBeLessThanOrEqual(1);
    await expectScreensToFit(page, SCREENS);
    await expectZoomToSpillNothing(page);
  });
}

for (const [name, reach] of Object.entries(DIALOGS)) {
  test(`400% zoom and 200% text spill nothing: ${name}`, async ({ game, page }) => {
    await reach(game);
    await expectZoomToSpillNothing(page);
  });
}

test("the opponent's name is never cut short", async ({ game, page }) => {
  const label = page.locator(".player--opponent .score__label");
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
      () => duel.press("share"),
      () => duel.play(...FORKED.slice(4)),
      () => duel.press("retry"),
    ];
    for (const step of steps) {
      await step();
      expect(await still()).toEqual(start);
    }
  });
}
