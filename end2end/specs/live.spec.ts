import { alternate, expectLive, expectSeat, giveName, invite, meet, openWithRelay, visit } from "../support/friends.ts";
import { LATE_ULTIMATE } from "../support/scenes.ts";
import { expect, test, X_WINS } from "../support/test.ts";

const ultimate = `${LATE_ULTIMATE.split("moves=")[1]}i9`
  .match(/../g)
  .map(([column, row]) => [(Number(row) - 1) * 9 + "abcdefghi".indexOf(column)]);

/** Each game's moves, as the cells to tap for each, and who wins by them. */
const ROUNDS = {
  Classic: [X_WINS, "x"],
  Misère: [X_WINS, "o"],
  Vanishing: [[1, 0, 4, 7, 3, 5, 6, 2, 0], "x"],
  "Three men's morris": [[0, 3, 4, 8, 6, 7, [0, 1], [8, 5], [1, 2]], "x"],
  Ultimate: [ultimate, "x"],
} as const;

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

test("seats: in a group chat the first to move has O, the next watches, and a lost seat is claimed back", async ({
  unopened: host,
}) => {
  await openWithRelay(host);
  const link = await invite(host);
  const [guest, third] = [await visit(host, link), await visit(host, link)];
  for (const visitor of [guest, third]) await expectSeat(visitor, "open");
  await expectLive(host, "waiting");
  await alternate([host, guest], [4, 0]);
  await expectSeat(guest, "o");
  await expectSeat(third, "watching");
  await expect(third.status).toHaveText("X to move");
  await third.poke(8);
  await expect(third.notice).toHaveText("You are only watching this game.");
  await expect(third.button("resign")).toBeDisabled();

  await third.press("claim-o");
  await host.press("decline");
  await expect(third.notice).toContainText("The answer about the seat was no.");

  await host.page.evaluate(() => localStorage.clear());
  await host.reload();
  await expectSeat(host, "watching");
  await host.press("claim-x");
  await host.reload();
  await guest.press("accept");
  await expectSeat(host, "x");
  await host.play(8);
  for (const each of [guest, third]) await each.expectMarks("O.. .X. ..X");
});

test("seats: of two who join at once, one watches and is told", async ({ unopened: host }) => {
  await openWithRelay(host);
  const link = await invite(host);
  const visitors = [await visit(host, link), await visit(host, link)];
  for (const visitor of visitors) await expectSeat(visitor, "open");
  const at = Date.now() + 2000;
  const joinAt = (at: number) => {
    const button = document.querySelector<HTMLElement>("[data-action=join]");
    // Busy until then, so that neither hears of the other first.
    while (Date.now() < at);
    button.click();
  };
  await Promise.all(visitors.map(({ page }) => page.evaluate(joinAt, at)));
  await host.play(4);
  for (const visitor of visitors) await visitor.expectMarks("... .X. ...");
  const seats = await Promise.all(visitors.map(({ page }) => page.locator("html").getAttribute("data-seat")));
  expect([...seats].sort()).toEqual(["o", "watching"]);
  await expect(visitors[seats.indexOf("watching")].notice).toContainText("Someone else joined first.");
});

test("names: each is asked for one, and a name or a face that changes is sent, as text", async ({ unopened: host }) => {
  await openWithRelay(host);
  const link = await invite(host);
  await giveName(host, "<b>Ada</b>");
  const guest = await visit(host, link);
  await expect(guest.notice).toContainText("<b>Ada</b> invites you");
  await guest.set({ "Name for O": "Sister" });
  await guest.press("join");
  await expect(host.page.locator(".player--o .score__label")).toHaveText("Friend · O");
  await giveName(guest, "Bo");
  await expect(host.page.locator(".player--o .score__label")).toHaveText("Bo · O");
  await guest.press("me");
  await giveName(guest, "Bobby");
  await guest.page.getByRole("radio", { name: "A cap" }).check();
  await expect(host.page.locator('.player--o use[href="#face-cap"]')).toBeAttached();
  await expect((await visit(host, link)).notice).toContainText("You are watching <b>Ada</b> and Bobby.");
  await guest.reload();
  await expect(guest.page.locator(".player--o .score__label")).toHaveText("Bobby · O");
  await expect(guest.page.getByRole("textbox", { name: "Your name" })).toHaveCount(0);
});

