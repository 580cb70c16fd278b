"""Where the lessons are, and the user's own copy of them."""

import shutil
import sys
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
IN_CHECKOUT = not (PACKAGE / "lessons").is_dir()
SHIPPED = (PACKAGE.parent if IN_CHECKOUT else PACKAGE) / "lessons"
FIRST_LESSON = "start-here.ipynb"
USUAL_FOLDER = "~/boardwidgets-lessons"


def copied_lessons(chosen: Path | None) -> Path:
    try:
        folder = working_folder(chosen)
    except OSError as error:
        sys.exit(f"The lessons could not be copied: {error}. Choose another place with --folder.")
    print(f"The lessons are in {folder}", flush=True)
    return folder


def working_folder(chosen: Path | None) -> Path:
    """Return the folder to open, after adding any lessons that it lacks."""
    folder = (chosen or (SHIPPED if IN_CHECKOUT else Path(USUAL_FOLDER))).expanduser().resolve()
    for lesson in sorted(SHIPPED.rglob("*")):
        name = lesson.relative_to(SHIPPED)
        copy = folder / name
        hidden = any(part.startswith(".") for part in name.parts)
        if lesson.is_file() and not hidden and not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            # By way of a draft, or a half-made copy would be taken for a pupil's edit.
            shutil.copyfile(lesson, copy.with_name(f".{copy.name}.draft")).replace(copy)
    return folder
