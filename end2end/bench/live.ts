// Live games through relays on loopback: many at once, through a second implementation, and a move's delay.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { hostWithRelays, type Relay, runRelay, startRelay } from "../support/relay.ts";
import { DIST } from "../support/server.ts";
import { gzippedSizes } from "../support/size.ts";
import { finish, freshProfile, median, RUNS, rounded } from "./harness.ts";
import { Player, type Table, traffic } from "./live-player.ts";

const GAMES = 100;
/** Classic at its longest. */
const DRAWN = [4, 0, 8, 2, 1, 7, 3, 5, 6];

const INVITE = { Invite: { game: "classic", name: "Ada" } };
const open = (invitation: string) => ({ Open: { invitation, host_name: "Ada", guest_name: "Bo" } });
const play = (to: number) => ({ Act: { Play: { from: null, to } } });
const countMoves = ({ round }: Table): number => round.moves.match(/\d/g)?.length ?? 0;

/** Each move waits for the one before it, so a game that ends has lost none. */
async function playGame(relay: Relay): Promise<void> {
  const [host, guest] = [new Player(relay.url), new Player(relay.url)];
  host.order(INVITE);
  guest.order(open((await host.until(() => true)).invitation));
  for (const [turn, square] of DRAWN.entries()) {
    const mover = turn % 2 === 0 ? host : guest;
    await mover.until((table) => table.connection === "playing" && countMoves(table) === turn);
    mover.order(play(square));
  }
  for (const player of [host, guest]) await player.until((table) => table.round.score[1] === 1 && !table.is_unsent);
  for (const player of [host, guest]) player.order("Close");
}

async function manyGames(relay: Relay): Promise<void> {
  const started = performance.now();
  await Promise.all(Array.from({ length: GAMES }, () => playGame(relay)));
  console.log(`${GAMES} games at once, with no move lost, in ${rounded((performance.now() - started) / 1000, 1)} s`);
  console.table({
    "sent, a game": { messages: traffic.sent / GAMES, bytes: rounded(traffic.sentBytes / GAMES) },
    "received, a game": { messages: traffic.received / GAMES, bytes: rounded(traffic.receivedBytes / GAMES) },
  });
}

async function secondImplementation(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "nostr-relay-"));
  const relay = await runRelay((port) => {
    const validators = ["is_not_too_large", "is_signed", "is_recent"].map((name) => `nostr_relay.validators.${name}`);
    const storage = { "sqlalchemy.url": "sqlite+aiosqlite:///events.sqlite3", validators };
    // JSON is YAML too.
    writeFileSync(join(folder, "config.yaml"), JSON.stringify({ storage, gunicorn: { bind: `127.0.0.1:${port}` } }));
    return spawn("nostr-relay", ["-c", "config.yaml", "serve", "--use-uvicorn"], { cwd: folder, stdio: "ignore" });
  });
  await playGame(relay);
  console.log("One game through PyPI's nostr-relay: passed");
  await relay.close();
  rmSync(folder, { recursive: true });
}

/** What `watchReports` leaves in the page. */
declare const seen: { table?: Table; movedAt: number; order(order: unknown): number };

function watchReports(): void {
  const order = (order: unknown): number => {
    const now = Date.now();
    dispatchEvent(new CustomEvent("live-order", { detail: JSON.stringify(order) }));
    return now;
  };
  Object.assign(window, { seen: { movedAt: 0, order } });
  addEventListener("live-report", (event) => {
    const table: Table | undefined = JSON.parse((event as CustomEvent<string>).detail).Table;
    if (table?.round.moves !== seen.table?.round.moves) seen.movedAt = Date.now();
    seen.table = table;
  });
}

async function delays(relay: Relay): Promise<void> {
  const site = await hostWithRelays([relay.url]);
  const visit = async (): Promise<Page> => {
    const page = await (await freshProfile()).newPage();
    await page.addInitScript(watchReports);
    await page.goto(site.url);
    await page.waitForSelector("[data-ready]");
    return page;
  };
  const order = (page: Page, order: unknown) => page.evaluate((order) => seen.order(order), order);
  const [host, guest] = [await visit(), await visit()];
  const millis: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    await order(host, INVITE);
    await host.waitForFunction(() => seen.table?.connection === "waiting");
    await order(guest, open(await host.evaluate(() => seen.table?.invitation ?? "")));
    for (const page of [host, guest]) await page.waitForFunction(() => seen.table?.connection === "playing");
    for (const [turn, square] of DRAWN.entries()) {
      const [mover, friend] = turn % 2 === 0 ? [host, guest] : [guest, host];
      const playedAt = await order(mover, play(square));
      await friend.waitForFunction((playedAt) => seen.movedAt > playedAt, playedAt);
      millis.push((await friend.evaluate(() => seen.movedAt)) - playedAt);
    }
  }
  console.log(`From a move to the friend's report: ${median(millis)} ms, the median of ${millis.length}`);
  await site.close();
}

console.log("Gzipped bytes:", gzippedSizes(DIST, /^live/));
const relay = await startRelay();
await delays(relay);
await manyGames(relay);
await relay.close();
await secondImplementation();
await finish();
