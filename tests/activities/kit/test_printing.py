import re

import pytest

import boardwidgets as bw
from boardwidgets import cli
from boardwidgets.activities.kit.model import worksheets as printing


@pytest.mark.parametrize("name", printing.sheet_names())
def test_a_sheet_is_black_and_white_and_fetches_nothing(name):
    page = printing.page(name)
    colours = set(re.findall(r'(?:fill|stroke)="#(..)(..)(..)', page))
    assert all(red == green == blue for red, green, blue in colours)
    assert not re.search(r"src=|href=|url\(", page)


def test_a_label_stays_text():
    assert "<b>x" not in printing.page(bw.Board(labels={3: "<b>x</b>"}))


def test_the_command_writes_the_sheets_asked_for(tmp_path):
    code = bw.Board({3: 9}, size=12).code
    cli.main(["print", "Six", code, "--paper", "letter", "--out", str(tmp_path)])
    assert {file.name for file in tmp_path.iterdir()} == {
        "six-letter.html",
        f"board-{code[-4:].lower()}-letter.html",
    }
    assert "size: Letter" in (tmp_path / "six-letter.html").read_text("utf-8")


def test_the_command_names_the_sheets_that_exist_and_writes_nothing(tmp_path):
    with pytest.raises(SystemExit, match=r"'six'.*not 'seven'"):
        cli.main(["print", "six", "seven", "--out", str(tmp_path)])
    assert list(tmp_path.iterdir()) == []


def test_pachisis_twelve_castles_keep_their_crosses_on_paper():
    assert printing.page("pachisi").count('fill="none" stroke="#000000" stroke-width="9"') == 24
