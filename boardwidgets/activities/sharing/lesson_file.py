"""A lesson as one file: a zip of `lesson.json` and the files of the lesson's own folder."""

import json
import re
import tomllib
import zlib
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from boardwidgets.activities.authoring.limits import MOST_SCREENS
from boardwidgets.activities.authoring.store import TOML_FILES
from boardwidgets.activities.sharing.contents import (
    DRAWING_ENDING,
    PICTURE_ENDINGS,
    SentCell,
    SentContents,
    gathered,
)
from boardwidgets.activities.sharing.foreign_code import Code, foreign_code
from boardwidgets.analysis.slices import Slices, finished
from boardwidgets.content.details import Details, details_from
from boardwidgets.content.lesson_folders import DETAILS, WORKSHEET
from boardwidgets.content.notebooks import FRONT_PAGE, short_name
from boardwidgets.errors import RulesError, SaveError
from boardwidgets.files.formats import LARGEST_DOCUMENT, Format
from boardwidgets.files.markdown import rendered
from boardwidgets.files.pictures import MOST_PICTURES, can_be_decoded, rewritten
from boardwidgets.language import _, gettext_noop
from boardwidgets.phrases import in_figures
from boardwidgets.room.lessons import is_for_pupils, sections_in
from boardwidgets.room.site_links import SiteLink

ENDING = ".bwlesson"
LARGEST_UNPACKED = 12_000_000
MOST_TEXT = 300_000  # bytes, in its cells and all its files but the pictures
MOST_CELLS = 1000
LONGEST_CELL = 10_000
MOST_IN_CELLS = 100_000  # letters, all of which are parsed while a room waits
FORMAT = Format(
    "boardwidgets-lesson",
    1,
    # Translators: fills the blank "kind", as in "This lesson file is damaged."
    gettext_noop("lesson file"),
    __package__,
    "lesson.schema.json",
    longest_list=MOST_CELLS,
)

_INDEX = "lesson.json"
_MOST_MEMBERS = 100
_MOST_DOTS = 100  # in a line of TOML, whose parser takes minutes over a key with thousands
_LONE_DOT = re.compile(r"(?<!\.)\.(?!\.)")  # a row of them is a gap for an answer
_ZIP = b"PK\x03\x04"
_FIRST_NAME_AT = 30
_DIRECTORY_ENTRY = b"PK\x01\x02"
_ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, ValueError, KeyError, RuntimeError, OverflowError)
# It can be a file's name on any computer, and can stand between quotation marks in a cell.
_PLAIN_NAME = re.compile(
    r"(?!(con|prn|aux|nul|com\d|lpt\d) *(\.|$))[^.\s](?<![<>:\"/\\|?*\0-\x1f\x7f])"
    r"[^<>:\"/\\|?*\0-\x1f\x7f-\x9f\u2028\u2029]*(?<![. ])",
    re.IGNORECASE,
)


class SharedLesson(NamedTuple):
    contents: SentContents
    details: Details
    code: tuple[Code, ...]  # for a teacher to read. With none, the lesson is safe to open
    homework: SiteLink | None

    @property
    def title(self) -> str:
        return self.contents.title

    @property
    def path(self) -> str:
        """Where its sender keeps it, which is what their mark book calls it."""
        return self.contents.path

    @property
    def digest(self) -> str:
        return self.contents.digest


def is_lesson_file(data: bytes) -> bool:
    return data.startswith(_ZIP) and data.startswith(_INDEX.encode(), _FIRST_NAME_AT)


def pack(folder: Path, path: str, homework: SiteLink | None = None) -> tuple[str, bytes]:
    """Return a file's name and content. A lesson that nobody could open is refused now."""
    contents = gathered(folder, path)
    index = FORMAT.heading | {
        "path": path,
        "title": contents.title,
        "homework": homework.query if homework else "",
        "cells": [cell._asdict() for cell in contents.cells],
        "files": list(contents.files),
    }
    written = BytesIO()
    with ZipFile(written, "w") as archive:
        for name, content in {_INDEX: json.dumps(index).encode(), **contents.files}.items():
            archive.writestr(
                ZipInfo(name), content, ZIP_STORED if _is_picture(name) else ZIP_DEFLATED
            )
    if _read(written.getvalue()).code and homework:
        raise SaveError(
            _(
                "This lesson has code of its own, which the website will not run for pupils. "
                "Open the room for this homework, or take that code out."
            )
        )
    title = " ".join(re.sub(r"[<>:\"/\\|?*.\0-\x1f]", " ", contents.title).split())[:60].strip()
    return f"{title if _PLAIN_NAME.fullmatch(title) else contents.stem}{ENDING}", written.getvalue()


def unpack(data: bytes) -> SharedLesson:
    """Check all of a file. Nothing in it is run, and nothing is written."""
    return finished(unpacking(data))


def unpacking(data: bytes) -> Slices[SharedLesson]:
    """Do the same, with a pause before each picture, so that a room can answer taps."""
    shared = _read(data)
    for name, content in shared.contents.files.items():
        if _is_picture(name):
            yield
            if not ((picture := rewritten(content)) and can_be_decoded(picture)):
                raise _damaged_file(name)
    return shared


