"""Which games have an exact winner. A board asks this before it has any need of NumPy."""

from boardwidgets.engine.numbered import as_race
from boardwidgets.engine.rules import Rules


def is_plain_race(rules: Rules) -> bool:
    """Return whether each player's chance of winning can be worked out."""
    race = as_race(rules)
    return (
        race is not None and race.tokens == 1 and not (race.timed or race.short_game or race.deck)
    )


def has_exact_winner(rules: Rules, players: int) -> bool:
    """Return whether each player's chance of winning can be worked out."""
    return is_plain_race(rules)
