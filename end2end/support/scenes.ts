import { readFileSync } from "node:fs";
import { expectSeat, giveName, invite, meet, openWithRelay, visit } from "./friends.ts";
import type { Game } from "./game.ts";
import { PROJECT } from "./server.ts";
import { DRAWN, FORKED, X_WINS } from "./test.ts";

type Scene = (game: Game) => Promise<unknown>;

const twoPlayers = async (game: Game, name: string, ...cells: number[]): Promise<void> => {
  await game.set({ Mode: "Two players", Game: name });
  await game.play(...cells);
};

/** 52 moves of Ultimate, after which X wins at i9. */
export const LATE_ULTIMATE: string =
  "#game=ultimate&moves=c2i5g4a2c6i8h5e5e6d9a7c3i7i3g9a9b8d5b4e3e8f6h9e7" +
  "f1i1h2d6c7g3b9e9f7h3f9g8c5h6f8i4a5b5f5g5b6c4a1a3c9g7b3c1";

/** Gomoku, with X to win in three from k8. */
export const LATE_GOMOKU = "#game=gomoku&moves=h8g8i8i6j8j6k7h6k6g7";
export const GOMOKU_WIN = `${LATE_GOMOKU}k8l8k9k10k5`;
/** Gomoku, and a win in three. */
export const CHALLENGE = "#challenge=2027-02-01";

/** A Classic puzzle on the board `OOX X.. OX.`, where cell 5 forks and cell 4 only draws. */
export const PUZZLE = "#puzzle=2027-02-01";

/** Forks, and then takes the cell that the defender left. */
export async function solvePuzzle(game: Game): Promise<void> {
  await game.play(5);
  await game.notice.getByText(game.language.say("puzzle-on-track", { count: 1 })).waitFor();
  await game.play(...(await game.cells(":not([aria-disabled])")));
}

const openPuzzle = async (game: Game): Promise<void> => {
  await game.open(PUZZLE);
  await game.puzzle.waitFor();
};

const analyseClassic = async (game: Game): Promise<void> => {
  await game.open("#moves=a1,b1&view=analysis");
  await game.analysed();
};

/** Follows the hints until Easy slips. */
export async function beatEasy(game: Game): Promise<void> {
  const { page } = game;
  await game.set({ Difficulty: "Easy" });
  while (!(await game.button("harder").count())) {
    if (await page.locator(".app[data-finale]").count()) await game.press("new-game");
    await game.press("hint");
    await page.locator(".cell--hint").click();
    await page.locator(".app[data-finale], .cell:not([aria-disabled])").first().waitFor();
  }
}

const listPastRound = async (game: Game): Promise<void> => {
  await twoPlayers(game, "Classic", ...FORKED);
  await game.press("new-game");
  await game.play(4);
  await game.press("new-game", "games", "past");
  await game.page.locator("[data-past]").waitFor();
};

/**
 * The states of the page that the access and fit checks visit, each reached from a first visit.
 * A new feature joins those checks by adding a line here.
 */
