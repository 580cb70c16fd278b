"""A hands-up vote, taken before the experiment and again after it."""

from collections.abc import Sequence
from functools import partial
from html import escape

import ipywidgets as ipw

from boardwidgets.classroom.questions import checked_options, checked_text
from boardwidgets.widgets.lesson_widget import LessonWidget
from boardwidgets.widgets.parts import group, on_change, styled, words

MOST_HANDS = 999
_ROUNDS = ("Before", "After")


def vote(ask: str, options: Sequence[str]) -> "Vote":
    """Return a card for counting hands, with the count before beside the count after."""
    return Vote(checked_text(ask), checked_options(options))


class Vote(LessonWidget):
    def __init__(self, ask: str, options: Sequence[str]) -> None:
        super().__init__(ask, options)
        self._options = options
        self._bars = [words("bw-vote-bars") for _ in options]
        self._boxes = {
            when: [
                ipw.BoundedIntText(
                    min=0,
                    max=MOST_HANDS,
                    description=f"{when}: {escape(option)}",
                    continuous_update=True,
                )
                for option in options
            ]
            for when in _ROUNDS
        }
        cells = [words("", ""), *(words("bw-title", when) for when in _ROUNDS)]
        for bars, *boxes in zip(self._bars, *self._boxes.values(), strict=True):
            cells += [bars, *(styled(box, "bw-unlabelled") for box in boxes)]
        for when, boxes in self._boxes.items():
            for box in boxes:
                on_change(box, self.act(partial(self._count, when)))
        asking = words("bw-ask", f"<b>Hands up.</b> {escape(ask)}")
        self.lay_out(group("bw-lab bw-card", asking, group("bw-vote", *cells), self.message))

    def load(self) -> None:
        for when, boxes in self._boxes.items():
            for box, hands in zip(boxes, self._hands(when), strict=True):
                box.value = hands

    def draw(self) -> None:
        counts = [self._hands(when) for when in _ROUNDS]
        most = max(1, *map(max, counts))
        for option, bars, *hands in zip(self._options, self._bars, *counts, strict=True):
            bars.value = escape(option) + "".join(
                f'<i style="width: {n / most:.0%}"></i>' for n in hands
            )

    def _hands(self, when: str) -> list[int]:
        return self.work.counts.get(when, [0] * len(self._options))

    def _count(self, when: str) -> None:
        self.work.counts[when] = [box.value for box in self._boxes[when]]
        self.say(f"{when}: {sum(self._hands(when))} hands in all.")
