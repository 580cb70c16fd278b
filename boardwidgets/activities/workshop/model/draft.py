"""The game that is being made. Every change to it can be undone."""

from collections.abc import Callable
from dataclasses import fields, replace
from functools import lru_cache
from typing import Any

from boardwidgets.activities.workshop.model.work import WorkshopWork
from boardwidgets.decks.ready import READY_DECKS
from boardwidgets.engine.board import Board
from boardwidgets.engine.numbered import NumberedRace, as_race
from boardwidgets.errors import RulesError, StepError
from boardwidgets.language import _, gettext, gettext_noop
from boardwidgets.saving.game_files import MadeGame, is_game, read_game

UNTITLED = gettext_noop("Our game")
MOST_UNDOS = 100
_LETTERS_TO_UNDO = 400_000  # a browser keeps only a few million
_READY_TITLES = {title for title, _make in READY_DECKS.values()}


class Draft:
    """A game is stored as its code, or as its board's shorter one if nothing else has changed."""

    def __init__(self, first_rules: NumberedRace, on_change: Callable[[], None]) -> None:
        self._first_rules = first_rules
        self._on_change = on_change
        self.read = lru_cache(maxsize=4)(self._read)
        self.first = MadeGame(UNTITLED, first_rules)
        self.game = self.first
        self.rules = first_rules

    def load(self, work: WorkshopWork) -> None:
        self._work = work
        self._show(self.read(work.game))

    @property
    def shown_title(self) -> str:
        return gettext(UNTITLED) if self.game.title == UNTITLED else self.game.title

    @property
    def rules_before(self) -> NumberedRace | None:
        earlier = self._work.earlier
        return _race_in(self.read(earlier[-1])) if earlier else None

    def can_have(self, option: str) -> bool:
        return any(each.name == option for each in fields(self.rules))

    def change(self, **options: Any) -> None:
        rules = replace(self.rules, **options)
        title = self.game.title
        if self.rules.deck and not rules.deck and title in _READY_TITLES:
            title = UNTITLED
        elif rules.deck and rules.deck.title and title == UNTITLED:
            title = rules.deck.title
        self.keep(MadeGame(title, rules))

    def change_board(self, board: Board) -> None:
        """Start afresh on another board, where the cards and head starts might not fit."""
        short_game = self.rules.short_game
        fitted: dict[str, object] = {
            "squares": {},
            "head_start": None,
            "short_game": short_game and min(short_game, board.size),
        }
        self.change(board=board, **{name: fitted[name] for name in fitted if self.can_have(name)})

    def keep(self, game: MadeGame) -> None:
        work = self._work
        if game != self.game:
            code = self.written(game)
            work.earlier = [*work.earlier, work.game][-MOST_UNDOS:]
            while len(work.earlier) > 1 and sum(map(len, work.earlier)) > _LETTERS_TO_UNDO:
                del work.earlier[0]
            work.game = code
        self._show(game)

    def undo(self) -> None:
        work = self._work
        if not work.earlier:
            raise StepError(_("There is nothing to undo."))
        self._show(self.read(work.earlier[-1]))
        work.game = work.earlier.pop()

    def written(self, game: MadeGame) -> str:
        rules = _race_in(game)
        first = self._first_rules
        is_as_first = type(rules) is type(first) and all(
            getattr(rules, each.name) == getattr(first, each.name)
            for each in fields(rules)
            if each.name != "board"
        )
        return rules.board.code if is_as_first and game.title == UNTITLED else game.code

    def _read(self, written: str) -> MadeGame:
        if is_game(written):
            return read_game(written)
        return MadeGame(UNTITLED, self._first_rules.on(Board.from_code(written)))

    def _show(self, game: MadeGame) -> None:
        self.rules = _race_in(game)
        self.game = game
        self._on_change()


def _race_in(game: MadeGame) -> NumberedRace:
    if not (race := as_race(game.rules)):
        raise RulesError(
            _(
                "That is a game of %(game)s. Open it with New game, on any board.",
                game=gettext(game.rules.title),
            )
        )
    return race
