"""The boards that come with Snakes and Ladders."""

from boardwidgets.engine.board import Board
from boardwidgets.language import gettext_noop

_LADDERS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
_SNAKES = {16: 6, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}

BOARDS = {
    # Milton Bradley, about 1952, as studied by Althoen, King and Schilling (1993).
    "classic": Board(_LADDERS | _SNAKES | {47: 26}),
    # A much copied edition with one snake moved, as studied by DataGenetics (2011).
    "classic-48": Board(_LADDERS | _SNAKES | {48: 26}),
    # Our own: more ladders than snakes, and no snake falls further than one row.
    "gentle-30": Board({3: 11, 7: 17, 13: 23, 19: 29, 15: 9, 27: 21}, size=30),
}
TITLES = {
    "classic": gettext_noop("Classic, 100 squares"),
    "classic-48": gettext_noop("Classic, snake on 48"),
    "gentle-30": gettext_noop("Gentle, 30 squares"),
}
BY_TITLE = {TITLES[name]: board for name, board in BOARDS.items()}
