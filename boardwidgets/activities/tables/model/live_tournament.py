"""A tournament in a room. It deals whoever is here, and its tables report their own results."""

from contextlib import suppress
from dataclasses import replace

from boardwidgets.activities.tables.model.kept_tournaments import KeptTournament, KeptTournaments
from boardwidgets.activities.tables.model.players import Players
from boardwidgets.activities.tables.model.predictions import Predictions
from boardwidgets.activities.tables.model.seating import Seat, TablePlan, give_pictures
from boardwidgets.activities.tables.model.table import LiveTable, is_round_running
from boardwidgets.activities.tables.model.tables import Tables
from boardwidgets.activities.tables.model.unfinished import UnfinishedGame
from boardwidgets.activities.tournament.model.contest import Contest, Entrant, TableGame
from boardwidgets.activities.tournament.model.tournament import Tournament
from boardwidgets.engine.players import ANIMALS
from boardwidgets.errors import StepError
from boardwidgets.language import ngettext
from boardwidgets.phrases import listed
from boardwidgets.room.room import Room
from boardwidgets.saving.encoding import encode


class LiveTournament(Tournament):
    """Its contest has pupils' ids in place of their names."""

    def __init__(self, kept: KeptTournament, room: Room, tables: Tables) -> None:
        super().__init__(kept.contest)
        self.id = kept.id
        self.work = kept.work
        self.predictions = Predictions(kept.work)
        self._kept = kept
        self._room = room
        self._store = KeptTournaments(room)
        self._players = Players(room)
        self._rooms_tables = tables
        self._named_entrants = self._look_up_names()

    @property
    def named(self) -> Contest:
        return replace(self.contest, entrants=self._named_entrants)

    @property
    def is_latest(self) -> bool:
        return self._store.is_latest(self._kept)

    @property
    def tables(self) -> list[LiveTable]:
        return self._rooms_tables.of_kind("tournament")

    @property
    def is_round_begun(self) -> bool:
        minutes = self.contest.rules.minutes
        has_run = bool(minutes and self.tables and self.clock.read() != minutes * 60)
        return has_run or bool(self.work.unfinished) or any(table.game for table in self.tables)

    @property
    def unfinished_tables(self) -> list[int]:
        playing = {table.plan.number for table in self.tables if table.is_under_way}
        return sorted(playing.union(self.work.unfinished))

    @property
    def cost_of_dealing_again(self) -> str:
        if not (playing := self.unfinished_tables):
            return ""
        return ngettext(
            "The game under way will be lost: table %(tables)s.",
            "The games under way will be lost: tables %(tables)s.",
            len(playing),
            tables=listed(playing),
        )

    @property
    def cost_of_dropping_round(self) -> str:
        return self.cost_of_dealing_again

    @property
    def has_table_to_start(self) -> bool:
        tables = (self._table_for(game) for game in self.contest.rounds[-1] if not game.result)
        return any(not (each and (each.game or each.plan.is_cardboard)) for each in tables)

    @property
    def left_out(self) -> list[str]:
        """Those who are here, and have no seat in the latest round."""
        dealt = [each for game in self.contest.rounds[-1] for each in game.seated]
        seated = {pupil for each in dealt for pupil in self.contest.entrants[each].pupils}
        return [pupil for pupil in self._players.present if pupil not in seated]

    def game_at(self, table: LiveTable) -> TableGame:
        return self.contest.rounds[-1][table.plan.number - 1]

    def animals_in(self, game: TableGame) -> list[str]:
        return [seat.animal for seat in self._seats(game)]

    def is_here(self, entrant: int) -> bool:
        members = filter(self._players.is_member, self.contest.entrants[entrant].pupils)
        return any(self._room.online[each] or each in self.work.without_device for each in members)

    def newcomers(self) -> list[str]:
        known = set(self.contest.pupils)
        here = dict.fromkeys([*self._players.present, *sorted(self.work.without_device)])
        return [pupil for pupil in here if pupil not in known and self._players.is_member(pupil)]

    def round_changed(self) -> None:
        self.clear_tables()
        self.work.unfinished = {}
        self.seat()

    def result_changed(self, game: TableGame) -> None:
        if self.contest.is_latest(game) and (table := self._table_for(game)):
            self._rooms_tables.close([table])
        self.keep()

    def take_result(self, table: LiveTable) -> None:
        assert table.game
        has_people = any(seat.took_part and not seat.bot for seat in table.seats)
        took_part = [seat.took_part and has_people for seat in table.seats]
        self.enter_match(self.game_at(table), table.game.match, took_part)
        self.keep()

    def seat(self) -> None:
        """Take everybody to their table, opening one for each game that is still to be played."""
        to_play = [game for game in self.contest.rounds[-1] if not game.result]
        for game in to_play:
            if not self._table_for(game):
                self._rooms_tables.add(self._plan(game))
        if to_play:
            self._rooms_tables.renumber_friendly_tables(len(self.contest.rounds[-1]))
        waiting = (table for table in self.tables if not self.game_at(table).result)
        self._rooms_tables.seat_everybody(waiting)
        self.keep()

    def start_round(self) -> None:
        if not self.is_round_begun:
            self.contest.reset_clock()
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
        self._room.state.is_round_on = True

    def clear_tables(self) -> None:
        self._rooms_tables.close(self.tables)
        self._room.state.is_round_on = False

    def predict(self, pupil: str, typed: str) -> None:
        if self.predictions.is_open_to(pupil):
            self.predictions.record(pupil, typed)
            self.keep_quietly()
            self._room.changed()

    def reveal_curve(self) -> None:
        self.predictions.reveal()
        self.keep()

    def settle(self) -> None:
        if not self.contest.waiting_for:
            self._room.state.is_round_on = False
        if is_round_running(self._room):
            self.clock.start()
            self._let_latecomers_join_teams()
        else:
            self.clock.stop()

    def keep(self) -> None:
        """Write it to the book, and have every page drawn again."""
        self.keep_quietly()
        self._named_entrants = self._look_up_names()
        self._rooms_tables.changed()

    def keep_quietly(self) -> None:
        self.clock.read()
        self._note_unfinished_games()
        self._store.write(self._kept)

    def keep_games(self) -> None:
        """Keep those under way, unless the tournament has been erased or replaced meanwhile."""
        if any(table.is_under_way for table in self.tables) and self.is_latest:
            self.keep_quietly()

    def follow_register(self) -> None:
        """Take up changed names. Of a pupil who is erased, only unnamed results are left."""
        named = self._look_up_names()
        if named != self._named_entrants:
            self._named_entrants = named
            self._rooms_tables.changed()
        register = self._room.book.register
        if erased := [pupil for pupil in self.predictions.by_pupil if not register.pupil(pupil)]:
            for pupil in erased:
                del self.predictions.by_pupil[pupil]
            self.keep()

    def follow_gallery(self) -> None:
        """If its game has left the gallery, the tables that have no result begin again."""
        digest = self.work.gallery_game
        if digest and not self._room.gallery.to_go_on(digest):
            self.clear_tables()
            self._kept.lose_words()
            self.keep()

    def _table_for(self, game: TableGame) -> LiveTable | None:
        return next((each for each in self.tables if each.plan.number == game.fixture.table), None)

    def _note_unfinished_games(self) -> None:
        """The room's tables go when the class or the meeting ends, but a round need not."""
        kept = self.work.unfinished
        for table in self.tables:
            if table.game and table.is_under_way:
                kept[table.plan.number] = UnfinishedGame.of(table.game, not self.work.gallery_game)
            elif table.game:
                kept.pop(table.plan.number, None)
        waiting = self.contest.waiting_for
        self.work.unfinished = {number: kept[number] for number in kept if number in waiting}

    def _look_up_names(self) -> list[Entrant]:
        names = {
            pupil: self._players.name_of(pupil, f"Former player {number}")
            for number, pupil in enumerate(self.contest.pupils, 1)
        }
        return [entrant.renamed(names) for entrant in self.contest.entrants]

    def _let_latecomers_join_teams(self) -> None:
        """In teams a latecomer plays at once, and otherwise from the next deal."""
        if not self.contest.is_in_teams:
            return
        for pupil in self.newcomers():
            with suppress(StepError):  # no team has a game left
                team = self.contest.add(pupil)
                for table in self.tables:
                    for seat in (each for each in table.seats if each.team == team):
                        seat.pupils.append(pupil)
                        self._room.state.places[pupil] = table.id
                self.keep()

    def _seats(self, game: TableGame) -> list[Seat]:
        entrants = [self.contest.entrants[at] for at in game.seated]
        seats = [
            Seat(animal, bot="medium")
            if each.is_bot
            else Seat(animal, list(each.pupils), team=each.name if each.members else "")
            for animal, each in zip(ANIMALS, entrants, strict=False)
        ]
        give_pictures(seats, self._players.picture_of)
        return seats

    def _plan(self, game: TableGame) -> TablePlan:
        seats = self._seats(game)
        offline = {each for each in self.work.without_device if not self._room.online[each]}
        is_cardboard = any(offline.issuperset(seat.pupils) for seat in seats if not seat.bot)
        rules = encode(self.contest.rules)
        plan = TablePlan(game.fixture.table, "tournament", rules, seats, is_cardboard=is_cardboard)
        plan.gallery_game = self.work.gallery_game
        return plan
