"""What is drawn over a board: the coach's hand, the danger to a token, and a token's letter."""

from boardwidgets.drawing import prompts
from boardwidgets.drawing.layout import CELL, Layout, Spot
from boardwidgets.drawing.shapes import GOLD, INK, WHITE, Area, Path, Shape, Text, box, disc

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


def ring(square: Area) -> list[Shape]:
    return [
        disc(*square.centre, 0.55 * CELL, None, ink, width)
        for ink, width in ((INK, 18), (GOLD, 10))
    ]


def warning(layout: Layout, token: Spot, words: str) -> list[Shape]:
    """Return a badge above a token."""
    x = min(max(token.x, 62), layout.width - 62)
    y = token.y + (72 if token.y < CELL else -72)
    badge = Path(box(Area(x - 60, y - 29, 120, 58), 22), _WARNING, WHITE, 6)
    return [badge, Text(x, y, words, 48, WHITE)]


def tag(layout: Layout, token: Spot, letter: str) -> list[Shape]:
    """Return a letter at a token's shoulder, large enough to read on a phone."""
    radius = layout.width / 38
    x = min(token.x + token.size / 2 + 0.7 * radius, layout.width - radius)
    y = max(token.y - token.size / 2 - 0.7 * radius, radius)
    return [disc(x, y, radius, INK, WHITE, radius / 6), Text(x, y, letter, 1.45 * radius, WHITE)]
