"""`boardwidgets app`: the lessons with no code showing."""

import re

import psutil
import pytest
from playwright.sync_api import expect

from boardwidgets.translations.languages import languages
from tests.browser.lab import LAPTOP, PHONE, Server, Tab
from tests.browser.settling import set_intervals, settle
from tests.browser.test_languages import expect_language, said

pytestmark = pytest.mark.slow


def test_a_pupil_goes_in_plays_loses_the_kernel_carries_on_and_comes_back(browser, tmp_path):
    with Server(tmp_path, app=True) as server:
        tab = Tab(browser, server, None, reduced_motion="reduce", **LAPTOP)
        page, board = tab.page, tab.board()
        stranger = page.request.get(f"{server.url}/voila/render/start-here.ipynb", max_redirects=0)
        assert stranger.status in (302, 403)
        page.goto(f"{server.url}/?token={server.token}")
        port = int(server.url.rpartition(":")[2])
        listening = {
            each.laddr.ip
            for each in psutil.net_connections()
            if each.status == "LISTEN" and each.laddr.port == port
        }
        assert listening <= {"127.0.0.1", "::1"}
        page.get_by_role("link", name="Snakes and Ladders", exact=True).click()
        expect(page.get_by_role("link", name="All the lessons")).to_be_visible()
        board.step()
        played = board.positions()
        assert "import boardwidgets" not in page.inner_text("body")
        expect(page.get_by_text("open the Run menu")).to_be_hidden()
        page.get_by_role("button", name="Next", exact=True).click()
        expect(page.get_by_role("heading", name="How to play")).to_be_in_viewport()
        expect(board.root).to_be_hidden()
        page.get_by_role("button", name="Back", exact=True).click()
        board.wait()
        expect(board.root).to_be_visible()
        assert tab.errors == []

        (kernel,) = server.kernels()  # the front page has given its own back
        kernel.suspend()
        set_intervals(page, patience=100)
        board.button("Roll").click()
        expect(board.root).to_contain_text("Reload the page")
        kernel.kill()
        page.reload()
        board.button("Carry on").click()
        expect(board.root.get_by_role("img")).to_have_attribute("aria-label", played)
        page.get_by_role("link", name="All the lessons").click()
        expect(page.get_by_role("heading", name="Shall we play?")).to_be_visible()
        expect(page.get_by_role("link", name="Ludo", exact=True)).to_be_visible()
        kernels = server.kernels()
        page.evaluate("dispatchEvent(new Event('pagehide'))")  # all that iOS says on leaving
        newest = max(kernels, key=psutil.Process.create_time)
        newest.wait(30)
        page.goto(f"{server.url}/voila/render/nothing.ipynb")
        expect(page.locator("h1")).to_contain_text(re.compile("no such page|404"))
        page.goto(f"{server.url}/nothing")
        assert [error for error in tab.errors if "outside" in error] == []
        page.context.close()


def test_a_jupyter_server_shows_the_same_pages_as_it_would_on_binder(browser, server):
    tab = Tab(browser, server, None, **LAPTOP)
    tab.page.goto(f"{server.url}/voila/render/play/ludo.ipynb?token={server.token}")
    tab.board().step()
    assert server.token not in tab.page.url
    way_back = tab.page.get_by_role("link", name="All the lessons")
    expect(way_back).to_have_attribute("href", f"{server.prefix}/voila/render/start-here.ipynb")
    assert tab.errors == []
    tab.page.reload()
    tab.board().button("Carry on").click()
    tab.page.goto("about:blank")
    tab.page.context.close()


def test_a_lesson_opens_again_at_its_last_screen_unless_a_link_says_otherwise(browser, server):
    page = Tab(browser, server, None, **LAPTOP).page
    lesson = f"{server.url}/voila/render/probability/3-how-long-is-a-game.ipynb"
    page.goto(f"{lesson}?token={server.token}")
    page.get_by_role("button", name="Next", exact=True).click()
    expect(page.get_by_text("Screen 2 of")).to_be_visible()
    for query, screen in (("", 2), ("?screen=1", 1)):
        page.goto(lesson + query)
        expect(page.get_by_text(f"Screen {screen} of")).to_be_visible()
    page.goto("about:blank")
    page.context.close()


def test_the_app_starts_in_the_browsers_language_and_a_change_loses_no_typing(browser, server):
    name = server.notebook('bw.language("hi")', 'bw.question("Half of 24?", 12)')
    tab = Tab(browser, server, None, locale="es-MX", **PHONE)
    page, answer = tab.page, tab.page.locator(".bw-page input[type=text]")
    page.goto(f"{server.url}/voila/render/{name}?token={server.token}")
    expect(page.get_by_role("button", name=said("es", "Check"), exact=True)).to_be_visible()
    settle(page)
    answer.fill("1")
    page.locator(".bw-cog").tap()
    page.get_by_role("button", name=languages()["ar"].name).tap()
    expect_language(page, "ar")
    expect(answer).to_have_value("1")
    with page.expect_request(re.compile("start-here.ipynb")) as first:
        page.get_by_role("link", name=said("ar", "All the lessons")).tap()
    assert first.value.url.endswith("?language=ar")
    expect_language(page, "ar")
    assert tab.errors == []
    page.goto("about:blank")
    page.context.close()
