"""The processor time to review a whole game, and the longest that it keeps a room waiting.

OPENBLAS_NUM_THREADS=1 python -m tests.benchmarks.review_speed
"""

import time
from statistics import median

import boardwidgets as bw
from boardwidgets.strategy.review import Reckoning
from tests.helpers import NAMES, play

GAMES = 10
CASES = {
    "Ludo, 4 players": (bw.Ludo(), 4),
    "Ludo, 2 players": (bw.Ludo(), 2),
    "Ludo, 2 players with 2 tokens": (bw.Ludo(tokens=2), 2),
    "Snakes and Ladders, 6 players": (bw.SnakesAndLadders(), 6),
    "Snakes and Ladders with a swap": (bw.SnakesAndLadders(squares={14: "swap"}), 2),
}


def slices_of(match):
    """Return the seconds that each slice of a review takes."""
    reckoning = Reckoning(match.record)
    seconds = []
    while reckoning.ledger is None:
        began = time.process_time()
        reckoning.work()
        seconds.append(time.process_time() - began)
    return seconds


def main():
    print("Game | first review | then: median | slowest | longest slice | times as long as playing")
    for name, (rules, players) in CASES.items():
        began = time.process_time()
        matches = [play(bw.Match(rules, NAMES[:players], seed=seed)) for seed in range(GAMES)]
        playing = (time.process_time() - began) / GAMES
        first, *later = map(slices_of, matches)
        totals = [sum(each) for each in later]
        longest = max(max(each) for each in later)
        print(
            f"{name} | {sum(first):.2f} s, longest slice {1000 * max(first):.0f} ms"
            f" | {median(totals):.3f} s | {max(totals):.3f} s"
            f" | {1000 * longest:.0f} ms | {median(totals) / playing:.1f}"
        )


if __name__ == "__main__":
    main()
