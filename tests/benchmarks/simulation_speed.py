"""Simulation and analysis, beside the loop that anybody would write first. One core.

python -m tests.benchmarks.simulation_speed
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import random
import subprocess
import sys
import time

import numpy as np

import boardwidgets as bw
from boardwidgets.analysis.chain import Chain
from boardwidgets.analysis.solo_games import CHUNK, SoloGames
from boardwidgets.analysis.win_chances import forget_races

RULES, MILLION = bw.SnakesAndLadders(), 10**6
TEN_MILLION = """
import resource, boardwidgets as bw
bw.simulate(bw.SnakesAndLadders(), games=10_000_000)
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)"""


def plain_loop(games=10_000):
    jumps, lengths = dict(RULES.board.jumps), []
    for _ in range(games):
        square = turns = 0
        while square != 100:
            turns += 1
            target = square + random.randint(1, 6)
            if target <= 100:
                square = jumps.get(target, target)
        lengths.append(turns)
    return lengths


def dice_alone():
    solo = SoloGames(Chain(RULES), np.random.default_rng())
    for _ in range(round(MILLION * bw.analyse(RULES).turns.mean / solo.throws / CHUNK)):
        solo.draw(CHUNK)


def analyse_afresh(jumps, size):
    forget_races()
    exact = bw.analyse(bw.SnakesAndLadders(bw.Board(jumps, size=size)))
    return exact.turns.median, exact.turns.mode, exact.shortest, exact.win_chances(2)


def best_seconds(jobs, rounds=9):
    """Return each job's best time. They take turns, so that a slow spell hits them all."""
    best = dict.fromkeys(jobs, float("inf"))
    for _ in range(rounds):
        for name, job in jobs.items():
            began = time.perf_counter()
            job()
            best[name] = min(best[name], time.perf_counter() - began)
    return best


if __name__ == "__main__":
    peak = subprocess.check_output([sys.executable, "-c", TEN_MILLION], text=True).strip()
    classic = RULES.board.jumps
    tenfold = {start + at: end + at for at in range(0, 1000, 100) for start, end in classic.items()}
    seconds = best_seconds(
        {
            "loop": plain_loop,
            "simulate": lambda: bw.simulate(RULES, games=MILLION),
            "dice alone": dice_alone,
            "100": lambda: analyse_afresh(classic, 100),
            "1,000": lambda: analyse_afresh(tenfold, 1000),
        }
    )
    game = seconds["loop"] / 10_000
    print(f"plain loop: {1 / game:,.0f} games a second")
    for name in ("simulate", "dice alone"):
        print(
            f"{name}: a million games in {seconds[name]:.3f} s, "
            f"{game * MILLION / seconds[name]:.0f} times the loop"
        )
    for size in ("100", "1,000"):
        print(
            f"analyse {size} squares: {seconds[size] * 1000:.1f} ms, "
            f"{seconds[size] / game:,.0f} games of the loop"
        )
    print(f"ten million games: {peak} MB for the whole process")
