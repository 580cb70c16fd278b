"""Choosing and changing a language in a real browser."""

import pytest
from playwright.sync_api import expect

from boardwidgets.translations.languages import languages, open_language
from tests.browser.devices import faults, fits_across, press, tap_secret
from tests.browser.lab import PHONE
from tests.browser.settling import settle
from tests.classes import ClassProcess, write_lesson

pytestmark = pytest.mark.slow
MODEL_MADE = "Translations are made by an AI model, and have not been checked by a native teacher."
SCREENS = {"Typed": 'display(bw.question("Half of 24?", 12))\nbw.explain("Why?", key="why")'}


@pytest.fixture
def room(tmp_path):
    write_lesson(tmp_path / "lessons" / "ours.ipynb", SCREENS)
    with ClassProcess(tmp_path, "--lesson=ours") as room:
        yield room


def said(code, english):
    return open_language(code).gettext(english)


def expect_language(page, code):
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(page.locator("html")).to_have_attribute("dir", languages()[code].direction)
    page.wait_for_load_state()


def test_a_pupil_changes_language_by_touch_key_and_switch_and_loses_nothing(devices, room):
    page = devices.new(room.pupils, PHONE | {"locale": "es-MX"})
    expect_language(page, "es")
    page.locator("#name").fill("Noor")
    page.get_by_role("button", name=languages()["ar"].name).tap()
    expect_language(page, "ar")
    expect(page.locator("#name")).to_have_value("Noor")
    assert faults(page) == []
    page.locator("#name").press("Enter")
    tap_secret(page)
    press(page, said("ar", "Next"))
    answer, why = page.locator(".bw-page input[type=text]"), page.locator(".bw-page textarea")
    answer.fill("1")
    why.fill("Because half")
    expect_language(page, "ar")

    def expect_typing_kept(code):
        expect_language(page, code)
        expect(answer).to_have_value("1")
        expect(why).to_have_value("Because half")
        assert fits_across(page)

    page.locator(".bw-cog").tap()
    assert faults(page) == []
    page.get_by_role("button", name=languages()["hi"].name).tap()
    expect_typing_kept("hi")

    page.locator(".bw-cog").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text(said("hi", MODEL_MADE))
    page.locator("select[name=switches]").select_option("2")
    page.get_by_role("button", name=languages()["es"].name).press("Enter")
    expect_typing_kept("es")

    for wanted in (".bw-cog", "dialog button[lang=en]"):
        switch_to(page, wanted)
    expect_typing_kept("en")


def test_a_change_of_language_keeps_the_question_that_was_open(devices, tmp_path):
    write_lesson(tmp_path / "lessons" / "ours.ipynb", {"Quiz": 'bw.quiz("two-dice/dice")'})
    with ClassProcess(tmp_path, "--lesson=ours") as room:
        page = devices.pupil(room.pupils, "Noor")
        press(page, "Next")
        answer = page.locator(".bw-page input[type=text]")
        chosen = page.locator(".bw-number-tabs [aria-pressed=true]")
        press(page, "Question 3")
        for code, typed in (("hi", ""), ("es", "0,16")):
            answer.fill(typed)
            page.locator(".bw-cog").tap()
            page.get_by_role("button", name=languages()[code].name).tap()
            expect_language(page, code)
            expect(chosen).to_have_text("3")
            expect(answer).to_have_value(typed)


def switch_to(page, selector):
    """Step with one switch, and choose with the other, down through any groups."""
    for _ in range(60):
        lit = page.locator("[data-scanned]")
        lit.first.wait_for()
        if not page.locator(f"{selector}[data-scanned]").count():
            page.keyboard.press("Space")
            continue
        is_alone = lit.count() == 1
        page.keyboard.press("Enter")
        if is_alone:
            return
    raise AssertionError(f"No switch reaches {selector}")


def test_the_teacher_sets_a_pupils_language_and_watches_them_in_it(devices, room):
    teacher, phone = devices.new(room.teacher), devices.pupil(room.pupils, "Noor")
    press(phone, "Next")
    phone.locator(".bw-page input[type=text]").fill("1")
    press(teacher, "Pupils")
    teacher.get_by_label("Language of Noor").select_option("ar")
    expect_language(phone, "ar")
    expect(phone.locator(".bw-page input[type=text]")).to_have_value("1")
    teacher.get_by_label("My language").select_option("es")
    expect_language(teacher, "es")
    expect(teacher.locator("#bw-own-language")).to_have_value("es")
    press(teacher, said("es", "Lesson"))
    press(teacher, "Noor")
    copy = teacher.locator(".bw-screen-copy")
    expect(copy.get_by_text(said("ar", "Check"), exact=True)).to_be_visible()
    settle(teacher)
    assert copy.locator(".bw-game").first.evaluate("it => it.closest('[dir]').dir") == "rtl"
    expect_language(teacher, "es")
