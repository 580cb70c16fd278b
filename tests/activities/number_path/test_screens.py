"""The path on one shared device, and its class page."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.counting.model.roster import Roster
from boardwidgets.activities.number_path.model import class_page
from boardwidgets.activities.number_path.model.groups import Child as Pupil
from boardwidgets.activities.number_path.model.groups import suggest_groups
from boardwidgets.activities.number_path.model.progress import progress_in
from boardwidgets.activities.number_path.model.sitting import set_step
from boardwidgets.ui.device import Device
from tests.path_player import have_a_turn, play_until, take_a_step, tap
from tests.pseudo_language import (
    NO_NUMBER_WORDS,
    Brackets,
    english_in,
    on_bracketed_page,
    untranslated,
)
from tests.simulated_children import Child, RandomTapper, attend

TODAY = "2026-09-21"  # the Monday after the simulated children's two weeks


def entries_of(**records):
    roster = Roster(device := Device())
    roster.add(list(records))
    for name, record in records.items():
        roster.put(name, record)
    return device.entries


def on_step(step):
    set_step(record := CountingRecord(), step)
    return record


def after_two_weeks(child):
    *_, (_, record, _) = attend(child, 10)
    return record


@pytest.fixture
def open_page(show, run_cell):
    def open_page(entries, make=bw.number_path, today=TODAY):
        run_cell()
        page = show(make=make, shared=entries)
        page.bridge.has_voice = True
        page.bridge.today = today
        page.widget.redraw()
        return page

    return open_page


def record_of(page, name):
    return Roster(page.bridge.device).record(name)


def test_a_first_turn_finds_the_level_teaches_races_and_calls_the_next_child(open_page):
    page = open_page(entries_of(Asha=CountingRecord(), Ben=CountingRecord()))
    seen = []
    model = page.widget.model
    have_a_turn(page, "Asha", 5, lambda: seen.append(getattr(model.teaching, "beat", model.scene)))
    beats = ["asking", "show", "count", "counted", "trace", "traced", "race", "map"]
    assert list(dict.fromkeys(seen)) == beats
    path = record_of(page, "Asha").path
    assert (path.step, path.taught[0], path.finished, path.sitting) == (2, 6, 1, None)
    assert record_of(page, "Asha").pupil.results[-1][0] == "ten"
    assert "Now please fetch Ben." in page.spoken()[-1]
    tap(page, "Next: Ben")
    assert [each.get_text() for each in page.select("[aria-current]")] == ["Ben"]
    assert record_of(page, "Ben") == CountingRecord()


def test_there_is_one_turn_a_day_unless_a_grown_up_allows_another(open_page):
    page = open_page(entries_of(Asha=on_step(0)))
    have_a_turn(page, "Asha")
    entries = page.bridge.device.entries
    for today, may_begin in ((TODAY, False), ("2026-09-22", True)):
        later = open_page(entries, today=today)
        later.press("Asha")
        assert ("to begin" in later.words) == may_begin
    page = open_page(entries)
    page.press("Asha")
    page.press("Grown-ups")
    page.press("Allow another turn today")
    tap(page, "Begin")
    assert page.widget.model.scene != "map"


def test_a_reload_after_a_miss_brings_back_the_question_and_counts_it_once(open_page):
    page = open_page(entries_of(Asha=on_step(3)))
    page.press("Asha")
    tap(page, "Begin")
    task = page.widget.model.asking.task
    take_a_step(page, knows_to=0)
    later = open_page(page.bridge.device.entries, today="2026-09-22")
    later.press("Asha")
    assert "carry on" in later.words
    tap(later, "Begin")
    assert later.widget.model.asking.task == task
    tap(later, value=task.answer)
    assert record_of(later, "Asha").path.sitting.results == [False]


def test_an_interrupted_race_goes_on_from_its_squares(open_page):
    page = open_page(entries_of(Asha=on_step(7)))
    page.press("Asha")
    tap(page, "Begin")
    play_until(page, lambda model: model.scene == "race")
    start = page.widget.model.race.squares
    play_until(page, lambda model: model.path.sitting.squares[1] > start[1])
    later = open_page(page.bridge.device.entries)
    later.press("Asha")
    tap(later, "Begin")
    assert later.widget.model.race.squares == page.widget.model.race.squares != start


def test_a_double_tap_answers_once_and_ends_one_beat(open_page):
    page = open_page(entries_of(Asha=on_step(0)))
    page.press("Asha")
    tap(page, "Begin")
    ((panel, go),) = page.panel_controls("Go on")
    for _ in range(2):
        panel._handle_custom_msg(go.pressing(), [])
    assert page.widget.model.teaching.beat == "count"
    play_until(page, lambda model: model.asking)
    page.time.passes(1)
    answer = page.widget.model.asking.task.answer
    for _ in range(2):
        tap(page, value=answer, then=0.1)
    assert record_of(page, "Asha").path.sitting.results == [True]


def test_a_tablet_asks_again_who_is_there_next_morning_or_when_a_grown_up_says(open_page):
    page = open_page(entries_of(Asha=on_step(3), Ben=on_step(3)))
    for leave in ("Grown-ups", None):
        page.press("Asha")
        tap(page, "Begin")
        if leave:
            page.press(leave)
            page.press("Another child")
        else:
            page.bridge.today = "2026-09-22"
        assert "Tap your own picture." in page.words
    assert record_of(page, "Asha").path.sitting


def test_a_damaged_record_is_not_played_on_or_written_over(open_page):
    page = open_page(entries_of(Asha=on_step(0)) | {"counting/pupil/Asha": "{"})
    page.press("Asha")
    tap(page, "Begin")
    assert "Please fetch a grown-up." in page.words
    assert page.bridge.device.entries["counting/pupil/Asha"] == "{"


def test_a_guest_can_try_it_and_nothing_is_kept(open_page):
    page = open_page({})
    have_a_turn(page, "Try it", 3)
    assert [name for name in page.bridge.device.entries if name.startswith("counting/pupil")] == []


def test_a_child_is_never_shown_a_level_and_all_words_are_translated(open_page):
    missed = []
    with on_bracketed_page(NO_NUMBER_WORDS):
        page = open_page(entries_of(ASHA=CountingRecord(), BEN=CountingRecord()))
        have_a_turn(page, "ASHA", 10, lambda: missed.extend(untranslated(page)))
    assert missed == []
    assert "teens" not in page.html


@pytest.fixture(scope="module")
def a_class():
    children = {f"CHILD{at}": Child(at, knows_to) for at, knows_to in enumerate([0, 3, 3, 10, 20])}
    records = {name: after_two_weeks(each) for name, each in children.items()}
    return entries_of(**records, RANDOM=after_two_weeks(RandomTapper(1)), NEW=CountingRecord())


def test_the_teacher_sees_who_is_guessing_and_who_has_had_no_turn(open_page, a_class):
    page = open_page(a_class, bw.number_path_class, today="2026-09-18")
    assert "RANDOM Answers are no better than guessing" in page.words
    assert [each.get_text() for each in page.select("section > .bw-path-names bdi")] == ["NEW"]
    assert page.find(named="Step for NEW")[0].value == "Not found yet"
    assert 3 <= len(page.select(".bw-path-aside details")) <= 5
    monday = open_page(a_class, bw.number_path_class)
    assert len(monday.select("section > .bw-path-names bdi")) == 7


def test_a_step_that_the_teacher_sets_is_where_the_child_works_next(open_page, a_class):
    teacher = open_page(a_class, bw.number_path_class)
    teacher.fill({"Step for NEW": "The tens", "Hold NEW": True})
    page = open_page(teacher.bridge.device.entries)
    have_a_turn(page, "NEW")
    path = record_of(page, "NEW").path
    assert (path.taught[0], path.step, path.is_held) == (30, 5, True)


def test_slips_are_not_offered_until_there_is_one_to_print(open_page, a_class):
    assert "Print slips for home" in open_page(a_class, bw.number_path_class).words
    page = open_page(entries_of(NEW=CountingRecord()), bw.number_path_class)
    page.fill({"Step for NEW": "The tens"})
    assert "Print the groups" in page.words
    assert "Print slips for home" not in page.words


def test_groups_print_with_their_boards_and_a_slip_names_one_child(open_page, a_class, monkeypatch):
    monkeypatch.setattr(class_page, "open_language", Brackets)  # the child's own
    with on_bracketed_page(NO_NUMBER_WORDS):
        page = open_page(a_class, bw.number_path_class)
        assert untranslated(page) == []
        page.press("\u27e6Print the groups\u27e7")
        groups = page.asked("print")["html"]
        page.press("\u27e6Slip for CHILD4\u27e7")
        slip = page.asked("print")["html"]
    assert groups.count('class="board') == len(page.select(".bw-path-aside details"))
    assert (
        "CHILD4" in slip,
        "CHILD3" in slip,
        "1 to 20" in slip,
    ) == (True, False, True)
    assert english_in(groups + slip) == []


@settings(max_examples=40)
@given(st.lists(st.integers(0, 7), min_size=6, max_size=40))
def test_any_class_makes_three_to_five_groups_of_neighbours(steps):
    children = [
        Pupil(str(at), "", None, progress_in(on_step(step).to_text(), TODAY))
        for at, step in enumerate(steps)
    ]
    groups = suggest_groups(children)
    assert 3 <= len(groups) <= 5
    in_order = [child.progress.path.step for group in groups for child in group.children]
    assert in_order == sorted(steps)


@pytest.mark.parametrize(("step", "top"), [(0, 10), (3, 20), (6, 100)])
def test_the_check_suits_a_childs_step(open_page, step, top):
    page = open_page(entries_of(Asha=on_step(step)), lambda: bw.number_check(up_to=None))
    page.widget.model.choose_child("Asha")
    assert page.widget.model.top == top
    page.widget.model.begin()
    page.widget.model.roster.put("Asha", on_step((step + 3) % 8))
    assert page.widget.model.top == top  # for as long as that check is under way
