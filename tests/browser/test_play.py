"""Whole games, by mouse, touch and keyboard."""

import pytest
from playwright.sync_api import expect

import boardwidgets as bw
from tests.browser.lab import SLOW_LINE, TABLET
from tests.browser.settling import settle
from tests.helpers import step

CHOICE = """
match = bw.Match(bw.Ludo(), first=0, seed=1, positions=[(10, 11, 12, 57), (0, 0, 0, 0)])
match.roll(2)
bw.play(match)"""
IS_MOVER_CLEARED = """root => {
  const layer = [...root.querySelectorAll(".bw-layers canvas")].at(-1);
  return !layer.getContext("2d").getImageData(0, 0, layer.width, layer.height).data.some(Boolean);
}"""


def last_words(match, choose=max):
    """Return the final message of the same game played in code."""
    while not match.over:
        step(match, choose)
    return match.message


def test_the_command_opens_on_a_lesson_whose_board_can_be_played(run):
    tab = run()
    assert tab.page.url.endswith("start-here.ipynb")
    board = tab.board()
    expect(tab.page.get_by_role("button", name="Start a class")).to_be_in_viewport(ratio=0.99)
    expect(board.root.get_by_role("button").first).to_have_text("Roll")
    board.step()
    expect(board.message).to_contain_text("rolled")


@pytest.mark.slow
def test_snakes_and_ladders_is_played_to_its_end_with_animation(run):
    late = "bw.Match(bw.SnakesAndLadders(finish='reach'), seed=7, positions=[[70], [88]])"
    board = run(f"bw.play({late})").board()
    board.play_to_the_end()
    expect(board.message).to_have_text(last_words(match := eval(late, {"bw": bw})))
    first, second = (match.players[place].name for place in match.places)
    expect(board.root.get_by_role("listitem")).to_contain_text([f"1st{first}", f"2nd{second}"])


@pytest.mark.slow
def test_the_die_tumbles_before_python_has_heard_and_stops_when_it_has(run):
    tab = run("bw.play(bw.Match(bw.Ludo(), seed=7))", "bw.count_on('ten')")
    tab.page.evaluate(f"() => {SLOW_LINE}")
    for board in (tab.board(0), tab.board(1)):
        roll, is_tumbling = (
            board.root.locator(".bw-roll"),
            "roll.closest('.bw-game').querySelector('.bw-die, .bw-cup').getAnimations().length",
        )
        tab.page.evaluate("window.lineDelay = 500")
        assert roll.evaluate(f"roll => (roll.click(), {is_tumbling})") == 1
        expect(board.root).to_contain_text("rolled")
        assert roll.evaluate(f"roll => {is_tumbling}") == 0


@pytest.mark.slow
def test_ludo_is_won_by_keyboard_alone_and_more_presses_lose_nothing(run):
    late = "bw.Match(bw.Ludo(), seed=3, positions=[(44, 50, 53, 57), (0, 30, 52, 57)])"
    tab = run(f"bw.play({late})", "1", "2", still=True)
    board, keys = tab.board(), tab.page.keyboard
    board.wait()
    keys.press("Tab")

    def press_next():
        board.wait()
        due = ".bw-targets button:focus" if board.targets.count() else ".bw-roll:focus"
        board.root.locator(due).wait_for()
        if board.targets.count():
            keys.press("ArrowLeft")  # round to the last choice
        board.act(lambda: keys.press("Enter" if "targets" in due else "Space"))

    board.play_to_the_end(press_next)
    expect(board.message).to_have_text(last_words(eval(late)))
    for _ in range(3):
        keys.press("Space")
        settle(tab.page)
    expect(board.root.get_by_role("list", name="Places")).to_be_visible()
    keys.type("xdda")
    expect(tab.page.locator(".jp-CodeCell")).to_have_count(3)
    expect(board.banner).to_be_visible()


@pytest.mark.slow
def test_a_finger_picks_the_middle_of_three_neighbours_and_taps_the_die(run):
    tab = run(CHOICE, device=TABLET)
    board = tab.board()
    expect(board.targets).to_have_count(3)

    def touch(element, down=0):
        element.scroll_into_view_if_needed()
        box = element.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        board.act(lambda: tab.page.touchscreen.tap(x, y + down))

    touch(board.targets.nth(1), down=3)
    assert "Fox: 47 squares from home, 44 squares from home, 45" in board.positions()
    touch(board.root.locator(".bw-die"))
    expect(board.message).to_contain_text("Owl rolled")


@pytest.mark.slow
def test_fifty_quick_taps_play_one_turn_and_leave_nothing_queued(run):
    tab = run(
        "from boardwidgets.activities.play.model import gate\n"
        "gate.QUIET_SECONDS = 3\n"  # or a busy machine's hiccup would count as a pause
        "bw.play(bw.Match(bw.SnakesAndLadders(), first=0, seed=7))"
    )
    board = tab.board()
    board.wait()
    # From inside the page, so that a slow test machine cannot leave gaps between the taps.
    board.button("Roll").evaluate("""async roll => {
      for (let tap = 0; tap < 50; tap++) {
        roll.click();
        await new Promise(next => setTimeout(next, 80));
      }
    }""")
    board.wait()
    expect(board.banner).to_have_text("Owl to roll")
    assert board.positions().endswith("Owl: at the start.")
    board.pixels()
    assert board.root.evaluate(IS_MOVER_CLEARED)
    board.button("Undo").click()
    expect(board.button("Undo")).to_be_disabled()


@pytest.mark.slow
def test_a_game_set_up_with_no_code_shows_a_name_as_typed(run):
    tab = run("bw.play()", still=True)
    board = tab.board()
    board.button("Ludo").click()
    board.root.get_by_label("How many").select_option("3")
    board.root.get_by_label("Name of player 3").fill("<b>x</b>")
    board.root.get_by_label("Token of player 3").select_option("Mouse")
    board.root.get_by_role("checkbox", name="Timed round").check()
    board.root.get_by_role("spinbutton", name="Minutes").fill("0.2")
    expect(board.root.get_by_label("Name of player 3")).to_have_attribute("placeholder", "Mouse")
    board.button("Start").click()
    expect(board.root.get_by_role("listitem").nth(2)).to_contain_text("<b>x</b>")
    expect(board.message).to_contain_text("goes first")
    expect(board.root.get_by_role("timer")).to_have_text("0:12")
    board.button("Start clock").click()
    expect(board.message).to_contain_text("Time is up! Fox, Owl and <b>x</b> share the win")
    expect(board.banner).to_have_text("Fox, Owl and <b>x</b> share the win!")
