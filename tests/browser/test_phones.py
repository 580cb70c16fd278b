"""Stand-ins for what phones do: a keyboard that takes half the window, and having no voice."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import fits_across, press, tap_secret
from tests.browser.lab import PHONE
from tests.browser.settling import QUICK_COUNTING, settle
from tests.classes import ClassProcess, write_lesson

pytestmark = pytest.mark.slow
WHOLE = {"width": 390, "height": 664}
ABOVE_THE_KEYBOARD = {"width": 390, "height": 330}  # which makes it wider than it is high
SCREENS = {
    "Dots": "bw.activity(seed=1)",
    "Typed": 'bw.question("How many squares?", 100, picture=bw.SnakesAndLadders().board)',
    "Reasons": 'bw.explain("Why is it long?", words=["snake", "ladder"])',
    "Lab": "bw.game_lab(bw.SnakesAndLadders())",
    "Board": """deck = bw.Deck.named("times-3")
bw.play(bw.Match(bw.SnakesAndLadders(deck=deck, every_turn=True), first=0))""",
}
# A phone scrolls just far enough to show the box, and knows nothing of what lies over it.
IS_UNCOVERED = """async box => {
  for (const frame of [1, 2]) await new Promise(requestAnimationFrame);
  box.scrollIntoView({ block: "nearest" });
  const { left, right, top, bottom } = box.getBoundingClientRect();
  return [top + 4, bottom - 4].every(y => document.elementFromPoint((left + right) / 2, y) === box);
}"""
WITH_NO_VOICE = {
    "no speech at all": "delete window.speechSynthesis; delete window.SpeechSynthesisUtterance",
    "speech that fails": """
      speechSynthesis.getVoices = () => [];
      speechSynthesis.speak = (it) =>
        setTimeout(() => it.onerror?.({ type: "error", error: "synthesis-failed" }));""",
}


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    home = tmp_path_factory.mktemp("phones")
    write_lesson(home / "lessons" / "ours.ipynb", SCREENS, QUICK_COUNTING)
    with ClassProcess(home, "--lesson=ours") as room:
        yield room


def type_with_the_keyboard_up(box, words):
    """Half is typed before the window has shrunk, and half after."""
    page = box.page
    box.tap()
    page.keyboard.type(words[:1])
    page.set_viewport_size(ABOVE_THE_KEYBOARD)
    settle(page)
    page.keyboard.type(words[1:])
    expect(box).to_be_focused()
    expect(box).to_have_value(words)
    assert box.evaluate(IS_UNCOVERED)
    assert fits_across(page)


def put_the_keyboard_away(page):
    page.set_viewport_size(WHOLE)
    page.wait_for_function("document.documentElement.scrollHeight <= innerHeight")


def turn_to(page, title):
    press(page, "Next")
    page.get_by_role("heading", name=title).wait_for()


def test_a_keyboard_that_shrinks_the_window_loses_no_typing_and_hides_no_box(devices, room):
    page = devices.new(room.base, PHONE | {"viewport": WHOLE})
    for label, words in (("Class code", room.pupils[-6:]), ("Your name", "Asha")):
        type_with_the_keyboard_up(page.get_by_label(label), words)
        with page.expect_navigation():
            page.keyboard.press("Enter")
        put_the_keyboard_away(page)
    tap_secret(page)
    turn_to(page, "Dots")
    for title, words, button, reply in (
        ("Typed", "100", "Check", "Right"),
        ("Reasons", "The snakes", "Tell my teacher", "teacher"),
        ("Lab", "30", "Record it", "Your prediction is 30"),
    ):
        turn_to(page, title)
        type_with_the_keyboard_up(page.get_by_role("textbox"), words)
        press(page, button)
        expect(page.get_by_role("status").filter(has_text=reply).first).to_be_in_viewport()
        put_the_keyboard_away(page)
    turn_to(page, "Board")
    press(page, "Roll")
    type_with_the_keyboard_up(page.get_by_role("textbox"), "99")
    press(page, "Check")
    put_the_keyboard_away(page)


@pytest.mark.parametrize("device", WITH_NO_VOICE)
def test_with_no_voice_a_child_is_shown_the_number_and_a_grown_up_is_told(devices, room, device):
    page = devices.pupil(room.pupils, device)
    turn_to(page, "Dots")
    page.add_init_script(WITH_NO_VOICE[device])
    page.reload()
    page.get_by_role("button", name="Begin").tap()
    expect(page.locator(".bw-said")).to_contain_text("Find")
    page.get_by_role("button", name="Say it again").tap()
    number = page.locator(".bw-backdrop ellipse").count()
    page.get_by_role("button", name=str(number), exact=True).tap()
    expect(page.locator(".bw-said")).to_contain_text("Yes!")
    page.get_by_role("button", name="Grown-ups").press("Enter")
    expect(page.get_by_text("so read the words here aloud")).to_be_visible()

    for title in list(SCREENS)[1:]:
        turn_to(page, title)
    press(page, "Roll")
    note = page.get_by_text("This device has no English voice")
    for button in ("Read it", "Read aloud"):
        press(page, button)
        expect(note).to_be_visible()
        note.evaluate("note => note.replaceChildren()")
    expect(page.get_by_role("button", name="Read aloud")).to_have_attribute("aria-pressed", "false")
    expect(page.locator("[data-reading]")).to_have_count(0)
