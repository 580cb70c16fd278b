"""Class lists and tallies, as teachers really save them."""

import io
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

import boardwidgets as bw
from boardwidgets.activities.labs.model.tally_tables import TalliesReader
from boardwidgets.files.imports import Import
from boardwidgets.files.tables import Table
from boardwidgets.room.class_lists import NamesReader, as_lines

NAMES = ["Asha Rao", "Zoë Lefèvre", "Ben Ng"]
DIE = bw.Die(6)
REDS, BLUES = Counter({1: 3, 2: 1, 6: 2}), Counter({2: 4, 5: 1})
CELLS = st.sampled_from(["", "Name", "Surname", "Score", "Count", "Group", "1", "2", "4.0", "x"])
TABLES = st.lists(st.lists(CELLS, max_size=4).map(",".join), max_size=5).map("\n".join)


def read_names(content):
    return Import(content, NamesReader()).certain()


def read_tallies(content, die):
    return Import(content, TalliesReader(die)).certain()


def saved(folder, rows):
    """Return a CSV file of some rows, with " / " between them."""
    (file := folder / "ours.csv").write_text(rows.replace(" / ", "\n"), "utf-8")
    return file


@pytest.mark.parametrize(
    "content",
    [
        "Asha Rao\nZoë Lefèvre\nBen Ng",
        "Asha Rao, Zoë Lefèvre,Ben Ng,",
        "Asha Rao,\nZoë Lefèvre,\n\nBen Ng",
        "Class 5B\n\n Asha  Rao \nZoë Lefèvre\nBen Ng\n",
        "Name,Age\nAsha Rao,9\nZoë Lefèvre,9\nBen Ng,9\nTotal pupils:,3",
        "Y5 Oak\nGirls\n1. Asha Rao\n2. Zoë Lefèvre\n-----\nBoys:\n1) Ben Ng\nTotal: 3",
        "Preferred name\nAsha Rao\nZoë Lefèvre\nPreferred name\nBen Ng",
        "Asha Rao; Zoë Lefèvre and Ben Ng",
        "1\tAsha Rao\n2\tZoë Lefèvre\n3\tBen Ng",
        "Pupils\nNo.;PUPIL'S NAME:;Form\n1;Asha Rao;5\n;;\n2;Zoë Lefèvre;5\n3;Ben Ng;5".encode(
            "cp1252"
        ),
        "Surname\tFirst name\r\nRao\tAsha\r\nLefèvre\tZoë\r\nNg\tBen\r\n".encode("utf-16"),
        "Student\nAsha Rao\nZoë Lefèvre\nBen Ng".encode("utf-8-sig"),
        Table(["Spring term"], [[], ["Age", "Full name"], *([9, name] for name in NAMES)]).xlsx(),
    ],
    ids=lambda content: repr(content[:9]),
)
def test_a_class_list_reads_as_a_clean_one(content):
    assert read_names(content) == NAMES


def test_the_sheet_with_the_names_is_found_among_others():
    book, file = Workbook(), io.BytesIO()
    book.active.append(["Remember the trip"])
    sheet = book.create_sheet()
    for name in ["Name", *NAMES]:
        sheet.append([name])
    book.save(file)
    assert read_names(file.getvalue()) == NAMES


def test_what_is_taken_for_a_title_is_told():
    table = Import("Asha\nName,Age\nAnna List,9\nTotal 2", NamesReader())
    assert table.found() == ["Anna List"]
    assert table.left_out() == [
        "Column 'Age'",
        "Row 1, 'Asha': above the headings",
        "Row 4, 'Total 2': not a pupil",
    ]


def test_a_person_can_overrule_every_guess():
    table = Import("Our list\nNom,Prénom\nRao,Asha\nTotal,Tim\nNg,Ben", NamesReader())
    table.choose_heading(table.rows[1])
    table.set_role(0, "surname")
    table.set_role(1, "name")
    table.use_row(4, True)
    table.use_row(5, False)
    assert table.found() == ["Asha Rao", "Tim Total"]


