"""The English beside a pupil's own language, and the pictures of words, in a real browser."""

# ruff: noqa: RUF001

import shutil

import pytest
from playwright.sync_api import expect

from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.translations.catalogues import open_catalogue
from boardwidgets.translations.languages import FOLDER, GLOSSARY
from tests.browser.devices import faults, fits_across, press, tap_secret
from tests.browser.lab import PHONE
from tests.browser.settling import settle
from tests.browser.test_languages import said, switch_to
from tests.classes import ClassProcess, write_lesson
from tests.classroom.test_translated_lessons import ASK, CHOICE, LESSON

pytestmark = pytest.mark.slow
CARD = 'bw.quiz(bw.Deck.for_skill("equally-likely", seed=1))'
ASKED = "You take a counter without looking. What is the probability that it is red?"
SCREENS = {
    "Both": f'display({CARD})\nbw.question("Half of 1?", 0.5)',
}
UNDERLINED = """() => [...CSS.highlights.get("bw-word") ?? []].map(range => {
  const { x, y, width, height } = range.getClientRects()[0];
  return [x + width / 2, y + height / 2];
})"""
TWO_SWITCHES = """localStorage.setItem("boardwidgets/access", '{"version": 1, "switches": 2}');
dispatchEvent(new Event("bw-preferences"))"""


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    home = tmp_path_factory.mktemp("words")
    write_lesson(home / "lessons" / "ours.ipynb", SCREENS)
    with ClassProcess(home, "--lesson=ours") as room:
        yield room


def pupil_in(devices, room, code):
    page = devices.new(f"{room.pupils}?language={code}", PHONE)
    page.locator("#name").fill(f"Noor {code}")
    page.locator("#name").press("Enter")
    tap_secret(page)
    press(page, said(code, "Next"))
    return page


def expect_the_english(page):
    english = page.locator('dialog .bw-pair > [lang="en"][dir="ltr"]')
    expect(english.filter(has_text=ASKED)).to_be_visible()


def tap_the_first_word(page, code):
    page.wait_for_function(f"({UNDERLINED})().length")
    page.mouse.click(*page.evaluate(UNDERLINED)[0])
    card = page.locator(".bw-word-card")
    expect(card.locator('h2 [lang="en"]')).to_have_text("probability")
    own = open_catalogue(FOLDER / code / GLOSSARY).gettext("probability").split("|")[0].strip()
    expect(card.locator("h2")).to_contain_text(own)
    expect(card.get_by_role("img").first).to_be_visible()


@pytest.mark.parametrize("code", ["es", "ar"])
def test_the_english_and_a_picture_lose_no_typing_or_focus(devices, room, code):
    page = pupil_in(devices, room, code)
    box = page.locator(".bw-page input[type=text]")
    box.fill("0")
    for show, check in (
        (page.locator(".bw-english").tap, lambda: expect_the_english(page)),
        (lambda: page.evaluate("scrollTo(0, 0)"), lambda: tap_the_first_word(page, code)),
    ):
        show()
        check()
        assert faults(page) == []
        assert fits_across(page)
        page.locator(".bw-help .bw-primary").tap()
        expect(box).to_be_focused()
    expect(page.locator('.bw-page [aria-pressed="true"][data-do*="give"]')).to_have_count(0)
    page.keyboard.insert_text({"es": ",5", "ar": "٫٥"}[code])
    page.keyboard.press("Enter")
    right = said(code, "Right. %(reason)s").split()[0]
    expect(page.locator(".bw-page .bw-game").last).to_contain_text(right)


def test_a_switch_reaches_the_english_and_a_picture(devices, room):
    page = pupil_in(devices, room, "hi")
    page.evaluate(TWO_SWITCHES)
    switch_to(page, ".bw-english")
    expect_the_english(page)
    switch_to(page, "dialog button[value=probability]")
    expect(page.locator(".bw-word-card svg")).to_be_visible()
    for dialog in (".bw-word-card", ".bw-english-beside"):
        switch_to(page, f"{dialog} .bw-primary")
    expect(page.locator(".bw-help")).to_have_count(0)
    switch_to(page, '[data-do*="give"]')


def test_an_english_page_has_neither(devices, room):
    page = pupil_in(devices, room, "en")
    expect(page.locator(".bw-read")).to_be_visible()
    expect(page.locator(".bw-english")).to_have_count(0)
    assert page.evaluate(UNDERLINED) == []


def test_both_work_in_jupyterlab_and_a_number_box_takes_any_digits(run):
    page = run(f'bw.language("es")\n{CARD}', 'bw.vote("Which?", ["A", "B"], key="which")').page
    page.locator(".bw-game").first.scroll_into_view_if_needed()
    page.locator(".bw-english").press("Enter")
    expect_the_english(page)
    page.keyboard.press("Escape")
    tap_the_first_word(page, "es")
    page.keyboard.press("Escape")
    box = page.locator("input[type=number]").first
    box.select_text()
    for digit in "१٢":
        page.keyboard.insert_text(digit)
    settle(page)
    expect(box).to_have_value("12")


def test_a_lessons_own_words_have_their_english_in_a_room(devices, tmp_path):
    shutil.copytree(SHIPPED, tmp_path / "lessons")
    with ClassProcess(tmp_path, f"--lesson={LESSON}") as room:
        page = devices.new(f"{room.pupils}?language=hi", PHONE)
        page.locator("#name").fill("Noor")
        page.locator("#name").press("Enter")
        tap_secret(page)
        page.locator(".bw-english").click()
        for english in (ASK, CHOICE):
            expect(page.locator('.bw-pair > [lang="en"]', has_text=english)).to_be_visible()
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
