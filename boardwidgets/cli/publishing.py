"""`boardwidgets site`: the lessons as plain files, for any web host."""

import argparse
import sys
from functools import partial
from pathlib import Path

from boardwidgets.errors import RefusalError


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "site",
        help="build a website that needs no server",
        description="Build every lesson as a website that needs no server of its own.",
        epilog="The build needs the internet, Node.js with npm, and Chromium, Chrome or Edge.",
    )
    parser.add_argument("folder", type=Path, help="a new folder, or one that this built before")
    parser.add_argument(
        "--repository",
        default="",
        metavar="ADDRESS",
        help="the public repository that this is a copy of, for links that start a class on Binder",
    )
    parser.add_argument("--branch", help="that repository's branch (default: its main one)")
    parser.set_defaults(run=make_site)


def make_site(options: argparse.Namespace) -> None:
    from boardwidgets.hosts.site_builder.building import build_site  # slow to import

    folder = options.folder.expanduser()
    try:
        build_site(folder, partial(print, flush=True), options.repository, options.branch)
    except (RefusalError, OSError) as error:
        sys.exit(str(error))
    print(f"The site is in {folder}. Put all of it on a web host. To try it here first, run:")
    print(f'  python3 -m http.server --bind 127.0.0.1 --directory "{folder}"')
