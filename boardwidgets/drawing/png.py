"""Paints a picture as a PNG, which even an untrusted notebook will show."""

import unicodedata
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from boardwidgets.bidi import unmarked
from boardwidgets.drawing.shapes import PAPER, Oval, Path, Picture, Text, placed
from boardwidgets.drawing.svg import to_svg
from boardwidgets.language import ENGLISH, current_language
from boardwidgets.pictured import Bundle

OVERSAMPLING = 2  # Pillow does not smooth edges, so we paint large and shrink

_font = lru_cache(maxsize=16)(ImageFont.load_default)


def still(picture: Picture, longest_side: int) -> Bundle:
    """Return a PNG, or if Pillow's font would spoil its words, an SVG for the browser to write."""
    words = "".join(shape.text for shape in picture.shapes if isinstance(shape, Text))
    if current_language().code == ENGLISH.code:
        words = _without_accents(words)
    if all(each.isascii() for each in words if each.isalnum()):
        return {"image/png": to_png(picture, longest_side)}
    width = longest_side * picture.width / max(picture.width, picture.height)
    return {"image/svg+xml": to_svg(picture).replace("<svg", f'<svg width="{width:.0f}"', 1)}


def to_png(picture: Picture, longest_side: int) -> bytes:
    scale = OVERSAMPLING * longest_side / max(picture.width, picture.height)
    size = max(2, round(picture.width * scale)), max(2, round(picture.height * scale))
    image = Image.new("RGB", size, PAPER)
    pen = ImageDraw.Draw(image, "RGBA")
    for shape in placed(picture.shapes, 0, 0, scale):
        if isinstance(shape, Path):
            _paint_path(pen, shape)
        elif isinstance(shape, Oval):
            _paint_oval(pen, shape)
        else:
            _paint_text(pen, shape)
    file = BytesIO()
    image.reduce(OVERSAMPLING).save(file, "PNG", compress_level=3)
    return file.getvalue()


def _paint_path(pen: ImageDraw.ImageDraw, path: Path) -> None:
    points = list(path.points)
    if path.fill:
        pen.polygon(points, path.fill)
        points += points[:2]
    if path.stroke:
        pen.line(points, path.stroke, max(1, round(path.width)), joint="curve")


def _paint_oval(pen: ImageDraw.ImageDraw, oval: Oval) -> None:
    # Pillow draws an outline inside the oval; the other painters centre it on the edge.
    rx = oval.rx + oval.width / 2
    ry = oval.ry + oval.width / 2
    bounds = oval.x - rx, oval.y - ry, oval.x + rx, oval.y + ry
    pen.ellipse(bounds, oval.fill, oval.stroke, round(oval.width))


def _paint_text(pen: ImageDraw.ImageDraw, text: Text) -> None:
    words = _without_accents(unmarked(text.text))
    font = _font(max(1, round(text.size)))
    bold = text.size / 40  # the built-in font has no bold, so we thicken it
    for colour, spread in ((text.stroke, bold + text.width / 2), (text.fill, bold)):
        if colour:
            anchor = "lm" if text.from_left else "mm"
            pen.text((text.x, text.y), words, colour, font, anchor, stroke_width=round(spread))


def _without_accents(words: str) -> str:
    """The built-in font would show a box for a letter such as the dotted r."""
    return "".join(c for c in unicodedata.normalize("NFD", words) if not unicodedata.combining(c))
