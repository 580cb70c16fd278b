"""What the coach draws over a board: a pointing hand, and the danger to each token."""

from boardwidgets.drawing import prompts
from boardwidgets.drawing.layout import CELL, Layout, Spot
from boardwidgets.drawing.shapes import WHITE, Area, Path, Shape, Text, box, disc

_WARNING = "#c92a2a"


def pointer(layout: Layout, token: Spot, end: Area) -> list[Shape]:
    """Return a hand at a token, and a ring where it would go."""
    rings = (
        disc(*end.centre, 0.4 * CELL, None, ink, width)
        for ink, width in ((WHITE, 20), (prompts.GREEN, 12))
    )
    scale = layout.width / 1100
    below = min(token.y + 0.25 * token.size, layout.height - 88 * scale)
    return [*rings, *prompts.hand(min(token.x, layout.width - 46 * scale), below, scale)]


def warning(layout: Layout, token: Spot, words: str) -> list[Shape]:
    """Return a badge above a token."""
    x = min(max(token.x, 62), layout.width - 62)
    y = token.y + (72 if token.y < CELL else -72)
    badge = Path(box(Area(x - 60, y - 29, 120, 58), 22), _WARNING, WHITE, 6)
    return [badge, Text(x, y, words, 48, WHITE)]
