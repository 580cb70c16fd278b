"""Games with others, each player in a browser of their own."""

from contextlib import ExitStack, suppress

import pytest
from playwright.sync_api import TimeoutError as TimedOut
from playwright.sync_api import expect

from boardwidgets.hosts.links import club_link
from tests.browser.binder import REPOSITORY, Binder
from tests.browser.browser_copies import BrowserCopies, bring_back, keep_a_locked_copy
from tests.browser.devices import faults, fits_across, press
from tests.browser.lab import LAPTOP, PHONE, Board
from tests.browser.settling import settle
from tests.classes import ClassProcess
from tests.players import change_kept_games, wind_forward

MY_TURN = '.bw-shared:has([data-turn="mine"])'
PICTURE = '.bw-cover [role="img"]'
STILL = {"reduced_motion": "reduce"}


def jump_ahead(room, devices, pages, change):
    """Kill the server, change its games, and wait for every page to come back by itself."""
    assert devices.errors == []
    with ExitStack() as loads:
        for page in pages:
            loads.enter_context(page.expect_event("load"))
        room.kill_and_restart(lambda: change_kept_games(room.book, change))
    for page in pages:
        expect(page.locator(".bw-at-games canvas").first).to_be_visible(timeout=120_000)
    devices.errors[:] = [each for each in devices.errors if "outside" in each]


def play_to_the_end(*pages):
    for _ in range(400):
        if all(page.locator(".bw-won").count() for page in pages):
            return
        for page in pages:
            with suppress(TimedOut):  # it is another page's turn, or has just become so
                page.locator(MY_TURN).wait_for(timeout=500)
                letters = page.locator(".bw-letters button")
                due = letters.first if letters.count() else page.locator(".bw-roll")
                due.click(timeout=3000)
                settle(page)
    raise AssertionError("The game did not end")


def friends_link(host):
    return host.get_by_role("link", name="Link for a friend").get_attribute("href")


def board(page):
    return Board(page.locator(".bw-at-games"))


@pytest.mark.slow
def test_each_game_is_played_to_its_end_on_separate_pages(devices, tmp_path):
    with ClassProcess(tmp_path, "--lesson=ludo") as room:
        asha = devices.pupil(room.pupils, "Asha", PHONE | STILL)
        ben = devices.pupil(room.pupils, "Ben", LAPTOP)
        for page in (asha, ben):
            press(page, "Play with others")
        for game in ("Ludo", "Snakes and Ladders", "Moksha Patam", "Pachisi"):
            press(asha, "Open a table")
            ben.get_by_role("button", name="Sit down").click()
            expect(asha.get_by_role("list", name="Seats")).to_contain_text("Ben")
            press(asha, game)
            expect(ben.locator("main")).to_contain_text(f"{game}. The usual rules.")
            assert game != "Ludo" or faults(asha) + faults(ben) == []
            press(asha, "Start the game")
            expect(ben.get_by_text("You are the owl")).to_be_visible()
            jump_ahead(room, devices, [asha, ben], lambda record: wind_forward(record, 3))
            play_to_the_end(asha, ben)
            assert board(asha).positions() == board(ben).positions()
            assert asha.locator(".bw-won").inner_text() == ben.locator(".bw-won").inner_text()
            assert fits_across(asha)
            assert game != "Ludo" or faults(asha) + faults(ben) == []
            for page in (asha, ben):
                press(page, "Leave")


@pytest.mark.parametrize("devices", ["firefox"], indirect=True)
@pytest.mark.slow
def test_a_whole_round_of_a_tournament(devices, tmp_path):
    with ClassProcess(tmp_path, command="club") as room:
        host = devices.new(room.teacher)
        pages = [devices.pupil(room.pupils, name, LAPTOP) for name in ("Asha", "Ben", "Cy", "Di")]
        expect(host.get_by_text("Here: 4")).to_be_visible()
        press(host, "Set up")
        host.get_by_label("Tables of").select_option("2")
        assert faults(host) == []
        press(host, "Deal the tables")
        pages[0].get_by_label("Predict").fill("25")
        press(pages[0], "Record it")
        press(host, "Start the round")
        expect(host.locator(".bw-tile canvas").first).to_be_visible()
        assert faults(host) == []
        jump_ahead(room, devices, [host, *pages], lambda record: wind_forward(record, 2))
        play_to_the_end(*pages)
        press(host, "Standings")
        expect(host.get_by_text("Every result is in.")).to_be_visible()
        expect(host.get_by_role("cell", name="12", exact=True)).to_have_count(2)
        assert faults(host) == []
        press(host, "Game lengths")
        press(host, "Show the exact curve")
        expect(host.locator("main")).to_contain_text("Our games: 2 games")
        press(host, "Tables")
        press(host, "Next round")
        for page in pages:
            expect(page.get_by_role("heading", name="Round 2, table")).to_be_visible()


