"""Makes the network that estimates chances of winning, by watching Hard bots play each other.

    python -m boardwidgets.games.ludo.outlook_training boardwidgets/games/ludo/outlook.npz

After each round of throws, the chances in each game are fitted to how things went from there, by
TD(lambda). The network builds on Hard's, so it must be made again whenever Hard is.
"""

import sys
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import cycle
from typing import NamedTuple

import numpy as np

from boardwidgets.engine.players import Bot
from boardwidgets.engine.state import SEATS
from boardwidgets.games.ludo.batch import TOKENS
from boardwidgets.games.ludo.batch_play import Batch
from boardwidgets.games.ludo.bots import skilled
from boardwidgets.games.ludo.features import Numbers
from boardwidgets.games.ludo.forecast import KNOWN_RULES
from boardwidgets.games.ludo.judge import Layer, activations, as_parts
from boardwidgets.games.ludo.learning import Learner
from boardwidgets.games.ludo.outlook import Situations, as_chances, inputs
from boardwidgets.games.ludo.rules import HOME, Ludo
from boardwidgets.games.ludo.solo import Whole

SEED = 2027
ROUNDS = 330
HIDDEN = 96, 32
FIRST_LAMBDA = 0.95
LAST_LAMBDA = 0.5
FIRST_RATE = 1e-3
LAST_RATE = 5e-6
GAMES_A_TABLE = 512
LOOKS_A_ROUND = 16
THROWS_A_LOOK = 3  # as one throw changes too little to teach much
STEPS_A_LESSON = 16
USES_OF_A_LESSON = 2  # as playing takes far longer than learning
TOKENS_EACH = 1, 2, 2, 3, 3, 4, 4, 4  # shared out among a table's games
# It also watches games in which a 1 brings a token out, but is not good enough at them to be used.
RULES = [*KNOWN_RULES, *(replace(rules, enter_on=(1, 6)) for rules in KNOWN_RULES)]
_NOBODY = -1


class Lesson(NamedTuple):
    rows: Numbers  # by player, situation and input
    chances: Numbers  # by player and situation


class Table:
    """Some games between Hard bots that are always on, as each begins again when it ends."""

    def __init__(self, rules: Ludo, players: int, games: int, luck: np.random.Generator) -> None:
        self._rules = rules
        self._players = np.arange(players)[:, None]
        self._batch = Batch(rules, [skilled(Bot("hard"))], np.zeros((players, games)), luck)
        self._is_left_out = np.resize(TOKENS_EACH, games) <= TOKENS
        self._batch.games.positions[:, self._is_left_out] = HOME

    def play(self, layers: list[Layer], fading: float) -> Lesson:
        """Play a round, and return its situations, each with the chances that followed it."""
        players = len(self._players)
        looks = [self._look()]
        winners = []
        for _ in range(LOOKS_A_ROUND):
            winners.append(self._play_on())
            looks.append(self._look())
        seen = [inputs(self._rules, each, np.float32) for each in looks]

        def guess(at: int) -> Numbers:
            """Return the network's chances, by seat."""
            scores = activations(layers, seen[at])[-1] if layers else 0 * seen[at][0]
            waits = (self._players - looks[at].seat) % players
            return np.take_along_axis(as_chances(scores, players), waits, axis=0)

        ahead = guess(LOOKS_A_ROUND)
        taught = list[Numbers]()
        for at in reversed(range(LOOKS_A_ROUND)):
            ahead = np.where(winners[at] == _NOBODY, ahead, self._players == winners[at])
            seats = (self._players + looks[at].seat) % players
            taught.insert(0, np.take_along_axis(ahead, seats, axis=0))
            ahead = fading * ahead + (1 - fading) * guess(at)
        rows = [np.ascontiguousarray(each.T).reshape(players, -1, len(each)) for each in seen[:-1]]
        return Lesson(np.concatenate(rows, axis=1), np.concatenate(taught, axis=1))

    def _look(self) -> Situations:
        games = self._batch.games
        return Situations(games.positions.copy(), games.seat.copy(), games.streak.copy())

    def _play_on(self) -> Whole:
        """Make a few throws, and return the seat that has won each game, if any has."""
        games = self._batch.games
        winners = np.full(len(games.seat), _NOBODY)
        for _ in range(THROWS_A_LOOK):
            won = self._batch.throw()
            winners[won] = games.seat[won]
            games.begin_again(won)
            games.positions[:, self._is_left_out] = HOME
        return winners


def train(
    seed: int = SEED,
    rounds: int = ROUNDS,
    games: int = GAMES_A_TABLE,
    tell: Callable[[str], None] = print,
) -> list[Layer]:
    """In each round, every number of players has a table of plain Ludo and one of house rules."""
    luck = np.random.default_rng(seed)
    plain, *house_rules = RULES
    turns = [cycle([Table(plain, players, games, luck)]) for players in SEATS]
    for players in SEATS:
        tables = [Table(rules, players, games, luck) for rules in house_rules]
        turns.append(cycle([tables[at] for at in luck.permutation(len(tables))]))
    early = (next(each).play([], 1).rows[0, ::8] for each in turns * min(rounds, 10))
    learner = Learner(np.concatenate(list(early)), [*HIDDEN, 1], luck)
    lessons: deque[Lesson] = deque(maxlen=USES_OF_A_LESSON * len(turns))
    for done in range(1, rounds + 1):
        left = 1 - done / rounds
        fading = LAST_LAMBDA + (FIRST_LAMBDA - LAST_LAMBDA) * left**4
        lessons.extend(next(each).play(learner.layers, fading) for each in turns)
        rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * left**2
        for some in np.array_split(luck.permutation(games * LOOKS_A_ROUND), STEPS_A_LESSON):
            for rows, chances in lessons:
                chosen = rows.take(some, axis=1).reshape(-1, rows.shape[2])
                learner.learn(chosen, partial(_errors, chances[:, some]), rate)
        if done % max(1, rounds // 10) == 0:
            tell(f"Round {done:,} of {rounds:,}")
    return learner.layers


def _errors(chances: Numbers, scores: Numbers) -> Numbers:
    return np.asarray(as_chances(scores, len(chances)) - chances).reshape(scores.shape)


if __name__ == "__main__":
    np.savez_compressed(sys.argv[1], *as_parts(train()))
