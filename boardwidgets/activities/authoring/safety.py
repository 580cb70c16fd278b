"""Tells the cells that are only the kit's pieces, with plain values, from all other code."""

import re
from collections.abc import Sequence

from boardwidgets.activities.authoring.pieces import piece_for
from boardwidgets.activities.authoring.python_text import ALL_UNNAMED
from boardwidgets.activities.authoring.scope import Reading, Scope
from boardwidgets.activities.authoring.values import Call, everything_in, resolved
from boardwidgets.decks.card_pictures import read_photo

_MOST_CELLS = 2000
_MOST_STATEMENTS = 3000
_NAME_FILES = ("name", "picture", ALL_UNNAMED)  # the arguments by which a piece finds a file
_LEADS_OUT = re.compile(r"^[/~.]|/\.|[\\:]")


def unsafe_cells(sources: Sequence[str]) -> list[int]:
    """Given all a lesson's code cells in order, return the places of those that could do more.

    A safe cell may import our package, give plain values to variables, and show one piece.
    """
    scope = Scope()
    unsafe = []
    for at, source in enumerate(sources):
        is_too_much = at >= _MOST_CELLS or scope.count > _MOST_STATEMENTS
        if is_too_much or not _is_safe(scope.read(str(at), source)):
            unsafe.append(at)
    return unsafe


def _is_safe(reading: Reading) -> bool:
    if not reading.shows:
        return reading.is_plain
    call: Call = resolved(reading.shows, reading.variables)
    names = everything_in([call.arguments.get(each) for each in _NAME_FILES])
    paths = (_path_in(each) for each in names if isinstance(each, str))
    is_declared = call.name == "diagram" or piece_for(call) is not None
    return is_declared and not any(map(_LEADS_OUT.search, paths))


def _path_in(text: str) -> str:
    photo = read_photo(text)
    return f"{photo.lesson}/{photo.file}" if photo else text
