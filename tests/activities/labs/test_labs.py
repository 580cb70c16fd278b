import csv
import re

import ipywidgets as ipw
import pytest
from ipycanvas import Canvas

import boardwidgets as bw
from boardwidgets.activities.labs.model.dice_lab import mystery_die
from tests.helpers import match_at

TINY = bw.SnakesAndLadders(bw.Board({2: 7, 3: 1}, size=8), die=bw.Die(2), finish="reach")
# Each lab, a prediction for it, and words that only its exact answer contains.
LABS = [
    (bw.dice_lab, "20", "16.67% with score 6"),
    (bw.game_lab, "20", "mean 39.23"),
    (bw.heat_map, "20", "Exact chances"),
]


def form_of(page):
    return page.find(named="bw-lab-stage")[0].form


@pytest.mark.parametrize(("make", "guess", "answer"), LABS)
def test_the_prediction_comes_first_and_the_exact_answer_only_when_asked(show, make, guess, answer):
    page = show(make=make)
    assert not page.find(named="Show the exact answer") + page.find(named="Run")
    for unreadable, complaint in (("lots", "not a number"), ("-3", "Predict a")):
        page.predict(unreadable)
        assert complaint in page.words
    page.predict(guess)
    assert answer not in page.words
    assert not page.find(named="Your prediction")
    page.press("Show the exact answer")
    assert answer in page.words
    again = show(make=make, stored=page.stored)
    assert answer in again.words
    again.press("More")
    again.press("Start again", then=0.1)
    again.press("Start again", then=100)
    assert answer in again.words
    again.confirm()
    assert answer not in again.words
    assert again.find(named="Your prediction")


@pytest.mark.parametrize("make", [lab[0] for lab in LABS] + [bw.play, bw.printables])
def test_no_name_of_ours_hides_one_that_ipywidgets_needs(show, make):
    theirs = {name for base in ipw.Box.__mro__ for name, it in vars(base).items() if callable(it)}
    for widget in show(make=make).find():
        classes = [
            each for each in type(widget).__mro__ if each.__module__.startswith("boardwidgets")
        ]
        ours = {
            name for each in (*classes, widget) for name in vars(each) if not name.startswith("__")
        }
        assert ours & theirs <= {"add_traits", "close", "_repr_mimebundle_"}


@pytest.mark.parametrize(("make", "step"), [(bw.dice_lab, "Throw 100"), (bw.game_lab, "Play 100")])
def test_a_run_grows_until_paused_and_its_results_are_kept(show, make, step):
    page = show(make=make)
    page.predict("20")
    page.press(step)
    assert "Computer: 100 " in page.words
    before = page.drawings
    page.press("Run", then=3)
    assert page.drawings - before >= 30
    page.press("Pause")
    key, frames = page.text("bw-key"), page.drawings
    page.time.passes(5)
    assert page.drawings == frames
    assert show(make=make, stored=page.stored).text("bw-key") == key
    page.press("More")
    page.press("Clear simulation")
    page.confirm()
    assert "Computer" not in page.words


def test_a_run_stops_when_the_lab_is_full_or_its_cell_is_run_again(show):
    page = show(make=bw.dice_lab)
    page.predict("20")
    for _ in range(5):
        page.press("Run", then=60)
    assert "Computer: 200,000 throws" in page.words
    page.press("Throw 1")
    assert "full" in page.words
    page.press("More")
    page.press("Clear simulation")
    page.confirm()
    page.press("Run", then=1)
    page.widget.retire()
    frames = page.drawings
    page.time.passes(5)
    assert page.drawings == frames
    show(make=bw.dice_lab)


@pytest.mark.parametrize("make", [bw.dice_lab, bw.game_lab, bw.bot_lab])
def test_a_run_leaves_the_controls_as_they_are(show, make):
    page = show(make=make)
    page.predict("20")
    page.press("More")
    page.press("Run", then=0.1)
    controls, made = form_of(page).html, page.widget.model.made()
    page.time.passes(0.2)
    assert page.widget.model.made() > made
    assert form_of(page).html == controls


