"""The parts that the kit's cards share."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from typing import Any

import ipywidgets as ipw

from boardwidgets.drawing.maths_text import stacked
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.parts import (
    button,
    entry,
    form,
    group,
    set_class,
    show,
    status,
    styled,
    words,
)


class Answering(ipw.Box):
    """The two ways to give an answer: type it, or press one of some options."""

    def __init__(self, options: Sequence[str], submit: str, give: Callable[[str], None]) -> None:
        self._typed = typed = entry("Your answer")
        self._buttons = {option: button(option, partial(give, option)) for option in options}
        typing = form("", typed, button(submit, lambda: give(typed.value), "bw-primary"))
        show(typing, not options)
        super().__init__([typing, *self._buttons.values()])
        styled(self, "bw-exits bw-choices" if options else "bw-exits")

    def show_given(self, answer: str | None) -> None:
        self._typed.value = answer or ""
        for option, pressed in self._buttons.items():
            set_class(pressed, "bw-primary", option == answer)


class Explaining(ipw.Box):
    """Where a pupil in a live class gives a reason, which only the teacher reads."""

    def __init__(self, owner: ActivityView[Any]) -> None:
        self._model = owner.model
        self._typed = entry("Why?")
        self._sent = status()
        self._typed.placeholder = "I think so because..."
        send = owner.button("Tell my teacher", lambda: self._model.explain(self._typed.value))
        super().__init__([form("bw-why", self._typed, send), self._sent])
        styled(self, "bw-form")

    def load(self) -> None:
        self._typed.value = self._model.work.reason

    def draw(self, has_answered: bool) -> None:
        is_in_class = self._model.device.classroom is not None
        show(self, has_answered and is_in_class and self._model.asks_why)
        reason = self._model.work.reason
        self._sent.value = reason and f"Your teacher can read: {escape(reason)}"


class Revealing(ipw.Box):
    """The answer to a vote or a prediction: by a button, or in a class, when it is released."""

    def __init__(self, owner: ActivityView[Any]) -> None:
        self._model = owner.model
        self._words = status("bw-answer-told")
        self._button = owner.button("Show the answer", self._reveal)
        super().__init__([self._button, self._words])
        styled(self, "bw-form")

    def draw(self, has_answered: bool) -> None:
        model = self._model
        classroom = self._model.device.classroom
        is_shown = classroom.is_released if classroom else model.work.shown
        show(self, bool(model.answer) and has_answered and (is_shown or not classroom))
        show(self._button, not is_shown)
        self._words.value = stacked(model.answer) if is_shown and has_answered else ""

    def _reveal(self) -> None:
        self._model.work.shown = True


def beside(picture: str, card: ipw.Widget) -> ipw.Widget:
    """Return a card with its picture, which goes at its side where there is room."""
    return group("bw-pictured", words("bw-illustration", picture), card) if picture else card
