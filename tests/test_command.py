"""The `boardwidgets` command, from the checkout and installed elsewhere."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from boardwidgets import cli
from boardwidgets.cli.folders import working_folder

ROOT = Path(__file__).parent.parent


def call(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def files_in(folder):
    found = (file.relative_to(folder) for file in folder.rglob("*") if file.is_file())
    return {
        name for name in found if not any(part.startswith((".", "__py")) for part in name.parts)
    }


def as_wheel(source):
    call(sys.executable, "-m", "build", "--wheel", "--no-isolation", cwd=source)
    return next((source / "dist").glob("*.whl"))


def as_git_url(source):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        call("git", *author, *arguments, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("packed", [as_wheel, as_git_url])
def test_once_installed_it_copies_the_lessons_and_never_overwrites_an_edit(packed, tmp_path):
    source, site, home = (tmp_path / name for name in ("source", "site", "home"))
    shutil.copytree(
        ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "dist", "*venv")
    )
    offline = ("--no-deps", "--no-index", "--no-build-isolation")
    call(sys.executable, "-m", "pip", "install", *offline, "--target", site, packed(source))
    assert files_in(site / "boardwidgets") >= files_in(ROOT / "boardwidgets")

    def run():
        places = {"PYTHONPATH": str(site), "HOME": str(home), "USERPROFILE": str(home)}
        command = shutil.which("boardwidgets", path=site / "bin")
        return call(command, "--copy-only", cwd=tmp_path, env=os.environ | places)

    folder = home / "boardwidgets-lessons"
    assert str(folder.resolve()) in run()
    (folder / "start-here.ipynb").write_text("my own work")
    (folder / "play" / "ludo.ipynb").unlink()
    run()
    assert files_in(folder) == files_in(ROOT / "lessons")
    assert (folder / "start-here.ipynb").read_text() == "my own work"


def test_a_checkout_opens_its_own_lessons():
    assert working_folder(None) == (ROOT / "lessons").resolve()


def test_a_folder_that_cannot_be_written_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match=r"could not be copied.*--folder"):
        cli.main(["--folder", str(tmp_path / "file"), "--copy-only"])
