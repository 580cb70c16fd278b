"""Draws the timeline and the family tree as cards, and says where each card is."""

from collections.abc import Callable, Sequence
from textwrap import wrap

from boardwidgets.activities.history.model import Entry
from boardwidgets.drawing import prompts
from boardwidgets.drawing.shapes import (
    GOLD,
    INK,
    PAPER,
    Area,
    Path,
    Picture,
    Shape,
    Text,
    between,
    box,
    disc,
    line,
)

WIDTH = 1000
HEIGHT = 440
_CARD = 134
_TALL = 104
_AXIS = 220
_FIRST_YEAR = 1550
_LAST_YEAR = 2000
_FILLS = {"attested": "#dff5d5", "unsettled": "#fff3c4", "legend": "#ffe0dc", "": "#ffffff"}
_GREY = "#8a80a8"

Cards = dict[int, Area]  # by the entry's number
Grader = Callable[[Entry], str]  # gives nothing for a card whose grade is not to be seen yet


def timeline(entries: Sequence[Entry], grade: Grader) -> tuple[Picture, Cards]:
    shapes = prompts.panel(WIDTH, HEIGHT)
    cards = {}
    for family, top in (("snakes", 16), ("pachisi", HEIGHT - 16 - _TALL)):
        numbers = [number for number, entry in enumerate(entries) if entry.family == family]
        for place, number in enumerate(numbers):
            cards[number] = card = Area(
                14 + place * (WIDTH - 28 - _CARD) / (len(numbers) - 1), top, _CARD, _TALL
            )
            mark = _x(entries[number].year), _AXIS + (-23 if top < _AXIS else 23)
            edge = card.centre[0], top + _TALL * (top < _AXIS)
            shapes += [
                line([edge, mark], _GREY, 2),
                disc(*mark, 7, _FILLS[grade(entries[number])], INK, 2),
            ]
    shapes += [
        line([(x0, _AXIS), (x1, _AXIS)], INK, 4)
        for x0, x1 in ((24, 140), (_x(_FIRST_YEAR), _x(_LAST_YEAR)))
    ]
    marks = {"long ago?": 82.0} | {str(year): _x(year) for year in range(1600, _LAST_YEAR + 1, 100)}
    shapes += [
        Text(min(x, WIDTH - 36), _AXIS, label, 19, INK, PAPER, 12) for label, x in marks.items()
    ]
    return _with_cards(shapes, entries, cards, grade), cards


def family_tree(entries: Sequence[Entry], grade: Grader) -> tuple[Picture, Cards]:
    number_of = {entry.name: number for number, entry in enumerate(entries)}
    cards: Cards = {}

    def place(entry: Entry, left: float, depth: int) -> float:
        """Put an entry above its children, and return the width that they take."""
        width = 0.0
        for child in (each for each in entries if each.parent == entry.name):
            width += place(child, left + width, depth + 1)
        width = max(width, _CARD + 24)
        cards[number_of[entry.name]] = Area(
            left + (width - _CARD) / 2, 16 + depth * 152, _CARD, _TALL
        )
        return width

    left = 26.0
    parents = {entry.parent for entry in entries}
    for root in (
        each for each in entries if not each.parent and (each.relative or each.name in parents)
    ):
        left += place(root, left, 0)
    shapes = prompts.panel(WIDTH, HEIGHT)
    for number, card in cards.items():
        entry = entries[number]
        if entry.parent:
            above = cards[number_of[entry.parent]]
            shapes += prompts.arrow(
                [(above.centre[0], above.y + _TALL), (card.centre[0], card.y - 12)],
                _GREY,
                4,
                halo=False,
            )
        elif entry.relative:
            ends = card.centre, cards[number_of[entry.relative]].centre
            shapes += [disc(*between(*ends, step / 22), 3, _GREY) for step in range(22)]
    return _with_cards(shapes, entries, cards, grade), dict(sorted(cards.items()))


def chosen(card: Area) -> list[Shape]:
    ring = box(card.inset(-3), 14) * 2
    return [Path(ring, None, INK, 9), Path(ring, None, GOLD, 5)]


def _x(year: int) -> float:
    return (
        82 if year < _FIRST_YEAR else 170 + 806 * (year - _FIRST_YEAR) / (_LAST_YEAR - _FIRST_YEAR)
    )


def _with_cards(
    shapes: list[Shape], entries: Sequence[Entry], cards: Cards, grade: Grader
) -> Picture:
    for number, card in cards.items():
        entry = entries[number]
        x = card.centre[0]
        rows = wrap(entry.name, 13)
        shapes.append(Path(box(card, 12), _FILLS[grade(entry)], INK, 2))
        shapes += [
            Text(x, card.y + 39 + 20 * (row - len(rows) / 2), words, 17)
            for row, words in enumerate(rows)
        ]
        shapes += [
            Text(x, card.y + 67, entry.when, 17, "#5b3fd0"),
            Text(x, card.y + 89, grade(entry) or "?", 16, "#5a5470"),
        ]
    return Picture(WIDTH, HEIGHT, shapes)
