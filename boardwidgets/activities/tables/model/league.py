"""A tournament in a room. It deals whoever is here, and its tables report their own results."""

import secrets
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from typing import TYPE_CHECKING

from boardwidgets.activities.tables.model.seating import Seat, TablePlan, give_pictures
from boardwidgets.activities.tables.model.table import LiveTable
from boardwidgets.activities.tables.model.unfinished import UnfinishedGame
from boardwidgets.activities.tournament.model import document
from boardwidgets.activities.tournament.model.contest import Contest, Entrant, TableGame
from boardwidgets.activities.tournament.model.results import MOST_TURNS, Result
from boardwidgets.activities.tournament.model.standings import champions_sentence
from boardwidgets.engine.players import ANIMALS
from boardwidgets.errors import RefusalError, RulesError, StepError
from boardwidgets.files import work
from boardwidgets.saving.encoding import encode
from boardwidgets.ui.countdown import Countdown

if TYPE_CHECKING:
    from boardwidgets.activities.tables.model.games_room import GamesRoom

_KIND = "league"


@dataclass
class LeagueWork:
    tournament: str  # a saved one, with pupils' ids in place of their names
    without_device: set[str] = field(default_factory=set)
    predictions: dict[str, int] = field(default_factory=dict)  # of the winner's turns
    is_revealed: bool = False
    unfinished: dict[int, UnfinishedGame] = field(default_factory=dict)  # by table


