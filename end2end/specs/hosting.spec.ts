import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename } from "node:path";
import type { Page } from "@playwright/test";
import { GAME_PAGES, Game } from "../support/game.ts";
import { LANGUAGES } from "../support/languages.ts";
import { DIST, filesIn, host, NEXT, PROJECT } from "../support/server.ts";
import { firstLoadBytes, gzippedSizes, linkLoadBytes } from "../support/size.ts";
import { expect, test } from "../support/test.ts";

const offlineReady = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const cacheNames = (page: Page) => page.evaluate(() => caches.keys());
const loadedFiles = (page: Page) =>
  page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name.split("/").at(-1)));

test("gzipped, the first load is within 315 kB, a link's 440 kB, the live module 88 kB and a page's fonts 45 kB", () => {
  for (const { folder } of LANGUAGES) {
    for (const page of GAME_PAGES)
      expect(firstLoadBytes(DIST, folder + page), folder + page).toBeLessThanOrEqual(315_000);
    // Every link that the game hands out is to a language's first page.
    expect(linkLoadBytes(folder), folder).toBeLessThanOrEqual(440_000);
  }
  const whole = (files: RegExp) => Object.values(gzippedSizes(DIST, files)).reduce((sum, size) => sum + size);
  expect(whole(/^live/)).toBeLessThanOrEqual(88_000);
  for (const worker of [/^search/, /^rows/]) expect(whole(worker)).toBeLessThanOrEqual(250_000);
  const fonts = (folder: string) => Object.values(gzippedSizes(`${PROJECT}/public/fonts/${folder}`, /\.woff2$/));
  expect(fonts("").reduce((sum, size) => sum + size, Math.max(...fonts("first")))).toBeLessThan(45_000);
});

test("every file but the page, the manifest and the service worker is named after its bytes", () => {
  const names = filesIn().filter((name) => !["index.html", "manifest.webmanifest", "sw.js"].includes(basename(name)));
  expect(names.length).toBeGreaterThan(5);
  for (const name of names) {
    expect(name).toContain(
      createHash("sha256")
        .update(readFileSync(`${DIST}/${name}`))
        .digest("hex")
        .slice(0, 12),
    );
  }
});

test("no file names the builder's folders", () => {
  for (const name of filesIn()) {
    const bytes = readFileSync(`${DIST}/${name}`);
    for (const folder of [homedir(), PROJECT]) expect(bytes.includes(`${folder}/`), `${folder} in ${name}`).toBe(false);
  }
});

test("the title and the preview tags are in each page's first 2 kB", () => {
  for (const name of filesIn().filter((name) => name.endsWith("index.html"))) {
    const start = readFileSync(`${DIST}/${name}`).subarray(0, 2000).toString();
    for (const tag of ["</title>", "og:title", "og:description", '"og:image"', "twitter:card"]) {
      expect(start, name).toContain(tag);
    }
  }
});

for (const base of ["/", "/games/noughts/"]) {
  test(`under ${base} it stays on its host, installs, and then plays with the host gone`, async ({
    unopened: game,
    page,
    context,
  }) => {
    const site = await host(DIST, base);
    const strays: string[] = [];
    context.on("request", (request) => request.url().startsWith(site.url) || strays.push(request.url()));
    await game.open(site.url);
    await offlineReady(page);
    const manifest = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    expect(manifest.url).toBe(`${site.url}manifest.webmanifest`);
    expect(manifest.errors).toEqual([]);
    const pictures = JSON.parse(manifest.data).icons.map(({ src }) => src);
    pictures.push(await page.locator('[property="og:image"]').getAttribute("content"));
    for (const picture of pictures) expect((await page.request.get(site.url + picture)).ok()).toBe(true);
    await site.close();

    await game.open(`${site.url}?from=chat#game=morris&moves=a1`);
    await game.expectMarks("X.. ... ...");
    await game.set({ Game: "Ultimate" });
    await game.play(40);
    await expect(game.entries).toHaveCount(3);
    await expect(game.notice).toHaveText("");
    expect([...strays, ...site.missing]).toEqual([]);
  });
}

test.describe("the content security policy", () => {
  test.use({ expectedErrors: /Content Security Policy/ });

  test("stops an inline script", async ({ game }) => {
    const ran = await game.page.evaluate(() => {
      document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
      return "ran" in window;
    });
    expect(ran).toBe(false);
  });
});

test("the footer's links come from the repository's address, and without one there is none", async ({ game, page }) => {
  await expect(page.locator("footer")).toHaveCount(0);
  const site = await host(NEXT);
  await game.open(site.url);
  await expect(page.getByRole("link", { name: "Feedback" })).toHaveAttribute(
    "href",
    "https://example.org/owner/game/issues",
  );
  await expect(page.locator("footer a:not([target=_blank])")).toHaveCount(0);
  await site.close();
});

test.describe("a new release", () => {
  async function publishedMidRound(game: Game) {
    const site = await host();
    await game.open(site.url);
    await offlineReady(game.page);
    await game.page.evaluate(() => caches.open("another site"));
    await game.set({ Mode: "Two players" });
    await game.play(4);
    site.folder = NEXT;
    await game.reload();
    await expect(game.button("update")).toBeVisible();
    await expect(game.page.locator("footer")).toHaveCount(0);
    await game.play(0);
    return site;
  }

  async function expectOnlyNextRelease(game: Game) {
    await expect(game.page.locator("footer")).toBeVisible();
    await game.expectMarks("O.. .X. ...");
    expect(readdirSync(NEXT)).toEqual(expect.arrayContaining(await loadedFiles(game.page)));
    await expect.poll(() => cacheNames(game.page)).toEqual(["another site", expect.stringMatching(/^tic-tac-toe /)]);
  }

  test("is taken by the update button", async ({ unopened: game }) => {
    const site = await publishedMidRound(game);
    await game.press("update");
    await expectOnlyNextRelease(game);
    await site.close();
  });

  test("is taken on the next visit", async ({ unopened: game, context }) => {
    const site = await publishedMidRound(game);
    await game.page.close();
    const visit = new Game(await context.newPage());
    await expect(async () => {
      await visit.page.goto("about:blank");
      await visit.open(site.url);
      expect(await visit.page.locator("footer").count()).toBe(1);
    }).toPass();
    await expectOnlyNextRelease(visit);
    await site.close();
  });

  test("leaves another tab playing the old one, whole", async ({ unopened: game, context }) => {
    const site = await publishedMidRound(game);
    const other = new Game(await context.newPage());
    await other.open(`${site.url}#moves=b2`);
    const cached = await cacheNames(other.page);
    // The reload is held up, so that for a while the other tab is the only one that can be counted.
    await game.page.addInitScript("for (const end = Date.now() + 500; Date.now() < end; );");
    await game.press("update");
    await expect(game.page.locator("footer")).toBeVisible();
    await game.ready();
    expect(await cacheNames(other.page)).toEqual(cached);
    await game.page.close();
    await new Game(await context.newPage()).open(site.url);
    await other.set({ Game: "Ultimate", Mode: "Play vs computer" });
    await other.play(40);
    await expect(other.entries).toHaveCount(3);
    await expect(other.notice).toHaveText("");
    await expect(other.button("update")).toBeVisible();
    await site.close();
  });
});
