// A built site's Expert as a program for the referee, so that a match can measure the wasm that ships.
//
// `worker-program.ts SITE ultimate|gomoku` runs that site's worker in Node, on a clock that is sped up to
// fit the time allowed. It understands as much of the game's protocol as the referee in benches/ uses.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** How long the worker thinks, by its own clock. */
const THINKING_MILLIS = 750;

const [site, game] = process.argv.slice(2);
const [name, side] = game === "ultimate" ? ["search", 9] : ["rows", 15];
const script = readdirSync(site).find((file) => file.startsWith(`${name}-`) && file.endsWith(".js"));
if (!script) throw new Error(`${site} has no ${name} worker`);

let millis = THINKING_MILLIS;
const scope = { onmessage(_: { data: string }): void {}, postMessage(_: string | number): void {} };
new Function("self", "fetch", "performance", readFileSync(join(site, script), "utf8"))(
  scope,
  async (file: string) => new Response(readFileSync(join(site, file))),
  { now: () => (performance.now() * THINKING_MILLIS) / millis },
);

let moves: string[] = [];

function play(row: number, column: number): void {
  moves.push(`${String.fromCharCode(97 + column)}${row + 1}`);
}

/** Plays Expert's move, and gives its row and column. */
async function think(): Promise<[number, number]> {
  const seed = Math.floor(Math.random() * 2 ** 32);
  const request = { id: 0, game, first: "x", moves: moves.join(), ask: { Move: "expert" }, seed };
  const reply = await new Promise<string>((resolve) => {
    scope.postMessage = (message): void => {
      if (typeof message !== "number") resolve(message);
    };
    scope.onmessage({ data: JSON.stringify(request) });
  });
  const square: number = JSON.parse(reply).answer.Move.to;
  const [row, column] = [Math.floor(square / side), square % side];
  play(row, column);
  return [row, column];
}

const third = (number: number): number => Math.floor(number / 3);

for await (const line of createInterface({ input: process.stdin })) {
  const [command, first, second] = line.split(/[ ,]/);
  const [board, cell] = [Number(first), Number(second)];
  if (command === "NEW" || command === "BOARD") {
    moves = [];
  } else if (command === "APPLY") {
    play(3 * third(board) + third(cell), 3 * (board % 3) + (cell % 3));
  } else if (command === "GO") {
    millis = Number(first);
    const [row, column] = await think();
    console.log(3 * third(row) + third(column), 3 * (row % 3) + (column % 3));
  } else if (command === "START") {
    console.log("OK");
  } else if (first === "timeout_turn") {
    millis = Number(second);
  } else if (command === "DONE") {
    console.log((await think()).reverse().join());
  } else if (command !== "INFO") {
    play(Number(first), Number(command));
  }
}
// The worker's message channel would keep it running.
process.exit();
