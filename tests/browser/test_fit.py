"""Everything fits, can be hit by a finger, and is sharp."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import LAPTOP, SCHOOL_LAPTOP, TABLET, TABLET_ON_ITS_SIDE

pytestmark = pytest.mark.slow
CROWDED = """
players = ["Asha", "Maximiliana Wolfeschlegel", bw.Team("Greens", ["Cleo"]), "Di"]
match = bw.Match(bw.Ludo(timed=True), players, first=0, positions=[(0, 1, 9, 10)] * 4)
match.roll(6)
bw.play(match)"""


@pytest.mark.parametrize(
    ("device", "side_bar"), [(LAPTOP, False), (TABLET, True)], ids=["widest", "narrowest"]
)
def test_board_die_and_message_fit_together_with_large_controls(run, device, side_bar):
    tab = run(CROWDED, device=device, still=True)
    board = tab.board()
    if not side_bar:
        tab.command("application:toggle-left-area")
    board.wait()
    assert board.faults() == []
    board.step()
    for part in (".bw-turn", ".bw-board", ".bw-die", ".bw-table .bw-message", ".bw-tools"):
        expect(board.root.locator(part)).to_be_in_viewport(ratio=0.99)
    tab.page.wait_for_function(
        """() => [...document.querySelectorAll(".bw-game canvas")]
          .every(each => each.width >= 2 * Math.min(each.clientWidth, each.clientHeight) - 2)"""
    )
    for opener, opened in (("More", "Download game"), ("New game", "Start")):
        board.button(opener).click()
        expect(board.button(opened)).to_be_visible()
        assert board.faults() == []
        assert board.root.evaluate("root => root.scrollWidth <= root.clientWidth")


def test_full_screen_fills_a_projector(run):
    tab = run("bw.play(bw.Ludo())")
    board = tab.board()
    board.button("Full screen").click()
    tab.page.wait_for_function("document.querySelector('.bw-layers canvas').width > 1400")
    expect(board.root.locator(".bw-table")).to_be_in_viewport(ratio=0.99)
    board.step()
    expect(board.message).to_contain_text("rolled")


@pytest.mark.parametrize("device", [SCHOOL_LAPTOP, TABLET_ON_ITS_SIDE], ids=["laptop", "tablet"])
def test_on_a_low_screen_every_control_and_every_answer_is_in_sight(run, device):
    tab = run(CROWDED, "bw.timeline()", "bw.play(bw.GyanChaupar())", device=device, still=True)
    board, timeline, old_game = map(tab.board, range(3))
    tab.command("application:toggle-left-area")
    board.button("More").click()
    board.root.get_by_label("Use a real die").check()
    expect(board.button("Download game")).to_be_in_viewport(ratio=0.99)
    board.button("More").click()
    board.step()
    for part in (".bw-turn", ".bw-board", ".bw-keypad", ".bw-standings", ".bw-tools"):
        expect(board.root.locator(part)).to_be_in_viewport(ratio=0.99)

    def tap_at_the_fold(target):
        target.evaluate("each => each.scrollIntoView({block: 'end'})")
        target.click()

    timeline.button("Timeline").click()
    tap_at_the_fold(timeline.root.locator(".bw-history-card").first)
    expect(timeline.root.get_by_role("button", name="Legend", exact=True)).to_be_in_viewport(
        ratio=0.99
    )
    square = old_game.root.get_by_role("button", name="Square 1 (")
    square.evaluate("each => each.scrollIntoView({block: 'start'})")
    square.click()
    expect(old_game.message.filter(has_text="Square 1 (")).to_be_in_viewport(ratio=0.99)


def test_with_no_full_screen_as_on_an_iphone_the_board_fills_the_window(run):
    tab = run("bw.play(bw.Ludo())", still=True)
    board = tab.board()
    tab.page.evaluate("delete Element.prototype.requestFullscreen")
    board.button("Full screen").click()
    assert board.root.bounding_box() == {"x": 0, "y": 0, **LAPTOP["viewport"]}
    corners = (
        "[[5, 5], [1019, 763]].every(at => document.elementFromPoint(...at).closest('.bw-game'))"
    )
    assert tab.page.evaluate(corners)
    board.step()
    tab.page.keyboard.press("Escape")
    expect(tab.page.locator("[data-filling]")).to_have_count(0)
