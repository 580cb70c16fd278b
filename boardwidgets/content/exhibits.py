"""The objects in a lesson's `exhibits.toml`, each with its drawing, details and label."""

from base64 import b64encode
from pathlib import Path
from typing import NamedTuple

from boardwidgets import checks
from boardwidgets.content.data_files import checked_table, naming, read_text, read_toml
from boardwidgets.content.details import plain_name
from boardwidgets.content.lesson_folders import EXHIBITS, Part, find_part
from boardwidgets.errors import RulesError
from boardwidgets.language import _

MOST_EXHIBITS = 6
MOST_DETAILS = 6
_LONGEST_TEXT = 500


class Detail(NamedTuple):
    """A part of a drawing to look at closely."""

    x: float  # per cent of the way across
    y: float  # and down
    name: str
    shows: str  # for somebody who cannot see it
    ask: str


class Exhibit(NamedTuple):
    question: int  # an id in the quiz of the same name. Work on the exhibit is kept by this too
    drawing: Path
    shows: str  # for somebody who cannot see it
    caption: str  # is always in view, so it says what kind of picture this is and no more
    title: str
    label: str
    source: str
    details: tuple[Detail, ...]
    about_drawing: str = ""
    link: str = ""


def named_exhibits(name: str) -> list[Exhibit]:
    return _exhibits(find_part(name, EXHIBITS, list))


def drawings_in(folder: Path) -> list[Path]:
    """Return the files that a lesson's exhibits show, and so may be published."""
    file = folder / EXHIBITS
    written = read_toml(file) if file.is_file() else {}
    parts = (Part(file, name, each) for name, each in written.items() if isinstance(each, list))
    return sorted({exhibit.drawing for part in parts for exhibit in _exhibits(part)})


def image_address(drawing: Path) -> str:
    """Return a drawing for an `img` element, in which it can neither run scripts nor fetch."""
    text = read_text(drawing)
    with naming(drawing):
        if "<svg" not in text:
            raise RulesError(_("It is not an SVG drawing."))
    return f"data:image/svg+xml;base64,{b64encode(text.encode()).decode()}"


def _exhibits(part: Part) -> list[Exhibit]:
    with naming(part.file, part.name):
        entries = checks.items("The exhibits", part.written, 1, MOST_EXHIBITS)
        return [_exhibit(entry, part.file.parent) for entry in entries]


def _exhibit(entry: object, folder: Path) -> Exhibit:
    needed = [key for key in Exhibit._fields if key not in Exhibit._field_defaults]
    given = dict(checked_table(entry, Exhibit._fields, needed))
    question = checks.whole_number("question", given.pop("question"), 1, 10**6)
    details = checks.items("The details", given.pop("details"), 1, MOST_DETAILS)
    drawing = plain_name("drawing", given.pop("drawing"))
    if not drawing.lower().endswith(".svg"):
        raise RulesError(_("drawing must be an .svg file, not %(given)s.", given=repr(drawing)))
    if not (folder / drawing).is_file():
        raise RulesError(_("There is no %(file)s in the lesson's folder.", file=drawing))
    words = _checked_words(given)
    if not words.get("link", "https://").startswith("https://"):
        raise RulesError(
            _("link must begin with https://, not %(given)s.", given=repr(words["link"]))
        )
    return Exhibit(question, folder / drawing, details=tuple(map(_detail, details)), **words)


def _detail(entry: object) -> Detail:
    given = dict(checked_table(entry, Detail._fields, Detail._fields))
    x = checks.number("x", given.pop("x"), 0, 100)
    y = checks.number("y", given.pop("y"), 0, 100)
    return Detail(x, y, **_checked_words(given))


def _checked_words(given: dict[str, object]) -> dict[str, str]:
    return {key: checks.short_text(key, value, _LONGEST_TEXT) for key, value in given.items()}
