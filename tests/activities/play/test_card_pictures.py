"""A question that cannot be answered without its picture has it, on the board and on paper."""

import boardwidgets as bw
from boardwidgets.drawing.figures import card_picture
from boardwidgets.printing.pages import board_page
from tests.helpers import match_at, roll

RULES = bw.SnakesAndLadders(deck=bw.Deck.for_skill("number-line", seed=1))


def test_a_card_shows_its_picture_and_then_why_a_wrong_choice_is_wrong(show):
    match = roll(match_at(RULES, 3, 0), 1)
    card = match.question
    page = show(match)
    assert card_picture(card) in page.html
    wrong = next(each for each in card.wrong if card.hint_for(each))
    page.press(wrong)
    assert card_picture(card) in page.html
    assert page.select(".bw-why")[0].text == card.hint_for(wrong)


def test_printed_cards_have_their_pictures():
    page = board_page(RULES)
    assert all(card.picture and card_picture(card) in page for card in RULES.deck)
