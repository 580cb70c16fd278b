"""A picture as HTML, with words for those who cannot see it."""

from markupsafe import Markup

from boardwidgets.decks.card_pictures import read_picture
from boardwidgets.decks.flashcards import Flashcard
from boardwidgets.drawing.question_pictures import question_picture
from boardwidgets.drawing.shapes import Picture
from boardwidgets.drawing.svg import to_svg
from boardwidgets.language import gettext

_WIDE = 2.5  # times its height, for a picture to go above its question and not beside it
_LANDSCAPE = 1.5


def figure(picture: Picture, words: str) -> Markup:
    shape = picture.width / picture.height
    kind = " bw-broad" if shape > _WIDE else " bw-landscape" if shape > _LANDSCAPE else ""
    return Markup(
        '<div class="bw-picture{}" role="img" aria-label="{}" style="--bw-shape: {:.3f}">{}</div>'
    ).format(kind, gettext(words), shape, Markup(to_svg(picture)))


def card_picture(card: Flashcard) -> Markup:
    return figure(*question_picture(read_picture(card.picture))) if card.picture else Markup()