@pytest.mark.parametrize(
    ("rows", "names"),
    [
        ("Student,ID,Quiz / Points Possible,,10 / Asha Rao,1,9", ["Asha Rao"]),
        ("Surname,First name / Sum,Ka Yan / Rao,Asha", ["Ka Yan Sum", "Asha Rao"]),
        ("First,Last / Asha,Rao", ["Asha Rao"]),
        ("No,Name / 1,Asha / 2,", ["Asha"]),
        ("Name,Mark / Max,9 / Average Joe,7 / Class average,8", ["Max", "Average Joe"]),
    ],
)
def test_a_mark_book_gives_just_its_pupils(rows, names, tmp_path):
    assert bw.read_names(saved(tmp_path, rows)) == names


FIVES = dict.fromkeys(range(1, 7), 5)


@pytest.mark.parametrize(
    ("rows", "die", "tallies"),
    [
        (
            "Score,1,2,3,4,5,6 / Frequency,5,5,5,5,5,5 / Percent,17,17,17,17,17,17",
            DIE,
            {"Group 1": FIVES},
        ),
        (
            "Group,1,2,3,4,5,6 / Average Joes,5,5,5,5,5,5 / Reds,5,5,5,5,5,5 / Mean,5,5,5,5,5,5",
            DIE,
            {"Average Joes": FIVES, "Reds": FIVES},
        ),
        ("Score,Average Joes,Reds,% / 1,5,4,100", DIE, {"Average Joes": {1: 5}, "Reds": {1: 4}}),
        ("Die 1,Die 2,Sum / 1,2,3 / 3,4,7", bw.Dice(2), {"Group 1": {3: 1, 7: 1}}),
        ("Throw,Red,Blue,Total / 1,1,2,3 / 2,3,4,7", bw.Dice(2), {"Group 1": {3: 1, 7: 1}}),
        ("Number on dice,Number of times rolled / 1,5 / Mean,1.0", DIE, {"Group 1": {1: 5}}),
        ("Score (x),Frequency (f),fx / 2,5,10", DIE, {"Group 1": {2: 5}}),
        ("Timestamp,Score / 2026-01-05 09:00,3", DIE, {"Group 1": {3: 1}}),
        ("Timestamp,What did you roll? / 2026-01-05 09:00,3", DIE, {"Group 1": {3: 1}}),
        ("Reds,22,31,18,45,67", None, {"Reds": dict.fromkeys([22, 31, 18, 45, 67], 1)}),
        (
            "Try,1,2,3 / Reds,4,4,9 / Blues,1,2,",
            None,
            {"Reds": {4: 2, 9: 1}, "Blues": {1: 1, 2: 1}},
        ),
        ("Group,Turns / Reds,22 / REDS,31", None, {"Reds": {22: 1, 31: 1}}),
        ("Turns,20,30 / Frequency,2,1", None, {"Group 1": {20: 2, 30: 1}}),
        ("Total,2,3,4 / How many,1,0,2", bw.Dice(2), {"Group 1": {2: 1, 4: 2}}),
        ("Group,25,10,2,3,4,5,6 / A,1,2,0,0,0,0,3", bw.Pachisi().die, {"A": {25: 1, 10: 2, 6: 3}}),
        ("Score,Computer: throws,Our class: throws / 1,900,4", DIE, {"Our class": {1: 4}}),
    ],
)
def test_a_table_of_results_gives_just_what_was_thrown(rows, die, tallies, tmp_path):
    assert bw.read_tallies(saved(tmp_path, rows), die) == tallies


def test_a_workbook_is_read_to_its_last_column_and_its_hidden_sheets_not_at_all(tmp_path):
    book, file = Workbook(), tmp_path / "ours.xlsx"
    book.active.append(["Score", *(f"Pair {number}" for number in range(119))])
    book.active.append([6, *[1] * 119])
    hidden = book.create_sheet()
    hidden.sheet_state = "hidden"
    for row in (["Score", "Count"], [1, 1]):
        hidden.append(row)
    book.save(file)
    assert list(bw.read_tallies(file, DIE).values()) == [{6: 1}] * 119


def test_two_pupils_with_one_name_stay_two():
    assert read_names("Sam\nsam\nSam (1)\nAl") == ["Sam (2)", "sam (3)", "Sam (1)", "Al"]


