import type { Page } from "@playwright/test";
import { expectLive, meet, openWithRelay } from "../support/friends.ts";
import { GOMOKU_WIN, LATE_GOMOKU } from "../support/scenes.ts";
import { expect, test } from "../support/test.ts";

const field = (page: Page) => page.getByRole("textbox", { name: "Moves", exact: true });

/** The squares that are numbered as a line, in the order of their numbers. */
const drawn = (page: Page) =>
  page.locator("[data-step]").evaluateAll((cells) =>
    cells
      .toSorted((one, other) => one.dataset.step - other.dataset.step)
      .map(({ dataset: { index } }) => "abcdefghijklmno"[index % 15] + (Math.floor(index / 15) + 1))
      .join(","),
  );

test("a review's position is analysed by keyboard, and Back returns to the review", async ({ game, page }) => {
  await game.open(GOMOKU_WIN);
  await game.press("review");
  await expect(page.locator(".review")).toHaveAccessibleDescription(/Numbered on the board: 1\. X/);
  await game.button("analyse").press("Enter");
  await game.expectTable("analysis");
  const lines = page.locator(".line");
  await expect(lines.first()).toHaveAttribute("data-value", "win");
  await lines.nth(1).press("Enter");
  await game.analysed();
  await expect(lines.nth(1)).toBeFocused();
  const chosen = await page.locator('.line[aria-pressed="true"]').getAttribute("data-moves");
  expect(await drawn(page)).toBe(chosen);
  await expect(page.locator('[data-step="1"]')).toHaveAccessibleDescription(/Move 1 of the line that is shown: X/);
  await game.keys("h");
  await expect(page).toHaveURL(new RegExp(`,${chosen.split(",")[0]}&view=analysis$`));
  const followed = page.url();
  await game.button("play-on").press("ArrowLeft");
  await expect(page).not.toHaveURL(followed);
  await game.button("play-on").press("ArrowRight");
  await expect(page).toHaveURL(followed);
  await page.goBack();
  await expect(page.locator(".review h2")).toHaveText("The key move");
});

test("branches stay through a reload, and the engine improves on its first line offline", async ({ game, page }) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await game.open("#game=ultimate&moves=e5,e4&view=analysis");
  await game.press("undo");
  await game.play(30);
  await game.reload();
  await expect(page.locator("[data-branch]")).toHaveText(["1. e5 2. e4", "2. d4"]);
  await expect(page.locator(".line[data-chance]")).toHaveCount(3);
  await page.locator('[data-branch="0"]').click();
  await expect(page).toHaveURL(/moves=e5,e4&/);
  await expect(page.locator(".line").first()).toHaveAttribute("data-moves", /^(\w+,){6}/);
});

test("a hidden tab sends the engine nothing more", async ({ unopened: game, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.sent = [];
    Worker.prototype.postMessage = function (message) {
      window.sent.push(message);
      post.call(this, message);
    };
  });
  await game.open("#game=gomoku&moves=h8,i9&view=analysis");
  await page.locator(".line").first().waitFor();
  const hide = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      return window.sent.at(-1);
    }, hidden);
  expect(await hide(true)).toBeNull();
  expect(await hide(false)).toContain("Study");
});

test.describe("with a clipboard", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  test("moves are pasted, turned over and copied, and bad ones stay in the field as text", async ({ game, page }) => {
    await game.open("#game=gomoku&view=analysis");
    await page.evaluate(() => navigator.clipboard.writeText("1.\tH8\tA1\r\n2.\tB2\r\n"));
    await field(page).press("ControlOrMeta+v");
    await game.expectCells(":is(.cell--x, .cell--o)", [0, 16, 112]);
    await page.getByRole("checkbox", { name: "Rows count from the bottom" }).check();
    await game.expectCells(":is(.cell--x, .cell--o)", [112, 196, 210]);
    await game.press("copy-moves");
    await expect(game.notice).toHaveText("Moves copied.");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("h8 a1 b2");

    await game.paste("h8 <img>");
    await expect(field(page)).toHaveAccessibleDescription(/^Move 2, "img", can't be played/);
    await field(page).pressSequentially(" un");
    await expect(field(page)).toHaveValue("h8 <img> un");
    await game.expectCells(":is(.cell--x, .cell--o)", [112, 196, 210]);
  });
});

test("the position is played on against a level", async ({ game, page }) => {
  await game.open(`${LATE_GOMOKU}&view=analysis`);
  await game.press("play-on");
  await page.locator('[data-opponent="easy"]').click();
  await expect(game.status).toHaveText("Your turn — X");
  await game.play(0);
  await expect(game.entries).toHaveCount(13);
});

test("values and coordinates can be read on a small phone", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.set({ "Show move values": true });
  const size = (selector: string, part?: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, pseudo) => Number.parseFloat(getComputedStyle(element, pseudo).fontSize), part);
  await game.open("#game=four&moves=c3");
  expect(await size("[data-chance]", "::after")).toBeGreaterThanOrEqual(18);
  await game.open("#game=gomoku&moves=h8");
  await expect(page.locator(".cell")).toHaveCount(225);
  expect(await size(".frame__rows span")).toBeGreaterThanOrEqual(11);
  await game.press("hint");
  await expect(page.locator(".cell--hint")).toHaveAttribute("data-chance");
});

test("a host who likes a fair start invites to one", async ({ unopened: host }) => {
  await openWithRelay(host);
  await host.set({ Game: "Five in a row", Opening: "Fair" });
  const guest = await meet(host);
  await expectLive(guest, "playing");
  await expect(guest.entries).toHaveCount(5);
  await host.play(0);
  await guest.expectMarks(await host.marks().then((marks) => `X${marks.slice(1)}`));
  await expect(guest.button("undo")).toHaveAttribute("aria-disabled", "true");
});
