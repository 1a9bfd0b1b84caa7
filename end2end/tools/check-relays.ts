// Plays one throwaway game through each relay, with the game's own live module. See scripts/check-relays.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { countMoves, loadLiveModule, Player, type Table } from "../support/live-player.ts";
import { PROJECT } from "../support/server.ts";

const X_WINS = [0, 3, 1, 4, 2];
/** Longer than the module waits for an answer. */
const SECONDS = 12;
/** Less than that, or its reconnecting would pass for an answer. */
const PROBE_SECONDS = 8;
/** Long enough for a limit that counts by the minute. */
const SECONDS_WHEN_LIMITED = 90;

const CAUSES: Record<string, string> = {
  unreachable: "it can't be reached, or doesn't answer",
  refused: "it refuses the game's events",
  blocked: "it blocks keys that it doesn't know, or this kind of event",
  "wants-work": "it asks for proof of work",
  "wants-sign-in": "it asks for a sign-in",
  invalid: "it calls the game's events invalid, so check this machine's clock",
  "rate-limited": `its rate limit held up a move for more than ${SECONDS_WHEN_LIMITED} s`,
};

const [folder, list] = process.argv.slice(2);
const script = [join(folder, "live.js"), join(PROJECT, "web/live.js")].map((file) => readFileSync(file, "utf8"));
const live = await loadLiveModule(script.join("\n"), readFileSync(join(folder, "live_bg.wasm")));

/** Returns whether a rate limit was met, or throws the reason why the game couldn't be played. */
async function playThrough(relay: string): Promise<boolean> {
  const [host, guest, latecomer] = [0, 1, 2].map(() => new Player(live, relay));
  let wasLimited = false;

  async function expect(player: Player, isWanted: (table: Table) => boolean, otherwise: string): Promise<void> {
    const isStuck = (): boolean => player.trouble !== null && player.trouble !== "rate-limited";
    const wait = (seconds: number): Promise<Table | undefined> =>
      player
        .until((table) => {
          wasLimited ||= player.trouble === "rate-limited";
          return isWanted(table) || isStuck();
        }, seconds)
        .catch(() => undefined);
    const table = (await wait(SECONDS)) ?? (wasLimited ? await wait(SECONDS_WHEN_LIMITED - SECONDS) : undefined);
    if (table && isWanted(table)) return;
    const words = player.complaint && ` (${JSON.stringify(player.complaint.slice(0, 200))})`;
    throw new Error((player.trouble ? CAUSES[player.trouble] : otherwise) + words);
  }

  try {
    host.order({ Invite: "classic" });
    const invitation = host.table?.invitation;
    guest.order({ Open: invitation });
    await expect(guest, (table) => table.footing === "open", CAUSES.unreachable);
    for (const [turn, square] of X_WINS.entries()) {
      const [mover, friend] = turn % 2 === 0 ? [host, guest] : [guest, host];
      mover.play(square);
      await expect(mover, (table) => !table.is_unsent, CAUSES.unreachable);
      await expect(friend, (table) => countMoves(table) > turn, "it takes events, but doesn't pass them on");
    }
    latecomer.order({ Open: invitation });
    await expect(latecomer, (table) => countMoves(table) === X_WINS.length, "it doesn't keep events for later");
    for (const _ of ["first", "again"]) {
      if (!(await host.probe(PROBE_SECONDS))) throw new Error("it ignores the question whether it is still there");
    }
    return wasLimited;
  } finally {
    for (const player of [host, guest, latecomer]) player.leave();
  }
}

async function check(relay: string): Promise<[works: boolean, verdict: string]> {
  if (!/^wss?:\/\//.test(relay)) return [false, "it is not a wss:// or ws:// address"];
  try {
    const wasLimited = await playThrough(relay);
    return [true, wasLimited ? "but its rate limit held up a move" : "a game was played and read back"];
  } catch (error) {
    return [false, (error as Error).message];
  }
}

const relays = [...new Set(list.split(/[\s,]+/).filter(Boolean))];
const results = await Promise.all(relays.map(check));
for (const [index, [works, verdict]] of results.entries()) {
  console.log(`${works ? "works" : "FAILS"}  ${relays[index]}: ${verdict}`);
}
process.exit(results.every(([works]) => works) ? 0 : 1);
