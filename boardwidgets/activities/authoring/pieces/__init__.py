"""Every piece that a form can edit. To add one, declare it in a module of this package."""

from collections.abc import Iterator

from boardwidgets.activities.authoring.piece import Piece
from boardwidgets.activities.authoring.pieces import boards, counting, diagrams, kit, labs, prose
from boardwidgets.activities.authoring.values import Call, Value
from boardwidgets.language import gettext, gettext_noop

_GROUPS = {
    gettext_noop("Words and questions"): (*prose.PIECES, *kit.ASKING),
    gettext_noop("Games and practice"): (*boards.PIECES, *kit.OTHERS),
    gettext_noop("Diagrams"): diagrams.PIECES,
    gettext_noop("Labs"): labs.PIECES,
    gettext_noop("Counting"): counting.PIECES,
}
PIECES: dict[str, Piece] = {piece.id: piece for group in _GROUPS.values() for piece in group}


def menu() -> dict[str, dict[str, str]]:
    """Return the words for each kind of block that can be added, in groups."""
    return {
        gettext(words): {piece.id: gettext(piece.title) for piece in group if piece.is_offered}
        for words, group in _GROUPS.items()
    }


def made_by_function(name: str) -> Iterator[Piece]:
    called = (piece for piece in PIECES.values() if piece not in prose.PIECES)
    return (piece for piece in called if piece.function_name == name)


def parameters_of_piece(function: str) -> tuple[str, ...] | None:
    """Return those that need no name, or None if the function is no piece."""
    return next((piece.unnamed for piece in made_by_function(function)), None)


def piece_for(call: Call, part: Value = None) -> Piece | None:
    return next((it for it in made_by_function(call.name) if it.reads(call, part)), None)
