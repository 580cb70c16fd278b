"""Forms that are drawn from templates, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import faults, press, tap_secret
from tests.browser.lab import LAPTOP
from tests.classes import ClassProcess, write_lesson

pytestmark = pytest.mark.slow
SCREENS = {"Quiz": 'bw.quiz(bw.Deck([("1 + 1", 2), ("2 + 2", 4), ("3 + 3", 6, [5, 7])]))'}


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    home = tmp_path_factory.mktemp("toolkit")
    write_lesson(home / "lessons" / "ours.ipynb", SCREENS)
    with ClassProcess(home, "--lesson=ours") as room:
        yield room


def test_typing_the_focus_and_the_announcer_survive_every_redraw(devices, room):
    page = devices.pupil(room.pupils, "Asha", LAPTOP)
    press(page, "Next")
    box, announcer = page.get_by_label("Your answer"), page.locator(".bw-feedback [role=status]")
    first_announcer = announcer.element_handle()
    box.fill("3")
    box.press("Enter")
    expect(announcer).to_contain_text("Not yet.")
    expect(box).to_be_focused()
    box.fill("2")
    press(page, "Question 2")
    expect(box).to_have_value("")
    press(page, "Question 1")
    expect(box).to_have_value("2")
    press(page, "Question 3")
    for option, told in (("5", "Not yet."), ("6", "Right.")):
        tile = page.get_by_role("button", name=option, exact=True)
        tile.press("Enter")
        expect(announcer).to_contain_text(told)
        expect(tile).to_be_focused()
        tile.evaluate("tile => Promise.all(tile.getAnimations().map(each => each.finished))")
        assert faults(page) == []
    assert first_announcer.evaluate("element => element.isConnected")


def test_a_browser_that_is_too_old_says_so_in_place_of_a_widget(devices, room):
    page = devices.new(room.pupils)
    expect(page.get_by_text("too old")).to_be_hidden()
    page.add_init_script("CSS.supports = style => !style.includes('cqw')")
    page.get_by_label("Your name").fill("Ben")
    press(page, "Join")
    tap_secret(page)
    press(page, "Next")
    expect(page.get_by_role("alert")).to_contain_text("too old")
    expect(page.get_by_label("Your answer")).to_be_hidden()


def test_hands_are_typed_and_raised_in_a_notebook(run):
    card = run('bw.vote("Which?", ["Red", "Blue"], key="which", when="before")').board()
    red = card.root.get_by_label("Before: Red")
    red.fill("12")
    card.button("Red").click()
    expect(red).to_have_value("13")
    expect(card.button("Red")).to_have_attribute("data-lm-suppress-shortcuts", "true")
    red.fill("1500")
    red.press("Tab")
    expect(red).to_have_value("999")
    assert card.faults() == []
