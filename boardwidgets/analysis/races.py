"""Which games have an exact winner. A board asks this before it has any need of NumPy."""

from reprlib import repr as shown

from boardwidgets import checks
from boardwidgets.engine.numbered import NumberedRace, as_race
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RulesError

MOST_SQUARES_WITH_A_SWAP = 100


def has_no_choices(rules: Rules) -> bool:
    return isinstance(rules, NumberedRace) and rules.tokens == 1


def has_swap(rules: Rules) -> bool:
    race = as_race(rules)
    return race is not None and race.has_swap


def usual_players(rules: Rules) -> int:
    """Return the fewest players among whom all of the rules count. A swap takes two."""
    return max(rules.fewest_players, min(2 if has_swap(rules) else 1, rules.most_players))


def checked_players(rules: Rules, given: object) -> int:
    if given is None:
        return usual_players(rules)
    if rules.seats and given != rules.seats:
        raise RulesError(
            f"These rules have a die or a head start for each player, so players must be "
            f"{rules.seats}, not {shown(given)}."
        )
    return checks.whole_number("players", given, rules.fewest_players, rules.most_players)


def are_alike_and_apart(rules: NumberedRace, players: int) -> bool:
    """Return whether one token, played alone, stands for every player's."""
    kinds = {(rules.die_of(seat), rules.start_of(seat)) for seat in range(players)}
    return players == 1 or (len(kinds) == 1 and not rules.has_swap)


def can_be_solved(rules: Rules, players: int) -> bool:
    """Return whether a race can be worked out, given no clock and a share of right answers."""
    race = as_race(rules)
    if race is None or not has_no_choices(race):
        return False
    if players == 1:
        return True
    is_small = players == 2 and race.last <= MOST_SQUARES_WITH_A_SWAP
    return not race.short_game and (is_small or not race.has_swap)


def has_exact_winner(rules: Rules, players: int) -> bool:
    """Return whether each player's chance of winning follows from the rules alone."""
    race = as_race(rules)
    if race is None or race.timed or race.short_game or race.deck:
        return False
    return can_be_solved(race, players)
