import type { Game } from "../support/game.ts";
import { expect, test } from "../support/test.ts";

test.use({ serviceWorkers: "block" });

/** Loads the page with its wasm held back, and returns a way to let it through. */
async function loadWithoutWasm(game: Game, address = "./") {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await game.page.route("**/app_bg-*.wasm", (route) => held.then(() => route.continue()));
  await game.page.goto(address, { waitUntil: "domcontentloaded" });
  return () => {
    release();
    return game.ready();
  };
}

test("a tap before the wasm arrives shows at once and is played once", async ({ unopened: game, page }) => {
  const finish = await loadWithoutWasm(game);
  await game.play(2, 6);
  await expect(page.locator(".cell .ink:visible")).toHaveCount(2);
  await expect(game.cell(2).locator(".ink--x:visible")).toHaveCount(2);
  await finish();
  await expect(game.entries).toHaveText([/Start/, /X c1/, /O/]);
  await expect(page.locator("[data-early]")).toHaveCount(0);
});

test("other early input leaves no control out of step", async ({ unopened: game, page }) => {
  const finish = await loadWithoutWasm(game);
  await game.set({ Game: "Ultimate", Difficulty: "Hard" });
  await page.getByRole("radio", { name: "Two players" }).click();
  await page.getByRole("radio", { name: "X" }).press("ArrowRight");
  await game.cell(0).focus();
  await finish();
  await expect(game.select("Game")).toHaveValue("classic");
  await expect(game.select("Difficulty")).toHaveValue("medium");
  await expect(page.locator(".radio:has(:checked)")).toHaveText(["Play vs computer", "X"]);
  await game.keys("ArrowRight");
  await expect(game.cell(1)).toBeFocused();
});

test("a returning player sees their theme and no empty board", async ({ game, page }) => {
  await game.set({ Theme: "Dark" });
  const finish = await loadWithoutWasm(game);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(23, 29, 41)");
  await expect(game.board).toBeHidden();
  await finish();
  await expect(game.board).toBeVisible();
});

test("someone who opens a link sees no empty board", async ({ unopened: game }) => {
  const finish = await loadWithoutWasm(game, "#moves=b2");
  await expect(game.board).toBeHidden();
  await finish();
  await game.expectMarks("... .X. ...");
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

  for (const file of ["app-*.js", "app_bg-*.wasm"]) {
    test(`the page says so: ${file}`, async ({ page }) => {
      await page.route(`**/${file}`, (route) => route.abort());
      await page.goto("./");
      await expect(page.getByText("failed to load")).toBeVisible();
    });
  }
});
