from dataclasses import fields

import pytest

import boardwidgets as bw
from boardwidgets.catalogue import GAMES
from boardwidgets.engine.options import all_options_of, options_of


@pytest.mark.parametrize("game", [game.rules for game in GAMES.values()])
def test_every_option_of_every_game_is_on_the_form(game):
    asked = set(all_options_of(game))
    assert asked | {"timed"} == {option.name for option in fields(game)}  # minutes implies timed
    assert asked - set(options_of(game)) <= {"squares", "head_start", "colours"}  # only if used


def test_snakes_and_ladders_with_teams_and_variations(show):
    page = show()
    assert page.widget.match is None
    page.fill({"How many": "3", "Teams": True, "Name of player 1": " Reds "})
    page.fill({"Members of team 1": "Ana, Ben;Cy,", "Token of player 1": "Owl"})
    page.fill({"Board": "Gentle, 30 squares", "Finish": "Bounce back", "Two tokens each": True})
    page.fill({"Short game": True, "To square": 15, "Timed round": True, "Minutes": 2.5})
    page.fill({"Roll off a tie at the bell": True})
    page.press("Start")
    board = bw.Board.named("gentle-30")
    assert page.widget.match.rules == bw.SnakesAndLadders(
        board, finish="bounce", tokens=2, short_game=15, minutes=2.5, tie="roll"
    )
    assert page.widget.match.players == (
        bw.Team("Reds", ["Ana", "Ben", "Cy"], token="owl"),
        bw.Player("Fox", token="fox"),
        bw.Player("Frog", token="frog"),
    )


def test_ludo_takes_four_players_at_most_and_its_own_house_rules(show):
    page = show()
    page.fill({"How many": "6"})
    page.press("Ludo")
    page.fill({"Come out on": "A 1 or a 6", "Two tokens together block the way": True})
    page.press("Start")
    assert page.widget.match.rules == bw.Ludo(enter_on=(1, 6), blockades=True)
    assert len(page.widget.match.players) == 4


def test_impossible_rules_are_explained_and_the_form_keeps_its_answers(show):
    page = show()
    page.fill({"Name of player 1": "Asha", "Die": "Two dice"})
    page.press("Start")
    assert "square 99 could never finish" in page.text()
    page.fill({"Finish": "Reach or pass the end"})
    page.press("Start")
    assert page.widget.match.players[0].name == "Asha"


@pytest.mark.parametrize(
    "rules",
    [
        bw.SnakesAndLadders(bw.Board({2: 7}, size=9), die=bw.Die(4), chain=False, timed=True),
        bw.Ludo(enter_on=(2, 3), enter_at=4, play_on=True),
    ],
)
def test_new_game_starts_from_the_last_one_which_can_be_gone_back_to(show, rules):
    page = show(rules, [bw.Team("Reds", ["Smith, Jo", "Ben"]), "Asha"])
    first = page.widget.match
    page.press("New game")
    page.press("Back to the game")
    assert page.widget.match is first
    page.press("New game")
    page.press("Start")
    assert page.widget.match is not first
    assert (page.widget.match.rules, page.widget.match.players) == (rules, first.players)


def test_names_are_remembered_for_other_lessons_even_those_left_out_of_ludo(show):
    page = show()
    page.fill({"How many": "6", "Name of player 1": "Asha", "Name of player 6": "Femi"})
    page.press("Ludo")
    assert "only the first 4 will play" in page.words
    page.press("Start")
    later = show(shared=page.bridge.device.entries)
    later.fill({"How many": "6"})
    later.press("Start")
    assert [player.name for player in later.widget.match.players][::5] == ["Asha", "Femi"]


def test_a_short_game_suggests_half_of_whichever_board_is_chosen(show):
    page = show()
    page.fill({"Short game": True, "Board": "Gentle, 30 squares"})
    page.press("Start")
    assert page.widget.match.rules.short_game == 15


@pytest.mark.parametrize(
    ("answers", "complaint"),
    [
        ({"Die": "Two dice"}, 'Change the finish to "Reach or pass the end".'),
        ({"Timed round": True, "Minutes": 0}, "The time limit, in minutes, must be"),
        ({"Short game": True, "To square": 101}, "The square that a short game goes to must be"),
    ],
)
def test_a_refusal_is_in_a_teachers_words(show, answers, complaint):
    page = show()
    page.fill(answers)
    page.press("Start")
    assert complaint in page.text()
    assert "=" not in page.text()
