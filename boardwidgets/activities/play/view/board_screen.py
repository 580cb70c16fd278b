"""What is on the screen during a game. The presenter decides when it changes."""

from collections.abc import Callable
from functools import cached_property, partial
from html import escape
from typing import TYPE_CHECKING, NamedTuple

from boardwidgets import narration
from boardwidgets.activities.play.model.board_describer import BoardDescriber
from boardwidgets.activities.play.model.chair import Chair
from boardwidgets.activities.play.model.settings import Settings
from boardwidgets.activities.play.view import scoreboard
from boardwidgets.activities.play.view.clock import ClockFace
from boardwidgets.activities.play.view.coach_panel import CoachPanel
from boardwidgets.activities.play.view.describer_panel import DescriberPanel
from boardwidgets.activities.play.view.live_board import LiveBoard
from boardwidgets.activities.play.view.menu import Menu
from boardwidgets.activities.play.view.question_card import QuestionCard
from boardwidgets.activities.play.view.square_reader import square_buttons, square_keys
from boardwidgets.analysis.races import is_plain_race
from boardwidgets.catalogue import numbered_layout
from boardwidgets.drawing.layout import Landmark
from boardwidgets.drawing.maths_text import stacked
from boardwidgets.engine.numbered import as_race
from boardwidgets.errors import RulesError
from boardwidgets.ui.bridge import Bridge
from boardwidgets.ui.buttons import Buttons, Key
from boardwidgets.ui.marks import mark
from boardwidgets.ui.parts import (
    Screen,
    button,
    close_all,
    fit_board,
    full_screen_button,
    group,
    show,
    status,
    styled,
    words,
)
from boardwidgets.ui.party import party_html
from boardwidgets.ui.timers import Action

if TYPE_CHECKING:
    from boardwidgets.analysis.exact import Analysis


class Actions(NamedTuple):
    """What the controls do. None of these may raise."""

    roll: Callable[..., None]
    move: Callable[[int], None]
    decline: Action
    answer: Callable[[str | None], None]
    undo: Action
    toggle_clock: Action
    choose: Callable[..., None]  # changes the settings
    open_file: Callable[[bytes], None]
    point_out: Callable[[Landmark], None]
    read_square: Callable[[int], None]
    new_game: Action
    download: Action


