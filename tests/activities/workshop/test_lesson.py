"""The figures in Invent a fair game and its guide, against the package."""

from dataclasses import replace
from fractions import Fraction

import pytest

import boardwidgets as bw
from boardwidgets.activities.workshop.model.challenges import mean_score
from boardwidgets.analysis.distribution import share_margin
from tests.activities.workshop.test_testing import revealed
from tests.lesson_parts import QUIZZES, VOTE_ANSWERS
from tests.test_keys import at_least, guide

BOARD = bw.Board({4: 11, 9: 16, 14: 6, 18: 12}, size=20)
RACE = bw.SnakesAndLadders(BOARD, finish="reach")


@pytest.mark.parametrize(
    ("challenge", "changes", "is_met"),
    [
        ("fair", {}, False),
        ("fair", {"head_start": [0, 2]}, False),
        ("fair", {"head_start": [0, 3]}, False),
        ("fair", {"head_start": [0, 2], "squares": {1: "miss a turn"}}, True),
        ("fair", {"head_start": [0, 2], "squares": {8: "roll again"}}, True),
        ("looks fair", {"die": [bw.Die(6), bw.Spinner([1, 6])]}, True),
    ],
)
def test_each_game_in_the_guide_has_the_chance_that_it_gives(challenge, changes, is_met):
    workshop = revealed(replace(RACE, **changes), challenge)
    assert f"{workshop.answer.result.win_chances[0]:.2%}" in guide("invent")
    assert workshop.verdict.is_met == is_met


def test_no_head_start_for_the_second_player_is_fair_by_itself():
    games = (replace(RACE, head_start=[0, start]) for start in range(1, 20))
    assert min(abs(bw.analyse(game).win_chances(2)[0] - 0.5) for game in games) > 0.005


def test_the_vote_and_the_questions():
    first = bw.analyse(RACE).win_chances(2)[0]
    assert f"about {100 * first:.0f} races in 100" in VOTE_ANSWERS["invent/vote"]
    assert at_least(7, 10, Fraction(1, 2)) > 0.15
    assert 0.56 - share_margin(0.56, 10_000) > 0.5
    fox, owl = bw.Spinner([1, 1, 4, 6]), bw.Spinner([2, 3, 3, 4])
    assert str(mean_score(fox)) == str(mean_score(owl)) == QUIZZES["invent/spinners"][0].answer
    assert str(Fraction(3, 5) * 200) == QUIZZES["invent/ticket"][1].answer
