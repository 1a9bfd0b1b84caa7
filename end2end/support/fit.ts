// What it takes for the page to fit a screen.
import { expect, type Page } from "@playwright/test";

type Box = Record<"x" | "y" | "width" | "height", number>;

export const SCREENS: number[][] = [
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
export const box = (page: Page, selector: string): Promise<Box> =>
  page.locator(selector).evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + scrollX, y: y + scrollY, width, height };
  });

const belowTheScreen = (page: Page, selector: string): Promise<string[]> =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all.filter((one) => one.getBoundingClientRect().bottom > innerHeight + 0.1).map((one) => one.className),
    );

/** Whatever scrolls sideways, or has text that spills out of its fixed height. */
export const spills = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const wide = [
      ...document.querySelectorAll("html, dialog[open], .bar, .status, .actions, .entry, .btn:not(.btn--announce)"),
    ];
    const tall = [...document.querySelectorAll(".notices, .review")];
    // The history runs across or down, and may scroll only that way.
    for (const moves of document.querySelectorAll(".history ol")) {
      (getComputedStyle(moves).display === "flex" ? tall : wide).push(moves);
    }
    return [
      ...wide.filter((element) => element.scrollWidth > element.clientWidth + 1),
      ...tall.filter((element) => element.scrollHeight > element.clientHeight + 1),
    ].map((element) => `${element.className || element.tagName}: ${element.textContent?.slice(0, 60)}`);
  });

/** The controls, besides the cells and the offer of a language, that the first screen shows any part of. */
const controlsInView = (page: Page): Promise<number> =>
  page
    .locator(":is(button, select, input, a):not(.cell, .btn--announce, .offer *):visible")
    .evaluateAll((controls) => controls.filter((one) => one.getBoundingClientRect().top < innerHeight).length);

export async function expectScreensToFit(page: Page, screens: number[][]): Promise<void> {
  for (const [width, height] of screens) {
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
      expect(await controlsInView(page), `at ${width}`).toBeLessThanOrEqual(10);
    }
  }
}
