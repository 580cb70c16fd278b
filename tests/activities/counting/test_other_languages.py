"""Counting in Hindi, Spanish and Arabic, and in their digits."""

import json
import re
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest

import boardwidgets as bw
from boardwidgets.activities.counting.model import script, summary, tasks
from boardwidgets.activities.counting.model.check_questions import questions
from boardwidgets.activities.counting.model.confusions import confusions_in, look_alikes
from boardwidgets.activities.counting.model.numerals import count_of, name
from boardwidgets.activities.counting.model.record import CountingRecord, unchecked_record
from boardwidgets.activities.counting.model.roster import Roster
from boardwidgets.activities.counting.model.rounds import GO
from boardwidgets.activities.counting.model.slips import Slip, mix_up
from boardwidgets.activities.counting.model.tasks import Task
from boardwidgets.activities.number_path.model.sitting import set_step
from boardwidgets.activities.number_path.model.strokes import STROKES
from boardwidgets.bidi import unmarked
from boardwidgets.digits import USUAL_DIGITS, OwnDigits, current_digits, written
from boardwidgets.drawing.shapes import Text
from boardwidgets.errors import SaveError
from boardwidgets.language import _
from boardwidgets.printing.pages import board_page
from boardwidgets.stills import picture_of
from boardwidgets.translations import number_words
from boardwidgets.translations.languages import languages, open_language
from boardwidgets.translations.number_words import in_words
from boardwidgets.ui.device import OWN_DIGITS, Device
from boardwidgets.ui.page import Page, on_page
from tests.path_player import play_until, tap

SAMPLES = Path(__file__).parents[2] / "samples"
DAY = "2026-09-21"
DEVANAGARI = languages()["hi"].digits


@contextmanager
def page_in(code, own_digits=False):
    with on_page(Page(language=open_language(code), own_digits=OwnDigits(own_digits))):
        yield


def with_jo(record=None):
    roster = Roster(device := Device())
    roster.add(["Jo"])
    roster.put("Jo", record or CountingRecord())
    roster.seat_alone("Jo")
    return device.entries


def jos(page):
    return CountingRecord.from_text(page.bridge.device.entries["counting/pupil/Jo"])


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", {21: "twenty-one", 100: "one hundred", 342: "three hundred and forty-two"}),
        ("hi", {0: "शून्य", 19: "उन्नीस", 29: "उनतीस", 99: "निन्यानबे", 101: "एक सौ एक"}),
        ("es", {1: "uno", 21: "veintiuno", 67: "sesenta y siete", 100: "cien", 101: "ciento uno"}),
        ("ar", {2: "اثنان", 11: "أحد عشر", 12: "اثنا عشر", 23: "ثلاثة وعشرون", 300: "ثلاثمئة"}),
        ("qaa", {21: "21"}),
    ],
)
def test_numbers_are_named_as_they_are_counted_aloud(code, words):
    assert {number: in_words(number, code) for number in words} == words
    assert len({in_words(number, code) for number in range(1001)}) == 1001


def test_the_websites_file_gives_the_same_words_without_the_library(tmp_path, monkeypatch):
    (tmp_path / "copy").mkdir()
    text = number_words.ready_made_text("ar")
    (tmp_path / "copy" / number_words.READY_MADE).write_text(text, "utf-8")
    monkeypatch.setattr(number_words, "__file__", str(tmp_path / "number_words.py"))
    monkeypatch.setattr(number_words, "_engine", None)
    assert all(in_words(number, "copy") == in_words(number, "ar") for number in range(1001))


def test_an_arabic_number_agrees_with_what_it_counts():
    with page_in("ar"):
        assert (name(3), count_of("hops", 3), count_of("ones", 3)) == ("ثلاثة", "ثلاث", "ثلاثة")


@pytest.mark.parametrize(
    ("code", "own_digits", "pair", "slip"),
    [
        ("en", False, (13, 30), Slip.TEEN),
        ("en", True, (6, 9), Slip.UPTURNED),
        ("en", False, (19, 20), None),
        ("hi", False, (13, 30), None),
        ("hi", False, (19, 20), Slip.SOUND_ALIKE),
        ("hi", False, (19, 29), Slip.SOUND_ALIKE),
        ("hi", False, (2, 3), None),
        ("hi", False, (6, 9), Slip.UPTURNED),
        ("hi", True, (6, 9), None),
        ("hi", True, (23, 26), Slip.LOOK_ALIKE),
        ("es", False, (60, 70), Slip.SOUND_ALIKE),
        ("es", False, (6, 7), Slip.SOUND_ALIKE),
        ("ar", False, (23, 32), Slip.SWAPPED),
        ("ar", True, (7, 8), Slip.LOOK_ALIKE),
        ("ar", True, (6, 9), None),
    ],
)
def test_a_mix_up_depends_on_the_language_and_the_digits(code, own_digits, pair, slip):
    wanted, tapped = pair
    with page_in(code, own_digits):
        assert mix_up(wanted, tapped) is mix_up(tapped, wanted) is slip
        if slip:
            assert tapped in tasks.make("find", wanted, 100, Random(1)).options


