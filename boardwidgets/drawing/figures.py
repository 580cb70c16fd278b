"""A picture as HTML, with words for those who cannot see it."""

from functools import lru_cache
from pathlib import Path

from markupsafe import Markup

from boardwidgets.decks.card_pictures import Photo, read_photo, read_picture
from boardwidgets.decks.flashcards import Flashcard
from boardwidgets.drawing.question_pictures import question_picture
from boardwidgets.drawing.shapes import Picture
from boardwidgets.drawing.svg import to_svg
from boardwidgets.errors import RefusalError
from boardwidgets.files.pictures import clean_picture
from boardwidgets.language import _, gettext

_WIDE = 2.5  # times its height, for a picture to go above its question and not beside it
_LANDSCAPE = 1.5
# By lesson and name. A photograph can be found only while its cell runs, but is drawn later.
_photo_files: dict[tuple[str, str], Path] = {}


def figure(picture: Picture, words: str) -> Markup:
    return _framed(Markup(to_svg(picture)), picture.width / picture.height, gettext(words))


def card_picture(card: Flashcard) -> Markup:
    if photo := read_photo(card.picture):
        return photo_figure(photo)
    return figure(*question_picture(read_picture(card.picture))) if card.picture else Markup()


def remember_photo(photo: Photo, file: Path) -> None:
    _photo_files[photo.lesson, photo.file] = file


def knows_photo(photo: Photo) -> bool:
    file = _photo_files.get((photo.lesson, photo.file))
    return file is not None and file.is_file()


def photo_figure(photo: Photo) -> Markup:
    """Away from its lesson, as in a saved game, its description takes its place."""
    words = photo.description or _("A photograph")
    try:
        file = _photo_files[photo.lesson, photo.file]
        return _framed(*_image(file, file.stat().st_mtime_ns), words)
    except (KeyError, OSError, RefusalError):
        return Markup('<p dir="auto"><i>{}</i></p>').format(words)


@lru_cache(maxsize=8)
def _image(file: Path, _changed: int) -> tuple[Markup, float]:
    picture = clean_picture(file.read_bytes())
    image = Markup('<img src="{}" alt="" style="display: block; width: 100%">')
    return image.format(picture.address), picture.width / picture.height


def _framed(drawn: Markup, shape: float, words: str) -> Markup:
    kind = " bw-broad" if shape > _WIDE else " bw-landscape" if shape > _LANDSCAPE else ""
    return Markup(
        '<div class="bw-picture{}" role="img" aria-label="{}" style="--bw-shape: {:.3f}">{}</div>'
    ).format(kind, words, shape, drawn)
