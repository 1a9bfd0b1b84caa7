// Two people in separate browser contexts, joined by relays on loopback.
import { expect } from "@playwright/test";
import { Game } from "./game.ts";
import { hostWithRelays, type RealRelay, type Relay, startRelay } from "./relay.ts";

/** The service worker would refuse a page whose relays were written in afterwards. */
const NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker";

export async function expectLive(game: Game, state: "waiting" | "playing" | "offline"): Promise<void> {
  await expect(game.page.locator("html")).toHaveAttribute("data-live", state);
}

/** Opens a site with a real relay after any others. All of them stop with the game's context. */
export async function openWithRelay(game: Game, others: Relay[] = []): Promise<RealRelay> {
  const relay = await startRelay();
  const site = await hostWithRelays([...others, relay].map(({ url }) => url));
  const context = game.page.context();
  context.once("close", () => Promise.all([site, relay, ...others].map((server) => server.close())));
  await context.addInitScript(NO_SERVICE_WORKER);
  await game.open(site.url + game.language.folder);
  return relay;
}

/** Invites a friend to the chosen game, and returns the link. */
export async function invite(host: Game): Promise<string> {
  await host.press("opponent", "invite");
  await expectLive(host, "waiting");
  return host.page.locator(".share-link").inputValue();
}

/** Opens a link in a browser that has never seen the game. */
export async function join(host: Game, link: string): Promise<Game> {
  const context = await host.page.context().browser()?.newContext();
  if (!context) throw new Error("The host has no browser");
  await context.addInitScript(NO_SERVICE_WORKER);
  const guest = new Game(await context.newPage());
  await guest.open(link);
  return guest;
}

/** A guest who has joined the host's new game. */
export async function meet(host: Game): Promise<Game> {
  const guest = await join(host, await invite(host));
  await expectLive(host, "playing");
  return guest;
}
