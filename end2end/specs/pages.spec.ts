// A page for each game, and what a class needs of the game.
import type { Page } from "@playwright/test";
import { violations } from "../support/axe.ts";
import { spills } from "../support/fit.ts";
import { GAME_PAGES } from "../support/game.ts";
import { DIST, host } from "../support/server.ts";
import { expect, test } from "../support/test.ts";

const guide = (page: Page) => page.locator(".guide h2");
const path = (page: Page) => new URL(page.url()).pathname;

test.describe("without the offline cache", () => {
  test.use({ serviceWorkers: "block" });

  test("each page has its title, and takes a first visitor's tap before the wasm", async ({ unopened: game, page }) => {
    const titles = new Set();
    await game.forgetAtEachLoad();
    for (const folder of GAME_PAGES) {
      const start = await game.openWithoutWasm(`./${folder}`);
      const title = await page.title();
      titles.add(title);
      await game.play(0);
      await expect(game.cell(0).locator(".ink--x").first()).toBeVisible();
      await start();
      await expect(game.entries).toHaveCount(3);
      await expect(page).toHaveTitle("Your turn — X · Tic Tac Toe");
      await game.press("new-game");
      await expect(page).toHaveTitle(title);
      expect(path(page)).toBe(`/${folder}`);
    }
    expect(titles.size).toBe(8);
  });

  test("before the wasm, a move that the rules forbid is not drawn", async ({ unopened: game }) => {
    const start = await game.openWithoutWasm("morris/");
    await game.poke(4);
    await game.play(2);
    await start();
    await expect(game.cell(2)).toHaveText("X");
  });

  test.describe("on a phone", () => {
    test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

    test("a finger aims at a small cell before the wasm too", async ({ unopened: game }) => {
      const start = await game.openWithoutWasm("gomoku/");
      await game.cell(50).tap();
      await game.cell(112).tap();
      await start();
      await game.expectCells(".cell--aimed", [112]);
      await game.cell(112).tap();
      await expect(game.cell(112)).toHaveText("X");
      await game.expectCells(".cell--aimed", []);
    });

    test("a guide fits, and passes axe", async ({ unopened: game, page }) => {
      for (const folder of ["ultimate/", "ar/morris/", "de/four-in-a-row/"]) {
        await game.open(folder);
        expect([await spills(page), await violations(page)], folder).toEqual([[], []]);
      }
    });
  });

  test("the address and the guide follow the game in every tab, and the page's files are still found", async ({
    game,
    page,
    site,
  }) => {
    const other = await game.newTab("es/");
    await game.set({ Game: "Gomoku" });
    await expect(guide(page)).toHaveText("Gomoku: how to play");
    await expect(guide(other.page)).toHaveText("Gomoku: cómo se juega");
    expect([path(page), path(other.page)]).toEqual(["/gomoku/", "/es/gomoku/"]);
    await game.play(112);
    await expect(game.entries).toHaveCount(3);
    await expect(game.notice).toHaveText("");
    await game.press("share");
    await expect(page.locator(".share-link")).toHaveValue(new RegExp(`^${site.url}#game=gomoku`));

    await game.open("./");
    await expect(game.entries).toHaveCount(3);
    await expect(page).toHaveURL("gomoku/");
    await game.press("settings");
    await page.locator("#language").selectOption("fr");
    await expect(page).toHaveURL("fr/gomoku/");
  });

  test("the guide's links lead to the other games, Classic too, and Back finds the round", async ({ duel, page }) => {
    const follow = async (name: string) => {
      await page.locator(".guide").getByRole("link", { name }).click();
      await expect(guide(page)).toContainText(name);
      await duel.ready();
    };
    await duel.play(4, 0);
    await follow("Three men's morris");
    await expect(duel.select("Game")).toHaveValue("morris");
    await page.goBack();
    await duel.expectMarks("O.. .X. ...");
    await expect(page).toHaveURL("./");

    await follow("Gomoku");
    await duel.play(112);
    await follow("noughts and crosses");
    await expect(duel.select("Game")).toHaveValue("classic");
    await expect(page).toHaveURL("./");
  });

  test("Back from another game's page returns to the list of games, not to the top", async ({ duel, page }) => {
    const link = page.locator(".guide").getByRole("link", { name: "Gomoku" });
    await duel.play(4, 0);
    await link.click();
    await expect(duel.select("Game")).toHaveValue("gomoku");
    await page.goBack();
    await duel.expectMarks("O.. .X. ...");
    await expect(link).toBeInViewport();
  });

  test("Back and Forward cross from one game's address to another's", async ({ unopened: game, page }) => {
    await game.open("misere/");
    await game.open("misere/#moves=b2");
    await game.expectTable("shared");
    await game.set({ Game: "Vanishing" });
    await expect(page).toHaveURL("vanishing/");
    await page.goBack();
    await game.expectTable("shared");
    await page.goBack();
    await game.expectTable("own");
    await expect(page).toHaveURL("vanishing/");
  });

  test("Help leads to the guide, whose picture is played against Expert, again and again", async ({ game, page }) => {
    await game.press("help", "guide");
    await expect(guide(page)).toBeFocused();
    await expect(guide(page)).toBeInViewport();
    await page.getByRole("link", { name: "Try this position. X has a1, b2. O has b1, c3. Shaded: a2, a3." }).click();
    await expect(game.board).toBeInViewport({ ratio: 1 });
    for (const wins of [1, 2]) {
      await game.expectMarks("XO. .X. ..O");
      await game.play(6);
      await expect(game.entries).toHaveCount(7);
      await game.play((await game.marks())[3] === "." ? 3 : 2);
      await game.expectScores(wins, 0, 0);
      await game.press("rematch");
    }
    await page.goBack();
    await expect(page.getByRole("link", { name: "X has a1, b2. O has b1, c3." })).toBeInViewport();
  });

  test("a shared link fills the screen as a QR code", async ({ game, page }) => {
    await game.play(4);
    await expect(game.entries).toHaveCount(3);
    await game.press("share", "qr");
    const code = game.dialog.getByRole("img");
    for (const [width, height] of [
      [1366, 768],
      [360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(code).toBeInViewport({ ratio: 1 });
      expect((await code.boundingBox()).width).toBeGreaterThan(0.85 * Math.min(width, height));
    }
    await game.keys("Escape");
    await expect(game.button("qr")).toBeFocused();
  });

  test("on paper there is the position and its task, on one page and without buttons", async ({ game, page }) => {
    for (const [link, task, name] of [
      ["#moves=b2,b1,a1,c3&vs=expert", ".status", "Classic"],
      ["#practice=ultimate-1-0", ".headline", "Ultimate"],
    ]) {
      await game.open(link);
      await expect(page.locator(task)).toContainText(/turn|win/i);
      await page.locator(".shelf").waitFor({ state: "attached" });
      await page.emulateMedia({ media: "print" });
      await expect(page.locator(task)).toBeVisible();
      await expect(page.locator(".frame__rows")).toBeVisible();
      await expect(page.locator(".btn--menu")).toHaveText(name, { useInnerText: true });
      await expect(page.locator("button:not(.cell, .btn--menu):visible, select:visible, a:visible")).toHaveCount(0);
      expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
      await page.emulateMedia({ media: "screen" });
    }
  });
});

test("under a path, one game's page is enough for the others and the lab to open offline", async ({
  unopened: game,
  page,
}) => {
  const site = await host(DIST, "/school/");
  await game.open(`${site.url}es/ultimate/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const manifest = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(manifest.url).toBe(`${site.url}es/manifest.webmanifest`);
  await site.close();

  await game.open(`${site.url}es/gomoku/`);
  await game.play(112);
  await expect(game.entries).toHaveCount(3);
  await expect(game.notice).toHaveText("");
  await game.open(`${site.url}es/lab/#rules`);
  await expect(page.locator(".proof")).toHaveCount(2);
  // A language that was never visited gives way to one that was.
  await game.open(`${site.url}de/morris/`);
  await expect(guide(page)).toHaveText("Tres en raya con tres fichas: cómo se juega");
  expect(site.missing).toEqual([]);
});
