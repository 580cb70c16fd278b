"""Finds the notebooks in a folder of lessons, and opens them."""

import json
import os
import posixpath
import re
from collections.abc import Iterator
from contextlib import contextmanager
from html import unescape
from pathlib import Path
from typing import Any

from boardwidgets.errors import SaveError
from boardwidgets.language import _

PACKAGE = Path(__file__).resolve().parents[1]
IN_CHECKOUT = not (PACKAGE / "lessons").is_dir()
SHIPPED = (PACKAGE.parent if IN_CHECKOUT else PACKAGE) / "lessons"
FRONT_PAGE = "start-here.ipynb"
WITH_OTHERS = "play/with-others.ipynb"
GUIDES = "teachers"
OWN_FOLDER = "my-lessons"  # where the editor keeps a teacher's lessons
TEACHERS_TAG = "for-the-teacher"
MOST_LESSONS = 500
LARGEST_NOTEBOOK = 30_000_000
TEACHERS_HEADING = "For the teacher"  # which stands for the tag
NOTEBOOK_ONLY = "notebook-only"
# Its second group is a heading that begins a screen. Anything else that it finds is fenced code.
FENCE_OR_HEADING = re.compile(r"^(```|~~~).*?^\1|^ {0,3}## +([^\n]*)", re.MULTILINE | re.DOTALL)
_TITLE = re.compile(r"^# +(.+)", re.MULTILINE)


def short_name(path: str) -> str:
    """Return what a lesson is called on the command line."""
    stem = posixpath.basename(path.replace("\\", "/")).lower().removesuffix(".ipynb")
    return re.sub(r"^[0-9]+-", "", stem)


def notebooks_under(folder: Path) -> Iterator[str]:
    """Yield each notebook's path within the folder, except for hidden ones."""
    for place, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(files):
            if name.endswith(".ipynb") and not name.startswith("."):
                yield Path(place, name).relative_to(folder).as_posix()


@contextmanager
def opened(folder: Path, path: str) -> Iterator[Any]:
    """Give a notebook's JSON. Tripping over its shape inside the block is a refusal too."""
    try:
        if (folder / path).stat().st_size > LARGEST_NOTEBOOK:
            raise SaveError(
                _(
                    "%(file)s is over %(size)s MB. Clear its outputs, and save it again.",
                    file=path,
                    size=LARGEST_NOTEBOOK // 10**6,
                )
            )
        yield json.loads((folder / path).read_bytes())
    except SaveError:
        raise
    except OSError as error:
        trouble = _("%(file)s cannot be opened: %(cause)s.", file=path, cause=error.strerror)
        raise SaveError(trouble) from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise SaveError(_("%(file)s is not a notebook, or it is damaged.", file=path)) from None


def notebook_bytes(notebook: dict[str, Any]) -> bytes:
    """Return it laid out as JupyterLab does. Half an emoji, which UTF-8 lacks, stays an escape."""
    text = json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"
    return text.encode(errors="backslashreplace")


def tags_of(cell: dict[str, Any]) -> set[str]:
    return set(cell.get("metadata", {}).get("tags", ()))


def is_teachers_heading(heading: str) -> bool:
    return heading.casefold().startswith(TEACHERS_HEADING.casefold())


def read_title(folder: Path, path: str) -> str:
    """A damaged notebook goes by its file's name, and says that it is damaged once chosen."""
    try:
        with opened(folder, path) as notebook:
            return title_of(notebook, path)
    except SaveError:
        return Path(path).stem


def title_of(notebook: dict[str, Any], path: str) -> str:
    if title := notebook.get("metadata", {}).get("title"):
        return str(title).strip()
    for cell in notebook["cells"]:
        is_hidden = tags_of(cell) & {NOTEBOOK_ONLY, TEACHERS_TAG}
        heading = _TITLE.search("".join(cell["source"]))
        if heading and cell["cell_type"] == "markdown" and not is_hidden:
            return unescape(heading[1].strip())
    return Path(path).stem
