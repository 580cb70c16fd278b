"""Luck or skill, in a notebook."""

import pytest
from playwright.sync_api import expect

from tests.browser.settling import settle

THROWN_AWAY = """
match = bw.Match(bw.Ludo(tokens=2), first=0, positions=[(20, 40), (49, 57)])
match.roll(3), match.move(1), match.roll(6), match.roll(2)
bw.play(match)"""


@pytest.mark.slow
def test_a_game_is_reviewed_and_played_again_by_keyboard(run):
    tab = run(THROWN_AWAY, "bw.review(match)", still=True)
    board, keys = tab.board(), tab.page.keyboard

    def press(name):
        board.button(name).focus()
        keys.press("Enter")
        settle(tab.page)

    press("Luck or skill?")
    expect(board.button("Chances")).to_be_focused()
    for part, words in (
        ("Chances", "Estimated chance of winning"),
        ("Totals", "Owl won more by"),
        ("Throws", "Sixes: 1 in 2."),
        ("Choices", "It captures"),
    ):
        press(part)
        expect(board.root).to_contain_text(words)
        assert board.faults() == []
    press("Play again from here")
    expect(board.root.locator(".bw-targets button:focus")).to_be_visible()
    keys.press("Enter")
    expect(board.message).to_contain_text("Owl is captured")
    press("Back")
    press("Back to the game")
    expect(board.root).to_contain_text("Owl wins!")
    expect(tab.board(1).root).to_contain_text("Estimated chance of winning")
