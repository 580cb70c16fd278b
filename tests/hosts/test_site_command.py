"""What `boardwidgets site` says when it cannot build. `tests/browser` has the build itself."""

import sys

import pytest

from boardwidgets.cli import main
from boardwidgets.hosts.site_builder import building, fetching


def test_it_names_everything_that_it_lacks(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv(fetching.BROWSER_VARIABLE, "no-such-browser")
    with pytest.raises(SystemExit, match=r"(?s)without:.*Node\.js.*npm.*Chromium"):
        main(["site", str(tmp_path / "site")])
    assert not (tmp_path / "site").exists()


def test_it_will_not_build_among_somebodys_files(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(SystemExit, match=r"already has index\.html"):
        main(["site", str(tmp_path)])


def test_a_failed_fetch_says_why_and_leaves_the_old_site(tmp_path, monkeypatch):
    (tmp_path / "index.html").write_text("old")
    (tmp_path / building.RECORD).write_text('{"version": 1, "files": ["index.html"]}')
    monkeypatch.setattr(fetching, "find_programs", lambda: fetching.Programs(*[sys.executable] * 3))
    monkeypatch.setattr(fetching, "fetch_python_libraries", lambda _: None)
    with pytest.raises(SystemExit, match=r"(?s)Could not fetch Pyodide.*said:.*install"):
        main(["site", str(tmp_path)])
    assert (tmp_path / "index.html").read_text() == "old"
