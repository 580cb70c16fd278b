import pytest
from playwright.sync_api import expect

from tests.browser.lab import TABLET

pytestmark = pytest.mark.slow


def test_moksha_patam_is_read_by_touch_and_keyboard_and_played_to_the_end(run):
    game = "bw.play(bw.Match(bw.GyanChaupar(), first=0, seed=4, positions=[[51], [64]]))"
    tab = run(game, device=TABLET, still=True)
    board = tab.board()
    board.root.get_by_role("button", name="Square 17 (dayā: compassion)").tap()
    expect(board.message).to_contain_text("A ladder goes to 69 (brahmlok: Brahma's world)")
    for key in ("ArrowRight", "Enter"):
        tab.page.keyboard.press(key)
    expect(board.message).to_contain_text("Square 16 (dveṣ: hatred)")
    board.play_to_the_end(lambda: board.step("tap"))
    expect(board.message).to_contain_text("Vishnu's heaven")


def test_pachisi_is_passed_and_played_to_the_end_by_partners(run):
    late = "[[78], [70], [80], [75]]"
    board = run(
        f"bw.play(bw.Match(bw.Pachisi(tokens=1), list('ABCD'), first=0, seed=1, positions={late}))",
        still=True,
    ).board()
    while not board.targets.count():
        board.step()
    board.act(board.button("Pass").click)
    expect(board.message).to_contain_text("chooses not to move")
    board.play_to_the_end()
    expect(board.banner).to_contain_text(" win!")
