"""What `static/teachers_worker.js` calls first. It stands in for what only a server has."""

import marshal
import sys
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING

from boardwidgets import templates
from boardwidgets.hosts.screens.cells import CellRunner
from boardwidgets.hosts.site.stand_ins import module_with
from boardwidgets.hosts.site.start import TEACHERS_TEMPLATES

if TYPE_CHECKING:
    from boardwidgets.hosts.site.teacher.app import TeachersApp


def prepare(home: str) -> None:
    """Do the slow part of starting, while the teacher is still typing their passphrase."""
    templates.shared_code.compiled |= marshal.loads(Path(home, TEACHERS_TEMPLATES).read_bytes())
    _stand_in_for_a_server()
    import_module(f"{__package__}.app")


def open_book(
    folder: str,
    site: str,
    post: Callable[[bytes], None],
    keep: Callable[[], Awaitable[object]],
    choose_language: Callable[[str], None],
) -> "TeachersApp":
    app: TeachersApp = import_module(f"{__package__}.app").TeachersApp(
        Path(folder), site, post, keep, choose_language
    )
    return app


def _stand_in_for_a_server() -> None:
    # The browser's storage is what admits one tab at a time.
    no_lock = SimpleNamespace(acquire=lambda: None, release=lambda: None)
    locks = {"FileLock": lambda *_, **__: no_lock, "BaseFileLock": object, "Timeout": TimeoutError}
    for module in (
        module_with("filelock", **locks),
        module_with("boardwidgets.mark_book.disk_pacing", paced=nullcontext),  # there is no disk
        module_with("boardwidgets.hosts.screens.ipython_cells", IPythonRunner=CellRunner),
        module_with("jupyter_core"),
        module_with("jupyter_core.paths", jupyter_path=lambda _: []),
    ):
        sys.modules[module.__name__] = module
