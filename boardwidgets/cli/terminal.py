"""What a command that keeps running needs of its window, on each system."""

import asyncio
import ctypes
import signal
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from threading import Thread

_STANDARD_INPUT = -10
_QUICK_EDIT = 0x40


def open_in_browser(link: str) -> None:
    """Some browsers do not return until they are closed, and nothing must wait for that."""
    Thread(target=webbrowser.open, args=[link], daemon=True).start()


def stop_when_asked(stopping: asyncio.Event) -> None:
    """Set an event when the system asks the process to end."""
    with suppress(NotImplementedError):  # Windows does not ask
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopping.set)


def print_any_letter() -> None:
    """On Windows, output to a file is in a code page, which may lack a letter of a name."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


@contextmanager
def never_frozen() -> Iterator[None]:
    """On Windows, a stray click in the window would stop the class at the next line printed."""
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32")
        kernel.GetStdHandle.restype = ctypes.c_void_p
        console = ctypes.c_void_p(kernel.GetStdHandle(_STANDARD_INPUT))
        mode = ctypes.c_ulong()
        if kernel.GetConsoleMode(console, ctypes.byref(mode)):
            kernel.SetConsoleMode(console, mode.value & ~_QUICK_EDIT)
            try:
                yield
            finally:
                kernel.SetConsoleMode(console, mode.value)
            return
    yield