def test_surnames_first_are_queried_and_the_cure_works():
    pasted = "Rao, Asha\nNg, Ben"
    with pytest.raises(bw.SaveError, match=r"Row 1 has both 'Rao' and 'Asha'.*\"Name\""):
        read_names(pasted)
    assert read_names(f"Name\n{pasted}") == ["Rao, Asha", "Ng, Ben"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Name,Form\nAl,5B\n,5B", "Row 3: it has no name"),
        (Table(["Name"], [["Al"], ["#N/A"]]).xlsx(), "Row 3: #N/A is an error"),
        ("Al\nTom Grade", "Row 2: 'Tom Grade' may not be a pupil"),
        ("Name,Mark\nAl,3\nSum,3", "Row 3: 'Sum' may not be a pupil"),
        ("Name\n" + "Al," * 501, "too many columns"),
        ("Al\n" + "x" * 41, "Row 2: .*40 letters, not 'xxx"),
        ("Al\n" * 201, "201 names here. The limit is 200"),
    ],
    ids=["missing", "error", "title", "sum", "wide", "long", "many"],
)
def test_a_bad_list_names_the_cause(content, cause):
    with pytest.raises(ValueError, match=cause):
        read_names(content)


@given(st.lists(st.text('ab,;|"=é7', max_size=6).map("é{}".format), min_size=1, unique=True))
def test_names_shown_for_editing_read_back_the_same(names):
    assert Import(f"Name\n{as_lines(names)}", NamesReader()).found() == names


@pytest.mark.parametrize(
    "content",
    [
        "Group,1,2,3,4,5,6\nReds,3,1,0,0,0,2\nBlues,0,4,0,0,1,0",
        "Ours\n\n6.0;5;4;3;2;1;Total;GROUP\n2;;;;1;3,0;6;Reds\n;1;;;4;;5;Blues\n2;1;;;5;3;11;Total",
        "Dice\nTeam,1,2,3,4,5,6\nReds,3,1,0,0,0,2\nBlues,0,4,0,0,1,0\n,3,5,0,0,1,2",
        "Face,Reds,Expected,Blues,Class total\n1,3,1,,3\n2,1,1,4,5\n5,0,1,1,1\n6,2,1,0,2",
        "Reds\t3\t1\t0\t0\t0\t2\nBlues\t0\t4\t0\t0\t1\t0",
        "Score,Reds,Blues,Total\n1,3,,3\n2,1,4,5\n5,0,1,1\n6,2,0,2\nTotal,6,5,11",
        "Count,Group,Face\n3,Reds,1\n1,Reds,2\n2,Reds,6\n4,Blues,2\n1,Blues,5",
        "Roll,Team,Score\n"
        + "".join(f"{n},Reds,{score}\n" for n, score in enumerate(REDS.elements(), 1))
        + "".join(f"{n},Blues,{score}\n" for n, score in enumerate(BLUES.elements(), 1)),
        Table(
            ["", *DIE.scores], [["Reds", 3.0, 1, 0, 0, 0, 2], ["Blues", 0, 4, 0, 0, 1, 0]]
        ).xlsx(),
    ],
    ids=lambda content: repr(content[:9]),
)
def test_tallies_read_the_same_whichever_way_round(content):
    assert read_tallies(content, DIE) == [("Reds", REDS), ("Blues", BLUES)]


@pytest.mark.parametrize(
    "content", ["12\n40\n12", "12\t40\t12", "Game number,Turns,Players\n1,12,4\n2,40,4\n3,12.0,3"]
)
def test_game_lengths_are_a_list(content):
    assert read_tallies(content, None) == [("", {12: 2, 40: 1})]


@pytest.mark.parametrize("top", ["Score,Total", "Number,Rolls", "Face,Throws", "Roll,Frequency"])
def test_counts_go_by_many_names(top):
    assert read_tallies(f"{top}\n1,3\n2,1\n6,2\nGrand total,6", DIE) == [("", REDS)]


