import json
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.saving import save_document as document
from boardwidgets.saving import saves
from tests.helpers import match_at, play, roll

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def reopened(match, file):
    match.save(file)
    return bw.Match.load(file)


def edited(match, **changes):
    return json.dumps(json.loads(saves.to_text(match.record)) | changes)


def test_a_save_keeps_every_option_the_board_and_the_players(file):
    board = bw.Board({3: 9}, size=24, columns=4, zigzag=False, labels={3: "dayā"})
    die = bw.Dice(2, die=bw.Die(3, weights=[1, 0.5, 1 / 3]))
    rules = bw.SnakesAndLadders(board, finish="reach", die=die, chain=False, minutes=7.5)
    match = play(bw.Match(rules, [bw.Team("Rêves", ["Zoë", "李"], token="lion"), "<b>x</b>"]), 3)
    again = reopened(match, file)
    assert (again.rules, again.players) == (rules, match.players)
    assert list(again.replay()) == list(match.replay())


def test_a_reopened_match_goes_on_with_the_same_dice(file):
    match = play(bw.Match(bw.Ludo()), 50)
    again = reopened(match, file)
    assert list(play(again).replay()) == list(play(match).replay())


def test_a_save_made_in_mid_choice_reopens_in_mid_choice(file):
    again = reopened(roll(match_at(bw.Ludo(), (10, 20), 0), 3), file)
    assert again.choices == (0, 1)
    again.move(1)
    assert again.positions[0] == (10, 23, 0, 0)


def test_undone_throws_come_again_after_saving_and_loading(file):
    match = bw.Match(bw.SnakesAndLadders())
    scores = [match.roll(), match.roll(5), match.roll(), match.roll(2)]
    match.undo()
    match.undo()
    again = reopened(match, file)
    again.undo()
    again.undo()
    assert [again.roll() for _ in scores] == scores


def test_a_save_keeps_the_time_left_and_a_roll_off(file):
    match = match_at(bw.SnakesAndLadders(timed=True, tie="roll"), 7, 7)
    match.record.seconds_left = 61.5
    assert reopened(match, file).seconds_left == 61.5
    match.time_up()
    assert roll(reopened(roll(match, 3), file), 4).winners == (1,)


@pytest.mark.parametrize("steps", [[{"move": 3}], [{"throw": 1, "faces": []}]], ids=str)
def test_steps_that_todays_rules_do_not_allow_still_open_at_the_final_position(steps, file):
    match = roll(match_at(bw.Ludo(), (10, 20), 0), 6)
    file.write_text(edited(match, steps=steps))
    again = bw.Match.load(file)
    assert (again.positions, again.choices, again.can_undo) == (match.positions, (0, 1, 2), False)
    assert "opens where it left off" in again.message
    assert play(reopened(again, file)).positions == play(match).positions


def test_a_match_longer_than_the_limit_saves_its_last_steps(file, monkeypatch):
    monkeypatch.setattr(document, "MOST_STEPS", 10)
    match = play(bw.Match(bw.Ludo(), seed=1), 50)
    again = reopened(match, file)
    assert list(again.replay())[1:] == list(match.replay())[-10:]
    assert play(again).positions == play(match).positions


