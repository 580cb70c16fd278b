"""What must hold for every game, under every mix of options."""

import random
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.catalogue import GAMES
from boardwidgets.engine import events
from boardwidgets.engine.dice import Throw
from boardwidgets.engine.state import Answer, Decline, Move
from boardwidgets.saving import saves
from tests.helpers import NAMES, any_ludo, any_snakes_and_ladders

BOTH = [False, True]
SHARED_OPTIONS = {"play_on": BOTH, "timed": BOTH, "tie": ["share", "roll"]}
OPTIONS = {
    bw.SnakesAndLadders: {
        "board": [bw.Board({3: 11, 11: 7, 14: 28, 22: 5, 29: 22, 30: 1}, size=30)],
        "finish": ["exact", "bounce", "reach"],
        "die": [bw.Die(6), bw.Cowries(6)],
        "chain": BOTH,
        "tokens": [1, 2],
        "short_game": [None, 20],
    },
    bw.Ludo: {
        "blockades": BOTH,
        "capture_bonus": BOTH,
        "home_bonus": BOTH,
        "enter_on": [(6,), (1, 6)],
        "enter_at": [1, 7],
    },
    bw.GyanChaupar: {"die": [bw.Cowries(7), bw.Die(6)], "overshoot": ["stop", "lost"]},
    bw.Pachisi: {
        "partners": BOTH,
        "throws": ["modern", "herklots-1832", "tylor-1879"],
        "mouth_up": [0.5, 0.6],
        "tokens": [1, 4],
    },
}
OWN_RULES = {2: "roll again", 4: "wait for 1", 5: "miss a turn", 9: "back 4", 13: "forward 1"}
OWN_RULES |= {7: "roll again", 19: "forward 3", 27: "miss a turn"}
BESIDE_OWN_RULES = (
    OPTIONS[bw.SnakesAndLadders]
    | SHARED_OPTIONS
    | {
        "die": [bw.Die(6), [bw.Die(6), bw.Spinner([0, 1, 1, 5]), bw.Cowries(4)]],
        "head_start": [None, [0, 3, 5], [4, 0, 8]],
        "deck": [None, bw.Deck([("1 + 1", "2"), ("2 + 2", "4")])],
        "every_turn": BOTH,
        "count_in": [1, "1/4"],
    }
)


def every_mix(game):
    options = OPTIONS[game] | SHARED_OPTIONS
    for values in product(*options.values()):
        yield game(**dict(zip(options, values, strict=True)))


def positions_told_by(before, happened):
    """Move the tokens as an animation would: by the events alone."""
    rows = [list(tokens) for tokens in before]
    for event in happened:
        if isinstance(event, events.Moved | events.Jumped):
            assert rows[event.player][event.token] == event.start
            end = event.path[-1] if isinstance(event, events.Moved) else event.end
            rows[event.player][event.token] = end
        elif isinstance(event, events.Swapped):
            assert (rows[event.player], rows[event.rival]) == ([event.start], [event.end])
            rows[event.player], rows[event.rival] = [event.end], [event.start]
        elif isinstance(event, events.Captured):
            rows[event.player][event.token] = 0
    return tuple(map(tuple, rows))


def check_step(rules, before, after):
    state, step = after.state, after.step
    assert positions_told_by(before.state.positions, after.events) == state.positions
    assert all(0 <= at <= rules.last for tokens in state.positions for at in tokens)
    assert state.places[: len(before.state.places)] == before.state.places
    assert state.over or state.turn not in state.placed
    waiting = [state.positions[state.turn][token] for token in state.choices]
    assert len(set(waiting)) == len(waiting)
    assert len(waiting) != 1 or rules.may_decline
    # Simulations leave out the events; they must still be playing the same game.
    if isinstance(step, Move):
        assert rules.after_move(before.state, step.token, before.state.score) == state
    elif isinstance(step, Answer):
        assert rules.after_answer(before.state, step.right) == state
    elif isinstance(step, Decline):
        assert rules.after_decline(before.state) == state
    elif isinstance(step, Throw) and not before.state.roll_off:
        assert rules.after_throw(before.state, step.score) == state


