// The first and a repeat visit on a slow phone, beside a minimal React board.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { BrowserContext } from "@playwright/test";
import { build } from "esbuild";
import { DIST, host, PROJECT } from "../support/server.ts";
import { firstLoadBytes, gzippedSizes, linkLoadBytes } from "../support/size.ts";
import { finish, freshProfile, median, RUNS, rounded, SITE } from "./harness.ts";

interface Visit {
  paint: number;
  move: number;
  shift: number;
  tap: number;
  /** From a tap made a second after the first paint to the computer's reply. */
  reply: number;
}

type Measured = Visit & { ultimate: number; gomoku: number; win: number };

declare const visit: Visit;

async function buildBaseline(): Promise<string> {
  const folder = join(PROJECT, "target/react-board");
  mkdirSync(folder, { recursive: true });
  await build({
    entryPoints: ["bench/react-board.tsx"],
    outfile: join(folder, "app.js"),
    bundle: true,
    minify: true,
    define: { "process.env.NODE_ENV": '"production"' },
  });
  const head = '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';
  writeFileSync(join(folder, "index.html"), `<!DOCTYPE html>${head}<script defer src="app.js"></script><body>`);
  return folder;
}

/** Runs in the page. Taps a corner at once or a second after the first paint, and times what follows. */
function watch(waits: boolean): void {
  const visit: Visit = { paint: 0, move: 0, shift: 0, tap: 16, reply: 0 };
  Object.assign(window, { visit });
  // The browser reports no event that is quicker than this.
  const quickest = { durationThreshold: 16 };
  const observe = (type: string, note: (entry: PerformanceEntry) => void): void =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true, ...quickest });
  observe("paint", (entry) => {
    if (entry.name !== "first-contentful-paint") return;
    visit.paint = entry.startTime;
    if (waits) setTimeout(tap, visit.paint + 1000 - performance.now());
  });
  observe("layout-shift", (entry) => {
    visit.shift += entry.toJSON().value;
  });
  observe("event", (entry) => {
    if (entry.name === "click") visit.tap = entry.duration;
  });
  let isTapped = false;
  const tap = (): void => {
    isTapped = true;
    document.getElementById("cell-id-0")?.click();
  };
  const look = (): void => {
    const cell = document.getElementById("cell-id-0");
    if (!isTapped && !waits && cell?.checkVisibility({ visibilityProperty: true })) tap();
    if (cell?.textContent?.trim() === "X") visit.move ||= performance.now();
    // From when the tap was due, since a busy page makes a finger wait too.
    if (waits && document.querySelector(".cell--o")) visit.reply = performance.now() - visit.paint - 1000;
    if (waits ? visit.reply : visit.move) observer.disconnect();
  };
  const observer = new MutationObserver(look);
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

async function measure(profile: BrowserContext, url: string, waits = false): Promise<Measured> {
  const page = await profile.newPage();
  const devtools = await profile.newCDPSession(page);
  const throughput = 1_600_000 / 8;
  // Opening a tab starts processes that would compete with the page for a moment.
  await page.waitForTimeout(1500);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: throughput,
    uploadThroughput: throughput,
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(watch, waits);
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction(() => visit.move && visit.paint, null, { polling: 250 });
  // Long enough for the reply, the fonts and the offline cache, any of which could shift the page.
  await page.waitForTimeout(3000);
  const timeTap = async (): Promise<Visit> => {
    const cell = await page.locator("[id^=cell-id]:not([aria-disabled])").last().boundingBox();
    if (!cell) throw new Error("The board has no open cell");
    await page.touchscreen.tap(cell.x + cell.width / 2, cell.y + cell.height / 2);
    // Without a look at the page, which would slow the frame that is being timed.
    await page.waitForTimeout(700);
    return page.evaluate(() => visit);
  };
  const result = { ...(await timeTap()), ultimate: 0, gomoku: 0, win: 0 };
  if (waits) {
    await page.locator("[data-action=games]").tap();
    await page.locator("[data-game=ultimate]").tap();
    await page.locator("#cell-id-40").click();
    await page.waitForTimeout(3000);
    result.ultimate = (await timeTap()).tap;
    await page.locator("[data-action=games]").tap();
    await page.locator("[data-game=gomoku]").tap();
    await page.locator("#cell-id-112").click();
    await page.waitForTimeout(3000);
    // The first tap only aims.
    await timeTap();
    await page.waitForTimeout(1000);
    result.gomoku = (await timeTap()).tap;
    await page.locator("[data-action=games]").tap();
    await page.locator("[data-game=classic]").tap();
    await page.locator("[data-action=opponent]").tap();
    await page.locator("[data-opponent=two-players]").tap();
    for (const index of [6, 0, 7, 1]) await page.locator(`#cell-id-${index}`).click();
    await page.waitForTimeout(1000);
    result.win = (await timeTap()).tap;
  }
  if (url === SITE) await page.keyboard.press("n");
  await page.close();
  return result;
}

