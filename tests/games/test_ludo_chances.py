"""Each player's chance of winning at Ludo. Whether estimates come true is for the benchmark."""

from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.catalogue import forecaster_for
from boardwidgets.engine.state import State
from boardwidgets.games.ludo import outlook, outlook_training
from boardwidgets.games.ludo.duel import Duel
from boardwidgets.games.ludo.forecast import KNOWN_RULES


def states_of_a_game(rules, players, seed):
    """Return the state before each throw of a game of random moves, and the last."""
    luck = Random(seed)
    states = [state := rules.start(players, seed % players)]
    while not state.over:
        state = rules.after_throw(state, luck.randint(1, 6))
        if state.choices:
            state = rules.after_move(state, luck.choice(state.choices), state.score)
        states.append(state)
    return states


def best_token(rules, positions, score):
    state = rules.after_throw(State(positions, 0), score)
    afters = [rules.after_move(state, token, score) for token in state.choices]
    return state.choices[forecaster_for(rules, len(positions)).chances(afters)[:, 0].argmax()]


@settings(max_examples=12)
@given(st.integers(1, 4), st.integers(2, 4), st.booleans(), st.integers(0, 1000))
def test_chances_add_up_to_1_and_are_certain_once_somebody_has_won(tokens, players, play_on, seed):
    rules = bw.Ludo(tokens=tokens, play_on=play_on)
    states = states_of_a_game(rules, players, seed)
    chances = forecaster_for(rules, players).chances(states)
    assert chances.sum(axis=1) == pytest.approx(1, abs=1e-12)
    assert chances.min() >= 0
    assert chances[0] == pytest.approx(1 / players, abs=0.05)
    certain = np.arange(players) == states[-1].placed[0]
    for state, row in zip(states, chances, strict=True):
        assert (row == certain).all() == bool(state.places)


def test_a_state_gets_the_same_chances_alone_as_among_many():
    states = states_of_a_game(bw.Ludo(), 3, 1) * 2
    forecaster = forecaster_for(bw.Ludo(), 3)
    alone = np.concatenate([forecaster.chances([each]) for each in states[::50]])
    assert forecaster.chances(states)[::50] == pytest.approx(alone, abs=1e-12)
    assert forecaster.chances([]).shape == (0, 3)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_whoever_is_far_ahead_is_the_favourite_from_any_seat_and_on_any_turn(players):
    forecaster = forecaster_for(bw.Ludo(), players)
    for leader in range(players):
        positions = tuple((57, 57, 57, 53) if at == leader else (0,) * 4 for at in range(players))
        chances = forecaster.chances([State(positions, turn) for turn in range(players)])
        assert chances[:, leader].min() > 0.98


@pytest.mark.parametrize("rules", [bw.Ludo(), bw.Ludo(tokens=2)])
def test_the_best_chance_comes_from_a_big_capture_or_from_escaping_one(rules):
    def positions(own, rival):
        return own + (0,) * (rules.tokens - 2), rival + (0,) * (rules.tokens - 2)

    assert best_token(rules, positions((30, 17), (46, 0)), 3) == 1  # the rival's 46 is 20
    assert best_token(rules, positions((9, 49), (20, 21)), 3) == 1  # both are just behind 49


@pytest.mark.parametrize(
    "options", [{}, {"enter_on": (1, 6), "enter_at": 4, "capture_bonus": True, "blockades": True}]
)
def test_with_one_token_each_a_chance_is_exactly_the_mean_of_those_after_a_throw(options):
    rules = bw.Ludo(tokens=1, **options)
    forecaster = forecaster_for(rules, 2)
    assert forecaster.is_exact
    games = (states_of_a_game(rules, 2, seed)[:-1] for seed in range(20))
    states = [state for game in games for state in game]
    afters = [[rules.after_throw(state, score) for state in states] for score in range(1, 7)]
    mean = np.mean([forecaster.chances(each) for each in afters], axis=0)
    assert forecaster.chances(states) == pytest.approx(mean, abs=1e-12)


def test_the_first_to_need_a_1_wins_6_times_in_11():
    chances = forecaster_for(bw.Ludo(tokens=1), 2).chances([State(((56,), (56,)), 1)])
    assert chances[0] == pytest.approx([5 / 11, 6 / 11], abs=1e-12)


def test_solving_can_be_shared_and_given_up():
    rules = bw.Ludo(tokens=1)
    steps = len(list(Duel(rules).solve()))
    duel = Duel(rules)
    given_up = duel.solve()
    next(given_up)
    given_up.close()
    assert len(list(zip(duel.solve(), duel.solve(), strict=False))) == (steps - 1) // 2
    assert not list(duel.solve())


def test_only_two_players_with_one_token_each_get_exact_chances():
    assert not forecaster_for(bw.Ludo(tokens=1), 3).is_exact
    assert not forecaster_for(bw.Ludo(tokens=2), 2).is_exact


def test_there_are_no_chances_for_rules_that_were_not_measured():
    class Sprint(bw.Ludo):
        pass

    unknown = bw.Ludo(enter_at=3), bw.Ludo(enter_on=1), bw.Ludo(tokens=1, timed=True), Sprint()
    assert [forecaster_for(rules, 2) for rules in unknown] == [None] * 4
    assert forecaster_for(bw.Ludo(enter_on=(1, 6)), 2) is None
    assert all(forecaster_for(rules, 2) for rules in KNOWN_RULES)


def test_a_state_that_waits_for_a_choice_is_refused():
    waiting = bw.Ludo().after_throw(State(((0, 0, 0, 5), (0,) * 4), 0), 6)
    with pytest.raises(ValueError, match="before a throw"):
        forecaster_for(bw.Ludo(), 2).chances([waiting])


@pytest.mark.slow
def test_training_repeats_and_makes_a_network_of_the_shipped_shape():
    first, second = (outlook_training.train(1, 1, 8, tell=len) for _ in range(2))
    assert all(np.array_equal(one[0], other[0]) for one, other in zip(first, second, strict=True))
    assert [each.shape for each, _ in first] == [each.shape for each, _ in outlook._network()]
