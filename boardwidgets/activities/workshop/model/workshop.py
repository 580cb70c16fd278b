"""The workshop, in which pupils and teachers make a game, try it and share it."""

from collections.abc import Callable, Mapping
from typing import Any, NoReturn

from boardwidgets import checks
from boardwidgets.activities.play.model.board_files import open_board
from boardwidgets.activities.play.model.house_rules import HouseRules
from boardwidgets.activities.workshop.model.board_editor import BoardEditor
from boardwidgets.activities.workshop.model.challenges import challenge_for
from boardwidgets.activities.workshop.model.deck_editor import DeckEditor
from boardwidgets.activities.workshop.model.draft import Draft
from boardwidgets.activities.workshop.model.seat_editor import SeatEditor
from boardwidgets.activities.workshop.model.tester import GameTester
from boardwidgets.activities.workshop.model.timing import suggesting, timing
from boardwidgets.activities.workshop.model.work import WorkshopWork
from boardwidgets.analysis.calculation import Calculation
from boardwidgets.catalogue import game_of
from boardwidgets.decks.deck import LONGEST_TITLE
from boardwidgets.engine.board import Board
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.palettes import PALETTES
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import NeedsYesError, RefusalError
from boardwidgets.files.names import hyphenated
from boardwidgets.games.snakes.rules import SnakesAndLadders
from boardwidgets.ids import key_from
from boardwidgets.language import _, gettext, ngettext
from boardwidgets.printing import pages
from boardwidgets.saving.encoding import can_encode, unusual_options
from boardwidgets.saving.game_files import MadeGame, is_game, read_game
from boardwidgets.ui.slots import Request

SHARES_RIGHT = (30, 40, 50, 60, 70, 80, 90, 100)
MINUTES = (5, 10, 15, 20, 30)
_ON_OTHER_TABS = "board", "colours", "deck", "die", "head_start", "squares"


