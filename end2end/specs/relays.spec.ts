import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import {
  alternate,
  expectLive,
  expectSeat,
  expectSent,
  giveName,
  invite,
  meet,
  openWith,
  openWithRelay,
  stranger,
  visit,
} from "../support/friends.ts";
import {
  allowsAMinute,
  HANGS,
  HIDES_APP_DATA,
  ignoresRepeats,
  refuses,
  startOddRelay,
  startRelay,
} from "../support/relay.ts";
import { NEXT, PROJECT, host as serve } from "../support/server.ts";
import { expect, test, X_WINS } from "../support/test.ts";

test("a relay that hides kind 30078 carries a game, and sees no move or name", async ({ unopened: host, page }) => {
  const relay = await startOddRelay(HIDES_APP_DATA);
  await openWith(host, [relay]);
  const guest = await meet(host);
  await giveName(host, "Adalind");
  await alternate([host, guest], [4, 0]);
  const watcher = await visit(host, page.url());
  await watcher.expectMarks("O.. .X. ...");
  await expect(watcher.notice).toContainText("Adalind");
  const contents = relay.heard
    .map((frame) => JSON.parse(frame))
    .flatMap(([type, event]) => (type === "EVENT" ? atob(event.content) : []));
  expect(contents).not.toEqual([]);
  // The move is spelt with its mark, because a random id can hold a bare "b2".
  expect([...relay.heard, ...contents].join()).not.toMatch(/Adalind|x:b2|classic/);
});

test("a relay that allows 8 events a minute slows a game, which says so and goes on", async ({ unopened: host }) => {
  let minutes = 0;
  await openWith(host, [await startOddRelay(allowsAMinute(8, () => minutes * 60_000))]);
  const guest = await meet(host);
  await expectSent(guest);
  await alternate([host, guest], X_WINS);
  await expect(host.notice).toContainText("asks us to slow down");
  await expectLive(host, "playing");
  minutes = 1;
  await expect(guest.status).toHaveText("Your friend wins.");
  await expect(host.notice).toContainText("You made three in a row.");
});

test("a waiting player whose socket goes silent has the move within a minute", async ({ unopened: host }) => {
  const relay = await startOddRelay({});
  await openWith(host, [relay]);
  const [link, guest] = [await invite(host), await stranger(host)];
  await guest.page.clock.install();
  await guest.open(link);
  await guest.press("join");
  await expectLive(host, "playing");
  const events = () => relay.heard.filter((frame) => frame.startsWith('["EVENT"')).length;
  // Meeting takes two letters from each.
  await expect.poll(events).toBe(4);
  await expectSent(guest);
  relay.silence(1);
  await host.play(4);
  await host.expectMarks("... .X. ...");
  await expect.poll(events).toBe(5);
  await guest.expectMarks("... ... ...");
  await guest.advance(41_000);
  await guest.expectMarks("... .X. ...");
  expect(events()).toBe(5);
});

test("each kind of refusal is named, and the move goes once it ends", async ({ unopened: host }) => {
  const relay = await startOddRelay({});
  await openWith(host, [relay]);
  const guest = await meet(host);
  relay.manner = refuses("blocked: no");
  await host.play(4);
  await expect(host.notice).toContainText("has blocked this game");
  await expectLive(host, "offline");
  for (const [why, words] of [
    ["pow: difficulty 0 is less than 20", "proof of work"],
    ["auth-required: members only", "sign-in"],
  ]) {
    relay.manner = refuses(why);
    await host.reload();
    await expect(host.notice).toContainText(words);
  }
  relay.manner = {};
  await guest.expectMarks("... .X. ...");
});

test("one relay is enough beside others that refuse, rate-limit and hang", async ({ unopened: host }) => {
  await openWithRelay(host, await Promise.all([refuses("blocked: no"), allowsAMinute(0), HANGS].map(startOddRelay)));
  const guest = await meet(host);
  await alternate([host, guest], [4, 0]);
  await guest.press("undo");
  await host.press("accept");
  await guest.expectMarks("... .X. ...");
  await host.press("resign", "confirm");
  await expect(guest.notice).toHaveText("Your friend resigned.");
});

