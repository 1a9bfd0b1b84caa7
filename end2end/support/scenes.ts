import type { Game } from "./game.ts";
import { FORKED, X_WINS } from "./test.ts";

type Scene = (game: Game) => Promise<unknown>;

const twoPlayers = async (game: Game, name: string, ...cells: number[]): Promise<void> => {
  await game.set({ Mode: "Two players", Game: name });
  await game.play(...cells);
};

/** 52 moves of Ultimate, after which X wins at i9. */
export const LATE_ULTIMATE: string =
  "#game=ultimate&moves=c2i5g4a2c6i8h5e5e6d9a7c3i7i3g9a9b8d5b4e3e8f6h9e7" +
  "f1i1h2d6c7g3b9e9f7h3f9g8c5h6f8i4a5b5f5g5b6c4a1a3c9g7b3c1";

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
  "a lost line in Misère": (game) => twoPlayers(game, "Misère", ...X_WINS),
  "a fading mark": (game) => twoPlayers(game, "Vanishing", 0, 3, 1, 7, 5, 8),
  "a picked piece": (game) => twoPlayers(game, "Three men's morris", 0, 1, 2, 6, 7, 8, 0),
  "a shared round of Ultimate": async (game) => {
    await game.open(LATE_ULTIMATE);
    await game.button("leave-shared").waitFor();
  },
  "a bad link": async (game) => {
    await game.open("#game=ultimate&moves=i9,a1");
    await game.notice.getByText("fails at move 2").waitFor();
  },
};

export const DIALOGS: Record<string, Scene> = {
  help: (game) => game.press("help"),
  keys: (game) => game.keys("?"),
  settings: (game) => game.press("settings"),
  reset: (game) => game.press("settings", "reset-everything"),
  resign: (game) => game.press("resign"),
};
