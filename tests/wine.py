"""Windows programs, run under Wine, in a Windows of their own.

This runs the tests that need no browser there:

    python -m tests.wine -m "not slow" [any more of pytest's arguments]
"""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[1]
LAUNCHER = "Start boardwidgets.cmd"
# A space, an accent, and the brackets that a second download gets.
DEEP_FOLDER = "users/Zoë Ng/OneDrive - St Mary's Academy Trust/Documents/boardwidgets-windows (1)"


def the_zip(folder):
    """Return the zip that BUILT_ZIP names, or else build one."""
    if built := os.environ.get("BUILT_ZIP"):
        return Path(built)
    subprocess.run([ROOT / ".ci/windows", folder], check=True)
    return folder / "boardwidgets-windows.zip"


class Wine:
    def __init__(self, home):
        self.drive = home / "wine/drive_c"
        self.user = self.drive / "users/Zoë Ng"
        self.opened = home / "opened.txt"  # each address that was given to the browser
        programs = home / "bin"
        programs.mkdir(parents=True, exist_ok=True)
        (programs / "xdg-open").write_text(f'#!/bin/sh\necho "$1" >> "{self.opened}"\n')
        (programs / "xdg-open").chmod(0o755)
        self.opened.touch()
        self.variables = {
            "PATH": f"{programs}:{os.environ['PATH']}",
            "HOME": str(home),
            "USER": self.user.name,
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(self.drive.parent),
            "WINEDEBUG": "-all",
            # No offer to download Mono or Gecko. And NumPy needs more than Wine's own C library.
            "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase=n,b",
        }

    def __enter__(self):
        self.start("winecfg", "-v", "win10", stdout=subprocess.DEVNULL).wait(300)
        self._add_what_rust_needs()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self, *command, **options):
        """Python needs pipes or files for its input and output here, and not a terminal."""
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(
            ["wine", *command], env=self.variables, stdin=subprocess.DEVNULL, **streams | options
        )

    def unpack(self, archive, into=DEEP_FOLDER):
        with zipfile.ZipFile(archive) as files:
            files.extractall(self.drive / into)
        return self.drive / into

    def double_click(self, folder, *options):
        return self.start("cmd", "/c", LAUNCHER, *options, cwd=folder)

    @contextmanager
    def kept_running(self):
        """Wine shuts down soon after its last program, and takes seconds to come back."""
        command = ["wine", "cmd", "/k", "echo"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=self.variables, **pipes) as waiting:
            waiting.stdout.readline()
            try:
                yield
            finally:
                self.kill()

    def kill(self):
        """End every program in this Windows, and in no other, with no warning."""
        server = shutil.which("wineserver") or "/usr/lib/wine/wineserver"
        subprocess.run([server, "-k"], env=self.variables, check=False)
        subprocess.run([server, "-w"], env=self.variables, check=False)

    def _add_what_rust_needs(self):
        """Jupyter uses Rust, which calls a function that Wine 8 has only by another name."""
        library = self.drive / "windows/system32/bcryptprimitives.dll"
        if not library.exists():
            exports = library.with_suffix(".def")
            exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
            link = ("ld", "-m", "i386pep", "--shared", "--entry=0")
            subprocess.run([*link, "-o", library, exports], check=True)


def python_for_tests(wine, archive):
    """Return the zip's own Python, with the tools that the tests need added to it."""
    app = wine.unpack(archive, "zip") / "app"
    libraries = app / "Lib/site-packages"
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    tools = [each for each in project["optional-dependencies"]["test"] if "[" not in each]
    install = (sys.executable, "-m", "uv", "pip", "install", "-q", "--python", sys.executable)
    for_windows = ("--python-platform=x86_64-pc-windows-msvc", "--python-version=3.12")
    subprocess.run([*install, *for_windows, f"--target={libraries}", *tools], check=True)
    # Wine 8 lacks this function, and `shutil` does without it.
    (libraries / "wine.pth").write_text("import _winapi; del _winapi.CopyFile2")
    return app / "python.exe"


def run_tests(wine, python, arguments):
    """Run a copy of this checkout's tests, and return pytest's status."""
    checkout = wine.user / "board widgets"
    unwanted = shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__", "dist")
    shutil.copytree(ROOT, checkout, ignore=unwanted, dirs_exist_ok=True)
    wine.variables["PYTHONPATH"] = rf"C:\users\{wine.user.name}\{checkout.name}"
    wine.variables["PYTHONUNBUFFERED"] = "1"
    pytest = ("-m", "pytest", "--ignore=tests/browser", *arguments)
    with wine.start(python, *pytest, cwd=checkout) as process:
        for line in process.stdout:
            print(line.decode("cp1252", "replace").rstrip(), flush=True)
    return process.returncode


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, Wine(Path(home)) as windows:
        sys.exit(run_tests(windows, python_for_tests(windows, the_zip(Path(home))), sys.argv[1:]))
