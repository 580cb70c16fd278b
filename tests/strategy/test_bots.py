from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.engine import events
from boardwidgets.engine.players import TIPS
from boardwidgets.engine.state import Move
from boardwidgets.games.ludo import danger
from boardwidgets.strategy import bots, coach
from tests.helpers import any_ludo, choices_in

AWAY = (57, 57, 57, 56)


def to_choose(tokens, score, rival=AWAY, rules=None):
    match = bw.Match(rules or bw.Ludo(), first=0, positions=[tokens, rival])
    match.roll(score)
    return match


@pytest.mark.parametrize(
    ("tip", "tokens", "score", "rival", "token"),
    [
        ("enter", (0, 10, 57, 57), 6, AWAY, 0),
        ("distance", (37, 2, 57, 57), 4, (12, 57, 57, 57), 1),
        ("shelter", (6, 15, 57, 57), 3, AWAY, 0),
        ("capture", (2, 38, 57, 57), 2, (30, 14, 57, 57), 0),
        ("track", (52, 2, 57, 57), 2, AWAY, 1),
    ],
)
def test_medium_follows_each_tip_until_it_is_switched_off(tip, tokens, score, rival, token):
    state, rules = to_choose(tokens, score, rival).record.now.state, bw.Ludo()

    assert bots.choice(rules, state, bw.Bot("medium", without=TIPS.keys() - {tip})) == token
    assert bots.choice(rules, state, bw.Bot("medium", without=list(TIPS))) != token


@pytest.mark.parametrize(
    ("level", "low", "high"), [("easy", 0.34, 0.41), ("medium", 0.63, 0.69), ("hard", 0.77, 1)]
)
def test_each_level_is_about_as_strong_as_it_should_be(level, low, high):
    assert low < bw.tournament(bw.Ludo(), [level, *["random"] * 3], 2000, seed=1).shares[0] < high


@settings(max_examples=12)
@given(any_ludo(), st.integers(0, 999), st.integers(2, 4))
def test_bots_finish_a_game_under_any_house_rules(rules, seed, count):
    players = [bw.Bot(level) for level in ("hard", "medium", "easy", "hard")][:count]
    match = bw.Match(replace(rules, play_on=True), players, seed=seed)
    while not match.over:
        match.roll()
        assert not match.choices
    assert sorted(match.places) == list(range(count))


def test_no_bot_changes_anybodys_dice_or_plays_by_them():
    def throws(player):
        match = bw.Match(bw.Ludo(), [player, bw.Bot("easy")], seed=5, first=0)
        while len(match.record.cup.made) < 80:
            match.move(match.choices[0]) if match.choices else match.roll()
        return [match.record.cup.made[seat, n] for seat in (0, 1) for n in range(25)]

    assert throws(bw.Bot("hard")) == throws("Asha")
    picked = set()
    for seed in range(20):
        match = bw.Match(
            bw.Ludo(),
            [bw.Bot("easy"), "Asha"],
            seed=seed,
            first=0,
            positions=[(3, 12, 30, 44), AWAY],
        )
        match.roll(2)
        picked.add(match.positions)
    assert len(picked) == 1


def test_undo_goes_back_past_the_bots_and_the_same_things_happen_again():
    match = bw.Match(
        bw.Ludo(enter_on=range(1, 7)), ["Asha", bw.Bot("hard"), bw.Bot("easy")], seed=3, first=1
    )

    def until_asha():
        while match.turn:
            match.roll()
        return match.positions

    before = until_asha()
    assert not match.can_undo
    match.roll(2)
    after = until_asha()
    match.undo()
    assert (match.positions, match.turn) == (before, 0)
    match.roll()
    assert until_asha() == after


