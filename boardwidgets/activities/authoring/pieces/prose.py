"""Words and pictures, which are Markdown cells."""

import re
from dataclasses import dataclass
from html import unescape
from urllib.parse import quote, unquote

from boardwidgets.activities.authoring import words
from boardwidgets.activities.authoring.forms import Argument, Entry, Field, Spot
from boardwidgets.activities.authoring.limits import LONGEST_WORDS
from boardwidgets.activities.authoring.options import typed_text
from boardwidgets.activities.authoring.picture_options import DESCRIPTION, photo_field
from boardwidgets.activities.authoring.piece import Piece
from boardwidgets.activities.authoring.values import Values
from boardwidgets.language import _, gettext, gettext_noop


@dataclass(frozen=True)
class _Words(Entry):
    def field(self, spot: Spot) -> Field:
        help_ = _("You can type 3/4, x^2, sqrt(9) and **bold**. Begin a line with - for a list.")
        if spot.block.get("is_markdown"):
            help_ = _("These words have links or layout. Leave the marks round them as they are.")
        longest = max(LONGEST_WORDS, 2 * len(spot.value))
        return Field(
            spot.path,
            "lines",
            gettext(self.words),
            spot.value,
            help=help_,
            fill=lambda typed: spot.put(typed_text(typed, longest)),
        )


@dataclass(frozen=True)
class _File(Entry):
    def field(self, spot: Spot) -> Field:
        return photo_field(spot, gettext(self.words), spot.value)


WORDS = Piece(
    "words",
    # Translators: a passage of text on a lesson's screen.
    gettext_noop("Words"),
    "reading",
    {"text": Argument(_Words(gettext_noop("Words")), "", is_needed=True, example="")},
)
PICTURE = Piece(
    "picture",
    gettext_noop("Picture"),
    "picture",
    {
        "file": Argument(_File(gettext_noop("Choose a picture")), "", is_needed=True, example=""),
        "description": Argument(DESCRIPTION, "", is_needed=True, example=""),
    },
)
PIECES = (WORDS, PICTURE)


def read_markdown(source: str, folder: str) -> tuple[Piece, Values]:
    if found := words.PICTURE.fullmatch(source):
        place, _slash, file = unquote(found[2]).rpartition("/")
        if place == folder or not found[2]:
            return PICTURE, {"file": file, "description": unescape(found[1])}
    typed = words.as_typed(source)
    if typed is None:
        return WORDS, {"text": source.strip(), "is_markdown": True}
    return WORDS, {"text": typed}


def links_into(folder: str) -> re.Pattern[str]:
    """Return what finds a folder's files in Markdown. Its group is the file's name."""
    either = "|".join(map(re.escape, {folder, quote(folder)}))
    return re.compile(rf"""(?<=[("'])(?:{either})/([^/\\()"'\s]+)""")


def markdown_for(piece: Piece, values: Values, folder: str, before: str = "") -> str:
    if piece is PICTURE:
        address = quote(f"{folder}/{values['file']}") if values["file"] else ""
        return f"![{words.as_text(values['description'])}]({address})"
    if values.get("is_markdown"):
        return words.kept_as_markdown(values["text"], before)
    return words.as_markdown(values["text"])
