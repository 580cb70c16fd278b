"""What a pupil is told by the marker, and a teacher about a file, has no English left."""

import json
import sqlite3

import pytest

import boardwidgets as bw
from boardwidgets.decks.reading.tables import DeckReader
from boardwidgets.errors import RefusalError
from boardwidgets.files.board_tables import BoardReader
from boardwidgets.files.imports import Import
from boardwidgets.files.tables import Table, workbook
from boardwidgets.language import ENGLISH, in_language
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.marking.advice import advice_for
from boardwidgets.marking.marker import Rubric, mark
from boardwidgets.marking.results import Mark, Reason, Verdict
from boardwidgets.room.class_lists import NamesReader
from boardwidgets.saving import saves
from boardwidgets.saving.game_files import read_game
from tests.pseudo_language import Hashes, english_in

# A teacher's own words are in capitals.
DECKS = [
    "",
    "QUESTION,ANSWER\n1+1,2\nQUESTION,ANSWER\n2+2,\n3/4,04-MAR\n5+5,#REF!\nTOTAL,9",
    "A TITLE\nQUESTION,ANSWER,ANSWER,COLOUR\n1+1,2,2,RED\n2+2,4,4,BLUE,STRAY",
    "QUESTION,OPTION 1,OPTION 2,ANSWER\nWHICH?,2,1,1\nAND NOW?,2,1,2",
    "QUESTION,OPTION 1,OPTION 2,ANSWER\nWHICH?,A1,B1,C1\nWHY?,X,ALL OF THE ABOVE,X",
    "QUESTION,OPTION 1,OPTION 2,ANSWER NUMBER\nWHICH?,X,Y,1\nWHY?,X,Y,7",
    "QUESTION,ANSWER,WRONG\nWHICH?,X,A|B|C|D|E|F",
    "QUESTION,ANSWER,TYPE\nWHICH?,XY,CHECKBOX\n,,SHORT",
    "COUNTRY,CAPITAL\nPERU,LIMA\nCHAD,N'DJAMENA",
    "OURS\nMORE\n1,1+1,2,3\n2,2+2,4,5",
    "3 + ? = 10\nSOLVE 2X = 6\n1 + 1 = 2",
    "#separator:many\nA,B",
    "QUESTION,ANSWER\n" + "".join(f"{n}+1,{n + 1}\n" for n in range(501)),
    "QUESTION,ANSWER\n1+1," + "9" * 400,
]
NAMES = [
    "",
    "CLASS 5B\nASHA\nBEN\nTOTAL\n5C\nMRS RAO",
    "FIRST NAME,SURNAME,PET\nASHA,RAO,REX\n,NG,TOM\n,,MO",
    "ASHA,RAO\nBEN,NG",
    "NAME,NAME\nASHA,BEN",
    "NAME\n" + "X" * 50,
    "NAME\n" + "".join(f"PUPIL {n}\n" for n in range(201)),
]
BOARDS = [
    "FROM,TO",
    "FROM,TO,LABEL\n3,12,KIND\n17,6,",
    "FROM,TO\n3,X",
    "FROM,TO\n3,900",
    "FROM,TO\n3,9\n3,8",
    "FROM,TO,LABEL\n3,9," + "X" * 70,
    "OURS\nUP,DOWN\n1,2,3",
]
ANY_TABLE = [
    b"PK\3\4 AND NO MORE",
    "X" * 1_000_001,
    "X\n" * 5001,
    "," * 600 + "X",
    workbook({name: Table(["NAME"], [["ASHA"]]) for name in "AB"}),
]
TABLES = [
    *((DeckReader(), each) for each in DECKS),
    *((NamesReader(), each) for each in NAMES + ANY_TABLE),
    *((BoardReader(100, 60), each) for each in BOARDS),
]


@pytest.fixture(autouse=True)
def hashes(page_context):
    with in_language(Hashes()):
        yield


def all_that_is_said_of(content, reader):
    said = []
    try:
        table = Import(content, reader)
        said += [*table.plan.doubts, *table.left_out()]
        if table.plan.dilemma:
            said += table.plan.dilemma.roles.values()
        count, findings = reader.describe(table.found())
        said += [count, *(each.words for each in findings)]
        table.certain()
    except RefusalError as refusal:
        said.append(refusal.plain_words)
    return " ".join(said)


@pytest.mark.parametrize(("reader", "content"), TABLES, ids=range(len(TABLES)))
def test_a_table_is_previewed_or_refused_with_no_english(reader, content):
    said = all_that_is_said_of(content, reader)
    assert "##" in said
    assert english_in(said) == []


def test_a_damaged_save_or_code_is_refused_with_no_english():
    whole = json.loads(saves.to_text(bw.Match(bw.Ludo()).record))
    changes = [{"format": "X"}, {"version": 99}, {"rules": {"kind": "CHESS"}}, {"players": 3}]
    attempts = [
        *((saves.from_text, json.dumps(whole | change)) for change in changes),
        *((saves.from_text, text) for text in ("{", b"\xff", " " * 8_000_001)),
        *((bw.Board.from_code, text) for text in ("X", "BW1-AAAA-0000", "BW9-A-0")),
        (read_game, "BWG1-AAAA"),
    ]
    said = []
    for read, text in attempts:
        with pytest.raises(bw.SaveError) as refusal:
            read(text)
        said.append(refusal.value.plain_words)
    names_in_the_file = ["boardwidgets", "match", "players"]
    assert english_in(" ".join(said)) == names_in_the_file


def test_the_advice_for_every_reason_has_no_english():
    advice = {reason: advice_for(Mark(Verdict.ASK_AGAIN, reason, "8")) for reason in Reason}
    silent = {reason for reason, words in advice.items() if not words}
    assert silent == {Reason.SAME, Reason.ROUNDED, Reason.DIFFERENT, Reason.KNOWN_MISTAKE}
    assert english_in(" ".join(advice.values())) == []
    in_hours = mark(Rubric("How many minutes are in 2 hours?", ["120"]), "2 hours")
    assert in_hours.detail == "minutes"
    assert english_in(advice_for(in_hours)) == []


def test_trouble_with_the_disk_is_worded_for_whoever_reads_of_it(tmp_path):
    book = MarkBook(tmp_path)
    full = sqlite3.OperationalError()
    full.sqlite_errorname = "SQLITE_FULL"
    book.database._hold(full)
    assert book.database.trouble == "### #### ## ####"
    with in_language(ENGLISH):
        assert book.database.trouble == "the disk is full"
    book.database.close()
