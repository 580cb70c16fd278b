"""`make_a_game`."""

from collections.abc import Callable
from hashlib import sha256

import ipywidgets as ipw

from boardwidgets import templates
from boardwidgets.activities.labs.view.board_editor import SQUARES, EditableBoard, board_tools
from boardwidgets.activities.maker.model import sharing, timing
from boardwidgets.activities.maker.model.maker import MINUTES, SHARES_RIGHT, STEPS, Maker
from boardwidgets.activities.play.view.game import GameView
from boardwidgets.activities.play.view.house_rules import HouseRules
from boardwidgets.decks.ready import READY_DECKS
from boardwidgets.engine.rules import Rules
from boardwidgets.match import Match
from boardwidgets.saving.game_files import MadeGame, is_game
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.assets import Scripted
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import close_all, group, show, styled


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
    if_may_be_erased = "To be sure of this game another day, download it under Share."

    def __init__(self, model: Maker) -> None:
        super().__init__(model)
        self.with_game = ipw.VBox([self])  # the game is a shell of its own, so it goes beside this
        self._game: GameView | None = None
        actions = {name: self.act(action) for name, action in model.actions().items()}
        self._top, self._length, self._step, self._list = (Panel(actions) for _ in range(4))
        self._step.use_file = self.act(model.open_anything)
        self._board = EditableBoard(self)
        self._rules_place = group("bw-form")
        self._form: HouseRules | None = None
        self._in_form: Rules | None = None
        self._address = ""
        self._opened_with = ""
        self._is_ready = False
        # A room's addresses are no use to a colleague, and its pupils are sent no links.
        finders = [] if model.has_class or self.device.classroom else [Scripted("address.js")]
        for finder in finders:
            finder.on_msg(self.act(self._hear_address))
        board = group("bw-view", self._board)
        self._tools = board_tools(self)
        self._panel = group(
            "bw-panel", self._length, self.message, self._tools, self._step, self._rules_place
        )
        self._bench = group("bw-bench bw-making", board, self._panel)
        self.lay_out(group("bw-lab bw-maker", self._top, self._bench, self._list, *finders))

    def load(self) -> None:
        self._board.painted = None

    def greet(self, first_time: bool) -> None:
        super().greet(first_time)
        # Not at once, or the work that the browser kept would then replace the link's game.
        self.bridge.timers.after("link", 0, self.act(self._become_ready))

    def draw(self) -> None:
        model = self.model
        work = self.model.work
        render = self._renderer()
        self._top.html = render("top.html")
        self._show_game(work.is_trying)
        show(self._bench, not work.is_trying)
        is_listing = work.step == "Questions" and not work.is_trying
        self._list.html = render("list.html") if is_listing else ""
        self._length.html = render("length.html")
        self._step.html = render(f"{work.step.lower()}.html")
        self._board.draw()
        self._tools.draw()
        show(self._rules_place, work.step == "Rules")
        if work.step == "Rules" and model.rules != self._in_form:
            self._make_form()

    def move_focus(self, part: str, value: int | None) -> None:
        self.bridge.move_focus(SQUARES if part == "squares" else f'[data-part="{part}"]', value)

    def retire(self) -> None:
        self._show_game(False)
        super().retire()

    def _renderer(self) -> Callable[[str], str]:
        model = self.model
        is_sharing = model.work.step == "Share"
        is_on_site = self.page.host.is_on_site
        link = sharing.link_to(model.game, self._address, is_on_site) if is_sharing else ""
        values = {
            "maker": model,
            "work": model.work,
            "deck": model.questions,
            "steps": STEPS,
            "shares": SHARES_RIGHT,
            "minutes": MINUTES,
            "pace": (timing.SECONDS_FOR_A_TURN, timing.SECONDS_FOR_A_QUESTION),
            "ready_decks": [(name, title) for name, (title, _) in READY_DECKS.items()],
            "link": link if len(link) <= sharing.LONGEST_LINK else "",
            "taker": self._step.model_id,
        }
        packages = "boardwidgets.activities.maker", "boardwidgets.activities.dashboard"
        return lambda template: templates.render(template, packages[0], packages[1], **values)

    def _make_form(self) -> None:
        old = self._form
        self._in_form = self.model.rules
        self._form = HouseRules(self._in_form, self.act(self._read_form), without=("board", "deck"))
        self._rules_place.children = [self._form]
        if old:
            close_all(old)

    def _read_form(self) -> None:
        if self._form:
            self._in_form = self._form.rules()
            self.model.choose_rules(self._in_form)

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
