"""Buttons that put the board into words."""

from collections.abc import Callable
from functools import partial

import ipywidgets as ipw

from boardwidgets.activities.play import pictures
from boardwidgets.activities.play.model.lookout import Lookout
from boardwidgets.activities.play.view.live_board import LiveBoard
from boardwidgets.ui.bridge import Bridge
from boardwidgets.ui.marks import mark
from boardwidgets.ui.parts import button, styled


class LookoutPanel(ipw.Box):
    def __init__(
        self, lookout: Lookout, board: LiveBoard, bridge: Bridge, say: Callable[[str], None]
    ) -> None:
        def ask(question: Callable[[], str]) -> None:
            say(words := question())
            bridge.device.speak(words, interrupt=True)
            if lookout.at is not None:
                board.annotate(pictures.ring(board.layout.passing(lookout.seat, 0, lookout.at)))

        questions: dict[str, Callable[[], str]] = {
            "What is ahead?": lookout.ahead,
            "Square before": partial(lookout.step, -1),
            "Next square": partial(lookout.step, 1),
            "Next thing": lookout.leap,
        }
        super().__init__(
            [button(label, bridge.guarded(partial(ask, each))) for label, each in questions.items()]
        )
        mark(styled(self, "bw-tools bw-lookout"), data_speaks=True)