def test_a_language_with_no_notes_has_swaps_and_six_for_nine():
    assert confusions_in("qaa", USUAL_DIGITS).look_alikes(16) == [19, 61]


@pytest.mark.parametrize("code", languages())
def test_every_languages_notes_and_strokes_are_sound(code):
    with page_in(code, own_digits=True):
        for number in range(1, 101):
            assert all(number in look_alikes(other) != [] for other in look_alikes(number))
            assert number not in look_alikes(number)
        assert set(current_digits()) <= set(STROKES)
        asked = [(task.kind, task.number) for task in questions(100)]
    assert asked == [(task.kind, task.number) for task in questions(100)]


def test_a_language_that_says_the_ones_first_explains_a_swap():
    for code, says_so in [("ar", True), ("hi", True), ("es", False)]:
        with page_in(code):
            why = _("We say the ones first, but the tens go on the left.")
            assert (why in script.look_alike(Slip.SWAPPED, 32, 23)) == says_so


def test_a_slip_keeps_its_name_whoever_reads_the_record():
    record = CountingRecord()
    with page_in("hi"):
        record.note_answer(DAY, Task("find", 100, 19, ()), 20)
        record.note_answer(DAY, Task("find", 100, 13, ()), 30)
        asked = questions(100)
        record.note_check(DAY, asked, [79 if it.number == 89 else it.answer for it in asked])
    record.note_answer(DAY, Task("find", 100, 14, ()), 40)
    for code in ("en", "es"):
        with page_in(code):
            slips = CountingRecord.from_text(record.to_text()).pupil.slips
            assert slips == {Slip.SOUND_ALIKE: 2, Slip.TEEN: 1}


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize("kind", tasks.ACTIVITIES)
def test_any_answer_to_any_kind_of_task_is_kept_with_the_slip_that_the_child_was_told(code, kind):
    record = CountingRecord()
    told = Counter()
    with page_in(code, own_digits=True):
        top = tasks.ACTIVITIES[kind].most_top
        for number in list(tasks.ACTIVITIES[kind].numbers(top))[::6]:
            task = tasks.make(kind, number, top, Random(number))
            for tapped in task.options[:6]:
                record.note_answer(DAY, task, tapped)
                if not task.is_right(tapped) and (slip := task.slip(tapped)):
                    told[slip] += 1
    assert CountingRecord.from_text(record.to_text()).pupil.slips == told


def test_the_number_that_is_showing_is_no_mix_up_for_ten_more_though_it_sounds_alike():
    with page_in("hi"):
        assert Task("tens", 100, 29, (), (19,)).slip(19) is None


def test_the_version_6_sample_tells_its_digits_apart():
    text = (SAMPLES / "v6-pupil.json").read_text("utf-8")
    record = CountingRecord.from_text(text)
    assert json.loads(record.to_text()) == json.loads(text)
    assert unchecked_record(text) == record
    table = summary.table({"Jo": record})
    rows = [dict(zip(table.headings, row, strict=True)) for row in table.rows]
    assert [(row["Digits"], row["Numerals known"]) for row in rows] == [
        ("Digits १२३", written(1, DEVANAGARI)),
        ("Digits 123", "7"),
    ]
    assert rows[0]["Pairs confused"] == "२ and ३ (once); १९ and २० (once)"
    assert record.in_digits(USUAL_DIGITS).in_digits(DEVANAGARI) == record


@pytest.mark.parametrize("version", range(1, 6))
def test_an_old_record_is_of_0_to_9_and_stays_whole_beside_other_digits(version):
    old = CountingRecord.from_text((SAMPLES / f"v{version}-pupil.json").read_text("utf-8"))
    assert (old.digits, old.language) == (USUAL_DIGITS, "en")
    turned = CountingRecord.from_text(old.in_digits(DEVANAGARI).to_text())
    assert (turned.pupil.found, turned.path.finished) == ({}, old.path.finished)
    assert turned.in_digits(USUAL_DIGITS) == old


@pytest.mark.parametrize(
    "damage",
    [{"digits": "<b>"}, {"language": "../x"}, {"other_digits": [{"version": 6}]}],
)
def test_damaged_digits_are_refused(damage):
    with pytest.raises(SaveError):
        CountingRecord.from_text(json.dumps(json.loads(CountingRecord().to_text()) | damage))


def test_a_sum_in_arabic_indic_digits_keeps_its_direction_and_a_point_is_no_zero():
    with page_in("ar", own_digits=True):
        assert written("12 - 3") == "١٢\u200e - ٣\u200e"
        assert written("0.5") == "\u0660\u066b\u0665"


