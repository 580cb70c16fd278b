"""Typing and the focus, when Python's answer or a widget's script comes late."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import press, tap_secret
from tests.browser.lab import LAPTOP, SLOW_LINE
from tests.browser.settling import settle
from tests.classes import ClassProcess, write_lesson

SCREENS = {
    "Asked": 'bw.question("What is 1/2 of 4?", 2)',
    "Lab": "bw.dice_lab()",
}
# On a slow line, a widget's boxes are drawn well before Python has answered its greeting.
LATE_GREETING = f"{SLOW_LINE}; window.lineDelay = 1000"


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    home = tmp_path_factory.mktemp("settling")
    write_lesson(home / "lessons" / "ours.ipynb", SCREENS)
    with ClassProcess(home, "--lesson=ours") as room:
        yield room


def arrive(devices, room, name, screen):
    page = devices.pupil(room.pupils, name, LAPTOP)
    for title in list(SCREENS)[: list(SCREENS).index(screen) + 1]:
        press(page, "Next")
        expect(page.get_by_role("heading", name=title)).to_be_visible()
    return page


def test_an_unsent_answer_outlasts_a_reload_however_late_its_widget_is_ready(devices, room):
    page = arrive(devices, room, "Asha", "Asked")
    page.get_by_label("Your answer").fill("2")
    page.add_init_script(LATE_GREETING)
    page.reload()
    page.locator(".bw-bridge[role=alert]").wait_for(state="attached")
    press(page, "Check")
    expect(page.get_by_text("Right.")).to_be_visible()


def test_an_unsent_answer_waits_out_a_pause_and_goes_to_no_other_pupil(devices, room):
    teacher, page = devices.new(room.teacher), arrive(devices, room, "Dev", "Asked")
    box = page.get_by_label("Your answer")
    box.fill("7")
    press(teacher, "Pause")
    expect(box).to_be_hidden()
    page.reload()
    expect(page.get_by_text("Look at your teacher")).to_be_visible()
    press(teacher, "Carry on")
    expect(box).to_have_value("7")

    press(page, "Someone else")
    page.get_by_label("Your name").fill("Eve")
    press(page, "Join")
    tap_secret(page)
    press(page, "Next")
    expect(box).to_have_value("")


def test_on_a_slow_line_a_button_pressed_twice_after_typing_acts_once(devices, room):
    page = arrive(devices, room, "Fin", "Lab")
    page.get_by_label("Your prediction").fill("20")
    press(page, "Record it")
    press(page, "Add our own results")
    page.get_by_role("textbox", name="1", exact=True).fill("3")
    page.get_by_role("button", name="Add my results").focus()
    page.evaluate(f"() => {{ {SLOW_LINE}; window.lineDelay = 1500 }}")
    page.evaluate("for (const press of [1, 2]) document.activeElement.click()")
    settle(page)
    expect(page.locator("main")).to_contain_text("Our class: 3 throws")


@pytest.mark.parametrize("moves_on", [False, True])
def test_a_late_answer_moves_the_focus_only_if_the_pupil_has_not(devices, room, moves_on):
    page = arrive(devices, room, f"Ben {moves_on}", "Lab")
    page.get_by_label("Your prediction").fill("20")
    press(page, "Record it")
    opener = page.get_by_role("button", name="Add our own results")
    opener.focus()
    page.evaluate(f"() => {{ {SLOW_LINE}; window.lineDelay = 1500 }}")
    page.keyboard.press("Enter")
    if moves_on:
        page.keyboard.press("Shift+Tab")
    chosen = page.evaluate_handle("document.activeElement")
    settle(page)
    expect(page.get_by_role("button", name="Add my results")).to_be_visible()
    assert chosen.evaluate("control => control === document.activeElement") == moves_on


def test_by_default_a_second_tap_counts_only_after_four_tenths_of_a_second(devices, room):
    page = arrive(devices, room, "Cleo", "Lab")
    page.get_by_label("Your prediction").fill("20")
    press(page, "Record it")
    throw = page.get_by_role("button", name="Throw 10", exact=True)
    throw.click()  # which moves the button, to make room for the chart's key
    settle(page)
    throw.press("Shift")  # so that the next tap is not the second of that one
    page.evaluate("delete boardwidgetsIntervals.doubleTap")
    mouse, began = page.context.new_cdp_session(page), page.evaluate("Date.now() / 1000")
    for seconds, throws in ((-0.8, 20), (-0.41, 20), (0, 30)):
        throw.scroll_into_view_if_needed()
        box = throw.bounding_box()
        tap = {"x": box["x"] + 9, "y": box["y"] + 9, "button": "left", "clickCount": 1}
        for kind in ("mousePressed", "mouseReleased"):
            stamp = {"type": kind, "timestamp": began + seconds}
            mouse.send("Input.dispatchMouseEvent", tap | stamp)
        expect(page.locator("main")).to_contain_text(f"Computer: {throws} throws")
