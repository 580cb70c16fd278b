"""What is on the screen during a game. The presenter decides when it changes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from boardwidgets.activities.play import pictures
from boardwidgets.activities.play.model.board_describer import BoardDescriber
from boardwidgets.activities.play.model.chair import Chair
from boardwidgets.activities.play.model.coaching import Coaching
from boardwidgets.activities.play.model.live_chances import live_chances
from boardwidgets.activities.play.model.settings import SPEEDS
from boardwidgets.activities.play.model.standings import standings
from boardwidgets.activities.play.view.board_actions import BoardActions, BoardOwner
from boardwidgets.activities.play.view.board_picture import BoardPicture
from boardwidgets.activities.play.view.clock import ClockForm
from boardwidgets.activities.play.view.live_board import LiveBoard
from boardwidgets.activities.play.view.screen import PACKAGE, Screen
from boardwidgets.analysis.races import has_exact_winner
from boardwidgets.language import _, gettext
from boardwidgets.ui.form import Form
from boardwidgets.ui.panel import Actions
from boardwidgets.ui.parts import group, styled

_SWITCHES = ("real_die", "chances", "lookout", "teach", "danger")
_WIDEST_BESIDE_PANEL = 2.5  # times its height. There, a longer strip would be too small to read


@dataclass
class Shown:
    """The game as the screen has it, which is behind the match while a move is animated."""

    message: str = ""
    unseen: str = ""  # more, for those who only hear the message
    has_started: bool = False
    is_over: bool = False
    is_at_rest: bool = False
    may_roll: bool = False
    may_choose: bool = False
    may_undo: bool = False
    has_menu_open: bool = False


class BoardScreen(Screen):
    packages: ClassVar[tuple[str, ...]] = (PACKAGE,)  # where its forms' templates are

    def __init__(
        self,
        owner: BoardOwner,
        chair: Chair,
        board: LiveBoard,
        actions: BoardActions,
        caption: Callable[[], str] | None,
    ) -> None:
        self._owner = owner
        self._chair = chair
        self._board = board
        self._actions = actions
        self._caption = caption
        self._match = chair.game.match
        self._shown = Shown()
        self._coaching = Coaching(self._match, board.layout, owner.settings)
        self._describer = BoardDescriber(self._match, board.layout, chair.own_seat)
        self._sights = list(board.layout.sights())
        self._picture = BoardPicture(owner, chair, board, actions)
        self._clock = ClockForm(owner, chair.game.toggle_clock)
        self._turn = self._form("turn.html")
        self._throw = self._form("throw.html")
        self._helps = self._form("helps.html")
        self._standings = self._form("standings.html")
        self._tools = self._form("tools.html")
        self._ending = self._form("ending.html")
        self._side = group("bw-side", self._clock, self._ending, self._helps, self._standings)
        die = styled(board.die_canvas, "bw-die")
        super().__init__([self._turn, self._throw, die, self._picture, self._side, self._tools])
        shape = board.layout.width / board.layout.height
        styled(self, "bw-table bw-strip" if shape > _WIDEST_BESIDE_PANEL else "bw-table")
        self.layout.max_width = (
            f"max(380px, var(--bw-board-height) * {shape:.3f} + var(--bw-beside))"
        )

    def form_actions(self) -> Actions:
        actions = self._actions
        describer = self._describer
        return {
            "roll": lambda: actions.roll(None),
            "enter_score": self._enter_score,
            "decline": actions.decline,
            "undo": actions.undo,
            "new_game": self._owner.set_up,
            "download": actions.download,
            "review": lambda: self._owner.review(self._chair.own_seat),
            "point_out": self._point_out,
            "toggle_menu": self._toggle_menu,
            "toggle_rules": self._picture.toggle_rules,
            "switch": self._switch,
            "choose_speed": self._choose_speed,
            "choose_wording": self._choose_wording,
            "look_ahead": partial(self._describe, describer.ahead),
            "look_back": partial(self._describe, partial(describer.step, -1)),
            "look_on": partial(self._describe, partial(describer.step, 1)),
            "leap": partial(self._describe, describer.leap),
        }

    def form_values(self) -> dict[str, object]:
        wordings = self._board.layout.wordings
        return {
            "shown": self._shown,
            "rules": self._match.rules,
            "die": self._match.rules.die_of(self._match.turn),
            "key": self._picture.key,
            "settings": self._owner.settings,
            "coaching": self._coaching,
            "sights": self._sights,
            "speeds": {name: gettext(speed.words) for name, speed in SPEEDS.items()},
            "wordings": {name: gettext(words) for name, words in wordings.items()},
            "has_chances": self._has_chances,
            "is_in_tournament": self._caption is not None,
            "is_shared": False,
            "is_replay": False,
            "has_undo": True,
            "leaving": _("Next game") if self._caption else _("New game"),
        }

    def draw_clock(self) -> None:
        self._clock.show_time(self._chair.game.clock, can_run=not self._match.over)

    def say(self, text: str, unseen: str = "") -> None:
        """Show a message, with more for those who only hear it."""
        self._shown.message = text
        self._shown.unseen = unseen
        self._throw.draw(**self.form_values())

    def show_position(self, message: str) -> None:
        match = self._match
        headline = self._chair.headline
        if self._shown.is_over and not match.over:
            self._owner.end_review()
        self._shown.is_over = match.over
        self._shown.has_started = any(match.record.now.throws)
        self._describer.at = None
        # Translators: adds the full stop to a headline, such as "Asha to roll".
        whose_turn = _("%(headline)s.", headline=headline)
        self.say(message, "" if match.over else whose_turn)
        rows = standings(match)
        self._turn.draw(
            headline=headline,
            leading=rows[0 if match.over else match.turn],
            caption=self._caption() if self._caption else "",
            game_title=self._owner.settings.title_of(match.rules),
            **self.form_values(),
        )
        self._picture.show_position()
        self.draw_clock()
        self._draw_standings()
        self._draw_controls()

    def clear_the_board(self) -> None:
        """Take away whatever would hide a move, or tell of it too soon."""
        self._owner.bridge.timers.cancel(self)
        self._picture.put_question_away()

    def wait(self) -> None:
        """Dim the controls. They stay in place, to keep the focus and to notice more taps."""
        shown = self._shown
        shown.is_at_rest = False
        shown.may_roll = False
        shown.may_choose = False
        shown.may_undo = self._chair.can_undo and self._match.record.has_bots
        self._coaching.advice = None
        self._picture.offer_tokens(False)
        self._draw_controls()

    def invite(self) -> None:
        """Offer whatever can be done next."""
        match = self._match
        shown = self._shown
        is_to_play = self._chair.is_to_play
        shown.is_at_rest = True
        shown.may_roll = is_to_play and not (match.choices or match.question or match.over)
        shown.may_choose = is_to_play and bool(match.choices)
        shown.may_undo = self._chair.can_undo
        self._picture.offer_tokens(shown.may_choose)
        self.annotate()
        self._draw_controls()

    def annotate(self) -> None:
        """Draw whatever lies over the tokens while they are at rest."""
        self._coaching.look()
        self._board.annotate(self._coaching.shapes)

    def focus_next(self, keypad: bool = False) -> None:
        match = self._match
        if self._shown.has_menu_open or not self._chair.is_to_play:
            return
        if match.over:
            part = ".bw-standings"  # where one more press of Space does nothing
        elif match.question:
            part = ".bw-asking"
        elif match.choices:
            part = ".bw-tokens"
        else:
            part = ".bw-keypad" if keypad else ".bw-roll"
        self._owner.bridge.move_focus(part)

    def close_menu(self) -> None:
        self._picture.put_rules_away()
        if self._shown.has_menu_open:
            self._toggle_menu()

    def _form(self, template: str) -> Form:
        files = {"open_saved": self._owner.open_file}
        form = Form(self._owner, self.packages, template, self.form_actions(), files)
        form.add_class("bw-spread")
        return form

    def _draw_controls(self) -> None:
        values = self.form_values()
        for form in (self._throw, self._ending, self._helps, self._tools):
            form.draw(**values)

    def _draw_standings(self) -> None:
        match = self._match
        chances = None
        if self._owner.settings.chances and self._has_chances and not match.winners:
            live = live_chances(match)
            chances = live.chances
            if live.refusal:
                self.say(live.refusal)
            if live.is_solving:
                self._owner.bridge.timers.after(self, 0, self._draw_standings, is_long=True)
        self._standings.draw(standings=standings(match, chances), **self.form_values())

    @property
    def _has_chances(self) -> bool:
        return has_exact_winner(self._match.rules, len(self._match.players))

    def _enter_score(self, score: int) -> None:
        if self._owner.settings.real_die:
            self._actions.roll(score)

    def _point_out(self, index: int) -> None:
        if 0 <= index < len(self._sights):
            self._actions.point_out(self._sights[index])

    def _toggle_menu(self) -> None:
        self._shown.has_menu_open = not self._shown.has_menu_open
        self._draw_controls()
        if self._shown.has_menu_open:
            self._owner.bridge.move_focus(".bw-menu")

    def _switch(self, name: str, is_on: bool) -> None:
        if name not in _SWITCHES:
            return
        self._owner.choose_settings(**{name: is_on})
        if self._shown.is_at_rest:
            self.annotate()
            self._draw_standings()
        self._draw_controls()

    def _choose_speed(self, speed: str) -> None:
        if speed in SPEEDS:
            self._owner.choose_settings(speed=speed)
            self._draw_controls()

    def _choose_wording(self, wording: str) -> None:
        if wording in self._board.layout.wordings:
            self._owner.choose_settings(wording=wording)
            self._board.paint_all(self._owner.bridge.board_pixels, self._owner.settings.wording)
            self._draw_controls()

    def _describe(self, question: Callable[[], str]) -> None:
        describer = self._describer
        words = question()
        self.say(words)
        self._owner.device.speak(words, interrupt=True)
        if describer.at is not None:
            square = self._board.layout.passing(describer.seat, 0, describer.at)
            self._board.annotate(pictures.ring(square))
