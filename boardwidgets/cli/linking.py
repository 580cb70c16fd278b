"""`boardwidgets link`: Binder links, and their QR codes."""

import argparse
import sys
from pathlib import Path

from boardwidgets.content.notebooks import FRONT_PAGE, SHIPPED, short_name
from boardwidgets.errors import RefusalError
from boardwidgets.room.lessons import lesson_named, lessons_in


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    lessons = lessons_in(SHIPPED)
    parser = commands.add_parser(
        "link",
        help="make Binder links",
        description="Make Binder links to your public copy of the lessons, and a page of QR codes.",
    )
    parser.add_argument("address", help="where your copy of the repository is")
    parser.add_argument(
        "lessons",
        nargs="*",
        metavar="LESSON",
        help=f"{', '.join(map(short_name, lessons))} or all (default: the first)",
    )
    way = parser.add_mutually_exclusive_group()
    way.add_argument("--notebook", action="store_true", help="open with the code showing")
    way.add_argument(
        "--class",
        dest="as_class",
        action="store_true",
        help="make the teacher's link, which starts a live class",
    )
    way.add_argument("--club", action="store_true", help="make the link for a games club's host")
    parser.add_argument("--branch", help="a branch, tag or commit (default: the main one)")
    parser.add_argument("--out", type=Path, default=Path("boardwidgets-links.html"))
    parser.set_defaults(run=make_links)


def make_links(options: argparse.Namespace) -> None:
    from boardwidgets.hosts import links  # slow to import, and only this needs it

    if options.club and options.lessons:
        sys.exit("A club has no lessons, so leave their names out.")
    lessons = lessons_in(SHIPPED)
    asked = options.lessons or [FRONT_PAGE]
    try:
        made = []
        for name in lessons if list(map(short_name, asked)) == ["all"] else asked:
            path = lesson_named(name, lessons)
            address = options.address
            branch = options.branch
            if options.club:
                made.append(("Host a games club", links.club_link(address, branch=branch)))
            elif options.as_class:
                title = "Start a class" if path == FRONT_PAGE else f"Start a class: {lessons[path]}"
                made.append((title, links.class_link(address, path, branch=branch)))
            else:
                link = links.binder_link(address, path, with_code=options.notebook, branch=branch)
                made.append((lessons[path], link))
        options.out.write_text(links.link_sheet(made), "utf-8")
    except (RefusalError, OSError) as error:
        sys.exit(str(error))
    print(*(f"{title}\n  {link}" for title, link in made), f"To print: {options.out}", sep="\n")