def test_numbers_are_not_mistaken_for_other_numbers():
    assert read_tallies("Score,Tally,Total\n1,111,3", DIE) == [("", {1: 3})]
    assert read_tallies("Table,Turns\n1,20\n2,30", None) == [
        ("Group 1", {20: 1}),
        ("Group 2", {30: 1}),
    ]
    assert len(read_tallies("Reds,3,4,6,1,2,5\nBlues,4,4,4,4,4,4", DIE)) == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Score,Count\n1,2\n7,3", "Row 3: a result must be 1, 2, 3, 4, 5 or 6, not 7"),
        ("Score,Count\n1,2\n2,lots", "Row 3: a count .* not 'lots'"),
        ("3\n1\n4\n1\n5\n2", "Row 1: it is not clear"),
        ("Score,Colour\n1,4\n1,2", "the column 'Colour'"),
        ("Throw,Asha,Ben\n1,4,5\n2,6,6", "the column 'Asha'"),
        ("Roll,Total\n1,4\n2,6", "the column 'Total'"),
        ("", "no results"),
        ("Group,Score\nReds,n/a\nReds,3", "Row 2: 'n/a' is not a whole number"),
        ("Score,Count\n1,\n2,", "no results"),
        ("Score\n1\n2\n3\n4\n5\n6", "no count beside it"),
        ("Score\n1\nsix", "Row 3: 'six' is not a whole number"),
        ("Die 1,Die 2,Sum\n4,2,6", "the column 'Die 1'"),
        ("Score,Computer: throws\n1,9", "only the computer's"),
        ("Score,1,2\nFrequency,5,5\nAnteil,50,50", "Row 3: it may be a group"),
        ("Group,1,2\nA,1,2\nB,3,4\nInsgesamt,4,6", "Row 4: 'Insgesamt' may be a total"),
        ("Group,1,2\nA,1,9\nAverage,7,3", "Row 3: 'Average' may be a group's name"),
        ("Group,1,2,3,4,5,6", "Row 1: it is not clear"),
    ],
)
def test_bad_tallies_name_the_row_and_the_value(content, cause):
    with pytest.raises(bw.SaveError, match=cause):
        read_tallies(content, DIE)


