"""Paints a picture as SVG."""

from collections.abc import Iterable
from html import escape

from boardwidgets.drawing.shapes import FONT, Oval, Path, Picture, Shape


def to_svg(picture: Picture) -> str:
    width, height, shapes = picture
    body = elements(shapes)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}"'
        f' stroke-linecap="round" stroke-linejoin="round" font-family="{FONT}" font-weight="bold"'
        f' text-anchor="middle">{body}</svg>'
    )


def elements(shapes: Iterable[Shape]) -> str:
    return "".join(map(_element, shapes))


def _short(number: float) -> str:
    return f"{number:.1f}".removesuffix(".0")


def _element(shape: Shape) -> str:
    style = f'fill="{shape.fill or "none"}"'
    if shape.stroke:
        style += f' stroke="{shape.stroke}" stroke-width="{_short(shape.width)}"'
    if isinstance(shape, Path):
        points = " ".join(f"{_short(x)},{_short(y)}" for x, y in shape.points)
        return f'<{"polygon" if shape.fill else "polyline"} points="{points}" {style}/>'
    if isinstance(shape, Oval):
        x, y, rx, ry, *_ = shape
        centre = f'cx="{_short(x)}" cy="{_short(y)}"'
        return f'<ellipse {centre} rx="{_short(rx)}" ry="{_short(ry)}" {style}/>'
    style += ' text-anchor="start"' if shape.from_left else ""
    return (
        f'<text x="{_short(shape.x)}" y="{_short(shape.y)}" dy="0.35em"'
        f' font-size="{_short(shape.size)}" paint-order="stroke" {style}>'
        f"{escape(shape.painted)}</text>"
    )


def figure(picture: Picture, words: str, widest: int = 640) -> str:
    """Return HTML for a picture, with words for somebody who cannot see it."""
    style = f"max-width: {min(picture.width, widest)}px"
    return f'<div role="img" aria-label="{escape(words)}" style="{style}">{to_svg(picture)}</div>'
