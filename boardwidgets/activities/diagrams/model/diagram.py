"""A diagram is some steps. In each, pieces are written in, placed, or picked out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from boardwidgets.activities.kit.model.questions import Question, Verdict

PICKED = "yes"


@dataclass(frozen=True)
class Piece:
    """One thing to get right. Work is kept by its `id`."""

    id: str
    label: str
    answer: str  # a number, a place's id, or PICKED or nothing
    hint: str
    hints: Mapping[str, str] = field(default_factory=dict)  # for particular mistakes
    face: str = ""  # what is written on a card, if not its label


class Stride(NamedTuple):
    """One step of building."""

    how: Literal["write", "place", "pick"]
    ask: str
    pieces: Sequence[Piece]
    because: str = ""
    is_aside: bool = False  # its boxes go beside the drawing

    def check(self, piece: Piece, given: str) -> Verdict:
        """Return whether a piece is right, and any hint. An unreadable number is refused."""
        if self.how != "write":
            return Verdict(given == piece.answer, piece.hints.get(given, piece.hint))
        question = Question(piece.label, piece.answer, hints=piece.hints, hint=piece.hint)
        right, words = question.check(given)
        return Verdict(right, words.removeprefix("Not yet. "))


class Diagram(NamedTuple):
    drawing: str  # the name of its template
    steps: Sequence[Stride]
    parts: Mapping[str, object]  # for the template, and never an answer
    places: Mapping[str, str] = {}  # where cards can go, each with its name
    picture: str | None = None
