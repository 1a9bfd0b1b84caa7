// Reaches each state of the page in English, in the longest language and in Arabic, and makes every check of access and fit there.
import type { Page } from "@playwright/test";
import { violations } from "../support/axe.ts";
import { expectScreensToFit, parts, SCREENS, spills } from "../support/fit.ts";
import { expectFocusToFollowEveryAction } from "../support/focus.ts";
import { type Language, TRANSLATIONS } from "../support/languages.ts";
import { DIALOGS, SCENES } from "../support/scenes.ts";
import { expect, test } from "../support/test.ts";

// Filling the offline cache would only take time here.
test.use({ serviceWorkers: "block" });

const tooSmall = (page: Page, selector: string, least: number) =>
  page.locator(selector).evaluateAll(
    (targets, size) =>
      targets
        .filter((target) => target.checkVisibility() && !target.matches(".btn--announce"))
        .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < size)
        .map((target) => target.outerHTML.slice(0, 80)),
    least,
  );

async function expectAccessInBothThemes(page: Page) {
  for (const [colorScheme, width] of [
    ["light", 1366],
    ["dark", 320],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 768 });
    expect(await violations(page)).toEqual([]);
    // Fifteen cells can't each be that wide on a phone, which is why a finger aims there first.
    expect(await tooSmall(page, "button:not([data-side='15'] .cell), input", 24)).toEqual([]);
    expect(await tooSmall(page, ".btn, select, .radio input, .checkbox", 44)).toEqual([]);
  }
}

async function expectEachActionOnceAndAtMostOneFilled(page: Page) {
  const actions = await page
    .locator("[data-action]:visible")
    .evaluateAll((all) => all.map((one) => one.dataset.action));
  expect(actions).toEqual([...new Set(actions)]);
  expect(await page.locator(".btn--filled:visible").count()).toBeLessThanOrEqual(1);
}

async function expectZoomToSpillNothing(page: Page) {
  await page.setViewportSize({ width: 320, height: 256 });
  expect(await spills(page), "at 400% zoom").toEqual([]);
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    expect(await spills(page), `with 200% text at ${width}`).toEqual([]);
  }
  await page.evaluate(() => document.documentElement.style.removeProperty("font-size"));
}

const ALL = Object.entries({ ...SCENES, ...DIALOGS });

for (const [name, reach] of ALL) {
  test(`axe, the target sizes and the focus pass, and every screen and zoom fits: ${name}`, async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const start = await parts(page);
    await reach(game);
    expect(await parts(page)).toEqual(start);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    if (name in SCENES) await expectEachActionOnceAndAtMostOneFilled(page);
    await expectAccessInBothThemes(page);
    await page.emulateMedia({ colorScheme: "light", reducedMotion: "no-preference" });
    if (name in SCENES) await expectScreensToFit(page, SCREENS);
    await expectZoomToSpillNothing(page);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await expectFocusToFollowEveryAction(game);
  });
}

/** languages-fit.spec.ts tries every message of every language in its place. */
const lengthOfButtons = ({ source }: Language) => source.match(/^action-.*/gm).join("").length;
const LONGEST = TRANSLATIONS.toSorted((one, other) => lengthOfButtons(other) - lengthOfButtons(one))[0];

for (const language of TRANSLATIONS.filter((one) => one === LONGEST || one.code === "ar")) {
  test.describe(language.code, () => {
    const viewport = { width: 320, height: 568 };
    test.use({ language, viewport });

    // In one tab, which keeps its compiled wasm and its fonts from scene to scene.
    test("every scene fits phones and a desktop", async ({ unopened: game, page }) => {
      test.slow();
      await page.emulateMedia({ reducedMotion: "reduce" });
      await game.forgetAtEachLoad();
      for (const [name, reach] of ALL) {
        await test.step(name, async () => {
          await page.setViewportSize(viewport);
          await game.open();
          const start = await parts(page);
          await reach(game);
          expect(await parts(page)).toEqual(start);
          expect(await spills(page)).toEqual([]);
          if (name in DIALOGS) return;
          await expectScreensToFit(page, [
            [360, 640],
            [667, 375],
            [1366, 768],
          ]);
        });
      }
    });
  });
}