def test_on_a_phone_a_finger_picks_a_token_with_no_scrolling(devices, tmp_path):
    def to_a_choice(record):
        wind_forward(record, 0)
        due = next(at for at, each in enumerate(record.history) if each.state.choices[1:])
        del record.history[due + 1 :]

    with ClassProcess(tmp_path, "--lesson=ludo") as room:
        short = PHONE | {"viewport": {"width": 390, "height": 664}}
        pages = [devices.pupil(room.pupils, name, short) for name in ("Asha", "Ben")]
        for page in pages:
            press(page, "Play with others")
        press(pages[0], "Open a table")
        pages[1].get_by_role("button", name="Sit down").tap()
        expect(pages[0].get_by_role("list", name="Seats")).to_contain_text("Ben")
        press(pages[0], "Start the game")
        expect(pages[1].get_by_text("You are the owl")).to_be_visible()
        jump_ahead(room, devices, pages, to_a_choice)
        for page in pages:
            settle(page)
        mover, other = sorted(pages, key=lambda page: -page.locator(".bw-letters button").count())
        for part in (".bw-banner", ".bw-layers", ".bw-letters"):
            expect(mover.locator(part)).to_be_in_viewport(ratio=0.98)
        assert mover.locator(".bw-layers").bounding_box()["width"] > 380
        assert mover.evaluate("document.documentElement.scrollHeight <= innerHeight")
        assert faults(mover) == []
        before = board(other).positions()
        mover.get_by_role("button", name="B: the token").tap()
        expect(other.locator(PICTURE)).not_to_have_attribute("aria-label", before)
        expect(mover.locator(PICTURE)).not_to_have_attribute("aria-label", before)
        press(mover, "Undo")
        press(other, "Yes, undo")
        expect(mover.locator(PICTURE)).to_have_attribute("aria-label", before)


@pytest.mark.slow
def test_the_front_page_opens_a_club_under_a_prefix(run, server, devices):
    tab = run()
    with tab.page.expect_popup() as opened:
        tab.page.get_by_role("button", name="Host", exact=True).click()
    host = opened.value
    expect(host.get_by_role("img", name="The QR code for joining")).to_be_visible()
    assert friends_link(host).startswith(f"{server.url}/club/join/")
    asha = devices.pupil(friends_link(host), "Asha")
    press(asha, "Open a table")
    press(asha, "Easy bot")
    press(asha, "Start the game")
    expect(host.get_by_role("button", name="Follow table 1")).to_be_visible()
    for address in ("api/contents", "club/games", "club/teach", "club/start"):
        assert asha.request.get(f"{server.url}/{address}", max_redirects=0).status in (302, 403)


@pytest.mark.slow
def test_on_binder_the_hosts_browser_brings_the_league_back(devices, tmp_path):
    with Binder(tmp_path / "first") as server:
        host = devices.new(server.launch(club_link(REPOSITORY)))
        press(host, "Set up")
        for name in ("Asha", "Ben"):
            host.get_by_label("The name of a player with no device").fill(name)
            press(host, "Add this player")
        press(host, "Deal the tables")
        press(host, "Enter the result of table 1")
        host.get_by_label("Ben", exact=True).select_option("1st")
        press(host, "Save")
        expect(host.get_by_role("button", name="Download the club book")).to_be_visible()
        keep_a_locked_copy(host)
        BrowserCopies(host, "club-book").once(lambda copies: copies)
        host.goto("about:blank")
    with Binder(tmp_path / "second", server.port) as server:
        host.goto(f"{server.url}/class/start?token={server.token}")
        expect(host.get_by_role("button", name="Pupils choose their own")).to_be_visible()
        expect(host.get_by_role("button", name="Bring it back")).to_have_count(0)
        host.goto(server.launch(club_link(REPOSITORY)))
        bring_back(host)
        press(host, "Standings")
        expect(host.get_by_role("row", name="1 Ben 12")).to_be_visible()
        host.goto("about:blank")


@pytest.mark.slow
def test_a_team_game_counts_down_in_view_and_its_host_can_pause_it(devices, tmp_path):
    with ClassProcess(tmp_path, command="club") as room:
        host = devices.new(room.teacher)
        asha, _ = (devices.pupil(room.pupils, name, PHONE | STILL) for name in ("Asha", "Ben"))
        expect(host.get_by_text("Here: 2")).to_be_visible()
        press(host, "Set up")
        press(host, "Start a team game")
        countdown = asha.get_by_role("timer").filter(has_text="Seconds to roll")
        expect(countdown).to_be_in_viewport()
        assert faults(asha) + faults(host) == []
        press(host, "Pause")
        expect(countdown).to_be_hidden()
        press(host, "Carry on")
        expect(asha.get_by_text("Time ran out")).to_be_visible(timeout=60_000)
