"""What is on the screen during a game. `table.Table` decides when it changes."""

from collections.abc import Callable
from functools import cached_property, partial
from html import escape
from typing import NamedTuple

from boardwidgets.analysis.chain import is_plain_race
from boardwidgets.analysis.exact import Analysis, analyse
from boardwidgets.drawing.layout import Sight
from boardwidgets.drawing.layouts import numbered_layout
from boardwidgets.errors import RulesError
from boardwidgets.games.numbered import NumberedRace
from boardwidgets.matches import narration
from boardwidgets.matches.match import Match
from boardwidgets.widgets import scoreboard
from boardwidgets.widgets.bridge import Bridge
from boardwidgets.widgets.buttons import Buttons, Key
from boardwidgets.widgets.clock import Clock
from boardwidgets.widgets.coach_panel import CoachPanel
from boardwidgets.widgets.menu import Menu, Settings
from boardwidgets.widgets.parts import Screen, button, fit_board, group, show, styled, words
from boardwidgets.widgets.square_reader import square_buttons, square_keys
from boardwidgets.widgets.stage import Stage
from boardwidgets.widgets.timers import Action


class Actions(NamedTuple):
    """What the controls do. None of these may raise."""

    roll: Callable[..., None]
    move: Callable[[int], None]
    decline: Action
    read: Callable[[int], None]
    undo: Action
    point_out: Callable[[Sight], None]
    new_game: Action
    download: Action


