import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Game } from "../support/game.ts";
import { DIST, type Host, host, NEXT, PROJECT, published } from "../support/server.ts";
import { test as base, expect } from "../support/test.ts";

/** Each test has a host of its own to break, at /game/. */
const test = base.extend<{ server: Host }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await host(DIST, "/game/");
    await use(server);
    await server.close();
  },
});

test.use({ expectedErrors: /Failed to|integrity|MIME type|fetching the script/ });

const read = (name: string) => readFileSync(`${DIST}/${name}`);

/** Waits until what the host publishes is cached whole, and its worker is in charge. */
async function installed(page: Page, server: Host) {
  const previews = readdirSync(`${PROJECT}/public/previews`).map((name) => name.replace(".png", "-"));
  const isPreview = (name: string) => name.endsWith(".png") && previews.some((start) => name.startsWith(start));
  const files = readdirSync(server.folder)
    .filter((name) => !/^(sw\.js|index\.html|live|..$)/.test(name) && !isPreview(name))
    .map((name) => (name.includes(".") ? name : `${name}/`));
  const isInstalled = async (files: string[]) => {
    const { active, installing, waiting } = (await navigator.serviceWorker.getRegistration()) ?? {};
    const cached = await Promise.all(files.map((file) => caches.match(file)));
    return active?.state === "activated" && !installing && !waiting && cached.every(Boolean);
  };
  await expect.poll(() => page.evaluate(isInstalled, ["./", ...files])).toBe(true);
}

/** Takes away the host and the HTTP cache, then plays the game that needs the most files. */
async function playOffline(game: Game, server: Host) {
  await server.close();
  await (await game.page.context().newCDPSession(game.page)).send("Network.clearBrowserCache");
  await game.page.goto("about:blank");
  await game.open(server.url);
  await game.set({ Game: "Ultimate" });
  await game.play(40);
  await expect(game.entries).toHaveCount(3);
  await expect(game.notice).toHaveText("");
}

async function expectToPlayOffline(game: Game, server: Host) {
  await installed(game.page, server);
  await playOffline(game, server);
}

/** Removes a file from the offline cache, or puts other text in its place. */
function damage(page: Page, file: string, text?: string) {
  return page.evaluate(
    async ({ file, text }) => {
      const cache = await caches.open((await caches.keys())[0]);
      await (text === undefined ? cache.delete(file) : cache.put(file, new Response(text)));
    },
    { file, text },
  );
}

test("a deleted cache is filled again by one visit", async ({ unopened: game, page, server }) => {
  await game.open(server.url);
  await installed(page, server);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await game.reload();
  await installed(page, server);
  await expect(game.button("update")).toBeHidden();
  await expectToPlayOffline(game, server);
});

test("a release that lost its wasm gives way to the published one", async ({ unopened: game, page, server }) => {
  await game.open(server.url);
  await installed(page, server);
  await damage(page, published("app_bg-"));
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  server.folder = NEXT;
  await game.reload();
  await expect(page.locator("footer")).toBeVisible();
  await installed(page, server);
  await expect(game.button("update")).toBeHidden();
  await expectToPlayOffline(game, server);
});

test("a release that lost only an icon still plays offline", async ({ unopened: game, page, server }) => {
  await game.open(server.url);
  await installed(page, server);
  await damage(page, published("icon-512"));
  await playOffline(game, server);
});

for (const prefix of ["app-", "app_bg-", "later-", "extras-", "search_bg-"]) {
  for (const fault of ["cut short", "a fallback page"]) {
    test(`one answer for ${prefix}* that is ${fault} doesn't stick`, async ({ unopened: game, server }) => {
      const name = published(prefix);
      const script = name.endsWith(".js") ? "text/javascript" : "application/wasm";
      const [type, body] =
        fault === "cut short" ? [script, read(name).subarray(0, 3000)] : ["text/html", read("index.html")];
      server.fault = (path, response) => {
        if (!path.endsWith(name)) return false;
        server.fault = undefined;
        response.writeHead(200, { "cache-control": "max-age=31536000, immutable", "content-type": type }).end(body);
        return true;
      };
      await game.open(server.url);
      await expectToPlayOffline(game, server);
      expect(server.fault).toBeUndefined();
    });
  }
}