class Workshop(GameTester):
    """Given some rules, it is a lesson's. Otherwise it is a page of its own."""

    kind = "workshop"

    def __init__(
        self,
        rules: NumberedRace | None = None,
        challenge: float | str | None = None,
        set_for_class: Callable[[MadeGame], None] | None = None,
    ) -> None:
        self.is_in_lesson = rules is not None
        draft = Draft(rules or SnakesAndLadders(Board.named("gentle-30")), self._game_changed)
        super().__init__(draft, challenge_for(challenge))
        # These two ids name the places where work is kept, in browsers and in mark books.
        if rules:
            self.request = Request("designer", [unusual_options(rules), challenge])
        else:
            self.request = Request("maker", [])
        self.seats = SeatEditor(self)
        self.editor = BoardEditor(self, self.seats)
        self.questions = DeckEditor(self)
        self.timing = Calculation(timing)
        self.suggestion = Calculation(suggesting)
        self._calculations += [self.timing, self.suggestion]
        self._set_for_class = set_for_class
        self.has_class = set_for_class is not None
        self._rules_on_form: Rules | None = None
        self.load()
        self.refresh()

    def blank(self) -> WorkshopWork:
        challenge = self.set_challenge
        asks_length = challenge.is_about_length if challenge else self.is_in_lesson
        return WorkshopWork(game=self.draft.written(self.draft.first), asks_length=asks_length)

    @property
    def has_records(self) -> bool:
        return bool(self.draft.rules.deck) and not self.has_class

    @property
    def holds_back(self) -> bool:
        return self.is_in_lesson

    def refresh(self) -> None:
        if self.work.tab not in self.tabs:
            self.work.tab = "build"
        super().refresh()
        if self._take_suggestion():
            super().refresh()
        if self.draft.rules != self._rules_on_form:  # unless it was the form that changed them
            self._fill_house_rules()

    def begin_calculations(self) -> bool:
        has_begun = super().begin_calculations()
        if not self.shows_timing:
            self.timing.forget()
            return has_begun
        return self.timing.ask(self.draft.rules, self.right, self.players) or has_begun

    def actions(self) -> dict[str, Callable[..., object]]:
        board = self.editor
        seats = self.seats
        deck = self.questions
        groups: list[list[Any]] = [
            [self.show_tab, self.undo, self.try_it, self.host_it, self.go_back],
            [board.hold, board.name_square, board.set_amount, board.move_start, board.remove],
            [self.rename, self.choose_colours, self.start_from, self.suggest],
            [self.choose_share, self.choose_minutes],
            [seats.choose_players, seats.choose_seat, seats.choose_die, seats.start_on],
            [seats.add_sector, seats.remove_sector],
            [self.pick_answer, self.tick_option, self.type_amount],
            [deck.add_ready, deck.save_question, deck.edit_question, deck.remove_question],
            [deck.remove_all, deck.open_questions, deck.download_questions],
            [self.choose_challenge, self.ask_length, self.record, self.take_step],
            [self.predictions.toggle_answer, self.predictions.ask_again, self.stop_playing],
            [self.download, self.download_board, self.print_it, self.note_copying],
            [self.open_anything, self.begin_another, self.ask_to_start_again, self.set_for_class],
        ]
        return {each.__name__: each for group in groups for each in group}

    @property
    def tabs(self) -> dict[str, str]:
        tabs = {
            # Translators: a tab, where a pupil puts things on their board.
            "build": _("Build"),
            "board": _("Board"),
            "players": _("Players"),
            "rules": _("Rules"),
            "questions": _("Questions"),
            # Translators: how many turns a game lasts.
            "test": _("How long?") if self.work.asks_length else _("Is it fair?"),
            # Translators: a tab, where a pupil passes their game on to others.
            "share": _("Share"),
        }
        if not self.draft.can_have("deck"):
            del tabs["questions"]
        if not can_encode(self.draft.rules):
            del tabs["share"]
        return tabs

    @property
    def shows_timing(self) -> bool:
        """A lesson's pupils predict the length before they are told it."""
        is_secret = self.is_in_lesson and self.work.asks_length and not self.predictions.revealed
        return self.work.tab in ("board", "questions") and not is_secret

    @property
    def players_to_try(self) -> int:
        return self.draft.rules.seats or max(2, self.work.players)

    @property
    def can_suggest(self) -> bool:
        return isinstance(self.draft.rules, SnakesAndLadders)

    @property
    def board_titles(self) -> dict[str, str]:
        return {"": _("Choose a board")} | {title: gettext(title) for title in self._boards}

    @property
    def palettes(self) -> dict[str, str]:
        has_colours = self.draft.can_have("colours")
        return {id_: gettext(title) for id_, title in PALETTES.items() if has_colours}

    def show_tab(self, tab: str) -> None:
        if tab in self.tabs:
            self.work.tab = tab
            self.editor.let_go()

    def undo(self) -> None:
        self.draft.undo()
        self.message = _("Undone.")

    def try_it(self) -> None:
        work = self.work
        if not work.tried or self.draft.read(work.tried).rules != self.draft.rules:
            work.tried = work.game
            work.tried_as = key_from(work.game)[:4]
        work.playing = "trial"
        self._leave_bench()

    def host_it(self) -> None:
        self.work.playing = "hosting"
        self._leave_bench()

    def go_back(self) -> None:
        self.work.playing = ""
        self.move_focus("tabs")

    def stop_playing(self) -> None:
        self.pause()
        self.message = self.news()

    def rename(self, title: str) -> None:
        title = checks.short_text(_("A title"), title, LONGEST_TITLE)
        self.draft.keep(self.draft.game._replace(title=title))
        self.message = _("It is now called %(title)s.", title=title)

    def choose_colours(self, colours: str) -> None:
        if colours in self.palettes:
            self.draft.change(colours=colours)
            self.message = _("Its colours are now: %(colours)s.", colours=self.palettes[colours])

    def start_from(self, title: str) -> None:
        if title in self._boards:
            self._use_board(self._boards[title])

    def choose_share(self, per_cent: int) -> None:
        if per_cent in SHARES_RIGHT:
            self.work.per_cent_right = per_cent

    def choose_minutes(self, minutes: int) -> None:
        if minutes in MINUTES:
            self.work.minutes = minutes

    def suggest(self) -> None:
        work = self.work
        if self.can_suggest:
            work.suggestions += 1
            self.message = _("Trying some boards\u2026")
            wanted = self.players, work.minutes, work.suggestions
            self.suggestion.ask(self.draft.rules, self.right, *wanted)
            self._calculate()

    def pick_answer(self, name: str, index: int) -> None:
        self.house_rules.pick_answer(name, index)
        self._take_house_rules()

    def tick_option(self, name: str, is_ticked: bool) -> None:
        self.house_rules.tick_option(name, is_ticked)
        self._take_house_rules()

    def type_amount(self, name: str, typed: str) -> None:
        self.house_rules.type_amount(name, typed)
        self._take_house_rules(is_half_typed=True)

    def begin_another(self) -> None:
        self.draft.keep(self.draft.first)
        self.work.tab = "build"
        self.message = _("This is a new game. Undo brings back the last.")

    def ask_to_start_again(self) -> NoReturn:
        question = _("Wipe the game, with its predictions and results? This cannot be undone.")
        raise NeedsYesError(question, _("Yes, wipe it all"), self.start_again)

    def open_anything(self, content: bytes | str) -> None:
        """A table holds questions or a board, according to where it is opened."""
        if is_game(content):
            self.draft.keep(read_game(content))
            self.work.playing = ""
            self.message = _(
                "Opened %(title)s. Undo brings back the game that you had.",
                title=self.draft.game.title,
            )
        elif self.work.tab == "questions":
            self.questions.open_questions(content)
        else:
            open_board(content, self.draft.rules.board.size, self._use_board)
        self.loads += 1

    def download(self) -> None:
        game = self.draft.game
        name = hyphenated(game.title) or "game"
        self.device.download(f"{name}.game.json", game.text)

    def download_board(self) -> None:
        self.device.download("board.txt", self.draft.rules.board.code + "\n")

    def note_copying(self) -> None:
        self.message = _("Copied.")

    def print_it(self) -> None:
        self.device.print_page(pages.board_page(self.draft.rules, title=self.draft.game.title))

    def set_for_class(self) -> None:
        game = self.draft.game
        if self._set_for_class:
            self._set_for_class(game)
            self.message = _(
                "%(title)s is now the lesson on every pupil's device.", title=game.title
            )

    @property
    def _boards(self) -> Mapping[str, Board]:
        return game_of(self.draft.rules).designer_boards

    def _game_changed(self) -> None:
        self.editor.let_go()
        self.suggestion.forget()  # as it would wipe out the change

    def _leave_bench(self) -> None:
        self.pause()
        self.editor.let_go()
        self.suggestion.forget()

    def _use_board(self, board: Board) -> None:
        self.draft.change_board(board)
        self.message = _("Here is that board. Undo brings yours back.")

    def _take_suggestion(self) -> bool:
        board = self.suggestion.result
        if refusal := self.suggestion.refusal:
            self.suggestion.forget()
            self.message = refusal
        if not board:
            return False
        self.suggestion.forget()
        try:
            self.draft.change_board(board)
        except RefusalError as refused:
            self.message = refused.plain_words
            return False
        self.message = ngettext(
            "Of those tried, this is the nearest to %(num)s minute.",
            "Of those tried, this is the nearest to %(num)s minutes.",
            self.work.minutes,
        )
        return True

    def _fill_house_rules(self) -> None:
        self._rules_on_form = self.draft.rules
        self.house_rules = HouseRules(self.draft.rules, without=_ON_OTHER_TABS)

    def _take_house_rules(self, is_half_typed: bool = False) -> None:
        try:
            rules = self.house_rules.rules()
        except RefusalError:
            if not is_half_typed:
                self._fill_house_rules()  # or the form would show a rule that the game has not got
            raise
        self._rules_on_form = rules
        self.draft.keep(self.draft.game._replace(rules=rules))