test.describe("with the relay gone", () => {
  test.use({ expectedErrors: /WebSocket connection/ });

  test("a winning move is sent on the next visit to the site, to a relay that is back but empty", async ({
    unopened: host,
    page,
  }) => {
    const relay = await openWithRelay(host);
    const home = page.url();
    const guest = await meet(host);
    await alternate([host, guest], X_WINS.slice(0, 4));
    await host.expectMarks("XX. OO. ...");
    await relay.close();
    await host.play(2);
    await expect(page.locator(".unsent")).toBeVisible();
    await page.goto("about:blank");
    await relay.restart();
    await host.open(home);
    await expect(guest.status).toHaveText("Your friend wins.");
    await host.expectTable("own");
  });

  test("going on by message is told to the friend as soon as it can be", async ({ unopened: host }) => {
    const relay = await openWithRelay(host);
    const guest = await meet(host);
    await relay.close();
    await host.press("by-message");
    await expect(host.notice).toContainText("apart from the live game");
    await relay.restart();
    await expect(guest.notice).toContainText("went on by message");
  });
});

test("a game that the first release stored goes on, with both players in their seats", async ({ unopened: host }) => {
  const fixture = (name: string) => readFileSync(`${PROJECT}/tests/fixtures/live-${name}`, "utf8").trim();
  const invitation = fixture("invitation-v1.txt");
  await openWithRelay(host);
  const home = host.page.url();
  const guest = await visit(host, home);
  for (const [side, record] of [
    [host, "record-v1.json"],
    [guest, "record-v1-guest.json"],
  ] as const) {
    const entry = [`tic-tac-toe-live-${invitation}`, fixture(record)];
    await side.page.evaluate(([key, text]) => localStorage.setItem(key, text), entry);
    await side.reload();
    await side.press("games");
    await side.page.locator("[data-live-game]").click();
    await side.expectMarks("X.. .O. ..X");
  }
  await guest.play(2);
  await host.expectMarks("X.O .O. ..X");
  await expectSeat(await visit(host, host.page.url()), "watching");
});

test("after a deploy, a returning player's first invitation needs nothing from the host", async ({
  unopened: host,
  page,
}) => {
  const site = await serve(NEXT);
  await page.routeWebSocket(/./, () => undefined);
  await host.open(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.fault = (path, response) => path.startsWith("/live") && Boolean(response.writeHead(404).end());
  await host.reload();
  await host.press("opponent", "invite");
  await expect(page.locator(".share-link")).toHaveValue(/#live=/);
  await site.close();
});

test("scripts/check-relays says which relays work, and why the others don't", async () => {
  test.setTimeout(300_000);
  const closed = await startRelay();
  await closed.close();
  const cases = [
    [await startRelay(), /works.*a game was played/],
    [await startOddRelay(HIDES_APP_DATA), /works/],
    [await startOddRelay(refuses("pow: difficulty 0 is less than 20")), /FAILS.*proof of work.*less than 20/],
    [await startOddRelay(refuses("blocked: pay first")), /FAILS.*blocks.*pay first/],
    [await startOddRelay({ hides: ([type]) => type === "EVENT" }), /FAILS.*doesn't pass them on/],
    [await startOddRelay(ignoresRepeats({ evenIfClosed: false })), /works/],
    [await startOddRelay(ignoresRepeats({ evenIfClosed: true })), /FAILS.*still there/],
    [closed, /FAILS.*can't be reached.*ECONNREFUSED/],
  ] as const;
  const env = { ...process.env, RELAYS: cases.map(([relay]) => relay.url).join(" , ") };
  const { code, stdout } = await promisify(execFile)(`${PROJECT}/scripts/check-relays`, { env }).catch((it) => it);
  await Promise.all(cases.map(([relay]) => relay.close()));
  expect(code).toBe(1);
  expect(stdout.trim().split("\n")).toEqual(cases.map(([, verdict]) => expect.stringMatching(verdict)));
});
