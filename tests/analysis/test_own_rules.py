"""Games that pupils invent: exact answers, simulation and plain play must tell one story."""

import random
from collections import Counter, defaultdict
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from pytest import approx

import boardwidgets as bw
from boardwidgets.analysis import paired_races, simulation
from boardwidgets.analysis.chain import Chain
from boardwidgets.analysis.distribution import Distribution, share_margin
from boardwidgets.analysis.duels import Duel
from boardwidgets.analysis.fairness import judging_fairness
from boardwidgets.analysis.races import has_exact_winner
from boardwidgets.analysis.simulation import Simulation
from boardwidgets.analysis.slices import finished
from boardwidgets.analysis.solo_games import SoloGames
from boardwidgets.analysis.win_chances import finding_chances, forget_races
from boardwidgets.engine.dice import Spinner, Throw
from boardwidgets.engine.events import Jumped, TurnEnded
from boardwidgets.engine.state import Answer
from tests.helpers import roll

DECK = bw.Deck([("1 + 1", "2")])
DICE = [bw.Die(2), bw.Die(3), bw.Die(3, weights=[1, 0.001, 2]), Spinner([0, 1, 2, 2, 5])]
RULES = ["miss a turn", "roll again", "wait for 2", "back 2", "forward 2"]


def tiny(squares, size=5, **options):
    options = {"die": bw.Die(2), "finish": "reach"} | options
    return bw.SnakesAndLadders(bw.Board(size=size), squares=squares, **options)


@st.composite
def invented_games(draw, players, has_swap, deck=None):
    """Draw rules, for a number of players that is drawn too."""
    players = draw(players)
    size = draw(st.integers(7, 12))
    spots = draw(st.permutations(range(2, size)))
    squares = dict(zip(spots[2:], draw(st.permutations(RULES)), strict=False))
    squares = dict(list(squares.items())[: draw(st.integers(1, 5))])
    if has_swap:
        squares |= dict.fromkeys(spots[1 : draw(st.integers(2, 3))], "swap")
    dice = st.sampled_from(DICE)
    starts = st.lists(st.integers(0, size - 1), min_size=players, max_size=players)
    try:
        rules = bw.SnakesAndLadders(
            bw.Board({spots[0]: draw(st.integers(1, size))}, size=size),
            squares=squares,
            die=draw(dice | st.lists(dice, min_size=players, max_size=players)),
            head_start=draw(st.none() | starts),
            finish=draw(st.sampled_from(["exact", "bounce", "reach"])),
            chain=draw(st.booleans()),
            deck=deck,
            every_turn=bool(deck) and draw(st.booleans()),
        )
        slowest = max(Chain(rules, (), deck and 0.7, at).turns_left.max() for at in range(players))
    except bw.RulesError:
        reject()
    if slowest > 40:
        reject()
    return rules, players


def steps_from(rules, state):
    if state.asking:
        return [(Answer(0, True), 0.7), (Answer(0, False), 0.3)]
    chances = rules.die_of(state.turn).chances
    return [(Throw(score), float(chance)) for score, chance in chances.items()]


def by_the_rules(rules, players):
    """Return every state of a game, each one's chances, and the winner's mean turns and jumps.

    This knows nothing but `rules.apply`.
    """
    states = [rules.start(players)]
    index = {states[0]: 0}
    links = defaultdict(float)
    gains = defaultdict(Counter)
    for row, state in enumerate(states):
        for step, chance in steps_from(rules, state):
            after, events = rules.apply(state, step)
            # The first seat begins every round, so it has a turn for each of the winner's.
            gains[row]["turns"] += chance * sum(
                each == TurnEnded(0) for each in events if type(each) is TurnEnded
            )
            gains[row]["jumps"] += chance * sum(type(each) is Jumped for each in events)
            if after.places:
                gains[row][after.places[0][0]] += chance
                continue
            if after not in index:
                index[after] = len(states)
                states.append(after)
            links[row, index[after]] += chance
    leaving = np.eye(len(states))
    for cell, chance in links.items():
        leaving[cell] -= chance
    wanted = [*range(players), "turns", "jumps"]
    found = np.linalg.solve(
        leaving, [[gains[row][key] for key in wanted] for row in index.values()]
    )
    return states, found[:, :players], *found[0, players:]


