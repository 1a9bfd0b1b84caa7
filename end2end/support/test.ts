import { test as base, expect } from "@playwright/test";
import { Game } from "./game.ts";
import { ENGLISH, type Language } from "./languages.ts";
import { type Host, host } from "./server.ts";

interface Fixtures {
  /** Whose page `./` is. */
  language: Language;
  /** Console errors that the test causes on purpose. Any other fails it. */
  expectedErrors: RegExp | null;
  /** The game before it is opened. */
  unopened: Game;
  /** A first visit. */
  game: Game;
  /** A first visit, switched to two players. */
  duel: Game;
}

export const test = base.extend<Fixtures, { site: Host }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await host();
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],
  language: [ENGLISH, { option: true }],
  baseURL: ({ site, language }, use) => use(site.url + language.folder),
  expectedErrors: [null, { option: true }],
  context: async ({ browser, context, expectedErrors }, use) => {
    const errors: string[] = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(String(error.error())));
    await use(context);
    // Friends whom the test brought in would otherwise play on during the next.
    for (const other of browser.contexts()) if (other !== context) await other.close();
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },
  unopened: ({ page, language }, use) => use(new Game(page, language)),
  game: async ({ unopened }, use) => {
    await unopened.open();
    await use(unopened);
  },
  duel: async ({ game }, use) => {
    await game.set({ Mode: "Two players" });
    await use(game);
  },
});

export { expect };

export const X_WINS: number[] = [0, 3, 1, 4, 2];
export const DRAWN: number[] = [4, 0, 8, 2, 1, 7, 3, 5, 6];
/** O's corner, the fourth move, lets X fork. */
export const FORKED: number[] = [0, 4, 8, 2, 6, 3, 7];
