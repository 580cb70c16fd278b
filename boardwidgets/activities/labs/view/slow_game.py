"""Shows a game that plays itself, slowly enough to count the turns."""

import ipywidgets as ipw

from boardwidgets import templates
from boardwidgets.activities.play.view.live_board import LiveBoard
from boardwidgets.match import Match
from boardwidgets.ui.bridge import Bridge
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import close_all, fit_board, group, styled

_SLOWNESS = 0.5
_BETWEEN_TURNS = 0.25
_STILL_TURN = 0.9
_AT_THE_END = 1.5


class SlowGame(ipw.Box):
    def __init__(self, match: Match, bridge: Bridge) -> None:
        self.match = match
        self._bridge = bridge
        self._shown = match.record.now
        self._board = LiveBoard(match.record)
        self._caption = Panel({})
        layers = fit_board(group("bw-layers", *self._board.board_canvases), self._board.layout)
        commentary = group("bw-commentary", self._board.die_canvas, self._caption)
        super().__init__([group("bw-board-room", layers), commentary])
        styled(self, "bw-slow-game")
        self._board.paint_all(bridge.board_pixels)

    def draw(self) -> float:
        """Show the latest step, and return the seconds to leave before the next."""
        match = self.match
        before = self._shown
        wait = _STILL_TURN
        if before is match.record.now:
            return wait
        self._shown = match.record.now
        turn = before.turns[before.state.turn] + 1
        self._caption.html = templates.render(
            "slow_game.html", __package__, turn=turn, message=match.message
        )
        if self._bridge.reduced_motion:
            self._board.show_now()
        else:
            wait = self._board.play(before.state.positions, self._shown, _SLOWNESS).seconds
            wait += _BETWEEN_TURNS
        return wait + _AT_THE_END if match.winners else wait

    def put_away(self) -> None:
        # Late, because the page may still be drawing on these canvases.
        self._bridge.timers.after(self, 8, self._discard)

    def _discard(self) -> None:
        close_all(self)
        self._board.close()
