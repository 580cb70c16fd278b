"""Switches, reading aloud and sounds, on a pupil's device in a live class."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.devices import faults, press
from tests.browser.lab import LAPTOP, PHONE
from tests.browser.settling import QUICK_COUNTING, settle
from tests.classes import ClassProcess, write_lesson

TWO_SWITCHES = (Path(__file__).parents[1] / "samples" / "v1-access.json").read_text()
ENDINGS = [
    'bw.SnakesAndLadders(finish="reach"), positions=[[99], [99]]',
    "bw.Ludo(), positions=[[54, 57, 57, 57]] * 2",
    "bw.GyanChaupar(die=bw.Die(2)), positions=[[66], [66]]",
    "bw.Pachisi(tokens=2), positions=[[82, 84]] * 2",
]
SCREENS = {
    **{f"Game {at}": f"bw.play(bw.Match({each}, seed=1))" for at, each in enumerate(ENDINGS)},
    "Race": 'bw.count_on("ten", players="pair", seed=1)',  # which throws 2 first
    "Dots": 'bw.activity(["dots", "line"], seed=1)',
    "Typed": 'bw.question("What is 1/2 of 4?", 2, because="Two twos.")',
    "Built": 'bw.diagram("dot-plot", values=[3, 4, 4])',
}
EARS = """
window.said = [], window.tones = 0;
speechSynthesis.getVoices = () => [];
speechSynthesis.speak = (it) => {
  if (it.text) said.push(it.text);
  setTimeout(() => it.onend?.({ type: "end" }));
};
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at) };
"""


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    home = tmp_path_factory.mktemp("access")
    write_lesson(home / "lessons" / "ours.ipynb", SCREENS, QUICK_COUNTING)
    with ClassProcess(home, "--lesson=ours") as room:
        yield room


def arrive(devices, room, name, screen, kept=None):
    page = devices.pupil(room.pupils, name, LAPTOP | {"reduced_motion": "reduce"})
    page.locator("#bw-next").wait_for()
    for title in list(SCREENS)[: list(SCREENS).index(screen) + 1]:
        press(page, "Next")
        page.get_by_role("heading", name=title).wait_for()
    page.add_init_script(EARS)
    if kept:
        page.evaluate("text => localStorage.setItem('boardwidgets/access', text)", kept)
    page.reload()
    page.locator(".bw-game button:visible").first.wait_for()
    settle(page)
    return page


def hit(page, key):
    page.locator("[data-scanned]").first.wait_for()
    page.keyboard.press(key)
    settle(page)


def scan_to(page, control):
    """Step with one switch and choose with the other, down through any groups."""
    control.wait_for()
    settle(page)
    for _ in range(80):
        if control.get_attribute("data-scanned") is None:
            hit(page, "Space")
            continue
        is_alone = page.locator("[data-scanned]").count() == 1
        hit(page, "Enter")
        if is_alone:
            return
    raise AssertionError("Scanning never reached it")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.mark.slow
def test_two_switches_finish_every_game(devices, room):
    page = arrive(devices, room, "Asha", "Game 0", TWO_SWITCHES)
    for at in range(len(ENDINGS)):
        page.get_by_role("heading", name=f"Game {at}").wait_for()
        for _ in range(40):
            page.locator(".bw-won, [data-scanned]").first.wait_for()
            if page.locator(".bw-won").count():
                break
            hit(page, "Enter")
        expect(page.locator(".bw-winners")).to_be_visible()
        scan_to(page, page.locator("#bw-next"))


def test_two_switches_count_answer_type_and_build(devices, room):
    page = arrive(devices, room, "Ben", "Dots", TWO_SWITCHES)
    scan_to(page, button(page, "Begin"))
    scan_to(page, page.locator(".bw-taps button").last)
    expect(page.locator(".bw-game")).to_contain_text(re.compile("Yes!|count|again", re.I))
    scan_to(page, page.locator("#bw-next"))
    scan_to(page, page.get_by_label("Your answer"))
    for key in ("2", "Done", "Check"):
        scan_to(page, button(page, key))
    expect(page.get_by_text("Right. Two twos.")).to_be_visible()
    scan_to(page, page.locator("#bw-next"))
    for column in (0, 1, 1):
        scan_to(page, page.locator(".bw-spot").nth(column))
    scan_to(page, button(page, "Check"))
    expect(page.get_by_text("Use your dots to find these.")).to_be_visible()
    assert faults(page) == []


@pytest.mark.slow
def test_space_alone_races_on_and_one_switch_is_set_by_a_long_press(devices, room):
    page = arrive(devices, room, "Cleo", "Race")
    button(page, "Roll").press("Space")
    expect(page.get_by_role("group", name="Choose with the arrow keys")).to_be_focused()
    page.keyboard.press("Space")
    page.wait_for_function("said.includes('one')")
    expect(page.get_by_role("button", name=re.compile("Settings|Read aloud"))).to_have_count(0)
    settings = button(page, "Grown-ups")
    settings.click()
    expect(page.get_by_text("keep that button pressed")).to_be_visible()
    settings.click(delay=1200)
    press(page, "Language, sound and switches")
    page.get_by_label("Scanning").select_option("One switch")
    page.get_by_label("Seconds on each").select_option("1")
    press(page, "Done")
    page.locator(".bw-leave-settings").click()
    lit = "[...document.querySelectorAll('[data-scanned]')].map(each => each.ariaLabel).join()"
    first = page.wait_for_function(lit).json_value()
    page.wait_for_function(f"first => {lit} !== first", arg=first)
    past_two = page.get_by_role("img", name=re.compile(r"on ([3-9]|10)\b"))
    for _ in range(100):
        if past_two.count():
            break
        page.locator(":is(.bw-roll, .bw-window button)[data-scanned]").first.wait_for()
        hit(page, "Enter")
    expect(past_two.first).to_be_attached()


@pytest.mark.slow
def test_a_screen_is_read_aloud_and_games_are_silent_until_asked(devices, room):
    page = arrive(devices, room, "Dev", "Typed")
    press(page, "Read aloud")
    expect(button(page, "Read aloud")).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("said")[:2] == ["Typed", "What is 1 over 2 of 4?"]
    page.get_by_label("Your answer").fill("2")
    press(page, "Check")
    expect(page.get_by_text("Right.")).to_be_visible()
    assert page.evaluate("tones") == 0
    page.get_by_role("button", name="Settings").click()
    expect(page.get_by_text("keep that button pressed")).to_be_visible()
    press(page, "Done")
    page.get_by_role("button", name="Settings").click(delay=1200)
    page.get_by_label("Game sounds").check()
    press(page, "Done")
    page.wait_for_function("tones > 0")
    before = page.evaluate("tones")
    press(page, "Check")
    page.wait_for_function("before => tones > before", arg=before)


@pytest.mark.slow
def test_an_upright_phone_gets_large_cards_and_a_cards_corner_is_that_card(devices, room):
    page = arrive(devices, room, "Eve", "Dots")
    press(page, "Begin")
    cards = page.locator(".bw-taps button")
    expect(cards).to_have_count(5)
    page.set_viewport_size(PHONE["viewport"])
    page.wait_for_function("document.querySelector('.bw-taps button').offsetWidth > 100")
    page.wait_for_function("document.querySelector('.bw-pictures').offsetHeight > 300")
    assert faults(page) == []
    box = cards.nth(1).bounding_box()  # whose corners are nearer the middles of the cards below
    cards.nth(1).evaluate("""card => new MutationObserver(() => (window.wasTouched = true))
        .observe(card, { attributeFilter: ["data-touched"] })""")
    cards.nth(1).click(position={"x": 10, "y": box["height"] - 4})
    assert page.evaluate("window.wasTouched")
