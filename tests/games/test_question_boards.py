"""Snakes and Ladders with a deck, and with squares that count differently."""

import json
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from pytest import approx

import boardwidgets as bw
from boardwidgets import narration
from boardwidgets.engine.state import Answer
from boardwidgets.printing import pages
from boardwidgets.saving import saves
from tests.games.test_conformance import positions_told_by
from tests.helpers import any_snakes_and_ladders, match_at, play

DECK = bw.Deck([(f"{n} + 1", n + 1) for n in range(10)])
BOARD = bw.Board({3: 8, 8: 14, 14: 11, 17: 6}, size=20)
RULES = bw.SnakesAndLadders(BOARD, deck=DECK)
SAMPLES = Path(__file__).parents[1] / "samples"


def answer(match, *rights):
    for right in rights:
        assert match.answer(match.question.answer if right else -1) == right
    return match


@st.composite
def question_boards(draw, tokens=None):
    try:
        plain = draw(any_snakes_and_ladders(tokens))
        return replace(plain, deck=DECK, every_turn=draw(st.booleans()))
    except bw.RulesError:
        reject()


@pytest.mark.parametrize(
    ("start", "rights", "end"),
    [
        (2, [False], 3),
        (2, [True, False], 8),
        (2, [True, True, True], 14),
        (2, [True, True, False], 11),
        (16, [True], 17),
        (16, [False], 6),
        (4, [], 5),
    ],
)
def test_each_jump_of_a_chain_asks_afresh(start, rights, end):
    match = match_at(RULES, start, 0)
    match.roll(1)
    answer(match, *rights)
    assert (match.positions[0], match.question, match.turn) == ((end,), None, 1)


def test_a_wrong_answer_is_told_the_right_one():
    match = match_at(replace(RULES, deck=bw.Deck([("1/2 + 1/4", "3/4")])), 16, 2)
    match.roll(1)
    assert match.message == "Fox rolled 1. On to 17. A snake! Answer to escape it."
    match.answer("2/6")
    assert match.message == "Fox answers 2/6. The right answer is 3/4. Down the snake to 6!"
    match.roll(1)
    assert match.answer("0.75")


def test_nothing_but_an_answer_can_follow_a_question_and_a_slip_is_not_one():
    match = match_at(RULES, 2, 0)
    with pytest.raises(bw.StepError, match="No question is waiting"):
        match.answer(1)
    match.roll(1)
    waiting = match.record.now
    for refused, cause in (
        (match.roll, "Answer the question first"),
        (lambda: match.move(0), "Answer the question first"),
        (lambda: match.answer("7q"), "not a number"),
        (lambda: match.answer(" "), "Type your answer first"),
    ):
        with pytest.raises(ValueError, match=cause):
            refused()
    assert match.record.now is waiting


def test_undo_is_no_second_try_and_no_way_to_another_question():
    match = match_at(RULES, 2, 0)
    match.roll(1)
    asked = match.question
    match.undo()
    match.roll()
    assert match.question is asked
    answer(match, False).roll(1)
    match.undo()
    assert not match.can_undo
    with pytest.raises(bw.StepError, match="An answer cannot be undone"):
        match.undo()


def test_asked_on_every_turn_a_wrong_answer_takes_the_move_back_even_from_home():
    match = match_at(replace(RULES, every_turn=True), 19, 0)
    match.roll(1)
    match = bw.Match.from_record(saves.from_text(saves.to_text(match.record)))
    answer(match, False).roll(1)
    answer(match, True).roll(6)  # which is too many
    assert answer(match, True).positions == ((19,), (1,))
    match.roll(1)
    answer(match, False).roll(1)
    assert answer(match, True).winners == (0,)


def test_a_missed_question_comes_back_to_that_player_and_no_other_comes_twice():
    match = bw.Match(bw.SnakesAndLadders(bw.Board(size=99), deck=DECK, every_turn=True), first=0)
    asked = []
    for turn in range(12):
        match.roll(1)
        asked.append(match.question)
        answer(match, turn not in (0, 4))
    assert [at for at, card in enumerate(asked) if card is asked[0]] == [0, 4, 8]
    assert set(asked) == set(DECK)


def test_a_player_who_misses_everything_still_meets_the_whole_deck():
    match, asked = bw.Match(replace(RULES, every_turn=True), ["Fox"]), set()
    for _ in range(2 * len(DECK)):
        match.roll(1)
        asked.add(match.question)
        answer(match, False)
    assert asked == set(DECK)


@pytest.mark.parametrize(("level", "rate"), [("easy", 0.5), ("medium", 0.7), ("hard", 0.9)])
def test_a_bot_answers_at_the_rate_that_it_states(level, rate):
    rules, answers = bw.SnakesAndLadders(deck=DECK, every_turn=True), []
    for seed in range(25):
        match = bw.Match(rules, [bw.Bot(level)], seed=seed)
        assert f"gets {10 * rate:.0f} in 10 questions right." in match.message
        while not match.over:
            match.roll()
        answers += [m.step.right for m in match.record.history if isinstance(m.step, Answer)]
    assert sum(answers) / len(answers) == approx(rate, abs=2 / len(answers) ** 0.5)


def test_the_better_answerer_wins_a_tournament_of_bots():
    easy, hard = bw.tournament(bw.SnakesAndLadders(deck=DECK), ["easy", "hard"], 400, seed=1).wins
    assert hard > 1.5 * easy


def test_a_square_that_only_an_answer_can_leave_a_token_on_is_checked_for_a_trap():
    plain = bw.SnakesAndLadders(bw.Board({19: 2}, size=20), die=bw.Dice(2))
    with pytest.raises(bw.RulesError, match="square 19 could never finish"):
        replace(plain, deck=DECK)


