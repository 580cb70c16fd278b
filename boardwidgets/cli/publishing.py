"""`boardwidgets site`: the lessons as plain files, for any web host."""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from boardwidgets.errors import RefusalError


def make_site(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="boardwidgets site",
        description="Build every lesson as a website that needs no server of its own.",
        epilog="The build needs the internet, Node.js with npm, and Chromium, Chrome or Edge.",
    )
    parser.add_argument("folder", type=Path, help="a new folder, or one that this built before")
    folder = parser.parse_args(arguments).folder.expanduser()
    from boardwidgets.hosts.site_builder.building import build_site  # slow to import

    try:
        build_site(folder, partial(print, flush=True))
    except (RefusalError, OSError) as error:
        sys.exit(str(error))
    print(f"The site is in {folder}. Put all of it on a web host. To try it here first, run:")
    print(f'  python3 -m http.server --bind 127.0.0.1 --directory "{folder}"')
