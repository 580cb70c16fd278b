"""How the computer plays Pachisi."""

from functools import lru_cache, partial
from random import Random

from boardwidgets.catalogue import Chooser
from boardwidgets.engine.players import Bot
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import State
from boardwidgets.games.pachisi.rules import CENTRE, HOME, Pachisi
from boardwidgets.strategy.moves import PossibleMove, possible_moves

_SQUARES_A_THROW = 4.5


def skilled(bot: Bot) -> Chooser:
    return by_gain_or_not_at_all if bot.level == "hard" else by_gain


def by_gain(rules: Rules, state: State, luck: Random) -> int:
    """Return the piece whose move gains most, less what it risks."""
    return max(possible_moves(rules, state), key=partial(_gain, rules)).token


def by_gain_or_not_at_all(rules: Rules, state: State, luck: Random) -> int | None:
    """As `by_gain`, but decline when every move loses more than it gains."""
    best = max(possible_moves(rules, state), key=partial(_gain, rules))
    return None if _gain(rules, best) < 0 else best.token


def _gain(rules: Rules, move: PossibleMove) -> float:
    """Return the throws that a move saves its owner, and some of those that it costs others."""
    left = _throws_left(rules)
    saved = move.danger_before * (left[CENTRE] - left[move.start])
    risked = move.danger * (left[CENTRE] - left[move.end])
    taken = move.captured_progress / _SQUARES_A_THROW + move.captures * (left[CENTRE] - left[1] + 2)
    return left[move.start] - left[move.end] + saved - risked + 0.7 * taken + 0.5 * move.shelters


@lru_cache(maxsize=8)
def _throws_left(rules: Pachisi) -> list[float]:
    """For each position, the mean throws that a lone piece needs, passing when that is better."""
    left = [0.0] * (HOME + 1)
    for at in reversed(range(HOME)):
        alone = State(((at, *rules.all_home[1:]), (CENTRE,) * rules.tokens), 0)
        usable = sorted(
            (left[rules.after_move(alone, 0, score).positions[0][0]], float(chance))
            for score, chance in rules.die.chances.items()
            if rules.movable(alone, score)
        )
        # It waits for one of its few best throws; try each number of them.
        waits = (usable[:count] for count in range(1, len(usable) + 1))
        left[at] = min(
            (1 + sum(then * chance for then, chance in taken)) / sum(chance for _, chance in taken)
            for taken in waits
        )
    return left
