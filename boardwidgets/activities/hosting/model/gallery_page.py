"""One person's page of a room's gallery. It shows them only what they may see."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

from boardwidgets.engine.numbered import as_race
from boardwidgets.errors import NeedsYesError, SaveError, StepError
from boardwidgets.language import _
from boardwidgets.mark_book.gallery import Entry
from boardwidgets.mark_book.members import Member
from boardwidgets.room.room import Room
from boardwidgets.saving.game_files import MadeGame, read_game

CARDS_ON_A_PAGE = 8
_ORDER = ("waiting", "let_in", "turned_down", "taken_out")


class Card(NamedTuple):
    entry: Entry
    game: MadeGame | None  # None if it is damaged, or is covered until the host opens it
    maker: Member | None


class GalleryPage:
    def __init__(self, room: Room, pupil: str = "", may_decide: bool = False) -> None:
        """A pupil sees their own games as well, and whoever may decide sees them all."""
        self._room = room
        self._gallery = room.gallery
        self.pupil = pupil
        self.may_decide = may_decide
        self._opened = ""
        self._page = 0

    def actions(self) -> dict[str, Callable[..., object]]:
        own: list[Callable[..., object]] = [self.show_game, self.show_all_games, self.show_cards]
        if self.may_decide:
            own += [self.let_in, self.turn_down, self.take_out]
        if self.pupil:
            own.append(self.take_back)
        return {each.__name__: each for each in own}

    def file_actions(self) -> dict[str, Callable[[bytes], object]]:
        return {"add_game": self.add_game} if self.may_decide else {}

    @property
    def entries(self) -> list[Entry]:
        """Those that wait come first, in their turn, and then the newest."""
        seen = [each for each in self._gallery.entries() if self._may_see(each)]
        latest = {(each.maker, each.title): each for each in seen}
        waiting = [each for each in seen if each.standing == "waiting"]
        decided = [
            each
            for each in reversed(seen)
            if each.standing == "let_in"
            or (each.standing != "waiting" and latest[each.maker, each.title] is each)
        ]
        return sorted([*waiting, *decided], key=lambda each: _ORDER.index(each.standing))

    @property
    def waiting(self) -> int:
        """How many there are for this person to decide."""
        return len(self._gallery.entries("waiting")) if self.may_decide else 0

    @property
    def page_count(self) -> int:
        return max(1, ceil(len(self.entries) / CARDS_ON_A_PAGE))

    @property
    def page(self) -> int:
        return min(self._page, self.page_count - 1)

    @property
    def cards(self) -> list[Card]:
        start = self.page * CARDS_ON_A_PAGE
        entries = self.entries[start : start + CARDS_ON_A_PAGE]
        return [self._card(each, self.is_covered(each)) for each in entries]

    @property
    def opened(self) -> Card | None:
        entry = self._find(self._opened)
        return entry and self._card(entry, is_covered=False)

    def is_covered(self, entry: Entry) -> bool:
        """A club's host has only one page, which may be on the projector."""
        return self._room.is_club and self.may_decide and entry.standing != "let_in"

    def makers_name(self, card: Card) -> str:
        if not card.maker:
            return _("The host") if self._room.is_club else _("The teacher")
        if self._room.state.hides_names:
            return _("Player %(number)s", number=card.maker.badge + 1)
        return card.maker.name

    def square_names(self, game: MadeGame) -> dict[int, str]:
        race = as_race(game.rules)
        return dict(sorted(race.board.labels.items())) if race else {}

    def show_game(self, id_: str) -> None:
        entry = self._find(id_)
        if entry and self.is_covered(entry):
            question = _(
                "Show this game's words? If this page is on a projector, everybody will see them."
            )
            raise NeedsYesError(question, _("Yes, show them"), partial(self._open, id_))
        self._open(id_)

    def show_all_games(self) -> None:
        self._open("")

    def show_cards(self, page: int) -> None:
        self._page = max(0, page)

    def let_in(self, id_: str) -> None:
        if entry := self._to_decide(id_):
            self._gallery.let_in(entry)
            self.show_all_games()

    def turn_down(self, id_: str) -> None:
        if entry := self._to_decide(id_):
            self._gallery.turn_down(entry)
            self.show_all_games()

    def take_out(self, id_: str) -> None:
        def take_out() -> None:
            if entry := self._to_decide(id_):
                self._gallery.take_out(entry)
                self.show_all_games()

        if self._to_decide(id_):
            question = _(
                "Take this game out of the gallery? Any game of it that is being played will end. "
                "A tournament keeps its results, and goes on without the game's words."
            )
            raise NeedsYesError(question, _("Yes, take it out"), take_out)

    def take_back(self, id_: str) -> None:
        def take_back() -> None:
            if (entry := self._find(id_)) and entry.maker == self.pupil:
                self._gallery.take_back(entry)

        question = _("Take your game back? You can send it again if it is still in your workshop.")
        raise NeedsYesError(question, _("Yes, take it back"), take_back)

    def add_game(self, content: bytes | str) -> None:
        """Put in the teacher's or the host's own game, from its file or code."""
        game = read_game(content)
        self._gallery.send(None, game)
        sent = self._gallery.sent_by(None, game)
        self._open(sent.id if sent else "")

    def _open(self, id_: str) -> None:
        self._opened = id_

    def _find(self, id_: str) -> Entry | None:
        return next((each for each in self.entries if each.id == id_), None)

    def _to_decide(self, id_: str) -> Entry | None:
        """Only the game that is open can be decided, so its words have been shown."""
        if not (self.may_decide and id_ == self._opened):
            return None  # as for the second of two taps
        if not (entry := self._find(id_)):
            raise StepError(_("Its maker has just changed that game, or taken it back."))
        return entry

    def _may_see(self, entry: Entry) -> bool:
        is_theirs = self.may_decide or (bool(self.pupil) and entry.maker == self.pupil)
        return entry.standing == "let_in" or (is_theirs and entry.standing != "retired")

    def _card(self, entry: Entry, is_covered: bool) -> Card:
        maker = self._room.book.register.pupil(entry.maker or "")
        try:
            return Card(entry, None if is_covered else self._gallery.game(entry), maker)
        except SaveError:
            return Card(entry, None, maker)
