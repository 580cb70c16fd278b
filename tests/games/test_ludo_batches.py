"""Many games at once, held to the rules and the bots of one game at a time."""

from dataclasses import replace
from io import BytesIO
from itertools import count, product
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.analysis.batches import FEWEST_AT_ONCE, BatchUnderWay, never
from boardwidgets.analysis.playouts import play_out
from boardwidgets.engine.players import TIPS
from boardwidgets.games.ludo import training
from boardwidgets.games.ludo.batch_play import Batch
from boardwidgets.games.ludo.judge import Judge, hard
from boardwidgets.games.ludo.priorities import PRIORITIES, following
from boardwidgets.saving.encoding import unusual_options
from boardwidgets.strategy import bots
from boardwidgets.strategy.tournaments import Tournament
from tests.games.test_conformance import OPTIONS
from tests.helpers import any_ludo

MIXES = [
    bw.Ludo(**dict(zip(OPTIONS[bw.Ludo], it, strict=True)))
    for it in product(*OPTIONS[bw.Ludo].values())
]
QUICK = [name for name, each in PRIORITIES.items() if not each.weighs_danger]


def in_lock_step(rules, players, policies, games, seed):
    """Play a batch, and each of its games by the rules. Yield every choice that the batch makes."""
    luck = np.random.default_rng(seed)
    marks = luck.integers(len(policies), size=(players, games))
    batch, states = Batch(rules, policies, marks, luck), [rules.start(players)] * games
    many = batch.games
    while not all(each.places for each in states):
        scores = luck.integers(1, 7, games).astype(np.uint8)
        ends = many.ends(scores)
        tokens = batch.choose(scores, ends)
        won = many.move(scores, ends, tokens)
        boards, seats = many.positions.transpose(2, 0, 1).tolist(), many.seat.tolist()
        for at, (state, score) in enumerate(zip(states, scores.tolist(), strict=True)):
            if state.places:
                continue
            assert tuple(np.flatnonzero(ends[:, at])) == rules.movable(state, score)
            state = rules.after_throw(state, score)
            if state.choices:
                yield state, policies[marks[state.turn, at]], tokens[at]
                state = rules.after_move(state, int(tokens[at]), score)
            states[at], seat = state, seats[at]
            in_batch = [tuple(boards[at][each - seat]) for each in range(players)]
            assert in_batch == [own + rules.left_out for own in state.positions]
            assert won[at] == bool(state.places)
            assert seat == (state.places[0][0] if state.places else state.turn)
            assert state.places or many.streak[at] == state.streak


@pytest.mark.parametrize("rules", MIXES, ids=lambda rules: str(unusual_options(rules)))
@pytest.mark.slow
def test_every_mix_of_options_matches_the_rules_throw_by_throw(rules):
    for players in (2, 3, 4):
        made = list(in_lock_step(rules, players, [bots.at_random], 4, players))
        assert bool(made) == (rules.tokens > 1)
        assert all(token in state.choices for state, _, token in made)


@pytest.mark.parametrize("tokens", [1, 2, 3, 4])
@settings(max_examples=4)
@given(any_ludo(), st.integers(2, 4), st.sets(st.sampled_from(list(TIPS))), st.booleans())
def test_a_bot_chooses_in_a_batch_just_as_on_a_board(tokens, rules, players, without, plays_on):
    rules = replace(rules, tokens=tokens, play_on=plays_on, timed=plays_on)
    entrants = bw.Bot("hard"), bw.Bot("medium"), bw.Bot("medium", without=sorted(without))
    thinking = bots.Policy(bots.like_a_beginner.merits)
    policies = [*(bots.chooser(rules, each) for each in entrants), thinking]
    for state, policy, token in in_lock_step(rules, players, policies, 5, 1):
        assert token == policy(rules, state, None)


