import { readFileSync } from "node:fs";
import type { Game } from "../support/game.ts";
import { PROJECT } from "../support/server.ts";
import { expect, test, X_WINS } from "../support/test.ts";

const SAVE = readFileSync(`${PROJECT}/tests/fixtures/save-v1-mid-match.json`, "utf8");

const stored = (game: Game) => game.page.evaluate(() => ({ ...localStorage }));

async function openWith(game: Game, save: string) {
  await game.page.addInitScript((text) => {
    localStorage.setItem("tic-tac-toe", text);
    localStorage.setItem("another-site", "its own");
  }, save);
  await game.open();
}

test("a reload keeps a win, and an earlier move on view", async ({ duel }) => {
  await duel.play(...X_WINS);
  await duel.reload();
  await expect(duel.status).toHaveText("X wins!");
  await duel.entry(2).click();
  await duel.reload();
  await duel.expectMarks("X.. O.. ...");
  await duel.press("redo", "redo", "redo");
  await duel.expectScores(1, 0, 0);
});

test("a version 1 save opens in a newly started browser, and is left as it was", async ({ unopened: game }) => {
  await openWith(game, SAVE);
  await game.expectMarks("OXO ... XO.");
  await expect(game.select("Game")).toHaveValue("morris");
  await game.expectScores(1, 0, 0);
  expect(await stored(game)).toMatchObject({ "tic-tac-toe": SAVE, "another-site": "its own" });
});

const BROKEN_STORAGE = {
  "whose getter throws": () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get }, indexedDB: { get } });
  },
  "that is full": () => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler-${size}`, "x".repeat(size));
      } catch {}
    }
  },
};

for (const [name, breakIt] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${name}, the game says so once and plays on`, async ({ unopened: game, page }) => {
    await page.addInitScript(breakIt);
    await game.open();
    await expect(game.notice).toContainText("Storage is blocked or full.");
    await game.set({ Mode: "Two players" });
    await game.play(4, 0);
    await expect(game.notice).toHaveText("");
    await game.expectMarks("O.. .X. ...");
  });
}

const DAMAGED: Record<string, [string, string]> = {
  "is cut short": [SAVE.slice(0, -40), "the round"],
  "is of the wrong type": ["[1]", "the round, scores, settings"],
  "holds an illegal move": [SAVE.replace("a1,b1", "a1,a1"), "the round"],
  "holds an absurd number": [SAVE.replace('"wins":1', '"wins":1e999'), "scores"],
  "is 5 MB long": ["x".repeat(5_000_000), "the round, scores, settings"],
};

for (const [name, [save, lost]] of Object.entries(DAMAGED)) {
  test(`a save that ${name} is kept aside, and the loss is told`, async ({ unopened: game }) => {
    await openWith(game, save);
    await expect(game.notice).toHaveText(`Your saved game was damaged. Lost: ${lost}.`);
    expect((await stored(game))["tic-tac-toe-damaged"] === save).toBe(true);
  });
}

test("a save from a newer version is left alone", async ({ unopened: game }) => {
  await openWith(game, '{"version":4}');
  await expect(game.notice).toContainText("newer version");
  await game.play(4);
  await expect(game.entries).toHaveCount(3);
  expect((await stored(game))["tic-tac-toe"]).toBe('{"version":4}');
});

test("word of a damaged save is not lost to a link that opens with it", async ({ unopened: game, page }) => {
  await page.addInitScript(() => localStorage.setItem("tic-tac-toe", "{"));
  await game.open("#moves=b2");
  await game.expectMarks("... .X. ...");
  await expect(game.notice).toContainText("damaged");
});

test("a round that ends as the page is left is there on coming back", async ({ duel, page }) => {
  await page.evaluate((cells) => {
    for (const cell of cells) document.getElementById(`cell-id-${cell}`).click();
    document.querySelector<HTMLElement>("[data-action=new-game]").click();
    location.href = "about:blank";
  }, X_WINS);
  await page.waitForURL("about:blank");
  await duel.open();
  await duel.expectScores(1, 0, 0);
});

test("with the database blocked the player is told, and loses nothing", async ({ duel, page }) => {
  await duel.play(...X_WINS);
  await duel.reload();
  await page.evaluate("indexedDB.open = () => { throw new DOMException('denied', 'SecurityError') }");
  await duel.press("new-game");
  await duel.play(...X_WINS);
  await expect(duel.notice).toContainText("your scores and results are at risk");
  await duel.reload();
  await duel.expectScores(2, 0, 0);
});

test("a database that never answers doesn't keep the game shut", async ({ duel, page }) => {
  await page.addInitScript("indexedDB.open = () => ({})");
  await duel.reload();
  await expect(duel.notice).toContainText("at risk");
  await duel.play(...X_WINS);
  await duel.expectScores(1, 0, 0);
  expect(String(await duel.backUp())).toContain("a1,a2,b1,b2,c1");
});

test("a reload gives the clock no time back", async ({ unopened: game, page }) => {
  await game.freezeTime();
  await game.open();
  await game.set({ Mode: "Two players", "Move clock": "15 seconds" });
  await game.play(4);
  await game.advance(9000);
  await game.reload();
  await expect(page.locator(".clock")).toHaveText("6");
});
