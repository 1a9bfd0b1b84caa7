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
  [1280, 620],
  [1366, 768],
  [1440, 900],
  [2560, 1440],
];
const BOARD_ONLY = [320, 667];
const PHONES = [320, 360, 393];

/** The page's box for an element, wherever the page is scrolled. */
const box = (page: Page, selector: string) =>
  page.locator(selector).evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + scrollX, y: y + scrollY, width, height };
  });

const belowTheScreen = (page: Page, selector: string) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all.filter((one) => one.getBoundingClientRect().bottom > innerHeight + 0.1).map((one) => one.className),
    );

/** Whatever scrolls sideways, or has text that spills out of its fixed height. */
const spills = (page: Page) =>
  page.evaluate(() => {
    const wide = [...document.querySelectorAll("html, dialog[open], .status, .entry, .btn:not(.btn--announce)")];
    const tall = [...document.querySelectorAll(".notices")];
    // The history runs across or down, and may scroll only that way.
    const moves = document.querySelector(".history ol");
    (getComputedStyle(moves).display === "flex" ? tall : wide).push(moves);
    return [
      ...wide.filter((element) => element.scrollWidth > element.clientWidth + 1),
      ...tall.filter((element) => element.scrollHeight > element.clientHeight + 1),
    ].map((element) => element.outerHTML.slice(0, 120));
  });

/** The controls besides the cells that the first screen shows any part of. */
const controlsInView = (page: Page) =>
  page
    .locator(":is(button, select, input, a):not(.cell, .btn--announce):visible")
    .evaluateAll((controls) => controls.filter((one) => one.getBoundingClientRect().top < innerHeight).length);

async function expectEveryScreenToFit(page: Page) {
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    expect(await spills(page), `at ${width}`).toEqual([]);
    const board = await box(page, ".board");
    expect(board.width).toBeCloseTo(board.height, 1);
    expect(board.width).toBeGreaterThanOrEqual(240);
    const more = BOARD_ONLY.includes(width) ? "" : ", .players, .actions, [data-action=new-game]";
    expect(await belowTheScreen(page, `.board, .status${more}`), `at ${width}`).toEqual([]);
    if (PHONES.includes(width)) {
      expect(board.width).toBeGreaterThanOrEqual(0.9 * width);
      expect(await controlsInView(page), `at ${width}`).toBeLessThanOrEqual(9);
    }
  }
}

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
    await expectEveryScreenToFit(page);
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
