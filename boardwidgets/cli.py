"""The `boardwidgets` command: the lessons in JupyterLab or with no code, links, and printing."""

import argparse
import json
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from boardwidgets.errors import RefusalError
from boardwidgets.games import checks
from boardwidgets.games.board import Board

PACKAGE = Path(__file__).resolve().parent
IN_CHECKOUT = not (PACKAGE / "lessons").is_dir()
SHIPPED = (PACKAGE.parent if IN_CHECKOUT else PACKAGE) / "lessons"
FIRST_LESSON = "start-here.ipynb"
USUAL_FOLDER = "~/boardwidgets-lessons"
APP_OPTIONS = (
    "--template=boardwidgets",
    "--classic-tree",  # which our template turns into the way to the front page
    "--token",  # or anybody else on this computer could run code as this user
    # A closed page gives its kernel back by itself. This is for one that could not say so.
    "--MappingKernelManager.cull_idle_timeout=600",
    "--MappingKernelManager.cull_interval=60",
)


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    commands = {"app": serve_app, "link": make_links, "print": print_sheets}
    if arguments and arguments[0] in commands:
        commands[arguments[0]](arguments[1:])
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


def make_links(arguments: Sequence[str]) -> None:
    from boardwidgets.classroom import links, printing  # slow to import, and only this needs them

    lessons = {
        path.stem.lstrip("0123456789-"): path
        for path in sorted(SHIPPED.glob("*/[!.]*.ipynb"))
        if path.parent.name[0] != "." and path.parent.name != "teachers"
    }
    lessons = {Path(FIRST_LESSON).stem: SHIPPED / FIRST_LESSON} | lessons
    parser = argparse.ArgumentParser(
        prog="boardwidgets link",
        description="Make Binder links to your public copy of the lessons, and a page of QR codes.",
    )
    parser.add_argument("address", help="where your copy of the repository is")
    parser.add_argument(
        "lessons",
        nargs="*",
        metavar="LESSON",
        help=f"{', '.join(lessons)} or all (default: the first)",
    )
    parser.add_argument("--notebook", action="store_true", help="open with the code showing")
    parser.add_argument("--branch", help="a branch, tag or commit (default: the main one)")
    parser.add_argument("--out", type=Path, default=Path("boardwidgets-links.html"))
    options = parser.parse_args(arguments)
    asked = [
        Path(name).stem.lstrip("0123456789-").lower() for name in options.lessons or [FIRST_LESSON]
    ]
    try:
        made = []
        for name in lessons if asked == ["all"] else asked:
            path = lessons[checks.one_of("A lesson's name", name, list(lessons))]
            place = path.relative_to(SHIPPED).as_posix()
            link = links.binder_link(
                options.address, place, with_code=options.notebook, branch=options.branch
            )
            made.append((json.loads(path.read_bytes())["metadata"]["title"], link))
        options.out.write_text(printing.link_sheet(made), "utf-8")
    except (RefusalError, OSError) as error:
        sys.exit(str(error))
    print(*(f"{title}\n  {link}" for title, link in made), f"To print: {options.out}", sep="\n")


def serve_app(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="boardwidgets app",
        description="Serve the lessons with no code showing, to this computer only.",
        epilog="Any other option, such as --port=9000 or --no-browser, goes to Voila.",
        allow_abbrev=False,
    )
    parser.add_argument("--folder", type=Path, help="where your copy of the lessons is kept")
    options, for_voila = parser.parse_known_args(arguments)
    folder = copied_lessons(options.folder)
    from voila.app import Voila  # slow to import, and --help should be quick

    Voila.launch_instance([str(folder), *APP_OPTIONS, *for_voila])


def open_lessons(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="boardwidgets",
        description="Open the lessons in JupyterLab.",
        epilog="Any other option, such as --port=9000 or --no-browser, goes to JupyterLab. "
        "There are also: boardwidgets app (no code showing), boardwidgets link (Binder links) and "
        "boardwidgets print (worksheets and boards), each with its own --help.",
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
    folder = copied_lessons(options.folder)
    if not options.copy_only:
        from jupyterlab.labapp import LabApp  # slow to import, and --help should be quick

        LabApp.launch_instance([*jupyter_options(folder), *for_jupyter])  # type: ignore[no-untyped-call]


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
