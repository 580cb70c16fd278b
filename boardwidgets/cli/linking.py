"""`boardwidgets link`: Binder links, and their QR codes."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from boardwidgets.cli.folders import FIRST_LESSON, SHIPPED
from boardwidgets.engine import checks
from boardwidgets.errors import RefusalError


def make_links(arguments: Sequence[str]) -> None:
    from boardwidgets.hosts import links  # slow to import, and only this needs it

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
        options.out.write_text(links.link_sheet(made), "utf-8")
    except (RefusalError, OSError) as error:
        sys.exit(str(error))
    print(*(f"{title}\n  {link}" for title, link in made), f"To print: {options.out}", sep="\n")
