"""What runs from the right on an Arabic page, and what does not."""

import pytest

from boardwidgets.language import Language, _, in_language
from boardwidgets.translations.languages import open_language
from tests.browser.devices import fits_across, tap_secret
from tests.browser.lab import PHONE
from tests.browser.settling import settle
from tests.classes import ClassProcess, write_lesson

pytestmark = pytest.mark.slow
ALI, OMAR = "علي", "عمر"
SCREENS = {
    "Is it a board?": "bw.play(bw.SnakesAndLadders())",
    "A line": 'bw.diagram("dot-plot", values=[7, 5, 9], title="Turns")',
    "A sum": 'bw.question("3 + 4 = ?", "9 - 2", options=["9 - 2", "1/6"])',
}
PLACES = """(element, parts) => {
  const letters = [];
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.data.split("").forEach((letter, at) => {
    const range = new Range();
    range.setStart(texts.currentNode, at);
    range.setEnd(texts.currentNode, at + 1);
    letters.push([letter, range.getBoundingClientRect().x]);
  });
  const text = letters.map(([letter]) => letter).join("");
  return parts.map(part => letters[text.indexOf(part)][1]);
}"""


def runs_from_left(element, *parts):
    places = element.evaluate(PLACES, parts)
    return places == sorted(set(places))


def turn_page(page):
    page.locator("#bw-next").click()
    settle(page)
    assert fits_across(page)


def test_the_page_is_mirrored_but_not_its_mathematics(devices, tmp_path):
    write_lesson(tmp_path / "lessons" / "ours.ipynb", SCREENS)
    with ClassProcess(tmp_path, "--lesson=ours") as room:
        page = devices.new(room.pupils, PHONE | {"locale": "ar"})
        page.locator("#name").fill("Noor")
        page.locator("#name").press("Enter")
        tap_secret(page)
        turn_page(page)
        onward, back = (page.locator(each).bounding_box() for each in ("#bw-next", "#bw-back"))
        assert onward["x"] < back["x"]
        assert page.locator(".bw-board").evaluate("it => getComputedStyle(it).direction") == "ltr"
        word, die = (page.locator(each).bounding_box() for each in (".bw-roll > span", ".bw-die"))
        assert word["x"] + word["width"] / 2 < die["x"]
        assert runs_from_left(page.get_by_role("heading", name="Is it"), "Is", "board", "?")
        turn_page(page)
        assert runs_from_left(page.locator(".bw-axis"), "5", "7", "9")
        turn_page(page)
        assert runs_from_left(page.locator(".bw-ask:visible"), "3", "+", "4", "=", "?")
        assert runs_from_left(page.get_by_role("button", name="9 - 2"), "9", "-", "2")


def test_a_name_or_a_sum_keeps_its_place_in_a_sentence(devices):
    page = devices.new("about:blank")

    def shown(language, sentence, **blanks):
        with in_language(language):
            page.set_content(f'<p dir="auto">{_(sentence, **blanks)}</p>')
        return page.locator("p")

    pair, arabic = "%(others)s and %(last)s", open_language("ar")
    assert runs_from_left(shown(Language(), pair, others=ALI, last=OMAR), ALI, "and", OMAR)
    assert runs_from_left(shown(arabic, pair, others="Asha", last="Ben"), "Ben", "Asha")
    sums = shown(arabic, pair, others="3 + 4", last="\u22122")
    assert runs_from_left(sums, "\u2212", "2", "3", "+", "4")
    assert runs_from_left(shown(arabic, "Not yet said, %(name)s!", name=ALI), "Not", ALI, "!")
