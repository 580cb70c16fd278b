"""Gyan Chaupar, also called Moksha Patam."""

from boardwidgets.catalogue import Game, Variation, register
from boardwidgets.engine.board import Board
from boardwidgets.games.gyan_chaupar.layout import GyanLayout
from boardwidgets.games.gyan_chaupar.rules import SQUARES, GyanChaupar
from boardwidgets.games.gyan_chaupar.squares import OLD_BOARD, SNAKES

register(
    Game(
        rules=GyanChaupar,
        layout=lambda rules, _: GyanLayout(rules),
        boards={"gyan-chaupar": OLD_BOARD},
        designer_boards={
            "The old board": OLD_BOARD,
            "The old board, with no names": Board(OLD_BOARD.jumps, size=SQUARES),
            "Empty, but for the last snake": Board({SQUARES: SNAKES[SQUARES]}, size=SQUARES),
        },
        variations=[
            Variation("stop", "Stop on 72", {"overshoot": "stop"}),
            Variation("lost", "Lose a throw past 72", {"overshoot": "lost"}),
        ],
    )
)
