"""Places the cards of the timeline and the family tree, and the lines between them.

Places are per cent of the way across and down, so the chart can take any shape.
"""

from collections.abc import Sequence
from math import copysign
from typing import NamedTuple

from boardwidgets.activities.history.entries import Entry
from boardwidgets.drawing.shapes import Point

CARD_WIDTH = 13.4
AXIS = 50
LONG_AGO = 7  # where entries with no sure date are marked
FIRST_YEAR = 1550
_LAST_YEAR = 1975
_AXIS_START = 16
_AXIS_END = 98
_MARGIN = 0.6 + CARD_WIDTH / 2
_HALF_HEIGHT = 11.5
_ROWS = {"snakes": 17, "pachisi": 83}
_GENERATIONS = 17, 50, 83


class Card(NamedTuple):
    entry: Entry
    centre: Point
    depth: int = 0  # in the family tree
    leads_to: Point | None = None  # its year on the axis, or its parent's or relative's card

    @property
    def line_start(self) -> float:
        """How far down its line begins. From the centre, it would pass behind other cards."""
        y = self.centre[1]
        if self.leads_to is None or self.leads_to[1] == y:
            return y
        return y + copysign(_HALF_HEIGHT, self.leads_to[1] - y)


def across(year: int) -> float:
    if year < FIRST_YEAR:
        return LONG_AGO
    share = (year - FIRST_YEAR) / (_LAST_YEAR - FIRST_YEAR)
    return _AXIS_START + share * (_AXIS_END - _AXIS_START)


def timeline(entries: Sequence[Entry]) -> list[Card]:
    cards = []
    for family, y in _ROWS.items():
        members = [each for each in entries if each.family == family]
        for place, entry in enumerate(members):
            x = _MARGIN + place * (100 - 2 * _MARGIN) / (len(members) - 1)
            mark = across(entry.year), AXIS + (-6 if y < AXIS else 6)
            cards.append(Card(entry, (x, y), leads_to=mark))
    return cards


def family_tree(entries: Sequence[Entry]) -> list[Card]:
    """Return each card before its children's, which is the order to read them in."""

    def children(entry: Entry) -> list[Entry]:
        return [each for each in entries if each.parent == entry.id]

    def columns(entry: Entry) -> int:
        return sum(map(columns, children(entry))) or 1

    roots = [each for each in entries if not each.parent and (each.relative or children(each))]
    column_width = 100 / sum(map(columns, roots))
    cards = []

    def place(siblings: Sequence[Entry], start: float, depth: int) -> None:
        for entry in siblings:
            width = columns(entry) * column_width
            cards.append(Card(entry, (start + width / 2, _GENERATIONS[depth]), depth))
            place(children(entry), start, depth + 1)
            start += width

    place(roots, 0, 0)
    centres = {card.entry.id: card.centre for card in cards}
    return [
        card._replace(leads_to=centres.get(card.entry.parent or card.entry.relative))
        for card in cards
    ]
