"""Why one move beats another. Fox's position p and Owl's p + 26 (or p - 26) are one square."""

import pytest

import boardwidgets as bw
from boardwidgets.strategy import coach
from tests.helpers import match_at, roll

RULES = bw.Ludo(tokens=2)


@pytest.mark.parametrize(
    ("tokens", "rival", "score", "reason"),
    [
        ((2, 15), (30, 0), 2, "capture"),
        ((15, 2), (43, 30), 2, "bigger capture"),
        ((2, 15), (43, 30), 2, "keep clear"),  # both capture, so that is no reason
        ((0, 10), (0, 0), 6, "enter"),
        ((6, 15), (0, 57), 3, "shelter"),
        ((2, 15), (42, 57), 3, "keep clear"),
        ((4, 9), (0, 57), 2, "stay sheltered"),
        ((10, 15), (37, 57), 2, "less to lose"),
        ((4, 52), (0, 57), 2, "in the open"),
        ((15, 4), (0, 57), 2, "no one reason"),
    ],
)
def test_the_reason_is_something_that_the_other_move_lacks(tokens, rival, score, reason):
    state = roll(match_at(RULES, tokens, rival), score).record.now.state
    assert coach.why_better(RULES, state, better=0, played=1) == reason
    assert reason in coach.REASONS


def test_a_move_in_front_of_one_rival_is_safer_than_a_move_in_front_of_two():
    rules = bw.Ludo(tokens=3)
    state = roll(match_at(rules, (41, 2, 57), (16, 29, 30)), 3).record.now.state
    assert coach.why_better(rules, state, better=0, played=1) == "safer"


def test_a_numbered_board_has_reasons_too():
    rules = bw.SnakesAndLadders(tokens=2)
    state = roll(match_at(rules, (84, 10), 0), 3).record.now.state
    assert coach.why_better(rules, state, better=1, played=0) == "dodge"
