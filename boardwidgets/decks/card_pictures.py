"""The pictures that a card can ask for. Each is a word and some numbers, such as "dots 7".

A card can also name a photograph in a lesson's folder.
"""

import re
from typing import NamedTuple

from boardwidgets import checks
from boardwidgets.errors import RulesError
from boardwidgets.language import _

_LONGEST = 100
LONGEST_DESCRIPTION = 200
LONGEST_PICTURE = 2 * LONGEST_DESCRIPTION  # in letters, with a photograph's name
PHOTO_FILE = r"\w[\w-]*\.(?:jpe?g|png)"
_PHOTO = re.compile(rf"([^/\\:]+)/({PHOTO_FILE})(?: +(.*))?")


class _Numbers(NamedTuple):
    fewest: int
    most: int
    lowest: int
    highest: int


KINDS = {
    "dots": _Numbers(1, 1, 0, 30),  # in ten frames
    "scattered": _Numbers(2, 2, 0, 99),  # how many dots, and which arrangement
    "pairs": _Numbers(1, 1, 1, 20),
    "blocks": _Numbers(1, 1, 1, 999),
    "array": _Numbers(2, 2, 1, 12),  # rows and columns
    "fox": _Numbers(2, 2, 0, 100),  # the end of a number line, and where Fox is
    "arrow": _Numbers(2, 2, 0, 1000),  # the same, with only the ends numbered
    "bar": _Numbers(2, 2, 0, 20),  # the parts that are shaded, and all the parts
    "bag": _Numbers(3, 3, 0, 10),  # red, blue and yellow counters
    "spinner": _Numbers(1, 24, 0, 1000),  # its sectors
    "outcomes": _Numbers(2, 2, 1, 10),  # the sides of two dice
    "table": _Numbers(4, 4, 0, 9999),  # ladder and won, ladder and lost, no ladder and won, neither
}
_MOST_SCATTERED = 20


class CardPicture(NamedTuple):
    kind: str
    numbers: tuple[int, ...]

    def __str__(self) -> str:
        return " ".join([self.kind, *map(str, self.numbers)])


class Photo(NamedTuple):
    """Written as "coins/penny.jpg A worn penny"."""

    lesson: str
    file: str
    description: str

    def __str__(self) -> str:
        return f"{self.lesson}/{self.file} {self.description}".strip()


def read_photo(text: object) -> Photo | None:
    found = isinstance(text, str) and len(text) <= LONGEST_PICTURE and _PHOTO.fullmatch(text)
    return Photo(*found.groups("")) if found else None


def is_card_picture(text: str) -> bool:
    return text.partition(" ")[0] in KINDS


def read_picture(text: object) -> CardPicture:
    kind, *words = checks.short_text(_("A picture"), text, _LONGEST).lower().split()
    allowed = KINDS[checks.one_of(_("A picture"), kind, list(KINDS))]
    name = _("The numbers of a picture")
    numbers = tuple(
        checks.whole_number(
            name, int(word) if word.isdecimal() else word, allowed.lowest, allowed.highest
        )
        for word in checks.items(name, words, allowed.fewest, allowed.most)
    )
    picture = CardPicture(kind, numbers)
    if not _makes_sense(picture):
        raise RulesError(_("The picture %(picture)s cannot be drawn.", picture=repr(text)))
    return picture


def _makes_sense(picture: CardPicture) -> bool:
    match picture:
        case ("fox" | "arrow", (whole, part)) | ("bar", (part, whole)):
            return whole > 0 and part <= whole
        case ("scattered", (dots, _arrangement)):
            return dots <= _MOST_SCATTERED
    return True
