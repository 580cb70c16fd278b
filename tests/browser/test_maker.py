"""Making a game, sharing it and answering its questions, in JupyterLab."""

import pytest
from playwright.sync_api import expect

from boardwidgets.saving.game_files import read_game
from tests.browser.devices import press
from tests.browser.lab import PHONE, Board, note_errors
from tests.browser.settling import double_click

pytestmark = pytest.mark.slow
LESSON = "play/make-a-game.ipynb"


def test_a_teacher_makes_a_game_tries_it_and_a_colleague_opens_it(run, server):
    tab = run(lesson=LESSON, still=True)
    page, maker = tab.page, Board(tab.page.locator(".bw-game").first)
    page.get_by_label("Questions to paste").fill("1/2 + 1/4 = 3/4")
    press(page, "Read them")
    press(page, "Use these questions")
    page.get_by_label("Question", exact=True).fill("Half of 3/2")
    page.get_by_label("Answer", exact=True).fill("3/4")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Your questions: 2")).to_be_visible()
    assert maker.faults() == []
    press(page, "2. Board")
    press(page, "Suggest a board that fits")
    expect(page.locator(".bw-length")).to_contain_text("min for 4 players who get 70% right")
    press(page, "3. Rules")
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
    press(page, "4. Share")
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
    page, maker = tab.page, Board(tab.page.locator(".bw-game").first)
    page.get_by_label("Questions to paste").fill(
        "Question,Option 1,Option 2,Answer\nHalf of 8,2,4,2"
    )
    press(page, "Read them")
    expect(page.get_by_text("the answer itself")).to_be_in_viewport()
    assert maker.faults() == []
    press(page, "The answer is '4'")
    expect(page.locator(".bw-found-right")).to_have_text("4 \u2713")
    assert maker.faults() == []
    press(page, "Use these questions")
    expect(page.get_by_text("Your questions: 1")).to_be_visible()


def test_a_link_opens_its_game_once_and_loses_nothing(run, server):
    tab = run(lesson=LESSON)
    page = tab.page
    page.get_by_label("Add a ready deck").select_option("times-7")
    press(page, "4. Share")
    link = page.get_by_label("The game's link").input_value()
    page = page.context.new_page()
    note_errors(page, tab.errors)
    page.goto(link)
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_visible(timeout=60_000)
    press(page, "Back to making it")
    expect(page.get_by_text("Your questions: 24")).to_be_visible()
    assert "#game" not in page.url
    page.get_by_label("Add a ready deck").select_option("bonds-5")
    expect(page.get_by_text("Your questions: 30")).to_be_visible()
    page.wait_for_function("Object.values(localStorage).join().includes('+ ?')")
    page.goto("about:blank")
    page.goto(link)
    press(page, "Back to making it")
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
