"""How Medium and Hard play Ludo."""

from collections.abc import Collection
from functools import cache, partial
from operator import attrgetter
from typing import Any, NamedTuple

from boardwidgets.engine.players import Bot
from boardwidgets.engine.state import SEATS, State
from boardwidgets.games.ludo.rules import BASE, HOME, LAST_ON_TRACK, REACH, RIVALS, SAFE, Ludo
from boardwidgets.strategy.bots import Policy, furthest
from boardwidgets.strategy.moves import PossibleMove


def skilled(bot: Bot) -> Policy:
    return _policy(bot.level, tuple(bot.without))


@cache
def _policy(level: str, without: tuple[str, ...]) -> Policy:
    if level == "hard":
        return Policy([attrgetter("rating")], _rated_moves, is_slow_alone=True)
    return Policy([partial(_tip_points, without=without), furthest], _chased_moves)


def _tip_points(move: Any, without: Collection[str]) -> Any:
    """A token is worth more the further it has come, so each risk is weighed by that."""
    start = move.start
    end = move.end
    was_sheltered = (start > BASE) * move.was_safe
    earned = {
        "enter": 2800 * move.enters,
        "distance": -move.chasers * (400 + 25 * end),
        "shelter": (1 * move.safe - was_sheltered) * (100 + 8 * end),
        "capture": 1200 * move.captures + 50 * move.captured_progress,
        "track": move.chasers_before * (400 + 25 * start)
        - 1800 * ((start > LAST_ON_TRACK) & (end < HOME)),
    }
    return sum(earned[tip] for tip in earned if tip not in without)


class ChasedMove(PossibleMove):
    @property
    def was_safe(self) -> bool:
        return self._rules.is_safe(self.start)

    @property
    def chasers(self) -> int:
        return _chasers(self._before, self.end)

    @property
    def chasers_before(self) -> int:
        return _chasers(self._before, self.start)


def _chased_moves(rules: Ludo, state: State) -> list[ChasedMove]:
    return [ChasedMove(rules, state, token) for token in state.choices]


def _chasers(state: State, position: int) -> int:
    """Return how many rivals stand just behind a square, or may come out there."""
    if position in SAFE or not BASE < position <= LAST_ON_TRACK:
        return 0
    chasers = 0
    for rival, theirs in RIVALS[len(state.positions)][state.turn]:
        for at in {at or BASE + 1 for at in state.positions[rival]}:
            chasers += 0 < theirs[position] - at <= REACH
    return chasers


class RatedMove(NamedTuple):
    token: int
    rating: float


def _rated_moves(rules: Ludo, state: State) -> list[RatedMove]:
    from boardwidgets.games.ludo.foresight import ratings_on_a_board  # which brings NumPy

    afters = [rules.after_move(state, token, state.score) for token in state.choices]
    seats = SEATS[len(state.positions)]
    clockwise = [(seats[state.turn] + step) % 4 for step in range(4)]
    empty_arm = rules.all_home + rules.left_out
    boards = [
        [
            after.positions[seats.index(seat)] + rules.left_out if seat in seats else empty_arm
            for seat in clockwise
        ]
        for after in afters
    ]
    again = [after.turn == state.turn for after in afters]
    ratings = ratings_on_a_board(rules, boards, again, afters[0].streak)
    return list(map(RatedMove, state.choices, ratings))
