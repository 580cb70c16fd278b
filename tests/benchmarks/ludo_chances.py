"""Whether Ludo's chances of winning come true, rank moves well and are quick to work out.

OPENBLAS_NUM_THREADS=1 python -m tests.benchmarks.ludo_chances [plain] [house] [moves] [speed]

Every player's chance before every throw is put in its tenth of the range. The mean chance in each
tenth is compared with how often those players won. No seed here was used in training or tuning.
"""

import sys
import time
from dataclasses import replace
from itertools import product
from random import Random

import numpy as np

import boardwidgets as bw
from boardwidgets.analysis.batches import BatchUnderWay, never
from boardwidgets.catalogue import forecaster_for
from boardwidgets.engine.state import State
from boardwidgets.games.ludo.batch_play import Batch
from boardwidgets.games.ludo.forecast import KNOWN_RULES
from boardwidgets.saving.encoding import unusual_options
from boardwidgets.strategy import bots

SEED = 7
GAMES = 2000
ALLOWED = 0.04
TOKENS_AND_PLAYERS = list(product((1, 2, 3, 4), (2, 3, 4)))


def states_in(games, which):
    """Return some of a batch's games as the rules have them."""
    boards = games.positions[:, : games.rules.tokens, which].transpose(2, 0, 1).tolist()
    seats = games.seat[which].tolist()
    return [
        State(tuple(map(tuple, board[-seat:] + board[:-seat])), seat, streak=streak)
        for board, seat, streak in zip(boards, seats, games.streak[which].tolist(), strict=True)
    ]


def tenths(rules, players, seed, games=GAMES, every=1):
    """Return each tenth's gap between wins and chances, and the standard error of that gap."""
    forecaster = forecaster_for(rules, players)
    policies = [bots.chooser(rules, bw.Bot("hard"))]
    batch = Batch(rules, policies, np.zeros((players, games)), np.random.default_rng(seed))
    counts = np.zeros((games, players, 10))
    promised = np.zeros((games, players, 10))
    steps = batch.play()
    throws = 0
    while True:
        if throws % every == 0:
            going = np.flatnonzero(batch.is_going)
            chances = forecaster.chances(states_in(batch.games, going))
            tenth = np.minimum(10 * chances, 9).astype(int)
            place = batch.numbers[going, None], np.arange(players), tenth
            counts[place] += 1
            promised[place] += chances
        throws += 1
        try:
            next(steps)
        except StopIteration as end:
            has_won = end.value.winners[:, None] == np.arange(players)
            break
    # A game's throws share one result, so it is the games that are independent.
    gaps = (counts * has_won[..., None] - promised).sum(axis=1)
    total = counts.sum(axis=(0, 1)).clip(1)
    return gaps.sum(axis=0) / total, gaps.std(axis=0) * games**0.5 / total


def worst_tenth(gaps, errors):
    worst = abs(gaps).argmax()
    return (
        f"worst tenth {10 * worst}-{10 * worst + 10}%, out by {100 * gaps[worst]:+.1f} points "
        f"(standard error {100 * errors[worst]:.1f})"
    )


def plain():
    missed = 0
    for tokens, players in TOKENS_AND_PLAYERS:
        gaps, errors = tenths(bw.Ludo(tokens=tokens), players, [SEED, tokens, players])
        print(f"Tokens: {tokens}. Players: {players}. The {worst_tenth(gaps, errors)}", flush=True)
        missed += abs(gaps).max() > ALLOWED
    print(f"Settings that are out by more than {100 * ALLOWED:.0f} points: {missed}")


