import { pathToFileURL } from "node:url";
import type { Route } from "@playwright/test";
import { DIST } from "../support/server.ts";
import { expect, test } from "../support/test.ts";

test.use({ serviceWorkers: "block" });

test("a tap before the wasm arrives shows at once and is played once", async ({ unopened: game, page }) => {
  const finish = await game.openWithoutWasm();
  await game.play(2, 6);
  await expect(page.locator(".cell .ink:visible")).toHaveCount(2);
  await expect(game.cell(2).locator(".ink--x:visible")).toHaveCount(2);
  await finish();
  await expect(game.entries).toHaveText([/Start/, /X c1/, /O/]);
  await expect(page.locator("[data-early]")).toHaveCount(0);
});

test("a first visit plays before the rest of the wasm has come, which then catches up", async ({
  unopened: game,
  page,
}) => {
  const held = new Promise<Route>((asked) => page.route("**/later-*.wasm", asked));
  await game.open();
  await game.play(0);
  await expect(page.locator(".cell--o")).toHaveCount(1);
  await game.press("settings");
  // As a translator would.
  await page.locator(".history h2").evaluate((heading) => heading.replaceWith(document.createElement("font")));
  await (await held).continue();
  await expect(game.dialog).toHaveAccessibleName("Settings");
  await expect(game.entries).toHaveText([/Start/, /X a1/, /O/]);
});

test("other early input leaves no control out of step", async ({ unopened: game, page }) => {
  const finish = await game.openWithoutWasm();
  await game.set({ Game: "Ultimate", Difficulty: "Hard" });
  await page.getByRole("radio", { name: "Two players" }).click();
  await page.getByRole("radio", { name: "X" }).press("ArrowRight");
  await game.cell(0).focus();
  await finish();
  await expect(game.select("Game")).toHaveValue("classic");
  await expect(game.select("Difficulty")).toHaveValue("medium");
  await expect(page.locator(".controls .radio:has(:checked)")).toHaveText(["Play vs computer", "X"]);
  await game.keys("ArrowRight");
  await expect(game.cell(1)).toBeFocused();
});

test("a returning player sees their theme and no empty board", async ({ game, page }) => {
  await game.set({ Theme: "Dark" });
  const finish = await game.openWithoutWasm();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(23, 29, 41)");
  await expect(game.board).toBeHidden();
  await finish();
  await expect(game.board).toBeVisible();
});

test("someone who opens a link sees no empty board", async ({ unopened: game }) => {
  const finish = await game.openWithoutWasm("#moves=b2");
  await expect(game.board).toBeHidden();
  await finish();
  await game.expectMarks("... .X. ...");
});

for (const fragment of ["#puzzle=3", "#vs=hard", "#end=draw", "#moves = b2", "#GAME%3Dmisere"]) {
  test(`${fragment} is taken for a link`, async ({ unopened: game }) => {
    await game.openWithoutWasm(fragment);
    await expect(game.page.getByText("Opening your game")).toBeVisible();
    await expect(game.board).toBeHidden();
  });
}

test("a fragment that only looks like a link leaves the game playable", async ({ unopened: game }) => {
  await game.open("#legend=1");
  await game.play(4);
  await expect(game.entries).toHaveCount(3);
  await expect(game.page.getByText("Opening your game")).toBeHidden();
});

test("an extension's element at the start of the body doesn't stop the game", async ({ unopened: game, page }) => {
  const finish = await game.openWithoutWasm();
  await page.evaluate(() => document.body.prepend(document.createElement("div")));
  await finish();
  await game.play(4);
  await expect(game.entries).toHaveCount(3);
});

test("the browser's bars follow the chosen theme, even before the wasm", async ({ game, page }) => {
  const [paper, gunmetal] = [["#faf7f0"], ["#171d29"]];
  const colours = () =>
    page
      .locator('meta[name="theme-color"]')
      .evaluateAll((tags) => tags.filter((tag) => matchMedia(tag.media).matches).map((tag) => tag.content));
  await page.emulateMedia({ colorScheme: "dark" });
  await game.set({ Theme: "Light" });
  await expect.poll(colours).toEqual(paper);
  await game.set({ Theme: "System" });
  await expect.poll(colours).toEqual(gunmetal);
  await page.emulateMedia({ colorScheme: "light" });
  await expect.poll(colours).toEqual(paper);
  await game.set({ Theme: "Dark" });
  await game.openWithoutWasm();
  expect(await colours()).toEqual(gunmetal);
});

