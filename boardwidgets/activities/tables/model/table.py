"""One table in a room: its seats, its game, and who is away from it."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from boardwidgets.activities.tables.model.players import Players
from boardwidgets.activities.tables.model.seating import Seat, TablePlan, give_pictures
from boardwidgets.activities.tables.model.secret_dice import secret_seed
from boardwidgets.activities.tables.model.shared_game import SharedGame
from boardwidgets.activities.tables.model.unfinished import UnfinishedGame
from boardwidgets.engine.players import CHARACTERS, LEVEL_NAMES, Player, seat_players
from boardwidgets.engine.rules import Rules, checked_rules
from boardwidgets.errors import StepError
from boardwidgets.language import _, gettext, gettext_noop
from boardwidgets.match import Match
from boardwidgets.room.practice import Practice, deal, is_practice_race
from boardwidgets.room.room import Room
from boardwidgets.saving import saves
from boardwidgets.saving.encoding import decode, encode
from boardwidgets.saving.game_files import MadeGame
from boardwidgets.ui.timers import Timers

Status = Literal["cardboard", "getting_ready", "playing", "paused", "finished"]

REACTIONS = {
    "well_played": gettext_noop("Well played"),
    "good_luck": gettext_noop("Good luck"),
    "wow": gettext_noop("Wow"),
    # Translators: a friendly thing to say to the other players.
    "good_game": gettext_noop("Good game"),
}
SECONDS_TO_REACT = 4
SECONDS_BEFORE_LENDING = 30  # where the rest of a class would be kept waiting


class Reaction(NamedTuple):
    pupil: str
    kind: str  # a key of `REACTIONS`


def is_round_running(room: Room) -> bool:
    """Return whether a tournament's clock and its tables should be going."""
    return room.state.is_round_on and not room.state.is_paused and any(room.online.values())