def _read(data: bytes) -> SharedLesson:
    members = _members(data)
    index = FORMAT.read(members.pop(_INDEX))
    cells = [SentCell(**each) for each in index["cells"]]
    if sorted(members) != sorted(index["files"]):
        raise _damaged()
    _check_names(index["path"], list(members))
    contents = SentContents(index["path"], index["title"], cells, {})
    _check_cells(contents)
    contents.files.update({name: _checked(name, each) for name, each in members.items()})
    _check_showings(contents)
    try:
        details = details_from(tomllib.loads(members.get(DETAILS, b"").decode()))
        homework = SiteLink.from_query(index["homework"])
    except RulesError:
        raise _damaged() from None
    name = details.name or short_name(contents.path)
    if not _PLAIN_NAME.fullmatch(name) or (homework and homework.practice):
        raise _damaged()
    return SharedLesson(contents, details, foreign_code(contents), homework)


def _damaged() -> SaveError:
    return SaveError(_("This lesson file is damaged. Ask for it to be sent again."))


def _damaged_file(name: str) -> SaveError:
    return SaveError(_("The lesson's file %(file)s is damaged.", file=name))


def _is_picture(name: str) -> bool:
    return name.lower().endswith(PICTURE_ENDINGS)


def _members(data: bytes) -> dict[str, bytes]:
    if len(data) > LARGEST_DOCUMENT:
        raise SaveError(
            _(
                "A lesson file can be %(most)s MB at most. Take out some pictures.",
                most=LARGEST_DOCUMENT // 10**6,
            )
        )
    if not (data.startswith(_ZIP) and _INDEX.encode() in data):
        raise SaveError(
            _("This is not a lesson file. Their names end in %(ending)s.", ending=ENDING)
        )
    if data.count(_DIRECTORY_ENTRY) > _MOST_MEMBERS:  # as even listing thousands would be slow
        raise SaveError(_("A lesson file can hold %(most)s files at most.", most=_MOST_MEMBERS))
    try:
        with ZipFile(BytesIO(data)) as archive:
            listed = archive.infolist()
            _check_sizes(listed)
            archive.getinfo(_INDEX)
            if any(each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for each in listed):
                raise _damaged()
            # With no length given, zipfile would unpack far more than a member claims to hold.
            return {each.filename: archive.open(each).read(each.file_size + 1) for each in listed}
    except SaveError:
        raise
    except _ZIP_FAULTS:
        raise _damaged() from None


def _check_sizes(listed: list[ZipInfo]) -> None:
    if sum(each.file_size for each in listed) > LARGEST_UNPACKED:
        raise _too_big()
    if sum(_is_picture(each.filename) for each in listed) > MOST_PICTURES:
        raise SaveError(_("A lesson can have %(most)s pictures at most.", most=MOST_PICTURES))
    if sum(each.file_size for each in listed if not _is_picture(each.filename)) > MOST_TEXT:
        most = in_figures(MOST_TEXT // 1000)
        raise SaveError(_("A lesson can have %(most)s kB of words and code at most.", most=most))


def _too_big() -> SaveError:
    most = LARGEST_UNPACKED // 10**6
    return SaveError(_("A lesson can be %(most)s MB at most, once it is unpacked.", most=most))


def _check_names(path: str, files: list[str]) -> None:
    is_a_lesson = path.endswith(".ipynb") and is_for_pupils(path) and path != FRONT_PAGE
    for name in (*path.removesuffix(".ipynb").split("/"), *files):
        if not (name.isprintable() and _PLAIN_NAME.fullmatch(name) and len(name.encode()) < 200):
            raise SaveError(_("A lesson file cannot hold the name %(name)s.", name=ascii(name)))
    if not is_a_lesson or len({name.casefold() for name in files}) < len(files):
        raise _damaged()


def _check_cells(contents: SentContents) -> None:
    ids = [cell.id for cell in contents.cells if cell.id]
    words = "".join([contents.title, *(cell.source for cell in contents.cells)])
    if len(set(ids)) < len(ids) or re.search("[\ud800-\udfff]", words):
        raise _damaged()
    if any(len(cell.source) > LONGEST_CELL for cell in contents.cells):
        most = in_figures(LONGEST_CELL)
        raise SaveError(_("One part of a screen can have %(most)s letters at most.", most=most))
    if len(words) > MOST_IN_CELLS:
        most = in_figures(MOST_IN_CELLS)
        raise SaveError(_("A lesson's screens can have %(most)s letters at most.", most=most))
    cells = [cell.for_notebook() for cell in contents.cells]
    if len(sections_in(contents.title, cells)) > MOST_SCREENS:
        raise SaveError(_("A lesson can have %(most)s screens at most.", most=MOST_SCREENS))


def _check_showings(contents: SentContents) -> None:
    """A page is sent a picture again each time that it is shown."""
    prose = (cell.source for cell in contents.cells if cell.kind == "markdown")
    names = (unquote(each).rpartition("/")[2] for it in prose for each in rendered(it).sources)
    if sum(len(contents.files.get(name, b"")) for name in names) > LARGEST_UNPACKED:
        raise _too_big()


def _checked(name: str, content: bytes) -> bytes:
    if _is_picture(name):
        if picture := rewritten(content):
            return picture.data
    elif name not in (*TOML_FILES, WORKSHEET) and not name.lower().endswith(DRAWING_ENDING):
        raise SaveError(_("A lesson file cannot hold a file such as %(file)s.", file=name))
    elif _is_sound_text(content, is_toml=name in TOML_FILES):
        return content
    raise _damaged_file(name)


def _is_sound_text(content: bytes, is_toml: bool) -> bool:
    try:
        text = content.decode()
        if is_toml:
            if any(len(_LONE_DOT.findall(line)) > _MOST_DOTS for line in text.split("\n")):
                return False
            tomllib.loads(text)
    except (ValueError, RecursionError):
        return False
    return True