class League:
    """`named` is the tournament as people see it. It is a new object after every change."""

    def __init__(self, games: "GamesRoom", kept: LeagueWork, id_: str = "", at: float = 0) -> None:
        self._games = games
        self.work = kept
        self.id = id_ or secrets.token_hex(6)
        self.at = at
        self._leagues = games.room.book.leagues
        self._class_id = games.room.state.class_id
        self._names: dict[str, str] = {}
        self._adopt(document.from_text(kept.tournament, by_code=False))

    @classmethod
    def of(cls, games: "GamesRoom", contest: Contest, without_device: Iterable[str]) -> "League":
        return cls(games, LeagueWork(document.to_text(contest), set(without_device)))

    @classmethod
    def kept(cls, games: "GamesRoom", most: int = -1) -> list["League"]:
        """Return the class's tournaments, latest first. One that is damaged is passed over."""
        room = games.room
        found = list[League]()
        for id_, text, at in room.book.leagues.of_class(room.state.class_id):
            if len(found) != most:
                with suppress(RefusalError):
                    kept = work.from_text(text, _KIND, LeagueWork)
                    found.append(cls(games, kept, id_, at))
        return found

    @classmethod
    def latest(cls, games: "GamesRoom") -> "League | None":
        return next(iter(cls.kept(games, most=1)), None)

    @property
    def is_latest(self) -> bool:
        return self._leagues.last_kept_at(self._class_id) == self.at

    @property
    def cheer(self) -> str:
        return champions_sentence(self.named) if self.contest.over else ""

    @property
    def last_played(self) -> date:
        return date.fromtimestamp(self.at)

    @property
    def tables(self) -> list[LiveTable]:
        return self._games.of_kind("tournament")

    @property
    def is_begun(self) -> bool:
        """Whether the latest round is."""
        minutes = self.contest.rules.minutes
        has_run = bool(minutes and self.tables and self.clock.read() != minutes * 60)
        return has_run or bool(self.work.unfinished) or any(table.game for table in self.tables)

    @property
    def unfinished_tables(self) -> list[int]:
        playing = {table.plan.number for table in self.tables if table.is_under_way}
        return sorted(playing.union(self.work.unfinished))

    @property
    def has_table_to_start(self) -> bool:
        tables = (self.table_for(game) for game in self.contest.rounds[-1] if not game.result)
        return any(not (each and (each.game or each.plan.is_cardboard)) for each in tables)

    @property
    def left_out(self) -> list[str]:
        """Those who are here, and have no seat in the latest round."""
        entrants = self.contest.entrants
        seated = {
            p for g in self.contest.rounds[-1] for at in g.seated for p in entrants[at].pupils
        }
        return [pupil for pupil in self._games.present if pupil not in seated]

    def table_for(self, game: TableGame) -> LiveTable | None:
        return next((t for t in self.tables if t.plan.number == game.fixture.table), None)

    def game_at(self, table: LiveTable) -> TableGame:
        return self.contest.rounds[-1][table.plan.number - 1]

    def tokens_in(self, game: TableGame) -> list[str]:
        return [seat.animal for seat in self._seats(game)]

    def missing_winners(self) -> list[str]:
        """Return the names of those who have got through a knockout's round, but are not here."""
        winners = (at for game in self.contest.rounds[-1] for at in game.winners)
        absent = (at for at in winners if not self._is_here(self.contest.entrants[at]))
        return [self.named.entrants[at].name for at in absent if self.contest.knockout]

    def deal(self, is_again: bool = False) -> None:
        """Deal the next round, or this one again. A table with no result counts as not played."""
        contest = document.from_text(document.to_text(self.contest), by_code=False)
        if not is_again:
            _count_as_not_played(contest)
        self._take_register(contest, contest.rounds[: -1 if is_again else None])
        (contest.deal_again if is_again else contest.deal)()
        self._adopt(contest)
        self.clear_tables()
        self.work.unfinished = {}
        self.seat()

    def seat(self) -> None:
        """Take everybody to their table, laying one for each game that is still to be played."""
        for game in self.contest.rounds[-1]:
            if not (game.result or self.table_for(game)):
                self._games.add_table(self._plan(game))
        self._games.make_way_for(len(self.contest.rounds[-1]))
        self._games.seat_everybody(each for each in self.tables if not self.game_at(each).result)
        self.keep()

    def start_round(self) -> None:
        if not self.is_begun:
            self.contest.seconds_left = (minutes := self.contest.rules.minutes) and minutes * 60
        self.seat()
        for table in self.tables:
            if table.game or table.plan.is_cardboard or self.game_at(table).result:
                continue
            if kept := self.work.unfinished.get(table.plan.number):
                table.resume(kept)
            else:
                table.start()
                assert table.game
                table.game.match.record.seconds_left = self.clock.read()
        self._games.room.state.is_round_on = True

    def clear_tables(self) -> None:
        self._games.close_tables(self.tables)
        self._games.room.state.is_round_on = False

    def take_result(self, table: LiveTable) -> None:
        """A seat that only a bot ever played has not been played, and scores nothing."""
        assert table.game
        result = Result.of_match(table.game.match)
        game = self.game_at(table)
        took_part = [seat.took_part for seat in table.seats]
        if all(took_part):
            game.result = result
        elif any(took_part):
            places = [
                place if own else None for place, own in zip(result.places, took_part, strict=True)
            ]
            best = min(filter(None, places))
            self.contest.enter_by_hand(game, [1 if p == best else p for p in places], None)
        self.keep()

    def enter_by_hand(
        self, game: TableGame, places: Sequence[int | None], turns: int | None
    ) -> None:
        self.contest.enter_by_hand(game, places, turns)
        self._put_away(game)

    def remove_result(self, game: TableGame) -> None:
        self.contest.remove_result(game)
        self._put_away(game)

    def finish(self) -> None:
        if not self.contest.is_unplayed or len(self.contest.rounds) <= 1:
            _count_as_not_played(self.contest)
        self.contest.close()
        self.clear_tables()
        self.work.unfinished = {}
        self.keep()

    def may_predict(self, pupil: str) -> bool:
        return not (self.work.is_revealed or pupil in self.work.predictions)

    def predict(self, pupil: str, typed: str) -> None:
        if not (typed.strip().isdecimal() and 1 <= (turns := int(typed)) <= MOST_TURNS):
            raise RulesError(f"Type one whole number from 1 to {MOST_TURNS:,}.")
        if self.may_predict(pupil):
            self.work.predictions[pupil] = turns
            self.keep(is_news=False)
            self._games.room.changed()

    def settle(self) -> None:
        games = self._games
        if not self.contest.waiting_for:
            games.room.state.is_round_on = False
        if games.is_round_running:
            self.clock.start()
            self._let_in_latecomers()
        else:
            self.clock.stop()

    def keep(self, is_news: bool = True) -> None:
        self.clock.read()
        self.work.tournament = document.to_text(self.contest)
        self._note_unfinished_games()
        self.at = self._leagues.keep(self.id, self._class_id, work.to_text(_KIND, self.work))
        if is_news:
            self._name()
            self._games.changed()

    def keep_games(self) -> None:
        """Keep those under way, unless the tournament has been erased or replaced meanwhile."""
        if any(table.is_under_way for table in self.tables) and self.is_latest:
            self.keep(is_news=False)

    def rename(self) -> None:
        """Catch up with the register. Of a pupil who is erased, only unnamed results are left."""
        if self._current_names() != self._names:
            self._name()
            self._games.changed()
        register = self._games.room.book.register
        kept = self.work.predictions
        if erased := [pupil for pupil in kept if not register.pupil(pupil)]:
            self.work.predictions = {each: kept[each] for each in kept if each not in erased}
            self.keep()

    def _note_unfinished_games(self) -> None:
        """The room's tables go when the class or the meeting ends, but a round need not."""
        kept = self.work.unfinished
        for table in self.tables if self._games.league is self else ():
            if table.game and table.is_under_way:
                kept[table.plan.number] = UnfinishedGame.of(table.game)
            elif table.game:
                kept.pop(table.plan.number, None)
        waiting = self.contest.waiting_for
        self.work.unfinished = {number: kept[number] for number in kept if number in waiting}

    def _adopt(self, contest: Contest) -> None:
        self.contest = contest
        self.clock = Countdown(contest)
        self._name()

    def _current_names(self) -> dict[str, str]:
        pupils = [pupil for entrant in self.contest.entrants for pupil in entrant.pupils]
        return {p: self._games.name_of(p, f"Former player {at}") for at, p in enumerate(pupils, 1)}

    def _name(self) -> None:
        self._names = names = self._current_names()
        entrants = [
            Entrant(names.get(name, name), tuple(names[each] for each in members))
            for name, members in self.contest.entrants
        ]
        self.named = replace(self.contest, entrants=entrants)

    def _is_here(self, entrant: Entrant) -> bool:
        games = self._games
        unplugged = self.work.without_device
        members = filter(games.has_member, entrant.pupils)
        return any(games.room.online[pupil] or pupil in unplugged for pupil in members)

    def _newcomers(self, contest: Contest) -> list[str]:
        known = {pupil for entrant in contest.entrants for pupil in entrant.pupils}
        here = dict.fromkeys([*self._games.present, *sorted(self.work.without_device)])
        return [pupil for pupil in here if pupil not in known and self._games.has_member(pupil)]

    def _take_register(self, contest: Contest, played: list[list[TableGame]]) -> None:
        for pupil in self._newcomers(contest):
            with suppress(RefusalError):  # a knockout that is under way takes nobody new
                contest.add(pupil)
        eligible: Iterable[int] = range(len(contest.entrants))
        if contest.knockout and played:
            eligible = [winner for game in played[-1] for winner in game.winners]
        for at in eligible:
            (contest.away.discard if self._is_here(contest.entrants[at]) else contest.away.add)(at)

    def _let_in_latecomers(self) -> None:
        """In teams a latecomer plays at once, and otherwise from the next deal."""
        contest = self.contest
        for pupil in self._newcomers(contest) if contest.entrants[0].members else ():
            with suppress(StepError):
                team = contest.add(pupil)
                for table in self.tables:
                    for seat in (each for each in table.seats if each.team == team):
                        seat.pupils.append(pupil)
                        self._games.room.state.places[pupil] = table.id
                self.keep()

    def _seats(self, game: TableGame) -> list[Seat]:
        entrants = [self.contest.entrants[at] for at in game.seated]
        seats = [
            Seat(animal, list(each.pupils), team=each.name if each.members else "")
            for animal, each in zip(ANIMALS, entrants, strict=False)
        ]
        give_pictures(seats, self._games.picture_of)
        return seats

    def _plan(self, game: TableGame) -> TablePlan:
        seats = self._seats(game)
        unplugged = {each for each in self.work.without_device if not self._games.room.online[each]}
        is_cardboard = any(unplugged.issuperset(seat.pupils) for seat in seats)
        rules = encode(self.contest.rules)
        return TablePlan(game.fixture.table, "tournament", rules, seats, is_cardboard=is_cardboard)

    def _put_away(self, game: TableGame) -> None:
        if game.fixture.round == len(self.contest.rounds) and (table := self.table_for(game)):
            self._games.close_tables([table])
        self.keep()


def _count_as_not_played(contest: Contest) -> None:
    """Close each game of the latest round that has no result."""
    for game in contest.rounds[-1]:
        if not game.result:
            contest.enter_by_hand(game, [None] * len(game.seated), None)