test("the inbox tells games apart, follows them from any board, and forgets one", async ({ unopened: host, page }) => {
  await openWithRelay(host);
  const home = page.url();
  const bo = await meet(host);
  await giveName(bo, "Bo");
  await host.play(4);
  const cy = await meet(host);
  await giveName(cy, "Cy");
  await host.play(4);
  await cy.press("resign", "confirm");
  await invite(host);
  await host.open(home);
  await host.press("games");
  const row = (text: string) => page.locator("[data-live-game]", { hasText: text });
  await expect(row("Classic with Bo")).toHaveAttribute("data-turn", "friend");
  await expect(row("Classic with Cy")).toContainText("Finished. You can play again 1–0 · just now");
  await cy.press("rematch");
  await expect(row("Classic with Cy")).toHaveAttribute("data-turn", "you");
  await expect(row("Invitation")).toHaveAttribute("data-turn", "invited");
  await page.getByRole("button", { name: "Remove: Invitation to Classic" }).dblclick();
  await expect(page.locator("[data-live-game]")).toHaveCount(2);
  await host.press("close");

  await bo.play(0);
  await expect(host.notice).toContainText("A friend is waiting for you.");
  await host.press("games");
  await row("Classic with Bo").click();
  await host.expectMarks("O.. .X. ...");
  await expect(page).toHaveTitle("Your turn — X · Tic Tac Toe");
});

test("questions: each is answered as it was asked, and nothing takes a player from the table", async ({
  unopened: host,
  page,
}) => {
  await openWithRelay(host);
  const guest = await meet(host);
  const watcher = await visit(host, page.url());
  await alternate([host, guest], [4, 0]);
  await host.press("undo");
  await expect(guest.button("accept")).toBeVisible();
  await host.play(8);
  await expect(guest.notice).toHaveText("The request to take back a move has lapsed.");
  const acceptAsItAppears = guest.page.waitForFunction(() => {
    document.querySelector<HTMLElement>("[data-action=accept]")?.click();
    return document.querySelector(".notice").textContent.includes("offers a draw");
  });
  await host.press("offer-draw");
  await acceptAsItAppears;
  await guest.poke(4);
  await expect(guest.notice).toContainText("Your friend offers a draw.");
  await guest.press("decline");
  await expect(host.notice).toHaveText("Your friend said no to a draw.");

  await host.press("games");
  await page.locator("[data-game=classic]").click();
  await page.getByRole("radio", { name: "O", exact: true }).click();
  await host.set({ Game: "Ultimate" });
  await page.getByRole("radio", { name: "Play vs computer" }).click();
  await expect(page.getByRole("radio", { name: "Play vs computer" })).not.toBeChecked();
  await expect(host.select("Game")).toHaveValue("classic");
  await guest.press("accept");
  await expect(host.notice).toHaveText("Agreed: the next round is Ultimate.");
  await guest.press("resign", "confirm", "rematch");
  await host.press("accept");
  await guest.play(40);
  await expect(watcher.entries).toHaveText([/Start/, /O e5/]);
  await watcher.expectScores(1, 0, 0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("an invitation's instruction, board, link and code are on one screen", async ({ unopened: host, page }) => {
    await openWithRelay(host);
    await invite(host);
    await expect(host.notice).toContainText("Send your friend the link");
    for (const part of [".notice", ".board", ".share-link", ".share__code", ".name-prompt input"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
  });
});

test("an invitation opens as chat apps pass it on, and one that is cut or old says so", async ({ unopened: host }) => {
  await openWithRelay(host);
  const link = await invite(host);
  const [page, invitation] = link.split("#");
  const guest = await visit(host, `${page}?from=chat#${invitation.toUpperCase()}).`);
  await expectSeat(guest, "open");

  await guest.open(link.slice(0, -9));
  await expect(guest.notice).toContainText("damaged or cut short");
  await guest.expectTable("own");
  await guest.page.clock.setFixedTime(Date.now() + 31 * 24 * 3_600_000);
  await guest.open(link);
  await expect(guest.notice).toContainText("has expired");
});

test("without relays, an invitation is a shared round", async ({ game, page }) => {
  await game.press("opponent", "invite");
  await game.expectTable("shared");
  await game.play(4);
  await expect(page).toHaveURL(/#game=classic&first=x&moves=b2$/);
});
