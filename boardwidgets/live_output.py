"""Shows how a long calculation is getting on, under its cell in a notebook."""

import sys
import time
from collections.abc import Callable
from typing import Any

_QUIET_SECONDS = 0.5
_UPDATE_SECONDS = 0.2


def kernels_ipython() -> Any:
    """Return the IPython module, or None outside a kernel. A script need not import it."""
    module = sys.modules.get("IPython")
    return module if module and hasattr(module.get_ipython(), "kernel") else None


class LiveOutput:
    def __init__(self) -> None:
        self._ipython = kernels_ipython()
        self._due = time.monotonic() + _QUIET_SECONDS
        self._handle: Any = None

    @property
    def in_notebook(self) -> bool:
        return self._ipython is not None

    def is_due(self) -> bool:
        return self.in_notebook and time.monotonic() >= self._due

    def show(self, html: Callable[[], str]) -> None:
        if self.is_due():
            self._due = time.monotonic() + _UPDATE_SECONDS
            shown = {"text/html": html()}
            if self._handle:
                self._handle.update(shown, raw=True)
            else:
                self._handle = self._ipython.display.display(shown, raw=True, display_id=True)

    def remove(self) -> None:
        if self._handle:
            self._handle.update({"text/html": ""}, raw=True)
