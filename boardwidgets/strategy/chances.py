"""Each player's chance of winning from any point in a game, where that can be told well."""

from collections.abc import Sequence
from typing import Literal

from boardwidgets.analysis.races import has_exact_winner
from boardwidgets.analysis.slices import Slices
from boardwidgets.catalogue import forecaster_for
from boardwidgets.engine.numbered import as_race
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import State
from boardwidgets.language import gettext_noop

Chances = tuple[float, ...]  # one for each player
Obstacle = Literal["alone", "clock", "questions", "final round", "swap", "choices"]

OBSTACLES: dict[Obstacle, str] = {
    "alone": gettext_noop("With one player, there is no chance of losing to work out."),
    "clock": gettext_noop("We cannot work out chances of winning, because of the clock."),
    "questions": gettext_noop(
        "We cannot work out chances of winning, because they depend on who knows the answers."
    ),
    "final round": gettext_noop(
        "We cannot work out chances of winning for a game that ends with a final round."
    ),
    "swap": gettext_noop(
        "With a swap, we can work out chances of winning only for two players, "
        "on up to 100 squares."
    ),
    "choices": gettext_noop(
        "We cannot estimate chances of winning well enough for a game with these choices."
    ),
}
_STATES_IN_A_SLICE = 100


def obstacle_to_chances(rules: Rules, players: int) -> Obstacle | None:
    """Return why a game's chances cannot be told, or None if they can."""
    if players == 1:
        return "alone"
    if has_exact_winner(rules, players) or forecaster_for(rules, players):
        return None
    if rules.timed:
        return "clock"
    if rules.deck:
        return "questions"
    race = as_race(rules)
    if race and race.tokens == 1:
        return "final round" if race.short_game else "swap"
    return "choices"


def has_chances(rules: Rules, players: int) -> bool:
    return obstacle_to_chances(rules, players) is None


def are_exact(rules: Rules, players: int) -> bool:
    forecaster = forecaster_for(rules, players)
    return forecaster.is_exact if forecaster else has_exact_winner(rules, players)


def chances_before_throws(rules: Rules, states: Sequence[State]) -> Slices[list[Chances]]:
    """Return the chances in some states of one game, none of which waits for a choice."""
    forecaster = forecaster_for(rules, len(states[0].positions))
    if forecaster is None:
        from boardwidgets.analysis.win_chances import finding_chances  # and with it NumPy

        return (yield from finding_chances(rules, states))
    yield from forecaster.prepare()
    found: list[Chances] = []
    for first in range(0, len(states), _STATES_IN_A_SLICE):
        rows = forecaster.chances(states[first : first + _STATES_IN_A_SLICE])
        found += map(tuple, rows.tolist())
        yield
    return found
