import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { box, expectScreensToFit } from "../support/fit.ts";
import type { Game } from "../support/game.ts";
import { LANGUAGES, TRANSLATIONS } from "../support/languages.ts";
import { DIST, host, NEXT } from "../support/server.ts";
import { expect, FORKED, test } from "../support/test.ts";

const expectLanguage = (page: Page, tag: string) =>
  expect(page.locator("html[data-ready]")).toHaveAttribute("lang", tag);
const cachedPages = (page: Page) =>
  page.evaluate(async () => {
    const name = (await caches.keys()).at(-1);
    // Opening makes a cache. One called "undefined", made just after the worker's, would be the last for good.
    const files = name ? await (await caches.open(name)).keys() : [];
    const pages = files.map(({ url }) => new URL(url).pathname).filter((path) => path.endsWith("/"));
    // A language's first page counts once the lab and the seven other games' pages are there too.
    const isWhole = (home: string) => pages.filter((path) => path.replace(/[\w-]{3,}\/$/, "") === home).length === 9;
    return navigator.serviceWorker.controller ? pages.filter(isWhole).sort() : [];
  });

async function choose(game: Game, code: string) {
  await game.press("settings");
  await game.page.locator("#language").selectOption(code);
}

for (const language of TRANSLATIONS) {
  test.describe(language.code, () => {
    test.use({ language });
    const { say } = language;

    test("the page is in its language before any script runs", async ({ browser, baseURL }) => {
      const page = await browser.newPage({ javaScriptEnabled: false });
      await page.goto(baseURL);
      await expect(page.locator("html")).toHaveAttribute("lang", say("language-tag"));
      await expect(page.locator("html")).toHaveAttribute("dir", say("language-direction"));
      await expect(page).toHaveTitle(new RegExp(say("title"), "i"));
      await expect(page.locator(".status")).toHaveText(say("status-your-turn", { mark: "X" }));
      await expect(page.locator("[name=description]")).toHaveAttribute("content", say("page-about-classic"));
      for (const other of LANGUAGES) {
        const link = page.locator(`link[hreflang="${other.say("language-tag")}"]`);
        await expect(link).toHaveAttribute("href", `../${other.folder}`);
      }
      const manifest = await (await page.request.get(`${baseURL}manifest.webmanifest`)).json();
      expect(manifest).toMatchObject({ name: say("title"), lang: say("language-tag"), scope: "../" });
      expect((await page.request.get(baseURL + manifest.icons[0].src)).ok()).toBe(true);
      await page.close();
    });

    test("a round is played, coached and told in it, on a board that isn't mirrored", async ({ duel, page }) => {
      await duel.set({ "Show move values": true });
      await duel.play(...FORKED.slice(0, 4));
      await expect(duel.cell(6)).toHaveAccessibleName(say("cell-empty", { row: 3, column: 1 }));
      await expect(duel.cell(6)).toHaveAccessibleDescription(say("cell-wins-in", { count: 2 }));
      await duel.press("hint");
      await expect(duel.notice).toHaveText(say("hint-blocks-and-forks", { move: "a3" }));
      await duel.play(...FORKED.slice(4));
      await expect(duel.status).toHaveText(say("status-win", { who: "name", name: "X" }));
      expect((await box(page, "#cell-id-0")).x).toBeLessThan((await box(page, "#cell-id-2")).x);
      expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
    });
  });
}

