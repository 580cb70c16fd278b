"""Opens the lessons: in JupyterLab, or with no code showing."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from boardwidgets.cli.folders import FIRST_LESSON, PACKAGE, USUAL_FOLDER, copied_lessons

APP_OPTIONS = (
    "--template=boardwidgets",
    "--classic-tree",  # which our template turns into the way to the front page
    "--token",  # or anybody else on this computer could run code as this user
    # A closed page gives its kernel back by itself. This is for one that could not say so.
    "--MappingKernelManager.cull_idle_timeout=600",
    "--MappingKernelManager.cull_interval=60",
)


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
