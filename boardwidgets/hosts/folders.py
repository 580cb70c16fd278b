"""Where the lessons are, and the user's own copy of them."""

import argparse
import json
import shutil
import sys
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from boardwidgets.content.notebooks import FRONT_PAGE, IN_CHECKOUT, SHIPPED
from boardwidgets.files.drafts import put_in_place
from boardwidgets.phrases import listed

USUAL_FOLDER = "~/boardwidgets-lessons"

_EDITIONS = ".boardwidgets-editions.json"  # which edition each file was copied from
_HEADING = {"format": "boardwidgets-editions", "version": 1}


def usual_folder() -> Path:
    return SHIPPED if IN_CHECKOUT else Path(USUAL_FOLDER).expanduser()


def chosen_folder(chosen: Path | None) -> Path:
    return (chosen or usual_folder()).expanduser().resolve()


def book_folder(lessons: Path) -> Path:
    """Return where the mark book goes. Never inside the package, which an upgrade replaces."""
    return Path(USUAL_FOLDER).expanduser() if lessons == SHIPPED else lessons


def lessons_under(root: Path) -> Path:
    """Return the lessons that a Jupyter server has, or else the user's usual copy."""
    for folder in (root, root / "lessons", root / Path(USUAL_FOLDER).name):
        if (folder / FRONT_PAGE).is_file():
            return folder.resolve()
    return working_folder(None)


def add_folder_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--folder",
        type=Path,
        help=f"where to keep your copy of the lessons (default: {USUAL_FOLDER}; "
        "in a source checkout, its own lessons folder)",
    )
    parser.add_argument(
        "--update-lessons",
        action="store_true",
        help="take the newest edition of each lesson, and keep yours beside it",
    )


def copied_lessons(chosen: Path | None, update: bool) -> Path:
    try:
        folder = working_folder(chosen)
        if update:
            for name in outdated(folder):
                print(f"Updated {name}. Yours is now {renew(folder, name).name}.")
        older = outdated(folder)
    except OSError as error:
        sys.exit(f"The lessons could not be copied: {error}. Choose another place with --folder.")
    print(f"The lessons are in {folder}", flush=True)
    if older:
        print(
            f"There are newer editions of {listed(older, most=4)}.\nTo get them, run this command "
            "again with --update-lessons. Your copies, and pupils' work, will be kept.",
            flush=True,
        )
    return folder


def outdated(folder: Path) -> list[str]:
    """Return the files that have changed since they were copied, whatever the user has edited."""
    if folder == SHIPPED:
        return []
    newest = {name: _edition(SHIPPED / name) for name in _shipped_files()}
    noted = {}
    with suppress(OSError, ValueError, LookupError, TypeError):
        noted = dict(json.loads((folder / _EDITIONS).read_bytes())["lessons"])
    copied = noted | {name: new for name, new in newest.items() if _edition(folder / name) == new}
    if copied != noted:
        with suppress(OSError):  # a folder that cannot be written can still be served
            (folder / _EDITIONS).write_text(json.dumps(_HEADING | {"lessons": copied}), "utf-8")
    return [name for name, new in newest.items() if copied.get(name) != new]


def _shipped_files() -> list[str]:
    files = (file for file in sorted(SHIPPED.rglob("*")) if file.is_file())
    names = (file.relative_to(SHIPPED).as_posix() for file in files)
    return [name for name in names if "/." not in f"/{name}"]


def _edition(file: Path) -> str:
    """Return a mark of what a file says, which running and saving a notebook do not change."""
    content = file.read_bytes().replace(b"\r\n", b"\n")
    if file.suffix == ".ipynb":
        try:
            cells = ["".join(cell["source"]) for cell in json.loads(content)["cells"]]
        except (ValueError, LookupError, TypeError):
            return ""
        content = json.dumps(cells).encode()
    return sha256(content).hexdigest()[:16]


def renew(folder: Path, name: str) -> Path:
    """Take the newest edition of a file. Return where the user's own has been kept."""
    lesson = folder / name
    spare = (lesson.with_stem(f"{lesson.stem} (old {number})") for number in count(1))
    kept = shutil.copyfile(lesson, next(path for path in spare if not path.exists()))
    shutil.copyfile(SHIPPED / name, lesson)
    return kept


def working_folder(chosen: Path | None) -> Path:
    """Return the folder to open, after adding any files that it lacks."""
    folder = chosen_folder(chosen)
    for name in _shipped_files():
        copy = folder / name
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            # By way of a draft, or a half-made copy would be taken for a pupil's edit.
            # With a dot in front, some disks would keep it hidden from JupyterLab for good.
            draft = shutil.copyfile(SHIPPED / name, copy.with_name(f"{copy.name}.draft"))
            put_in_place(draft, copy)
    return folder