@given(question_boards(), st.integers(0, 999), st.integers(0, 60), st.booleans())
def test_any_game_saves_and_carries_on_the_same_and_its_events_tell_it(rules, seed, steps, timed):
    match = play(bw.Match(replace(rules, timed=timed), seed=seed), steps, seed)
    if timed and not match.over:
        match.time_up()
    document = json.loads(saves.to_text(match.record))
    again = bw.Match.from_record(saves.from_text(json.dumps(document)))
    assert (again.record, again.question) == (match.record, match.question)
    assert not saves.from_text(
        json.dumps(document | {"start": document["position"], "steps": []})
    ).steps_lost
    history = play(match, 40, seed).record.history
    assert history == play(again, 40, seed).record.history
    for before, after in pairwise(history):
        assert positions_told_by(before.state.positions, after.events) == after.state.positions
    assert all(each.message for each in match.replay())


def test_the_classic_board_for_pupils_who_get_seven_in_ten():
    exact = bw.analyse(bw.SnakesAndLadders(deck=DECK), right=0.7)
    assert round(exact.turns.mean, 2) == 28.27


@settings(max_examples=40)
@given(question_boards(tokens=1), st.sampled_from([0, 0.1, 0.35, 0.5, 0.7, 0.95, 1]))
def test_analyse_agrees_with_simulate_on_any_board_at_any_rate(rules, right):
    try:
        exact = bw.analyse(rules, right=right)
    except bw.RulesError:  # at 0 or 1, some never finish
        reject()
    if exact.turns.mean > 60:
        reject()
    played = bw.simulate(rules, 1500, right=right, seed=1).turns
    assert played.mean == approx(exact.turns.mean, abs=2.2 * played.margin + 1e-9)
    assert played.at_most(exact.turns.median) == approx(
        exact.turns.at_most(exact.turns.median), abs=0.06
    )
    assert float(exact.fractions.mean) == approx(exact.turns.mean)


def test_the_questions_and_jumps_in_a_game_worked_by_hand():
    rules = bw.SnakesAndLadders(bw.Board({2: 4}, size=5), die=bw.Die(1), deck=DECK)
    exact = bw.analyse(rules, right=0.75)
    assert exact.fractions.mean == Fraction(3, 4) * 3 + Fraction(1, 4) * 5
    assert (exact.questions, exact.fractions.jump_uses, exact.shortest) == (
        1,
        {2: Fraction(3, 4)},
        3,
    )


@pytest.mark.parametrize("work_out", [bw.analyse, bw.simulate])
@pytest.mark.parametrize(
    ("rules", "right", "cause"),
    [(RULES, None, "such as right=0.7"), (RULES, 70, "from 0 to 1"), (BOARD, 0.7, "has no deck")],
)
def test_a_share_is_needed_just_where_there_are_questions(work_out, rules, right, cause):
    with pytest.raises(bw.RulesError, match=cause):
        work_out(rules, right=right)


def test_a_version_2_save_opens_at_its_question_and_a_plain_game_stores_no_deck():
    match = bw.Match.load(SAMPLES / "v2-snakes.json")
    assert (match.positions, match.question.ask) == (((0,), (8,)), "Grey in America")
    assert not match.record.steps_lost
    plain = json.loads(saves.to_text(bw.Match(BOARD).record))
    assert (plain["version"], "deck" in plain["rules"]) == (3, False)


@pytest.mark.parametrize(
    ("options", "numerals"),
    [
        ({"count_in": 5}, "5; 10; 15; 20; 25"),
        ({"count_from": 98}, "98; 99; 100; 101; 102"),
        ({"count_in": 0.1, "count_from": 0.8}, "0.8; 0.9; 1; 1.1; 1.2"),
        ({"count_in": Fraction(1, 4)}, "1/4; 1/2; 3/4; 1; 1 1/4"),
        ({"count_in": 2, "count_from": -4}, "\u22124; \u22122; 0; 2; 4"),
        ({"count_in": "1/2", "count_from": -1.5}, "\u22121 1/2; \u22121; \u22121/2; 0; 1/2"),
        ({"count_in": -1, "count_from": 2}, "2; 1; 0; \u22121; \u22122"),
    ],
)
def test_squares_count_from_anywhere_in_any_steps(options, numerals):
    rules = bw.SnakesAndLadders(bw.Board(size=5), **options)
    assert "; ".join(map(rules.numeral, range(1, 6))) == numerals
    assert saves.from_text(saves.to_text(bw.Match(rules).record)).rules == rules


def test_the_sentences_and_the_printed_board_use_the_squares_own_numbers():
    rules = bw.SnakesAndLadders(BOARD, count_in=10, count_from=1000, chain=False)
    match = match_at(rules, 0, 0)
    match.roll(3)
    assert match.message == "Fox rolled 3. 3 hops of 10, on to 1020. Up the ladder to 1070!"
    assert narration.standing(rules, (8,), False) == "1070"
    assert narration.describe_longest(rules, 17, 6).endswith("from 1160 to 1050.")
    page = pages.board_page(rules)
    assert all(f">{number}<" in page for number in range(1000, 1200, 10))
    assert ">7<" not in page


@pytest.mark.parametrize("step_size", [0, "fives", 0.001, 10**9, "1/0", float("nan"), True])
def test_a_step_that_cannot_be_written_is_refused(step_size):
    with pytest.raises(bw.RulesError, match="step"):
        bw.SnakesAndLadders(count_in=step_size)
