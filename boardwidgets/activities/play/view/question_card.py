"""A deck's question, laid over the half of the board that the token is not in."""

from collections.abc import Callable

from boardwidgets import templates
from boardwidgets.activities.play.model.chair import Chair
from boardwidgets.drawing.layout import Layout
from boardwidgets.drawing.maths_text import spoken
from boardwidgets.engine.state import Answer
from boardwidgets.ui.device import Device
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import styled


class QuestionCard(Panel):
    def __init__(
        self, chair: Chair, layout: Layout, device: Device, give: Callable[[str | None], None]
    ) -> None:
        self._chair = chair
        self._match = chair.game.match
        self._layout = layout
        self._device = device
        super().__init__(
            {
                "answer": lambda *typed: give("".join(map(str, typed))),
                "give_up": lambda: give(None),
                "read_aloud": self._read_aloud,
            }
        )
        styled(self, "bw-asking")
        # The same for every card, so that the keyboard gives no answer away.
        self._needs_only_digits = all(
            card.answer.isascii() and card.answer.isdecimal()
            for card in self._match.rules.deck or ()
            if not card.options
        )

    def draw(self) -> None:
        """After a wrong answer the card stays, with the right one, until the next roll."""
        match = self._match
        record = self._match.record
        card = match.question
        step = record.now.step
        is_waiting = card is not None
        about = record.now.state
        if not card and isinstance(step, Answer) and not step.right and not match.over:
            assert match.rules.deck
            card = match.rules.deck[step.card]
            about = record.history[-2].state
        token = about.turn, about.asking.token if about.asking else 0
        is_low = self._layout.spots(match.positions)[token].y > self._layout.height / 2
        self.html = templates.render(
            "question.html",
            "boardwidgets.activities.play",
            card=card,
            name=f"bw-{self.model_id[:8]}",
            position=self._chair.game.position,
            side="above" if is_low else "below",
            is_waiting=is_waiting,
            is_mine=self._chair.is_to_play,
            needs_only_digits=self._needs_only_digits,
        )

    def _read_aloud(self) -> None:
        if card := self._match.question:
            words = ". ".join([card.ask, ", or ".join(card.options)]).rstrip(". ")
            self._device.speak(spoken(words), interrupt=True)
