"""What `boardwidgets site` says when it cannot build. `tests/browser` has the build itself."""

import mimetypes
import re
import sys
from urllib.request import urlopen

import pytest

from boardwidgets.cli import main, publishing
from boardwidgets.hosts.site_builder import building, fetching


def test_it_names_everything_that_it_lacks(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv(fetching.BROWSER_VARIABLE, "no-such-browser")
    with pytest.raises(SystemExit, match=r"(?s)without:.*Node\.js.*npm.*Chromium"):
        main(["site", str(tmp_path / "site")])
    assert not (tmp_path / "site").exists()


def test_a_preview_serves_scripts_whatever_the_computer_calls_them(tmp_path, monkeypatch, capsys):
    def visit_and_stop(_seconds):
        address = re.search(r"http://127\.0\.0\.1:\d+/", capsys.readouterr().out)[0]
        with urlopen(f"{address}page.js") as script:
            kinds.append(script.headers["Content-Type"])
        raise KeyboardInterrupt

    kinds = []
    with pytest.raises(SystemExit, match="no site in"):
        main(["site", str(tmp_path), "--preview"])
    (tmp_path / "index.html").touch()
    (tmp_path / "page.js").touch()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    monkeypatch.setattr(publishing, "sleep", visit_and_stop)
    main(["site", str(tmp_path), "--preview"])
    assert kinds == ["text/javascript"]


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
