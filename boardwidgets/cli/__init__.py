"""The `boardwidgets` command."""

import sys
from collections.abc import Sequence

from boardwidgets.cli.linking import make_links
from boardwidgets.cli.printing import print_sheets
from boardwidgets.cli.publishing import make_site
from boardwidgets.cli.serving import open_lessons, serve_app
from boardwidgets.cli.teaching import hold_class, hold_club


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    commands = {
        "class": hold_class,
        "club": hold_club,
        "app": serve_app,
        "link": make_links,
        "print": print_sheets,
        "site": make_site,
    }
    if arguments and arguments[0] in commands:
        commands[arguments[0]](arguments[1:])
    else:
        open_lessons(arguments)
