"""Paints a picture as a PNG, which even an untrusted notebook will show."""

import unicodedata
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from boardwidgets.drawing.shapes import PAPER, Oval, Path, Picture, Text, placed

OVERSAMPLING = 2  # Pillow does not smooth edges, so we paint large and shrink

_font = lru_cache(maxsize=16)(ImageFont.load_default)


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
    # The built-in font would show a box for a letter such as the dotted r.
    words = "".join(
        c for c in unicodedata.normalize("NFD", text.text) if not unicodedata.combining(c)
    )
    font = _font(max(1, round(text.size)))
    bold = text.size / 40  # the built-in font has no bold, so we thicken it
    for colour, spread in ((text.stroke, bold + text.width / 2), (text.fill, bold)):
        if colour:
            anchor = "lm" if text.from_left else "mm"
            pen.text((text.x, text.y), words, colour, font, anchor, stroke_width=round(spread))
