"""Diagrams that a pupil builds."""

import statistics
from contextlib import suppress
from fractions import Fraction
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.activities.diagrams.model.building import Building
from boardwidgets.activities.diagrams.model.kinds import made, named_diagram
from boardwidgets.ui.panel import Panel
from tests.lesson_parts import NAMED_DIAGRAMS

SIDES = {"first": ["Ladder", "No ladder"], "second": ["Won", "Lost"]}


def do(page, *action):
    page.find(Panel)[-1]._handle_custom_msg({"do": list(action)}, [])


def drawn(page):
    return unescape(page.find(Panel)[-1].html)


def fill_in(page, **instead):
    step = page.widget.model.step
    for piece in step.pieces:
        answer = instead.get(piece.id, piece.answer)
        if step.how == "write":
            do(page, "write", piece.id, answer)
        elif step.how == "place":
            do(page, "take", piece.id)
            do(page, "place", answer)
        elif answer:
            do(page, "pick", piece.id)
    do(page, "check")


@pytest.mark.parametrize("name", NAMED_DIAGRAMS)
def test_each_lessons_diagram_is_built_to_its_end_with_a_reload_after_every_step(
    show, run_cell, name
):
    page = show(name, make=bw.diagram)
    for _ in page.widget.model.diagram.steps:
        assert "Finished." not in drawn(page)
        fill_in(page)
        run_cell()
        page = show(name, make=bw.diagram, shared=page.bridge.device.entries)
        assert "right!" in drawn(page).lower()
    assert "Finished." in drawn(page)
    assert all(reply.right for reply in page.widget.model.replies())


@given(st.lists(st.integers(3, 20), min_size=3, max_size=30))
def test_a_dot_plots_averages_are_the_standard_librarys(values):
    steps = made("dot-plot", values=values).steps[1:]
    pieces = {piece.id: (step, piece) for step in steps for piece in step.pieces}
    wanted = {
        "median": statistics.median(values),
        "mean": Fraction(sum(values), len(values)),
        "range": max(values) - min(values),
    }
    if len(modes := statistics.multimode(values)) == 1:
        wanted["mode"] = modes[0]
    assert pieces.keys() == wanted.keys()
    for id_, (step, piece) in pieces.items():
        assert step.mark(piece, str(wanted[id_])).is_right
        assert not step.mark(piece, str(wanted[id_] + 1)).is_right


@given(st.sampled_from(list(NAMED_DIAGRAMS)), st.randoms(use_true_random=False))
def test_whatever_is_tapped_the_work_opens_again_as_it_was(name, luck):
    diagram = named_diagram(name)
    building, again = (Building(diagram, [name], None) for _ in range(2))
    for _ in range(40):
        piece = luck.choice(luck.choice(diagram.steps).pieces)
        action, *details = luck.choice(
            [
                ("write", piece.id, luck.choice([piece.answer, "1/0", "", "x", "3"])),
                ("pick", piece.id),
                ("take", piece.id),
                ("place", luck.choice([*diagram.places, "nowhere"])),
                ("check",),
                ("show_answer",),
            ]
        )
        with suppress(bw.RulesError, bw.StepError):
            getattr(building, action)(*details)
    again.restore(building.to_text())
    assert again.work == building.work


def test_a_known_mistake_gets_its_own_hint_and_help_comes_after_three_tries(show):
    page = show("dot-plot", values=[5, 9, 12, 5, 7], make=bw.diagram)
    do(page, "check")
    assert "There is more to do first" in drawn(page)
    assert not page.widget.model.work.tries
    fill_in(page)
    for _ in range(3):
        assert "Show me" not in drawn(page)
        fill_in(page, median="12")
    assert "the cards were mixed up" in drawn(page)
    do(page, "show_answer")
    assert "That is the answer." in drawn(page)
    assert [reply.shown for reply in page.widget.model.replies()] == [False, True, False]


def test_no_answer_is_in_the_page_before_it_is_given(show):
    page = show("two-way-table", counts=[3101, 4207, 5309, 6411], **SIDES, make=bw.diagram)
    assert "3101" in drawn(page)
    assert not any(count in drawn(page) for count in ("4207", "5309", "6411"))


def test_a_teachers_words_and_a_pupils_stay_text(show):
    page = show("tree", branches={"<i>a": "1/2", "b": "1/2"}, ask="<script>", make=bw.diagram)
    do(page, "write", "0", '"><img>')
    assert not any(tag in page.find(Panel)[-1].html for tag in ("<i>a", "<script>", "<img>"))


def test_starting_again_asks_first(show):
    page = show("times/threes", make=bw.diagram)
    do(page, "pick", "pick-3")
    do(page, "ask_to_start_again")
    assert page.widget.model.work.given
    page.confirm()
    assert not page.widget.model.work.given


@pytest.mark.parametrize(
    ("name", "details", "cause"),
    [
        ("pie", {}, "dot-plot"),
        ("dot-plot", {}, "needs values"),
        ("dot-plot", {"values": [1, 2, 90]}, "span 90"),
        ("dot-plot", {"value": [1, 2, 3]}, "values"),
        ("scale", {"events": {"Rain": "1/7"}, "parts": 6}, "no mark for 1/7"),
        ("sample-space", {"event": 13}, "No total"),
        ("tree", {"branches": {"a": "1/2", "b": "1/3"}}, "add up to 1"),
        ("tree", {"branches": {"a": "1", "b, c": "1"}}, "'b' needs a probability"),
        ("venn", {"counts": [1, 2], "ask": "Fill it in.", **SIDES}, "The counts"),
        ("given/venn", {"counts": [1, 2, 3, 4]}, "ready made"),
    ],
)
def test_a_diagram_that_cannot_be_made_says_why(name, details, cause):
    with pytest.raises(bw.RulesError, match=cause):
        bw.diagram(name, **details)
