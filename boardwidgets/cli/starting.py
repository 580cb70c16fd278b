"""`boardwidgets start`: one page that leads to a class, a club and the notebooks."""

import argparse
import asyncio
import gc
import sys
import webbrowser
from contextlib import closing, suppress
from pathlib import Path

from boardwidgets.cli.serving import jupyter_options
from boardwidgets.cli.terminal import never_frozen, open_in_browser, stop_when_asked
from boardwidgets.errors import RefusalError
from boardwidgets.hosts import folders
from boardwidgets.hosts.start.only_one import leave_note, running_already

_JUPYTERS_PORT = 8888


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "start",
        help="open a page that leads to a class, a club and the notebooks",
        description="Open the start page. If it is running already, open that one.",
        allow_abbrev=False,
    )
    folders.add_folder_options(parser)
    parser.add_argument("--ip", help="where a class or a club listens (default: everywhere)")
    parser.add_argument("--port", type=int, help="a class's (default: 8770). A club has the next")
    parser.add_argument(
        "--notebook-port", type=int, default=_JUPYTERS_PORT, help="default: %(default)s"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    parser.set_defaults(run=start)


def start(options: argparse.Namespace) -> None:
    books = folders.book_folder(folders.chosen_folder(options.folder))
    try:
        # The lock comes first, or a double-click too many would copy the lessons twice at once.
        with never_frozen(), suppress(KeyboardInterrupt), running_already(books) as running:
            if running:
                print(f"boardwidgets is running already.\nStart page: {running.link}", flush=True)
                if not options.no_browser:
                    webbrowser.open(running.link)
            else:
                folder = folders.copied_lessons(options.folder, options.update_lessons)
                asyncio.run(_serve(folder, books, options))
    except RefusalError as refusal:
        sys.exit(refusal.plain_words)
    except OSError as error:
        sys.exit(f"boardwidgets cannot start from {books}: {error}.")


async def _serve(folder: Path, books: Path, options: argparse.Namespace) -> None:
    # These are slow to import, and both --help and a second start should be quick.
    from boardwidgets.hosts.server.room_server import EVERY_ADDRESS, USUAL_PORT
    from boardwidgets.hosts.start.launcher import Launcher
    from boardwidgets.hosts.start.notebooks import Notebooks
    from boardwidgets.hosts.start.pages import serving

    gc.freeze()  # or a big view of marks would wait while every module is searched for garbage
    notebooks = Notebooks(folder, jupyter_options(folder), options.notebook_port)
    port = USUAL_PORT if options.port is None else options.port
    launcher = Launcher(folder, notebooks, options.ip or EVERY_ADDRESS, port)
    stop_when_asked(launcher.quitting)
    with closing(notebooks), closing(launcher), serving(launcher) as address:
        leave_note(books, address)
        print(f"Start page: {address.link}")
        print("Leave this window open while you teach. To finish, press Quit there.", flush=True)
        if not options.no_browser:
            open_in_browser(address.link)
        await launcher.quitting.wait()
