"""Choosing what a pupil practises, dealing it, and playing with a deck for each player."""

import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.decks.skills import SKILLS
from boardwidgets.engine.state import Answer
from boardwidgets.errors import RulesError, SaveError, StepError
from boardwidgets.mark_book.skill_rule import FirstTry
from boardwidgets.mark_book.skills_to_practise import (
    missed_lately,
    skills_for_class,
    skills_to_practise,
)
from boardwidgets.room.practice import USUAL_SKILLS, Practice, deal, race_rules
from boardwidgets.saving import saves

USUAL = USUAL_SKILLS["middle"]


def record(**marks):
    """Each skill was asked later than the one before. A + is right first time."""
    return {
        skill: [FirstTry(100 * day + at, mark == "+") for at, mark in enumerate(own)]
        for day, (skill, own) in enumerate(marks.items())
    }


@pytest.mark.parametrize(
    ("tries", "counts"),
    [
        (
            record(old="++", newer="+", weak="--", shaky="+-"),
            {"weak": 4, "shaky": 3, "old": 1, "newer": 1, "a": 1},
        ),
        (record(mended="-+++++", slipped="++++-"), {"slipped": 7, "mended": 1, "a": 1, "b": 1}),
        (
            record(w="+-", x="-", y="--+", z="+++-"),
            {"x": 3, "y": 2, "w": 2, "z": 1, "a": 1, "b": 1},
        ),
        (record(known="++++"), {"known": 4, "a": 3, "b": 3}),
        ({}, {"a": 5, "b": 5}),
    ],
)
def test_most_are_on_what_was_missed_lately_and_the_rest_on_the_oldest(tries, counts):
    assert Counter(skills_to_practise(tries, ["a", "b"])) == counts


@given(st.dictionaries(st.sampled_from("abcdefghijkl"), st.text("+-", min_size=1, max_size=12)))
def test_any_record_gives_ten_of_which_seven_are_on_misses(marks):
    tries = record(**marks)
    chosen = skills_to_practise(tries, USUAL)
    missed = missed_lately(tries)
    assert len(chosen) == 10
    assert set(chosen) <= {*marks, *USUAL}
    assert sum(skill in missed for skill in chosen) >= (7 if missed else 0)
    assert len(set(chosen)) > 1


def test_a_class_needs_first_what_most_of_its_pupils_missed():
    pupils = [record(a="-", b="-", c="+"), record(a="+", b="-"), record(d="+")]
    assert skills_for_class(pupils) == ["b", "a", "c", "d"]


@pytest.mark.parametrize("skill", SKILLS)
def test_two_players_on_one_skill_have_no_question_in_common(skill):
    first, second = deal([[skill] * 10] * 2, seed=1)
    assert len({card.key for card in (*first, *second)}) == 20
    assert {card.skill for card in first} == {skill}


@pytest.mark.parametrize(
    "practice",
    [Practice(), Practice("race", ("doubles", "averages"), "k3"), Practice("quiz", (), "k3")],
)
def test_a_path_says_all_that_was_set(practice):
    assert Practice.at(practice.path) == practice


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("practice:", "damaged"),
        ("practice:quiz:<b>", "damaged"),
        ("practice:quiz:" + "doubles," * 10**5, "damaged"),
        ("practice:exam", "exam"),
        ("practice:quiz:dubles", "Did you mean"),
        ("practice:quiz:" + ",".join(list(SKILLS)[:6]), "5 skills at most"),
    ],
    ids=range(6),
)
def test_a_bad_path_is_refused(path, cause):
    with pytest.raises(RulesError, match=cause):
        Practice.at(path)


def own_race():
    match = bw.Match(race_rules(), ["Asha", "Ben"], seed=2, first=0)
    match.record.deal(
        [bw.Deck((f"{name}{n}", n) for n in range(size)) for name, size in [("A", 3), ("B", 12)]]
    )
    return match


def test_each_player_goes_through_their_own_deck_and_a_save_goes_on_from_there():
    match = own_race()
    asked = []
    for turn in range(10):
        match.roll()
        match = bw.Match.from_record(saves.from_text(saves.to_text(match.record)))
        asked.append(match.question.ask)
        match.answer(None if turn == 1 else match.question.answer)
    assert asked[::2] == ["A0", "A1", "A2", "A0", "A1"]
    assert asked[1::2] == ["B0", "B1", "B0", "B2", "B3"]
    assert "Ben does not get it. The answer is 0." in list(match.replay())[4].message
    assert json.loads(saves.to_text(match.record))["version"] == 4


def test_a_card_beyond_a_players_own_deck_is_refused():
    match = own_race()
    match.roll()
    with pytest.raises(StepError, match="place"):
        match.record.take(Answer(3, True))
    assert match.question.ask == "A0"


@pytest.mark.parametrize("decks", [[], [{"kind": "die", "sides": 6}] * 2, [None, None]])
def test_a_save_with_the_wrong_decks_is_refused(decks):
    saved = json.loads(saves.to_text(own_race().record)) | {"decks": decks}
    with pytest.raises(SaveError):
        saves.from_text(json.dumps(saved))
