"""How often each bot wins, and how long Hard thinks. The seeds are not those of its tuning.

python -m tests.benchmarks.bot_strength [levels] [tips] [tokens]
"""

import random
import sys
import time

import boardwidgets as bw
from boardwidgets.engine.players import TIPS
from boardwidgets.strategy import bots
from tests.helpers import choices_in


def report(bot, rival, games=100_000):
    result = bw.tournament(bw.Ludo(), [bot, rival, rival, rival], games, seed=7)
    share = f"{result.shares[0]:.1%} ± {result.margins[0]:.1%}"
    print(f"{result.names[0]} against three {rival}: {share} of {games:,} games", flush=True)


def levels():
    rules = bw.Ludo()
    states = [state for seed in range(30) for state in choices_in(rules, seed)]
    taken = {}
    for level in ("hard", "hard", "medium"):  # the first pass reads Hard's weights
        choose, began = bots.chooser(rules, bw.Bot(level)), time.perf_counter()
        for state in states:
            choose(rules, state, random)
        taken[level] = (time.perf_counter() - began) / len(states) * 1000
    print(
        f"Hard: {taken['hard']:.3f} ms a move, {taken['hard'] / taken['medium']:.1f} times Medium"
    )
    for level in ("easy", "medium", "hard"):
        report(level, "random")
    report("hard", "medium")


def tips():
    for without in (*TIPS, list(TIPS)):
        report(bw.Bot("medium", without=without), "random")


def tokens(games=10_000):
    """With one token there is never a choice, so every bot gets an even share."""
    for count in (1, 2, 3, 4):
        for players in (2, 4):
            entrants = ["hard", *["medium"] * (players - 1)]
            result = bw.tournament(bw.Ludo(tokens=count), entrants, games, seed=7)
            print(
                f"Tokens: {count}. Players: {players}. Hard wins {result.shares[0]:.1%} "
                f"± {result.margins[0]:.1%} of {games:,} games against Medium, "
                f"where an even share is {1 / players:.0%}",
                flush=True,
            )


if __name__ == "__main__":
    for part in sys.argv[1:] or ("levels", "tips", "tokens"):
        {"levels": levels, "tips": tips, "tokens": tokens}[part]()
