import { readFileSync } from "node:fs";
import type { Route } from "@playwright/test";
import { LATE_ULTIMATE, PUZZLE } from "../support/scenes.ts";
import { DIST, host, published } from "../support/server.ts";
import { expect, test } from "../support/test.ts";

test("the board shows where to play, where a move sends, and why a tap is refused", async ({ duel, page }) => {
  await duel.set({ Game: "Ultimate" });
  await expect(duel.board).toHaveAccessibleName("Ultimate tic tac toe board, 9 by 9");
  await duel.play(40);
  await duel.cell(32).hover();
  await expect(page.locator(".zone--in-play:nth-child(5), .zone--next:nth-child(3)")).toHaveCount(2);
  await expect(page.locator(".zone--in-play, .zone--next")).toHaveCount(2);
  await expect(duel.cell(32)).toHaveAccessibleDescription(
    "The centre board is in play. Sends the opponent to the top right board.",
  );
  await duel.poke(0);
  await expect(duel.notice).toHaveText("The last move sent play to the centre board.");
});

test("a win marks the lines in its three boards, and the long history follows", async ({ unopened: game, page }) => {
  await game.open(LATE_ULTIMATE);
  await game.play(80);
  await expect(game.status).toHaveText("X wins!");
  expect((await game.cells(".cell--winning.cell--x")).length).toBeGreaterThanOrEqual(9);
  await expect(page.locator(".cell--winning").first()).toHaveAccessibleDescription(/board is won by X/);
  await expect(page.locator(".cell--last .ink--x").first()).toBeVisible();
  await expect(game.entry(53)).toBeInViewport({ ratio: 0.9 });
  await expect(game.entry(0)).not.toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the search replies, and hints with what the move does", async ({ game }) => {
  await game.set({ Game: "Ultimate", Difficulty: "Expert" });
  await game.play(0);
  await game.keys("n", "5");
  await expect(game.entries).toHaveCount(3);
  await expect(game.entry(2)).toContainText(/O [def][456]/);
  await expect(game.cell(40)).toBeFocused();
  await game.press("hint");
  await expect(game.notice).toHaveText(
    /^Try [a-i]\d\. It sends the opponent to the [a-z ]+ board, which they can't take yet\.$/,
  );
  await expect(game.page.locator(".cell--hint:not([aria-disabled])")).toHaveCount(1);
});

/** Keeps the worker's answers from the page. Each is in `heldAnswers`, as a function that delivers it. */
function holdAnswers() {
  window.heldAnswers = [];
  window.Worker = class extends Worker {
    constructor(address: string) {
      super(address);
      this.addEventListener("message", hold, { capture: true });
    }
  };
  function hold(event: MessageEvent) {
    if (!event.isTrusted) return;
    event.stopImmediatePropagation();
    const { target, data } = event;
    window.heldAnswers.push(() => target.dispatchEvent(new MessageEvent("message", { data })));
  }
}

test("a dropped search plays nothing, though its move would be legal", async ({ unopened: game, page }) => {
  const held = () => page.evaluate(() => window.heldAnswers.length);
  const deliverOldest = async () => {
    await page.evaluate(() => window.heldAnswers.shift()());
    await game.advance(1000);
  };
  await page.addInitScript(holdAnswers);
  await game.freezeTime();
  await game.open();
  await game.set({ Game: "Ultimate" });
  await game.play(40);
  await expect.poll(held).toBe(1);
  await game.press("new-game");
  await game.play(40);
  await expect.poll(held).toBe(2);
  await deliverOldest();
  await expect(game.entries).toHaveCount(2);
  await deliverOldest();
  await expect(game.entries).toHaveCount(3);
});

test.describe("without the offline cache", () => {
  test.use({ serviceWorkers: "block", expectedErrors: /Failed to load resource/ });

  test("the worker is fetched only once Ultimate is chosen", async ({ duel, page }) => {
    await duel.play(4);
    await duel.press("hint");
    expect(page.workers()).toHaveLength(0);
    await duel.set({ Game: "Ultimate" });
    await expect.poll(() => page.workers().length).toBe(1);
  });

  test("a page that was paused for a minute doesn't blame the worker", async ({ unopened: game, page, context }) => {
    const download = new Promise<Route>((asked) => context.route("**/search_bg-*.wasm", asked));
    await game.freezeTime();
    await game.open();
    await game.set({ Game: "Ultimate" });
    await game.play(40);
    await page.clock.fastForward(60_000);
    await expect(game.entries).toHaveCount(2);
    await (await download).continue();
    await expect(game.entries).toHaveCount(3);
    await expect(game.notice).toHaveText("");
  });

  test("a puzzle waits for as long as its download goes on, and shows how far that is", async ({ unopened: game }) => {
    const site = await host();
    const wasm = readFileSync(`${DIST}/${published("search_bg-")}`);
    site.fault = (path, response) => {
      if (!path.includes("search_bg-")) return false;
      response.write(wasm.subarray(0, wasm.length * 0.45));
      // Longer than a silent worker is waited for.
      setTimeout(() => response.end(wasm.subarray(wasm.length * 0.45)), 6500);
      return true;
    };
    await game.open(site.url + PUZZLE);
    await expect(game.notice).toHaveText("Still downloading: 40% so far…");
    await expect(game.puzzle).toHaveAttribute("data-state", "open");
    await site.close();
  });

  const FAILURES = {
    "can't load": ["**/search-*.js", { status: 404 }],
    "has no wasm": ["**/search_bg-*.wasm", { status: 404 }],
    dies: ["**/search-*.js", { contentType: "text/javascript", body: "onmessage = () => close();" }],
  } as const;

  for (const [name, [pattern, response]] of Object.entries(FAILURES)) {
    test(`if the worker ${name}, the player is told and gets a legal reply`, async ({ game, context }) => {
      await context.route(pattern, (route) => route.fulfill(response));
      await game.set({ Game: "Ultimate" });
      await game.play(40);
      await expect(game.entry(2)).toContainText(/O [def][456]/);
      await expect(game.notice).toContainText("search failed");
    });
  }
});
