"""`boardwidgets site`: the lessons as plain files, for any web host."""

import argparse
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import sleep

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
    parser.add_argument(
        "--preview", action="store_true", help="build nothing, and show the site on this computer"
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    if options.preview:
        preview_site(options.folder.expanduser())
    else:
        make_site(options)


def preview_site(folder: Path) -> None:
    from boardwidgets.hosts.site_builder.browsing import serving_site  # slow to import

    if not (folder / "index.html").is_file():
        sys.exit(f"There is no site in {folder}. To build one, leave out --preview.")
    with serving_site(folder) as address, suppress(KeyboardInterrupt):
        print(f"The site is at {address}, for this computer only. Ctrl+C stops it.", flush=True)
        while True:
            sleep(60)  # Windows lets Ctrl+C interrupt this, but not a wait for a lock


def make_site(options: argparse.Namespace) -> None:
    from boardwidgets.hosts.site_builder.building import build_site  # slow to import

    folder = options.folder.expanduser()
    try:
        build_site(folder, partial(print, flush=True), options.repository, options.branch)
    except (RefusalError, OSError) as error:
        sys.exit(str(error))
    print(f"The site is in {folder}. Put all of it on a web host. To try it here first, run:")
    print(f'  boardwidgets site "{folder}" --preview')