class LiveTable:
    def __init__(
        self,
        plan: TablePlan,
        room: Room,
        timers: Timers,
        on_change: Callable[[str], None],
        on_game_over: Callable[["LiveTable"], None],
    ) -> None:
        """`on_change` is given the table's id."""
        self._room = room
        self._players = Players(room)
        self._timers = timers
        self._on_change = on_change
        self._on_game_over = on_game_over
        self.plan = plan
        self.id = plan.id
        self.kind = plan.kind
        self.rules = checked_rules(decode(plan.rules))
        entry = room.gallery.to_go_on(plan.gallery_game) if plan.gallery_game else None
        self.made = MadeGame(entry.title, self.rules) if entry else None
        self.is_marked = not (entry and entry.maker)  # a pupil's own questions may be wrong
        self.game: SharedGame | None = None
        self.is_paused = False  # by the host of a team game
        self.wants_rematch: set[str] = set()
        self.reactions: list[Reaction] = []
        self._away_since: dict[str, float] = {}  # by animal
        self._known: object = None
        if plan.saved:
            self._begin(Match.from_record(saves.from_text(plan.saved)))

    @property
    def seats(self) -> list[Seat]:
        return self.plan.seats

    @property
    def number(self) -> int:
        return self.plan.number

    @property
    def title(self) -> str:
        if self.kind == "teams":
            return _("The team game")
        return _("Table %(table)s", table=self.number)

    @property
    def game_title(self) -> str:
        if self.made:
            return self.made.title
        return gettext(Practice("race").title if self.is_practice else self.rules.title)

    @property
    def is_practice(self) -> bool:
        return is_practice_race(self.rules)

    @property
    def is_over(self) -> bool:
        return self.game is not None and self.game.match.over

    @property
    def is_under_way(self) -> bool:
        return self.game is not None and not self.is_over

    @property
    def is_open(self) -> bool:
        """Whether anybody may come and sit down."""
        return self.kind == "friendly" and not self.game

    @property
    def has_room(self) -> bool:
        return len(self.seats) < self.rules.most_players

    @property
    def listing(self) -> object:
        """All that those who are not at the table can see of it."""
        return self.id, self.number, self._match_players(), self.rules, self.game, self.status

    @property
    def status(self) -> Status:
        if not self.game:
            return "cardboard" if self.plan.is_cardboard else "getting_ready"
        return "finished" if self.is_over else "paused" if self.game.is_held else "playing"

    @property
    def here(self) -> list[str]:
        return list(filter(self.is_here, self.plan.pupils))

    @property
    def host(self) -> str:
        """Whoever opened it, or while they are away, the first player who is here."""
        opener = self.plan.host
        if self.kind != "friendly" or opener in (here := self.here):
            return opener
        return here[0] if here else opener

    @property
    def partners(self) -> list[list[Seat]]:
        """The sides, if the game puts more than one seat on each."""
        count = len(self.seats)
        sides = self.rules.sides(count) if count > 1 else ()
        return [[self.seats[at] for at in side] for side in sides] if len(sides) < count else []

    def is_here(self, pupil: str) -> bool:
        room = self._room
        return bool(room.online[pupil]) and room.state.places.get(pupil) == self.id

    def is_away(self, seat: Seat) -> bool:
        return not seat.bot and not any(map(self.is_here, seat.pupils))

    def name_of(self, seat: Seat) -> str:
        """Return what the page's language calls a seat."""
        if not seat.bot:
            return seat.player(self._players.name_of).shown_name
        name, animal = CHARACTERS[seat.bot]
        level = gettext(LEVEL_NAMES[seat.bot])
        if animal == seat.animal:
            return _("%(name)s (%(level)s bot)", name=gettext(name), level=level.lower())
        return _("%(level)s bot", level=level)

    def names_of(self, seats: Iterable[Seat]) -> list[str]:
        return [self.name_of(seat) for seat in seats]

    def choose_rules(self, rules: Rules) -> None:
        """A game from the gallery is played as it was made."""
        if not self.made:
            self.rules = rules
            self.plan.rules = encode(rules)

    def move_seats_round(self) -> None:
        """Where a game's seats differ, let somebody else have each of them."""
        if self.rules.seats:
            self.seats.append(self.seats.pop(0))

    def start(self) -> None:
        fewest = max(2, self.rules.fewest_players)
        most = self.rules.most_players
        if len(self.seats) < fewest and self.rules.seats:
            raise StepError(
                _("This game needs all %(seats)s seats filled. Wait, or add a bot.", seats=fewest)
            )
        if len(self.seats) < fewest:
            raise StepError(_("Wait for a friend to sit down, or add a bot."))
        if len(self.seats) > most:
            raise StepError(
                _(
                    "%(game)s is for %(most)s at most. Take a seat away first.",
                    game=self.game_title,
                    most=most,
                )
            )
        give_pictures(self.seats, self._players.picture_of)
        match = Match(self.rules, self._match_players(), seed=secret_seed())
        if self.is_practice:
            match.record.deal(deal(map(self._skills_for, self.seats)))
        for seat in self.seats:
            seat.has_played = False
            seat.bot_has_played = False
        self._begin(match)

    def resume(self, kept: UnfinishedGame) -> None:
        self._begin(kept.resume(self.seats, self.rules))

    def clear(self) -> None:
        """Put the game away, ready for another."""
        if self.game:
            self.game.close()
        self.game = None
        self.plan.saved = None
        self.wants_rematch = set()

    def vacate(self, pupil: str) -> None:
        """Take a pupil out for good. A game goes on, with a bot in any seat that is left empty."""
        if seat := self.plan.seat_of(pupil):
            seat.pupils.remove(pupil)
            if not seat.pupils and self.is_open:
                self.seats.remove(seat)
            seat.is_lent |= not seat.pupils

    def react(self, pupil: str, kind: str) -> None:
        is_too_soon = any(each.pupil == pupil for each in self.reactions)
        if kind in REACTIONS and pupil in self.plan.pupils and not is_too_soon:
            self.reactions.append(reaction := Reaction(pupil, kind))
            self._timers.after(reaction, SECONDS_TO_REACT, lambda: self._fade(reaction))
            self._tell()

    def settle(self) -> None:
        """Catch up with who is here, and with their names."""
        for gone in [pupil for pupil in self.plan.pupils if not self._players.is_member(pupil)]:
            self.vacate(gone)
        if self.is_over and self.here and self.wants_rematch >= set(self.here):
            self._play_again()
        if game := self.game:
            game.match.record.players = seat_players(self.rules, self._match_players())
            is_wanted = (
                is_round_running(self._room) if self.kind == "tournament" else bool(self.here)
            )
            game.hold(self._room.state.is_paused or self.is_paused or not is_wanted)
            self._lend_seats()
        else:
            give_pictures(self.seats, self._players.picture_of)
        players = game and (game, game.match.players, game.is_held)
        is_cardboard = self.plan.is_cardboard
        known = self.number, repr(self.seats), self.here, self.rules, is_cardboard, players
        if known != self._known:
            self._known = known
            if game:
                game.players_changed()
            self.keep()
            self._tell()

    def keep(self) -> None:
        if self.game:
            self.game.clock.read()
            self.plan.saved = saves.to_text(self.game.match.record)
        self._room.book.open_room.keep_table(self.id, self.plan.to_text())

    def _skills_for(self, seat: Seat) -> list[str]:
        """A team or a bot is given the class's."""
        room = self._room
        practice = room.lesson(room.state.lesson).practice if room.state.lesson else None
        pupil = seat.pupils[0] if len(seat.pupils) == 1 else ""
        return (practice or Practice()).for_pupil(room.book, room.state.class_id, pupil)

    def _match_players(self) -> list[Player]:
        return [seat.player(self._players.name_of) for seat in self.seats]

    def _begin(self, match: Match) -> None:
        self.game = SharedGame(match, self.seats, self.is_here, self._tell, self.kind)
        match.watchers.append(self._moved)

    def _moved(self) -> None:
        self.keep()
        if self.is_over:
            self._on_game_over(self)

    def _lend_seats(self) -> None:
        assert self.game
        now = Timers.now()
        may_lend = self.kind != "friendly" and not self.game.is_held
        earlier = self._away_since
        self._away_since = {}
        for seat in self.seats:
            if not self.is_away(seat):
                seat.is_lent = False
            elif may_lend and not self.is_over:
                since = earlier.get(seat.animal, now)
                self._away_since[seat.animal] = since
                seat.is_lent |= now - since >= SECONDS_BEFORE_LENDING

    def _play_again(self) -> None:
        """If anybody has left, the table opens again, so that somebody else can sit down."""
        self.clear()
        places = self._room.state.places
        seats = len(self.seats)
        for gone in [pupil for pupil in self.plan.pupils if places.get(pupil) != self.id]:
            self.vacate(gone)
        self.seats[:] = [seat for seat in self.seats if seat.bot or seat.pupils]
        if len(self.seats) == seats:
            self.move_seats_round()
            self.start()

    def _fade(self, reaction: Reaction) -> None:
        self.reactions.remove(reaction)
        self._tell()

    def _tell(self) -> None:
        self._on_change(self.id)
