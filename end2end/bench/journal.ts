// Whether the page slows or grows with the journal: one round, beside thousands with ten years of puzzles.
import { strict as assert } from "node:assert";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chrome.ts";
import { Game } from "../support/game.ts";
import { GOMOKU_WIN, LATE_ULTIMATE } from "../support/scenes.ts";
import { PROJECT } from "../support/server.ts";
import { exposeMemory, finish, freshProfile, median, rounded, SITE } from "./harness.ts";

declare const memory: WebAssembly.Memory;
declare const times: { ready: number; click: number[] };

const RUNS = 15;
const PAIRS = 200;
const DAYS = 3650;
const DAY = 24 * 60 * 60 * 1000;
const SAMPLE = JSON.parse(readFileSync(`${PROJECT}/tests/fixtures/backup-v2.json`, "utf8"));
const movesOf = (link: string): string =>
  link
    .split("moves=")[1]
    ?.match(/[a-o]\d+/g)
    ?.join() ?? "";
/** X wins each. */
const ROUNDS = [
  { game: "classic", moves: "a1,a2,b1,b2,c1" },
  { game: "ultimate", moves: movesOf(`${LATE_ULTIMATE}i9`) },
  { game: "gomoku", moves: movesOf(GOMOKU_WIN) },
];

function records(rounds: number, days: number): unknown[] {
  const finished = SAMPLE.records.find((record: { counts?: boolean }) => record.counts);
  const round = (_: unknown, index: number): unknown => ({
    ...finished,
    round: {
      ...finished.round,
      ...ROUNDS[index % ROUNDS.length],
      match: "off",
      results: [],
      "match-id": null,
      "match-at": 0,
      view: 0,
      "round-id": String(10n ** 18n + BigInt(index)),
      names: [`Player ${index % PAIRS}`, "Zoë"],
      at: Date.now() - Math.floor((index * DAYS * DAY) / rounds),
    },
  });
  const result = { misses: 1, solved: true, hinted: false, shown: false, opened: true, "on-time": true };
  const date = (ago: number): string => new Date(Date.now() - ago * DAY).toLocaleDateString("sv");
  const day = (_: unknown, ago: number): unknown[] =>
    ["puzzle", "challenge"].map((kind) => ({ version: 1, puzzle: `#${kind}=${date(ago)}`, result }));
  return [...Array.from({ length: rounds }, round), ...Array.from({ length: days }, day).flat()];
}

/** Runs in the page. A click's time is its script's and that of the rendering which follows. */
function watch(): void {
  const times = { ready: 0, click: [] as number[] };
  Object.assign(window, { times });
  const look = (): void => {
    if (document.documentElement.hasAttribute("data-ready")) times.ready ||= performance.now();
  };
  new MutationObserver(look).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
  const time = (): void => {
    const start = performance.now();
    requestAnimationFrame(() => setTimeout(() => times.click.push(performance.now() - start)));
  };
  addEventListener("click", time, true);
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return rounded((performance.now() - start) / 1000, 1);
}

async function expectAll(game: Game, rounds: number, days: number): Promise<void> {
  await game.press("games", "progress");
  const text = await game.dialog.innerText();
  assert(
    text.includes(`two players: ${rounds}\n`) && text.includes(days ? `Best streak: ${days}` : "start a streak"),
    text,
  );
  await game.press("close");
}

/** A profile on disk, since any other keeps its database in memory. */
async function player(rounds: number, days: number) {
  const folder = mkdtempSync(join(tmpdir(), "tic-tac-toe-"));
  const options = { ...launchOptions, baseURL: SITE, viewport: { width: 393, height: 660 }, hasTouch: true };
  const profile = await chromium.launchPersistentContext(folder, options);
  await profile.addInitScript("globalThis.__name = (named) => named");
  await Promise.all([watch, exposeMemory].map((script) => profile.addInitScript(script)));
  const game = new Game(await profile.newPage());
  await game.open();
  await game.set({ Mode: "Two players", "Name for X": "Player 1", "Name for O": "Zoë" });
  const file = { ...SAMPLE, content: { ...SAMPLE.content, live: [] }, records: records(rounds, days) };
  const restoring = await timed(() => game.restore(Buffer.from(JSON.stringify(file))));
  await game.reload();
  await expectAll(game, rounds, days);
  let backup: Buffer = Buffer.alloc(0);
  const saving = await timed(async () => {
    backup = await game.backUp();
  });
  await game.page.close();

  const other = new Game(await (await freshProfile()).newPage());
  await other.open();
  await other.restore(backup);
  await expectAll(other, rounds, days);
  await other.page.context().close();
  const once = { "backup, MB": rounded(backup.length / 1e6, 1), "saving it, s": saving, "restoring it, s": restoring };
  return { rounds, folder, profile, once, visits: [] as number[][] };
}

/** Loads the page with a 4× slower CPU, and plays a round. */
async function visit({ profile }: Awaited<ReturnType<typeof player>>): Promise<number[]> {
  const game = new Game(await profile.newPage());
  await game.page.waitForTimeout(1000);
  await (await profile.newCDPSession(game.page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await game.open();
  for (const target of [...[0, 3, 1, 4, 2].map((cell) => game.cell(cell)), game.button("new-game")]) {
    await game.page.waitForTimeout(500);
    await target.tap();
  }
  const seen = await game.page.evaluate(() => ({ ...times, bytes: memory.buffer.byteLength }));
  await game.page.close();
  return [seen.ready, median(seen.click.slice(1, 4)), seen.click[4] ?? Number.NaN, seen.bytes / 1e6];
}

const players = [await player(1, 0), await player(2000, DAYS), await player(20_000, DAYS)];
for (let run = 0; run < RUNS; run++) for (const one of players) one.visits.push(await visit(one));
const row = ({ rounds, visits, once }: (typeof players)[number]): [string, unknown] => {
  const measures = ["start-up, ms", "a tap, ms", "the winning tap, ms", "wasm memory, MB"];
  const middle = (index: number): number => rounded(median(visits.map((one) => one[index] ?? Number.NaN)), 2);
  return [`${rounds} rounds`, { ...Object.fromEntries(measures.map((name, index) => [name, middle(index)])), ...once }];
};
console.table(Object.fromEntries(players.map(row)));
for (const { profile, folder } of players) await profile.close().then(() => rmSync(folder, { recursive: true }));

const page = await (await freshProfile()).newPage();
await page.goto(SITE);
const fill = (texts: string[]): number => {
  try {
    for (const [key, text] of texts.entries()) localStorage.setItem(String(key), text);
  } catch {
    // It is full.
  }
  return localStorage.length;
};
const fitted = await page.evaluate(
  fill,
  records(20_000, 0).map((record) => JSON.stringify(record)),
);
console.log(`localStorage has room for ${fitted} of those rounds, with no puzzles.`);
await finish();
