"""Snakes and Ladders."""

from boardwidgets.catalogue import Game, Variation, register
from boardwidgets.drawing.numbered_layout import NumberedLayout
from boardwidgets.engine.board import Board
from boardwidgets.games.snakes import bots
from boardwidgets.games.snakes.boards import BOARDS, BY_TITLE, TITLES
from boardwidgets.games.snakes.rules import FINISHES, SnakesAndLadders
from boardwidgets.language import gettext_noop

_EMPTY_BOARDS = {
    gettext_noop("Empty, 20 squares"): Board(size=20),
    gettext_noop("Empty, 50 squares"): Board(size=50),
    gettext_noop("Empty, 100 squares"): Board(size=100),
}


def _layout(rules: SnakesAndLadders, _players: object) -> NumberedLayout:
    return NumberedLayout(
        rules.board,
        rules.jumps,
        rules.number_on,
        squares=rules.squares,
        head_start=rules.head_start,
        colours=rules.colours,
    )


register(
    Game(
        rules=SnakesAndLadders,
        layout=_layout,
        skilled_bots=bots.skilled,
        boards=BOARDS,
        designer_boards=BY_TITLE | _EMPTY_BOARDS,
        variations=[
            *(Variation(finish, words, {"finish": finish}) for words, finish in FINISHES.items()),
            *(Variation(name, TITLES[name], {"board": board}) for name, board in BOARDS.items()),
        ],
    )
)
