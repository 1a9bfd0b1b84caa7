import { expect, FORKED, test } from "../support/test.ts";

test("a hint marks its square and draws both lines of a fork, until the next move", async ({ duel, page }) => {
  await duel.play(0, 1, 4, 8);
  await duel.keys("h");
  await expect(duel.notice).toContainText("a2 makes a fork");
  await duel.expectCells(".cell--hint", [3]);
  await expect(page.locator(".coach-line")).toHaveAttribute("d", /^M[^M]+M[^M]+$/);
  await duel.play(3);
  await duel.expectCells(".cell--hint", []);
  await expect(page.locator(".coach-line")).toHaveAttribute("d", "");
});

test("move values are data, a symbol and a description, and change no label", async ({ duel }) => {
  await duel.set({ "Show move values": true });
  await duel.play(0, 3, 1, 4);
  await duel.expectCells('[data-value="win"][data-plies="1"][data-badge="▲ 1"]', [2]);
  await duel.expectCells('[data-value="draw"]:not([data-plies])', [5]);
  await duel.expectCells('[data-value="loss"][data-plies="2"]', [6, 7, 8]);
  await expect(duel.cell(6)).toHaveAccessibleDescription("Loses in 1 move.");
  await expect(duel.cell(6)).toHaveAccessibleName("Row 3, column 1, empty");
  await duel.expectMarks("XX. OO. ...");
});

test("after a round the mistake is marked, and Try again goes to just before it", async ({ duel, page }) => {
  await expect(duel.button("retry")).toHaveCount(0);
  await duel.play(...FORKED);
  await expect(page.locator("[data-mistake]")).toHaveText("4. O c1 Gave away the draw · try b1");
  await duel.press("retry");
  await expect(duel.entry(3)).toHaveAttribute("aria-current", "step");
  await expect(duel.notice).toContainText("c1 lets X fork at a3");
  await duel.play(1);
  await expect(page.locator("[data-mistake]")).toHaveCount(0);
});

test("a review takes the focus, and its entry, its words and the board are about one move", async ({ duel, page }) => {
  const review = page.locator(".review");
  await duel.play(0, 1, 2, 4, 3, 7);
  await duel.button("review").press("Enter");
  await expect(review).toBeFocused();
  await expect(review).toHaveAccessibleName("The key move");
  await expect(review).toHaveAccessibleDescription(
    "X's move a2 left the middle column open. b3 was better. Numbered on the board: 1. O b3.",
  );
  await duel.expectCells(".cell--hint", [7]);
  await expect(duel.cell(7).locator(".ink--x:visible")).toHaveCount(2);
  await duel.keys("Tab", "Enter");
  await expect(review).toContainText("Mistake 2 of 3");
  await expect(duel.entry(3)).toHaveAttribute("aria-current", "step");
  await expect(duel.button("previous-mistake")).toBeFocused();
  await duel.press("retry");
  await duel.reload();
  await expect(duel.entry(2)).toHaveAttribute("aria-current", "step");
  await expect(page.locator(".history")).not.toContainText("try");
  await expect(review).toHaveCount(0);
});
