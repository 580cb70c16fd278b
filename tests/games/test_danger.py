from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

import boardwidgets as bw
from boardwidgets.engine.dice import Throw
from boardwidgets.engine.state import Move, State
from boardwidgets.games.ludo import danger
from tests.helpers import any_ludo, choices_in

DONE = (57, 57, 57)


def chance(rival, target=41, **options):
    """Owl's chance against Fox. Owl's position p is Fox's p + 26."""
    return danger.after_turn(bw.Ludo(**options), ((target, 0, 0, 0), tuple(rival)), 0, 0)


@pytest.mark.parametrize(
    ("rival", "expected"),
    [
        ((12, *DONE), Fraction(1, 6)),  # three behind
        ((9, *DONE), Fraction(1, 6)),  # six behind
        ((7, *DONE), Fraction(1, 36)),  # a 6, then a 2
        ((3, *DONE), Fraction(1, 36)),  # two sixes
        ((2, *DONE), Fraction(1, 216)),  # two sixes and a 1
        ((16, *DONE), 0),  # already past
        ((12, 20, 57, 57), Fraction(43, 216)),  # another token uses up the sixes
        ((12, 50, 57, 57), Fraction(7, 36)),  # it can use only one
        ((12, 13, 57, 57), Fraction(2, 6) + Fraction(7, 216)),
        ((12, 12, 57, 57), Fraction(43, 216)),
    ],
)
def test_hand_worked_chances(rival, expected):
    assert danger.exactly(chance(rival)) == expected


def test_a_token_in_base_is_a_danger_just_past_its_start():
    assert chance((0, *DONE), target=30) == approx(1 / 36)
    assert chance((0, *DONE), target=30, enter_on=(1, 6), enter_at=4) == approx(2 / 6)


def test_nobody_is_hit_on_a_safe_square_or_by_a_third_six():
    assert chance((5, *DONE), target=35) == 0
    assert chance((1, *DONE), target=45) == 0
    assert chance((2, *DONE), target=45) == approx(1 / 216)


def test_a_blockade_cannot_be_hit():
    positions = ((41, 41, 0, 0), (12, *DONE))
    assert danger.after_turn(bw.Ludo(blockades=True), positions, 0, 0) == 0


def test_only_the_rivals_still_to_play_count_and_a_waiting_roll_is_known():
    positions = ((10, 0, 0, 0), (46, *DONE), (33, 20, 57, 57), (57, 57, 57, 56))
    rules = bw.Ludo()
    assert [each.rival for each in danger.threats(rules, State(positions, 0), 0, 0)] == [1, 2]
    assert [each.rival for each in danger.threats(rules, State(positions, 2), 0, 0)] == [2]
    for score, expected in ((3, 1), (4, 0), (6, 8 / 36)):
        waiting = rules.after_throw(State(positions, 2), score)
        assert danger.combined(danger.threats(rules, waiting, 0, 0)) == approx(expected)


def by_brute_force(rules, state, player, token, rolls):
    if state.positions[player][token] == 0:
        return 1
    if state.choices:
        return max(
            by_brute_force(rules, rules.apply(state, Move(each))[0], player, token, rolls)
            for each in state.choices
        )
    hunter, left = rolls
    if state.turn != hunter or state.over or not left:
        return 0
    afters = (rules.apply(state, Throw(score))[0] for score in range(1, 7))
    return (
        sum(by_brute_force(rules, after, player, token, (hunter, left - 1)) for after in afters) / 6
    )


@settings(max_examples=25)
@given(any_ludo() | st.just(bw.Ludo()), st.integers(0, 999), st.integers(2, 4), st.integers(2, 4))
def test_the_shortcuts_agree_with_trying_everything(rules, seed, players, tokens):
    rules = replace(rules, tokens=tokens)
    for state in choices_in(rules, seed, players, every=10 * tokens):
        player = state.turn
        for token in (token for token, at in enumerate(state.positions[player]) if at):
            missing = 1
            for rival in set(range(players)) - {player}:
                begun = State(state.positions, rival)
                missing *= 1 - by_brute_force(
                    rules, begun, player, token, (rival, danger.MOST_ROLLS)
                )
            assert danger.combined(danger.threats(rules, state, player, token)) == approx(
                1 - missing
            )
