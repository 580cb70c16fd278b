"""All that the counting games show, say or print is in the language of their page."""

import pytest

import boardwidgets as bw
from boardwidgets.activities.counting.model.rounds import GO
from boardwidgets.activities.counting.model.tasks import ACTIVITIES
from boardwidgets.ui.buttons import Buttons
from tests.pseudo_language import (
    NO_NUMBER_WORDS,
    english_in,
    in_brackets,
    on_bracketed_page,
    untranslated,
    walk,
)

ADD_JO = ["Grown-ups", {"New nickname": "JO"}, "Add", "Back"]


@pytest.fixture(autouse=True)
def _in_brackets(page_context):
    with on_bracketed_page(NO_NUMBER_WORDS):
        yield


def english_on(page):
    """Return what was missed in the forms and speech, and in the scenes and their buttons."""
    scenes = page.find(named="bw-pictures")
    drawn = [words for each in scenes for words in (each.backdrop, each.marks, each.label)]
    labels = [key["label"] for each in page.find(Buttons) for key in each.items]
    return untranslated(page) + english_in(" ".join(drawn + labels))


def tap(page, *values, gap=1):
    missed = []
    for value in values:
        page.find(Buttons, "bw-taps")[-1]._handle_custom_msg({"pressed": value}, [])
        missed += english_on(page)
        page.time.passes(gap)
        missed += english_on(page)
    return missed


def sit_check(page):
    missed = tap(page, GO)
    for _ in range(18):
        task = page.widget.model.task()
        missed += tap(page, task.options[0], *[GO] * (task.kind == "land"))
    return missed


@pytest.mark.parametrize("kind", ACTIVITIES)
def test_a_round_of_each_activity(show, kind):
    page = show(kind, up_to=ACTIVITIES[kind].most_top, seed=1, make=bw.activity)
    missed = english_on(page) + tap(page, GO)
    for misses in (2, 1, 0, 0, 0, 0, 0, 0):
        task = page.widget.model.task()
        wrong = next(each for each in task.options if not task.is_right(each))
        missed += tap(page, *[wrong] * misses, task.answer, gap=3)
    assert page.widget.model.is_finished
    assert missed == []


def test_stored_work_and_replies_are_the_same_in_any_language(show):
    page = show(["pairs", "line"], seed=1, make=bw.activity)
    tap(page, GO)
    for _ in range(2):
        tap(page, page.widget.model.task().answer, gap=3)
    assert all(reply.given for reply in page.widget.model.replies())
    assert "\u27e6" not in str(page.widget.model.replies()) + page.stored


@pytest.mark.parametrize("landing", [False, True])
def test_count_on_with_every_kind_of_help(show, landing):
    page = show("snakes", players="alone", landing=landing, how_far=True, make=bw.count_on)
    model = page.widget.model
    missed = walk(page, ["Grown-ups", {"Next roll": "2"}])
    page.fill({in_brackets(f"{in_brackets('Fox')} on"): 34})
    missed += walk(page, ["Set it up", "Roll", "Roll", "Say it again"])
    missed += tap(page, 34, 38, 33, gap=10) + tap(page, 35, 36)
    wrong = next(each for each in model.question.options if each != 8)
    missed += tap(page, wrong, wrong, 8, gap=5)
    assert model.match.positions == ((44,),)
    assert missed == []


def test_a_race_against_the_computer_to_its_end(show):
    page = show("ten", seed=1, make=bw.count_on)
    missed = []
    while not page.widget.model.is_finished:
        missed += walk(page, ["Roll"]) + tap(page, *page.widget.model.work.turn.ahead)
        page.time.passes(20)
    assert missed + english_on(page) + walk(page, ["Play again"]) == []


@pytest.mark.parametrize("make", [bw.activity, bw.count_on, bw.number_check])
def test_the_grown_ups_settings(show, make):
    page = show(make=make)
    page.report("storage_refused", True)
    page.report("too_short")
    several = ["Grown-ups", "Add", {"New nickname": "AL, BO"}, "Add", "Device", "Back"]
    assert walk(page, [*ADD_JO, *several]) == []


def test_the_check_and_the_records_desk(show):
    assert untranslated(show(make=bw.number_summary)) == []
    check = show(make=bw.number_check)
    assert tap(check, GO) + walk(check, ADD_JO) + sit_check(check) + tap(check, GO) == []
    assert walk(check, ["Grown-ups", "Back"]) + sit_check(check) == []
    desk = show(make=bw.number_summary, shared=check.bridge.device.entries)
    assert walk(desk, ["Download CSV", "Print", "JO"]) == []
    assert english_in(desk.asked("download")["text"] + desk.asked("print")["html"]) == []
    for label in (desk.select(".bw-one-check button")[0]["aria-label"], in_brackets("Erase")):
        desk.press(label)
        assert english_in(desk.asked("confirm")["yes"] + desk.confirm()) + untranslated(desk) == []