test("a host that redirects to index.html lets every visit in", async ({ unopened: game, page, server }) => {
  server.fault = (path, response) => {
    if (path === "/game/") response.writeHead(302, { location: "index.html" }).end();
    return response.writableEnded;
  };
  await game.open(server.url);
  await installed(page, server);
  await game.open(server.url);
  await expectToPlayOffline(game, server);
});

test("an address without its slash works where the host doesn't add it", async ({ unopened: game, page, server }) => {
  server.fault = (path, response) => {
    if (path === "/game") response.writeHead(200, { "content-type": "text/html" }).end(read("index.html"));
    return response.writableEnded;
  };
  await game.open(`${server.url.slice(0, -1)}?from=chat#moves=b2`);
  await game.expectMarks("... .X. ...");
  expect(page.url()).toContain("/game/?from=chat#");
  await expectToPlayOffline(game, server);
  expect(server.missing).toEqual([]);
});

/** Drops the connection whenever the search is asked for. Returns a way to wait for a second install to ask. */
function cutInstallShort(server: Host) {
  let refusals = 0;
  server.fault = (path, response) => {
    if (!path.includes("search_bg-")) return false;
    refusals++;
    response.writeHead(200, { "content-length": 1000 }).write("cut", () => response.destroy());
    return true;
  };
  return () => expect.poll(() => refusals).toBeGreaterThan(2);
}

test("a first install that is cut short is finished with no reload", async ({ unopened: game, server }) => {
  const retried = cutInstallShort(server);
  await game.open(server.url);
  await retried();
  server.fault = undefined;
  await expectToPlayOffline(game, server);
});

test("so is an update", async ({ unopened: game, page, server }) => {
  await game.open(server.url);
  await installed(page, server);
  server.folder = NEXT;
  const retried = cutInstallShort(server);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await retried();
  server.fault = undefined;
  await expect(game.button("update")).toBeVisible();
});

test.describe("the reload button", () => {
  test.use({ expectedErrors: /Failed to|CompileError/ });

  test("replaces a damaged offline copy, and only this game's", async ({ unopened: game, page, server }) => {
    await game.open(server.url);
    await installed(page, server);
    await damage(page, published("app_bg-"), "damaged");
    await page.evaluate(() => caches.open("another site"));
    await page.reload();
    await expect(page.locator(".load__failure:visible")).toHaveText(/could not start/);
    await page.getByRole("button", { name: "Reload" }).click();
    await game.ready();
    expect(await page.evaluate(() => caches.keys())).toContain("another site");
    await expectToPlayOffline(game, server);
  });

  test("keeps the offline copy while the host is out of reach", async ({ unopened: game, page, server }) => {
    await game.open(server.url);
    await installed(page, server);
    await server.close();
    await page.evaluate(() => dispatchEvent(new Event("app-panicked")));
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(game.board).toBeVisible();
    await expectToPlayOffline(game, server);
  });
});

test("a worker's download doesn't wait for the offline cache's request for the same file", async ({
  unopened: game,
}) => {
  const site = await host();
  const isAsked = new Promise<void>((asked) => {
    site.fault = (path) => {
      if (!path.includes("search_bg-")) return false;
      site.fault = undefined;
      asked();
      // The offline cache is first, and gets no answer.
      return true;
    };
  });
  await game.open(site.url);
  await isAsked;
  await game.set({ Game: "Ultimate" });
  await game.play(40);
  await expect(game.entries).toHaveCount(3, { timeout: 8000 });
  await expect(game.notice).not.toContainText("failed");
  await site.close();
});
