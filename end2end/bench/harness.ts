import { type Browser, type BrowserContext, chromium } from "@playwright/test";
import { launchOptions } from "../support/chrome.ts";
import { Game } from "../support/game.ts";
import { host } from "../support/server.ts";

export const RUNS = 7;

const site = await host();
const browser: Browser = await chromium.launch(launchOptions);
export const SITE: string = site.url;

/** A first visit's browser profile, on a phone-sized screen. */
export async function freshProfile(): Promise<BrowserContext> {
  const context = await browser.newContext({ baseURL: SITE, viewport: { width: 393, height: 660 }, hasTouch: true });
  // tsx wraps named functions in this helper, and they are then sent to the page.
  await context.addInitScript("globalThis.__name = (named) => named");
  return context;
}

/** Opens the game in a new profile, with `prepare` run before the page's own scripts. */
export async function freshGame(prepare: () => void): Promise<Game> {
  const game = new Game(await (await freshProfile()).newPage());
  await game.page.addInitScript(prepare);
  await game.open();
  return game;
}

/** Runs in the page, and puts the app's wasm memory in `window.memory`. */
export function exposeMemory(): void {
  const instantiate = WebAssembly.instantiate;
  const watched = async (module: WebAssembly.Module, imports?: WebAssembly.Imports): Promise<WebAssembly.Instance> => {
    const instance = await instantiate(module, imports);
    // The second wasm has no memory of its own.
    if (instance.exports.memory) Object.assign(window, { memory: instance.exports.memory });
    return instance;
  };
  Object.assign(WebAssembly, { instantiate: watched });
}

/** Runs in the page, and lists in `window.longTasks` how long each task over 50 ms took. */
export function watchLongTasks(): void {
  const longTasks: number[] = [];
  Object.assign(window, { longTasks });
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: "longtask",
  });
}

export async function finish(): Promise<void> {
  await browser.close();
  await site.close();
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export function rounded(value: number, digits = 0): number {
  return Number(value.toFixed(digits));
}
