"""Counting goes to the child who did it, stays there, and goes when that child is erased."""

from pathlib import Path

import pytest

import boardwidgets as bw
from boardwidgets.activities.counting.model import record as records
from boardwidgets.activities.counting.model.pupil import Pupil
from boardwidgets.activities.counting.model.rounds import GO
from boardwidgets.files import work
from tests.activities.counting.test_screens import named, record, rolled, sit_check, tap, who

SAMPLES = Path(__file__).parents[2] / "samples"


def entries(page):
    return page.bridge.device.entries


def answer(page, questions=1):
    for _ in range(questions):
        tap(page, page.widget.model.task().answer, gap=4)


def test_a_new_nickname_takes_the_check_and_the_last_childs_stays(show):
    page = named(show(make=bw.number_check), "Jo")
    tap(page, GO)
    sit_check(page)
    jos = record(page)
    tap(named(page, "Al"), GO)
    sit_check(page)
    assert (record(page), len(record(page, "Al").checks)) == (jos, 1)


def test_after_several_nicknames_nobody_is_chosen(show):
    page = named(named(show(make=bw.number_check), "Jo"), "Al, Bo")
    tap(page, GO)
    assert "choose a nickname" in page.words


def test_a_pair_is_seated_in_the_order_that_it_is_added(show):
    page = show(players="pair", make=bw.count_on)
    seated = [named(page, name).widget.model.children for name in ("Jo", "Al", "Bo", "Cy")]
    assert seated == [["Jo", None], ["Jo", "Al"], ["Bo", None], ["Bo", "Cy"]]


@pytest.mark.parametrize(
    ("lesson", "day", "name"),
    [("a", "2031-05-06", "Whole class"), ("b", "2031-05-06", "Jo"), ("a", "2031-05-07", "Jo")],
)
def test_whole_class_is_held_and_lasts_for_one_lesson_on_one_day(show, run_cell, lesson, day, name):
    run_cell("/school/a.ipynb")
    page = named(show(make=bw.activity))
    page.bridge.today = "2031-05-06"
    assert [each.get_text() for each in page.select(".bw-whose-go bdi")] == ["Jo"]
    assert page.find(named="Whole class")[0].element["data-command"] == "hold"
    page.press("Whole class")
    run_cell(f"/school/{lesson}.ipynb")
    later = show("dots", make=bw.activity, shared=entries(page))
    later.bridge.today = day
    tap(later, GO)
    answer(later)
    assert who(later) == name
    assert (record(later) == Pupil()) == (name == "Whole class")


def test_a_browser_that_was_left_on_whole_class_records_again(show):
    left = work.to_text("sitting", {"seated": {"0": "Jo"}, "answering": -1, "muted": False})
    shared = entries(named(show(make=bw.activity))) | {"counting/playing": left}
    assert who(show("dots", make=bw.activity, shared=shared)) == "Jo"


def test_erasing_leaves_no_trace_and_keeps_other_childrens_rounds(show):
    game = rolled(show, "ten", 5, 2, players="alone")
    assert game.widget.model.work.mover == "Jo"
    check = show(make=bw.number_check, shared=entries(game))
    tap(check, GO)
    sit_check(check, 3)
    practice = show(make=bw.activity, shared=entries(check))
    tap(practice, GO)
    answer(practice, 8)
    tap(named(practice, "Al"), GO)
    answer(practice)
    typed = {"work/a/work/0/site/a.ipynb/page": work.to_text("hand-in", {"name": "jo"})}
    others = {"work/b/work/0/b.ipynb": "{", "work/c/work/0/c.ipynb": "[]"}
    summary = show(make=bw.number_summary, shared=entries(practice) | typed | others)
    summary.press("Jo")
    summary.press("Erase")
    summary.confirm()
    left = entries(summary)
    assert [name for name, text in left.items() if "Jo" in name + text or '"jo"' in text] == []
    assert left.items() >= others.items()
    assert "find/10/Al" in left[practice._work_store.key]

    for page in (game, check, practice):  # which are still open, and must not write it back
        page.report("news", {"counting/pupil/Jo": None})
        page.press("Say it again")
        assert "Jo" not in page.stored


def test_a_finished_score_stands_through_a_reload_until_another_round_is_whole(show):
    page = named(show(make=bw.activity))
    tap(page, GO)
    answer(page, 8)
    tap(page, GO)
    task = page.widget.model.task()
    tap(page, next(card for card in task.options if card != task.answer))
    answer(page, 2)
    page = show(make=bw.activity, stored=page.stored, shared=entries(page))
    assert [reply.given for reply in page.widget.model.replies()] == ["8 of 8 first time"]
    answer(page, 6)
    assert [reply.given for reply in page.widget.model.replies()] == ["7 of 8 first time"]
    named(page, "Al")
    assert [reply.given for reply in page.widget.model.replies()] == [None]


def test_the_sample_of_a_second_round_opens(show):
    page = show(make=bw.activity, stored=(SAMPLES / "v2-rounds.json").read_text())
    assert [reply.given for reply in page.widget.model.replies()] == ["8 of 8 first time"]


def test_records_ask_for_lasting_storage_and_then_for_a_download(show):
    page = show(make=bw.activity)
    assert not page.bridge.has_records
    named(page).press("Grown-ups")
    for each in (page, show(make=bw.number_summary, shared=entries(page))):
        assert each.bridge.has_records
        assert "will not promise" not in each.words
        each.report("storage_refused", True)
        assert "will not promise" in each.words
        each.press("Download records")
        assert list(records.from_file(each.asked("download")["text"])) == ["Jo"]
