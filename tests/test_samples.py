"""Every version of every stored format has a sample that opens. New versions need one too."""

import json
import shutil
from pathlib import Path

import pytest

import boardwidgets as bw
from boardwidgets.activities.counting.model import record
from boardwidgets.activities.tournament.model import document, table_codes
from boardwidgets.activities.tournament.model.results import Result, read_result_code
from boardwidgets.files import board_codes
from boardwidgets.hosts import folders
from boardwidgets.hosts.site_builder import building
from boardwidgets.mark_book import hand_ins, schema
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.saving import game_files, save_document, saves

SAMPLES = Path(__file__).parent / "samples"
JSON_FORMATS = {
    "snakes": (save_document.FORMAT, saves.from_text),
    "game": (game_files.FORMAT, game_files.read_game),
    "tournament": (document.FORMAT, document.from_text),
    "pupil": (record.FORMAT, record.CountingRecord.from_text),
    "records": (record.FILE, record.from_file),
    "hand-in": (hand_ins.FORMAT, hand_ins.HandIn.from_text),
}
CODED_RULES = {
    1: bw.Ludo(blockades=True),
    2: bw.SnakesAndLadders(count_in=5),
    3: bw.Ludo(tokens=2),
}


def sample(version, name):
    return (SAMPLES / f"v{version}-{name}").read_text("utf-8")


def up_to(version):
    return range(1, version + 1)


@pytest.mark.parametrize(
    ("name", "version"),
    [(name, each) for name, (form, _) in JSON_FORMATS.items() for each in up_to(form.version)],
)
def test_a_file_of_any_version_is_read_as_todays(name, version):
    form, open_it = JSON_FORMATS[name]
    text = sample(version, f"{name}.json")
    assert json.loads(text)["version"] == version
    assert form.read(text)["version"] == form.version
    assert open_it(text)


@pytest.mark.parametrize("version", up_to(schema.VERSION))
def test_a_mark_book_opens(version, tmp_path):
    shutil.copy(SAMPLES / f"v{version}-mark-book.sqlite", tmp_path / "mark-book.sqlite")
    book = MarkBook(tmp_path)
    sittings = [each for own in book.register.classes() for each in book.sittings.answered(own.id)]
    assert book.answers(sittings[0].id)
    book.database.close()


@pytest.mark.parametrize("version", table_codes._BY_VERSION)
def test_a_printed_table_code_and_its_result_are_read(version):
    code = sample(version, "table-code.txt").strip()
    fixture = table_codes.Fixture.from_code(code)
    assert fixture == table_codes.Fixture(CODED_RULES[version], mark=3, round=2, table=4, seats=3)
    assert fixture.code == code  # which is the game's seed too
    result = read_result_code(sample(version, "result-code.txt"), [fixture])
    assert result == (fixture, Result((2, 1, 3), 17))


@pytest.mark.parametrize("version", up_to(board_codes.VERSION))
def test_a_board_code_is_read(version):
    assert bw.Board.from_code(sample(version, "board-code.txt")) == bw.Board.named("gentle-30")


def test_the_note_of_editions_is_read_and_carried_on(tmp_path):
    note = tmp_path / ".boardwidgets-editions.json"
    folder = folders.working_folder(tmp_path)
    (folder / "play" / "ludo.ipynb").write_text("edited")
    note.write_text(sample(1, "editions.json"))
    folders.outdated(folder)
    before = json.loads(sample(1, "editions.json"))["lessons"]
    assert before.items() < json.loads(note.read_text())["lessons"].items()


def test_a_built_sites_list_of_files_is_read(tmp_path):
    (tmp_path / building.RECORD).write_text(sample(1, "site.json"))
    (tmp_path / "index.html").write_text("built")
    (tmp_path / "notes.txt").write_text("mine")
    assert building._earlier_files(tmp_path) == {"index.html"}
