"""Prints the simulations a second of OpenSpiel's C++ MCTS bot on an empty Ultimate board.

Needs `pip install open_spiel`.
"""

import statistics
import time

import pyspiel

SIMULATIONS = 20_000
RUNS = 5


def simulations_a_second(seed: int) -> float:
    game = pyspiel.load_game("ultimate_tic_tac_toe")
    bot = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=seed),
        uct_c=2**0.5,
        max_simulations=SIMULATIONS,
        max_memory_mb=1000,
        solve=True,
        seed=seed,
        verbose=False,
    )
    state = game.new_initial_state()
    started = time.perf_counter()
    root = bot.mcts_search(state)
    return float(root.explore_count) / (time.perf_counter() - started)


if __name__ == "__main__":
    print(round(statistics.median(simulations_a_second(seed) for seed in range(RUNS))))
