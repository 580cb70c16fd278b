"""Each seat's chance of winning and the game's length: exact if they can be, or else simulated."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, Self

from boardwidgets.analysis.chain import without_choices
from boardwidgets.analysis.distribution import Distribution, share_margin
from boardwidgets.analysis.paired_races import TooSlowError
from boardwidgets.analysis.races import can_be_solved, checked_players
from boardwidgets.analysis.simulation import Simulation
from boardwidgets.analysis.slices import Slices
from boardwidgets.analysis.ways import checked_share, places_in
from boardwidgets.analysis.win_chances import solving_race
from boardwidgets.engine.rules import Rules

MOST_GAMES = 200_000
_FEWEST_GAMES = 10
_SHARE_OF_LONGEST_RUN = 0.01  # which makes it about a second


class Chances(tuple[float, ...]):
    """Each seat's chance of winning. `games` is how many were simulated, unless it is exact."""

    games: int | None = None

    @classmethod
    def of_wins(cls, wins: Sequence[int], games: int) -> Self:
        chances = cls(won / games for won in wins)
        chances.games = games
        return chances

    @property
    def is_exact(self) -> bool:
        return self.games is None

    @property
    def margins(self) -> tuple[float, ...]:
        """The 95% margin of error of each chance."""
        return tuple(share_margin(share, self.games) if self.games else 0.0 for share in self)

    def __repr__(self) -> str:
        shares = repr(tuple(self))
        if self.is_exact:
            return shares
        return f"<{shares} ± {max(self.margins):.4f}, simulated from {self.games:,} games>"


class Fairness(NamedTuple):
    win_chances: Chances
    turns: Distribution  # that the winner takes

    @property
    def win_margins(self) -> tuple[float, ...]:
        return self.win_chances.margins

    @property
    def games(self) -> int | None:
        return self.win_chances.games

    @property
    def is_exact(self) -> bool:
        return self.win_chances.is_exact


def judging_fairness(
    rules: Rules, players: int, *, right: float | None = None, seed: int | None = None
) -> Slices[Fairness]:
    """Return how a game goes from the start, with seat 0 first and no clock."""
    players = checked_players(rules, players)
    checked_share(rules, right)
    if can_be_solved(rules, players):
        with suppress(TooSlowError):
            race = yield from solving_race(without_choices(rules), players, right)
            chances = Chances(race.chances(places_in(rules.start(players)), 0))
            yield
            return Fairness(chances, race.turns())
    played = Simulation(rules, players, seed, right)
    yield from played.playing(games_to_judge(played))
    return Fairness(Chances.of_wins(played.wins, played.games), played.turns)


def games_to_judge(simulation: Simulation) -> int:
    games = int(simulation.most_games * _SHARE_OF_LONGEST_RUN)
    return min(MOST_GAMES, max(_FEWEST_GAMES, games))
