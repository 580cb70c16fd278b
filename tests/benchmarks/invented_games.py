"""Solving and simulating games that pupils invent, in CPU time on one core.

python -m tests.benchmarks.invented_games
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import random
import sys
import time
from dataclasses import replace
from itertools import cycle

import boardwidgets as bw
from boardwidgets.analysis.fairness import judging_fairness
from boardwidgets.analysis.win_chances import finding_chances, forget_races
from boardwidgets.engine.dice import Spinner

SQUARES = {
    5: "miss a turn",
    12: "roll again",
    23: "forward 2",
    33: "back 3",
    41: "wait for 5",
    55: "roll again",
    66: "miss a turn",
    77: "back 4",
}
SWAPS = {18: "swap", 45: "swap", 70: "swap"}
FACES = [(1, 2, 3, 4, 5, 6), (0, 1, 1, 5)]
APART = bw.SnakesAndLadders(squares=SQUARES, die=[bw.Die(6), Spinner(FACES[1])], head_start=[0, 3])
SWAPPING = replace(APART, squares=SQUARES | SWAPS)
CROWDED = replace(SWAPPING, die=bw.Die(6), head_start=None)
SIX_DICE = replace(APART, die=[bw.Die(sides) for sides in range(5, 11)], head_start=None)
FREE_SQUARES = [square for square in range(2, 100) if square not in APART.jumps]
EVERY_SQUARE = bw.SnakesAndLadders(
    squares=dict(zip(FREE_SQUARES, cycle(["swap", "miss a turn", "wait for 6", "roll again"]))),
    finish="reach",
)

# Each with its players, and the most seconds that it may take.
TO_SOLVE = {
    "2 players": (APART, 2, 0.05),
    "6 players, each with their own die": (SIX_DICE, 6, 0.05),
    "2 players, with swaps": (SWAPPING, 2, 2),
    "2 players, with a rule on every square": (EVERY_SQUARE, 2, 2),
    "4 players, with swaps, by simulation": (CROWDED, 4, 2),
}
TO_SIMULATE = {
    "2 players": (APART, FACES),
    "2 players, with swaps": (SWAPPING, FACES),
    "4 players, with swaps": (CROWDED, FACES[:1] * 4),
    "6 players, with swaps": (CROWDED, FACES[:1] * 6),
}
LOOP_GAMES = 3000
GAMES = 500_000
TIMES_THE_LOOP = 50


def plain_loop(rules, faces):
    """Play as anybody would first write it, with lists and dicts. Return the winners' turns."""
    jumps = dict(rules.all_jumps)
    waits = dict(rules.waits)
    kinds = {square: rule.kind for square, rule in rules.squares.items()}
    seats = range(len(faces))
    lengths = []
    for _ in range(LOOP_GAMES):
        squares = [rules.start_of(seat) for seat in seats]
        missing = [False for _ in seats]
        held = [False for _ in seats]
        turns = 0
        while 100 not in squares:
            turns += 1
            for seat in seats:
                if missing[seat]:
                    missing[seat] = False
                    continue
                kind = "roll again"
                while kind == "roll again":
                    score = random.choice(faces[seat])
                    square = squares[seat] + score
                    if not score or square > 100 or (held[seat] and score != waits[squares[seat]]):
                        break
                    while square in jumps:
                        square = jumps[square]
                    squares[seat] = square
                    kind = kinds.get(square)
                    held[seat] = kind == "wait for"
                    if kind == "miss a turn":
                        missing[seat] = True
                    elif kind == "swap" and (lead := max(squares)) > square:
                        in_turn = [*seats[seat:], *seats[:seat]]
                        rival = next(at for at in in_turn if squares[at] == lead)
                        squares[seat], squares[rival] = lead, square
                        held[rival] = False
                if squares[seat] == 100:
                    break
        lengths.append(turns)
    return lengths


def timed(job, *given, **named):
    began = time.process_time()
    result = job(*given, **named)
    return time.process_time() - began, result


def seconds_by_slice(slices):
    seconds = []
    is_going = True
    while is_going:
        taken, is_going = timed(lambda: next(slices, False) is None)
        seconds.append(taken)
    return seconds


def solve_afresh(rules, players):
    forget_races()
    return seconds_by_slice(judging_fairness(replace(rules), players))


def main():
    met = []
    for name, (rules, players, most) in TO_SOLVE.items():
        slices = min((solve_afresh(rules, players) for _ in range(3)), key=sum)
        met.append(sum(slices) <= most)
        print(
            f"judge {name}: {sum(slices) * 1000:,.0f} ms of the {most * 1000:,.0f} allowed; "
            f"longest slice {max(slices) * 1000:.1f} ms"
        )
    for name, rules in (("no swap", APART), ("swaps", SWAPPING)):
        match = bw.Match(rules, ["Fox", "Owl"], seed=1)
        while not match.over:
            match.roll()
        states = [moment.state for moment in match.record.history]
        seconds_by_slice(finding_chances(rules, states[:1]))
        each = sum(seconds_by_slice(finding_chances(rules, states))) / len(states)
        print(f"chances in a solved game with {name}: {each * 1000:.2f} ms a state")
    for name, (rules, faces) in TO_SIMULATE.items():
        loops = []
        runs = []
        for _ in range(3):  # in turn, so that a slow spell hits both
            loops.append(timed(plain_loop, rules, faces))
            runs.append(timed(bw.simulate, rules, GAMES, players=len(faces)))
        loop, lengths = min(loops)
        run, played = min(runs, key=lambda each: each[0])
        mean = sum(lengths) / LOOP_GAMES
        assert abs(mean - played.turns.mean) < 5 * played.turns.sd / LOOP_GAMES**0.5, "another game"
        ratio = (loop / LOOP_GAMES) / (run / GAMES)
        met.append(ratio >= TIMES_THE_LOOP)
        print(f"simulate {name}: {GAMES / run:,.0f} games a second, {ratio:.0f} times the loop")
    return all(met)


if __name__ == "__main__":
    sys.exit(0 if main() else "A target was missed.")
