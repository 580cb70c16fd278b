"""A teacher and several pupils, each in a browser of their own."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import faults, fits_across, press, tap_secret
from tests.browser.lab import LAPTOP, PHONE, SCHOOL_LAPTOP, Board
from tests.classes import ClassProcess


def predict(page, number):
    page.get_by_label("Your prediction").fill(str(number))
    press(page, "Record it")


def lead_to(teacher, screen):
    press(teacher, "Follow me")
    teacher.get_by_role("group", name="Screens").get_by_role("button", name=screen).click()


def pupils_link(teacher):
    return teacher.get_by_role("link", name="Pupils' link").get_attribute("href")


@pytest.mark.parametrize(
    "devices", ["browser", pytest.param("firefox", marks=pytest.mark.slow)], indirect=True
)
def test_a_lesson_from_joining_to_the_mark_book_through_a_killed_server(devices, tmp_path):
    with ClassProcess(tmp_path, "--lesson=how-long-is-a-game") as room:
        teacher = devices.new(room.teacher)
        assert "key" not in teacher.url
        projector = devices.beside(teacher.context, f"{room.base}projector")
        asha, ben = devices.pupil(room.pupils, "Asha"), devices.pupil(room.pupils, "Ben", LAPTOP)
        lead_to(teacher, "Everybody's games")
        predict(asha, 20)
        predict(ben, 50)
        expect(projector.get_by_text("Predictions: 2. Their median is 35.")).to_be_visible()
        press(teacher, "Release the answer")
        press(asha, "Play 100")
        press(asha, "Show the exact answer")
        expect(asha.locator("main")).to_contain_text("39.2")
        teacher.get_by_role("button", name="why so small").click()
        asha.get_by_role("textbox", name="Your answer").fill("1/2")
        press(asha, "Check")
        expect(teacher.get_by_text("0 of 1")).to_be_visible()
        assert [fault for page in (teacher, projector, asha) for fault in faults(page)] == []
        assert fits_across(asha)
        assert devices.errors == []

        ben.get_by_role("textbox", name="Your answer").fill("3")  # typed, but not sent
        with ben.expect_event("load"), asha.expect_event("load"), teacher.expect_event("load"):
            room.kill_and_restart()
        expect(asha.get_by_text("Not yet.")).to_be_visible()
        expect(ben.get_by_role("textbox", name="Your answer")).to_have_value("3")
        press(teacher, "Mark book")
        expect(teacher.get_by_role("row", name="Asha 0 of 1")).to_be_visible()
        devices.errors[:] = [each for each in devices.errors if "outside" in each]


@pytest.mark.slow
def test_young_children_tap_their_names_share_a_tablet_and_lose_the_wi_fi(devices, tmp_path):
    with ClassProcess(tmp_path) as room:
        teacher = devices.new(room.teacher)
        press(teacher, "Pupils")
        teacher.get_by_label("Class list").fill("Asha\nBen")
        press(teacher, "Add these names")
        expect(teacher.get_by_role("button", name="Rename Ben")).to_be_visible()
        tablet = devices.new(room.base, PHONE, doubleTap=400, silence=7000)
        tablet.get_by_label("Class code").fill(room.pupils[-6:].lower())
        press(tablet, "Next")
        assert faults(tablet) + faults(teacher) == []
        tablet.get_by_role("button", name="Asha").dblclick()
        tap_secret(tablet)
        tablet.get_by_role("link", name="Snakes and Ladders", exact=True).tap()
        expect(tablet.get_by_role("button", name="All the lessons")).to_be_visible()
        expect(tablet.get_by_role("heading", name="Snakes and Ladders")).to_be_visible()
        board = Board(tablet.locator(".bw-game"))
        board.step("tap")
        played = board.positions()

        assert devices.errors == []
        tablet.context.set_offline(True)
        expect(tablet.get_by_text("Finding the class again")).to_be_visible()
        with tablet.expect_event("load"):
            tablet.context.set_offline(False)
        devices.errors.clear()
        expect(board.root.get_by_role("img")).to_have_attribute("aria-label", played)

        laptop = devices.new(room.pupils, LAPTOP)
        press(laptop, "Asha")
        press(laptop, "Ask my teacher")
        press(teacher, "Yes, let them in")
        tap_secret(laptop)
        expect(laptop.locator(".bw-game").get_by_role("img")).to_have_attribute(
            "aria-label", played
        )
        press(tablet, "Someone else")
        press(tablet, "Ben")
        tap_secret(tablet)
        expect(tablet.get_by_role("heading", name="Shall we play?")).to_be_visible()
        assert fits_across(tablet)


@pytest.mark.slow
def test_the_front_page_starts_a_class_under_a_prefix_and_guests_get_nothing_else(
    run, server, devices
):
    assert (
        devices.new("about:blank").request.get(f"{server.url}/class/start", max_redirects=0).status
        == 302
    )
    tab = run()
    with tab.page.expect_popup() as opened:
        tab.page.get_by_role("button", name="Start a class").click()
    teacher = opened.value
    press(teacher, "How long is a game?")
    link = pupils_link(teacher)
    assert link.startswith(f"{server.url}/class/join/")
    assert server.token not in teacher.content()

    def last_activity():
        return teacher.request.get(f"{server.url}/api/status").json()["last_activity"]

    asha = devices.pupil(link, "Asha")
    expect(asha.get_by_role("button", name="Over 50")).to_be_visible()
    before = last_activity()
    press(asha, "Over 50")
    expect(teacher.get_by_role("cell", name="Over 50")).to_be_visible()
    assert last_activity() > before
    for address in ("api/contents", "api/kernels", "class/teach", "class/start", "lab"):
        assert asha.request.get(f"{server.url}/{address}", max_redirects=0).status in (302, 403)


@pytest.mark.slow
def test_the_cards_the_projector_and_the_mark_book_fit_their_windows(devices, tmp_path):
    def faults_in(page):
        scrolls = page.evaluate("document.documentElement.scrollHeight > innerHeight")
        return faults(page) + ["It scrolls"] * scrolls

    with ClassProcess(tmp_path) as room:
        teacher = devices.new(room.teacher)
        asha = devices.pupil(room.pupils, "Asha", SCHOOL_LAPTOP)
        projector = devices.beside(teacher.context, f"{room.base}projector")
        expect(asha.get_by_role("link", name="Is this die fair?")).to_be_in_viewport(ratio=1)
        expect(projector.get_by_text("Asha")).to_be_visible()
        assert faults_in(asha) + faults_in(teacher) + faults_in(projector) == []

        press(teacher, "How long is a game?")
        press(asha, "Over 50")
        dot = projector.locator(".bw-dot-pile i")
        expect(dot).to_have_css("animation-name", "bw-drop-far")
        projector.emulate_media(reduced_motion="reduce")
        expect(dot).to_have_css("animation-name", "none")
        lead_to(teacher, "Exit ticket")
        asha.get_by_role("textbox", name="Your answer").fill("18")
        press(asha, "Check")
        expect(projector.get_by_role("heading", name="What is the mean?")).to_be_visible()
        assert faults_in(projector) == []
        for button in ("Leave screens out", "Mark book", "Asha"):
            press(teacher, button)
            assert faults_in(teacher) == []
        expect(teacher.get_by_role("button", name="Back to the class")).to_be_focused()
