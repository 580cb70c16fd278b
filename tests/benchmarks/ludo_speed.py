"""The cost of a Ludo throw, beside a yardstick from the same run.

python -m tests.benchmarks.ludo_speed
"""

import random
import time

from boardwidgets.games.ludo.rules import Ludo

GAMES, REPEATS = 500, 7


def play(rules):
    """Play random four-player games, and return the number of throws."""
    uniform = random.Random(1).random
    throws = 0
    for _ in range(GAMES):
        state = rules.start(4)
        while not state.places:
            state = rules.after_throw(state, int(uniform() * 6) + 1)
            throws += 1
            if choices := state.choices:
                token = choices[int(uniform() * len(choices))]
                state = rules.after_move(state, token, state.score)
    return throws


def only_roll():
    for _ in range(1_000_000):
        random.randint(1, 6)
    return 1_000_000


def microseconds_each(job):
    def once():
        began = time.perf_counter()
        count = job()
        return (time.perf_counter() - began) / count * 1e6

    return min(once() for _ in range(REPEATS))


if __name__ == "__main__":
    house = Ludo(blockades=True, capture_bonus=True, home_bonus=True, enter_on=(1, 6), enter_at=3)
    for name, rules in {"plain rules": Ludo(), "every house rule": house}.items():
        each = microseconds_each(lambda rules=rules: play(rules))
        yardstick = microseconds_each(only_roll)
        print(f"Ludo, {name}: {each:.2f} µs a throw, {each / yardstick:.1f} times random.randint")
