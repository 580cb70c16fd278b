"""The documented values for a hub on Kubernetes."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from boardwidgets.hosts.folders import book_folder, lessons_under
from boardwidgets.mark_book.book import MarkBook

VALUES = Path(__file__).parents[2] / "docs" / "hub" / "values.yaml"


@pytest.mark.skipif(sys.platform == "win32", reason="A pod runs Linux")
def test_the_mark_book_is_on_a_disk_that_outlasts_the_pod(tmp_path):
    pod = yaml.safe_load(VALUES.read_text())["singleuser"]
    assert pod["storage"]["type"] == "dynamic"
    (disk := tmp_path / "home").mkdir()
    (server := tmp_path / "jupyterhub-singleuser").write_text("#!/bin/sh\npwd\n")
    server.chmod(0o755)
    programs = os.pathsep.join([str(tmp_path), str(Path(sys.executable).parent), os.defpath])
    variables = os.environ | {"HOME": str(disk), "PATH": programs}

    def start_a_pod():
        said = subprocess.check_output(pod["cmd"], env=variables, cwd=tmp_path, text=True)
        root = Path(said.splitlines()[-1])
        assert (root / pod["defaultUrl"].removeprefix("/voila/render/")).is_file()
        return MarkBook(book_folder(lessons_under(root)))

    book = start_a_pod()
    assert book.database.path.is_relative_to(disk.resolve())
    book.register.add_class("5B")
    book.database.close()
    book = start_a_pod()
    assert [each.name for each in book.register.classes()] == ["5B"]
    book.database.close()
