// Live games through relays on loopback: many at once, through a second implementation, and a move's delay.
import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { meet, openWithRelay } from "../support/friends.ts";
import { Game } from "../support/game.ts";
import { countMoves, loadLiveModule, Player, traffic } from "../support/live-player.ts";
import { type Relay, runRelay, startRelay } from "../support/relay.ts";
import { DIST, published } from "../support/server.ts";
import { gzippedSizes } from "../support/size.ts";
import { finish, freshProfile, median, RUNS, rounded } from "./harness.ts";

const GAMES = 100;
/** Classic at its longest. */
const DRAWN = [4, 0, 8, 2, 1, 7, 3, 5, 6];

const built = (prefix: string): Buffer => readFileSync(join(DIST, published(prefix)));
const live = await loadLiveModule(String(built("live-")), built("live_bg"));

/** Each move waits for the one before it, so a game that ends has lost none. */
async function playGame(relay: Relay): Promise<void> {
  const [host, guest] = [new Player(live, relay.url), new Player(live, relay.url)];
  host.order({ Invite: "classic" });
  guest.order({ Open: (await host.until(() => true)).invitation });
  await guest.until((table) => table.footing === "open");
  guest.order({ Sit: null });
  for (const [turn, square] of DRAWN.entries()) {
    const mover = turn % 2 === 0 ? host : guest;
    await mover.until((table) => table.footing === "playing" && countMoves(table) === turn);
    mover.play(square);
  }
  for (const player of [host, guest]) await player.until((table) => table.round.score[1] === 1 && !table.is_unsent);
  for (const player of [host, guest]) player.leave();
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

/** When the page last took a click, and when it last painted a change of the board. */
declare const seen: { clickedAt: number; paintedAt: number };

function watchBoard(): void {
  const seen = { clickedAt: 0, paintedAt: 0 };
  Object.assign(window, { seen });
  addEventListener("pointerup", () => {
    seen.clickedAt = Date.now();
  });
  const painted = (): void => {
    seen.paintedAt = Date.now();
  };
  // A task that a frame starts runs once that frame is painted.
  const paint = (): number => requestAnimationFrame(() => setTimeout(painted));
  new MutationObserver(paint).observe(document.querySelector(".board") as Node, { subtree: true, childList: true });
}

async function delays(): Promise<void> {
  const millis: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const host = new Game(await (await freshProfile()).newPage());
    await openWithRelay(host);
    const guest = await meet(host);
    await guest.page.evaluate("globalThis.__name = (named) => named");
    for (const { page } of [host, guest]) await page.evaluate(watchBoard);
    for (const [turn, square] of DRAWN.entries()) {
      const [mover, friend] = turn % 2 === 0 ? [host, guest] : [guest, host];
      await mover.play(square);
      const clickedAt = await mover.page.evaluate(() => seen.clickedAt);
      await friend.page.waitForFunction((clickedAt) => seen.paintedAt > clickedAt, clickedAt);
      millis.push((await friend.page.evaluate(() => seen.paintedAt)) - clickedAt);
    }
    for (const { page } of [guest, host]) await page.context().close();
  }
  console.log(`From a click to the friend's painted mark: ${median(millis)} ms, the median of ${millis.length}`);
}

console.log("Gzipped bytes:", gzippedSizes(DIST, /^live/));
const relay = await startRelay();
await delays();
await manyGames(relay);
await relay.close();
await secondImplementation();
await finish();
