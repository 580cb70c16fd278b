"""One game that plays itself on a board, slowly enough to count the turns."""

import random
from collections.abc import Callable
from html import escape

import ipywidgets as ipw

from boardwidgets.games.players import ANIMALS
from boardwidgets.games.rules import Rules
from boardwidgets.matches.match import Match
from boardwidgets.widgets.bridge import Bridge
from boardwidgets.widgets.parts import close_all, fit_board, group, styled, words
from boardwidgets.widgets.stage import Stage

_SLOWNESS, _BETWEEN_TURNS, _STILL_TURN, _AT_THE_END = 0.5, 0.25, 0.9, 1.5


class SlowGame(ipw.Box):
    def __init__(
        self, rules: Rules, players: int, bridge: Bridge, ended: Callable[[], None]
    ) -> None:
        self.match = Match(rules, [name.title() for name in ANIMALS[:players]], first=0)
        self._bridge, self._ended = bridge, ended
        self._stage, self._caption = Stage(self.match.record), words("bw-caption")
        layers = fit_board(group("bw-layers", *self._stage.board_canvases), self._stage.layout)
        super().__init__([layers, group("bw-entry", self._stage.die_canvas, self._caption)])
        styled(self, "bw-slow-game")
        self._stage.paint_all(bridge.board_pixels)
        bridge.timers.after(self, _STILL_TURN, self._turn)

    def finish(self) -> tuple[int, int]:
        """Play what is left unseen, and return the winner and the turns they took."""
        self._bridge.timers.cancel(self)
        while not self.match.winners:
            self._step()
        # Late, because the page may still be drawing on these canvases.
        self._bridge.timers.after((self, "close"), 8, self._discard)
        winner = self.match.winners[0]
        return winner, self.match.record.now.turns[winner]

    def _step(self) -> None:
        match = self.match
        match.move(random.choice(match.choices)) if match.choices else match.roll()

    def _turn(self) -> None:
        match, before = self.match, self.match.record.now
        self._step()
        self._caption.value = (
            f"<b>Turn {before.turns[before.state.turn] + 1}.</b> {escape(match.message)}"
        )
        if self._bridge.reduced_motion:
            self._stage.show_now()
            wait = _STILL_TURN
        else:
            wait = (
                self._stage.play(before.state.positions, match.record.now, _SLOWNESS)
                + _BETWEEN_TURNS
            )
        if match.winners:
            self._bridge.timers.after(self, wait + _AT_THE_END, self._ended)
        else:
            self._bridge.timers.after(self, wait, self._turn)

    def _discard(self) -> None:
        close_all(self)
        self._stage.close()