@pytest.mark.parametrize("rules", [bw.SnakesAndLadders(count_in=5), bw.GyanChaupar()])
def test_boards_are_numbered_and_printed_in_the_pages_digits(rules):
    def numerals():
        texts = (each.text for each in picture_of(rules).shapes if isinstance(each, Text))
        return [text for text in texts if text.isdecimal()]

    usual = numerals()
    with page_in("hi"):
        assert numerals() == usual
    with page_in("hi", own_digits=True):
        assert numerals() == [written(each) for each in usual] != usual
        assert ">२५<" in board_page(rules)


def test_grown_ups_choose_the_digits_for_every_board_on_the_device(show):
    assert "own digits" not in show(make=bw.count_on).words
    with page_in("hi"):
        page = show(make=bw.count_on, shared=with_jo())
        page.press(_("Grown-ups"))
        page.fill({_("Boards in the language's own digits"): True})
        page.press(_("Back"))
        assert page.text("bw-numeral").startswith(f"<b>{DEVANAGARI[0]}</b>")
        entries = page.bridge.device.entries
    with page_in("hi"):
        board = show(bw.SnakesAndLadders(), shared=entries)
        assert current_digits() == DEVANAGARI
        board.report("news", {OWN_DIGITS: None})
        assert current_digits() == USUAL_DIGITS


@pytest.mark.parametrize("make", [lambda: bw.activity("ahead", up_to=100), bw.number_check])
def test_a_round_keeps_its_cards_and_results_when_the_language_changes(show, run_cell, make):
    def as_asked(model):
        return model.results, [model.task_at(at) for at in range(len(model.answers) + 1)]

    with page_in("hi"):
        run_cell()
        page = show(make=make, shared=with_jo())
        tap(page, value=GO)
        for _question in range(7):
            tap(page, value=page.widget.model.task().answer, then=3)
        before = as_asked(page.widget.model)
    with page_in("es"):
        run_cell()
        again = show(make=make, shared=page.bridge.device.entries)
        assert as_asked(again.widget.model) == before
    assert len(before[0]) == 7


def test_a_sitting_goes_on_in_another_language_and_waits_while_other_digits_show(show, run_cell):
    def opened(entries):
        run_cell()
        page = show(make=bw.number_path, shared=entries)
        page.press("Jo", then=1)
        tap(page, _("Begin"))
        return page

    set_step(record := CountingRecord(), 2)
    with page_in("hi"):
        page = opened(with_jo(record))
        play_until(page, lambda model: len(model.path.sitting.results) == 3)
        sitting = jos(page).path.sitting
    with page_in("ar"):
        page = opened(page.bridge.device.entries)
        assert jos(page).path.sitting == sitting
    with page_in("hi", own_digits=True):
        page = opened(page.bridge.device.entries)
        play_until(page, lambda model: model.teaching and model.teaching.beat == "trace", 0)
        numeral = written(page.widget.model.teaching.task.number)
        assert f'd="{STROKES[numeral][0]}"' in page.html
        assert (jos(page).digits, jos(page).path.step) == (DEVANAGARI, 0)
    page = opened(page.bridge.device.entries)
    assert (jos(page).path.sitting, jos(page).path.step) == (sitting, 2)


def test_the_teacher_is_told_which_digits_and_the_slip_is_in_the_childs_language(show):
    record = CountingRecord.from_text((SAMPLES / "v6-pupil.json").read_text("utf-8"))
    record.path.finished = 1
    for make in (bw.number_summary, bw.number_path_class):
        page = show(make=make, shared=with_jo(record))
        named = [each.get_text().split(":")[0] for each in page.select(".bw-which-digits")]
        assert named == ["Digits १२३", "Digits 123"]
    page.press("Slip for Jo")
    slip = unmarked(page.asked("print")["html"])
    with page_in("hi"):
        assert _("A game to play:") in slip
    assert 'lang="hi"' in slip
    assert written(3, DEVANAGARI) in slip
    page.press("Print the groups")
    assert f">{written(5, DEVANAGARI)}<" in page.asked("print")["html"]


def test_an_arabic_list_of_numerals_runs_from_the_right():
    with page_in("ar"):
        assert re.findall("\u200f\u2068(.*?)\u2069", summary.runs([60, 70, 80])) == [
            "60",
            "70",
            "80",
        ]


def test_a_check_in_either_digits_can_be_removed(show):
    record = CountingRecord()
    for digits, top in [(USUAL_DIGITS, 10), (DEVANAGARI, 20)]:
        record = record.in_digits(digits)
        record.note_check(DAY, questions(top), [task.answer for task in questions(top)])
    page = show(make=bw.number_summary, shared=with_jo(record))
    page.press("Jo")
    (button,) = page.select('[aria-label*="up to 10"]')
    page.press(button["aria-label"])
    page.confirm()
    assert [len(each.pupil.checks) for each in jos(page).in_each_digits] == [1, 0]
