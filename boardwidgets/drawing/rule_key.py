"""The key to an invented game: one of each kind of sign that it uses, and its dice."""

from math import ceil
from typing import NamedTuple

from boardwidgets.drawing.dice_art import die_picture
from boardwidgets.drawing.layout import CELL
from boardwidgets.drawing.rule_art import head_start_picture, rule_picture
from boardwidgets.drawing.shapes import (
    PAPER,
    Area,
    Path,
    Picture,
    Shape,
    Text,
    box,
    fitted,
    letters_wide,
)
from boardwidgets.engine.dice import AnyDie, Spinner
from boardwidgets.engine.numbered import as_race
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.square_rules import KINDS
from boardwidgets.language import _, ngettext
from boardwidgets.phrases import listed

_ENTRY_WIDTH = 3.1 * CELL
_ENTRY_HEIGHT = 80
_ROOM_FOR_LETTERS = 410  # their number times their size


class Entry(NamedTuple):
    picture: Picture
    words: str


def key_of(rules: Rules) -> list[Entry]:
    """Return the key, which is empty for a game with nothing of an inventor's own."""
    return [*signs_of(rules), *_dice_of(rules)]


def signs_of(rules: Rules) -> list[Entry]:
    """Return the part of the key that explains the board."""
    race = as_race(rules)
    if not race:
        return []
    examples = {rule.kind: rule for rule in reversed(list(race.squares.values()))}
    used = (examples[kind] for kind in KINDS if kind in examples)
    entries = [Entry(rule_picture(rule), rule.title) for rule in used]
    ahead = [seat for seat, square in enumerate(race.head_start or ()) if square]
    for seat in ahead[:1]:
        # Translators: beside the sign that marks this player's starting square.
        words = _("Player %(number)s starts", number=seat + 1)
        entries.append(Entry(head_start_picture(seat), words))
    return entries


def _dice_of(rules: Rules) -> list[Entry]:
    dice = list(dict.fromkeys(rules.dice))
    if len(dice) > 1:
        return [Entry(die_picture(die), whose(rules, die)) for die in dice]
    return [Entry(die_picture(die), _("The spinner")) for die in dice if isinstance(die, Spinner)]


def whose(rules: Rules, die: AnyDie) -> str:
    """Return a caption for one of a game's dice, which is empty if everybody throws it."""
    numbers = [number for number, each in enumerate(rules.dice, 1) if each == die]
    if len(numbers) == len(rules.dice):
        return ""
    # Translators: under a picture of a die, to say who throws it.
    return ngettext("Player %(who)s", "Players %(who)s", len(numbers), who=listed(numbers))


def with_key(board: Picture, key: list[Entry]) -> Picture:
    """Return a board with its key beneath it."""
    if not key:
        return board
    width = max(board.width, _ENTRY_WIDTH)
    columns = int(width // _ENTRY_WIDTH)
    height = ceil(len(key) / columns) * _ENTRY_HEIGHT + 8
    shapes: list[Shape] = [Path(box(Area(0, board.height, width, height), 16), PAPER)]
    for index, (picture, words) in enumerate(key):
        row, column = divmod(index, columns)
        place = Area(12 + column * width / columns, board.height + 8 + row * _ENTRY_HEIGHT, 72, 72)
        shapes += fitted(picture, place)
        size = min(27, _ROOM_FOR_LETTERS / letters_wide(words))
        shapes.append(Text(place.x + 82, place.centre[1], words, size, from_left=True))
    return Picture(width, board.height + height, [*board.shapes, *shapes])
