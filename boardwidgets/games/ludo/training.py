"""Makes the Hard bot from nothing: its two tables, and then its network, by play.

    python -m boardwidgets.games.ludo.training boardwidgets/games/ludo/hard.npz

The learner always makes the move that it rates highest. After each round of games, the boards that
it chose are fitted to how things went from there, by TD(lambda). The network has one output for
random rivals and one for skilled ones, and plays by a blend of the two.
"""

import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from boardwidgets.engine.players import Bot
from boardwidgets.games.ludo.batch_moves import ManyMoves
from boardwidgets.games.ludo.batch_play import Batch
from boardwidgets.games.ludo.bots import skilled
from boardwidgets.games.ludo.features import Numbers
from boardwidgets.games.ludo.judge import Judge, Layer, activations
from boardwidgets.games.ludo.learning import Learner, chance
from boardwidgets.games.ludo.rules import Ludo
from boardwidgets.games.ludo.solo import turns_left
from boardwidgets.strategy.bots import Policy, at_random

SEED = 2026
ROUNDS = 4000
OWN_HAZARD = 0.012  # a careful player dodges most captures
RIVALS_HAZARD = 0.03
HIDDEN = 128, 48
FIRST_LAMBDA = 0.8
LAST_LAMBDA = 0.1
FIRST_RATE = 7e-4
LAST_RATE = 3e-6
THROWS_A_ROUND = 96
ROWS_A_STEP = 1024
BLEND = np.array([0.92, 0.08], np.float32)
LEARNER, RANDOM, MEDIUM = range(3)
# The games that are on at once, by the number of players and then by the learner's rivals.
TABLES = {
    4: {RANDOM: 2550, MEDIUM: 400, LEARNER: 50},
    3: {RANDOM: 100, MEDIUM: 200},
    2: {RANDOM: 100, MEDIUM: 200},
}
_ROUNDS_OF_FOUR = 4  # for each in which the smaller tables play too


class Chosen(NamedTuple):
    """Boards that the learner chose, and the chance of winning from each."""

    seats: NDArray[Any]
    games: NDArray[np.intp]
    rows: Numbers
    chances: Numbers

    def where(self, is_wanted: NDArray[np.bool_]) -> "Chosen":
        return Chosen._make(part[is_wanted] for part in self)


class Ended(NamedTuple):
    games: NDArray[np.intp]
    winners: NDArray[Any]


class SelfPlay:
    """Some games that are always on, as each begins again when it ends."""

    def __init__(
        self, judge: Judge, players: int, rivals: dict[int, int], luck: np.random.Generator
    ) -> None:
        self._judge = judge
        self._seats = np.arange(players)[:, None]
        self._rivals = np.repeat(list(rivals), list(rivals.values()))
        self._own_seat = np.arange(len(self._rivals)) % players
        marks = np.where(self._seats == self._own_seat, LEARNER, self._rivals)
        policies = Policy([self._rating]), at_random, skilled(Bot("medium"))
        self._batch = Batch(Ludo(), policies, marks, luck)
        self._outputs = (self._rivals != RANDOM).astype(np.intp)
        self._trail: list[Chosen | Ended] = []
        self.results: Counter[tuple[int, bool]] = Counter()  # by rivals, and whether it won

    def play(self, layers: list[Layer], fading: float) -> tuple[Numbers, NDArray[np.intp], Numbers]:
        """Play a round. Return some boards' features, the output for each, and its lesson."""
        self._layers = layers
        games = self._batch.games
        for _ in range(THROWS_A_ROUND):
            won = self._batch.throw()
            self._trail.append(Ended(won, winners := games.seat[won]))
            is_own = winners == self._own_seat[won]
            self.results.update(zip(self._rivals[won].tolist(), is_own.tolist(), strict=True))
            games.begin_again(won)
        _, numbers, rows, chances = self._looking_back(fading)
        return rows, self._outputs[numbers], chances

    def _rating(self, moves: ManyMoves) -> Numbers:
        seen = self._judge.features(*moves.afterwards())
        log_odds = activations(self._layers, seen)[-1] if self._layers else 0 * seen[: len(BLEND)]
        ratings = moves.spread(BLEND @ log_odds)
        best = np.where(moves.end > 0, ratings, -np.inf).argmax(axis=0)
        boards = moves.spread(np.arange(seen.shape[1]))[best, np.arange(len(best))]
        hopes = chance(log_odds[self._outputs[moves.asked], boards])
        rows = np.ascontiguousarray(seen.take(boards, axis=1).T)
        self._trail.append(Chosen(moves.seat, moves.asked, rows, hopes))
        return ratings

    def _looking_back(self, fading: float) -> Chosen:
        """Return each board with what followed it. A player's latest waits for the next round."""
        ahead = np.full((len(self._seats), len(self._rivals)), np.nan, np.float32)
        known = []
        waiting = []
        for step in reversed(self._trail):
            if isinstance(step, Ended):
                ahead[:, step.games] = self._seats == step.winners
                continue
            outcome = ahead[step.seats, step.games]
            is_latest = np.isnan(outcome)
            blended = fading * outcome + (1 - fading) * step.chances
            ahead[step.seats, step.games] = np.where(is_latest, step.chances, blended)
            taught = step._replace(chances=outcome)
            known.append(taught.where(~is_latest) if is_latest.any() else taught)
            waiting.append(step.where(is_latest))
        self._trail = [_joined(waiting)]
        return _joined(known)