@pytest.mark.parametrize(
    ("rows", "names"),
    [
        ("Forename,Preferred name,Surname / Thomas,Tom,Lee / Asha,,Rao", ["Tom Lee", "Asha Rao"]),
        ("Preferred name,Legal first name,Surname / ,Asha,Rao", ["Asha Rao"]),
        ("First name,Surname,Preferred name / Yu,Li,N/A / Zed,Ay,-", ["Yu Li", "Zed Ay"]),
        ("Name,Surname / Asha Rao,Rao / Ben,Ng", ["Asha Rao", "Ben Ng"]),
        ("First name,Surname / Tom,Child / Ana,de Souza", ["Tom Child", "Ana de Souza"]),
        ("Spring term / Name / Asha / Sam B", ["Asha", "Sam B"]),
        ("Oak School / Teacher:,Mrs Lee / Name,Age / Asha,9 / Ben,9", ["Asha", "Ben"]),
        ("Name,Gender,Email / Asha,F,a@x.example / Ben,M,b@x.example", ["Asha", "Ben"]),
        ("Name,Set / Al,Top / Bo,Top / Cy,Low / Di,Low", ["Al", "Bo", "Cy", "Di"]),
        ("Player 1 / Player 2 / Player 3", ["Player 1", "Player 2", "Player 3"]),
        ("asha / ben / 小明", ["asha", "ben", "小明"]),
    ],
)
def test_an_ordinary_list_is_read_with_no_question(rows, names, tmp_path):
    assert bw.read_names(saved(tmp_path, rows)) == names


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("Asha / Ben / Student / Cy", "Row 1: 'Asha' is above the headings"),
        ("Asha,Rao / Tom,Child / Ben,Ng", "Row 1: 'Asha' is above the headings"),
        ("Name,Age / Asha,9 / First name,Surname / Ben,9", "Row 3: 'First name' may be a heading"),
        ("Preferred name,Surname / Tom,Lee / ,Rao", "Row 3: 'Rao' has no first name"),
        ("First name,Nazwisko / Asha,Rao / Ben,Ng", "the column 'Nazwisko'"),
        ("Name,Partner / Al,Bo / Cy,Di / Ed,Flo", "the column 'Partner'"),
        ("First name,Legal surname,Preferred surname / Al,Lee,Ng", "'Preferred surname'"),
        ("Class 5A / Asha / Class 5B / Ben", "Row 3: 'Class 5B' may begin another class"),
        ("Name / Asha / Ben / Printed 12/09/2026", "Row 4: .* may not be a pupil"),
        ("Mrs Patel / Asha Rao / Ben Ng", "Row 1: 'Mrs Patel' may not be a pupil"),
        ("Ben Ng / Asha Rao (Year 5) / Max Marks", "Row 2: .* may not be a pupil"),
        ("Al Bo / Cy Di / Circles / Ed Fo / Gi Ha", "Row 3: 'Circles' may not be a pupil"),
        ("Nom / Asha Rao / Ben Ng", "Row 1: 'Nom' may be a title"),
        ("Robins /  / Asha / Ben", "Row 1: 'Robins' may be a title"),
        ("Name,Age / Red Table, / Asha,9 / Ben,9", "Row 2: 'Red Table' may not be a pupil"),
        ("Student,Nom / 1001,Asha / 1002,Ben", "Row 2: '1001' may not be a pupil"),
        ("Name,Test / Al,1 / Al,2 / Bo,1 / Bo,2", "more than once"),
    ],
)
def test_a_list_with_anything_unaccounted_for_is_asked_about(rows, cause, tmp_path):
    with pytest.raises(bw.SaveError, match=cause):
        bw.read_names(saved(tmp_path, rows))


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("Score,Prediction,Actual / 1,5,3 / 2,5,7", "the column 'Prediction'"),
        ("Score,Guesses,Reds / 1,5,3 / 2,5,7", "the column 'Guesses'"),
        ("Score,Before,After / 1,5,3 / 2,5,7", "the column 'Before'"),
        ("Score,Vorhersage / 1,5 / 2,5", "the column 'Vorhersage'"),
        ("Score,Count,Count 2 / 1,5,3 / 2,5,7", "the column 'Count 2'"),
        ("Score,Tally / 1,111 / 2,11", "tally marks"),
        ("3,5,1,6,6,2 / 2,2,4,1,5,3", "results or counts"),
        ("Score,Count (predicted) / 1,5 / 2,7", "the column 'Count"),
        ("Score,Number / 1,5 / 2,7", "the column 'Number'"),
        ("Score,Tally / 1,III / 2,II", "not 'III'"),
        ("Score,Count,Die / 1,5,fair / 2,7,loaded", "the column 'Die'"),
        ("Score,Reds,Blues,Total / 1,5,3,9", "the column 'Total'"),
        ("Name,Age / Asha,5 / Ben,6", "the column 'Age'"),
        ("Score,1,2 / Hoped for,5,5 / Thrown,3,7", "Row 2: 'Hoped for' is taken for a group"),
        ("Group,1,2 / Reds,3,7 / Our prediction,5,5", "Row 3: 'Our prediction' is taken for"),
        ("Group,Score,Count / Reds,1,3 / ,2,7", "Row 3: it does not say whose"),
        ("Score,Count / 1,3 / Score,Count / 1,4", "Row 4: this result has been counted"),
        ("Group,1,2 / Reds,3,7 / Loaded die / Blues,1,9", "Row 3: 'Loaded die' has no results"),
        ("Group,1,2 / Reds,3,7 / Group,1,2 / Blues,9,1", "Row 3: these headings may begin"),
        ("Score,Count / 1,3 / 2,4 / Total,9", "Row 4: 'Total' may be a group's name"),
        ("1,3 / Score,Count / 2,4", "Row 1: '1' is above the headings"),
        ("Throw,1,2,3,4,5,6 / Reds,6,2,2,5,1,3", "may number the throws"),
    ],
)
def test_tallies_with_anything_unaccounted_for_are_asked_about(rows, cause, tmp_path):
    with pytest.raises(bw.SaveError, match=cause):
        bw.read_tallies(saved(tmp_path, rows), DIE)


def test_predictions_are_never_proposed_as_throws():
    table = Import("Score,Prediction,Actual\n1,5,3\n2,5,7", TalliesReader(DIE))
    assert [tally for _, tally in table.found()] == [{1: 3, 2: 7}]


@given(TABLES | st.text(), st.sampled_from([None, bw.Die(2)]))
def test_any_table_is_read_or_refused(content, values):
    with suppress(bw.SaveError, bw.RulesError):
        assert all(read_names(content))
    with suppress(bw.SaveError, bw.RulesError):
        assert all(tally.total() for _, tally in read_tallies(content, values))
