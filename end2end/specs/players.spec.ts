import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expectScreensToFit } from "../support/fit.ts";
import { SCENES } from "../support/scenes.ts";
import { PROJECT } from "../support/server.ts";
import { DRAWN, expect, test, X_WINS } from "../support/test.ts";

/** Returns a way to get the sounds that the app has asked for since it was last called. */
async function listen(page: Page) {
  const sounds = await page.evaluateHandle(() => {
    const names: string[] = [];
    addEventListener("sound", (event: CustomEvent) => names.push(event.detail));
    return names;
  });
  return () => sounds.evaluate((names) => names.splice(0).join(" "));
}

test("moves, refusals and endings sound, but not the history or a muted game", async ({ duel, page }) => {
  const heard = await listen(page);
  await duel.play(0);
  await duel.poke(0);
  await duel.play(3, 1, 4, 2);
  expect(await heard()).toBe("x refusal o x o x win");
  await duel.press("undo", "redo");
  await duel.entry(2).click();
  await duel.press("new-game", "mute");
  await expect(duel.button("mute")).toHaveAttribute("aria-pressed", "true");
  await duel.play(...X_WINS);
  expect(await heard()).toBe("");
  await duel.set({ Sound: true });
  await duel.press("new-game");
  await duel.play(...DRAWN);
  expect(await heard()).toMatch(/x draw$/);
});

for (const [scene, finale] of [
  ["a loss", "loss"],
  ["a match won between two names of 20 wide letters", "match"],
]) {
  test(`${scene} has its own look and sound, and New game is the filled button`, async ({ game, page }) => {
    const heard = await listen(page);
    await expect(page.locator(".btn--filled:visible")).toHaveCount(0);
    await SCENES[scene](game);
    await expect(page.locator(".app")).toHaveAttribute("data-finale", finale);
    await expect(page.locator(".btn--filled:visible")).toHaveText("New game");
    expect((await heard()).split(" ").at(-1)).toBe(finale);
  });
}

test("a name is only ever text, and survives a reload", async ({ duel, page }) => {
  const name = '<img src=x>"&amp;\\';
  await duel.set({ "Name for X": name, "Name for O": "ليلى" });
  await duel.play(...X_WINS);
  await duel.reload();
  await expect(page.locator(".player .score__label")).toContainText([`${name} · X`, "ليلى"]);
  await expect(duel.notice).toHaveText(`${name} made three in a row.`);
  await expect(duel.status).toHaveText("X wins!");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a name's field counts whole letters, leaves a word alone while it is composed, and keeps the mark in view", async ({
  duel,
  page,
  context,
}) => {
  const [x, o] = ["X", "O"].map((mark) => page.getByRole("textbox", { name: `Name for ${mark}` }));
  await page.setViewportSize({ width: 320, height: 568 });
  await duel.press("settings");
  await x.fill("Tic tac champion 🇧🇷🇵🇹🇦🇴🇲🇿");
  await expect(x).toHaveValue("Tic tac champion 🇧🇷🇵🇹🇦🇴");
  await o.fill(" the Champion");
  await o.press("Home");
  const keyboard = await context.newCDPSession(page);
  for (const text of ["xiao", "xiao xiong", "xiao xiong mao"]) {
    await keyboard.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await keyboard.send("Input.insertText", { text: "小熊猫" });
  await page.keyboard.type("123456");
  await expect(o).toHaveValue("小熊猫1234 the Champion");
  await duel.reload();
  await expect(page.locator(".player .score__label")).toContainText(["🇧🇷🇵🇹🇦🇴", "小熊猫1234 the Champion"]);
  for (const mark of await page.locator(".player .score__label > :last-child").all()) {
    await expect(mark).toBeInViewport({ ratio: 1 });
  }
});

test("tallies of six digits fit a small phone", async ({ unopened: game, page }) => {
  const tallies = [{ game: "classic", opponent: "medium", wins: 888_888, losses: 888_888, draws: 888_888 }];
  await game.open();
  await game.play(4);
  await page.addInitScript((tallies) => {
    localStorage["tic-tac-toe"] = JSON.stringify({ ...JSON.parse(localStorage["tic-tac-toe"]), tallies });
  }, tallies);
  await game.reload();
  await game.expectScores(888_888, 888_888, 888_888);
  await expectScreensToFit(page, [[320, 568]]);
  const overflows = (all: Element[]) => all.map((one) => one.scrollWidth > one.clientWidth);
  expect(await page.locator(".player").evaluateAll(overflows)).toEqual([false, false]);
});

test("the offer after a run of losses, and the dialogs' tiles, change the settings", async ({ game, page }) => {
  await SCENES["an offer of an easier level"](game);
  await game.press("easier");
  await expect(game.select("Difficulty")).toHaveValue("easy");
  await game.press("opponent");
  await game.dialog.getByRole("button", { name: "Hard" }).click();
  await expect(page.locator(".player--opponent")).toContainText("The Owl · O");
  await game.press("games");
  await page.locator("[data-game=misere]").click();
  await expect(game.select("Game")).toHaveValue("misere");
  await expect(game.dialog).toHaveCount(0);
});

test("as many stars are filled in as levels have been beaten", async ({ unopened: game, page }) => {
  const beaten = { classic: ["medium"], misere: ["easy", "hard"], vanishing: ["easy", "medium", "hard", "expert"] };
  const tallies = Object.entries(beaten).flatMap(([name, levels]) =>
    levels.map((opponent) => ({ game: name, opponent, wins: 1, losses: 0, draws: 0 })),
  );
  const save = { ...JSON.parse(readFileSync(`${PROJECT}/tests/fixtures/save-v2-mid-match.json`, "utf8")), tallies };
  await page.addInitScript((text) => localStorage.setItem("tic-tac-toe", text), JSON.stringify(save));
  await game.open();
  await game.press("games");
  const filled = (row: Element) =>
    [...row.querySelectorAll(".star use")].filter((star) => getComputedStyle(star).fill !== "none").length;
  const rows = await game.dialog.locator(".stars").all();
  expect(await Promise.all(rows.map((row) => row.evaluate(filled)))).toEqual([1, 2, 4, 0, 0, 0, 0, 0]);
});

test("a match belongs to its pair, however their names are typed and whichever marks they have", async ({
  duel,
  page,
}) => {
  await duel.set({ Match: "Best of 3", "Name for X": "Émile", "Name for O": "İpek" });
  await duel.play(...X_WINS);
  await duel.press("settings");
  await page.getByLabel("Name for X").fill("");
  await page.keyboard.type("ipek");
  await page.getByLabel("Name for O").fill("e\u0301MILE");
  await duel.keys("Escape");
  await duel.expectScores(0, 0, 1);
  await expect(page.locator(".match [data-result]")).toHaveText(["O"]);
  await duel.set({ "Name for O": "Ben" });
  await expect(duel.notice).toContainText("The names have changed, so a new round.");
  await expect(page.locator(".match [data-result]")).toHaveCount(0);
});
