import { finger, PHONE } from "../support/finger.ts";
import type { Game } from "../support/game.ts";
import { SCENES } from "../support/scenes.ts";
import { expect, FORKED, test } from "../support/test.ts";

test.use(PHONE);

test("in Ultimate a held cell shows where it sends and is not played, where in Classic it is", async ({
  duel,
  page,
}) => {
  const preview = () =>
    page
      .locator(".zone")
      .evaluateAll((zones) => zones.findIndex((zone) => getComputedStyle(zone, "::before").borderStyle === "dashed"));
  await duel.set({ Game: "Ultimate" });
  const thumb = await finger(page);
  await thumb.down(duel.cell(32));
  await expect.poll(preview).toBe(2);
  await thumb.move(duel.cell(35));
  await thumb.up();
  await expect.poll(preview).toBe(-1);
  await expect(duel.entries).toHaveCount(1);

  await thumb.down(duel.cell(48));
  await expect.poll(preview).toBe(6);
  // Long enough for the browser to take it for a long press.
  await page.waitForTimeout(800);
  await thumb.up();
  await duel.cell(40).tap();
  await expect(duel.entries).toHaveText([/Start/, /X e5/]);

  await duel.set({ Game: "Classic" });
  await thumb.down(duel.cell(4));
  await page.waitForTimeout(800);
  await thumb.up();
  await duel.expectMarks("... .X. ...");
});

test("in morris a piece is dragged by finger or mouse, and goes back if dropped off the board", async ({
  duel,
  page,
}) => {
  await duel.set({ Game: "Three men's morris" });
  await duel.play(0, 1, 2);
  await expect(page.locator(".player__hand")).toHaveText(["1 left to place", "2 left to place"]);
  await duel.play(6, 7, 8);
  await page.evaluate(() => scrollTo(0, 0));
  const thumb = await finger(page);
  await thumb.down(duel.cell(0));
  await thumb.move(duel.status);
  await duel.expectCells(".cell--target", [3, 4]);
  await thumb.up();
  await duel.expectCells(".cell--selected", []);

  await thumb.down(duel.cell(0));
  await thumb.move(duel.cell(3));
  await thumb.up();
  await duel.expectMarks(".OX X.. OXO");
  await duel.cell(8).dragTo(duel.cell(5));
  await duel.expectMarks(".OX X.O OX.");
});

async function expectBoardAndWordsInView(game: Game) {
  for (const part of [game.status, game.notice, game.board]) await expect(part).toBeInViewport({ ratio: 0.99 });
}

for (const [width, height] of [
  [360, 640],
  [667, 375],
]) {
  test.describe(`at ${width}×${height}, the board and its words stay on one screen`, () => {
    test.use({ viewport: { width, height } });

    test("on tapping a mistake, and on resigning", async ({ duel, page }) => {
      await duel.play(...FORKED);
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await page.locator("[data-mistake]").tap();
      await expect(duel.notice).toContainText("c1 lets X fork");
      await expectBoardAndWordsInView(duel);
      await duel.press("new-game");
      await duel.play(0, 4);
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await duel.press("resign", "confirm");
      await expect(duel.notice).toHaveText("X resigned.");
      await expectBoardAndWordsInView(duel);
    });

    test("in Ultimate's review, with its graph", async ({ game, page }) => {
      await SCENES["Ultimate's review"](game);
      await page.locator(".chances input").tap();
      for (const part of [".review #sentence", ".board", ".chances"]) {
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
      }
    });
  });
}

test("Help opens at the game being played, with its solution folded away", async ({ game, page }) => {
  await game.set({ Game: "Ultimate" });
  await game.press("help");
  await expect(page.locator("#help-ultimate")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#help-classic > p")).toBeHidden();
  await expect(page.locator("#help-ultimate details p")).toBeHidden();
  await expect(game.dialog.locator("[data-action=close]").first()).toBeInViewport();
});

test("every field has text of 16 px, so that iOS doesn't zoom in", async ({ game: { page } }) => {
  const sizes = await page.evaluate(() =>
    [...document.querySelectorAll("select, [type=text]")].map((one) => getComputedStyle(one).fontSize),
  );
  expect(new Set(sizes)).toEqual(new Set(["16px"]));
});

test("an invitation's code is in view, whole", async ({ unopened: game, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await game.page.context().grantPermissions(["clipboard-write"]);
  await SCENES["a live invitation"](game);
  await expect(game.notice).toContainText("Link copied.");
  for (const part of [".share__code", ".sentence"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
});

test("at 250% zoom a round's result is on the screen", async ({ duel, page }) => {
  for (const [width, height] of [
    [546, 307],
    [410, 307],
  ]) {
    await page.setViewportSize({ width, height });
    await duel.play(...FORKED);
    await expect(duel.status).toBeInViewport({ ratio: 0.99 });
    await duel.press("new-game");
  }
});
