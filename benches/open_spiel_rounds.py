"""Prints rounds of OpenSpiel's `mnk` with its verdicts, as tests/fixtures/open-spiel-mnk.txt has them.

Each line is a game, who has won after the last move (x, o, draw or open), and the moves as cell
numbers. OpenSpiel has said that the round went on until that move.
"""

import random

import pyspiel

GAMES = {"four": (5, 4), "five": (9, 5), "gomoku": (15, 5)}


def verdict(name: str, cells: list[int]) -> str:
    side, length = GAMES[name]
    state = pyspiel.load_game(f"mnk(m={side},n={side},k={length})").new_initial_state()
    played = []
    for cell in cells:
        if not state.is_terminal():
            state.apply_action(cell)
            played.append(str(cell))
    result = {1: "x", -1: "o", 0: "draw"}[round(state.returns()[0])] if state.is_terminal() else "open"
    return f"{name} {result} {','.join(played)}"


def against_scatter(own: list[int], side: int, rng: random.Random) -> list[int]:
    """X takes these cells, while O plays elsewhere."""
    others = rng.sample([cell for cell in range(side * side) if cell not in own], len(own))
    return [cell for pair in zip(own, others) for cell in pair][:-1]


def full_board(side: int) -> list[int]:
    """No run is longer than two."""
    cells = range(side * side)
    sides = [[cell for cell in cells if (cell % side // 2 + cell // side) % 2 == mark] for mark in (0, 1)]
    x, o = sorted(sides, key=len, reverse=True)
    return [cell for pair in zip(x, o) for cell in pair] + x[len(o) :]


def rounds(name: str, rng: random.Random) -> list[list[int]]:
    side, length = GAMES[name]
    size, found = side * side, [full_board(side)]
    # From every cell of the edges' neighbourhood, by numbers alone: some of these wrap round a row.
    near = [0, 1, side - length, side - length + 1, side - 1]
    for start in sorted({row * side + column for row in near for column in near}):
        for step in (1, side - 1, side, side + 1):
            run = list(range(start, size, step))[: length + 1]
            if len(run) >= length:
                found.append(against_scatter(run[:length], side, rng))
            if len(run) > length and start % 2 == 0:
                found.append(against_scatter([*run[:2], *run[3:], run[2]], side, rng))
    return found + [rng.sample(range(size), size) for _ in range(2500 // size)]


if __name__ == "__main__":
    dice = random.Random(2027)
    for game in GAMES:
        print("\n".join(verdict(game, cells) for cells in rounds(game, dice)))
