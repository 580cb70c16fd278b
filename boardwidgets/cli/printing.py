"""`boardwidgets print`: worksheets and boards as pages."""

import argparse
import sys
from pathlib import Path

from boardwidgets.activities.kit.model import worksheets
from boardwidgets.engine.board import Board
from boardwidgets.errors import RefusalError
from boardwidgets.hosts.folders import usual_folder
from boardwidgets.language import ENGLISH, in_language
from boardwidgets.translations.languages import languages, open_language


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    names = worksheets.sheet_names(usual_folder())
    parser = commands.add_parser(
        "print",
        help="make worksheets and boards to print",
        description="Make black-and-white worksheets and boards, to open in a browser and print.",
    )
    parser.add_argument(
        "sheets",
        nargs="*",
        metavar="SHEET",
        help=f"{', '.join(names)} or a board code (default: all)",
    )
    parser.add_argument("--paper", type=str.capitalize, choices=worksheets.PAPERS, default="A4")
    parser.add_argument("--language", choices=list(languages()), default=ENGLISH.code)
    parser.add_argument(
        "--out", type=Path, default=Path("boardwidgets-sheets"), help="the folder to write to"
    )
    parser.add_argument(
        "--folder",
        type=Path,
        default=usual_folder(),
        help="the lessons whose worksheets to print (default: your copy)",
    )
    parser.set_defaults(run=print_sheets)


def print_sheets(options: argparse.Namespace) -> None:
    pages = {}
    lessons = options.folder.expanduser()
    language = open_language(options.language)
    ending = "" if language is ENGLISH else f"-{language.code}"
    try:
        for sheet in options.sheets or worksheets.sheet_names(lessons):
            board = Board.from_code(sheet) if sheet.upper().startswith("BW") else None
            name = f"board-{board.code[-4:]}" if board else sheet.strip()
            with in_language(language):
                page = worksheets.page(board or sheet, options.paper, lessons)
            pages[options.out / f"{name}-{options.paper}{ending}.html".lower()] = page
        options.out.mkdir(parents=True, exist_ok=True)
        for path, page in pages.items():
            path.write_text(page, "utf-8")
            print(path)
    except (RefusalError, OSError) as error:
        sys.exit(str(error))