def _joined(parts: list[Chosen]) -> Chosen:
    return Chosen(*map(np.concatenate, zip(*parts, strict=True)))


def train(
    judge: Judge,
    seed: int = SEED,
    rounds: int = ROUNDS,
    tables: dict[int, dict[int, int]] = TABLES,
    tell: Callable[[str], None] = print,
) -> None:
    luck = np.random.default_rng(seed)
    main, *others = (SelfPlay(judge, players, rivals, luck) for players, rivals in tables.items())
    sample = np.concatenate([each.play([], 1)[0] for each in [main] * 5 + others])
    learner = Learner(sample, [*HIDDEN, len(BLEND)], luck)
    games = 0
    for done in range(1, rounds + 1):
        left = 1 - done / rounds
        fading = LAST_LAMBDA + (FIRST_LAMBDA - LAST_LAMBDA) * left**20
        playing = [main] if done % _ROUNDS_OF_FOUR else [main, *others]
        lessons = (each.play(learner.layers, fading) for each in playing)
        rows, outputs, chances = map(np.concatenate, zip(*lessons, strict=True))
        rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * left**2
        for some in np.array_split(luck.permutation(len(rows)), 1 + len(rows) // ROWS_A_STEP):
            errors = partial(_errors, outputs[some], chances[some])
            learner.learn(rows.take(some, axis=0), errors, rate)
        if done % max(1, rounds // 10) == 0:
            games += sum(each.results.total() for each in (main, *others))
            random, medium = (_share(main.results, rivals) for rivals in (RANDOM, MEDIUM))
            tell(
                f"{games:,} games. Lately: {random:.1%} against random, {medium:.1%} against Medium"
            )
            for each in (main, *others):
                each.results.clear()
    *hidden, (weights, biases) = learner.layers
    judge.layers = [*hidden, (BLEND[None] @ weights, BLEND[None] @ biases)]


def _errors(outputs: NDArray[Any], chances: Numbers, guesses: Numbers) -> Numbers:
    """Each board teaches only one of the outputs."""
    is_taught = np.arange(len(guesses))[:, None] == outputs
    return np.asarray((chance(guesses) - chances) * is_taught)


def _share(results: Counter[tuple[int, bool]], rivals: int) -> float:
    return results[rivals, True] / max(1, results[rivals, True] + results[rivals, False])


def untrained() -> Judge:
    careful, careless = (
        (100 * turns_left(*kind)).round().astype(np.int16)
        for kind in ((OWN_HAZARD, False), (RIVALS_HAZARD, True))
    )
    return Judge(careful, careless, [])


if __name__ == "__main__":
    train(hard := untrained())
    with Path(sys.argv[1]).open("wb") as file:
        hard.write(file)
