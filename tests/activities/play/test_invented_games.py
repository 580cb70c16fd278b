"""Playing a game with rules on its squares, and a die or head start for each seat."""

from dataclasses import replace

import pytest

import boardwidgets as bw
from boardwidgets.activities.play.model.board_describer import BoardDescriber
from boardwidgets.activities.play.view.die_tray import DieTray
from boardwidgets.catalogue import layout_for
from boardwidgets.drawing import spinner_art
from boardwidgets.drawing.dice_art import throw_picture, unthrown_picture
from boardwidgets.engine.dice import Throw
from boardwidgets.rule_book import written_rules
from boardwidgets.saving.game_files import MadeGame
from boardwidgets.ui.buttons import Buttons
from tests.helpers import match_at, roll

SPINNER = bw.Spinner([0, 1, 1, 5])
GAME = bw.SnakesAndLadders(
    bw.Board(size=40),
    squares={4: "miss a turn", 6: "wait for 5", 8: "swap", 12: "back 3", 35: "roll again"},
    die=[bw.Die(6), SPINNER],
    head_start=[0, 3],
    finish="reach",
    colours="sea",
)


@pytest.fixture
def on_tray(monkeypatch):
    """Return a list that gathers every picture of a die that a board shows."""
    pictures = []
    monkeypatch.setattr(DieTray, "_put", lambda _, picture: pictures.append(picture))
    return pictures


def keypad(page):
    return [each.text for each in page.select(".bw-keypad button")]


def test_the_keypad_has_the_scores_of_the_die_whose_turn_it_is(show):
    page = show(GAME)
    page.press("More")
    page.fill({"Use a real die": True})
    page.press("More")
    assert keypad(page) == list("123456")
    page.press("Real die: 1")
    assert keypad(page) == list("015")
    page.press("Undo")
    assert keypad(page) == list("123456")


def test_a_throw_is_seen_before_the_next_seats_die_takes_its_place(show, on_tray):
    page = show(match := bw.Match(GAME))
    assert on_tray[-1] == unthrown_picture(bw.Die(6))
    match.roll(2)
    page.time.passes(10)
    assert on_tray[-2:] == [throw_picture(bw.Die(6), Throw(2)), unthrown_picture(SPINNER)]


@pytest.mark.parametrize("is_still", [False, True])
def test_a_spinner_spins_unless_motion_is_reduced(show, on_tray, monkeypatch, is_still):
    spinner = bw.Spinner([1, 2, 5])
    page = show(replace(GAME, die=spinner))
    page.bridge.reduced_motion = is_still
    spins = []
    spinning = spinner_art.spinning
    monkeypatch.setattr(spinner_art, "spinning", lambda *to: spins.append(to[1]) or spinning(*to))
    page.press("Roll")
    sector = spinner.sectors.index(page.widget.match.record.now.step.score)
    assert spins == ([] if is_still else [sector])
    assert on_tray[-1] == spinner_art.stopped(spinner.sectors, sector)


def test_players_who_are_held_up_can_see_and_hear_so(show):
    page = show(match := roll(bw.Match(GAME), 6, 1))
    assert [each.text for each in page.select(".bw-held-up > :last-child")] == [
        "Wait for 5",
        "Miss a turn",
    ]
    picture = page.select('[role="img"]')[0]["aria-label"]
    assert "Fox is waiting for a roll of 5. Owl will miss a turn." in picture
    assert "Swap on 8" in picture
    match.roll(5)
    page.time.passes(10)
    assert "Owl misses this turn." in page.text()
    assert page.select(".bw-held-up") == []


def test_looking_ahead_follows_the_seats_own_die_and_the_squares():
    match = match_at(GAME, 20, 7)
    told = BoardDescriber(match, layout_for(GAME), own_seat=1).ahead()
    assert told == (
        "Owl: on 7. A 0: No move. "
        "A 1: It lands on 8. That square says: Swap. It swaps with Fox, on 20. "
        "A 5: It lands on 12. That square says: Back 3. It lands on 9."
    )


def test_a_player_who_starts_on_a_wait_is_not_told_that_it_holds_them():
    rules = replace(GAME, head_start=[0, 6])
    told = BoardDescriber(bw.Match(rules), layout_for(rules), own_seat=1).ahead()
    assert "A 1: It lands on 7." in told


def test_squares_are_read_with_their_rules(show):
    page = show(GAME)
    assert page.find(Buttons, "bw-squares")[0].items[11]["label"] == "Square 12, Back 3"
    page.pick("bw-squares", 12)
    assert "go back 3 squares" in page.text()
    describer = BoardDescriber(page.widget.match, layout_for(GAME))
    assert "Player 2 starts here." in describer.leap()
    assert "miss your next turn" in describer.leap()


def test_the_rules_can_be_read_and_heard_and_are_put_away_by_a_roll(show):
    page = show(GAME)
    page.press("Rules")
    assert [each.text for each in page.select(".bw-rules-text p")] == written_rules(GAME)
    page.press("Read it")
    assert page.spoken()[-1] == " ".join(written_rules(GAME))
    page.press("Roll")
    assert page.select(".bw-rules-card") == []
    assert show(bw.SnakesAndLadders()).panel_controls("Rules") == []


def counts(page):
    return [each.text for each in page.select('select[id$="-count"] option')]


def test_a_game_that_is_opened_keeps_its_rules_and_its_number_of_seats(show):
    page = show()
    page.fill({"How many": "5"})
    page.open_file(MadeGame("Ours", GAME).text.encode(), "Open a game or board")
    assert counts(page) == ["2"]
    page.press("Ludo")
    page.press("Snakes and Ladders")
    page.fill({"Finish": "Bounce back"})
    page.press("Start")
    assert page.widget.match.rules == replace(GAME, finish="bounce")


def test_a_game_that_is_opened_is_called_by_its_name_until_its_rules_are_changed(show, run_cell):
    run_cell()
    page = show()
    page.open_file(MadeGame("<Volcano>", GAME).text.encode(), "Open a game or board")
    assert "&lt;Volcano&gt;" in page.html
    page.press("Start")
    page.press("Roll")
    run_cell()
    page = show(shared=page.bridge.device.entries)
    page.press("Carry on")
    assert page.text("bw-game-name") == "&lt;Volcano&gt;"
    page.press("New game")
    assert "Volcano" in page.html
    page.fill({"Finish": "Bounce back"})
    page.press("Start")
    page.confirm()
    assert "Volcano" not in page.html


def test_an_inventors_rules_are_left_out_only_when_they_are_unticked(show):
    page = show(GAME)
    page.press("New game")
    page.fill({"Board": "Gentle, 30 squares"})
    page.press("Start")
    assert "35" in page.text()
    assert page.widget.match.rules == GAME
    page.fill({"Our own rules on squares": False, "Our own head starts": False})
    assert counts(page) == ["2"]
    page.fill({"Die": "One die", "How many": "3"})
    page.press("Start")
    plain = bw.SnakesAndLadders(bw.Board.named("gentle-30"), finish="reach", colours="sea")
    assert (page.widget.match.rules, len(page.widget.match.players)) == (plain, 3)


def test_the_form_offers_a_short_game_of_ludo(show):
    page = show()
    page.press("Ludo")
    page.fill({"Tokens": "Two each: for one lesson"})
    page.press("Start")
    assert page.widget.match.rules == bw.Ludo(tokens=2)