export const SCENES: Record<string, Scene> = {
  "the start": async () => undefined,
  "a round with a match, a clock, values and a hint": async (game) => {
    await game.set({ Match: "Best of 7", "Move clock": "30 seconds", "Show move values": true });
    await twoPlayers(game, "Classic", 0, 1, 4, 8);
    await game.press("hint");
  },
  "a win with a mistake": (game) => twoPlayers(game, "Classic", ...FORKED),
  "a loss": async (game) => {
    await game.set({ Difficulty: "Expert" });
    await game.play(0, 1, 3);
    await game.button("retry").waitFor();
  },
  "a review": async (game) => {
    await game.set({ "Name for O": "Maximiliana Fernanda" });
    await twoPlayers(game, "Classic", ...FORKED);
    await game.press("review");
  },
  "a last move that is yet to be sent": async (game) => {
    await game.open("#moves=a1,a2,b1,b2");
    await game.play(2);
  },
  "a draw": (game) => twoPlayers(game, "Classic", ...DRAWN),
  "a match won between two names of 20 wide letters": async (game) => {
    await game.set({ Match: "Best of 3", "Name for X": "W".repeat(20), "Name for O": "龍".repeat(20) });
    await twoPlayers(game, "Classic", ...X_WINS);
    await game.press("new-game");
    await game.play(...X_WINS);
  },
  "a new star": beatEasy,
  "an offer of an easier level": async (game) => {
    for (let round = 0; round < 2; round++) {
      if (round) await game.press("new-game");
      await game.play(4);
      await game.press("resign", "confirm");
    }
    await game.button("easier").waitFor();
  },
  "a lost line in Misère": (game) => twoPlayers(game, "Misère", ...X_WINS),
  "a fading mark": (game) => twoPlayers(game, "Vanishing", 0, 3, 1, 7, 5, 8),
  "pieces in hand": async (game) => {
    await game.set({ Game: "Three men's morris" });
    await game.button("lesson").waitFor();
  },
  "a picked piece": (game) => twoPlayers(game, "Three men's morris", 0, 1, 2, 6, 7, 8, 0),
  "a shared round of Ultimate": async (game) => {
    await game.open(LATE_ULTIMATE);
    await game.button("leave-shared").waitFor();
  },
  "a free choice, with its chances": async (game) => {
    await game.set({ "Show move values": true });
    await game.open(LATE_ULTIMATE);
    await game.page.locator("[data-chance]").first().waitFor();
  },
  "Ultimate's review": async (game) => {
    await game.open(`${LATE_ULTIMATE}i9`);
    await game.rated();
    await game.press("review");
  },
  "a hint in Gomoku, with its values": async (game) => {
    await game.set({ "Show move values": true });
    await game.open(LATE_GOMOKU);
    await game.page.locator("[data-chance]").first().waitFor();
    await game.press("hint");
    await game.page.locator(".cell--hint").waitFor();
  },
  "a review of Four in a row": async (game) => {
    await game.open("#game=four&moves=c3c2b3d2d3e3a3");
    await game.rated();
    await game.press("review");
  },
  "a review that shows the win": async (game) => {
    await game.open(GOMOKU_WIN);
    await game.press("review");
    await game.page.locator("[data-step]").first().waitFor();
  },
  "a fair start": (game) => game.set({ Game: "Gomoku", Opening: "Fair" }),
  "an analysis of Classic": analyseClassic,
  "an analysis of Gomoku, with branches, numbers and bad moves": async (game) => {
    await game.open(`${LATE_GOMOKU}&view=analysis`);
    await game.page.getByRole("checkbox", { name: game.language.say("switch-numbers") }).check();
    await game.paste("h8 g8 i8 i6 j8 j6 k7 h6 k6 g7 k8");
    await game.paste("h8 g8 i8 i6 j8 j6 k7 h6 k6 k8");
    await game.paste("h8 g8 i8 i6 j8 j6 k7 h6 k6 g7");
    await game.paste("h8 h8");
    await game.analysed();
  },
  "a challenge": async (game) => {
    await game.open(CHALLENGE);
    await game.puzzle.waitFor();
  },
  "an open puzzle": openPuzzle,
  "a missed puzzle": async (game) => {
    await openPuzzle(game);
    await game.play(4);
    await game.button("retry").waitFor();
  },
  "a puzzle's solution": async (game) => {
    await openPuzzle(game);
    await game.press("hint");
    await game.play(4);
    await game.press("solution");
    await game.notice.getByText(game.language.say("puzzle-shown")).waitFor();
  },
  "a solved puzzle": async (game) => {
    await openPuzzle(game);
    await solvePuzzle(game);
  },
  "a restored backup": (game) => game.restore(readFileSync(`${PROJECT}/tests/fixtures/backup-v1.json`)),
  "a lesson": async (game) => {
    await game.set({ Game: "Ultimate" });
    await game.press("lesson");
  },
  "a lesson's end": async (game) => {
    await game.open("#lesson=classic");
    await game.press("next-step", "next-step", "next-step");
    await game.play(3);
    await game.button("easier").waitFor();
  },
  "a past round": async (game) => {
    await listPastRound(game);
    await game.page.locator("[data-past]").click();
    await game.expectTable("past");
  },
  "a live invitation": async (game) => {
    await openWithRelay(game);
    await invite(game);
  },
  "a friend's question": async (game) => {
    await openWithRelay(game);
    const guest = await meet(game);
    await game.play(4);
    await guest.play(0);
    await guest.press("offer-draw");
    await game.button("accept").waitFor();
  },
  "an open seat": async (game) => {
    await openWithRelay(game);
    const link = await invite(await visit(game, game.page.url()));
    await game.open(link);
    await expectSeat(game, "open");
  },
  "a watcher's claim": async (game) => {
    await openWithRelay(game);
    const host = await visit(game, new URL("/", game.page.url()).href);
    await meet(host);
    await giveName(host, "Maximiliana Fernanda");
    await game.open(`${game.page.url()}${new URL(host.page.url()).hash}`);
    await game.press("claim-o");
  },
  "a bad link": async (game) => {
    await game.open("#game=ultimate&moves=i9,a1");
    await game.notice.getByText(game.language.say("link-bad-move", { number: 2 })).waitFor();
  },
};

export const DIALOGS: Record<string, Scene> = {
  help: (game) => game.press("help"),
  keys: (game) => game.keys("?"),
  settings: (game) => game.press("settings"),
  reset: (game) => game.press("settings", "reset-everything"),
  resign: async (game) => {
    await twoPlayers(game, "Classic", 4);
    await game.press("resign");
  },
  progress: async (game) => {
    await twoPlayers(game, "Classic", ...X_WINS);
    await game.press("games", "progress");
  },
  puzzles: async (game) => {
    await openPuzzle(game);
    await solvePuzzle(game);
    await game.press("puzzles");
  },
  games: (game) => game.press("games"),
  opponent: (game) => game.press("opponent"),
  "play on": async (game) => {
    await analyseClassic(game);
    await game.press("play-on");
  },
  past: listPastRound,
  me: (game) => game.press("me"),
  player: async (game) => {
    await game.set({ Mode: "Two players" });
    await game.press("friend");
  },
  "progress, with a record": async (game) => {
    await game.play(4);
    await game.press("resign", "confirm", "games", "progress");
  },
  inbox: async (game) => {
    await openWithRelay(game);
    await invite(game);
    await invite(game);
    await game.press("games", "forget");
  },
};