def house():
    """So many tenths are tried that luck alone puts a few out. Those get many more fresh games."""
    for number, rules in enumerate(KNOWN_RULES[1:], 1):
        print(unusual_options(rules), flush=True)
        found = []
        for tokens, players in TOKENS_AND_PLAYERS:
            setting = replace(rules, tokens=tokens), players
            seed = [SEED, tokens, players, number]
            gaps, errors = tenths(*setting, seed, every=2 * tokens * players + 1)
            found.append((gaps, errors))
            if abs(gaps).max() > ALLOWED:
                again = tenths(*setting, [*seed, 1], 5 * GAMES, every=2 * tokens * players + 1)
                print(f"  Tokens: {tokens}. Players: {players}. The {worst_tenth(gaps, errors)}")
                print(f"    Over {5 * GAMES:,} more games, the {worst_tenth(*again)}")
        print(f"  In all: the {worst_tenth(*max(found, key=lambda it: abs(it[0]).max()))}")


def greedy(rules, players):
    """Return a policy for batches that makes the move which leaves it the best chance."""
    forecaster = forecaster_for(rules, players)

    def chance(moves):
        states = states_in(moves._games, moves.asked)
        tokens, games = np.nonzero(moves.end)
        scores = (moves._scores[games]).tolist()
        afters = [
            rules.after_move(states[game], token, score)
            for token, game, score in zip(tokens.tolist(), games.tolist(), scores, strict=True)
        ]
        return moves.spread(forecaster.chances(afters)[range(len(afters)), moves.seat[games]])

    return bots.Policy([chance])


def share_won(rules, players, rival, games, seed):
    own_seat = np.arange(games) % players
    marks = np.arange(players)[:, None] != own_seat
    policies = [greedy(rules, players), bots.chooser(rules, bw.Bot(rival))]
    steps = Batch(rules, policies, marks, np.random.default_rng(seed)).play()
    winners, _ = BatchUnderWay().play(games, lambda: steps, never)
    return (winners == own_seat).mean()


def moves(games=4000):
    for rules in (bw.Ludo(tokens=2), bw.Ludo()):
        for players, rival in product((2, 4), ("medium", "hard")):
            share = share_won(rules, players, rival, games, SEED)
            margin = 1.96 * (share * (1 - share) / games) ** 0.5
            print(
                f"{unusual_options(rules)}, {players} players: the best chance wins {share:.1%} "
                f"± {margin:.1%} against {rival}",
                flush=True,
            )


def speed(at_once=200):
    """Time a long game's states, with every other move, beside playing that game."""
    rules = bw.Ludo()
    forecaster = forecaster_for(rules, 4)
    list(forecaster.prepare())
    luck = Random(SEED)
    began = time.process_time()
    games = []
    for _ in range(20):
        games.append(states := [state := rules.start(4)])
        while not state.over:
            state = rules.after_throw(state, luck.randint(1, 6))
            if state.choices:
                states += [rules.after_move(state, each, state.score) for each in state.choices]
                token = bots.choice(rules, state, bw.Bot("hard"))
                state = rules.after_move(state, token, state.score)
            else:
                states.append(state)
    playing = (time.process_time() - began) / len(games)
    states = max(games, key=len)
    slices = timed(forecaster.chances(each) for each in batched(states, at_once))
    print(
        f"The longest of {len(games)} games has {len(states):,} states: {sum(slices):.0f} ms, "
        f"in slices of at most {max(slices):.1f} ms. That is {sum(slices) / 1000 / playing:.2f} "
        "times as long as Hard takes to play a game"
    )
    slices = timed(forecaster_for(bw.Ludo(tokens=1, enter_at=2), 2).prepare())
    print(f"Solving one token each: {sum(slices):.0f} ms, in steps of at most {max(slices):.1f} ms")


def batched(states, size):
    return (states[at : at + size] for at in range(0, len(states), size))


def timed(steps):
    """Return the milliseconds of the processor's time that each step takes."""
    return 1000 * np.diff([time.process_time(), *(time.process_time() for _ in steps)])


if __name__ == "__main__":
    parts = {"plain": plain, "house": house, "moves": moves, "speed": speed}
    for part in sys.argv[1:] or parts:
        parts[part]()
