"""Buttons that put the board into words."""

from collections.abc import Callable
from functools import partial

import ipywidgets as ipw

from boardwidgets.activities.play import pictures
from boardwidgets.activities.play.model.board_describer import BoardDescriber
from boardwidgets.activities.play.view.live_board import LiveBoard
from boardwidgets.ui.bridge import Bridge
from boardwidgets.ui.marks import mark
from boardwidgets.ui.parts import button, styled


class DescriberPanel(ipw.Box):
    def __init__(
        self,
        describer: BoardDescriber,
        board: LiveBoard,
        bridge: Bridge,
        say: Callable[[str], None],
    ) -> None:
        def ask(question: Callable[[], str]) -> None:
            say(words := question())
            bridge.device.speak(words, interrupt=True)
            if describer.at is not None:
                board.annotate(pictures.ring(board.layout.passing(describer.seat, 0, describer.at)))

        questions: dict[str, Callable[[], str]] = {
            "What is ahead?": describer.ahead,
            "Square before": partial(describer.step, -1),
            "Next square": partial(describer.step, 1),
            "Next thing": describer.leap,
        }
        super().__init__(
            [button(label, bridge.guarded(partial(ask, each))) for label, each in questions.items()]
        )
        mark(styled(self, "bw-tools bw-describer"), data_speaks=True)
