import type { Locator } from "@playwright/test";
import { centre, PHONE, type Point } from "../support/finger.ts";
import type { Game } from "../support/game.ts";
import { expect, FORKED, test, X_WINS } from "../support/test.ts";

test.use({ ...PHONE, viewport: { width: 390, height: 720 } });

test.beforeEach(async ({ unopened: game }) => {
  await game.freezeTime();
  await game.open();
  await game.set({ Mode: "Two players" });
});

const POINTERS = {
  finger: ({ page }: Game, { x, y }: Point) => page.touchscreen.tap(x, y),
  mouse: ({ page }: Game, { x, y }: Point) => page.mouse.click(x, y),
};

for (const [pointer, tap] of Object.entries(POINTERS)) {
  /** Taps twice in 150 ms, and returns how many clicks got through to the page. */
  async function doubleTap(game: Game, target: Locator) {
    await game.advance(1000);
    const point = await centre(target);
    const clicks = await game.page.evaluateHandle(() => {
      const seen: Event[] = [];
      document.addEventListener("click", (event) => seen.push(event), { capture: true });
      return seen;
    });
    await tap(game, point);
    await game.advance(150);
    await tap(game, point);
    await game.advance(1000);
    return clicks.evaluate((seen) => seen.length);
  }

  test(`a double tap by ${pointer} on a dialog's button reaches nothing beneath`, async ({ unopened: game, page }) => {
    await game.play(4);
    await game.press("settings");
    expect(await doubleTap(game, game.button("close"))).toBe(1);
    await expect(game.dialog).toHaveCount(0);
    await game.expectMarks("... .X. ...");

    await game.press("settings", "reset-everything");
    expect(await doubleTap(game, game.button("cancel"))).toBe(1);
    await expect(page.locator(".checkbox:has(:checked)")).toHaveCount(3);

    await game.press("reset-everything");
    expect(await doubleTap(game, game.button("confirm"))).toBe(1);
    await game.press("games");
    expect(await doubleTap(game, page.locator("[data-game=vanishing]"))).toBe(1);
    await game.expectMarks("... ... ...");
  });

  test(`a double tap by ${pointer} on Fix my mistake only goes back`, async ({ unopened: game }) => {
    await game.play(...FORKED);
    expect(await doubleTap(game, game.button("retry"))).toBe(1);
    await expect(game.entry(3)).toHaveAttribute("aria-current", "step");
    await expect(game.notice).toContainText("Try another move.");
  });

  test(`a double tap by ${pointer} picks a piece, and a later tap puts it back`, async ({ unopened: game }) => {
    await game.set({ Game: "Three men's morris" });
    await game.play(0, 1, 2, 6, 7, 8);
    expect(await doubleTap(game, game.cell(0))).toBe(1);
    await game.expectCells(".cell--selected", [0]);
    await tap(game, await centre(game.cell(0)));
    await game.expectCells(".cell--selected", []);
  });

  test(`a double tap by ${pointer} on a square is one move, with no refusal`, async ({ unopened: game, page }) => {
    await game.play(...X_WINS.slice(0, 4));
    if (pointer === "mouse") await game.cell(2).dblclick();
    else await doubleTap(game, game.cell(2));
    await game.advance(1000);
    await expect(game.notice).toHaveText("X made three in a row.");
    await expect(page.locator(".cell--shake")).toHaveCount(0);
  });

  test(`a tap by ${pointer} on a place that the clock has just given to another button is ignored`, async ({
    unopened: game,
    page,
  }) => {
    // Then only the page's own time passes, however slow the machine is.
    await page.evaluate("Animation.prototype.play = () => {}");
    await game.set({ "Move clock": "5 seconds" });
    await game.play(4);
    const hint = await centre(game.button("hint"));
    await game.advance(5400);
    await tap(game, hint);
    await game.advance(500);
    await expect(page.locator(".review")).toHaveCount(0);
    await tap(game, hint);
    await expect(page.locator(".review")).toHaveCount(1);
  });

  test(`quick taps by ${pointer} on different cells, or on Undo, all count`, async ({ unopened: game }) => {
    for (const index of [0, 1, 2, 3]) await tap(game, await centre(game.cell(index)));
    await game.expectMarks("XOX O.. ...");
    await doubleTap(game, game.button("undo"));
    await game.expectMarks("XO. ... ...");
  });

  test(`a tap by ${pointer} on the backdrop closes a dialog, and plays nothing`, async ({ unopened: game }) => {
    await game.play(0);
    await game.press("offer-draw");
    await game.dialog.getByRole("heading").click();
    await expect(game.dialog).toBeVisible();
    await game.page.evaluate(() => scrollTo(0, 0));
    expect(await doubleTap(game, game.cell(7))).toBe(1);
    await expect(game.dialog).toHaveCount(0);
    await game.expectMarks("X.. ... ...");
    await game.expectScores(0, 0, 0);
  });
}

for (const key of ["Enter", "Space"]) {
  test(`${key} held on New game plays no move, so Undo brings the round back`, async ({ unopened: game, page }) => {
    await game.play(0);
    await game.button("new-game").focus();
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await game.expectMarks("... ... ...");
    await game.press("undo");
    await game.expectMarks("X.. ... ...");
  });
}

test("a held Space repeats in the field for moves", async ({ unopened: game, page }) => {
  await game.press("analyse");
  const field = page.locator(".tools textarea");
  await field.fill("b2");
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Space");
  await expect(field).toHaveValue("b2   ");
});

test("a held Escape closes only the top dialog", async ({ unopened: game, page }) => {
  await game.press("settings", "reset-everything");
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Escape");
  await expect(game.dialog).toHaveAccessibleName("Settings");
});

test("a script's clicks all count, even straight after a tap that was ignored", async ({ unopened: game, page }) => {
  await game.press("settings");
  await game.button("close").dblclick();
  await page.evaluate((cells) => {
    for (const index of cells) document.getElementById(`cell-id-${index}`).click();
  }, X_WINS);
  await game.expectScores(1, 0, 0);
});
