"""Runs the real `boardwidgets class` on loopback."""

import json
import os
import signal
import subprocess
import sys
from urllib.parse import urlsplit

import psutil

# A shell makes its background jobs ignore Ctrl+C, and the tests may be one.
_COMMAND = """
import signal
from boardwidgets.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
main()
"""


def write_lesson(path, screens, first_cell=""):
    """Write a notebook that has a screen for each title and its code."""
    cells = [("markdown", "# Ours"), ("code", f"import boardwidgets as bw\n{first_cell}")]
    for title, code in screens.items():
        cells += [("markdown", f"## {title}"), ("code", code)]
    written = [{"cell_type": kind, "source": source} for kind, source in cells]
    path.parent.mkdir()
    path.write_text(json.dumps({"cells": written}))


class ClassProcess:
    def __init__(self, home, *options, port=0, command="class"):
        self._command = command
        self.folder, self._home, self._options = home / "lessons", home, options
        self.log = home / "class.log"
        self.start(port)

    def start(self, port):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [
                    *(sys.executable, "-c", _COMMAND),
                    self._command,
                    *(f"--folder={self.folder}", "--no-browser", "--ip=127.0.0.1"),
                    *(f"--port={port}", *self._options),
                ],
                env=os.environ | {"IPYTHONDIR": str(self._home / "ipython")},
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self.lines = [self.process.stdout.readline().rstrip() for _ in range(2)]
        assert all(self.lines), self.log.read_text()
        self.teacher, self.pupils = (line.partition(": ")[2] for line in self.lines)
        self.base = self.pupils.partition("join/")[0]

    @property
    def book(self):
        return self.folder / ("club" if self._command == "club" else "") / "mark-book.sqlite"

    def kill_and_restart(self, meanwhile=lambda: None):
        self.process.kill()
        self.process.communicate()
        meanwhile()
        self.start(urlsplit(self.base).port)

    def interrupt(self):
        """Press Ctrl+C."""
        self.process.send_signal(signal.SIGINT)
        self.process.communicate(timeout=30)

    def megabytes(self):
        return psutil.Process(self.process.pid).memory_full_info().pss / 1e6

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.process.terminate()
        self.process.communicate(timeout=30)
        assert failure[0] or "Traceback" not in self.log.read_text(), self.log.read_text()