@pytest.mark.parametrize(
    "action",
    [
        ["take_step", 10],
        ["toggle_run"],
        ["toggle_answer"],
        ["download"],
        ["choose_die", "coin"],
        ["choose_weight", 0, 3],
        ["choose_target", 7],
        ["choose_mark", "range"],
        ["edit_group", 0],
        ["send_results", 1, "3"],
    ],
    ids=lambda action: action[0],
)
def test_an_action_that_is_not_on_offer_changes_nothing(show, action):
    page = show(make=bw.dice_lab)
    before = page.widget.model.to_text()
    form_of(page)._handle_custom_msg({"do": action}, [])
    page.time.passes(1)
    assert page.widget.model.to_text() == before


def test_a_chart_is_drawn_again_to_fit_its_room(show):
    page = show(make=bw.dice_lab)
    page.predict("20")
    (ruler,), (canvas,) = page.find(named="bw-ruler"), page.find(Canvas)
    for size in ([370, 200, 740], [0, 0, 0]):
        ruler._handle_custom_msg({"do": ["resize", *size]}, [])
        assert (canvas.width, canvas.height) == pytest.approx((740, 400), abs=1)


def test_the_numbers_are_always_there_to_be_heard_and_can_be_shown(show):
    page = show(make=bw.dice_lab)
    page.predict("20")
    page.press("Throw 100")
    assert len(page.select(".bw-numbers.bw-unseen tbody tr")) == 6
    page.press("Show the numbers")
    assert len(page.select(".bw-numbers:not(.bw-unseen) tbody tr")) == 6


@pytest.mark.parametrize("typed", ["25", "1/4", "25%", "0.25"])
def test_a_share_can_be_predicted_in_any_form(show, typed):
    page = show(make=bw.dice_lab)
    page.predict(typed)
    assert list(page.widget.model.work.predictions.values()) == [0.25]


def test_a_classs_tallies_are_pooled_corrected_and_kept(show):
    page = show(make=bw.dice_lab)
    page.predict("20")
    page.press("Add our own results")
    for name, sixes in (("<b>x</b>", "3"), ("", "50")):
        page.fill({"Group's name": name, "1": "7", "6": sixes})
        page.press("Add this group")
    assert "Our class: 67 throws, 53 with score 6" in page.words
    page.press("Change Group 1: 7, 0, 0, 0, 0 and 50")
    page.fill({"6": "five"})
    page.press("Save the correction")
    assert "is not a whole number" in page.words
    page.fill({"6": "5"})
    page.press("Save the correction")
    assert (
        "Our class: 22 throws, 8 with score 6" in show(make=bw.dice_lab, stored=page.stored).words
    )
    page.press("Change <b>x</b>: 7, 0, 0, 0, 0 and 3")
    page.press("Remove this group")
    page.confirm()
    assert [each.text for each in page.select(".bw-tally-groups button")] == [
        "Change Group 1: 7, 0, 0, 0, 0 and 5"
    ]


@pytest.mark.parametrize(
    ("die", "watch", "exact"),
    [
        ("die", "waits", "mean 6.00, median 4, mode 1"),
        ("die", "streaks", "mean 1.20"),
        ("die", "due", "16.67%"),
        ("two dice", "scores", "2.78% with score 12"),
        ("cowries", "waits", "mean 64.00"),
        (bw.Die(1000), "scores", "0.10%"),
        (bw.Die(1), "waits", "mean 1.00"),
    ],
)
def test_each_die_can_be_watched_in_each_way(show, die, watch, exact):
    page = show(die, watch=watch, make=bw.dice_lab)
    page.predict("5")
    page.press("Throw 10,000")
    page.press("Show the exact answer")
    page.press("More")
    page.fill({"Counts, not shares": True})
    assert exact in page.words.partition("Exact:")[2]


def test_a_die_loaded_by_hand_needs_a_new_prediction(show):
    page = show(make=bw.dice_lab)
    page.predict("20")
    page.press("More")
    page.fill({"Throw": "A die that you load", "Weight of 6": "3"})
    page.predict("50")
    page.press("Show the exact answer")
    assert "37.50%" in page.words
    page.press("More")
    page.fill({f"Weight of {face}": "0" for face in range(1, 7)})
    assert "At least one face" in page.words


