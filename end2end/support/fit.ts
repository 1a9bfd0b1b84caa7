// What it takes for the page to fit a screen.
import { expect, type Page } from "@playwright/test";

type Box = Record<"x" | "y" | "width" | "height", number>;

export const SCREENS: number[][] = [
  [320, 568],
  [360, 640],
  [390, 720],
  [546, 307],
  [667, 375],
  [820, 1100],
  [1024, 768],
  [1280, 620],
  [1366, 768],
  [1440, 900],
  [2560, 1440],
];
/** Too low for the quiet line. The second is a laptop at 250% zoom. */
const SHORT = [320, 546, 667];
const PHONES = [320, 360, 390];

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
      ...document.querySelectorAll(
        "html, dialog[open], .bar, .status, .headline, .answers, .places, .entry, .btn:not(.btn--announce, .btn--icon)",
      ),
    ];
    const tall: Element[] = [];
    const bottom = (element: Element): number => element.getBoundingClientRect().bottom;
    const hanging = [...document.querySelectorAll(".answers > .btn, .places > .btn")].filter(
      (button) => bottom(button) > bottom(button.parentElement ?? button) + 1,
    );
    // The history runs across or down, and may scroll only that way.
    for (const moves of document.querySelectorAll(".history ol")) {
      (getComputedStyle(moves).display === "flex" ? tall : wide).push(moves);
    }
    return [
      ...hanging,
      ...wide.filter((element) => element.scrollWidth > element.clientWidth + 1),
      ...tall.filter((element) => element.scrollHeight > element.clientHeight + 1),
    ].map((element) => `${element.className || element.tagName}: ${element.textContent?.slice(0, 60)}`);
  });

const PARTS = ".bar, .card, .board, .places";

/** Where each part of the first screen is. */
export const parts = async (page: Page): Promise<Box[]> =>
  Promise.all(PARTS.split(", ").map((part) => box(page, part)));

export async function expectScreensToFit(page: Page, screens: number[][]): Promise<void> {
  for (const [width, height] of screens) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    expect(await spills(page), `at ${width}`).toEqual([]);
    const board = await box(page, ".board");
    expect(board.width).toBeCloseTo(board.height, 1);
    expect(board.width).toBeGreaterThanOrEqual(PHONES.includes(width) ? 0.9 * width : 240);
    // On the analysis board, the engine's lines come before the quiet line.
    const last = (await page.locator(".lines").isVisible()) ? ", .lines" : ", .quiet > :first-child";
    const quiet = SHORT.includes(width) ? "" : last;
    expect(await belowTheScreen(page, `${PARTS}, .status${quiet}`), `at ${width}`).toEqual([]);
    expect((await box(page, ".controls__fields")).y, `at ${width}`).toBeGreaterThanOrEqual(height - 1);
  }
}
