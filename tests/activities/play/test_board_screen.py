import ipywidgets as ipw
import pytest

import boardwidgets as bw
from boardwidgets.saving import saves
from boardwidgets.ui.bridge import SORRY
from boardwidgets.ui.buttons import Buttons
from tests.helpers import match_at, play, roll

SNAKES = bw.SnakesAndLadders()


def steps(match):
    return len(match.record.history) - 1


@pytest.mark.parametrize(
    "asked", [SNAKES, bw.Ludo(), bw.Match(bw.Ludo()), bw.Board(size=8)], ids=type
)
def test_the_first_button_reads_roll_and_a_move_is_one_drawing(show, asked):
    page = show(asked)
    assert page.panel_controls()[0][1].description == "Roll"
    before = page.drawings
    page.press("Roll")
    assert (steps(page.widget.match), page.drawings - before) == (1, 1)


@pytest.mark.parametrize("speed", ["Slow", "Normal", "Instant"])
@pytest.mark.parametrize("gap", [0, 0.05, 0.3])
def test_fifty_quick_taps_roll_once(show, speed, gap):
    page = show(SNAKES)
    page.press("More")
    page.fill({"Speed": speed})
    before = page.drawings
    for _ in range(50):
        page.press("Roll", then=gap)
    page.time.passes(10)
    assert (steps(page.widget.match), page.drawings - before) == (1, 1)
    page.press("Roll")
    assert steps(page.widget.match) == 2


def test_the_outcome_is_told_after_the_animation_but_saved_before_it(show):
    page = show(match_at(SNAKES, 0, 0))
    page.press("Roll", then=0.1)
    assert "Fox to roll" in page.text("bw-turn")
    assert page.text("bw-standings").count("<span>start</span>") == 2
    assert saves.from_text(page.stored).now == page.widget.match.record.now
    page.time.passes(10)
    assert "Fox rolled" in page.text()
    assert "Owl to roll" in page.text("bw-turn")


def test_with_reduced_motion_the_outcome_shows_at_once(show):
    page = show(match_at(SNAKES, 0, 0))
    page.bridge.reduced_motion = True
    page.press("Roll", then=0.01)
    assert "Owl to roll" in page.text("bw-turn")


def test_just_the_tokens_that_may_move_glow_and_the_die_waits_for_one(show):
    page = show(roll(match_at(bw.Ludo(), (10, 55, 0, 0), 0), 6))
    keys = page.find(Buttons, "bw-targets")[0].items
    assert [(key["value"], key["twin"]) for key in keys] == [(0, False), (2, False), (3, True)]
    page.press("Roll")
    assert "Use the 6 first" in page.text()
    page.pick("bw-targets", 3)
    assert page.widget.match.positions[0] == (10, 55, 0, 1)


def test_a_real_die_is_entered_on_a_keypad_and_can_be_undone(show):
    page = show(match_at(SNAKES, 97, 0))
    page.press("More")
    page.fill({"Use a real die": True})
    page.press("More")
    page.press("Real die: 5")
    assert "needs exactly 3" in page.text()
    page.press("Undo")
    page.press("Real die: 3")
    assert "Fox wins!" in page.text("bw-turn")
    assert page.text("bw-standings").index("1st") < page.text("bw-standings").index("2nd")
    assert bw.Match.from_record(saves.from_text(page.stored)).over


def test_the_longest_snake_can_be_pointed_out_until_the_first_roll(show):
    page = show(SNAKES)
    page.press("Longest snake")
    assert "down 63 squares, from 87 to 24" in page.text()
    page.press("Roll")
    assert not page.find(named="Longest snake")


def test_the_clock_runs_from_the_first_roll_pauses_and_rings(show):
    page = show(match_at(bw.SnakesAndLadders(minutes=1), 40, 2))
    page.time.passes(100)
    page.press("Roll", then=20.5)
    page.press("Pause", then=100)
    assert "0:40" in page.text("bw-clock-face")
    assert saves.from_text(page.stored).seconds_left == pytest.approx(39.5)
    page.press("Start clock", then=39)
    assert not page.widget.match.over
    page.time.passes(1)
    assert "Time is up! Fox wins" in page.text()


@pytest.mark.parametrize(
    "leave", [lambda p: p.report("gone"), lambda p: p.press("New game", then=0)]
)
def test_the_clock_stops_while_the_board_is_out_of_sight(show, leave):
    page = show(bw.SnakesAndLadders(minutes=1))
    page.press("Roll")
    leave(page)
    page.time.passes(100)
    assert page.widget.match.seconds_left == pytest.approx(50)


def test_the_board_follows_moves_made_in_code_with_one_drawing(show):
    page = show(match := bw.Match(bw.Ludo(), seed=2))
    before = page.drawings
    play(match)
    page.time.passes(1)
    assert page.drawings - before == 1
    assert "wins!" in page.text("bw-turn")


def test_a_stored_game_is_offered_and_kept_until_another_is_played(show):
    saved = play(bw.Match(bw.Ludo(), ["<b>x</b>", "Owl"]), 9)
    page = show(SNAKES, stored=saves.to_text(saved.record))
    assert "Ludo with &lt;b&gt;x&lt;/b&gt; and Owl" in page.text()
    page.press("Carry on")
    assert page.widget.match.record == saved.record
    other = show(SNAKES, stored=page.stored)
    other.press("Start afresh")
    assert other.widget.match.rules == SNAKES
    assert saves.from_text(other.stored) == saved.record


def test_a_game_set_up_but_not_begun_is_offered_too(show):
    saved = bw.Match(SNAKES, ["Asha", "Ben"], first=0)
    page = show(bw.Match(SNAKES, first=0), stored=saves.to_text(saved.record))
    assert "with Asha and Ben" in page.text()


def test_a_bad_file_or_stored_game_gets_a_sentence_and_the_game_goes_on(show):
    page = show(match := bw.Match(SNAKES), stored="{")
    assert "kept in this browser cannot be opened" in page.text()
    page.press("More")
    page.open_file(b"name,score")
    assert "not a saved game" in page.text()
    page.press("Roll")
    assert (page.widget.match, steps(match)) == (match, 1)


def test_a_fault_of_ours_is_a_sentence_not_a_traceback(show, monkeypatch, capsys):
    page = show(SNAKES)
    with monkeypatch.context() as broken:
        broken.setattr(bw.Match, "roll", lambda *_: 1 / 0)
        page.press("Roll")
    assert SORRY in page.text()
    assert capsys.readouterr() == ("", "")
    page.press("Roll")
    assert "rolled" in page.text()


def test_new_games_and_rerun_cells_leave_no_widgets_behind(show, run_cell):
    counts = []
    for _ in range(3):
        run_cell()
        page = show(SNAKES)
        for _ in range(2):
            page.press("New game")
            page.press("Start")
            counts.append(len(ipw.widgets.widget._instances))
    assert len(set(counts)) == 1


def test_where_the_widget_cannot_run_it_shows_a_picture():
    bundle = bw.play(SNAKES)._repr_mimebundle_()
    assert bundle["image/png"].startswith(b"\x89PNG")
    assert "application/vnd.jupyter.widget-view+json" in bundle


def test_timed_ludo_shows_the_distance_that_decides_it(show):
    assert "Fox45 squares" in show(match_at(bw.Ludo(timed=True), (40, 5), 0)).words


def test_a_game_with_a_die_for_each_seat_opens_with_every_seat_filled(show):
    page = show(bw.SnakesAndLadders(die=[bw.Die(6), bw.Die(4), bw.Die(8)]))
    assert [player.name for player in page.widget.match.players] == ["Fox", "Owl", "Frog"]