def test_the_mystery_die_is_judged_before_it_is_shown(show):
    page = show("mystery", make=bw.dice_lab)
    page.predict("20")
    assert not page.find(named="Show the exact answer")
    page.fill({"Our verdict": "It is fair"})
    page.press("Show the exact answer")
    assert ("You were right" in page.words) == (
        mystery_die(page.widget.model.work.seed) == bw.Die(6)
    )
    page.press("Hide the exact answer")
    page.fill({"Our verdict": "It favours 3"})
    assert page.find(named="Our verdict")[0].value == "It is fair"
    assert len({mystery_die(seed) for seed in range(100)}) == 7


def test_one_game_is_played_slowly_and_then_counted(show):
    page = show(TINY, make=bw.game_lab)
    page.predict("4")
    page.press("Watch one game", then=1)
    assert "Turn 1." in page.words
    page.time.passes(200)
    assert "Computer: 1 game;" in page.words
    page.press("Watch one game", then=0)
    page.press("Skip to the end")
    assert "Computer: 2 games;" in page.words


def test_two_rules_are_compared_and_downloaded(show):
    page = show(make=bw.game_lab, names=["=1+1", "Other"])
    page.fill({"Compare with": "Bounce back"})
    page.predict("30")
    page.predict("25")
    page.press("Play 10,000")
    page.press("Show the exact answer")
    assert "mean 43.32" in page.words
    page.press("More")
    page.press("Download CSV")
    headings, *rows = csv.reader(page.asked("download")["text"].splitlines())
    assert headings[1:4] == ["'=1+1: games", "'=1+1: exact chance", "Bounce back: games"]
    assert [sum(int(row[column]) for row in rows) for column in (1, 3)] == [10_000, 10_000]


def test_a_full_experiment_leaves_room_for_the_one_that_it_is_compared_with(show):
    page = show(make=bw.game_lab)
    page.widget.model.most = 100
    page.predict("30")
    page.press("Play 10,000")
    page.press("More")
    page.fill({"Compare with": "Bounce back"})
    page.predict("30")
    page.press("Play 10")
    assert re.findall(r": (\d+) games;", page.words) == ["100", "10"]


@pytest.mark.parametrize(
    ("turns", "mode"), [("20 31 60 44", "no clear mode"), ("9 9 7 7 8", "mode 7 and 9")]
)
def test_a_tie_is_not_passed_off_as_one_mode(show, turns, mode):
    page = show(make=bw.game_lab)
    page.predict("30")
    page.press("Add our own results")
    page.fill({"Turns in the game": turns})
    page.press("Add this group")
    assert mode in page.words


def test_with_several_players_wins_are_counted_and_choices_have_no_exact_answer(show):
    page = show(make=bw.game_lab, players=2)
    page.predict("60")
    page.press("Show the exact answer")
    assert "50.79% won by player 1" in page.words
    ludo = show(bw.Ludo(), make=bw.game_lab)
    ludo.predict("60")
    ludo.press("Play 100")
    assert "100 games" in ludo.words
    assert not ludo.find(named="Show the exact answer")


def test_the_heat_map_follows_its_slider(show):
    page = show(TINY, turn=1, make=bw.heat_map)
    page.predict("7")
    page.press("Show the exact answer")
    assert "square 1 or 7, at 50.0%" in page.words
    page.fill({"Turn": 3})
    assert re.findall(r"[\d.]+%", page.text("bw-numbers")) == ["12.50%", "12.50%", "75.00%"]


def test_a_game_in_play_shows_chances_of_winning_only_when_asked(show):
    page = show(match_at(bw.SnakesAndLadders(), 99, 99))
    assert "%" not in page.words
    page.press("More")
    page.fill({"Chances of winning": True})
    page.press("More")
    assert re.findall(r"(\d\d)% chance", page.words) == ["55", "45"]
    ludo = show(bw.Ludo())
    ludo.press("More")
    assert not ludo.find(named="Chances of winning")
