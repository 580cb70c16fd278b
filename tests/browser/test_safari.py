"""What a pupil does on an iPad, in Safari's engine. Their classmates and teacher use Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import press
from tests.browser.settling import QUICK_COUNTING
from tests.browser.test_counting import NAMES
from tests.browser.webkit import IPAD, NARROWEST
from tests.classes import ClassProcess, write_lesson

# The warning is of Selenium's own call to itself.
pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]
PICTURE = '.bw-cover [role="img"]'
FOLLOW_A_LINK = """
history.pushState(null, "", arguments[0]);
dispatchEvent(new PopStateEvent("popstate"));
"""
COLOURS_ON_THE_BOARD = """
const board = document.querySelector(".bw-layers canvas");
const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
return new Set(new Uint32Array(data.buffer)).size;
"""


def join(safari, link, name, size=IPAD):
    safari.open(link, size).type("Your name", name)
    safari.press("Join")
    for _ in range(2):
        safari.touch(safari.find('.bw-secret button[value]:not([aria-pressed="true"])'))
    safari.find(".bw-page")


def positions(safari):
    return safari.find(PICTURE).get_attribute("aria-label")


def positions_after(safari, earlier):
    safari.until(lambda: positions(safari) != earlier)
    return positions(safari)


def wait_for_a_painted_board(safari):
    safari.find(".bw-layers canvas")
    safari.until(lambda: safari.run(COLOURS_ON_THE_BOARD) > 100)


def test_a_pupil_joins_answers_and_finds_their_work_after_a_reload(safari, devices, tmp_path):
    screens = {
        "Vote": 'bw.predict("How long?", ["Short", "Long"])',
        "Typed": 'bw.question("What is 1/2 of 4?", 2, because="Two twos.")',
        "Review": """race = bw.Match(bw.SnakesAndLadders(), seed=198, first=0)
while not race.over: race.roll()
bw.review(race)""",
    }
    write_lesson(tmp_path / "lessons" / "ours.ipynb", screens)
    with ClassProcess(tmp_path, "--lesson=ours") as room:
        teacher = devices.new(room.teacher)
        join(safari, room.pupils, "Zoë", NARROWEST)
        safari.press("Next")
        safari.press("Long")
        expect(teacher.get_by_role("row", name="Zoë")).to_contain_text("Long")
        assert safari.overflow() == [0, 0]
        safari.press("Next")
        safari.type("Your answer", "2")
        safari.press("Check")
        safari.sees("Two twos.")
        assert safari.overflow() == [0, 0]
        safari.driver.refresh()
        safari.sees("Two twos.")
        safari.press("Next")
        threads, chart = (safari.find(part).rect for part in (".bw-threads", ".bw-bands"))
        assert threads["y"] + threads["height"] == pytest.approx(chart["y"], abs=2)
        press(teacher, "Mark book")
        expect(teacher.get_by_role("row", name="Zoë")).to_contain_text("1 of 1")
        safari.driver.get("about:blank")
        teacher.goto("about:blank")


def test_a_game_is_shared_with_a_friend_in_another_browser(safari, devices, tmp_path):
    with ClassProcess(tmp_path, command="club") as room:
        join(safari, room.pupils, "Asha")
        ben = devices.pupil(room.pupils, "Ben")
        safari.press("Open a table")
        ben.get_by_role("button", name="Sit down").tap()
        safari.sees("Ben")
        safari.press("Snakes and Ladders")
        safari.press("Start the game")
        wait_for_a_painted_board(safari)
        now, rollers = positions(safari), set()
        bens_roll = ben.locator('.bw-shared:has([data-turn="mine"]) .bw-roll[aria-disabled=false]')
        ashas_roll = '.bw-shared:has([data-turn="mine"]) .bw-roll'
        while len(rollers) < 2:
            safari.until(lambda: safari.look_for(ashas_roll) or bens_roll.count())
            if roll := safari.look_for(ashas_roll):
                safari.touch(roll)
            else:
                bens_roll.tap()
            rollers.add("Asha" if roll else "Ben")
            now = positions_after(safari, now)
            expect(ben.locator(PICTURE)).to_have_attribute("aria-label", now)
        assert safari.overflow() == [0, 0]
        safari.driver.get("about:blank")
        ben.goto("about:blank")


def test_a_child_counts_to_ten_by_touch(safari, tmp_path):
    race = {"Race": 'bw.count_on("ten", players="alone")'}
    write_lesson(tmp_path / "lessons" / "ours.ipynb", race, QUICK_COUNTING)
    with ClassProcess(tmp_path, "--lesson=ours") as room:
        join(safari, room.pupils, "Asha")
        safari.press("Next")
        square = 0
        while square < 10:
            safari.press("Roll")
            throw = safari.until(lambda: re.search(r"rolled (\w+)", safari.find(".bw-said").text))
            for _ in range(min(NAMES.index(throw[1]) + 1, 10 - square)):
                square += 1
                safari.touch(safari.find(f'.bw-window button[value="{square}"]'))
        assert safari.find("button", "Play again")
        assert safari.overflow() == [0, 0]
        safari.driver.get("about:blank")


def test_the_site_plays_a_game_keeps_it_and_marks_an_answer(safari, host):
    safari.open(host.url)
    safari.touch(safari.find('a[href*="play/snakes-and-ladders"]'))
    wait_for_a_painted_board(safari)
    at_first = positions(safari)
    safari.press("Roll")
    played = positions_after(safari, at_first)
    assert safari.overflow() == [0, 0]
    safari.until(lambda: safari.run("return document.querySelector('[data-offline-ready]')"))

    host.is_down = True
    safari.driver.refresh()
    safari.press("Carry on")
    safari.until(lambda: positions(safari) == played)
    safari.run(FOLLOW_A_LINK, f"{host.url}probability/3-how-long-is-a-game.html?screen=3")
    safari.type("Your name", "Asha")
    safari.press("Start")
    safari.type("Your prediction", "30")
    safari.press("Record it")
    safari.press("Play 100")
    safari.sees("100 games")


def test_a_crash_as_python_starts_gets_one_more_try(devices, host):
    """WebKit does this only now and then, so the worker's report of it is stood in for."""
    crash = "pythonWorker.onmessage({ data: { do: 'failed', cause: 'RuntimeError: Out of' } })"
    page = devices.new("about:blank")
    page.add_init_script("Worker.prototype.postMessage = () => {}")
    page.goto(host.url)
    with page.expect_event("load"):
        page.evaluate(f"setTimeout(() => {crash})")
    assert devices.errors == []
    page.evaluate(crash)
    expect(page.get_by_text("This page could not carry on")).to_be_visible()
    assert devices.errors.pop() == "RuntimeError: Out of"
