"""Tells the cells that are only the kit's pieces, with plain values, from all other code."""

import re
from collections import defaultdict
from collections.abc import Container, Sequence

from boardwidgets.activities.authoring.effort import could_be_costly, effort_for
from boardwidgets.activities.authoring.pieces import piece_for
from boardwidgets.activities.authoring.python_text import ALL_UNNAMED
from boardwidgets.activities.authoring.scope import Reading, Scope
from boardwidgets.activities.authoring.values import Call, Value, everything_in, is_rules, resolved
from boardwidgets.decks.card_pictures import read_photo

_MOST_CELLS = 2000
_MOST_STATEMENTS = 3000
_MOST_VALUES = 40_000  # each of which is looked at while a room waits
_MOST_EFFORT = 500  # which is a few seconds, and allows a board of 1,000 squares and some labs
_NAME_FILES = ("name", "picture", ALL_UNNAMED)  # the arguments by which a piece finds a file
_LEADS_OUT = re.compile(r"^[/~.]|/\.|[\\:]")


def unsafe_cells(sources: Sequence[str], trusted: Container[str] = ()) -> list[int]:
    """Given all a lesson's code cells in order, return the places of those that could do more.

    A safe cell may import our package, give plain values to variables, and show one piece. A
    `trusted` cell is safe too, if the only plain values that it is given are rules. A room runs all
    the earlier cells for each screen, so together they must be quick.
    """
    scope = Scope()
    unsafe = []
    effort = 0.0
    # A cell may fail or be left out, so a variable may still have any value that it has ever had.
    ever: defaultdict[str, list[Value]] = defaultdict(list)
    costly: set[str] = set()
    for at, source in enumerate(sources):
        is_too_much = scope.count > _MOST_STATEMENTS or scope.size > _MOST_VALUES
        if at >= _MOST_CELLS or is_too_much or effort > _MOST_EFFORT:
            unsafe.append(at)
            continue
        reading = scope.read(str(at), source)
        given = [value for name in reading.needs for value in ever[name]]
        is_trusted = source in trusted and not reading.is_plain and all(map(is_rules, given))
        effort += sum(map(effort_for, given if is_trusted else reading.values))
        set_here = {name for each in reading.made for name in each.statement.assigns}
        is_slow = effort > _MOST_EFFORT or bool(set_here & costly)
        if is_slow or not (is_trusted or _is_only_a_piece(reading)):
            unsafe.append(at)
        for name in set_here & reading.variables.keys():
            ever[name].append(reading.variables[name])
            if could_be_costly(reading.variables[name]):
                costly.add(name)
    return unsafe


def _is_only_a_piece(reading: Reading) -> bool:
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
