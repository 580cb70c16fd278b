"""Cutting a notebook into screens, and starting a class from the command."""

import json
import socket

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardwidgets import cli
from boardwidgets.room.lessons import read_lesson

LINES = st.sampled_from(["# Title", "## One", "### Small", "words", "```", "", "##no", "  ## Two"])


def lesson_of(folder, *cells):
    written = [{"cell_type": "markdown", "source": each} for each in cells]
    (folder / "a.ipynb").write_text(json.dumps({"cells": written}))
    return read_lesson(folder, "a.ipynb")


def test_a_second_level_heading_starts_a_screen_anywhere_but_in_code(tmp_path):
    lesson = lesson_of(tmp_path, "# Title\nHello\n## One\n```\n## Not\n```\n### Small", "## Two ##")
    assert [each.title for each in lesson.sections] == ["Title", "One", "Two"]


@given(st.lists(st.lists(LINES, max_size=6).map("\n".join), max_size=4))
def test_no_word_is_lost_or_moved(tmp_path, cells):
    kept = (cell.source for each in lesson_of(tmp_path, *cells).sections for cell in each.cells)
    assert " ".join(kept).split() == " ".join(cells).split()


def test_the_command_explains_a_busy_port_and_an_unknown_lesson(tmp_path):
    given = ["class", f"--folder={tmp_path}", "--no-browser", "--ip=127.0.0.1"]
    with (
        socket.create_server(("127.0.0.1", 0)) as busy,
        pytest.raises(SystemExit, match="cannot use port"),
    ):
        cli.main([*given, f"--port={busy.getsockname()[1]}"])
    with pytest.raises(SystemExit, match="ludo"):
        cli.main([*given, "--port=0", "--lesson=lodo"])


def test_link_makes_the_teachers_link(tmp_path, capsys):
    cli.main(["link", "github.com/a/b", "ludo", "--class", f"--out={tmp_path / 'links.html'}"])
    assert "/v2/gh/a/b/HEAD?urlpath=class%2Fstart%2Fludo\n" in capsys.readouterr().out
    cli.main(["link", "github.com/a/b", "--club", f"--out={tmp_path / 'links.html'}"])
    assert "/v2/gh/a/b/HEAD?urlpath=club%2Fstart\n" in capsys.readouterr().out
