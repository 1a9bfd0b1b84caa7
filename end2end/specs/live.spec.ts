import { expectLive, invite, join, meet, openWithRelay } from "../support/friends.ts";
import type { Game } from "../support/game.ts";
import { startFakeRelay } from "../support/relay.ts";
import { LATE_ULTIMATE } from "../support/scenes.ts";
import { expect, test, X_WINS } from "../support/test.ts";

const ultimate = `${LATE_ULTIMATE.split("moves=")[1]}i9`
  .match(/../g)
  .map(([column, row]) => [(Number(row) - 1) * 9 + "abcdefghi".indexOf(column)]);
const placed = (cells: number[]) => cells.map((cell) => [cell]);

/** Each game's moves, as the cells to tap for each, and who wins by them. */
const ROUNDS = {
  Classic: [placed(X_WINS), "x"],
  Misère: [placed(X_WINS), "o"],
  Vanishing: [placed([1, 0, 4, 7, 3, 5, 6, 2, 0]), "x"],
  "Three men's morris": [[...placed([0, 3, 4, 8, 6, 7]), [0, 1], [8, 5], [1, 2]], "x"],
  Ultimate: [ultimate, "x"],
} as const;

async function alternate(sides: Game[], moves: readonly (readonly number[])[]) {
  for (const [turn, cells] of moves.entries()) await sides[turn % 2].play(...cells);
}

for (const [name, [moves, winner]] of Object.entries(ROUNDS)) {
  test(`friends play ${name} to the end, and then a rematch that the guest opens`, async ({ unopened: host }) => {
    await openWithRelay(host);
    await host.set({ Game: name, Animations: false });
    const guest = await meet(host);
    await alternate([host, guest], moves);
    const [won, lost] = winner === "x" ? [host, guest] : [guest, host];
    await expect(won.status).toHaveText("You win!");
    await expect(lost.status).toHaveText("Your friend wins.");
    await lost.press("rematch");
    await won.press("accept");
    await expect(host.status).toHaveText("Waiting for your friend…");
    await guest.play(0);
    await expect(host.status).toHaveText("Your turn — X");
    for (const side of [host, guest]) await side.expectScores(Number(winner === "x"), 0, Number(winner === "o"));
    await host.press("leave-shared");
    await host.expectScores(0, 0, 0);
  });
}

test("nothing is fetched or connected until the invitation, which has a QR code", async ({ unopened: host, page }) => {
  const traffic: string[] = [];
  page.on("request", (request) => /\/live/.test(request.url()) && traffic.push(request.url()));
  page.on("websocket", (socket) => traffic.push(socket.url()));
  await openWithRelay(host);
  await host.play(4);
  await host.press("games", "close");
  expect(traffic).toEqual([]);
  expect(await invite(host)).toBe(page.url());
  await expect(page.getByRole("img", { name: /QR code/ }).locator("path")).toHaveAttribute("d", /^M/);
  expect(traffic).toHaveLength(3);
});

test("a relay sees no move or name, and a name is only text", async ({ unopened: host }) => {
  const spy = await startFakeRelay("rate-limits");
  await openWithRelay(host, [spy]);
  await host.set({ "Name for X": "<b>Ada</b>" });
  const guest = await meet(host);
  await host.play(4);
  await guest.expectMarks("... .X. ...");
  await expect(guest.page.locator(".player--x .score__label")).toHaveText("<b>Ada</b> · X");
  const contents = spy.heard
    .map((frame) => JSON.parse(frame))
    .flatMap(([type, event]) => (type === "EVENT" ? atob(event.content) : []));
  expect(contents).not.toEqual([]);
  // The move is spelt with its mark, because a random id can hold a bare "b2".
  expect([...spy.heard, ...contents].join()).not.toMatch(/<b>Ada|x:b2|classic/);
});

test("one relay is enough beside others that refuse, rate-limit and hang", async ({ unopened: host }) => {
  await openWithRelay(host, await Promise.all((["refuses", "rate-limits", "hangs"] as const).map(startFakeRelay)));
  const guest = await meet(host);
  await alternate([host, guest], placed([4, 0]));
  await guest.press("undo");
  await host.press("accept");
  await guest.expectMarks("... .X. ...");
  await host.press("resign", "confirm");
  await expect(guest.notice).toHaveText("Your friend resigned.");
});

test("the two need never be online together", async ({ unopened: host, page }) => {
  await openWithRelay(host);
  const link = await invite(host);
  await host.play(4);
  await expect(page.locator(".unsent")).toBeHidden();
  await page.goto("about:blank");
  const guest = await join(host, link);
  await guest.play(0);
  await expect(guest.page.locator(".unsent")).toBeHidden();
  await guest.page.close();
  await host.open(link.split("#")[0]);
  await host.press("games");
  await page.locator("[data-live-game]").click();
  await host.expectMarks("O.. .X. ...");
  await expect(page).toHaveTitle("Your turn — X · Tic Tac Toe");
});

test.describe("with the relay gone", () => {
  test.use({ expectedErrors: /WebSocket connection/ });

  test("a move waits through a reload, and a relay that is back but empty gets the game", async ({
    unopened: host,
    page,
  }) => {
    const relay = await openWithRelay(host);
    const guest = await meet(host);
    await alternate([host, guest], placed([4, 0]));
    await host.expectMarks("O.. .X. ...");
    await relay.close();
    await host.play(8);
    await host.reload();
    await expectLive(host, "offline");
    await expect(page.locator(".unsent")).toBeVisible();
    await expect(host.button("by-message")).toBeVisible();
    await relay.restart();
    await guest.play(2);
    await host.expectMarks("O.O .X. ..X");
    await (await join(host, page.url())).expectMarks("O.O .X. ..X");
  });
});

test("an invitation opens as chat apps pass it on, and one that is cut or old says so", async ({ unopened: host }) => {
  await openWithRelay(host);
  const link = await invite(host);
  const [page, invitation] = link.split("#");
  const guest = await join(host, `${page}?from=chat#${invitation.toUpperCase()}).`);
  await expect(guest.status).toHaveText("Waiting for your friend…");
  await expectLive(host, "playing");

  const stranger = await join(host, link.slice(0, -9));
  await expect(stranger.notice).toContainText("damaged or cut short");
  await stranger.expectTable("own");
  await stranger.page.clock.setFixedTime(Date.now() + 31 * 24 * 3_600_000);
  await stranger.open(link);
  await expect(stranger.notice).toContainText("has expired");
});

test("without relays, an invitation is a shared round", async ({ game, page }) => {
  await game.press("opponent", "invite");
  await game.expectTable("shared");
  await game.play(4);
  await expect(page).toHaveURL(/#game=classic&first=x&moves=b2$/);
});
