"""A board's controls are in the language of their page."""

import pytest

import boardwidgets as bw
from boardwidgets.saving import saves
from tests.helpers import match_at, play
from tests.pseudo_language import in_brackets, on_bracketed_page, untranslated, walk

NAMES = ["ASHA", "BEN"]
EXPLORING = [
    "More",
    {"Explore the board": True, "Use a real die": True},
    "More",
    "What is ahead?",
    "Next square",
    "Next thing",
]


@pytest.mark.parametrize(
    "rules",
    [bw.SnakesAndLadders(minutes=5), bw.Ludo(), bw.Pachisi()],
    ids=lambda rules: rules.kind,
)
def test_a_game_and_its_menu(show, rules):
    with on_bracketed_page():
        page = show(rules, NAMES)
        assert walk(page, ["Roll", "Undo", *EXPLORING, "Roll", "Roll"]) == []


def test_the_coach(show):
    match = bw.Match(bw.Ludo(), NAMES, first=0, positions=[(20, 30, 0, 0), (2, 0, 0, 0)])
    match.roll(3)
    with on_bracketed_page():
        assert walk(show(match), ["Teach me", {"Danger": True}, "Roll"]) == []


def test_a_question_on_the_board(show):
    rules = bw.SnakesAndLadders(deck=bw.Deck([("ONE", 1)]), every_turn=True)
    with on_bracketed_page():
        assert walk(show(rules, NAMES), ["Roll", "Read it", "I don't know"]) == []


def test_the_set_up_form(show):
    with on_bracketed_page():
        page = show(bw.Ludo(), NAMES)
        steps = ["New game", {"Teams": True}, "Pachisi", "Snakes and Ladders"]
        assert walk(page, [*steps, {"Timed round": True, "Minutes": 0}, "Start"]) == []


def test_the_offer_to_carry_on(show):
    saved = saves.to_text(play(bw.Match(bw.Ludo(), NAMES), 9).record)
    with on_bracketed_page():
        assert untranslated(show(match_at(bw.Ludo(), 0, 0), stored=saved)) == []


def test_the_maker_and_its_import_preview(show):
    with on_bracketed_page():
        page = show(make=bw.make_a_game)
        page.press(in_brackets("Questions"))
        page.open_file(b"QUESTION,ANSWER\nONE,1\nTWO,2\nTWO,2\nTHREE,")
        missed = walk(page, ["Use these questions"])
        for step in page.select('[data-part="tabs"] button'):
            page.press(step.get_text())
            missed += untranslated(page)
        assert missed == []
