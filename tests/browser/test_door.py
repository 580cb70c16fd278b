"""Getting into a room in a real browser: pupils, class tablets, the projector and slow phones."""

import json
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.devices import faults, fits_across, press, secret_buttons, tap_secret
from tests.browser.lab import PHONE, SLOW_LINE, TABLET, Server
from tests.classes import ClassProcess

MINUTES_FOR_A_SLOW_PHONE = 4


@pytest.fixture
def room(tmp_path):
    with ClassProcess(tmp_path, "--lesson=how-long-is-a-game") as room:
        yield room


def heading(page, words):
    return page.get_by_role("heading", name=words)


def button(page, words):
    return page.get_by_role("button", name=words, exact=True)


def forget_lost_connections(devices):
    devices.errors[:] = [each for each in devices.errors if "outside" in each]


def test_the_class_ends_and_its_pupils_come_back_by_a_tap_or_a_secret(devices, room):
    teacher, phone = devices.new(room.teacher), devices.pupil(room.pupils, "Asha")
    press(phone, "Over 50")
    press(teacher, "Pupils")
    press(teacher, "End the class")
    press(teacher, "Yes, end it")
    expect(heading(phone, "The class has ended")).to_be_visible()
    assert faults(phone) == []
    press(teacher, "Lesson")
    teacher.get_by_role("button", name="Carry on").first.click()
    link = teacher.get_by_role("link", name="Pupils' link").get_attribute("href")
    phone.goto(link)
    expect(heading(phone, "Are you Asha?")).to_be_visible()
    assert faults(phone) == []
    button(phone, "Yes, that is me").tap()
    expect(button(phone, "Start again")).to_be_visible()

    laptop = devices.new(link)
    laptop.get_by_label("Your name").fill("asha")
    laptop.get_by_label("Your name").press("Enter")
    button(laptop, "Asha").press("Enter")
    pictures = secret_buttons(laptop)
    assert faults(laptop) == []
    for picture in pictures:
        picture.press("Enter")
    expect(button(laptop, "Start again")).to_be_visible()


@pytest.mark.slow
def test_a_child_taps_their_picture_on_a_class_tablet(devices, room):
    teacher, tablet = devices.new(room.teacher), devices.new(room.pupils, TABLET)
    press(teacher, "Pupils")
    teacher.get_by_label("Class list").fill("Asha\nBen")
    press(teacher, "Add these names")
    press(tablet, "Teacher: make this a class tablet")
    press(teacher, "Yes, make it a class tablet")
    for name in ("Asha", "Ben", "Asha"):
        button(tablet, name).tap()
        expect(tablet.locator(".bw-top")).to_contain_text(name)
        press(tablet, "Someone else")
    expect(tablet.get_by_text("This is class tablet 1.")).to_be_visible()
    assert faults(tablet) + faults(teacher) == []
    assert fits_across(tablet)


@pytest.mark.slow
def test_two_switches_choose_a_secret(devices, room):
    phone = devices.new(room.pupils, PHONE)
    phone.evaluate(
        "text => localStorage.setItem('boardwidgets/access', text)",
        json.dumps({"version": 1, "switches": 2}),
    )
    phone.get_by_label("Your name").fill("Asha")
    press(phone, "Join")
    expect(phone.locator(".bw-secret [data-scanned]").first).to_be_visible()
    for key in ("Enter", "Enter", "Enter", "Space", "Enter"):  # a row, and a picture in it, twice
        phone.keyboard.press(key)
    expect(button(phone, "Over 50")).to_be_visible()


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one process")
@pytest.mark.slow
def test_ctrl_c_says_that_the_class_has_ended_and_a_restart_asks_who_is_there(devices, room):
    phone = devices.pupil(room.pupils, "Asha")
    expect(button(phone, "Over 50")).to_be_visible()
    room.interrupt()
    expect(phone.get_by_text("The class has ended.", exact=True)).to_be_visible()
    room.start(urlsplit(room.base).port)
    expect(heading(phone, "Are you Asha?")).to_be_visible()
    forget_lost_connections(devices)


@pytest.mark.slow
def test_shutting_jupyter_down_asks_who_is_there_too(devices, tmp_path):
    with Server(tmp_path) as server:
        teacher = devices.new(f"{server.url}/class/start?token={server.token}")
        link = teacher.get_by_role("link", name="Pupils' link").get_attribute("href")
        phone = devices.pupil(link, "Asha")
        expect(phone.locator(".bw-top")).to_contain_text("Asha")
    with Server(tmp_path, port=server.port) as server:
        devices.new("about:blank").request.get(f"{server.url}/class/start?token={server.token}")
        expect(heading(phone, "Are you Asha?")).to_be_visible()
    forget_lost_connections(devices)


def test_the_projectors_window_is_not_signed_in_as_the_teacher(devices, room):
    teacher = devices.new(room.teacher)
    with teacher.context.expect_page() as opened:
        teacher.get_by_role("link", name="Open the projector").click()
    projector = opened.value
    expect(projector.get_by_role("img", name="The QR code for joining")).to_be_visible()
    assert projector.goto(projector.url.replace("projector", "teach")).status == 403


@pytest.mark.slow
def test_widgets_are_drawn_though_their_states_take_five_seconds_to_come(devices, room):
    phone, sockets = devices.new(room.pupils, PHONE), []
    phone.add_init_script(f"{SLOW_LINE}; window.lineDelay = 5000")
    phone.on("websocket", lambda socket: sockets.append(socket))
    phone.get_by_label("Your name").fill("Asha")
    press(phone, "Join")
    tap_secret(phone)
    expect(button(phone, "Over 50")).to_be_visible(timeout=60_000)
    assert len(sockets) == 1


@pytest.mark.slow
def test_a_phone_twelve_times_slower_gets_working_buttons_at_its_first_try(devices, room):
    phone, sockets = devices.new(room.pupils, PHONE), []
    phone.set_default_timeout(MINUTES_FOR_A_SLOW_PHONE * 60_000)
    phone.on("websocket", lambda socket: sockets.append(socket))
    phone.context.new_cdp_session(phone).send("Emulation.setCPUThrottlingRate", {"rate": 12})
    phone.get_by_label("Your name").fill("Asha")
    press(phone, "Join")
    tap_secret(phone)
    button(phone, "Over 50").tap()
    button(phone, "Start again").wait_for()
    button(phone, "Next").tap()
    button(phone, "Back").wait_for()
    expect(phone.get_by_text("Waiting for the class")).to_have_count(0)
    assert len(sockets) == 1