test("a stalled download is named after 10 s, and the game starts if it ends", async ({ unopened: game, page }) => {
  await game.freezeTime();
  const finish = await game.openWithoutWasm();
  await game.advance(9900);
  await expect(game.board).toBeVisible();
  await game.advance(200);
  await expect(page.getByRole("alert")).toContainText("slow to download", { useInnerText: true });
  await expect(page.getByRole("button", { name: "Reload" })).toBeVisible();
  await finish();
  await expect(game.board).toBeVisible();
  await expect(page.locator(".load")).toBeHidden();
});

test("so is the second wasm, and the round goes on if it comes", async ({ unopened: game, page }) => {
  await game.freezeTime();
  const held = new Promise<Route>((asked) => page.route("**/later-*.wasm", asked));
  await game.open();
  await game.play(0);
  const route = await held;
  await game.advance(10_100);
  await expect(page.getByRole("alert")).toContainText("slow to download", { useInnerText: true });
  await route.continue();
  await expect(page.locator(".load")).toBeHidden();
  await expect(game.entries).toHaveText([/Start/, /X a1/, /O/]);
});

test.describe("opened as a file", () => {
  test.use({ expectedErrors: /file:|Failed to load resource/ });

  test("the page says that it needs a server", async ({ page }) => {
    await page.goto(pathToFileURL(`${DIST}/index.html`).href);
    await expect(page.locator(".load__failure:visible")).toHaveText(/can't run from a file/);
  });
});

test.describe("if the app fails", () => {
  test.use({ expectedErrors: /panicked|unreachable/ });

  test("to start, the connection isn't blamed", async ({ unopened: game, page }) => {
    await page.addInitScript(() => {
      if (sessionStorage.getItem("failed once")) return;
      sessionStorage.setItem("failed once", "yes");
      WebAssembly.instantiate = () => Promise.reject(new WebAssembly.RuntimeError("unreachable"));
    });
    await page.goto("./");
    await expect(page.locator(".load__failure:visible")).toHaveText(/could not start/);
    await page.getByRole("button", { name: "Reload" }).click();
    await game.ready();
  });

  const failures = {
    // Leptos panics if the page refuses it a new element, as it needs one for the next history entry.
    panic: () => {
      document.createElement = () => {
        throw new Error("refused");
      };
      document.querySelector<HTMLElement>("#cell-id-0").click();
    },
    trap: () => reportError(new WebAssembly.RuntimeError("unreachable")),
  };
  for (const [name, fail] of Object.entries(failures)) {
    test(`in play by a ${name}, even under a dialog, one key brings the round back`, async ({ duel: game, page }) => {
      await game.play(4);
      await game.press("settings");
      await page.evaluate(fail);
      await expect(page.locator(".load__failure:visible")).toHaveText(/Something went wrong in the game/);
      await expect(game.board).toBeHidden();
      await game.keys("Enter");
      await expect(game.board).toBeVisible();
      await expect(game.cell(4)).toHaveText("X");
    });
  }
});

test("without WebAssembly the page says so", async ({ page }) => {
  await page.addInitScript("delete globalThis.WebAssembly");
  await page.goto("./");
  await expect(page.getByText("needs WebAssembly")).toBeVisible();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator(".load__failure:visible")).toHaveCount(1);
    expect(await page.locator("noscript p").evaluate((message) => message.textContent)).toContain("needs JavaScript");
  });
});

test.describe("if a download fails", () => {
  test.use({ expectedErrors: /Failed to/ });

  for (const file of [
    "app-*.js",
    "app_bg-*.wasm",
    "chunk-*.wasm",
    "later-*.wasm",
    "extras-*.wasm",
    "extras-*.css",
    "words-*.json",
  ]) {
    test(`the page says so: ${file}`, async ({ unopened: game, page }) => {
      await page.route(`**/${file}`, (route) => route.abort());
      await page.goto("./");
      await expect(page.getByText("failed to load")).toBeVisible();
      await page.unrouteAll();
      await page.getByRole("button", { name: "Reload" }).click();
      await game.ready();
    });
  }
});
