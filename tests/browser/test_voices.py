"""Speech in each language with stand-in voices, and tracing in each script's digits."""

import json

import pytest
from playwright.sync_api import expect

from boardwidgets.activities.number_path.model.strokes import STROKES
from boardwidgets.bidi import unmarked
from boardwidgets.translations.languages import open_language
from tests.browser.devices import press, tap_secret
from tests.browser.lab import PHONE
from tests.browser.settling import QUICK_COUNTING, settle
from tests.classes import ClassProcess, write_lesson

pytestmark = pytest.mark.slow
SCREENS = {"Find": 'bw.activity("find", up_to=5)', "Path": "bw.number_path()"}
VOICES = """
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
  speechSynthesis.getVoices = () => %s.map(
    ([lang, localService]) => ({ name: lang, lang, localService }));
  speechSynthesis.speak = (it) => {
    if (it.text) said.push([it.lang, it.text.trim()]);
    setTimeout(() => it.onend?.({ type: "end" }));
  };
"""
ADD_WORDS = """html => {
  const words = Object.assign(document.createElement("div"), { innerHTML: html });
  words.dataset.filling = "";
  document.querySelector(".bw-lesson").append(words);
  said.length = 0;
}"""
# Puts each digit in a copy of the button, and follows it as a slightly unsteady finger would.
UNTRACEABLE = """(button, digits) => Object.keys(digits).filter((digit) => {
  const strokes = digits[digit];
  const copy = button.cloneNode(true);
  const ink = copy.querySelector(".bw-ink");
  ink.innerHTML = strokes.map((d) => `<path d="${d}" pathLength="1"/>`).join("");
  button.replaceWith(copy);
  button = copy;
  copy.dispatchEvent(new Event("bw-drawn", { bubbles: true }));
  let isDone = false;
  copy.click = () => (isDone = true);
  const wasDoneAtOnce = !copy.querySelector("circle").hasAttribute("transform");
  for (const path of ink.children) {
    for (let length = 0; length < path.getTotalLength() + 12; length += 12) {
      const { x, y } = path.getPointAtLength(length).matrixTransform(path.getScreenCTM());
      const finger = { clientX: x + 6 * Math.sin(length), clientY: y + 4, buttons: 1 };
      copy.dispatchEvent(new PointerEvent("pointermove", finger));
    }
  }
  return !isDone || wasDoneAtOnce;
})"""


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    home = tmp_path_factory.mktemp("voices")
    write_lesson(home / "lessons" / "ours.ipynb", SCREENS, QUICK_COUNTING)
    with ClassProcess(home, "--lesson=ours") as room:
        yield room


def words(code, english):
    return unmarked(open_language(code).gettext(english))


def pupil(devices, room, name, code, voices):
    page = devices.new(room.pupils, PHONE | {"locale": code})
    page.add_init_script(VOICES % json.dumps(voices))
    page.reload()
    page.locator("#name").fill(name)
    page.locator("#name").press("Enter")
    tap_secret(page)
    page.locator(".bw-pager button").last.tap()
    expect(page.locator(".bw-parrot")).to_be_visible()
    return page


def read_aloud(page, html):
    page.evaluate(ADD_WORDS, html)
    page.locator(".bw-read").evaluate("button => button.click()")
    expect(page.locator(".bw-read")).to_have_attribute("aria-pressed", "false")
    page.locator("[data-filling]").evaluate("words => words.remove()")
    return page.evaluate("said")


def test_each_voice_reads_only_its_own_language(devices, room):
    voices = [[lang, True] for lang in ("en-GB", "mr-IN", "hi-IN", "es-MX", "fa-IR", "ar_SA")]
    page = pupil(devices, room, "Asha", "hi", voices)
    press(page, words("hi", "Begin"))
    page.wait_for_function("said.length")
    assert page.evaluate("said") == [["hi-IN", page.locator(".bw-said").inner_text().strip()]]
    html = (
        "<p>\u200f\u2068Asha\u2069 की बारी। Now count all of them.</p>"
        "<p>Is १/२ more?</p><p>مرحبا</p><p lang='es'>Hola. What is this?</p>"
    )
    assert read_aloud(page, html) == [
        ["hi-IN", "Asha की बारी।"],
        ["en-GB", "Now count all of them."],
        ["en-GB", "Is 1 over 2 more?"],
        ["ar_SA", "مرحبا"],
        ["es-MX", "Hola."],
        ["en-GB", "What is this?"],
    ]


def test_an_english_page_leaves_out_what_only_another_voice_could_read(devices, room):
    page = pupil(devices, room, "आशा", "en", [["en-GB", True]])
    page.locator(".bw-pager button").last.tap()
    expect(page.locator(".bw-said")).to_contain_text("आशा")
    page.locator(".bw-parrot").tap()
    page.wait_for_function("said.length")
    assert all(text.isascii() for _voice, text in page.evaluate("said"))
    html = "<p>पासे पर कितने dots हैं?</p><p>Count them.</p>"
    assert read_aloud(page, html) == [["en-GB", "Count them."]]


def test_with_no_voice_of_the_language_there_are_pictures_and_the_adults_are_told(devices, room):
    page = pupil(devices, room, "Ravi", "hi", [["en-GB", True], ["hi-IN", False]])
    press(page, words("hi", "Begin"))
    note = words("hi", "This device has no voice for this language.")
    expect(page.locator(".bw-dock [role=status]")).to_have_text(note)
    dots = page.locator(".bw-backdrop ellipse").count()
    press(page, str(dots))
    expect(page.locator(".bw-said")).to_contain_text(words("hi", "Yes!"))
    page.locator(".bw-dock [role=status]").evaluate("note => note.replaceChildren()")
    page.locator(".bw-pager button").last.tap()
    press(page, words("hi", "Begin"))
    assert page.locator(".bw-dock [role=status]").text_content() == ""
    assert page.evaluate("said") == []
    assert read_aloud(page, "<p>गिनो</p><p>Count them.</p>") == [["en-GB", "Count them."]]
    expect(devices.new(room.teacher).get_by_text("No voice for their")).to_contain_text("Ravi")


def test_a_finger_can_trace_every_digit_of_every_script(devices, room):
    page = pupil(devices, room, "Noor", "en", [])
    teacher = devices.new(room.teacher)
    teacher.get_by_label("Step for Noor").select_option("To 3")
    expect(teacher.get_by_text("Noor is now on")).to_be_visible()
    page.locator(".bw-pager button").last.tap()
    for button in ("Begin", "Go on", "Count one"):
        press(page, button)
    button = page.locator(".bw-tracing")
    expect(button).to_be_visible()
    settle(page)
    assert button.evaluate(UNTRACEABLE, STROKES) == []
