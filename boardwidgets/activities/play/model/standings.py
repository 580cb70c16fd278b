"""How every player stands, for the list beside a board."""

from collections.abc import Sequence
from typing import NamedTuple

from boardwidgets import narration
from boardwidgets.drawing.animals import player_colours
from boardwidgets.drawing.holds import holds_on
from boardwidgets.engine.players import Player
from boardwidgets.engine.square_rules import SquareRule
from boardwidgets.match import Match
from boardwidgets.phrases import ordinal


class Standing(NamedTuple):
    player: Player
    colour: str
    rank: int | None
    progress: str
    share: float  # of the whole way home that their tokens have come
    is_to_play: bool
    chance: float | None  # of winning
    held_by: SquareRule | None = None

    @property
    def place(self) -> str:
        return ordinal(self.rank) if self.rank else ""

    @property
    def chance_in_words(self) -> str:
        return "" if self.chance is None else per_cent(self.chance)


def standings(match: Match, chances: Sequence[float] | None = None) -> list[Standing]:
    """Return the players in their seats' order, or once the game is over, the winners first."""
    colours = player_colours([str(player.token) for player in match.players])
    holds = holds_on(match.rules, match.record.now.state)
    held_by = {player: rule for (player, _token), rule in holds.items()}
    return [
        Standing(
            match.players[seat],
            colours[seat],
            match.ranks[seat],
            narration.standing(match.rules, match.positions[seat], match.over),
            share=_share(match, seat),
            is_to_play=seat == match.turn and not match.over,
            chance=None if chances is None else chances[seat],
            held_by=held_by.get(seat),
        )
        for seat in (match.places if match.over else range(len(match.players)))
    ]


def _share(match: Match, seat: int) -> float:
    rules = match.rules
    come = sum(position - rules.origin for position in match.positions[seat])
    return come / max(1, rules.tokens * (rules.home - rules.origin))


def per_cent(chance: float) -> str:
    """Never 0% or 100% while anything can still happen."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