@settings(max_examples=8)
@given(st.permutations(QUICK), st.integers(1, 3))
def test_a_bot_of_rules_picks_one_of_the_moves_that_it_might_on_a_board(order, length):
    rules, policy = bw.Ludo(), following(order[:length])
    for state, _, token in in_lock_step(rules, 4, [policy], 2, 2):
        merits = {
            it.token: [merit(it) for merit in policy.merits] for it in policy.moves(rules, state)
        }
        assert merits[token] == max(merits.values())


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_batch_counts_the_winners_turns_as_one_game_does(players):
    rules, medium = bw.Ludo(capture_bonus=True), bots.chooser(bw.Ludo(), bw.Bot("medium"))
    batch, thrown = (
        Batch(rules, [medium], np.zeros((players, 6)), np.random.default_rng(3)),
        [[] for _ in range(6)],
    )
    ends = batch.games.ends

    def noting(scores):
        for game, score in zip(batch.numbers, scores.tolist(), strict=True):
            thrown[game].append(score)
        return ends(scores)

    batch.games.ends = noting
    winners, turns = BatchUnderWay().play(6, batch.play, never)
    alone = (
        play_out(rules, [lambda at: medium(rules, at, None)] * players, iter(own)) for own in thrown
    )
    assert [(end.places[0][0], took) for end, took in alone] == list(
        zip(winners, turns, strict=True)
    )


@pytest.mark.parametrize(
    ("policy", "shares"),
    [(bots.at_random, [1 / 3] * 3), (bots.like_a_beginner, [0.35 / 3, 0.35 / 3, 0.65 + 0.35 / 3])],
)
def test_luck_is_shared_among_the_choices_as_on_a_board(policy, shares):
    rules, times, luck = bw.Ludo(), 6000, Random(1)
    state = rules.after_throw(rules.start(2, 0, ((3, 3, 5, 9), (0,) * 4)), 2)
    batch = Batch(rules, [policy], np.zeros((2, times)), np.random.default_rng(1))
    batch.games.positions[0] = np.array(state.positions[0])[:, None]
    scores = np.full(times, 2, np.uint8)
    on_a_board = [policy(rules, state, luck) for _ in range(times)]
    for tokens in (batch.choose(scores, batch.games.ends(scores)), on_a_board):
        assert (np.bincount(tokens) / times)[[0, 2, 3]] == pytest.approx(shares, abs=0.02)


def test_slices_of_time_change_no_result_and_the_seats_stay_even():
    entrants = ["medium", "easy", "random", "random", "easy", "random", "medium"]
    whole, sliced, ticks = (
        Tournament(bw.Ludo(), entrants, 4),
        Tournament(bw.Ludo(), entrants, 4),
        count(),
    )
    for games in (3, 109, 7):
        whole.play(games)
        while sliced.games < whole.games:
            sliced.play(whole.games - sliced.games, lambda: next(ticks) % 9 == 0)
    assert next(ticks) > 400
    assert (sliced.wins, sliced.played) == (whole.wins, (68,) * 7)
    assert sum(whole.wins) == whole.games == 119


def test_rules_of_somebodys_own_are_never_played_as_plain_ludo():
    class Sprint(bw.Ludo):
        def start(self, players, *_):
            return super().start(players, 0, ((57, 57, 57, 56), (0, 0, 0, 0)))

    assert bw.simulate(Sprint(), 2 * FEWEST_AT_ONCE, seed=1).wins == (2 * FEWEST_AT_ONCE, 0)


def test_a_board_gets_the_same_rating_among_thousands_as_among_a_few():
    luck, judge = np.random.default_rng(1), hard()
    boards, again = luck.integers(0, 57, (4, 4, 3000)).astype(np.uint8), luck.random(3000) < 0.2
    few = [judge.rate(boards[..., at : at + 30], again[at : at + 30]) for at in range(0, 3000, 30)]
    assert judge.rate(boards, again).tolist() == np.concatenate(few).tolist()


def test_training_repeats_and_makes_a_network_of_the_shipped_shape():
    def trained(rounds):
        judge, file, told = Judge(hard().careful, hard().careless, []), BytesIO(), []
        tables = {
            4: {training.RANDOM: 30, training.MEDIUM: 4, training.LEARNER: 2},
            2: {training.MEDIUM: 4},
        }
        training.train(judge, 1, rounds, tables, told.append)
        judge.write(file)
        return told, Judge.read(BytesIO(file.getvalue())).layers

    (told, layers), (told_again, again) = trained(4), trained(4)
    assert told == told_again
    assert all(np.array_equal(one[0], other[0]) for one, other in zip(layers, again, strict=True))
    assert [each.shape for each, _ in layers] == [each.shape for each, _ in hard().layers]
