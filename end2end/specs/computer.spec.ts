import { expect, test } from "../support/test.ts";

test.beforeEach(async ({ unopened }) => {
  await unopened.freezeTime();
  await unopened.open();
});

test("the reply comes after 300 ms and by 500, and a click meanwhile places nothing", async ({ unopened: game }) => {
  await game.play(4);
  await game.poke(0);
  await game.advance(299);
  await game.expectMarks("... .X. ...");
  await expect(game.status).toHaveText("Computer is thinking…");
  await game.advance(201);
  await expect(game.entries).toHaveCount(3);
});

test("New game cancels the reply, and a quick move then gets exactly one", async ({ unopened: game }) => {
  await game.play(4);
  await game.press("new-game");
  await game.advance(1000);
  await game.expectMarks("... ... ...");
  await game.play(4);
  await game.advance(200);
  await game.press("new-game");
  await game.play(0);
  await game.advance(299);
  await expect(game.entries).toHaveCount(2);
  await game.advance(5000);
  await expect(game.entries).toHaveCount(3);
});

test("after undo the computer does not play by itself, until it is told to", async ({ unopened: game }) => {
  await game.play(4);
  await game.advance(500);
  await game.press("undo");
  await game.advance(5000);
  await game.expectMarks("... ... ...");
  await game.entry(1).click();
  await game.advance(5000);
  await expect(game.status).toHaveText("O to move");
  await game.press("resume");
  await expect(game.cell(4)).toBeFocused();
  await game.advance(500);
  await expect(game.status).toHaveText("Your turn — X");
});

test("the computer opens when the first mark is its own, but not behind a dialog", async ({ unopened: game }) => {
  await game.press("settings");
  await game.select("You play").selectOption("O");
  await game.advance(5000);
  await game.expectMarks("... ... ...");
  await game.press("close");
  await game.advance(500);
  await expect(game.status).toHaveText("Your turn — O");
});

test("a reply that was pending at a reload is played once", async ({ unopened: game }) => {
  await game.play(4);
  await game.reload();
  await expect(game.status).toHaveText("Computer is thinking…");
  await game.advance(5000);
  await expect(game.entries).toHaveCount(3);
});
