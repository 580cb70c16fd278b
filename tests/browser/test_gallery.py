"""A made game, from Host this game to a table."""

from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

import boardwidgets as bw
from boardwidgets.hosts.links import binder_link
from boardwidgets.saving.game_files import MadeGame
from tests.browser.binder import REPOSITORY, Binder
from tests.browser.devices import faults, fits_across, press
from tests.browser.lab import Board
from tests.browser.test_tables import friends_link

BOARD = bw.Board({3: 12, 17: 6}, size=20, labels={4: "Lava"})
GAME = MadeGame("Volcano", bw.SnakesAndLadders(BOARD, squares={5: "swap"}, head_start=[0, 2]))


def bring(page, game):
    press(page, "Share")
    page.get_by_label("Paste a code").fill(game.code)
    press(page, "Open it")
    press(page, "Share")


def bring_and_host(page, game):
    bring(page, game)
    press(page, "Host this game")


@pytest.mark.slow
def test_on_binder_the_workshop_opens_a_club_whose_members_bring_games_too(devices, tmp_path):
    with Binder(tmp_path / "home") as server:
        workshop = binder_link(REPOSITORY, "play/make-a-game.ipynb", with_code=False)
        maker = devices.new(server.launch(workshop))
        bring_and_host(maker, GAME)
        with maker.expect_popup() as opened:
            maker.get_by_role("button", name="Open a club with it").click()
        host = opened.value
        expect(host.get_by_role("heading", name="Volcano")).to_be_visible()
        assert faults(host) == []
        press(host, "Tables")

        asha = devices.pupil(friends_link(host), "Asha")
        press(asha, "Make a game")
        bring_and_host(asha, GAME._replace(title="Glacier"))
        press(asha, "Send it to the host")
        press(host, "Gallery")
        host.get_by_role("button", name="Tap to read it").click()
        press(host, "Yes, show them")
        expect(host.get_by_text("Square 4: Lava")).to_be_visible()
        press(host, "Let it in")
        expect(asha.get_by_text("Your game is in the gallery!")).to_be_visible()
        assert fits_across(asha)
        assert faults(asha) == []
        for button in ("Open a table", "Easy bot", "Start the game"):
            press(asha, button)

        press(host, "Tables")
        press(host, "Follow table 1")
        press(host, "Show the chances")
        expect(host.locator(".bw-chance-bar")).to_be_visible()
        for page in (maker, host, asha):
            page.goto("about:blank")


@pytest.mark.slow
def test_on_binder_a_games_link_opens_it_for_a_colleague_who_then_hosts_a_club(devices, tmp_path):
    with Binder(tmp_path / "home") as server:
        workshop = binder_link(REPOSITORY, "play/make-a-game.ipynb", with_code=False)
        maker = devices.new(server.launch(workshop))
        bring(maker, GAME)
        link = maker.get_by_label("The game's link").input_value()
        assert server.token not in link
        assert server.prefix not in unquote(link)
        (kernel,) = server.kernels()
        maker.goto("about:blank")
        kernel.wait(60)  # or five pages would use up Binder's memory

        colleague = devices.new(server.launch(link))
        expect(colleague.get_by_text("Volcano").first).to_be_visible()
        Board(colleague.locator(".bw-game").last).step()
        assert server.token not in colleague.url
        colleague.get_by_role("link", name="All the lessons").click()
        with colleague.expect_popup() as opened:
            colleague.get_by_role("button", name="Host", exact=True).click()
        host = opened.value
        assert friends_link(host).startswith(f"{server.url}/club/join/")
        assert server.token not in host.content()
        asha = devices.pupil(friends_link(host), "Asha")
        expect(host.get_by_text("Here: 1")).to_be_visible()
        for page in (colleague, host, asha):
            page.goto("about:blank")
