import { DRAWN, expect, test, X_WINS } from "../support/test.ts";

test("every tab shows the one game, and a reset in any", async ({ duel }) => {
  const other = await duel.newTab();
  await duel.play(...X_WINS);
  await expect(other.status).toHaveText("X wins!");
  await other.press("new-game");
  await other.play(...DRAWN);
  await duel.expectScores(1, 1, 0);
  await other.press("new-game");
  await other.play(0, 3, 1, 4);
  await duel.expectMarks("XX. OO. ...");
  await duel.press("settings", "reset-everything", "confirm");
  await other.expectScores(0, 0, 0);
  await other.play(2);
  await duel.expectMarks("..X ... ...");
});

test("a match that a new game replaced is taken up from the past rounds", async ({ duel, page }) => {
  await duel.set({ Match: "Best of 5" });
  await duel.play(...X_WINS);
  await duel.press("new-game");
  await duel.play(4);
  await duel.set({ Game: "Misère" });
  await duel.play(0);
  await duel.press("games", "past");
  await expect(page.locator("[data-unfinished]")).toHaveText(/^Classic · Two players \d.* Best of 5 · 1–0$/);
  await page.locator("[data-unfinished]").click();
  await duel.expectMarks("... .X. ...");
  await expect(page.locator(".match [data-result]")).toHaveText(["X"]);
});

test("the computer waits for the tab that leads, and replies in another once that has gone", async ({ unopened }) => {
  await unopened.freezeTime();
  await unopened.open();
  const leader = await unopened.newTab();
  await leader.play(4);
  await leader.press("help");
  await expect(unopened.entries).toHaveCount(2);
  await unopened.advance(5000);
  await expect(unopened.status).toHaveText("Computer is thinking…");
  await leader.page.close();
  await expect(async () => {
    await unopened.advance(500);
    expect(await unopened.entries.count()).toBe(3);
  }).toPass();
});

test("a round that another tab has won counts once, and its clock stops", async ({ unopened: game }) => {
  await game.freezeTime();
  await game.open();
  await game.set({ Mode: "Two players", "Move clock": "5 seconds" });
  await game.play(0, 3, 1, 4);
  const other = await game.newTab();
  await other.play(2);
  await expect(game.status).toHaveText("X wins!");
  await game.poke(2);
  await game.advance(10_000);
  await game.expectScores(1, 0, 0);
  await other.expectScores(1, 0, 0);
});

test("a preference changed in a stale tab leaves the match alone", async ({ duel }) => {
  await duel.set({ Match: "Best of 5", Animations: false });
  await duel.play(0, 3);
  const stale = await duel.newTab("#moves=b2");
  await duel.play(1, 4, 2);
  await duel.press("new-game");
  await duel.play(...X_WINS);
  await stale.set({ Theme: "Dark" });
  await duel.page.close();
  await stale.page.close();
  const next = await duel.newTab();
  await expect(next.page.locator(".match [data-result]")).toHaveText(["X", "X"]);
  await expect(next.page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("five tabs playing flat out, beside one that reloads, count every round that ends once", async ({ duel }) => {
  test.slow();
  const tabs = await Promise.all([1, 2, 3, 4, 5].map(() => duel.newTab()));
  /** Whoever else is playing, it takes the cell that comes next. Returns the results that this tab wrote. */
  const winRounds = async (cells: number[]) => {
    const results = [];
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (key.includes("-record-") && JSON.parse(text).counts) results.push(JSON.parse(text).round["round-id"]);
      setItem.call(this, key, text);
    };
    while (results.length < 40) {
      const next = cells[document.querySelectorAll(".cell--x, .cell--o").length];
      document.querySelector<HTMLElement>(next === undefined ? "[data-action=new-game]" : `#cell-id-${next}`).click();
      await new Promise((resume) => setTimeout(resume));
    }
    return results;
  };
  const reloadThrice = async () => {
    for (let count = 0; count < 3; count++) await duel.reload();
  };
  const [, ...written] = await Promise.all([
    reloadThrice(),
    ...tabs.map(({ page }) => page.evaluate(winRounds, X_WINS)),
  ]);
  const rounds = new Set(written.flat()).size;
  expect(rounds).toBeGreaterThanOrEqual(40);
  for (const tab of [...tabs, duel, await duel.newTab()]) await tab.expectScores(rounds, 0, 0);
});

test("two tabs on one round against the computer get one reply", async ({ unopened: game }) => {
  await game.freezeTime();
  await game.open();
  await game.play(4);
  await game.advance(500);
  const other = await game.newTab();
  await game.play((await game.cells(":not([aria-disabled])"))[0]);
  await expect(other.entries).toHaveCount(4);
  await game.advance(500);
  await expect(other.entries).toHaveCount(5);
  const marks = await game.marks();
  await game.advance(5000);
  for (const tab of [game, other]) await tab.expectMarks(marks);
});
