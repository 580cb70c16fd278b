import csv
import io
import json
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.activities.counting.model import check_questions as check
from boardwidgets.activities.counting.model import record, summary, tasks
from boardwidgets.activities.counting.model.pupil import Pupil
from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.counting.model.slips import Slip
from boardwidgets.printing import pages

SAMPLE = Path(__file__).parents[2] / "samples" / "v1-pupil.json"
WITH_NOTES, CLASS_FILE = SAMPLE.with_name("v2-pupil.json"), SAMPLE.with_name("v1-records.json")
WITH_OLD_CHECK = SAMPLE.with_name("v4-pupil.json")
DAY = "2026-01-05"
NOW = {"version": 6, "tries": {}}


def row(pupil):
    return dict(
        zip(summary.HEADINGS, summary.table({"Jo": CountingRecord(pupil)}).rows[0], strict=True)
    )


def find(pupil, number, tapped):
    task = tasks.make("find", number, 100, Random(0))
    pupil.note_answer(task, tapped, task.slip(tapped))


def test_the_version_1_sample_opens_whole():
    text = SAMPLE.read_text("utf-8")
    kept = CountingRecord.from_text(text)
    assert json.loads(kept.to_text()) == json.loads(text) | NOW | {"notes": []}
    assert row(kept.pupil)["Pairs confused"] == "6 and 9 (twice)"


def test_the_version_2_sample_and_a_file_of_records_open_whole():
    text = WITH_NOTES.read_text("utf-8")
    kept = CountingRecord.from_text(text)
    expected = json.loads(text) | NOW
    (check,) = (note for note in expected["notes"] if note[1] == "check")
    check.append([])  # its taps were not kept
    assert json.loads(kept.to_text()) == expected
    assert row(kept.pupil)["Pairs confused"] == "6 and 9 (3 times)"
    assert "numerals 10 of 10" in row(kept.pupil)["Latest check"]
    assert record.from_file(CLASS_FILE.read_bytes()) == {"Zoë": kept}


def test_the_version_3_sample_opens_whole():
    text = SAMPLE.with_name("v3-pupil.json").read_text("utf-8")
    kept = CountingRecord.from_text(text)
    assert json.loads(kept.to_text()) == json.loads(text) | NOW
    assert kept.pupil.slips == {"too-far": 1, "short": 1}


def test_a_check_that_was_kept_without_its_taps_says_only_where_fox_ended():
    document = json.loads(WITH_NOTES.read_text("utf-8")) | {"slips": {}}
    check_note = document["notes"][-1]
    check_note[3][12:15] = [4, 8, 9]  # the landing squares are 5, 7 and 9
    kept = CountingRecord.from_text(json.dumps(document | {"notes": [check_note]}))
    assert kept.pupil.slips == {"short": 1, "too-far": 1}


@given(st.integers(0, 250), st.integers(0, 150))
def test_a_check_is_removed_without_trace(before, after):
    def played(with_check):
        kept, asked = CountingRecord(), check.questions(10)
        for turn in range(before + after + 1):
            if turn == before and with_check:
                kept.note_check("2026-02-02", asked, [task.options[0] for task in asked])
            if turn % 2:
                kept.note_slip(DAY, Slip.UPTURNED, 6, 9)
            else:
                kept.note_answer(DAY, asked[turn % 18], asked[turn % 18].answer)
        return CountingRecord.from_text(kept.to_text())

    mistaken = played(with_check=True)
    assert len(mistaken.pupil.checks) == 1
    mistaken.remove_check(0)
    assert mistaken.pupil == played(with_check=False).pupil


@given(st.integers(), st.integers(0, 2))
def test_a_check_of_any_age_is_removed_without_trace(seed, removed):
    def played(left_out, most_notes):
        luck = Random(seed)
        kept = CountingRecord()
        asked = check.questions(10)
        with patch.object(record, "MOST_NOTES", most_notes):
            for nth in range(3):
                answers = [luck.choice(task.options) for task in asked]
                if nth != left_out:
                    kept.note_check(f"2026-02-0{nth + 1}", asked, answers)
                for task in luck.choices(asked, k=luck.randrange(30)):
                    kept.note_answer(DAY, task, luck.choice([task.answer] * 9 + [*task.options]))
                    if luck.random() < 0.2:
                        kept.note_slip(DAY, Slip.UPTURNED, 6, 9)
                        kept.note_move(DAY, "ten", unaided=False)
        return CountingRecord.from_text(kept.to_text())

    mistaken = played(None, most_notes=5)
    assert mistaken.pupil == played(None, most_notes=500).pupil
    mistaken.remove_check(removed)
    assert CountingRecord.from_text(mistaken.to_text()).pupil == played(removed, 500).pupil