class BoardScreen(Screen):
    def __init__(
        self,
        chair: Chair,
        board: LiveBoard,
        bridge: Bridge,
        settings: Settings,
        actions: Actions,
        caption: Callable[[], str] | None,
    ) -> None:
        self._chair = chair
        self._game = chair.game
        self._layout = board.layout
        self._bridge = bridge
        self._settings = settings
        self._match = match = chair.game.match
        self._banner = words("bw-turn")
        self._standings = mark(words("bw-standings"), tabindex="-1")
        self._message = status()
        self._caption = mark(words("bw-caption"), role="status")
        self._write_caption = caption or str
        show(self._caption, bool(caption))
        self._roll = mark(button("Roll", actions.roll, "bw-roll bw-primary"), data_shows="all")
        self._undo = button("Undo", actions.undo)
        self._pass = button("Pass", actions.decline, "bw-pass")
        self._more = button("More", bridge.guarded(self._toggle_menu))
        self._targets = styled(Buttons(actions.move), "bw-targets bw-tokens")
        self._keypad = styled(Buttons(actions.roll), "bw-keypad")
        mark(self._keypad, role="group", aria_label="What did the real die show?")
        self._clock = ClockFace(bridge.timers, actions.toggle_clock)
        self._sights = group("bw-sights")
        self._sights.children = [
            button(
                "Longest ladder" if sight.end > sight.start else "Longest snake",
                partial(actions.point_out, sight),
            )
            for sight in board.layout.sights()
        ]

        def choose(**choices: object) -> None:
            actions.choose(**choices)
            if "wording" in choices:
                board.paint_all(bridge.board_pixels, settings.wording)
            self._show_standings()

        self._menu = Menu(
            bridge,
            settings,
            choose,
            actions.download,
            actions.open_file,
            is_plain_race(match.rules),
            board.layout.wordings,
        )
        self._menu_open = False
        beside = [self._pass] if match.rules.may_decline else []
        self.coach = CoachPanel(match, board, bridge, settings, actions.choose, beside)
        self._layers = mark(group("bw-layers", *board.board_canvases), role="img")
        mark(self._layers, aria_description="To explore it, press More, then Explore the board.")
        self._board = board
        self._party = words("bw-party")
        self._describer = BoardDescriber(match, board.layout, chair.own_seat)
        self._describer_place = group("bw-form")
        picture = group("bw-board", self._layers, self._targets)
        if (race := as_race(match.rules)) and race.board.labels:
            squares = square_buttons(actions.read_square)
            squares.items = square_keys(race, numbered_layout(race))
            picture.children = [self._layers, squares, self._targets]
        picture.children = [*picture.children, self._party]
        self._card = None
        if match.rules.deck:
            self._card = QuestionCard(chair, board.layout, bridge.device, actions.answer)
            picture.children = [*picture.children, self._card]
        self._new_game = button("Next game" if caption else "New game", actions.new_game)
        side = self._clock, self.coach, self._keypad, self._describer_place, self._standings
        self._side = group("bw-side", *side, self._sights, self._menu)
        super().__init__(
            [
                group("bw-heading", self._banner, self._caption),
                group("bw-throw", self._roll, styled(board.die_canvas, "bw-die")),
                self._message,
                fit_board(picture, board.layout),
                self._side,
                group("bw-tools", self._undo, self._new_game, full_screen_button(), self._more),
                self.coach.working,
            ]
        )
        shape = board.layout.width / board.layout.height
        # Beside the panel, a strip of squares would be too small to read.
        styled(self, "bw-table bw-strip" if shape > 2.5 else "bw-table")
        self.layout.max_width = (
            f"max(380px, var(--bw-board-height) * {shape:.3f} + var(--bw-beside))"
        )

    def close(self) -> None:
        close_all(self._pass)  # which only some games show
        super().close()

    def draw_clock(self) -> None:
        self._clock.draw(self._game.clock, not self._match.over)

    def say(self, text: str, unseen: str = "") -> None:
        """Show a message, with more for those who only hear it."""
        self._message.value = f'{stacked(text)} <span class="bw-unseen">{escape(unseen)}</span>'

    def show_position(self, message: str) -> None:
        match = self._match
        headline = self._chair.headline
        self._banner.value = scoreboard.banner_html(match, headline)
        self._caption.value = self._write_caption()
        self._party.value = party_html(match) if match.over else ""
        self._describer.at = None
        self.say(message, "" if match.over else f"{headline}.")
        mark(self._layers, aria_label=narration.describe_positions(match.record))
        self.draw_clock()
        self._show_standings()
        if self._card:
            self._card.draw()

    def clear_the_board(self) -> None:
        """Take away whatever would hide a move."""
        if self._card:
            self._card.html = ""

    def wait(self) -> None:
        """Dim the controls. They stay in place, to keep the focus and to notice more taps."""
        self._targets.items = []
        self.coach.wait()
        self._enable(roll=False, undo=self._chair.can_undo and self._match.record.has_bots)

    def invite(self) -> None:
        """Offer whatever can be done next."""
        match = self._match
        chair = self._chair
        self._targets.items = self._token_keys() if chair.is_to_play else []
        may_roll = chair.is_to_play and not (match.choices or match.question or match.over)
        self._enable(roll=may_roll, undo=chair.can_undo)
        self.annotate()

    def annotate(self) -> None:
        """Draw whatever lies over the tokens while they are at rest."""
        self.coach.draw()

    def focus_next(self, keypad: bool = False) -> None:
        if self._menu_open or not self._chair.is_to_play:
            return
        if self._match.over:
            self._bridge.move_focus(self._standings)  # where one more press of Space does nothing
        elif self._card and self._match.question:
            self._bridge.move_focus(self._card)
        elif self._match.choices:
            self._bridge.move_focus(self._targets)
        else:
            self._bridge.move_focus(self._keypad if keypad else self._roll)

    def close_menu(self) -> None:
        self._menu_open = False
        self._arrange()

    def _toggle_menu(self) -> None:
        self._menu_open = not self._menu_open
        self._arrange()
        if self._menu_open:
            self._bridge.move_focus(self._menu)

    def _arrange(self) -> None:
        match = self._match
        menu = self._menu_open
        keypad = self._settings.real_die and not match.over
        self._keypad.items = [
            Key(value=score, label=f"Real die: {score}", text=str(score))
            for score in (match.rules.die.scores if keypad else ())
        ]
        started = any(match.record.now.throws)
        self._menu.draw()
        if self._settings.lookout and not self._describer_place.children:
            panel = DescriberPanel(self._describer, self._board, self._bridge, self.say)
            self._describer_place.children = [panel]
        show(self._describer_place, self._settings.lookout and not menu)
        show(self._menu, menu)
        show(self._keypad, keypad and not menu)
        show(self._standings, not menu)
        show(self.coach, self._has_coach and not (menu or match.over))
        show(self._sights, bool(self._sights.children) and not (menu or started or match.over))
        mark(self._more, aria_expanded=menu)

    @property
    def _has_coach(self) -> bool:
        return self._match.rules.tokens > 1 or self._match.rules.may_decline

    def _show_standings(self) -> None:
        match = self._match
        chances = None
        if self._settings.chances and is_plain_race(match.rules) and not match.winners:
            try:
                chances = self._exact.win_chances(match)
            except RulesError as refusal:
                self.say(refusal.plain_words)
        self._standings.value = scoreboard.standings_html(match, chances)
        self._arrange()

    @cached_property
    def _exact(self) -> "Analysis":
        from boardwidgets.analysis.exact import analyse  # and with it NumPy

        return analyse(self._match.rules)

    def _enable(self, roll: bool, undo: bool) -> None:
        mark(self._roll, aria_disabled=not roll)
        mark(self._keypad, "button", aria_disabled=not roll)
        mark(self._undo, aria_disabled=not undo)
        mark(self._pass, aria_disabled=not self._targets.items)

    def _token_keys(self) -> list[Key]:
        match = self._match
        layout = self._layout
        tokens = match.positions[match.turn]
        spots = layout.spots(match.positions)
        keys = []
        for token, position in enumerate(tokens):
            if tokens.index(position) in match.choices:
                x, y, size = spots[match.turn, token]
                keys.append(
                    Key(
                        value=token,
                        label=f"Move the token {narration.whereabouts(match.rules, position)}",
                        spot=(x / layout.width, y / layout.height, size / layout.width),
                        twin=token not in match.choices,
                    )
                )
        return keys
