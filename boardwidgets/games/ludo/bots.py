"""How Medium and Hard play Ludo."""

from collections.abc import Collection
from functools import cache, partial
from importlib.resources import files
from io import BytesIO
from random import Random
from typing import TYPE_CHECKING

from boardwidgets.engine.players import Bot
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import State
from boardwidgets.games.ludo.rules import BASE, LAST_ON_TRACK, RIVALS, SAFE
from boardwidgets.strategy.bots import Chooser
from boardwidgets.strategy.moves import PossibleMove, possible_moves

if TYPE_CHECKING:
    from boardwidgets.games.ludo.features import Judge


def skilled(bot: Bot) -> Chooser:
    return by_judgement if bot.level == "hard" else partial(by_tips, without=bot.without)


def by_tips(rules: Rules, state: State, luck: Random, without: Collection[str] = ()) -> int:
    """Return the token whose move the five tips like best; in a tie, the furthest on."""

    def points(move: PossibleMove) -> tuple[float, float]:
        earned = _tip_points(state, move)
        return sum(earned[tip] for tip in earned if tip not in without), move.start

    return max(possible_moves(rules, state), key=points).token


def _tip_points(state: State, move: PossibleMove) -> dict[str, float]:
    """A token is worth more the further it has come, so each risk is weighed by that."""
    start, end = move.start, move.end
    idles = start > LAST_ON_TRACK and not move.reaches_home
    return {
        "enter": 14 * move.enters,
        "distance": -_chasers(state, end) * (2 + end / 8),
        "shelter": (move.safe - (start in SAFE or start > LAST_ON_TRACK)) * (0.5 + end / 25),
        "capture": 6 * move.captures + move.captured_progress / 4,
        "track": _chasers(state, start) * (2 + start / 8) - 9 * idles,
    }


def _chasers(state: State, position: int) -> int:
    """Return how many rivals stand up to six behind a square, or may come out there."""
    if position in SAFE:
        return 0
    return sum(
        0 < theirs[position] - at <= 6
        for rival, theirs in RIVALS[len(state.positions)][state.turn]
        for at in {max(at, BASE + 1) for at in state.positions[rival]}
    )


def by_judgement(rules: Rules, state: State, luck: Random) -> int:
    """Return the token whose move leaves the position that rates highest."""
    afters = (rules.after_move(state, token, state.score) for token in state.choices)
    return state.choices[_judge().best(state.turn, afters)]


@cache
def _judge() -> "Judge":
    from boardwidgets.games.ludo.features import Judge  # brings NumPy, which is slow to import

    return Judge.read(BytesIO(files(__package__).joinpath("hard.npz").read_bytes()))
