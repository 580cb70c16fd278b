"""Makes the Hard bot from nothing: its two tables, and then its weights, by play.

    python -m boardwidgets.games.ludo.training boardwidgets/games/ludo/hard.npz

The learner plays three random rivals, and now and then tries a move that it rates lower. One
least-squares fit, LSTD(lambda), says what each position was worth. A second says how much better
or worse than that each choice turned out, feature by feature, and those are the next weights.
"""

import sys
from collections.abc import Generator, Iterator
from pathlib import Path
from random import Random

import numpy as np

from boardwidgets.analysis.distribution import Floats
from boardwidgets.engine.state import State
from boardwidgets.games.ludo.features import Judge, seen_by
from boardwidgets.games.ludo.rules import BASE, Ludo
from boardwidgets.games.ludo.solo import turns_left

SEED, ROUNDS, GAMES_A_ROUND = 2026, 90, 1500
OWN_HAZARD, RIVALS_HAZARD = 0.012, 0.03  # a careful player dodges most captures
LAMBDA = 0.92
CURIOSITY = 0.004  # a move rated this much lower is tried about a third as often
_RULES = Ludo()

Rows = list[list[int]]


def _game(luck: Random) -> Generator[Rows, int, State]:
    """Play a game that shows where each of seat 0's moves leads, and asks which to make."""
    state = _RULES.start(4, luck.randrange(4))
    while not state.places:
        state = _RULES.after_throw(state, int(luck.random() * 6) + 1)
        if state.choices and state.turn == 0:
            afters = [_RULES.after_move(state, token, state.score) for token in state.choices]
            state = afters[(yield [seen_by(0, after) for after in afters])]
        elif state.choices:
            state = _RULES.after_move(state, luck.choice(state.choices), state.score)
    return state


def _reward(end: State) -> float:
    """The size of a win or a loss teaches far more than the bare result."""
    own, *others = (sum(tokens) - 15 * tokens.count(BASE) for tokens in end.positions)
    return float(np.tanh((own - max(others)) / 50)) + 0.5 * (end.places[0] == (0,))


def _play(judge: Judge, luck: Random, count: int) -> Iterator[tuple[Floats, Floats, float]]:
    """Play games in step. Yield, for each, the features chosen, those expected, and its reward."""
    noise = np.random.default_rng(luck.getrandbits(64))
    games = [_game(luck) for _ in range(count)]
    asked = {number: rows for number, game in enumerate(games) if (rows := next(game, None))}
    trails: dict[int, list[tuple[Floats, Floats]]] = {number: [] for number in asked}
    while asked:
        features = judge.features([row for rows in asked.values() for row in rows])
        sizes = np.array([len(rows) for rows in asked.values()])
        firsts, liking = sizes.cumsum() - sizes, features @ judge.weights / CURIOSITY
        odds = np.exp(liking - np.maximum.reduceat(liking, firsts).repeat(sizes))[:, None]
        expected = np.add.reduceat(features * odds, firsts) / np.add.reduceat(odds, firsts)
        drawn = (liking + noise.gumbel(size=len(liking))).tolist()
        for number, first, size, mean in zip(
            list(asked), firsts.tolist(), sizes.tolist(), expected, strict=True
        ):
            pick = max(range(size), key=drawn[first : first + size].__getitem__)
            trails[number].append((features[first + pick].copy(), mean.copy()))
            try:
                asked[number] = games[number].send(pick)
            except StopIteration as end:
                del asked[number]
                trail = np.array(trails.pop(number))
                yield trail[:, 0], trail[:, 1], _reward(end.value)


def tune(judge: Judge, seed: int = SEED, rounds: int = ROUNDS, games: int = GAMES_A_ROUND) -> None:
    luck, width = Random(seed), judge.features([seen_by(0, _RULES.start(4))]).shape[1]
    judge.weights, values = np.zeros(width), np.zeros(width)
    value_fit, choice_fit = np.zeros(
        (2, width, width + 1)
    )  # each matrix beside its right-hand side
    for done in range(rounds):
        value_fit *= 0.7
        choice_fit *= 1 - 1 / (1.2 + done / 3)  # it remembers more as its play settles
        for chosen, expected, reward in _play(judge, luck, games):
            ago = np.subtract.outer(range(len(chosen)), range(len(chosen)))
            fading = np.tril(LAMBDA ** np.abs(ago))
            steps = -np.diff(expected, axis=0, append=0)
            rewards = reward * np.eye(len(chosen))[-1]
            value_fit += (fading @ expected).T @ np.column_stack([steps, rewards])
            if done:
                gains, departures = fading.T @ (rewards - steps @ values), chosen - expected
                choice_fit += departures.T @ np.column_stack([departures, gains])
        values, judge.weights = _solved(value_fit, 3), _solved(choice_fit, 10)


def _solved(fit: Floats, ridge: float) -> Floats:
    return np.asarray(np.linalg.solve(fit[:, :-1] + ridge * np.eye(len(fit)), fit[:, -1]), float)


if __name__ == "__main__":
    careful, careless = (
        (100 * turns_left(*kind)).round().astype(np.int16)
        for kind in ((OWN_HAZARD, False), (RIVALS_HAZARD, True))
    )
    tune(hard := Judge(careful, careless, np.zeros(0)))
    with Path(sys.argv[1]).open("wb") as file:
        hard.write(file)
