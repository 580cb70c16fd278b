"""`make_a_game`."""

from collections.abc import Callable
from hashlib import sha256

import ipywidgets as ipw

from boardwidgets.activities.labs.view.board_editor import SQUARES, EditableBoard, board_tools
from boardwidgets.activities.play.view.game import GameView
from boardwidgets.activities.play.view.screen import PACKAGE as PLAY_PACKAGE
from boardwidgets.activities.workshop.model import sharing, timing
from boardwidgets.activities.workshop.model.maker import MINUTES, SHARES_RIGHT, STEPS, Maker
from boardwidgets.language import gettext_noop
from boardwidgets.match import Match
from boardwidgets.saving.game_files import MadeGame, is_game
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.assets import Scripted
from boardwidgets.ui.form import Form
from boardwidgets.ui.parts import group, show, styled


def make_a_game() -> ipw.Box:
    """Return a page on which a teacher puts questions on a board, and tries and shares the game.

    Example:
        bw.make_a_game()
    """
    return MakerView(Maker()).with_game


def teachers_maker(set_for_class: Callable[[MadeGame], None]) -> ipw.Box:
    box: ipw.Box = styled(MakerView(Maker(set_for_class)).with_game, "bw-whole-maker")
    return box


class MakerView(ActivityView[Maker]):
    if_may_be_erased = gettext_noop("To be sure of this game another day, download it under Share.")

    def __init__(self, model: Maker) -> None:
        super().__init__(model)
        # The game is a shell of its own, so it goes beside this one.
        self.with_game = group("bw-with-game", self)
        self._game: GameView | None = None
        self._top = self._form("top.html")
        self._length = self._form("length.html")
        self._step = self._form("step.html")
        self._list = self._form("list.html")
        self._board = EditableBoard(self)
        self._address = ""
        self._opened_with = ""
        self._is_ready = False
        # A room's addresses are no use to a colleague, and its pupils are sent no links.
        finders = [] if model.has_class or self.device.classroom else [Scripted("address.js")]
        for finder in finders:
            finder.on_msg(self.act(self._hear_address))
        self._tools = board_tools(self)
        panel = group("bw-making-panel", self._length, self._tools, self._step)
        self._bench = group("bw-making", self._board, panel)
        self.lay_out(group("bw-maker", self._top, self._bench, self._list, *finders))

    def load(self) -> None:
        self._board.painted = None

    def greet(self, first_time: bool) -> None:
        super().greet(first_time)
        # Not at once, or the work that the browser kept would then replace the link's game.
        self.bridge.timers.after("link", 0, self.act(self._become_ready))

    def draw(self) -> None:
        work = self.model.work
        self._show_game(work.is_trying)
        show(self._bench, not work.is_trying)
        self._top.draw(steps=STEPS)
        self._list.draw()
        self._length.draw()
        self._tools.draw()
        self._step.draw(
            shares=SHARES_RIGHT,
            minutes=MINUTES,
            seconds_for_a_turn=timing.SECONDS_FOR_A_TURN,
            seconds_for_a_question=timing.SECONDS_FOR_A_QUESTION,
            link=self._link() if work.step == "Share" else "",
        )
        self._board.draw()

    def move_focus(self, part: str, value: int | None) -> None:
        self.bridge.move_focus(SQUARES if part == "squares" else f'[data-part="{part}"]', value)

    def retire(self) -> None:
        self._show_game(False)
        super().retire()

    def _form(self, template: str) -> Form:
        packages = __package__, PLAY_PACKAGE
        files = {"open_anything": self.model.open_anything}
        return Form(self, packages, template, self.model.actions(), files)

    def _link(self) -> str:
        link = sharing.link_to(self.model.game, self._address, self.page.host.is_on_site)
        return link if len(link) <= sharing.LONGEST_LINK else ""

    def _show_game(self, is_wanted: bool) -> None:
        slot = self.slot.within(sha256(self.model.work.game.encode()).hexdigest()[:3])
        if self._game and (not is_wanted or self._game.slot != slot):
            self.with_game.children = [self]
            self._game.retire()
            self._game = None
        if is_wanted and not self._game:
            self._game = GameView(Match(self.model.rules), slot)
            self.with_game.children = [self, self._game]

    def _hear_address(self, _: object, message: object, __: object) -> None:
        match message:
            case {"address": str(address), "ending": str(ending)}:
                self._address = address
                self._opened_with = ending
                self._open_link()

    def _become_ready(self) -> None:
        self._is_ready = True
        self._open_link()

    def _open_link(self) -> None:
        if self._is_ready and is_game(ending := self._opened_with):
            self._opened_with = ""
            self.model.open_anything(ending)
            self.model.try_it(True)
