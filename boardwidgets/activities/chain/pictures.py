"""A board on which the squares of a matrix's wrong rows stand out."""

from collections.abc import Collection

from boardwidgets.catalogue import numbered_layout
from boardwidgets.drawing.animals import portrait
from boardwidgets.drawing.shapes import Path, Picture, box, fitted
from boardwidgets.engine.numbered import NumberedRace

_PLAIN = "#efede8"
_WRONG = "#ffd3b8"
_RING = "#d9480f"


def marked_board(rules: NumberedRace, wrong: Collection[int], shown: int | None) -> Picture:
    """Return the board with each wrong square tinted, and Fox in a ring on the one shown."""
    layout = numbered_layout(rules)
    if shown is None:
        return layout.board()
    place = layout.cell(shown) if shown else layout.area(0, 0, 0)
    shapes = [
        *layout.ground(lambda square: _WRONG if square in wrong else _PLAIN),
        *layout.jump_shapes(rules.jumps),
        Path(box(place, 8) * 2, None, _RING, 11),
        *layout.writing(),
        *fitted(portrait("fox"), layout.area(0, 0, shown)),
    ]
    return Picture(layout.width, layout.height, shapes)
