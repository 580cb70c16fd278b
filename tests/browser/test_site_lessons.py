"""A teacher's own lesson on the website: made, kept, sent to a colleague, and set as homework."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import faults, fits_across, press
from tests.browser.lab import PHONE
from tests.browser.site import sign_in
from tests.browser.site_book import STARTING, downloaded, drop, give_passphrase, open_book
from tests.browser.test_editor import follow, photograph

pytestmark = pytest.mark.slow
PAINTED = "The board that we painted"
IS_DRAWN = "picture => picture.complete && picture.naturalWidth > 0"


def choose_file(page, button, file):
    with page.expect_file_chooser(timeout=STARTING) as choosing:
        page.get_by_role("button", name=button).click(timeout=STARTING)
    choosing.value.set_files(file)


def as_file(content):
    return {"name": "Ours.bwlesson", "mimeType": "application/zip", "buffer": content}


def test_a_lesson_is_made_kept_set_done_and_marked(devices, host):
    teacher = open_book(devices.new(f"{host.url}mark-book.html"))
    follow(teacher, "New lesson")
    teacher.get_by_label("Lesson title").fill("Our board")
    press(teacher, "Picture")
    choose_file(teacher, "Choose a picture", photograph())
    teacher.get_by_label("What it shows").fill(PAINTED)
    press(teacher, "Vote")
    teacher.get_by_role("textbox", name="Question", exact=True).fill("Is our board quicker?")
    teacher.get_by_label("Choices").fill("Quicker\nSlower")
    preview = teacher.frame_locator("iframe")
    expect(preview.get_by_role("button", name="Slower")).to_be_visible(timeout=STARTING)

    context = teacher.context
    address = teacher.url
    teacher.close()
    teacher = give_passphrase(devices.beside(context, address))
    expect(teacher.get_by_label("Lesson title")).to_have_value("Our board", timeout=STARTING)
    press(teacher, "Set it as homework")
    press(teacher, "Set it")
    link = teacher.get_by_label("Website link").input_value()
    lesson = downloaded(teacher, "Download the lesson file")
    assert downloaded(teacher, "Back up \u201cOur board\u201d") != lesson  # which has a due date
    expect(teacher.locator("#bw-download-lesson")).to_have_count(0)

    pupil = devices.new(link, PHONE)
    choose_file(pupil, "Open a lesson file", as_file(lesson[:-500]))
    expect(pupil.get_by_role("alert").filter(has_text="is damaged")).to_be_visible()
    assert faults(pupil) == []
    choose_file(pupil, "Open a lesson file", as_file(lesson))
    press(sign_in(pupil), "Slower")
    pupil.reload()
    expect(pupil.get_by_alt_text(PAINTED)).to_be_visible(timeout=STARTING)
    assert pupil.get_by_alt_text(PAINTED).evaluate(IS_DRAWN)
    assert fits_across(pupil)
    press(pupil, "Next")
    drop(teacher, {"Asha.txt": downloaded(pupil, "Download my work")})
    press(teacher, "Add their work")
    expect(teacher.get_by_role("row", name="Asha")).to_contain_text("On time")
    expect(teacher.get_by_role("row", name="Asha")).to_contain_text("1 of")
