"""Making a game, sharing it and answering its questions, in JupyterLab."""

import pytest
from playwright.sync_api import expect

from boardwidgets.saving.game_files import read_game
from tests.browser.devices import press
from tests.browser.lab import LAPTOP, PHONE, TABLET, Board, note_errors
from tests.browser.settling import double_click, settle

pytestmark = pytest.mark.slow
LESSON = "play/make-a-game.ipynb"


def middle(control):
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag_by_mouse(page, start, end):
    page.mouse.move(**start)
    page.mouse.down()
    page.mouse.move(**end, steps=3)
    page.mouse.up()


def drag_by_finger(page, start, end):
    screen = page.context.new_cdp_session(page)
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.mark.parametrize(("device", "drag"), [(LAPTOP, drag_by_mouse), (TABLET, drag_by_finger)])
def test_things_are_dragged_onto_across_and_off_the_board(run, device, drag):
    tab = run("bw.make_a_game()", device=device, still=True)
    page, workshop = tab.page, tab.board()

    def square(number):
        return middle(workshop.root.locator(f'.bw-squares [value="{number}"]'))

    def says(words):
        expect(workshop.root.locator(".bw-message")).to_contain_text(words)

    drag(page, middle(workshop.button("Swap")), square(10))
    says("Square 10 now has the card Swap.")
    drag(page, square(10), square(12))
    says("Square 12 now has the card Swap.")
    drag(page, square(11), square(24))
    says("ladder from 3 to 24")
    drag(page, square(3), middle(workshop.button("Undo")))
    says("The ladder from 3 to 24 is gone.")
    assert workshop.faults() == []


def test_a_game_is_built_by_keyboard_then_tested_printed_and_played(run):
    tab = run("bw.designer(challenge='fair')", still=True)
    workshop, keys = tab.board(), tab.page.keyboard
    workshop.button("Roll again").focus()
    for key in ("Enter", "ArrowRight", "Space", "ArrowUp", "Space", "ArrowRight", "Space"):
        keys.press(key)
        settle(tab.page)
    expect(workshop.button("Square 19, snake from 19 to 18")).to_be_visible()
    for label in ("Board", "Players", "Player 2", "Build a spinner", "Rules", "Is it fair?"):
        press(tab.page, label)
        assert workshop.faults() == []
    workshop.root.get_by_label("Your prediction").fill("55")
    press(tab.page, "Record it")
    expect(workshop.root).to_contain_text("Games played: 100.")
    press(tab.page, "Show the exact answer")
    expect(workshop.root).to_contain_text("Not yet: it favours Player 1.")
    assert workshop.faults() == []
    press(tab.page, "Share")
    game = read_game(workshop.root.get_by_label("The game's code").input_value())
    assert str(game.rules.squares[2]) == "roll again"
    assert workshop.faults() == []
    press(tab.page, "Print it")
    expect(tab.page.frame_locator(".bw-print-frame").locator("h1").first).to_have_text("Our game")
    press(tab.page, "Try it")
    tab.board(1).step()
    expect(tab.board(1).message).to_contain_text("rolled")