def plain_play(rules, players, games):
    luck = random.Random(1)
    wins = [0] * players
    lengths = []
    for _ in range(games):
        state = rules.start(players)
        turns = Counter()
        while not state.places:
            state, events = rules.apply(state, rules.die_of(state.turn).throw(luck.random))
            turns.update(each.player for each in events if type(each) is TurnEnded)
        wins[state.places[0][0]] += 1
        lengths.append(turns[state.places[0][0]])
    return wins, Distribution.of_results(lengths)


def agree(wins, turns, chances, true_turns):
    """Check a sample against the truth, or against a far bigger sample, to 4.5 standard errors."""
    games = turns.count
    for won, chance in zip(wins, chances, strict=True):
        assert abs(won / games - chance) <= 2.3 * share_margin(won / games, games)
    assert abs(turns.mean - true_turns.mean) <= 4.5 * true_turns.sd / games**0.5 + 3 / games
    mode = true_turns.mode
    assert abs(turns.chance(mode) - true_turns.chance(mode)) <= 2.3 * turns.chance_margin(mode)


@pytest.mark.parametrize("has_swap", [False, True])
@settings(max_examples=20)
@given(data=st.data())
def test_exact_answers_simulation_and_plain_play_agree(has_swap, data):
    rules, players = data.draw(invented_games(st.integers(1 + has_swap, 6), has_swap))
    exact = bw.analyse(rules, players=players)
    chances = exact.win_chances(players)
    assert chances.is_exact == exact.is_exact == (players <= 2 or not has_swap)
    assert sum(chances) == approx(1) == exact.turns.shares.sum()
    played = bw.simulate(rules, 10_000, players=players, seed=1)
    agree(played.wins, played.turns, chances, exact.turns)
    agree(*plain_play(rules, players, 150), chances, exact.turns)


@pytest.mark.parametrize("has_swap", [False, True])
@settings(max_examples=25)
@given(data=st.data())
def test_the_chances_in_every_state_are_those_that_the_rules_give(has_swap, data):
    deck = data.draw(st.sampled_from([None, None, DECK]))
    rules, _ = data.draw(invented_games(st.just(2), has_swap, deck))
    right = deck and 0.7
    states, chances, turns, _ = by_the_rules(rules, 2)
    rows = [row for row, state in enumerate(states) if not state.asking]
    found = finished(finding_chances(rules, [states[row] for row in rows], right))
    assert np.array(found) == approx(chances[rows], abs=1e-10)
    exact = bw.analyse(rules, players=2, right=right)
    assert exact.turns.mean == approx(turns, rel=1e-10)
    assert exact.turns.at_most(exact.shortest - 1) == 0 < exact.turns.chance(exact.shortest)


@settings(max_examples=40)
@given(st.data())
def test_one_tokens_decimals_fractions_and_rules_agree(data):
    deck = data.draw(st.sampled_from([None, None, DECK]))
    rules, _ = data.draw(invented_games(st.just(1), False, deck))
    exact = bw.analyse(rules, right=deck and 0.7)
    fractions = exact.fractions
    _, _, turns, jumps = by_the_rules(rules, 1)
    assert exact.turns.mean == approx(turns) == fractions.mean
    assert sum(exact.visits.values()) == approx(turns)
    assert sum(exact.jump_uses.values()) == approx(jumps, abs=1e-12)
    assert exact.turns.sd**2 == approx(fractions.variance, abs=1e-6)
    assert exact.turns.chance(4) == approx(fractions.chance(4))
    assert exact.after(3) == approx(fractions.after(3))
    for name in ("turns_left", "visits", "jump_uses"):
        assert getattr(exact, name) == approx(getattr(fractions, name))
        assert list(exact.visits) == exact.squares
    if not deck:
        match = roll(bw.Match(rules, ["Fox"]), *exact.shortest_rolls)
        assert (match.over, match.record.now.turns) == (True, (exact.shortest,))


def test_three_who_swap_are_simulated_as_the_rules_would_have_it():
    rules = tiny({2: "miss a turn", 3: "swap", 4: "roll again", 5: "wait for 1"}, size=7)
    states, chances, turns, _ = by_the_rules(rules, 3)
    exact = bw.analyse(rules, players=3)
    assert exact.win_chances() == approx(chances[0], abs=0.005)
    assert exact.turns.mean == approx(turns, abs=2 * exact.turns.margin)
    match = roll(bw.Match(rules, ["Fox", "Owl", "Cat"], first=0), 2, 1)
    now = states.index(match.record.now.state)
    assert exact.win_chances(match) == approx(chances[now], abs=0.005)
    assert "simulated from 200,000 games" in repr(exact.win_chances(match))
    assert repr(exact).startswith("<Simulated turns of the winner among 3")
    assert "Simulated:" in exact.as_html()


