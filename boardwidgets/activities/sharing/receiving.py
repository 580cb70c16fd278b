"""Puts a lesson that has been sent among a teacher's own, or where a pupil's page can open it."""

import re
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from boardwidgets.activities.authoring import library
from boardwidgets.activities.authoring.store import explaining_disk_errors
from boardwidgets.activities.sharing.contents import gathered
from boardwidgets.activities.sharing.foreign_code import foreign_code
from boardwidgets.activities.sharing.lesson_file import SharedLesson
from boardwidgets.content.lesson_folders import QUESTIONS, WORKSHEET, folders_under
from boardwidgets.content.notebooks import read_title
from boardwidgets.errors import SaveError
from boardwidgets.language import _, gettext_noop

_EDITORS_NAME = re.compile(r"[a-z][a-z-]*-[0-9a-f]{6}")


class Received(NamedTuple):
    path: str
    message: str


def receive(shared: SharedLesson, folder: Path, agreed: str = "") -> Received:
    """Nothing is ever replaced. `agreed` is the digest of a lesson whose code is trusted."""
    if shared.code and agreed != shared.digest:
        raise SaveError(_("This lesson has code of its own. Read it first, and agree to it."))
    if _has_the_same(folder, shared):
        return _told(folder, shared.path, gettext_noop("You have \u201c%(title)s\u201d already."))
    copy = library.path_for(shared.title, shared.digest[:6])
    if copy in library.removed_lessons(folder):
        library.restore_lesson(folder, copy)
    if (folder / copy).exists():
        news = gettext_noop("You have opened this file before, as \u201c%(title)s\u201d.")
        return _told(folder, copy, news)
    news = gettext_noop("\u201c%(title)s\u201d is now one of your lessons.")
    if _can_keep_its_name(shared, folder):
        shared.contents.write(folder)
        return _told(folder, shared.path, news)
    if (folder / shared.path).exists():
        news = gettext_noop(
            "You have another version, so both are kept. This one is \u201c%(title)s\u201d."
        )
    _add_copy(shared, folder, copy)
    return _told(folder, copy, news)


def open_for_pupil(shared: SharedLesson, scratch: Path) -> tuple[Path, str]:
    """Return a folder and a path. The path is the teacher's own, so a hand-in finds its lesson."""
    if shared.code:
        raise SaveError(
            _("This lesson has code that cannot be run here. Please tell your teacher.")
        )
    folder = scratch / shared.digest[:16]
    if not (folder / shared.path).exists():
        shared.contents.write(folder)
    return folder, shared.path


def _told(folder: Path, path: str, news: str) -> Received:
    return Received(path, _(news, title=read_title(folder, path)))


def _has_the_same(folder: Path, shared: SharedLesson) -> bool:
    with suppress(SaveError):
        return gathered(folder, shared.path).digest == shared.digest
    return False


def _can_keep_its_name(shared: SharedLesson, folder: Path) -> bool:
    """Marks are kept by a lesson's name, so this lets a teacher move both to another computer."""
    stem = shared.contents.stem
    details = shared.details
    is_the_editors = library.is_own(shared.path) and _EDITORS_NAME.fullmatch(stem)
    if not is_the_editors or details.name != stem or details.group or details.worksheet:
        return False
    notebook = folder / shared.path
    names = {each.name_for(it) for each in folders_under(folder) for it in (QUESTIONS, WORKSHEET)}
    is_on_disk = notebook.exists() or notebook.with_suffix("").exists()
    return not (is_on_disk or stem in names or shared.path in library.removed_lessons(folder))


def _add_copy(shared: SharedLesson, folder: Path, path: str) -> None:
    with explaining_disk_errors(), TemporaryDirectory() as scratch:
        shared.contents.write(Path(scratch))
        library.copy_lesson(folder, shared.path, source_root=Path(scratch), to=path)
    # Giving it a new name has rewritten its cells, and what was checked was the old ones.
    copy = gathered(folder, path)
    if not shared.code and foreign_code(copy):
        (folder / path).unlink()
        shutil.rmtree((folder / path).with_suffix(""))
        raise SaveError(_("This lesson file is damaged. Ask for it to be sent again."))
