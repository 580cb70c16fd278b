import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow
LATE = """
late = [(38, 55, 57, 57), (9, 20, 57, 57)]
match = bw.Match(bw.Ludo(), ["Asha", bw.Bot("hard")], first=0, seed=1, positions=late)
match.roll(2)
bw.play(match)"""


def test_the_coach_points_a_bot_answers_and_undo_goes_back_past_it(run):
    board = run(LATE).board()
    board.wait()
    plain, before = board.pixels(), board.positions()
    board.button("Teach me").click()
    expect(board.root.locator(".bw-advice")).to_contain_text("Try this one")
    board.root.get_by_label("Danger").check()
    expect(board.root.locator(".bw-working")).to_contain_text("43/216")
    assert board.pixels()[2] != plain[2]
    assert board.faults() == []
    board.targets.first.click()
    expect(board.message).to_contain_text("Tembo rolled")
    board.button("Undo").click()
    expect(board.message).to_contain_text("Undone")
    expect(board.targets).to_have_count(2)
    assert board.positions() == before


def test_a_live_tournament_is_paused_and_a_faulty_bot_is_named(run):
    tab = run(
        "bw.bot_lab()", "def oops(moves): return moves[0].capture\nbw.bot_lab([oops, 'easy'])"
    )
    for lab, words in ((tab.board(0), "Paused"), (tab.board(1), "Did you mean .captures?")):
        lab.root.get_by_label("Your prediction").fill("50")
        lab.button("Record it").click()
        lab.button("Run").click()
        if words == "Paused":
            expect(lab.root.locator(".bw-shares")).to_contain_text("±")
            lab.button("Pause").click()
        expect(lab.root).to_contain_text(words)
