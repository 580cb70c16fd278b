"""The website in each pupil's own language."""

import re

import pytest
from playwright.sync_api import expect

from boardwidgets.bidi import unmarked
from boardwidgets.translations.languages import languages, open_language
from tests.browser.devices import faults, fits_across, press
from tests.browser.lab import PHONE
from tests.browser.settling import settle
from tests.browser.site import follow
from tests.browser.site_book import STARTING, wait_for_the_book

pytestmark = pytest.mark.slow
QUIZ = "probability/2-two-dice-and-six-cowries.html?screen=4"
NO_ENGLISH = re.compile("^[^A-Za-z]+$")


def said(code, english, **blanks):
    return unmarked(open_language(code).gettext(english)) % blanks


def expect_python_in(page, code):
    page.wait_for_selector(f"html[lang={code}] [data-live]", state="attached", timeout=STARTING)
    expect(page.locator("html")).to_have_attribute("dir", languages()[code].direction)
    settle(page)


def choose(page, code):
    page.locator(".bw-cog").tap()
    page.get_by_role("button", name=languages()[code].name).tap()
    expect_python_in(page, code)


def languages_sent(host):
    found = (re.search(r"(?:languages|print)/(\w+)/", name) for name, _ in host.sent)
    return {each[1] for each in found if each}


def add_pupil(page, code, name):
    page.locator("#bw-new-name").fill(name)
    press(page, unmarked(open_language(code).pgettext("button", "Start")))


def test_each_pupil_has_their_language_offline_too_and_only_those_are_fetched(devices, host):
    page = devices.new(host.url + QUIZ, PHONE | {"locale": "hi-IN"})
    expect_python_in(page, "hi")
    expect(page.locator(".bw-lesson-name")).to_have_text(NO_ENGLISH)
    add_pupil(page, "hi", "Asha")
    expect(page.locator(".bw-page h2")).to_have_text(NO_ENGLISH)
    page.locator(".bw-english").tap()
    expect(page.locator('.bw-pair > [lang="en"]').first).to_have_text("Use the sample space")
    page.locator(".bw-help .bw-primary").tap()
    page.wait_for_selector("[data-offline-ready]", state="attached", timeout=STARTING)
    assert languages_sent(host) == {"hi"}

    page.locator(".bw-owner button").last.tap()
    add_pupil(page, "hi", "Noor")
    follow(page, host, QUIZ)
    answer = page.get_by_role("textbox")
    answer.fill("3")
    choose(page, "ar")
    expect(answer).to_have_value("3")
    assert faults(page) == []
    assert fits_across(page)
    page.wait_for_selector("[data-offline-ready]", state="attached", timeout=STARTING)
    assert languages_sent(host) == {"ar", "hi"}

    host.is_down = True
    page.locator(".bw-owner button").last.tap()
    press(page, "Asha")
    expect_python_in(page, "hi")
    follow(page, host, "counting/1-race-to-ten.html")
    press(page, said("hi", "Yes"))
    expect(page.locator(".bw-game").first).to_be_visible()
    follow(page, host, "index.html")
    page.locator(".bw-cog").tap()
    page.get_by_role("button", name=languages()["es"].name).tap()
    expect(page.locator("#bw-missing")).to_contain_text(said("hi", "Try again"))
    devices.errors[:] = [
        each for each in devices.errors if "ERR_" not in each and "service-worker" not in each
    ]


def test_the_mark_book_is_in_the_teachers_language_and_worksheets_are_in_each(devices, host):
    page = devices.new(f"{host.url}mark-book.html", PHONE | {"locale": "es"})
    press(page, said("es", "No passphrase: only I use this device"))
    wait_for_the_book(page)
    press(page, said("es", "Pupils"))
    page.get_by_label(said("es", "My language"), exact=True).select_option("hi")
    press(page, said("hi", "Open it"))
    wait_for_the_book(page)
    press(page, said("hi", "Pupils"))
    expect(page.locator("#bw-own-language")).to_have_value("hi")
    page.goto(f"{host.url}print.html")
    with page.expect_popup() as opened:
        page.get_by_role("link", name=languages()["ar"].name).first.tap()
    expect(opened.value.locator("html")).to_have_attribute("dir", "rtl")
