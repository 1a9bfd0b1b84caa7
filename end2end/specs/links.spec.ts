import { Game } from "../support/game.ts";
import { expect, test } from "../support/test.ts";

test("two people play by message", async ({ duel, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await duel.play(4, 0, 8);
  await duel.press("undo", "share");
  await expect(duel.notice).toHaveText("Link copied.");
  const link = await duel.page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${site.url}#game=classic&first=x&moves=b2,a1`);
  await expect(duel.page.locator(".share-link")).toHaveValue(link);

  const friend = new Game(await context.newPage());
  await friend.open(link);
  await friend.play(2);
  await expect(friend.page).toHaveURL(`${link},c1`);
  await friend.press("undo");
  await friend.reload();
  await friend.expectMarks("O.X .X. ...");
});

test("a link pasted into an open tab leaves one's own round to come back to", async ({ duel, page, site }) => {
  await duel.play(8);
  await page.goto("#GAME=misere&moves=a1%2Ca2+b1 b2c1).");
  await expect(duel.status).toHaveText("O wins!");
  await duel.expectScores(0, 0, 0);
  await duel.press("leave-shared");
  await duel.expectMarks("... ... ..X");
  await expect(page).toHaveURL(site.url);
  await expect(duel.cell(8)).toBeFocused();
  await page.goBack();
  await expect(duel.status).toHaveText("O wins!");
});

test("markup and a 100 kB fragment are refused with their causes", async ({ unopened: game, page }) => {
  await game.open("?from=chat#moves=b2,<img src=x onerror=alert(1)>");
  await expect(game.notice).toHaveText("This link fails at move 2. It can't be read as a square.");
  await expect(page.locator("img")).toHaveCount(0);
  await page.goto(`?from=chat#moves=${"b2,".repeat(34_000)}`);
  await expect(game.notice).toContainText("too long");
  await game.expectMarks("... ... ...");
  await game.play(4);
  await expect(page).toHaveURL(/from=chat$/);
});

const NO_CLIPBOARD = {
  missing: () => Object.defineProperty(navigator, "clipboard", { value: undefined }),
  refused: () => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("no", "NotAllowedError"));
  },
};

for (const [name, breakIt] of Object.entries(NO_CLIPBOARD)) {
  test(`with the clipboard ${name}, the link is ready to copy by hand`, async ({ game, page }) => {
    await page.evaluate(`void (${breakIt})()`);
    await game.press("share");
    await expect(game.notice).toContainText("Copy the link from its field.");
    await expect(page.locator(".share-link")).toBeFocused();
  });
}

test("a cancelled share sheet is no error, and the link is still shown", async ({ game, page }) => {
  await page.evaluate(() => {
    navigator.share = ({ url }) => {
      document.body.dataset.shared = url;
      return Promise.reject(new DOMException("cancelled", "AbortError"));
    };
    navigator.clipboard.writeText = async () => console.error("the clipboard was overwritten");
  });
  await game.press("share");
  await expect(page.locator("body")).toHaveAttribute("data-shared", await page.locator(".share-link").inputValue());
  await expect(game.notice).toHaveText("");
});