def test_a_teacher_makes_a_game_tries_it_and_a_colleague_opens_it(run, server):
    tab = run(lesson=LESSON, still=True)
    page, workshop = tab.page, Board(tab.page.locator(".bw-game").first)
    press(page, "Questions")
    page.get_by_label("Questions to paste").fill("1/2 + 1/4 = 3/4")
    press(page, "Read them")
    press(page, "Use these questions")
    page.get_by_label("Question", exact=True).fill("Half of 3/2")
    page.get_by_label("Answer", exact=True).fill("3/4")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Your questions: 2")).to_be_visible()
    assert workshop.faults() == []
    press(page, "Board")
    press(page, "Suggest a board that fits")
    expect(page.locator(".bw-length")).to_contain_text("min for 2 players. With 70% right")
    press(page, "Rules")
    page.get_by_label("Ask on every turn").check()
    page.get_by_label("Count in").select_option("Fives")
    press(page, "Try it")
    press(page, "Roll")
    tab.reload()
    tab.run_all()
    press(page, "Carry on")
    page.get_by_label("Your answer to").fill("75%")
    assert tab.board(1).faults() == []
    page.keyboard.press("Enter")
    expect(tab.board(1).message).to_contain_text("answers 75%. Right!")
    press(page, "Back to making it")
    press(page, "Share")
    with page.expect_download() as download:
        press(page, "Download the game")
    link = page.get_by_label("The game's link").input_value()
    game = read_game(download.value.path().read_bytes())
    assert (game.rules.count_in, game.rules.every_turn, len(game.rules.deck)) == (5, True, 2)
    assert read_game(link) == game
    assert server.token not in link

    colleague = run("bw.play()")
    with colleague.page.expect_file_chooser() as chooser:
        press(colleague.page, "Open a game or board")
    chooser.value.set_files(download.value.path())
    expect(colleague.page.get_by_label("Ask on every turn")).to_be_checked()
    press(colleague.page, "Start")
    press(colleague.page, "Roll")
    press(colleague.page, "I don't know")
    expect(colleague.page.locator(".bw-told")).to_contain_text("The answer is")


def test_the_preview_asks_what_a_key_means_and_then_shows_the_cards(run):
    tab = run(lesson=LESSON, still=True)
    page, workshop = tab.page, Board(tab.page.locator(".bw-game").first)
    press(page, "Questions")
    page.get_by_label("Questions to paste").fill(
        "Question,Option 1,Option 2,Answer\nHalf of 8,2,4,2"
    )
    press(page, "Read them")
    expect(page.get_by_text("the answer itself")).to_be_in_viewport()
    assert workshop.faults() == []
    press(page, "The answer is '4'")
    expect(page.locator(".bw-found-right")).to_have_text("4 \u2713")
    assert workshop.faults() == []
    press(page, "Use these questions")
    expect(page.get_by_text("Your questions: 1")).to_be_visible()


def test_a_link_opens_its_game_once_and_loses_nothing(run, server):
    tab = run(lesson=LESSON)
    page = tab.page
    press(page, "Questions")
    page.get_by_label("Add a ready deck").select_option("times-7")
    press(page, "Share")
    link = page.get_by_label("The game's link").input_value()
    page = page.context.new_page()
    note_errors(page, tab.errors)
    page.goto(link)
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_visible(timeout=60_000)
    press(page, "Back to making it")
    press(page, "Questions")
    expect(page.get_by_text("Your questions: 24")).to_be_visible()
    assert "#game" not in page.url
    stored = "Object.values(localStorage).sort().join()"
    before = page.evaluate(stored)
    page.get_by_label("Add a ready deck").select_option("bonds-5")
    expect(page.get_by_text("Your questions: 30")).to_be_visible()
    page.wait_for_function(f"before => {stored} !== before", arg=before)
    page.goto("about:blank")
    page.goto(link)
    press(page, "Back to making it")
    press(page, "Questions")
    expect(page.get_by_text("Your questions: 24")).to_be_visible()
    press(page, "Undo")
    expect(page.get_by_text("Your questions: 30")).to_be_visible()
    page.close()


def test_a_child_taps_a_choice_on_a_phone_and_a_double_tap_plays_nothing_more(run):
    rules = "bw.SnakesAndLadders(deck=bw.Deck([('2 + 2', 4, [3, 5])]), every_turn=True)"
    tab = run(f"bw.play(bw.Match({rules}, first=0))", device=PHONE)
    tab.page.get_by_role("button", name="Roll").tap()
    choice = tab.page.get_by_role("button", name="4", exact=True)
    expect(choice).to_be_in_viewport()
    assert tab.board().faults() == []
    double_click(choice)
    expect(tab.board().message).to_contain_text("Fox answers 4. Right!")
    expect(tab.board().banner).to_contain_text("Owl to roll")
