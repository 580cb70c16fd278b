"""The game that a teacher is making. Every change to it can be undone."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from boardwidgets import checks
from boardwidgets.activities.labs.model.board_editor import BoardEditor
from boardwidgets.activities.play.model.board_files import open_game_or_board
from boardwidgets.activities.play.model.house_rules import HouseRules
from boardwidgets.activities.workshop.model.deck_editor import DeckEditor
from boardwidgets.activities.workshop.model.timing import Timing, suggest, timing
from boardwidgets.catalogue import game_of
from boardwidgets.decks.deck import LONGEST_TITLE
from boardwidgets.decks.ready import READY_DECKS
from boardwidgets.engine.board import Board
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RefusalError, RulesError
from boardwidgets.games.snakes.rules import SnakesAndLadders
from boardwidgets.language import _, gettext, gettext_noop, ngettext
from boardwidgets.printing import pages
from boardwidgets.saving.game_files import MadeGame, is_game, read_game
from boardwidgets.ui.activity import Activity

# Stored work names its step in English, whatever the language of the page.
STEPS = (
    gettext_noop("Questions"),
    gettext_noop("Board"),
    gettext_noop("Rules"),
    gettext_noop("Share"),
)
SHARES_RIGHT = (30, 40, 50, 60, 70, 80, 90, 100)
MINUTES = (5, 10, 15, 20, 30)
_UNTITLED = "Our game"
_READY_TITLES = {title for title, _make in READY_DECKS.values()}
_MOST_UNDONE = 30
_LETTERS_TO_UNDO = 400_000  # a browser keeps only a few million


@dataclass
class MakerWork:
    game: str  # as its file has it
    earlier: list[str] = field(default_factory=list)
    step: str = STEPS[0]
    per_cent_right: int = 70
    players: int = 4
    minutes: int = 10
    suggestions: int = 0
    is_trying: bool = False


class Maker(Activity[MakerWork]):
    kind = "maker"

    def __init__(self, set_for_class: Callable[[MadeGame], None] | None = None) -> None:
        super().__init__([])
        self.editor = BoardEditor(self)
        self.questions = DeckEditor(self)
        self._set_for_class = set_for_class
        self.has_class = set_for_class is not None
        self._rules_on_form: Rules | None = None
        self.load()
        self.refresh()

    def blank(self) -> MakerWork:
        return MakerWork(MadeGame(_UNTITLED, SnakesAndLadders(Board.named("gentle-30"))).text)

    @property
    def has_records(self) -> bool:
        return bool(self.rules.deck) and not self.has_class

    def load(self) -> None:
        self.game = read_game(self.work.game)
        self.rules = _checked(self.game.rules)
        self.editor.let_go()

    def refresh(self) -> None:
        """Fill in the house rules afresh, unless it was they that changed the game."""
        if self.rules != self._rules_on_form:
            self._rules_on_form = self.rules
            self.house_rules = HouseRules(self.rules, without=("board", "deck"))

    def actions(self) -> dict[str, Callable[..., object]]:
        deck = self.questions
        own: list[Any] = [
            self.show_step,
            self.undo,
            self.try_it,
            self.rename,
            self.start_from,
            self.suggest,
            self.choose_share,
            self.choose_players,
            self.choose_minutes,
            self.begin_another,
            self.download,
            self.print_it,
            self.open_anything,
            self.set_for_class,
            self.pick_answer,
            self.tick_option,
            self.type_amount,
            deck.add_ready,
            deck.save_question,
            deck.edit_question,
            deck.remove_question,
            deck.remove_all,
            deck.open_questions,
            deck.download_questions,
        ]
        return {each.__name__: each for each in own}

    @property
    def boards(self) -> Mapping[str, Board]:
        return game_of(self.rules).designer_boards

    @property
    def board_titles(self) -> dict[str, str]:
        return {"": _("Choose a board")} | {title: gettext(title) for title in self.boards}

    def timing(self) -> Timing | str:
        """Return how long the game takes, or why that cannot be said."""
        try:
            return timing(self.rules, self.work.per_cent_right / 100, self.work.players)
        except RefusalError as refusal:
            return refusal.plain_words

    def show_step(self, step: str) -> None:
        self.work.step = checks.one_of("A step", step, STEPS)
        self.editor.let_go()

    def try_it(self, is_trying: bool) -> None:
        self.work.is_trying = is_trying

    def choose_share(self, per_cent: str) -> None:
        self.work.per_cent_right = _chosen(per_cent, SHARES_RIGHT)

    def choose_players(self, players: str) -> None:
        self.work.players = _chosen(players, range(1, self.rules.most_players + 1))

    def choose_minutes(self, minutes: str) -> None:
        self.work.minutes = _chosen(minutes, MINUTES)

    def change(self, **options: Any) -> None:
        rules = replace(self.rules, **options)
        title = self.game.title
        if self.rules.deck and not rules.deck and title in _READY_TITLES:
            title = _UNTITLED
        elif rules.deck and rules.deck.title and title == _UNTITLED:
            title = rules.deck.title
        self._keep(MadeGame(title, rules))

    def choose_rules(self, rules: Rules) -> None:
        self._keep(self.game._replace(rules=rules))

    def pick_answer(self, name: str, index: int) -> None:
        self.house_rules.pick_answer(name, index)
        self._take_house_rules()

    def tick_option(self, name: str, is_ticked: bool) -> None:
        self.house_rules.tick_option(name, is_ticked)
        self._take_house_rules()

    def type_amount(self, name: str, typed: str) -> None:
        self.house_rules.type_amount(name, typed)
        self._take_house_rules()

    def accept(self, board: Board) -> None:
        short_game = self.rules.short_game
        self.change(board=board, short_game=short_game and min(short_game, board.size))

    def start_from(self, title: str) -> None:
        if title in self.boards:
            self.accept(self.boards[title])
            self.message = _("Tap two squares to add a ladder or a snake.")

    def suggest(self) -> None:
        work = self.work
        work.suggestions += 1
        right = work.per_cent_right / 100
        self.accept(suggest(self.rules, right, work.players, work.minutes, work.suggestions))
        self.message = ngettext(
            "Of those tried, this is the nearest to %(num)s minute.",
            "Of those tried, this is the nearest to %(num)s minutes.",
            work.minutes,
        )

    def rename(self, title: str) -> None:
        self._keep(self.game._replace(title=checks.short_text(_("A title"), title, LONGEST_TITLE)))
        self.message = _("It is now called %(title)s.", title=self.game.title)

    def undo(self) -> None:
        if self.work.earlier:
            self.work.game = self.work.earlier.pop()
            self.message = _("Undone.")
            self.load()

    def begin_another(self) -> None:
        self._keep(read_game(self.blank().game))
        self.work.step = STEPS[0]
        self.message = _("This is a new game. Undo brings back the last.")

    def open_anything(self, content: bytes | str) -> None:
        """A table holds questions, except where the board is being chosen."""
        if is_game(content):
            self._keep(read_game(content))
            self.work.is_trying = False
            self.message = _(
                "Opened %(title)s. Undo brings back the game that you had.", title=self.game.title
            )
        elif self.work.step == "Board":
            open_game_or_board(content, self.rules, self.choose_rules)
        elif self.work.step == "Share":
            read_game(content)  # which says why it is not one
        else:
            self.questions.open_questions(content)

    def download(self) -> None:
        name = re.sub(r"\W+", "-", self.game.title).strip("-") or "game"
        self.device.download(f"{name}.game.json", self.game.text)

    def print_it(self) -> None:
        self.device.print_page(pages.board_page(self.rules, title=self.game.title))

    def set_for_class(self) -> None:
        if self._set_for_class:
            self._set_for_class(self.game)
            self.message = _(
                "%(title)s is now the lesson on every pupil's device.", title=self.game.title
            )

    def _take_house_rules(self) -> None:
        self._rules_on_form = self.house_rules.rules()
        self.choose_rules(self._rules_on_form)

    def _keep(self, game: MadeGame) -> None:
        self.rules = _checked(game.rules)
        work = self.work
        if (text := game.text) != work.game:
            work.earlier = [*work.earlier, work.game][-_MOST_UNDONE:]
            while len(work.earlier) > 1 and sum(map(len, work.earlier)) > _LETTERS_TO_UNDO:
                del work.earlier[0]
        self.game = game
        work.game = text
        self.editor.let_go()


def _checked(rules: Rules) -> SnakesAndLadders:
    if not isinstance(rules, SnakesAndLadders):
        raise RulesError(
            _(
                "That is a game of %(game)s. Open it with New game, on any board.",
                game=gettext(rules.title),
            )
        )
    return rules


def _chosen(typed: object, allowed: Sequence[int]) -> int:
    return int(checks.one_of("That choice", str(typed), list(map(str, allowed))))
