"""Where Windows differs, in ways that can be tried on any system."""

import mimetypes
import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from boardwidgets.content.data_files import embedded_picture
from boardwidgets.mark_book.book_file import reading, sqlite_address


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (PureWindowsPath(r"C:\Zoë Ng\#1.sqlite"), "file:///C:/Zo%C3%AB%20Ng/%231.sqlite"),
        (PureWindowsPath(r"\\staff\home$\a.sqlite"), "file:////staff/home%24/a.sqlite"),
        (PurePosixPath("/home/100%?/a.sqlite"), "file:///home/100%25%3F/a.sqlite"),
    ],
)
def test_sqlite_is_given_no_host_even_for_a_network_folder(path, address):
    assert sqlite_address(path) == address


def test_a_book_is_read_from_a_folder_with_an_awkward_name(tmp_path):
    path = tmp_path / "Zoë #1 100%25.sqlite"
    with closing(sqlite3.connect(path)) as made:
        made.execute("PRAGMA user_version = 7")
    with reading(path) as book:
        assert book.execute("PRAGMA user_version").fetchone() == (7,)


def test_a_picture_keeps_its_type_whatever_the_registry_says(tmp_path, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".svg", "text/plain")
    (tmp_path / "card.SVG").write_text("<svg/>")
    assert embedded_picture(tmp_path, "card.SVG").startswith("data:image/svg+xml;")
