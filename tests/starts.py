"""Runs the real `boardwidgets start`, on loopback."""

import os
import socket
import subprocess
import sys

OWN_COMMAND = (sys.executable, "-m", "boardwidgets")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def on_loopback():
    """Return options under which a start has the same ports each time, as a teacher's has."""
    return "--ip=127.0.0.1", f"--port={free_port()}", f"--notebook-port={free_port()}"


def link_printed_by(process):
    said = []
    for line in process.stdout:
        said.append(line.decode(errors="replace").strip())
        if said[-1].startswith("Start page: "):
            return said[-1].removeprefix("Start page: ")
    raise AssertionError("\n".join(said))


def start(home, *options, command=OWN_COMMAND, **variables):
    """Return the process. Whatever it keeps for its user is kept in `home`."""
    private = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    return subprocess.Popen(
        [*command, "start", f"--folder={home / 'lessons'}", "--no-browser", *options],
        env=os.environ | {name: str(home / name) for name in private} | variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
