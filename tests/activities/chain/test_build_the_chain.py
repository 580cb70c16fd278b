"""The lesson Build the chain, from its own code to its answer, and its guide's figures."""

import re

import numpy as np
import pytest

import boardwidgets as bw
from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.hosts.screens.cells import find_widget
from boardwidgets.room.lessons import read_lesson
from tests.lesson_parts import QUIZZES
from tests.site_tabs import visit  # noqa: F401

LESSON = "probability/11-build-the-chain.ipynb"
GUIDE = "\n".join(
    cell.source
    for *_, cell in read_lesson(SHIPPED, "teachers/build-the-chain.ipynb").cells_up_to(9)
)
MATRIX, SOLVING = re.search("```python(.*?)```", GUIDE, re.DOTALL)[1].split("\n\n")
CLASSIC = bw.analyse(bw.SnakesAndLadders())
TINY = bw.analyse(bw.SnakesAndLadders(bw.Board({3: 1}, size=5), die=bw.Die(2)))
MEAN = f"{CLASSIC.turns.mean:.4f}"


@pytest.fixture
def anyio_backend():
    return "asyncio"


def test_each_number_in_the_key_is_the_packages():
    truths = {
        "tiny": [TINY.matrix[2][1], TINY.matrix[4][4], sum(TINY.matrix[2].values())],
        "turns": [TINY.turns_left[4], TINY.turns_left[1]],
        "mean": [MEAN],
        "ticket": [CLASSIC.matrix[97][97], 1 + 3 / 4 * 8],
    }
    for quiz, values in truths.items():
        typed = [each for each in QUIZZES[f"chain/{quiz}"] if not each.options]
        assert all(it.mark(str(value)).is_right for it, value in zip(typed, values, strict=True))
    assert not QUIZZES["chain/mean"][0].mark("39.2").is_right


def test_each_figure_in_the_guide_is_the_packages():
    halves = [(a, b) for a, row in TINY.matrix.items() for b in row if row[b] == 0.5]
    reach = bw.analyse(bw.SnakesAndLadders(finish="reach"))
    figures = [
        ", ".join(f"P[{a}, {b}]" for a, b in halves),
        ", ".join(f"t[{at}] = {TINY.turns_left[at]:g}" for at in (4, 2, 1, 0)),
        f"2: {TINY.fractions.after(2)[1]}, by way of",
        f"5: {MEAN}",
        f"the mean is {reach.turns.mean:.4f}",
        f"median is {CLASSIC.turns.median}",
    ]
    assert [each for each in figures if each not in GUIDE] == []


def test_the_mean_is_nowhere_in_the_lesson_but_its_folded_figures_lead_to_it():
    text = (SHIPPED / LESSON).read_text("utf-8")
    left = {int(at): float(value) for at, value in re.findall(r"t\[(\d+)\]\s=\s([\d.]+\d)", text)}
    assert left == {at: round(CLASSIC.turns_left[at], 5) for at in (2, 3, 5, 6, 14, 38)}
    assert f"{1 + np.mean(list(left.values())):.4f}" == MEAN
    assert MEAN[:5] not in text


@pytest.mark.anyio
async def test_on_the_site_the_guides_code_finds_the_mean_and_is_handed_in(visit):  # noqa: F811
    tab = visit(LESSON).answer("add", "Sam")

    def words():
        widgets = map(find_widget, tab.reader.guest.comms)
        return " ".join(getattr(each, "html", "") for each in widgets)

    def run(cell, code):
        next(iter(tab.reader._screen._builder.editors.values()))._actions["run"](cell, code)

    assert "Row 0 is wrong" in tab.widget("check_matrix(C").words
    run("classic", MATRIX)
    checks = tab.reader._screen._outputs.page.living.values()
    assert [each.is_right for each in checks] == [True]
    assert "Every row is right" in tab.widget().words
    tab.open(LESSON, "t = ones")
    assert MEAN not in words()
    run("solve", f"{SOLVING}\nprint(f'{{t[0]:.4f}}')")
    assert MEAN in words()
    handed = [each.attempts[-1].given for each in tab.hand_in().prompts.values() if each.attempts]
    assert handed == ["Every row is right"]


@pytest.mark.anyio
async def test_on_the_site_a_pupils_code_has_their_labs_results_at_once(visit):  # noqa: F811
    tab = visit(LESSON).answer("add", "Sam").open(LESSON, "P = np.zeros")

    def run():
        (editor,) = tab.reader._screen._builder.editors.values()
        editor._actions["run"](
            "write", "P = 0\nlab = bw.dice_lab()\nprint(len(lab), 'throws')\nlab"
        )

    run()
    lab = tab.widget()
    lab.predict("5")
    lab.press("Throw 100")
    tab.catch_up()
    run()
    shown = (getattr(find_widget(each), "html", "") for each in tab.reader.guest.comms)
    assert "100 throws" in " ".join(shown)
