import re
from collections import deque
from itertools import pairwise

import pytest

import boardwidgets as bw
from boardwidgets.saving import saves

OUT = [(3, 12, 0, 0), (5, 20, 0, 0), (8, 30, 0, 0)]


def with_bots(first=0):
    return bw.Match(
        bw.Ludo(), ["Asha", bw.Bot("easy"), bw.Bot("medium")], seed=1, first=first, positions=OUT
    )


def test_bots_take_their_turns_one_step_at_a_time_and_then_wait(show):
    match = with_bots(first=1)
    page, steps = show(match), []
    for _ in range(60):
        page.time.passes(0.5)
        steps.append(len(match.record.history))
    assert all(later - earlier <= 1 for earlier, later in pairwise(steps))
    assert (match.turn, steps[-1] > 2) == (0, True)
    assert "Miso rolled" in page.text()


def test_a_tap_never_plays_for_a_bot(show):
    page = show(match := with_bots(first=1))
    page.press("Roll", then=0.1)
    assert len(match.record.history) == 1


def test_undo_in_the_middle_of_a_bots_move_stops_the_bots(show):
    page = show(match := with_bots())
    page.press("Roll")
    choosing = match.record.now
    page.pick("bw-targets", match.choices[0], then=0)
    while len(match.record.history) < 4:
        page.time.passes(0.1)
    page.press("Undo", then=60)
    assert match.record.now is choosing


def test_bots_wait_behind_the_set_up_screen_and_end_with_their_cell(show):
    page = show(match := with_bots(first=1))
    page.press("New game", then=60)
    assert len(match.record.history) == 1
    page.press("Back to the game", then=1.5)
    assert len(match.record.history) == 2
    page.widget.retire()
    page.time.passes(60)
    assert len(match.record.history) == 2
    show()


def test_a_bot_that_goes_first_does_not_overwrite_the_kept_game(show):
    kept = with_bots()
    kept.roll()
    page = show(match := with_bots(first=1), stored=saves.to_text(kept.record))
    page.time.passes(60)
    assert len(match.record.history) == 1


def test_bots_are_chosen_on_the_set_up_screen_and_remembered(show):
    page = show()
    page.press("Ludo")
    page.fill(
        {"How many": "4", "Token of player 2": "Medium bot", "Token of player 3": "Medium bot"}
    )
    page.fill({"Token of player 1": "Owl"})
    page.press("Start")
    assert [each.name for each in page.widget.match.players] == [
        "Owl",
        "Miso",
        "Medium fox",
        "Lion",
    ]
    later = show(shared=page.bridge.device.entries)
    later.fill({"Token of player 3": "Owl"})
    later.press("Start")
    assert [type(each) for each in later.widget.match.players] == [
        bw.Player,
        bw.Bot,
        bw.Player,
        bw.Player,
    ]


def test_the_coach_advises_and_shows_its_working(show):
    match = bw.Match(bw.Ludo(), first=0, positions=[(38, 55, 57, 57), (9, 20, 57, 57)])
    match.roll(2)
    page = show(match)
    assert "Try this" not in page.words
    page.press("Teach me")
    assert match.advice().reason in page.words
    page.fill({"Danger": True})
    assert (
        "Owl hits with a 3, or a 6 and then more: "
        "1/6 + 1/6 \N{MULTIPLICATION SIGN} 7/36 = 43/216. That is 19.9%." in page.words
    )
    page.press("Teach me")
    assert "43/216" not in page.words


def test_each_set_of_tips_is_predicted_measured_and_kept(show):
    page = show(make=bw.tips_lab)
    page.predict("50")
    page.press("Play 10")
    page.fill({"Use safe squares": False})
    assert page.find(named="Play 10") == []
    page.predict("40%")
    page.press("Play 1")
    later = show(make=bw.tips_lab, stored=page.stored)
    later.press("Play 1")
    assert [(each.name, each.games, each.prediction) for each in later.widget.model.scores()] == [
        ("All five tips", 10, 0.5),
        ("Off: Use safe squares", 2, 0.4),
    ]


def test_a_run_can_be_paused_and_a_faulty_bot_stops_it_with_its_results_kept(show):
    broken = deque()  # not a list, whose change would count as an edit to the bot
    page = show([lambda moves: moves[9 * len(broken)], "random"], make=bw.bot_lab)
    page.predict("50")
    page.press("Run", then=0.1)
    page.press("Pause")
    games = page.widget.model.made()
    assert 0 < games < 50
    page.press("Run", then=0)
    broken.append(True)
    page.time.passes(10)
    assert "My bot got stuck" in page.words
    assert page.widget.model.made() == games + 1
    assert show([min, "random"], make=bw.bot_lab, stored=page.stored).widget.model.made() == 0


def test_a_long_batch_says_how_far_it_has_got_until_it_is_paused(show, monkeypatch):
    monkeypatch.setattr("boardwidgets.activities.labs.model.run._WORK_SECONDS", -1)
    page = show(["medium", "random"], make=bw.bot_lab)
    page.predict("50")
    page.press("Play 1,000", then=0.1)
    assert re.search(r"Games: 0\. Another 500 have reached throw [1-9]", page.words)
    page.press("Pause")
    assert "Another" not in page.words


def cells(score="return 10 * move.captures"):
    """Return the names that the lesson's cells would make."""
    names = {}
    exec(
        f"def score(move):\n    {score}\ndef my_bot(moves):\n    return max(moves, key=score)",
        names,
    )
    return names


def duel(show, names, **options):
    page = show([names["my_bot"], "random"], make=bw.bot_lab, **options)
    if page.find(named="Your prediction"):
        page.predict("50")
    return page


def test_a_functions_results_outlast_the_kernel_and_are_never_pooled_with_its_edits(show):
    page = duel(show, cells())
    page.press("Play 10")
    later = duel(show, names := cells(), stored=page.stored)
    later.press("Play 1")
    assert (later.widget.model.made(), "has changed" in later.words) == (11, False)
    names["score"] = cells("return 9 * move.captures")["score"]
    later.press("Play 1")
    assert later.widget.model.made() == 1
    assert "latest first: Games: 11. my_bot" in later.words
    assert "Games: 1. my_bot" in duel(show, cells("return 1"), stored=later.stored).words


@pytest.mark.parametrize(
    ("score", "advice"),
    [
        ("10 * move.captures", "because score gave nothing back"),
        ("return mvoe.captures", "in score. Python does not know the name mvoe"),
        ("while True: pass", "in score. It was still thinking"),
    ],
)
def test_a_slip_in_the_score_is_put_down_to_the_score(show, monkeypatch, score, advice):
    monkeypatch.setattr("boardwidgets.activities.labs.model.bot_lab._SECONDS_FOR_A_MOVE", 0.5)
    page = duel(show, cells(score))
    page.press("Play 10")
    assert advice in page.words
