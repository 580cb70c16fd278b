"""Gyan Chaupar, also called Moksha Patam."""

from boardwidgets.catalogue import Game, Variation, register
from boardwidgets.engine.board import Board
from boardwidgets.games.gyan_chaupar.layout import GyanLayout
from boardwidgets.games.gyan_chaupar.rules import SQUARES, GyanChaupar
from boardwidgets.games.gyan_chaupar.squares import OLD_BOARD, SNAKES
from boardwidgets.language import gettext_noop

register(
    Game(
        rules=GyanChaupar,
        layout=lambda rules, _: GyanLayout(rules),
        boards={"gyan-chaupar": OLD_BOARD},
        designer_boards={
            gettext_noop("The old board"): OLD_BOARD,
            gettext_noop("The old board, with no names"): Board(OLD_BOARD.jumps, size=SQUARES),
            gettext_noop("Empty, but for the last snake"): Board(
                {SQUARES: SNAKES[SQUARES]}, size=SQUARES
            ),
        },
        variations=[
            Variation("stop", gettext_noop("Stop on 72"), {"overshoot": "stop"}),
            Variation("lost", gettext_noop("Lose a throw past 72"), {"overshoot": "lost"}),
        ],
    )
)
