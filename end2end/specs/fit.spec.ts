import type { Page } from "@playwright/test";
import { DIALOGS, SCENES } from "../support/scenes.ts";
import { expect, FORKED, test } from "../support/test.ts";

const SCREENS = [
  [320, 568],
  [360, 640],
  [393, 660],
  [667, 375],
  [768, 1024],
  [1024, 768],
  [1366, 768],
  [1440, 900],
  [2560, 1440],
];
const BOARD_ONLY = [320, 667];

/** The page's box for an element, wherever the page is scrolled. */
const box = (page: Page, selector: string) =>
  page.locator(selector).evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + scrollX, y: y + scrollY, width, height };
  });

/** Whatever scrolls sideways, or has text that spills out of its fixed height. */
const spills = (page: Page) =>
  page.evaluate(() => {
    const wide = [...document.querySelectorAll("html, dialog[open], .status, .history ol, .btn:not(.btn--announce)")];
    const tall = [...document.querySelectorAll(".notices")];
    return [
      ...wide.filter((element) => element.scrollWidth > element.clientWidth + 1),
      ...tall.filter((element) => element.scrollHeight > element.clientHeight + 1),
    ].map((element) => element.outerHTML.slice(0, 120));
  });

for (const [name, reach] of Object.entries(SCENES)) {
  test(`every screen fits: ${name}`, async ({ game, page }) => {
    await reach(game);
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => scrollTo(0, 0));
      expect(await spills(page), `at ${width}`).toEqual([]);
      const board = await box(page, ".board");
      expect(board.width).toBeCloseTo(board.height, 1);
      expect(board.width).toBeGreaterThanOrEqual(240);
      const more = BOARD_ONLY.includes(width) ? [] : [".scoreboard", "[data-action=new-game]", "[data-action=undo]"];
      for (const selector of [".board", ".status", ...more]) {
        const { y, height: tall } = await box(page, selector);
        expect(y + tall, `${selector} at ${width}`).toBeLessThanOrEqual(height);
      }
    }
  });
}

for (const [name, reach] of Object.entries({ ...SCENES, ...DIALOGS })) {
  test(`400% zoom and 200% text spill nothing: ${name}`, async ({ game, page }) => {
    await reach(game);
    await page.setViewportSize({ width: 320, height: 256 });
    expect(await spills(page)).toEqual([]);
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      expect(await spills(page), `at ${width}`).toEqual([]);
    }
  });
}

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
