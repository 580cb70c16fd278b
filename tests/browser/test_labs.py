"""The labs and the lesson kit, as a class would use them."""

import re

import pytest
from playwright.sync_api import expect

from boardwidgets.activities.kit.model import worksheets as printing
from boardwidgets.language import in_language
from boardwidgets.translations.languages import languages, open_language
from tests.browser.lab import SLOW_LINE

SLOW_BOX = """
import time
lab = bw.game_lab()
lab.model.predictions.record(lab.model.predictions.due.key, "20")
lab.model.toggle_drawer("results")
lab.redraw()
lab.model.before_action = lambda: time.sleep(0.7)
lab"""


def predict(lab, guess):
    lab.root.get_by_label("Your prediction").fill(guess)
    lab.root.get_by_label("Your prediction").press("Enter")
    expect(lab.button("Show the exact answer")).to_be_visible()


@pytest.mark.slow
def test_a_run_is_paused_pooled_and_downloaded_and_outlives_its_kernel(run, tmp_path):
    tab = run("bw.game_lab()", 'bw.quiz("six/due")')
    lab, quiz = tab.board(0), tab.board(1)
    key = lab.root.locator(".bw-key")
    predict(lab, "25")
    empty = lab.pixels()
    lab.button("Run").click()
    expect(key).to_contain_text(re.compile(r"\d{3} games"))
    lab.button("Pause").click()
    expect(lab.button("Run")).to_be_visible()
    assert lab.pixels() != empty
    expect(lab.root.get_by_role("rowheader", name="21 to 25")).to_be_attached()
    expect(key).not_to_contain_text("Exact")

    lab.button("Add our own results").click()
    lab.root.get_by_label("Group's name").fill("<b>x</b>")
    lab.root.get_by_label("Turns in the game").fill("20, 31 60")
    lab.root.get_by_label("Turns in the game").press("Enter")
    expect(lab.button("Change <b>x</b>: 20, 31 and 60")).to_be_visible()
    lab.button("Show the exact answer").click()
    expect(key).to_contain_text("Exact: mean 39.23")
    expect(lab.root.locator(".bw-lab-stage")).to_be_in_viewport(ratio=0.99)
    assert lab.faults() == []
    lab.button("More").click()
    with tab.page.expect_download() as download:
        lab.button("Download CSV").click()
    assert (
        download.value.path().read_text("utf-8-sig").startswith("Turns in the game,Computer: games")
    )

    quiz.root.get_by_label("Your answer").fill("1 in 6")
    quiz.root.get_by_label("Your answer").press("Enter")
    expect(quiz.root).to_contain_text("Right.")
    results = key.text_content()
    tab.restart_kernel()
    tab.page.set_viewport_size({"width": 900, "height": 700})  # which the old widgets tell nobody
    tab.run_all()
    expect(key).to_have_text(results)
    expect(quiz.root).to_contain_text("Right.")


def test_an_answer_typed_while_the_kernel_is_busy_arrives_whole(run):
    tab = run(SLOW_BOX)
    lab = tab.board()
    tab.page.evaluate(f"() => {{ {SLOW_LINE}; window.lineDelay = 1500 }}")
    lab.button("Add this group").click()  # whose reply arrives after the typing
    lab.root.get_by_label("Turns in the game").evaluate("box => box.focus()")
    tab.page.keyboard.type("20 31\n")
    expect(lab.button("Change Group 1: 20 and 31")).to_be_visible()


@pytest.mark.slow
def test_typing_and_the_focus_outlast_a_run(run):
    tab = run("bw.game_lab()")
    lab = tab.board()
    key, box = lab.root.locator(".bw-key"), lab.root.get_by_label("Turns in the game")
    predict(lab, "25")
    lab.button("Add our own results").click()
    lab.button("Run").click()
    box.press_sequentially("20 3")
    expect(key).not_to_have_text(key.text_content())
    tab.page.keyboard.type("1")
    expect(lab.button("Pause")).to_be_visible()
    expect(box).to_be_focused()
    expect(box).to_have_value("20 31")


@pytest.mark.slow
def test_a_single_heat_map_is_repainted_after_a_reload_and_slides_by_keyboard(run):
    tab = run("bw.heat_map()")
    lab = tab.board()
    predict(lab, "10")
    lab.button("Show the exact answer").click()
    expect(lab.root).to_contain_text("square 11, at 8.3%")
    tab.command("docmanager:save")
    pixels = lab.pixels()
    tab.reload()
    lab.wait_for_pixels(pixels)
    assert lab.faults() == []
    lab.root.get_by_role("slider").press("ArrowLeft")
    expect(lab.root).to_contain_text("Exact chances after turn 2")


@pytest.mark.parametrize("lesson", ["play/snakes-and-ladders", "probability/1-is-a-six-harder"])
@pytest.mark.slow
def test_run_all_leaves_a_lessons_first_widget_in_view(run, lesson):
    tab = run(lesson=f"{lesson}.ipynb")
    expect(tab.page.locator("[data-holding-view]")).to_have_count(0)
    expect(tab.board().root).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("paper", "size"), [("A4", (595, 842)), ("Letter", (612, 792))])
def test_every_sheet_prints_on_one_page(browser, paper, size):
    page = browser.new_page()
    for name in printing.sheet_names():
        page.set_content(printing.page(name, paper))
        pdf = page.pdf(prefer_css_page_size=True)
        boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
        assert [tuple(map(float, box)) for box in boxes] == [pytest.approx(size, abs=1.5)], name
    page.close()


@pytest.mark.slow
@pytest.mark.parametrize("code", [code for code in languages() if code != "en"])
def test_so_does_every_translated_worksheet_on_the_shorter_paper(browser, code):
    page = browser.new_page()
    for name in printing.worksheet_names():
        with in_language(open_language(code)):
            page.set_content(printing.page(name, "Letter"))
        assert page.pdf(prefer_css_page_size=True).count(b"/MediaBox") == 1, name
    page.close()