def check_refusals(match):
    before = match.record.now
    wrong = match.roll if match.choices or match.over else lambda: match.move(0)
    declining = [] if match.choices and match.rules.may_decline else [match.decline]
    for illegal in (wrong, lambda: match.move(9), lambda: match.roll(1001), *declining):
        with pytest.raises(bw.StepError):
            illegal()
    assert match.record.now is before


def check_undo(match):
    after = match.record.now
    match.undo()
    if isinstance(after.step, Move):
        match.move(after.step.token)
    else:
        match.decline() if isinstance(after.step, Decline) else match.roll()
    assert match.record.now == after


def check_save(match):
    assert saves.from_text(saves.to_text(match.record)) == match.record


def conforms(rules, seed):
    chance = random.Random(seed)
    count = chance.randint(rules.fewest_players, rules.most_players)
    match = bw.Match(rules, NAMES[:count], seed=seed)
    bell = chance.choice([0, 1, 10, 100, 300]) if rules.timed else None
    pause = chance.randrange(40)
    for number in range(20_000):
        before = match.record.now
        if number == bell:
            match.time_up()
        elif card := match.question:
            match.answer(card.answer if chance.random() < 0.7 else None)
        elif match.choices and rules.may_decline and chance.random() < 0.1:
            match.decline()
        elif match.choices:
            match.move(chance.choice(match.choices))
        else:
            match.roll()
        check_step(rules, before, match.record.now)
        assert match.message
        if number == pause or match.over:
            check_refusals(match)
            if match.can_undo:
                check_undo(match)
        if number == pause or (match.over and number < 150):
            check_save(match)
        if match.over:
            break
    assert match.over, "the game hangs"
    assert sorted(match.places) == list(range(count))
    assert rules.checked_positions(match.positions, count) == match.positions
    assert all(match.ranks[winner] == 1 for winner in match.winners)


def test_every_game_is_in_this_suite():
    assert set(OPTIONS) == {game.rules for game in GAMES.values()}


@pytest.mark.parametrize("game", OPTIONS)
def test_every_mix_of_options_conforms(game):
    for seed, rules in enumerate(every_mix(game)):
        conforms(rules, seed)


@settings(max_examples=150)
@given(any_snakes_and_ladders(), st.integers(0, 1000))
def test_any_board_and_die_that_are_accepted_conform(rules, seed):
    conforms(rules, seed)


@pytest.mark.parametrize("seed", range(120))
def test_pupils_own_rules_conform_beside_any_other_options(seed):
    chance = random.Random(seed)
    options = {name: chance.choice(values) for name, values in BESIDE_OWN_RULES.items()}
    if options["tokens"] == 1:
        squares = OWN_RULES | {8: "swap", 17: "swap"}
    else:  # which rules out a swap, and starting on a "wait for" square
        squares = {at + 2 * (at == 4): rule for at, rule in OWN_RULES.items()}
    conforms(bw.SnakesAndLadders(squares=squares, **options), seed)


@pytest.mark.parametrize("tokens", [1, 2, 3])
@settings(max_examples=6)
@given(any_ludo(), st.booleans(), st.booleans(), st.integers(0, 1000))
def test_a_short_game_of_ludo_conforms(tokens, rules, play_on, timed, seed):
    conforms(replace(rules, tokens=tokens, play_on=play_on, timed=timed), seed)


@settings(max_examples=20)
@given(st.sets(st.integers(1, 6), min_size=1), st.integers(1, 7), st.integers(0, 1000))
def test_any_way_out_of_base_conforms(enter_on, enter_at, seed):
    conforms(bw.Ludo(enter_on=enter_on, enter_at=enter_at, blockades=True), seed)
