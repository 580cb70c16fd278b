"""Games a second on one core, in batches and one at a time, beside OpenSpiel's C++.

pip install open_spiel
OPENBLAS_NUM_THREADS=1 python -m tests.benchmarks.ludo_rivals
"""

import subprocess
import sys
import time
from functools import partial

import pyspiel

import boardwidgets as bw

REPEATS = 3
TABLES = {
    "four random": (["random"] * 4, 50_000),
    "Medium and three random": (["medium", *["random"] * 3], 20_000),
    "Hard and three Mediums": (["hard", *["medium"] * 3], 5_000),
}
PEAK = """import resource, boardwidgets as bw
bw.tournament(bw.Ludo(), ["medium", "random", "random", "random"], {})
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1000)"""


def open_spiel(games):
    game = pyspiel.load_game("maedn", {"players": 4})
    players = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
    for seed in range(games):
        pyspiel.evaluate_bots(game.new_initial_state(), players, seed)


def rate(play, games):
    taken = []
    for _ in range(REPEATS):
        began = time.perf_counter()
        play(games)
        taken.append(time.perf_counter() - began)
    return games / min(taken)


if __name__ == "__main__":
    print(f"OpenSpiel: {(theirs := rate(open_spiel, 3000)):,.0f} games a second")
    for name, (entrants, games) in TABLES.items():
        play = partial(bw.tournament, bw.Ludo(), entrants, seed=1)
        alone, fewest, lab, many = (rate(play, n) for n in (10, 100, 500, games))
        print(
            f"{name}: {alone:,.0f} one at a time; {fewest:,.0f} for a hundred; "
            f"{lab:,.0f} in a lab's; {many:,.0f} over {games:,}, which is {many / alone:.0f} "
            f"times one at a time and {many / theirs:.2f} times OpenSpiel",
            flush=True,
        )
    every_rule = bw.Ludo(
        enter_on=(1, 6), enter_at=7, blockades=True, capture_bonus=True, home_bonus=True
    )
    print(f"Every house rule: {rate(partial(bw.simulate, every_rule, players=4), 20_000):,.0f}")
    for games in (30_000, 300_000):
        peak = subprocess.check_output([sys.executable, "-c", PEAK.format(games)], text=True)
        print(f"{games:,} games peak at {peak.strip()} MB")
