"""A deck's question, laid over the half of the board that the token is not in."""

from collections.abc import Callable
from functools import partial

from boardwidgets.activities.play.model.chair import Chair
from boardwidgets.activities.play.view.board_actions import BoardOwner
from boardwidgets.activities.play.view.screen import PACKAGE
from boardwidgets.decks.deck import Deck, card_words, english_answer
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
            "answer": lambda typed: give(self._in_english(typed)),
            "give_up": lambda: give(None),
            "open_hint": self._open_hint,
            "read_aloud": self._read_aloud,
        }
        self.form = Form(owner, PACKAGE, "question.html", actions)
        self.form.add_class("bw-asking")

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
            about = record.history[-2].state
            card = record.deck_of(about.turn)[step.card]
            hint = card.hint_for(step.given)
        token = about.turn, about.asking.token if about.asking else 0
        is_low = self._layout.spots(match.positions)[token].y > self._layout.height / 2
        self.form.draw(
            card=card,
            words=partial(card_words, card) if card else str,
            hint=hint,
            position=self._chair.game.position,
            side="above" if is_low else "below",
            is_waiting=is_waiting,
            is_mine=self._chair.is_to_play,
            has_hint=self._chair.has_hint,
            needs_only_digits=_needs_only_digits(record.deck_of(about.turn)),
        )

    def _in_english(self, typed: str) -> str:
        card = self._match.question
        return english_answer(card, typed) if card else typed

    def _open_hint(self) -> None:
        self._chair.open_hint()
        if self._chair.has_hint:
            self.show_question()

    def _read_aloud(self) -> None:
        if card := self._match.question:
            ask, *options = (card_words(card, each) for each in (card.ask, *card.options))
            words = ". ".join([ask, listed(options, "or")]).rstrip(". ")
            self._device.speak(spoken(words), interrupt=True)


def _needs_only_digits(deck: Deck) -> bool:
    """It is the same for every card, so that the keyboard gives no answer away."""
    typed = (card.answer for card in deck if not card.options)
    return all(answer.isascii() and answer.isdecimal() for answer in typed)