test("the Latin languages are drawn in the game's own fonts alone", async ({ game, page }) => {
  await page.locator("html[data-fonts]").waitFor({ state: "attached" });
  const latin = LANGUAGES.filter(({ say }) => /^[a-z]/i.test(say("title")));
  const letters = latin.flatMap(({ source }) => source.replace(/^#.*/gm, "").match(/[\p{L}¡¿«»„“”’]/gu));
  const client = await page.context().newCDPSession(page);
  for (const selector of [".status", ".reminder"]) {
    await game.page
      .locator(selector)
      .evaluate((line, text) => line.replaceChildren(text), [...new Set(letters)].join(""));
    await page.screenshot();
    const { root } = await client.send("DOM.getDocument");
    await client.send("CSS.enable");
    const { nodeId } = await client.send("DOM.querySelector", { nodeId: root.nodeId, selector });
    const { fonts } = await client.send("CSS.getPlatformFontsForNode", { nodeId });
    expect(fonts.map(({ isCustomFont }) => isCustomFont)).toEqual([true]);
  }
});

test("a chosen language keeps the round, is remembered at the root, and can be left again", async ({ duel, page }) => {
  await expect(page.locator("[data-action=switch-language]")).toBeHidden();
  await duel.play(4, 0);
  await choose(duel, "de");
  await expectLanguage(page, "de");
  await duel.expectMarks("O.. .X. ...");
  const tab = await duel.newTab("./#game=misere&moves=a1");
  await expectLanguage(tab.page, "de");
  await tab.expectMarks("X.. ... ...");
  await choose(tab, "en");
  await expectLanguage(tab.page, "en");
  await tab.expectTable("shared");
  await expectLanguage((await duel.newTab()).page, "en");
});

test("a link and the installed app open in the chosen language, and a bare address as it is", async ({
  game,
  page,
}) => {
  await choose(game, "de");
  await expectLanguage(page, "de");
  const { start_url } = await (await page.request.get("./es/manifest.webmanifest")).json();
  for (const [address, tag] of [
    ["es/#moves=b2", "de"],
    [`es/${start_url}`, "de"],
    ["es/", "es"],
  ]) {
    await page.goto("about:blank");
    await page.goto(`./${address}`, { waitUntil: "commit" });
    await expectLanguage(page, tag);
  }
  await game.press("games", "lesson");
  await game.reload();
  await expectLanguage(page, "es");
});

test.describe("a visitor whose browser is in Portuguese", () => {
  test.use({ locale: "pt-PT" });
  const offer = (page: Page) => page.locator("[data-action=switch-language]");

  test("is offered it in one tap, and not switched before", async ({ game, page }) => {
    await game.reload();
    await expectLanguage(page, "en");
    await expect(offer(page)).toHaveText("Português");
    await expectScreensToFit(page, [
      [320, 568],
      [360, 640],
      [1366, 768],
    ]);
    await offer(page).click();
    await expectLanguage(page, "pt-BR");
    await expect(offer(page)).toBeHidden();
    await choose(game, "en");
    await expectLanguage(page, "en");
    await expect(offer(page)).toBeHidden();
  });

  test("keeps Mute on a phone, and can say no for good", async ({ game, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await expect(game.button("mute")).toBeInViewport();
    await game.press("dismiss-language");
    await expect(offer(page)).toBeHidden();
    await expect(game.button("games")).toBeFocused();
    await game.reload();
    await expect(offer(page)).toBeHidden();
  });

  test("is no longer asked after a week", async ({ game, page }) => {
    await expect(offer(page)).toBeVisible();
    await page.clock.setFixedTime(Date.now() + 8 * 24 * 3_600_000);
    await game.reload();
    await expect(offer(page)).toBeHidden();
  });
});

test.describe("offline", () => {
  test.use({ expectedErrors: /Failed to|fetching the script/ });

  test("only the visited language is downloaded, and it stands in for the others", async ({ unopened: game, page }) => {
    const site = await host(DIST, "/game/");
    const asked: string[] = [];
    site.fault = (path) => asked.push(path) < 0;
    await game.open(`${site.url}es/`);
    await expect.poll(() => cachedPages(page)).toEqual(["/game/es/"]);
    expect(asked.filter((path) => /\/$|manifest/.test(path) && !path.includes("/es/"))).toEqual([]);
    await site.close();

    await game.reload();
    await choose(game, "fr");
    await expect(game.notice).toHaveText(LANGUAGES.find(({ code }) => code === "es").say("language-failed"));
    await game.press("settings");
    await expect(page.locator("#language")).toHaveValue("es");
    await game.press("close");
    await game.open(`${site.url}#game=ultimate&vs=easy`);
    await expectLanguage(page, "es");
    await game.play(40);
    await expect(game.entries).toHaveCount(3);
    expect(site.missing).toEqual([]);
  });

  test("a host that hangs is given up for a language that is cached", async ({ unopened: game, page }) => {
    const site = await host();
    await game.open(site.url);
    await expect.poll(() => cachedPages(page)).toEqual(["/"]);
    site.fault = () => true;
    await game.open(`${site.url}fr/#moves=b2`);
    await expectLanguage(page, "en");
    await game.expectMarks("... .X. ...");
    await site.close();
  });

  test("a chosen language that has left the cache doesn't lock the player out", async ({ unopened: game, page }) => {
    const site = await host();
    await game.open(site.url);
    await expect.poll(() => cachedPages(page)).toEqual(["/"]);
    await page.evaluate(() => localStorage.setItem("tic-tac-toe-language", "bn"));
    await site.close();
    await page.reload({ waitUntil: "commit" });
    await page.waitForURL("**/?offline");
    await expectLanguage(page, "en");
  });

  test("an update covers every language that was visited", async ({ unopened: game, page }) => {
    const site = await host();
    for (const [folder, cached] of [
      ["ar/", ["/ar/"]],
      ["zh/", ["/ar/", "/zh/"]],
    ] as const) {
      await game.open(site.url + folder);
      await expect.poll(() => cachedPages(page)).toEqual(cached);
    }
    site.folder = NEXT;
    await game.reload();
    await game.press("update");
    await expect(page.locator("footer")).toBeVisible();
    await site.close();
    await game.open(`${site.url}ar/`);
    await expectLanguage(page, "ar");
    await expect(page.locator("footer")).toBeVisible();
  });
});
