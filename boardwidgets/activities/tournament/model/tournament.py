"""A contest that is being played: its clock, its deals, and the three ways a result arrives."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from boardwidgets.activities.tournament.model.contest import Contest, Entrant, TableGame
from boardwidgets.activities.tournament.model.results import Result, ranked
from boardwidgets.activities.tournament.model.standings import (
    Standing,
    champions_sentence,
    standings,
)
from boardwidgets.engine.players import ANIMALS
from boardwidgets.errors import RefusalError
from boardwidgets.language import _, ngettext
from boardwidgets.match import Match
from boardwidgets.phrases import listed
from boardwidgets.ui.countdown import Countdown

_PODIUM_PLACES = 3


class Tournament(ABC):
    """A subclass says where the games are played, and so what can be known of the tables."""

    def __init__(self, contest: Contest) -> None:
        self.contest = contest
        self.clock = Countdown(contest)

    @property
    @abstractmethod
    def named(self) -> Contest:
        """The contest with the names that people should see."""

    @property
    @abstractmethod
    def unfinished_tables(self) -> list[int]:
        """The tables that are known to be in the middle of a game."""

    @property
    @abstractmethod
    def cost_of_dealing_again(self) -> str:
        """A warning for the host, or nothing if no game can be lost."""

    @property
    @abstractmethod
    def cost_of_dropping_round(self) -> str:
        """A warning for the host, or nothing if no game can be lost."""

    @abstractmethod
    def animals_in(self, game: TableGame) -> Sequence[str]:
        """Return the animal of each seat."""

    @abstractmethod
    def is_here(self, entrant: int) -> bool:
        """Return whether an entrant should have a seat in the next deal."""

    @abstractmethod
    def newcomers(self) -> list[str]:
        """Return those who have arrived, and are not yet entrants."""

    @abstractmethod
    def round_changed(self) -> None:
        """Bring the tables into line with a round that has been dealt, dropped or closed."""

    @abstractmethod
    def result_changed(self, game: TableGame) -> None:
        """Bring a table into line with what the host has entered for it."""

    @property
    def champions(self) -> str:
        """Who has won, or nothing until it is over."""
        return champions_sentence(self.named) if self.contest.over else ""

    @property
    def progress(self) -> str:
        if not (waiting := self.contest.waiting_for):
            return self.champions or _("Every result is in.")
        return ngettext(
            "Waiting for table %(tables)s.",
            "Waiting for tables %(tables)s.",
            len(waiting),
            tables=listed(waiting),
        )

    @property
    def introduction(self) -> str:
        """What to tell the host when the latest round is first shown."""
        return self.progress

    def winners_of(self, game: TableGame) -> list[str]:
        """Return who came first at a table, even if that was a bot."""
        seats = zip(game.seated, game.result.places if game.result else (), strict=False)
        return [self.named.entrants[each].shown_name for each, place in seats if place == 1]

    def podium(self) -> dict[int, list[Standing]]:
        """Return who has each of the first three places. After a tie, a place is left out."""
        steps: dict[int, list[Standing]] = {}
        for row in standings(self.named):
            if row.place <= _PODIUM_PLACES:
                steps.setdefault(row.place, []).append(row)
        return steps

    def animal_of(self, entrant: Entrant) -> str:
        """Return the last that one of the `named` entrants played as."""
        at = self.named.entrants.index(entrant)
        for game in reversed(list(self.contest.games)):
            if at in game.seated:
                return self.animals_in(game)[game.seated.index(at)]
        return ANIMALS[0]

    def absent_winners(self) -> list[str]:
        """Return the names of those who have got through a knockout's round, and then gone."""
        if not self.contest.knockout:
            return []
        winners = [each for game in self.contest.rounds[-1] for each in game.winners]
        expected = [each for each in winners if each not in self.contest.away]
        return [self.named.entrants[each].shown_name for each in expected if not self.is_here(each)]

    def enter_code(self, code: str, expected: TableGame | None) -> TableGame:
        game = self.contest.enter_code(code, expected)
        self.result_changed(game)
        return game

    def enter_by_hand(
        self, game: TableGame, places: Sequence[int | None], turns: int | None
    ) -> None:
        self.contest.enter_by_hand(game, places, turns)
        self.result_changed(game)

    def enter_match(self, game: TableGame, match: Match, took_part: Sequence[bool]) -> None:
        """Take a live table's result. A seat that did not take part scores nothing."""
        result = Result.of_match(match)
        if all(took_part):
            game.result = result
        elif any(took_part):
            seats = zip(result.places, took_part, strict=True)
            places = [place if has_played else None for place, has_played in seats]
            self.contest.enter_by_hand(game, ranked(places), None)

    def remove_result(self, game: TableGame) -> None:
        self.contest.remove_result(game)
        self.result_changed(game)

    def deal_next_round(self) -> None:
        with self.changing_round():
            self.contest.count_as_not_played()
            self._take_register(self.contest.rounds)
            self.contest.deal()

    def deal_again(self) -> None:
        with self.changing_round():
            self._take_register(self.contest.rounds[:-1])
            self.contest.deal_again()

    def take_back_round(self) -> None:
        with self.changing_round():
            self.contest.take_back_round()

    def finish(self) -> None:
        with self.changing_round():
            if not self.contest.would_drop_round:
                self.contest.count_as_not_played()
            self.contest.close()

    @contextmanager
    def changing_round(self) -> Iterator[None]:
        self.clock.stop()  # or it would write the old round's time over the new one's
        with self.contest.all_or_nothing():
            yield
        self.round_changed()

    def _take_register(self, played: list[list[TableGame]]) -> None:
        contest = self.contest
        for name in self.newcomers():
            with suppress(RefusalError):  # a knockout that is under way takes nobody new
                contest.add(name)
        eligible = contest.players
        if contest.knockout and played:
            eligible = [winner for game in played[-1] for winner in game.winners]
        for entrant in eligible:
            if self.is_here(entrant):
                contest.away.discard(entrant)
            else:
                contest.away.add(entrant)