async function measureAlone(url: string, waits = false): Promise<Measured> {
  const profile = await freshProfile();
  return measure(profile, url, waits).finally(() => profile.close());
}

const baseline = await host(await buildBaseline());
const visits: Record<"react" | "first" | "repeat" | "patient" | "spanish" | "arabic" | "gomoku", Measured[]> = {
  react: [],
  first: [],
  repeat: [],
  patient: [],
  spanish: [],
  arabic: [],
  gomoku: [],
};
for (let run = 0; run < RUNS; run++) {
  const profile = await freshProfile();
  visits.react.push(await measure(profile, baseline.url));
  visits.first.push(await measure(profile, SITE));
  visits.repeat.push(await measure(profile, SITE));
  await profile.close();
  visits.patient.push(await measureAlone(SITE, true));
  visits.spanish.push(await measureAlone(`${SITE}es/`));
  visits.arabic.push(await measureAlone(`${SITE}ar/`));
  visits.gomoku.push(await measureAlone(`${SITE}gomoku/`));
}

const of = (kind: keyof typeof visits, measure: keyof Measured): number =>
  median(visits[kind].map((one) => one[measure]));
const row = (ours: number, react: number, digits = 0): Record<string, number | null> => ({
  ours: rounded(ours, digits),
  React: rounded(react, digits),
  ratio: react ? rounded(ours / react, 2) : null,
});
console.table({
  "First contentful paint, ms": row(of("first", "paint"), of("react", "paint")),
  "The same in a profile of its own, ms": row(of("patient", "paint"), of("react", "paint")),
  "The same in Spanish, ms": row(of("spanish", "paint"), of("react", "paint")),
  "The same in Arabic, ms": row(of("arabic", "paint"), of("react", "paint")),
  "The same on Gomoku's page, ms": row(of("gomoku", "paint"), of("react", "paint")),
  "Until the game takes input, ms": row(of("first", "move"), of("react", "move")),
  "The same on a repeat visit, ms": row(of("repeat", "move"), of("react", "move")),
  "Layout shift": row(of("first", "shift"), of("react", "shift"), 5),
  "Layout shift on a repeat visit": row(of("repeat", "shift"), of("react", "shift"), 5),
  "Tap to painted mark, ms": row(of("first", "tap"), of("react", "tap")),
  "The same in Ultimate, ms": row(of("patient", "ultimate"), of("react", "tap")),
  "The same in Gomoku, ms": row(of("patient", "gomoku"), of("react", "tap")),
  "The same for a winning move, ms": row(of("patient", "win"), of("react", "tap")),
  "Reply to a tap 1 s after the first paint, ms": row(of("patient", "reply"), 0),
  "Gzipped bytes before the first move": row(firstLoadBytes(), firstLoadBytes(baseline.folder)),
  "The same with a link or a save": row(linkLoadBytes(), 0),
});
console.table(gzippedSizes(DIST, /\.(html|js|wasm|woff2)$/));
await baseline.close();
await finish();
