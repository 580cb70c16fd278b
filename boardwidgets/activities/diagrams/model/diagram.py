"""A diagram is some steps. In each, pieces are written in, placed, or picked out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from boardwidgets.activities.kit.model.questions import Question, checked_text
from boardwidgets.marking.results import DIFFERENT, SAME, Mark
from boardwidgets.ui.lesson_text import lesson_text

PICKED = "yes"


def authors_words(text: object) -> str:
    """Return words that a diagram was given, in the language in which it is being made."""
    return lesson_text(checked_text(text))


@dataclass(frozen=True)
class Piece:
    """One thing to get right. Work is kept by its `id`."""

    id: str
    label: str
    answer: str  # a number, a place's id, or PICKED or nothing
    hint: str
    hints: Mapping[str, str] = field(default_factory=dict)  # for particular mistakes
    face: str = ""  # what is written on a card, if not its label

    @property
    def question(self) -> Question:
        """What is asked of a piece that is written in."""
        return Question(self.label, self.answer, hints=self.hints, hint=self.hint)


class Step(NamedTuple):
    """One step of building."""

    how: Literal["write", "place", "pick"]
    ask: str
    pieces: Sequence[Piece]
    because: str = ""
    is_aside: bool = False  # its boxes go beside the drawing

    def mark(self, piece: Piece, given: str) -> Mark:
        if self.how == "write":
            return piece.question.mark(given)
        return SAME if given == piece.answer else DIFFERENT

    def hint_for(self, piece: Piece, given: str) -> str:
        if self.how == "write":
            return piece.question.hint_for(self.mark(piece, given))
        return piece.hints.get(given, piece.hint)


class Diagram(NamedTuple):
    drawing: str  # the name of its template
    steps: Sequence[Step]
    parts: Mapping[str, object]  # for the template, and never an answer
    places: Mapping[str, str] = {}  # where cards can go, each with its name
    picture: str | None = None
    skill: str = ""  # the id of the one that it tests
