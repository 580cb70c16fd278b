"""A deck's question, laid over the half of the board that the token is not in."""

from collections.abc import Callable

from boardwidgets.activities.play.model.chair import Chair
from boardwidgets.activities.play.view.board_actions import BoardOwner
from boardwidgets.activities.play.view.screen import PACKAGE
from boardwidgets.drawing.layout import Layout
from boardwidgets.drawing.maths_text import spoken
from boardwidgets.engine.state import Answer
from boardwidgets.phrases import listed
from boardwidgets.ui.form import Form
from boardwidgets.ui.panel import Actions


class QuestionCard:
    def __init__(
        self, owner: BoardOwner, chair: Chair, layout: Layout, give: Callable[[str | None], None]
    ) -> None:
        self._chair = chair
        self._match = chair.game.match
        self._layout = layout
        self._device = owner.device
        actions: Actions = {
            "answer": give,
            "give_up": lambda: give(None),
            "read_aloud": self._read_aloud,
        }
        self.form = Form(owner, PACKAGE, "question.html", actions)
        self.form.add_class("bw-asking")
        # The same for every card, so that the keyboard gives no answer away.
        self._needs_only_digits = all(
            card.answer.isascii() and card.answer.isdecimal()
            for card in self._match.rules.deck or ()
            if not card.options
        )

    def show_question(self) -> None:
        """After a wrong answer the card stays, with the right one, until the next roll."""
        match = self._match
        record = self._match.record
        card = match.question
        step = record.now.step
        is_waiting = card is not None
        about = record.now.state
        hint = ""
        if not card and isinstance(step, Answer) and not step.right and not match.over:
            assert match.rules.deck
            card = match.rules.deck[step.card]
            about = record.history[-2].state
            hint = card.hint_for(step.given)
        token = about.turn, about.asking.token if about.asking else 0
        is_low = self._layout.spots(match.positions)[token].y > self._layout.height / 2
        self.form.draw(
            card=card,
            hint=hint,
            position=self._chair.game.position,
            side="above" if is_low else "below",
            is_waiting=is_waiting,
            is_mine=self._chair.is_to_play,
            needs_only_digits=self._needs_only_digits,
        )

    def _read_aloud(self) -> None:
        if card := self._match.question:
            words = ". ".join([card.ask, listed(card.options, "or")]).rstrip(". ")
            self._device.speak(spoken(words), interrupt=True)
