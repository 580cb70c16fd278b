"""Opens the lessons: in JupyterLab, or with no code showing."""

import argparse
import socket
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from boardwidgets.content.lists import fill_in_lists
from boardwidgets.content.notebooks import FRONT_PAGE, PACKAGE, SHIPPED
from boardwidgets.hosts.folders import add_folder_options, copied_lessons

APP_OPTIONS = (
    "--Voila.port_retries=0",
    "--template=boardwidgets",
    "--classic-tree",  # which our template turns into the way to the front page
    "--token",  # or anybody else on this computer could run code as this user
    # A closed page gives its kernel back by itself. This is for one that could not say so.
    "--MappingKernelManager.cull_idle_timeout=600",
    "--MappingKernelManager.cull_interval=60",
)


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    lab = commands.add_parser(
        "lab",
        help="open the lessons in JupyterLab",
        description="Open the lessons in JupyterLab.",
        epilog="Any other option, such as --port=9000 or --no-browser, goes to JupyterLab.",
        allow_abbrev=False,
    )
    add_folder_options(lab)
    lab.add_argument("--copy-only", action="store_true", help="copy the lessons, then stop")
    lab.set_defaults(run=open_lessons, passed_on=[])

    app = commands.add_parser(
        "app",
        help="open the lessons with no code showing",
        description="Serve the lessons with no code showing, to this computer only.",
        epilog="Any other option, such as --port=9000 or --no-browser, goes to Voila.",
        allow_abbrev=False,
    )
    add_folder_options(app)
    app.set_defaults(run=serve_app, passed_on=[])


def open_lessons(options: argparse.Namespace) -> None:
    folder = copied_lessons(options.folder, options.update_lessons)
    if folder != SHIPPED:  # whose notebooks are committed with no outputs
        fill_in_lists(folder)
    if not options.copy_only:
        # These are slow to import, and --help should be quick.
        from jupyter_server.serverapp import ServerApp
        from jupyterlab.labapp import LabApp

        arguments = merged(jupyter_options(folder), options.passed_on, LabApp)
        with _explaining_a_busy_port(ServerApp):
            LabApp.launch_instance(arguments)  # type: ignore[no-untyped-call]


def jupyter_options(folder: Path) -> list[str]:
    return [
        f"--ServerApp.root_dir={folder}",
        "--ServerApp.port_retries=0",
        f"--LabApp.default_url=/doc/tree/{FRONT_PAGE}",  # no side bar, so a larger board
        "--ServerApp.allow_root=True",  # containers often have no other user
        # JupyterLab would otherwise ask outside hosts for news, updates and extensions.
        f"--LabApp.app_settings_dir={PACKAGE / 'hosts/lab_settings'}",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
        "--LanguageServerManager.autodetect=False",  # which runs npm, and npm looks for updates
    ]


def serve_app(options: argparse.Namespace) -> None:
    folder = copied_lessons(options.folder, options.update_lessons)
    from voila.app import Voila  # slow to import, and --help should be quick

    with _explaining_a_busy_port(Voila):
        Voila.launch_instance([str(folder), *merged(APP_OPTIONS, options.passed_on, Voila)])


def merged(ours: Sequence[str], theirs: Sequence[str], application: Any) -> list[str]:
    """Return both lists of options, less any of ours that the user has set in any spelling."""

    def setting(option: str) -> str:
        name = option.removeprefix("--").partition("=")[0]
        alias = application.aliases.get(name, name)
        return str(alias if isinstance(alias, str) else alias[0]).replace("-", "_")

    chosen = {setting(option) for option in theirs if option.startswith("--")}
    return [*(option for option in ours if setting(option) not in chosen), *theirs]


@contextmanager
def _explaining_a_busy_port(server: Any) -> Iterator[None]:
    """A browser keeps work by port, so the server must not quietly move to another."""
    try:
        yield
    except SystemExit as stop:
        if stop.code and server.initialized():
            port = server.instance().port
            with suppress(OSError), socket.create_connection(("localhost", port), 1):
                sys.exit(
                    f"\nPort {port} is in use, perhaps by these lessons in another window. Use or "
                    f"close that one.\nOr add --port={port + 1}. But the browser keeps games and "
                    f"answers by port, so those kept at {port} will not show there."
                )
        raise
