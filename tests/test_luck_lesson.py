"""The figures in Was it luck? and in its guide, against the package."""

from fractions import Fraction

import nbformat
import pytest

import boardwidgets as bw
from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.marking.quantities import read_number
from tests.lesson_parts import QUIZZES

GUIDE = (SHIPPED / "teachers" / "was-it-luck.ipynb").read_text("utf-8")
SIX = bw.Die(6).chances[6]


def in_the_lesson(cell_id, name):
    """Return a variable from one of the lesson's cells, without making the cell's widget."""
    cells = nbformat.read(SHIPPED / "probability" / "10-was-it-luck.ipynb", 4).cells
    (source,) = (cell.source for cell in cells if cell.id == cell_id)
    names = {"bw": bw}
    exec(source.rpartition("\n")[0], names)
    return names[name]


def test_owl_has_won_the_game_in_the_first_picture():
    assert in_the_lesson("vote", "ludo").message.endswith("Owl wins!")


def test_the_story_of_the_game_is_as_the_questions_and_the_guide_tell_it():
    race = in_the_lesson("race", "race")
    fox, owl = zip(*bw.review(race).win_chances, strict=True)
    assert (fox.index(max(fox)), f"{max(fox):.0%}", len(fox) - 1) == (26, "96%", 38)
    assert race.message.startswith("Owl rolled 4. On to 80. Up the ladder to 100!")
    for name, chances in (("Fox", fox), ("Owl", owl)):
        figures = ", ".join(f"{chances[throw]:.0%}" for throw in (0, 14, 26, 37, 38))
        assert f"{name} has {figures}" in GUIDE


@pytest.mark.parametrize(
    ("quiz", "truths"),
    [
        ("chart", [1 - 0.96, 200 * 0.04]),
        ("totals", [62 - 47, 100 - 52 + 20]),
        ("sixes", [42 * SIX, 30 / 10]),
        ("stretch", [SIX * 0.8 + (1 - SIX) * 0.44, 1 - Fraction(9, 10) ** 2]),
        ("ticket", [1 - 0.45 - 0.3, 12 - 54 * SIX]),
    ],
)
def test_each_typed_answer_is_right(quiz, truths):
    typed = (each.answer for each in QUIZZES[f"luck/{quiz}"] if not each.options)
    assert [float(read_number(each).value) for each in typed] == pytest.approx(truths)


def test_hard_wins_about_as_often_as_the_guide_says():
    stated = int(GUIDE.partition("Hard wins about ")[2].partition("%")[0])
    played = bw.tournament(bw.Ludo(tokens=2), ["hard", "random"], 1000, seed=1)
    assert 100 * played.shares[0] == pytest.approx(stated, abs=4)
