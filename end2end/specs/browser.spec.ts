// What a browser may do to the page: translate it, darken it, print it.
import type { Page } from "@playwright/test";
import { expect, test, X_WINS } from "../support/test.ts";

/** Does as Chrome's translator does: each text node gives way to `<font>` elements. */
const translate = (page: Page) =>
  page.evaluate(() => {
    for (const element of document.querySelectorAll("body :not(script, style, option, svg *)")) {
      for (const node of [...element.childNodes].filter((node) => node instanceof Text && node.data.trim())) {
        const font = document.createElement("font");
        font.append(`«${node.textContent}»`);
        node.replaceWith(font);
      }
    }
  });

test("no text goes stale on a translated page", async ({ duel, page }) => {
  await duel.play(0);
  await duel.press("resign", "cancel");
  await translate(page);
  await duel.play(3, 1, 4, 2);
  await expect(duel.status).toHaveText("X wins!");
  await expect(duel.notice).toHaveText("X made three in a row.");
  await expect(page.locator("[data-score=x]")).toHaveText("1");
  await translate(page);
  await duel.press("new-game");
  await expect(page.locator("[data-round]")).toHaveText("2");
  await duel.play(4);
  await duel.press("resign");
  await translate(page);
  await duel.press("cancel", "settings", "reset-everything");
  await expect(duel.dialog).toHaveAccessibleName("Reset everything?");
  await expect(duel.dialog).toHaveAccessibleDescription(/^This wipes/);
  await expect(duel.button("confirm")).toHaveText("Reset");
});

test.describe("before the wasm arrives", () => {
  test.use({ serviceWorkers: "block" });

  test("translation doesn't stop the game, or lose an early tap", async ({ unopened: game, page }) => {
    const finish = await game.openWithoutWasm();
    await game.play(4);
    await translate(page);
    await finish();
    await expect(game.entries).toHaveText([/Start/, /X b2/, /O/]);
    await expect(game.status).toHaveText("Your turn — X");
  });
});

test("an extension's element inside the running page does no harm", async ({ duel, page }) => {
  await page.locator("body, main, .places, .history ol").evaluateAll((parents) => {
    for (const parent of parents) parent.prepend(document.createElement("div"));
  });
  await duel.play(...X_WINS);
  await duel.press("new-game");
  await expect(duel.entries).toHaveCount(1);
  await duel.expectScores(1, 0, 0);
});

test("the dark theme prints in dark ink", async ({ duel, page }) => {
  await duel.set({ Theme: "Dark" });
  await duel.play(...X_WINS);
  await expect(page.locator(".places .icon").first()).toHaveCSS("stroke", "rgb(238, 241, 248)");
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.locator(".places .icon").first()).toHaveCSS("stroke", "rgb(31, 38, 53)");
});

test("automatic dark mode leaves the Light theme as it is", async ({ duel, page, context }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await duel.set({ Theme: "Light", Animations: false });
  await duel.play(...X_WINS);
  const light = await duel.cell(8).screenshot();
  const isUnchanged = async () => light.equals(await duel.cell(8).screenshot());
  await (await context.newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect(await isUnchanged()).toBe(true);
  // To be sure that the mode is on, a page that doesn't opt out is darkened.
  await page.evaluate(() => document.documentElement.style.setProperty("color-scheme", "light"));
  expect(await isUnchanged()).toBe(false);
});
