"""All that one person can ask of the games. Each request is checked here, whatever a page shows."""

from collections.abc import Callable
from functools import partial

from boardwidgets.activities.tables.model.games_room import GAMES_HOST, GamesRoom
from boardwidgets.activities.tables.model.seating import Seat, TablePlan
from boardwidgets.activities.tables.model.table import LiveTable
from boardwidgets.activities.tables.model.tables import LOBBY, WORKSHOP
from boardwidgets.activities.tournament.model.contest import LARGEST_TEAM
from boardwidgets.catalogue import rules_or_classic
from boardwidgets.engine.players import CHARACTERS
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import NeedsYesError, StepError
from boardwidgets.language import _, ngettext
from boardwidgets.saving.encoding import encode


class Visit:
    """Actions take text, as it comes from a page. Its view calls `games.settle` after each."""

    def __init__(self, games: GamesRoom, pupil: str) -> None:
        self.games = games
        self.pupil = pupil
        self.room = games.room

    def actions(self) -> list[Callable[..., object]]:
        return [
            self.go,
            self.to_lesson,
            self.to_workshop,
            self.open_table,
            self.sit,
            self.join_team,
            self.leave,
            self.add_bot,
            self.take_away,
            self.move_up,
            self.lend,
            self.play_for_them,
            self.rematch,
            self.gather,
            self.react,
            self.answer_undo,
            self.predict,
            self.hurry,
            self.pause_game,
        ]

    @property
    def table(self) -> LiveTable | None:
        return self.games.tables.get(self.room.state.places.get(self.pupil, LOBBY))

    @property
    def seat(self) -> Seat | None:
        return self.table.plan.seat_of(self.pupil) if self.table else None

    @property
    def runs_games(self) -> bool:
        return self.pupil == GAMES_HOST

    @property
    def is_host(self) -> bool:
        """Whether they are in charge of the table that they are at."""
        return self.table is not None and (self.runs_games or self.table.host == self.pupil)

    @property
    def may_open(self) -> bool:
        return self.room.state.allows_games and not self.runs_games and self.may_come

    @property
    def may_come(self) -> bool:
        """Whether they are at the games already, or may leave the lesson for them."""
        room = self.room
        games = self.games
        state = self.room.state
        if self.runs_games or games.place_of(self.pupil) is not None:
            return True
        for table in games.tables.of_pupil(self.pupil):
            if table.kind != "friendly" and table.game and not table.game.is_held:
                return True
        is_led = bool(state.lesson) and room.plan(state.lesson).is_paced
        is_offered = room.game_offered(room.whereabouts(self.pupil)) is not None
        return is_offered or (state.allows_games and not is_led)

    def go(self, place: str) -> None:
        """Watch a table, return to one's own, or go to the lobby."""
        if self.may_come:
            self.room.state.places[self.pupil] = place if place in self.games.tables else LOBBY

    def to_lesson(self) -> None:
        self.room.state.places.pop(self.pupil, None)

    def to_workshop(self) -> None:
        if self.may_open:
            self.room.state.places[self.pupil] = WORKSHOP

    def open_table(self) -> None:
        """It begins with the game that is on the pupil's screen of the lesson."""
        if self.may_open and not self.seat:  # a second tap finds the pupil seated
            offered = self.room.game_offered(self.room.whereabouts(self.pupil))
            self._once_free(partial(self._open_with, rules_or_classic(offered)))

    def open_gallery_table(self, digest: str) -> None:
        def open_it() -> None:
            gallery = self.room.gallery
            self._open_with(gallery.game(gallery.to_begin(digest)).rules, digest)

        self.room.gallery.to_begin(digest)  # before any other seat is given up
        if self.may_open and not self.seat:
            self._once_free(open_it, partial(self.open_gallery_table, digest))

    def sit(self, table_id: str) -> None:
        table = self._open(table_id)
        if table.plan.seat_of(self.pupil):
            self.go(table_id)
        elif not table.has_room:
            raise StepError(_("That table is full. You can watch, or open another."))
        elif self.may_open:
            self._once_free(lambda: self._take_seat(table), partial(self.sit, table_id))

    def join_team(self, animal: str) -> None:
        """Share a seat at this table, and take its turns in rotation."""
        table = self._open(self.table.id if self.table else "")
        seat = table.plan.seat_with(animal)
        if not seat or seat.bot or seat is self.seat or not self.may_open:
            return
        if len(seat.pupils) >= LARGEST_TEAM:
            raise StepError(
                ngettext(
                    "A team can have %(num)s player at most.",
                    "A team can have %(num)s players at most.",
                    LARGEST_TEAM,
                )
            )
        if self.seat:
            table.vacate(self.pupil)
        self._once_free(lambda: seat.pupils.append(self.pupil), partial(self.join_team, animal))

    def leave(self) -> None:
        table = self.table
        seat = self.seat
        if not (table and seat and table.is_under_way):
            if table and table.is_open:
                table.vacate(self.pupil)
            self.go(LOBBY)
            return

        def leave() -> None:
            self.go(LOBBY)
            seat.is_lent |= table.is_away(seat)

        if set(seat.pupils) & set(table.here) - {self.pupil}:
            question = _("Leave this game? Your team will play for you until you come back.")
        else:
            question = _("Leave this game? A bot will play for you until you come back.")
        if table.kind == "tournament" and not seat.has_played:
            question += " " + _("If only a bot plays, you will score nothing.")
        raise NeedsYesError(question, _("Yes, leave"), leave)

    def choose_rules(self, rules: Rules) -> None:
        if table := self._table_to_set_up():
            table.choose_rules(rules)

    def add_bot(self, level: str) -> None:
        if (table := self._table_to_set_up()) and level in CHARACTERS:
            if not table.has_room:
                raise StepError(
                    _(
                        "%(game)s is for %(most)s at most.",
                        game=table.game_title,
                        most=table.rules.most_players,
                    )
                )
            table.seats.append(Seat(table.plan.free_animal(CHARACTERS[level][1]), bot=level))

    def take_away(self, animal: str) -> None:
        table = self._table_to_set_up()
        if table and (seat := table.plan.seat_with(animal)) and seat is not self.seat:
            table.seats.remove(seat)

    def move_up(self, animal: str) -> None:
        if (table := self._table_to_set_up()) and (seat := table.plan.seat_with(animal)):
            at = table.seats.index(seat)
            table.seats.insert(max(0, at - 1), table.seats.pop(at))

    def start(self) -> None:
        if table := self._table_to_set_up():
            table.start()

    def lend(self, animal: str) -> None:
        table = self.table
        seat = table.plan.seat_with(animal) if table and self.is_host else None
        if table and seat and table.is_under_way and table.is_away(seat):
            seat.is_lent = True

    def play_for_them(self, position: str) -> None:
        game = self.table.game if self.table and self.runs_games else None
        if game and position == str(game.position):
            game.play_for_them(game.position)

    def hurry(self, position: str) -> None:
        game = self.table.game if self.table else None
        if game and position == str(game.position):
            game.hurry(self.pupil)

    def pause_game(self, answer: str) -> None:
        if self.table and self.table.kind == "teams" and self.runs_games:
            self.table.is_paused = answer == "yes"

    def rematch(self) -> None:
        table = self.table
        if not (table and table.is_over):
            return
        if table.kind == "teams" and self.runs_games:
            table.clear()
            table.move_seats_round()
            table.start()
            self.gather()
        elif table.kind == "friendly" and self.seat:
            table.wants_rematch.add(self.pupil)
            self.games.tables.changed(table.id)

    def gather(self) -> None:
        if self.table and self.runs_games:
            self.games.tables.seat_everybody([self.table])
            self.room.state.is_round_on &= self.table.kind == "tournament"

    def react(self, kind: str) -> None:
        if self.table:
            self.table.react(self.pupil, kind)

    def answer_undo(self, answer: str, position: str) -> None:
        if (game := self.table and self.table.game) and position == str(game.position):
            game.answer_undo(self.pupil, answer == "yes")

    def predict(self, typed: str) -> None:
        if self.games.tournament and self.seat and self.table and not self.table.game:
            self.games.tournament.predict(self.pupil, typed)

    def _open(self, table_id: str) -> LiveTable:
        if not ((table := self.games.tables.get(table_id)) and table.is_open):
            raise StepError(_("That table has closed, or its game has started."))
        return table

    def _table_to_set_up(self) -> LiveTable | None:
        return self.table if self.table and self.table.is_open and self.is_host else None

    def _open_with(self, rules: Rules, gallery_game: str = "") -> None:
        plan = TablePlan(self.games.free_number(), "friendly", encode(rules), [], self.pupil)
        plan.gallery_game = gallery_game
        self._take_seat(self.games.tables.add(plan))

    def _take_seat(self, table: LiveTable) -> None:
        picture = self.games.players.picture_of(self.pupil)
        table.seats.append(Seat(table.plan.free_animal(picture), [self.pupil]))
        self.room.state.places[self.pupil] = table.id

    def _once_free(
        self, sit: Callable[[], object], ask_again: Callable[[], object] | None = None
    ) -> None:
        """A pupil has one seat in a friendly game. While they are asked, a table may change."""
        own = [
            table for table in self.games.tables.of_pupil(self.pupil) if table.kind == "friendly"
        ]

        def get_up(then: Callable[[], object]) -> None:
            for table in own:
                table.vacate(self.pupil)
            then()

        if any(table.is_under_way for table in own):
            question = _(
                "Give up your game at table %(table)s? A bot will finish it.", table=own[0].number
            )
            raise NeedsYesError(question, _("Yes, give it up"), partial(get_up, ask_again or sit))
        get_up(sit)