def test_each_level_has_its_character_and_twins_are_told_apart():
    match = bw.Match(bw.Ludo(), ["Cat", bw.Bot("HARD"), bw.Bot("hard"), bw.Bot("medium")])
    assert [(each.name, each.token) for each in match.players] == [
        ("Cat", "fox"),
        ("Tembo", "elephant"),
        ("Hard owl", "owl"),
        ("Miso", "cat"),
    ]


def test_the_sample_with_bots_opens_and_plays_on():
    match = bw.Match.load(Path(__file__).parents[1] / "samples" / "v1-bots.json")
    assert match.players[1] == bw.Bot("medium", name="Miso", token="cat", without=["shelter"])
    before = len(match.record.history)
    match.roll()
    assert len(match.record.history) > before > 1


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_with_two_tokens_the_computer_climbs_ladders_and_dodges_snakes(level):
    rules = bw.SnakesAndLadders(tokens=2)
    assert to_choose((50, 25), 3, (0, 0), rules).advice(level) == (1, "It climbs a ladder.")
    assert to_choose((84, 10), 3, (0, 0), rules).advice(level) == (1, coach.REASONS["dodge"])


def test_hard_knows_a_ladder_that_leads_past_a_better_one():
    rules = bw.SnakesAndLadders(bw.Board(bw.Board.named("classic").jumps | {79: 81}), tokens=2)
    match = to_choose((77, 10), 2, (0, 0), rules)
    assert (match.advice("medium").token, match.advice("hard").token) == (0, 1)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: bw.Bot("expert"), "'hard'.*not 'expert'"),
        (lambda: bw.Bot("medium", without=["luck"]), "'shelter'.*not 'luck'"),
        (lambda: bw.Bot("hard", without="enter"), "Only the medium"),
        (lambda: bw.Match(bw.Ludo()).advice(), "Roll first"),
    ],
)
def test_refusals_name_the_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def facts_of(rules, state, token):
    """What happens, from the engine's own events rather than from the coach's view."""
    after, happened = rules.apply(state, Move(token))
    start, end = (each.positions[state.turn][token] for each in (state, after))
    before_risk, risk = (
        danger.after_turn(rules, each.positions, state.turn, token) for each in (state, after)
    )
    captured = any(isinstance(event, events.Captured) for event in happened)
    return start, end, captured, before_risk, risk


@settings(max_examples=12)
@given(any_ludo(), st.integers(0, 999), st.sampled_from(["easy", "medium", "hard"]))
def test_the_coachs_reason_is_true_of_that_very_move(rules, seed, level):
    kinds = {reason: kind for kind, reason in coach.REASONS.items()}
    safe = {0, 1, 9, 14, 22, 27, 35, 40, 48, *range(52, 58)}
    for state in choices_in(rules, seed, every=5):
        token, reason = coach.advise(rules, state, bw.Bot(level))
        start, end, captured, risk_before, risk = facts_of(rules, state, token)
        others = [facts_of(rules, state, other) for other in set(state.choices) - {token}]
        truths = {
            "home": end == 57,
            "capture": captured,
            "enter": start == 0,
            "escape to shelter": risk_before > 0 and end in safe,
            "escape": risk < risk_before,
            "shelter": start not in safe and end in safe,
            "keep clear": risk == 0 and any(other[4] for other in others),
            "stay sheltered": any(other[0] in safe - {0} for other in others),
            "lead": all(start > other[0] for other in others),
            "catch up": any(start < other[0] for other in others),
        }
        assert truths[kinds[reason]]


@pytest.mark.parametrize(
    ("squares", "roll", "finish", "reason"),
    [
        ((46, 59), 3, "exact", "all slide"),
        ((95, 100), 3, "exact", None),
        ((44, 99), 5, "bounce", "bounce"),
    ],
)
def test_the_coach_never_calls_a_setback_progress(squares, roll, finish, reason):
    match = to_choose(squares, roll, (0, 0), bw.SnakesAndLadders(tokens=2, finish=finish))
    assert (match.advice().reason if match.choices else None) == coach.REASONS.get(reason)