def test_the_version_4_sample_opens_whole():
    text = WITH_OLD_CHECK.read_text("utf-8")
    kept = CountingRecord.from_text(text)
    expected = json.loads(text) | NOW
    expected["old_checks"][0]["since"]["tries"] = {}
    assert json.loads(kept.to_text()) == expected
    assert "numerals 10 of 10" in row(kept.pupil)["First check"]
    kept.remove_check(0)
    assert (kept.pupil.checks, list(kept.pupil.found)) == ([], ["2"])


def test_the_version_5_sample_opens_whole():
    text = SAMPLE.with_name("v5-pupil.json").read_text("utf-8")
    kept = CountingRecord.from_text(text)
    assert json.loads(kept.to_text()) == json.loads(text) | NOW
    assert (kept.path.finished, kept.path.sitting.stage) == (2, "warm-up")
    assert kept.pupil.tries.keys() >= {"1", "2", "3"}


def test_a_numeral_is_known_once_it_is_right_twice_after_a_miss():
    pupil = Pupil()
    for number, tapped in [(1, 1), (2, 2), (3, 3), (13, 30), (30, 13), (13, 13)]:
        find(pupil, number, tapped)
    assert row(pupil).items() >= {
        ("Numerals known", "1 to 3"),
        ("Numerals to practise", "13; 30"),
        ("Pairs confused", "13 and 30 (twice)"),
        ("Counting errors", "mixed teens and tens (twice)"),
    }
    find(pupil, 13, 13)
    assert (row(pupil)["Numerals known"], pupil.missed) == ("1 to 3; 13", {30})


@pytest.mark.parametrize(
    ("stage", "unaided", "helped", "advice"),
    [
        ("twenty", 8, 2, "hundred"),
        ("twenty", 7, 3, "twenty"),
        ("twenty", 4, 6, "ten"),
        ("twenty", 7, 0, "twenty"),
        ("ten", 0, 9, "ten"),
        ("snakes", 9, 0, "snakes"),
    ],
)
def test_the_next_stage_follows_the_help_needed(stage, unaided, helped, advice):
    pupil = Pupil(found={str(number): [True] for number in range(1, 6)})
    for result in [True] * unaided + [False] * helped:
        pupil.note_move(stage, result)
    assert summary.next_stage(pupil)[0] == advice


@pytest.mark.parametrize("found", [{}, {str(number): [number < 6] for number in range(1, 11)}])
def test_tapping_along_without_knowing_the_numerals_does_not_move_a_child_up(found):
    pupil = Pupil(found=found, results=[("ten", True)] * 10)
    assert summary.next_stage(pupil)[0] == "ten"


def test_checks_are_compared_only_over_one_range():
    pupil = Pupil()
    for top, slip in [(20, 0), (10, 1), (10, 0)]:
        asked = check.questions(top)
        pupil.note_check(asked, [task.answer - slip for task in asked], DAY, [None] * len(asked))
    assert (
        "up to 10: numerals 0 of 10; comparing 0 of 2; counting on 0 of 3; line error 1%"
        in row(pupil)["First check"]
    )
    assert "up to 20" in row(pupil)["First check"]
    assert "up to 20" not in row(pupil)["Latest check"]
    assert "numerals 10 of 10" in row(pupil)["Latest check"]


def test_a_nickname_stays_text_in_the_csv_and_on_paper():
    table = summary.table(dict.fromkeys(["=1+1", "<b>Zoë</b>"], CountingRecord()))
    assert [line[0] for line in csv.reader(io.StringIO(table.csv()))][1:] == ["'=1+1", "<b>Zoë</b>"]
    assert "&lt;b&gt;Zoë" in pages.report("Summary", table)


@given(st.data())
def test_a_damaged_record_is_refused_or_can_be_summarised(data):
    document = json.loads(
        data.draw(st.sampled_from([SAMPLE, WITH_NOTES, WITH_OLD_CHECK])).read_text("utf-8")
    )
    place = document
    while True:
        key = data.draw(
            st.sampled_from(list(place) if isinstance(place, dict) else range(len(place)))
        )
        if not (isinstance(place[key], dict | list) and place[key] and data.draw(st.booleans())):
            break
        place = place[key]
    place[key] = data.draw(st.sampled_from([None, -1, 1.5, "x", [], {}, [[]], {"x": 1}, True]))
    try:
        pupil = CountingRecord.from_text(json.dumps(document)).pupil
    except bw.SaveError:
        return
    assert row(pupil)["Try next"]
