// People in separate browser contexts, joined by relays on loopback.
import { expect } from "@playwright/test";
import { Game } from "./game.ts";
import { hostWithRelays, type RealRelay, type Relay, startRelay } from "./relay.ts";

/** The service worker would refuse a page whose relays were written in afterwards. */
const NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker";

export async function expectLive(game: Game, state: "waiting" | "playing" | "offline"): Promise<void> {
  await expect(game.page.locator("html")).toHaveAttribute("data-live", state);
}

export async function expectSeat(game: Game, seat: "x" | "o" | "open" | "watching"): Promise<void> {
  await expect(game.page.locator("html")).toHaveAttribute("data-seat", seat);
}

/** Opens a site with these relays, which stop with the game's context. */
export async function openWith(game: Game, relays: Relay[]): Promise<void> {
  const site = await hostWithRelays(relays.map(({ url }) => url));
  const context = game.page.context();
  context.once("close", () => Promise.all([site, ...relays].map((server) => server.close())));
  await context.addInitScript(NO_SERVICE_WORKER);
  await game.open(site.url + game.language.folder);
}

/** The same, with a real relay after any others. */
export async function openWithRelay(game: Game, others: Relay[] = []): Promise<RealRelay> {
  const relay = await startRelay();
  await openWith(game, [...others, relay]);
  return relay;
}

/** Invites a friend to the chosen game, and returns the link. */
export async function invite(host: Game): Promise<string> {
  await host.press("opponent", "invite");
  await expectLive(host, "waiting");
  return host.page.locator(".share-link").inputValue();
}

/** A page in a browser that has never seen the game. */
export async function stranger(beside: Game): Promise<Game> {
  const context = await beside.page.context().browser()?.newContext();
  if (!context) throw new Error("The page has no browser");
  await context.addInitScript(NO_SERVICE_WORKER);
  return new Game(await context.newPage());
}

export async function visit(beside: Game, link: string): Promise<Game> {
  const visitor = await stranger(beside);
  await visitor.open(link);
  return visitor;
}

/** A guest who has joined the host's new game. */
export async function meet(host: Game): Promise<Game> {
  const guest = await visit(host, await invite(host));
  await guest.press("join");
  await expectLive(host, "playing");
  return guest;
}

export async function giveName(game: Game, name: string): Promise<void> {
  await game.page.getByRole("textbox", { name: game.language.say("field-my-name") }).fill(name);
  await game.keys("Enter");
}

/** Each move as the cells to tap for it. */
export async function alternate(sides: Game[], moves: readonly (number | readonly number[])[]): Promise<void> {
  for (const [turn, cells] of moves.entries()) await sides[turn % 2].play(...[cells].flat());
}

/** By its attribute, since the warning is also unseen for the first two seconds that it applies. */
export const expectSent = (game: Game) => expect(game.page.locator(".unsent")).toHaveAttribute("hidden");