@pytest.mark.parametrize("players", [1, 2])
def test_games_played_one_by_one_count_turns_in_the_same_way(players):
    dice = [bw.Die(2), bw.Die(3)][:players]
    rules = tiny({1: "miss a turn", 3: "roll again", 4: "miss a turn"}, size=8, die=dice)
    played = Simulation(rules, seed=1)
    for _ in range(40):
        played.play_chunk(40)
    exact = bw.analyse(rules)
    agree(played.wins, played.turns, exact.win_chances(), exact.turns)


def test_a_missed_turn_counts_and_an_extra_roll_does_not():
    assert bw.analyse(tiny({2: "miss a turn"}, 5, die=bw.Die(1))).turns.chance(6) == 1
    again = bw.analyse(tiny({2: "roll again"}, 5, die=bw.Die(1)))
    assert (again.turns.chance(4), again.shortest, again.shortest_rolls) == (1, 4, (1,) * 5)


def test_the_matrix_takes_in_a_whole_turn_of_rolls():
    matrix = bw.analyse(tiny({2: "roll again"}, 5)).matrix
    assert matrix[0] == {0: 0, 1: 0.5, 2: 0, 3: Fraction(1, 4), 4: Fraction(1, 4), 5: 0}


def test_each_seat_can_be_followed_alone():
    exact = bw.analyse(tiny({}, 6, die=[bw.Die(1), Spinner([2])], head_start=[1, 0]))
    assert [exact.seat(seat).turns.mean for seat in (0, 1)] == [5, 3]
    assert (exact.turns.mean, exact.shortest, exact.win_chances()) == (3, 3, (0, 1))
    assert exact.seat(1).squares == [0, 2, 4, 6]
    assert "100.00%" in exact.as_html()


@pytest.mark.parametrize(
    ("rules", "ask", "cause"),
    [
        (tiny({2: "miss a turn"}), lambda exact: exact.matrix, "square 2 depends on how it came"),
        (tiny({2: "miss a turn"}), lambda exact: exact.tree(), "cannot show a missed turn"),
        (tiny({2: "roll again"}), lambda exact: exact.tree(), "or a second roll"),
        (tiny({2: "swap"}), lambda exact: exact.visits, "cannot be followed alone"),
        (tiny({2: "swap"}), lambda exact: exact.seat(0), "cannot be followed alone"),
        (tiny({}, head_start=[0, 1]), lambda exact: exact.matrix, r"seat\(0\)"),
        (tiny({}, head_start=[0, 1]), lambda exact: exact.win_chances(3), "must be 2, not 3"),
        (
            tiny({}, head_start=[0, 1]),
            lambda exact: exact.seat(0).fractions.win_chances(2),
            "not worked out in fractions",
        ),
        (tiny({2: "swap"}), lambda exact: Duel(exact.rules.on(bw.Board({3: 1})), 3), "no rules on"),
    ],
)
def test_no_answer_is_given_for_a_different_game(rules, ask, cause):
    exact = bw.analyse(rules)
    with pytest.raises(bw.RulesError, match=cause):
        ask(exact)


def test_a_swap_is_solved_for_two_on_a_hundred_squares_and_no_more():
    usual = bw.SnakesAndLadders(squares={50: "swap", 60: "miss a turn"})
    bigger = usual.on(bw.Board(size=101))
    assert bw.analyse(usual).players == bw.simulate(usual, 1).players == 2
    games = [(usual, 2), (usual, 3), (bigger, 2)]
    assert [has_exact_winner(*game) for game in games] == [True, False, False]
    exact = finished(judging_fairness(usual, 2))
    played = bw.simulate(usual, 100_000, seed=1)
    assert (exact.games, exact.win_margins) == (None, (0, 0))
    agree(played.wins, played.turns, exact.win_chances, exact.turns)
    assert exact.turns.chance(5000) / exact.turns.chance(4999) == approx(0.92, abs=0.02)
    assert finished(judging_fairness(bigger, 2, seed=1)).games == 200_000
    with pytest.raises(bw.RulesError, match="only two players on up to 100 squares"):
        finished(finding_chances(usual, [usual.start(3)]))


