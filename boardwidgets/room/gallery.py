"""A class's gallery of games. No pupil's words reach the others until a game has been let in."""

from functools import partial

from boardwidgets.errors import NeedsYesError, RulesError, StepError
from boardwidgets.games.snakes.rules import SnakesAndLadders
from boardwidgets.language import _, gettext
from boardwidgets.mark_book.gallery import Entry, digest_of
from boardwidgets.mark_book.names import same_name
from boardwidgets.room.base import EVERYBODY, RoomBase
from boardwidgets.saving.game_files import MadeGame
from boardwidgets.ui.classroom import Standing

MOST_GAMES = 100  # that are in one gallery
MOST_EACH = 3  # of those, from one pupil
MOST_SQUARES = 200  # as a page draws eight boards at once
MOST_JUMPS = 50
MOST_QUESTIONS = 100  # as somebody has to read them all
LONGEST_GAME = 50_000  # letters in its file
_FIT_TO_PLAY: tuple[Standing, ...] = ("let_in", "retired")


class Gallery:
    """A maker is a pupil's id, or None for the teacher or the host."""

    def __init__(self, room: RoomBase) -> None:
        self._room = room
        self._kept = room.book.gallery

    def entries(self, *standings: Standing) -> list[Entry]:
        """Return those that stand in any of these ways, or with none given, all of them."""
        everything = self._kept.of_class(self._room.state.class_id)
        return [each for each in everything if not standings or each.standing in standings]

    def game(self, entry: Entry) -> MadeGame:
        return self._kept.game(entry)

    def sent_by(self, maker: str | None, game: MadeGame) -> Entry | None:
        wanted = maker, digest_of(game)
        return next((each for each in self.entries() if (each.maker, each.digest) == wanted), None)

    def editions(self, maker: str | None, title: str, *standings: Standing) -> list[Entry]:
        """Return a maker's games of one name."""
        own = (each for each in self.entries(*standings) if each.maker == maker)
        return [each for each in own if same_name(each.title) == same_name(title)]

    def to_begin(self, digest: str) -> Entry:
        """Return a game with which a table or a tournament may be opened."""
        for entry in self.entries("let_in"):
            if entry.digest == digest:
                return entry
        raise StepError(_("That game is not in the gallery now."))

    def to_go_on(self, digest: str) -> Entry | None:
        """Return a game that is being played, unless it has been taken out or erased."""
        return next((each for each in self.entries(*_FIT_TO_PLAY) if each.digest == digest), None)

    def send(self, maker: str | None, game: MadeGame) -> None:
        """A pupil has one game waiting at a time, so that nobody can bury the teacher in them."""
        _check(game)
        sent = self.sent_by(maker, game)
        if maker is None:
            self._check_space(maker, game.title)
            self.let_in(sent or self._kept.add(maker, self._room.state.class_id, game))
        elif sent and sent.standing == "retired":
            self.let_in(sent)  # these very words have been read already
        elif not sent:
            self._check_space(maker, game.title)
            self._queue(maker, game)

    def let_in(self, entry: Entry) -> None:
        """It takes the place of any game of that name by the same maker."""
        self.game(entry)  # which refuses one that is damaged
        self._check_space(entry.maker, entry.title)
        with self._room.book.database.together():
            for earlier in self.editions(entry.maker, entry.title, "let_in"):
                self._kept.set_standing(earlier, "retired")
            self._kept.set_standing(entry, "let_in")
        self._room.changed(EVERYBODY)

    def turn_down(self, entry: Entry) -> None:
        if entry.standing == "waiting":
            self._kept.set_standing(entry, "turned_down")
            self._room.changed(entry.maker or EVERYBODY)

    def take_out(self, entry: Entry) -> None:
        """Its earlier editions go too, as they may well have the same words."""
        with self._room.book.database.together():
            for edition in self.editions(entry.maker, entry.title, *_FIT_TO_PLAY):
                self._kept.set_standing(edition, "taken_out")
        self._room.changed(EVERYBODY)

    def take_back(self, entry: Entry) -> None:
        """A maker's change of mind ends nobody's game."""
        if entry.standing == "waiting":
            self._kept.erase(entry)
        elif entry.standing == "let_in":
            self._kept.set_standing(entry, "retired")
        self._room.changed(EVERYBODY)

    def _queue(self, maker: str, game: MadeGame, is_sure: bool = False) -> None:
        waiting = [each for each in self.entries("waiting") if each.maker == maker]
        others = [each for each in waiting if same_name(each.title) != same_name(game.title)]
        if others and not is_sure:
            question = _(
                "%(title)s is still waiting. Send this game in its place?", title=others[0].title
            )
            raise NeedsYesError(
                question, _("Yes, send this one"), partial(self._queue, maker, game, is_sure=True)
            )
        if self.sent_by(maker, game):  # from another tab, while they were being asked
            return
        with self._room.book.database.together():
            for each in waiting:
                self._kept.erase(each)
            self._kept.add(maker, self._room.state.class_id, game)
        self._room.changed(maker)

    def _check_space(self, maker: str | None, title: str) -> None:
        replaced = self.editions(maker, title, "let_in")
        staying = [each for each in self.entries("let_in") if each not in replaced]
        if len(staying) >= MOST_GAMES:
            raise StepError(
                _(
                    "The gallery is full, with %(most)s games. One must be taken out first.",
                    most=MOST_GAMES,
                )
            )
        if maker and sum(each.maker == maker for each in staying) >= MOST_EACH:
            raise StepError(
                _(
                    "Each player can have %(most)s games in the gallery. "
                    "One of them must be taken out first.",
                    most=MOST_EACH,
                )
            )


def _check(game: MadeGame) -> None:
    rules = game.rules
    if not isinstance(rules, SnakesAndLadders):
        raise RulesError(
            _(
                "That is a game of %(game)s. The gallery is for games from the workshop.",
                game=gettext(rules.title),
            )
        )
    if rules.most_players < 2:
        raise RulesError(_("This game has only one seat. Give it another, so that two can play."))
    if rules.board.size > MOST_SQUARES:
        raise RulesError(
            _("A game in the gallery can have %(most)s squares at most.", most=MOST_SQUARES)
        )
    if len(rules.board.jumps) > MOST_JUMPS:
        raise RulesError(
            _(
                "A game in the gallery can have %(most)s snakes and ladders at most.",
                most=MOST_JUMPS,
            )
        )
    if len(rules.deck or ()) > MOST_QUESTIONS:
        raise RulesError(
            _("A game in the gallery can have %(most)s questions at most.", most=MOST_QUESTIONS)
        )
    if len(game.text) > LONGEST_GAME:
        raise RulesError(_("This game has too many words for the gallery. Take some out."))
