import { expect, test, X_WINS } from "../support/test.ts";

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

test("five tabs playing flat out, beside one that reloads, keep all 200 results", async ({ duel }) => {
  test.slow();
  const tabs = await Promise.all([1, 2, 3, 4, 5].map(() => duel.newTab()));
  const winForty = async (cells: number[]) => {
    for (let round = 0; round < 40; round++) {
      for (const selector of [...cells.map((index) => `#cell-id-${index}`), "[data-action=new-game]"]) {
        document.querySelector<HTMLElement>(selector).click();
      }
      await new Promise((resume) => setTimeout(resume));
    }
  };
  const reloadThrice = async () => {
    for (let count = 0; count < 3; count++) await duel.reload();
  };
  await Promise.all([...tabs.map(({ page }) => page.evaluate(winForty, X_WINS)), reloadThrice()]);
  for (const tab of [...tabs, duel, await duel.newTab()]) await tab.expectScores(200, 0, 0);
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
