"""Paints a picture as SVG."""

from html import escape

from boardwidgets.drawing.shapes import FONT, Oval, Path, Picture, Shape


def to_svg(picture: Picture) -> str:
    width, height, shapes = picture
    body = "".join(map(_element, shapes))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}"'
        f' stroke-linecap="round" stroke-linejoin="round" font-family="{FONT}" font-weight="bold"'
        f' text-anchor="middle">{body}</svg>'
    )


def _element(shape: Shape) -> str:
    style = f'fill="{shape.fill or "none"}"'
    if shape.stroke:
        style += f' stroke="{shape.stroke}" stroke-width="{shape.width:.1f}"'
    if isinstance(shape, Path):
        points = " ".join(f"{x:.1f},{y:.1f}" for x, y in shape.points)
        return f'<{"polygon" if shape.fill else "polyline"} points="{points}" {style}/>'
    if isinstance(shape, Oval):
        x, y, rx, ry, *_ = shape
        return f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{rx:.1f}" ry="{ry:.1f}" {style}/>'
    style += ' text-anchor="start"' if shape.from_left else ""
    return (
        f'<text x="{shape.x:.1f}" y="{shape.y:.1f}" dy="0.35em" font-size="{shape.size:.1f}"'
        f' paint-order="stroke" {style}>{escape(shape.text)}</text>'
    )


def figure(picture: Picture, words: str, widest: int = 640) -> str:
    """Return HTML for a picture, with words for somebody who cannot see it."""
    style = f"max-width: {min(picture.width, widest)}px"
    return f'<div role="img" aria-label="{escape(words)}" style="{style}">{to_svg(picture)}</div>'
