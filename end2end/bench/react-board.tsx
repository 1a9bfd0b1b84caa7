// The baseline: the least that a React board can be.
import { type JSX, useState } from "react";
import { createRoot } from "react-dom/client";

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];

function Board(): JSX.Element {
  const [moves, setMoves] = useState<number[]>([]);
  const markAt = (cell: number): string => (moves.includes(cell) ? "XO".charAt(moves.indexOf(cell) % 2) : "");
  const rows = LINES.map((line) => [...line].map((cell) => markAt(Number(cell))).join(""));
  const winner = rows.find((row) => row === "XXX" || row === "OOO")?.charAt(0);
  const play = (cell: number): void => {
    if (!winner && !markAt(cell)) setMoves([...moves, cell]);
  };
  return (
    <main>
      <h1>Tic Tac Toe</h1>
      <p>{winner ? `${winner} wins!` : `${"XO".charAt(moves.length % 2)} to move`}</p>
      <div style={{ display: "grid", gridTemplate: "repeat(3, 90px) / repeat(3, 90px)" }}>
        {[0, 1, 2, 3, 4, 5, 6, 7, 8].map((cell) => (
          <button type="button" key={cell} id={`cell-id-${cell}`} onClick={() => play(cell)}>
            {markAt(cell)}
          </button>
        ))}
      </div>
    </main>
  );
}

createRoot(document.body.appendChild(document.createElement("div"))).render(<Board />);
