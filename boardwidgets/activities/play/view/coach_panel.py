"""Teach me: the coach's advice, and the danger to each token with its working."""

from collections.abc import Callable
from html import escape

import ipywidgets as ipw

from boardwidgets import narration
from boardwidgets.activities.play import pictures
from boardwidgets.activities.play.model.settings import Settings
from boardwidgets.activities.play.view.live_board import LiveBoard
from boardwidgets.catalogue import game_of
from boardwidgets.drawing.shapes import Shape
from boardwidgets.match import Match
from boardwidgets.strategy.moves import PossibleMove
from boardwidgets.ui.bridge import Bridge
from boardwidgets.ui.marks import mark
from boardwidgets.ui.parts import button, group, on_change, show, status, styled, words

_HEADING = "<b>The chance of a hit before its next turn,</b> if it stays put and rivals go for it"


class CoachPanel(ipw.Box):
    def __init__(
        self,
        match: Match,
        board: LiveBoard,
        bridge: Bridge,
        settings: Settings,
        choose: Callable[..., None],
        beside: list[ipw.Widget],
    ) -> None:
        self._match = match
        self._board = board
        self._settings = settings
        self._choose = choose
        self._at_rest = False
        self._working_of = game_of(match.rules).danger_working
        self._advice = status("bw-advice")
        self.working = words("bw-working")  # for the screen to place, where there is room
        self._danger = ipw.Checkbox(settings.danger, description="Danger", indent=False)
        on_change(self._danger, bridge.guarded(lambda: self._change(danger=self._danger.value)))
        self._switch = button(
            "Teach me", bridge.guarded(lambda: self._change(teach=not settings.teach))
        )
        super().__init__([group("bw-amount", *beside, self._switch, self._danger), self._advice])
        styled(self, "bw-form bw-coach")

    def wait(self) -> None:
        """Withdraw the advice, and draw nothing while a move is being shown."""
        self._at_rest = False
        self._advice.value = ""

    def draw(self) -> None:
        match = self._match
        settings = self._settings
        self._at_rest = True
        teaching = settings.teach and not match.over
        has_danger = teaching and self._working_of is not None
        shapes, working = self._dangers() if has_danger and settings.danger else ([], "")
        if teaching and match.choices and not match.bot_to_act:
            shapes = [*self._advise(), *shapes]
        else:
            self._advice.value = ""
        self._board.annotate(shapes)
        self.working.value = working
        self._danger.value = settings.danger
        show(self.working, bool(working))
        show(self._danger, has_danger)
        mark(self._switch, aria_pressed=settings.teach)

    def _advise(self) -> list[Shape]:
        match = self._match
        layout = self._board.layout
        token, reason = match.advice()
        if token is None:
            self._advice.value = f"<b>Try Pass.</b> {reason}"
            return []
        move = PossibleMove(match.rules, match.record.now.state, token)
        where = escape(narration.whereabouts(match.rules, move.start))
        self._advice.value = (
            f'<b>Try this one<span class="bw-unseen">, {where}</span>.</b> {reason}'
        )
        spot = layout.spots(match.positions)[match.turn, token]
        return pictures.pointer(layout, spot, layout.area(match.turn, token, move.end))

    def _dangers(self) -> tuple[list[Shape], str]:
        assert self._working_of
        match = self._match
        layout = self._board.layout
        shapes = []
        rows = []
        names = [player.name for player in match.players]
        for (player, token), spot in layout.spots(match.positions).items():
            at = match.positions[player][token]
            is_first = match.positions[player].index(at) == token
            if is_first and (
                found := self._working_of(match.rules, match.record.now.state, player, token, names)
            ):
                shapes += pictures.warning(
                    layout, spot, "<1%" if found.chance < 0.005 else f"{found.chance:.0%}"
                )
                whose = f"{names[player]}, {narration.whereabouts(match.rules, at)}"
                rows.append(f"<li><b>{escape(whose)}.</b> {escape(found.words)}</li>")
        return (
            shapes,
            f"{_HEADING}<ul>{''.join(rows) or '<li>No token can be hit just now.</li>'}</ul>",
        )

    def _change(self, **choices: bool) -> None:
        self._choose(**choices)
        if self._at_rest:
            self.draw()
