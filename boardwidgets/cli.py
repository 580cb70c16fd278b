"""The `boardwidgets` command: JupyterLab opened on the lessons, or pages to print."""

import argparse
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from boardwidgets.errors import RefusalError
from boardwidgets.games.board import Board

PACKAGE = Path(__file__).resolve().parent
FIRST_LESSON = "start-here.ipynb"
USUAL_FOLDER = "~/boardwidgets-lessons"


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments and arguments[0] == "print":
        print_sheets(arguments[1:])
    else:
        open_lessons(arguments)


def print_sheets(arguments: Sequence[str]) -> None:
    from boardwidgets.classroom import printing  # slow to import, and only this needs it

    names = printing.sheet_names()
    parser = argparse.ArgumentParser(
        prog="boardwidgets print",
        description="Make black-and-white worksheets and boards, to open in a browser and print.",
    )
    parser.add_argument(
        "sheets",
        nargs="*",
        metavar="SHEET",
        help=f"{', '.join(names)} or a board code (default: all)",
    )
    parser.add_argument("--paper", type=str.capitalize, choices=printing.PAPERS, default="A4")
    parser.add_argument(
        "--out", type=Path, default=Path("boardwidgets-sheets"), help="the folder to write to"
    )
    options = parser.parse_args(arguments)
    pages = {}
    try:
        for sheet in options.sheets or names:
            board = Board.from_code(sheet) if sheet.upper().startswith("BW") else None
            name = f"board-{board.code[-4:]}" if board else sheet.strip()
            page = printing.page(board or sheet, options.paper)
            pages[options.out / f"{name}-{options.paper}.html".lower()] = page
        options.out.mkdir(parents=True, exist_ok=True)
        for path, page in pages.items():
            path.write_text(page, "utf-8")
            print(path)
    except (RefusalError, OSError) as error:
        sys.exit(str(error))


def open_lessons(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="boardwidgets",
        description="Open the lessons in JupyterLab.",
        epilog="Any other option, such as --port=9000 or --no-browser, goes to JupyterLab. "
        "For worksheets and boards on paper, see: boardwidgets print --help",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--folder",
        type=Path,
        help=f"where to keep your copy of the lessons (default: {USUAL_FOLDER}; "
        "in a source checkout, its own lessons folder)",
    )
    parser.add_argument("--copy-only", action="store_true", help="copy the lessons, then stop")
    options, for_jupyter = parser.parse_known_args(arguments)
    try:
        folder = working_folder(options.folder)
    except OSError as error:
        sys.exit(f"The lessons could not be copied: {error}. Choose another place with --folder.")
    print(f"The lessons are in {folder}", flush=True)
    if not options.copy_only:
        from jupyterlab.labapp import LabApp  # slow to import, and --help should be quick

        LabApp.launch_instance([*jupyter_options(folder), *for_jupyter])  # type: ignore[no-untyped-call]


def working_folder(chosen: Path | None) -> Path:
    """Return the folder to open, after adding any lessons that it lacks."""
    in_checkout = not (PACKAGE / "lessons").is_dir()
    shipped = (PACKAGE.parent if in_checkout else PACKAGE) / "lessons"
    folder = (chosen or (shipped if in_checkout else Path(USUAL_FOLDER))).expanduser().resolve()
    for lesson in sorted(shipped.rglob("*")):
        name = lesson.relative_to(shipped)
        copy = folder / name
        hidden = any(part.startswith(".") for part in name.parts)
        if lesson.is_file() and not hidden and not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            # By way of a draft, or a half-made copy would be taken for a pupil's edit.
            shutil.copyfile(lesson, copy.with_name(f".{copy.name}.draft")).replace(copy)
    return folder


def jupyter_options(folder: Path) -> list[str]:
    return [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/doc/tree/{FIRST_LESSON}",  # no side bar, so a larger board
        "--ServerApp.allow_root=True",  # containers often have no other user
        # JupyterLab would otherwise ask outside hosts for news, updates and extensions.
        f"--LabApp.app_settings_dir={PACKAGE / 'lab_settings'}",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