def test_a_long_game_with_a_swap_is_answered_in_full():
    gauntlet = bw.Board({square: 1 for square in range(2, 24) if square % 6}, size=24)
    rules = bw.SnakesAndLadders(gauntlet, squares={6: "swap"})
    _, chances, turns, _ = by_the_rules(rules, 2)
    exact = bw.analyse(rules)
    assert exact.win_chances() == approx(chances[0], abs=1e-9)
    assert 500 < exact.turns.mean == approx(turns, rel=1e-9)


@pytest.mark.parametrize("die", [bw.Die(1), Spinner([2]), Spinner([2, 4])], ids=repr)
def test_a_swap_is_solved_where_play_is_certain_or_goes_in_cycles(die):
    rules = tiny({4: "swap", 6: "miss a turn"}, 8, die=die, head_start=[0, 2], finish="bounce")
    _, chances, turns, _ = by_the_rules(rules, 2)
    exact = bw.analyse(rules)
    assert exact.is_exact
    assert (*exact.win_chances(), exact.turns.mean) == approx((*chances[0], turns))


def test_an_astronomically_long_game_with_a_swap_is_refused():
    gauntlet = bw.Board({square: 1 for square in range(2, 60) if square % 6}, size=60)
    with pytest.raises(bw.RulesError, match="more than 50,000 turns"):
        finished(judging_fairness(bw.SnakesAndLadders(gauntlet, squares={6: "swap"}), 2))


def test_a_pair_that_is_too_slow_to_solve_is_simulated_and_says_so(monkeypatch):
    monkeypatch.setattr(paired_races, "MOST_ROUNDS", 1)
    assert not bw.analyse(tiny({3: "swap"}, size=41)).win_chances().is_exact


@pytest.mark.parametrize("method", [bw.analyse, bw.simulate])
def test_a_turn_of_endless_rolls_is_refused(method):
    gauntlet = bw.Board({square: 1 for square in range(2, 60) if square % 6}, size=60)
    squares = dict.fromkeys([1, *range(6, 60, 6)], "roll again")
    with pytest.raises(bw.RulesError, match="more than 50,000 rolls"):
        method(bw.SnakesAndLadders(gauntlet, squares=squares))


def test_two_callers_can_share_the_work_on_one_game():
    rules = tiny({3: "swap", 7: "roll again"}, size=13)
    states, chances, _, _ = by_the_rules(rules, 2)
    forget_races()
    one, other = (finding_chances(rules, states[-1:]) for _ in range(2))
    for _ in range(4):
        next(one), next(other)
    assert finished(one) == finished(other) == [approx(chances[-1])]


def test_games_with_choices_are_judged_by_simulation(monkeypatch):
    monkeypatch.setattr("boardwidgets.analysis.fairness.MOST_GAMES", 200)
    for rules in (bw.Ludo(tokens=1), tiny({2: "miss a turn"}, tokens=2)):
        judged = finished(judging_fairness(rules, 2, seed=1))
        assert (judged.games, sum(judged.win_chances)) == (200, approx(1))
        assert judged == finished(judging_fairness(rules, 2, seed=1))


def test_simulated_tokens_stand_where_the_chain_expects():
    chain = Chain(tiny({2: "miss a turn", 3: "roll again", 5: "wait for 1"}, size=9))
    counts = SoloGames(chain, np.random.default_rng(1)).whereabouts(20_000, 5)
    assert counts / 20_000 == approx(np.array([chain.after(turn) for turn in range(6)]), abs=0.015)


def test_one_long_game_is_played_in_slices_and_counts_as_if_it_were_not():
    rules = tiny(dict.fromkeys(range(3, 20, 2), "back 20"), size=20, tokens=2)
    whole, sliced = (Simulation(rules, 3, seed=1) for _ in range(2))
    whole.play_chunk(3)
    calls = 0
    while left := 3 - sliced.games:
        sliced.play_chunk(left, is_time_up=lambda: True)
        calls += 1
    assert calls >= 3 * whole["turns"].sum() // 250 > 3
    assert list(sliced) == list(whole)


def test_the_clock_does_not_change_seeded_games_that_are_played_one_by_one(monkeypatch):
    found = []
    for is_time_up in (lambda: True, lambda: False):
        monkeypatch.setattr(simulation, "end_of_slice", lambda test=is_time_up: test)
        played = Simulation(tiny({2: "miss a turn"}, tokens=2), 2, seed=1)
        finished(played.playing(60))
        found.append(list(played))
    assert found[0] == found[1]