class TableView(Screen):
    def __init__(
        self,
        match: Match,
        stage: Stage,
        clock: Clock,
        bridge: Bridge,
        settings: Settings,
        actions: Actions,
        caption: Callable[[], str] | None,
    ) -> None:
        self._match, self._stage, self._bridge, self._settings = match, stage, bridge, settings
        self._banner, self._standings = words("bw-turn"), words("bw-standings")
        self._message, self._caption = words("bw-message"), words("bw-caption")
        self._write_caption = caption or str
        show(self._caption, bool(caption))
        self._roll = button("Roll", actions.roll, "bw-roll bw-primary")
        self._targets = styled(Buttons(actions.move), "bw-targets bw-tokens")
        self._keypad = styled(Buttons(actions.roll), "bw-keypad")
        self._sights = group(
            "bw-sights",
            *(
                button(
                    f"Longest {'ladder' if sight.end > sight.start else 'snake'}",
                    partial(actions.point_out, sight),
                )
                for sight in stage.layout.sights()
            ),
        )
        self._menu = Menu(
            settings,
            bridge.guarded(self._show_standings),
            actions.download,
            is_plain_race(match.rules),
        )
        self._menu_open = False
        self.coach = CoachPanel(
            match,
            stage,
            bridge,
            settings,
            [button("Pass", actions.decline, "bw-pass")] if match.rules.may_decline else [],
        )
        board = group("bw-board", group("bw-layers", *stage.board_canvases), self._targets)
        if isinstance(rules := match.rules, NumberedRace) and rules.board.labels:
            squares = square_buttons(actions.read)
            squares.items = square_keys(rules, numbered_layout(rules))
            board.children = [board.children[0], squares, self._targets]
        super().__init__(
            [
                group("bw-heading", self._banner, self._caption),
                group("bw-throw", self._roll, styled(stage.die_canvas, "bw-die")),
                self._message,
                board,
                group(
                    "bw-side",
                    clock,
                    self.coach,
                    self._keypad,
                    self._standings,
                    self._sights,
                    self._menu,
                ),
                group(
                    "bw-tools",
                    button("Undo", actions.undo, "bw-undo"),
                    button("Next game" if caption else "New game", actions.new_game, "bw-new-game"),
                    button("Full screen", None, "bw-full-screen"),
                    button("More", bridge.guarded(self._toggle_menu), "bw-more"),
                ),
                self.coach.working,
            ]
        )
        # Beside the panel, a strip of squares would be too small to read.
        styled(
            self,
            "bw-table bw-strip" if stage.layout.width > 2.5 * stage.layout.height else "bw-table",
        )
        shape = f"{stage.layout.width / stage.layout.height:.3f}"
        self.layout.max_width = f"max(380px, var(--bw-board-height) * {shape} + var(--bw-beside))"
        fit_board(board, stage.layout)
        bridge.mark(
            {
                ".bw-layers": {"role": "img"},
                ".bw-standings": {"tabindex": "-1"},
                ".bw-caption": {"role": "status"},
                ".bw-keypad": {"role": "group", "aria-label": "What did the real die show?"},
            }
        )

    def say(self, text: str, unseen: str = "") -> None:
        """Show a message, with more for those who only hear it."""
        self._message.value = f'{escape(text)} <span class="bw-unseen">{escape(unseen)}</span>'

    def show_position(self, message: str) -> None:
        match = self._match
        self._banner.value = scoreboard.banner_html(match)
        self._caption.value = self._write_caption()
        self.say(message, "" if match.over else f"{scoreboard.headline(match)}.")
        self._bridge.mark(
            {".bw-layers": {"aria-label": narration.describe_positions(match.record)}}
        )
        self._show_standings()

    def wait(self) -> None:
        """Dim the controls. They stay in place, to keep the focus and to notice more taps."""
        self._targets.items = []
        self.coach.wait()
        self._enable(roll=False, undo=self._match.can_undo and self._match.record.has_bots)

    def invite(self) -> None:
        """Offer whatever can be done next."""
        match = self._match
        self._targets.items = [] if match.bot_to_act else self._token_keys()
        self._enable(
            roll=not (match.choices or match.over or match.bot_to_act), undo=match.can_undo
        )
        self.coach.draw()

    def focus_next(self, keypad: bool = False) -> None:
        if self._menu_open or self._match.bot_to_act:
            return
        if self._match.over:
            self._bridge.move_focus(".bw-standings")  # where one more press of Space does nothing
        elif self._match.choices:
            self._bridge.move_focus(".bw-tokens button:not([aria-hidden])")
        else:
            self._bridge.move_focus(".bw-keypad button" if keypad else ".bw-roll")

    def close_menu(self) -> None:
        self._menu_open = False
        self._arrange()

    def _toggle_menu(self) -> None:
        self._menu_open = not self._menu_open
        self._arrange()
        if self._menu_open:
            self._bridge.move_focus(".bw-menu select")

    def _arrange(self) -> None:
        match, menu = self._match, self._menu_open
        keypad = self._settings.real_die and not match.over
        self._keypad.items = [
            Key(value=score, label=f"Real die: {score}", text=str(score))
            for score in (match.rules.die.scores if keypad else ())
        ]
        started = any(match.record.now.throws)
        self._menu.draw()
        show(self._menu, menu)
        show(self._keypad, keypad and not menu)
        show(self._standings, not menu)
        show(
            self.coach,
            (match.rules.tokens > 1 or match.rules.may_decline) and not (menu or match.over),
        )
        show(self._sights, bool(self._sights.children) and not (menu or started or match.over))
        self._bridge.mark({".bw-more": {"aria-expanded": str(menu).lower()}})

    def _show_standings(self) -> None:
        match, chances = self._match, None
        if self._settings.chances and is_plain_race(match.rules) and not match.winners:
            try:
                chances = self._exact.win_chances(match)
            except RulesError as refusal:
                self.say(refusal.plain_words)
        self._standings.value = scoreboard.standings_html(match, chances)
        self._arrange()

    @cached_property
    def _exact(self) -> Analysis:
        return analyse(self._match.rules)

    def _enable(self, roll: bool, undo: bool) -> None:
        states = {
            ".bw-roll, .bw-keypad button": roll,
            ".bw-undo": undo,
            ".bw-pass": bool(self._targets.items),
        }
        self._bridge.mark({at: {"aria-disabled": str(not on).lower()} for at, on in states.items()})

    def _token_keys(self) -> list[Key]:
        match, layout = self._match, self._stage.layout
        tokens, spots = match.positions[match.turn], layout.spots(match.positions)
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
