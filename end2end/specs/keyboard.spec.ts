import { LATE_ULTIMATE } from "../support/scenes.ts";
import { expect, test } from "../support/test.ts";

test("a whole round is played by keyboard alone", async ({ game, page }) => {
  await game.keys("Tab");
  await expect(game.button("announce")).toBeFocused();
  for (const action of ["games", "puzzle", "invite", "mute", "help", "settings"]) {
    await game.keys("Tab");
    await expect(game.button(action)).toBeFocused();
  }
  await game.keys("Tab");
  await expect(game.cell(4)).toBeFocused();
  await game.select("Game").focus();
  await game.keys("Tab", "ArrowLeft");
  await expect(page.getByRole("radio", { name: "Two players" })).toBeFocused();
  await game.keys("n", "Enter", "Home", "Space", "2", "3", "8");
  await expect(game.status).toHaveText("X wins!");
  await expect(game.cell(7)).toBeFocused();
});

test("arrows wrap, pass over marks and never scroll, and the board is one tab stop", async ({ duel, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await duel.play(5, 4);
  await page.evaluate(() => scrollTo(0, 0));
  const steps = { ArrowRight: 5, ArrowDown: 8, Home: 0, ArrowLeft: 2, ArrowUp: 8, End: 8 };
  for (const [key, index] of Object.entries(steps)) {
    await duel.keys(key);
    await expect(duel.cell(index)).toBeFocused();
    await duel.expectCells('[tabindex="0"]', [index]);
  }
  await duel.keys("Space");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the focus stays on the played cell when the computer replies", async ({ game }) => {
  await game.keys("n", "1");
  await expect(game.entries).toHaveCount(3);
  await expect(game.cell(0)).toBeFocused();
});

test("shortcuts work in either case, but not in a select, with a modifier or on repeat", async ({ duel, page }) => {
  await duel.play(0, 1, 2, 3);
  await duel.keys("U", "Alt+u", "Control+u");
  await page.keyboard.down("u");
  await page.keyboard.down("u");
  await page.keyboard.up("u");
  await duel.select("Game").focus();
  await duel.keys("r", "n");
  await duel.expectMarks("XO. ... ...");
});

test("a dialog takes the focus, silences shortcuts and gives the focus back", async ({ duel }) => {
  await duel.play(4);
  await duel.keys("?");
  await expect(duel.dialog).toHaveAccessibleName("Keys");
  await duel.keys("n", "?");
  await expect(duel.cell(4)).toBeFocused();
  await duel.press("settings", "reset-everything");
  await duel.keys("Escape");
  await expect(duel.dialog).toHaveAccessibleName("Settings");
  await duel.keys("Escape");
  await expect(duel.button("settings")).toBeFocused();
  await duel.expectMarks("... .X. ...");
});

test("the focus goes to the board when the element that had it goes", async ({ duel }) => {
  await duel.play(0);
  await duel.set({ Game: "Ultimate" });
  await duel.cell(80).focus();
  await duel.keys("u");
  await expect(duel.cell(4)).toBeFocused();
});

test("2,000 random clicks and keys raise no error and leave one tab stop", async ({ duel, page }) => {
  test.setTimeout(600_000);
  await duel.set({ Animations: false });
  const keys = "ArrowUp ArrowLeft End Enter Space Escape Escape Tab 1 2 3 4 5 6 7 8 9 n u r h ?".split(" ");
  let seed = 2026;
  const random = (below: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  for (let step = 0; step < 2000; step++) {
    const { tabStops, spot } = await page.evaluate(
      ([pick, cellsOnly]) => {
        const scope = [...document.querySelectorAll("dialog[open]")].at(-1);
        const selector = cellsOnly && !scope ? ".cell" : "button, input, select";
        const targets = [...(scope ?? document).querySelectorAll(selector)].filter((one) => one.checkVisibility());
        const target = targets[pick % targets.length];
        target.scrollIntoView({ block: "nearest" });
        if (target instanceof HTMLSelectElement && !target.disabled) {
          target.selectedIndex = (pick >> 8) % target.length;
          target.dispatchEvent(new Event("change"));
        }
        const { x, y, width, height } = target.getBoundingClientRect();
        return {
          tabStops: document.querySelectorAll('.cell[tabindex="0"]').length,
          spot: target instanceof HTMLSelectElement ? null : { x: x + width / 2, y: y + height / 2 },
        };
      },
      [random(1 << 20), random(2)],
    );
    expect(tabStops, `at step ${step}`).toBe(1);
    const key = keys[random(keys.length)];
    const onWidget = () => page.evaluate(() => document.activeElement?.matches("select, a"));
    if (spot && random(2)) await page.mouse.click(spot.x, spot.y);
    // A select's list and a link's tab are the browser's, not the game's.
    else await duel.keys((await onWidget()) ? "Tab" : key);
  }
});

const LAYOUTS = { Russian: { U: "г", H: "р", N: "т" }, Greek: { U: "θ", H: "η", N: "ν" } };

for (const [layout, letters] of Object.entries(LAYOUTS)) {
  test(`on a ${layout} layout, shortcuts go by the key's place`, async ({ duel, page, context }) => {
    const session = await context.newCDPSession(page);
    const press = (place: keyof typeof letters) =>
      session.send("Input.dispatchKeyEvent", { type: "keyDown", key: letters[place], code: `Key${place}` });
    await duel.play(4, 0);
    await press("U");
    await duel.expectMarks("... .X. ...");
    await press("H");
    await expect(page.locator(".cell--hint")).toHaveCount(1);
    await press("N");
    await duel.expectMarks("... ... ...");
  });
}

for (const [width, height] of [
  [546, 260],
  [320, 568],
]) {
  test(`the focused cell stays in view at ${width}×${height}`, async ({ duel, page }) => {
    await page.setViewportSize({ width, height });
    await duel.play(4, 0);
    await duel.press("undo");
    await duel.cell(4).focus();
    for (const key of ["End", "ArrowDown", "ArrowUp", "Home"]) {
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await duel.keys(key);
      await expect(page.locator(".cell:focus")).toBeInViewport({ ratio: 0.95 });
    }
  });
}

test("a focused history entry stays in view while another becomes current", async ({ unopened: game, page }) => {
  await game.open(LATE_ULTIMATE);
  for (const width of [1366, 360]) {
    await page.setViewportSize({ width, height: 640 });
    await game.entry(0).focus();
    await game.keys("Tab", "u");
    await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
    await expect(game.entry(1)).toBeFocused();
    await expect(game.entry(1)).toBeInViewport({ ratio: 0.9 });
  }
});