def test_version_1_samples_open_whole():
    ludo = bw.Match.load(SAMPLES / "v1-ludo.json")
    assert ludo.rules == bw.Ludo(blockades=True, enter_on=(1, 6), play_on=True)
    assert ludo.players[0] == bw.Team("Reds", ["Zoë", "Ben"], token="lion")
    assert (ludo.positions, ludo.choices) == (((12, 0, 0, 0), (23, 0, 0, 0), (17, 0, 0, 0)), (0, 1))
    snakes = bw.Match.load(SAMPLES / "v1-snakes.json")
    assert (snakes.positions, snakes.seconds_left) == (((16,), (12,)), 512.5)
    assert snakes.rules.board.labels == {3: "dayā"}
    assert [snakes.roll() for _ in range(3)] == [2, 6, 6]  # one undone, then two from the seed
    assert (len(list(ludo.replay())), ludo.record.steps_lost, snakes.record.steps_lost) == (
        25,
        False,
        False,
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_save_that_an_editor_rewrote_reads_the_same(encoding, file):
    sample = SAMPLES / "v1-snakes.json"
    file.write_text(json.dumps(json.loads(sample.read_text()), indent=4), encoding, newline="\r\n")
    assert bw.Match.load(file).record == bw.Match.load(sample).record


def test_whole_numbers_written_with_a_point_read_the_same():
    text = (SAMPLES / "v1-ludo.json").read_text()
    pointed = json.dumps(json.loads(text, parse_int=float))
    assert play(bw.Match.from_record(saves.from_text(pointed))).over


SAMPLE = bw.Match(bw.Ludo(), seed=1)
RULES, POSITION = (json.loads(edited(SAMPLE))[name] for name in ("rules", "position"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a saved game"),
        (edited(SAMPLE)[:-40], "damaged"),
        ("[" * 100_000, "not a saved game"),
        (b"\x89PNG\r\n\x1a\n\xff", "not a saved game"),
        ('{"cells": [], "nbformat": 4}', "not a boardwidgets saved game"),
        (edited(SAMPLE, version=5), "newer boardwidgets, in version 5"),
        (edited(SAMPLE, players="Fox"), "damaged at players"),
        (edited(SAMPLE, rules={"kind": "chess"}), "'chess'"),
        (edited(SAMPLE, rules=RULES | {"jokers": 1}), "option jokers"),
        (edited(SAMPLE, rules={"kind": "ludo"}), "damaged. Its ludo lacks .*play_on"),
        (edited(SAMPLE, position=POSITION | {"tokens": [[99] * 4] * 2}), "0 to 57, not 99"),
        (edited(SAMPLE, position=POSITION | {"places": [[0]]}), "places do not fit"),
        (edited(SAMPLE, steps=[{}] * 20_001), "limit is 20,000"),
        (" " * 8_000_001, "limit is 8 MB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_damaged_foreign_or_newer_file_gets_a_clear_error_and_is_left_alone(text, cause, file):
    content = text.encode() if isinstance(text, str) else text
    file.write_bytes(content)
    with pytest.raises(bw.SaveError, match=cause):
        bw.Match.load(file)
    assert file.read_bytes() == content


def test_a_missing_file_or_folder_is_named(tmp_path):
    with pytest.raises(bw.SaveError, match=r"lost\.json could not be opened"):
        bw.Match.load(tmp_path / "lost.json")
    with pytest.raises(bw.SaveError, match=r"could not be saved as .*nowhere"):
        SAMPLE.save(tmp_path / "nowhere" / "game.json")


def test_a_save_that_fails_halfway_leaves_the_old_file(file, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    file.write_text("the old game")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(bw.SaveError, match="No space left"):
        SAMPLE.save(file)
    assert (file.read_text(), list(file.parent.iterdir())) == ("the old game", [file])


def slots(value):
    """Yield (container, key) for every value in a JSON document, bar most of a long list."""
    keys = value if isinstance(value, dict) else range(min(len(value), 3))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


JUNK = st.sampled_from(
    [
        None,
        True,
        -1,
        0,
        1,
        2,
        5,
        57,
        1.5,
        1e300,
        10**30,
        "",
        "x",
        [],
        [0],
        [[0]],
        [[]],
        {},
        {"kind": "die"},
    ]
)


@settings(max_examples=600)
@given(st.sampled_from(sorted(SAMPLES.glob("*.json"))), st.randoms(), JUNK, st.booleans())
def test_any_damage_is_refused_or_leaves_a_game_that_can_be_played(sample, chance, junk, delete):
    damaged = json.loads(sample.read_text())
    container, key = chance.choice(list(slots(damaged)))
    if delete:
        del container[key]
    else:
        container[key] = junk
    try:
        match = bw.Match.from_record(saves.from_text(json.dumps(damaged)))
    except bw.SaveError:
        return
    assert all(moment.message for moment in play(match, 30).replay())


@pytest.mark.parametrize(
    "path", sorted(Path(bw.__file__).parent.rglob("*.schema.json")), ids=lambda path: path.name
)
def test_a_schema_has_nothing_that_draft_7_would_silently_ignore(path):
    def check(entry):
        assert "$ref" not in entry or len(entry) == 1
        assert not entry.keys() & {"prefixItems", "dependentRequired"}
        return entry

    assert "draft-07" in json.loads(path.read_text("utf-8"), object_hook=check)["$schema"]


def test_the_version_1_samples_of_the_older_games_open_whole():
    pachisi, gyan = (
        bw.Match.load(SAMPLES / f"v1-{name}.json") for name in ("pachisi", "gyan-chaupar")
    )
    assert (pachisi.positions[0], pachisi.choices, pachisi.record.now.state.unmoved) == (
        (25, 0),
        (0,),
        (1, 2, 3),
    )
    assert "chooses not to move" in list(pachisi.replay())[4].message
    assert (gyan.rules, gyan.positions, gyan.can_undo) == (
        bw.GyanChaupar(overshoot="lost"),
        ((4,), (8,)),
        True,
    )
