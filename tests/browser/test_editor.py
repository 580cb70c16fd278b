"""A teacher who cannot program makes a lesson their own."""

import io
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import faults, press
from tests.browser.lab import PHONE, SCHOOL_LAPTOP
from tests.browser.settling import settle
from tests.classes import ClassProcess

pytestmark = pytest.mark.slow
REWORDED = "Which average is the smallest?"
_ORIENTATION = 0x0112
_ON_ITS_SIDE = 6


def photograph():
    """Return a file as a phone writes it: 12 megapixels, on its side."""
    details = Image.Exif()
    details[_ORIENTATION] = _ON_ITS_SIDE
    content = io.BytesIO()
    Image.linear_gradient("L").resize((4000, 3000)).save(content, "JPEG", exif=details)
    return {"name": "IMG_1.jpg", "mimeType": "image/jpeg", "buffer": content.getvalue()}


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()
    settle(page)


def slide(page, title):
    return page.locator("#bw-slides button", has_text=title)


def test_copy_reword_add_a_photograph_and_a_vote_teach_it_and_send_it_on(devices, tmp_path):
    with ClassProcess(tmp_path) as room:
        teacher = devices.new(room.teacher)
        preview = teacher.frame_locator("iframe")
        follow(teacher, "Copy and edit")
        assert faults(teacher) == []
        press(teacher, "How long is a game?")
        teacher.get_by_label("Lesson title").fill("Long games")

        slide(teacher, "Back to the big board").click()
        teacher.get_by_role("button", name="Question 2").click()
        question = teacher.get_by_role("textbox", name="Question", exact=True)
        expect(preview.get_by_text("22% of games")).to_be_visible()
        question.clear()
        question.press_sequentially(REWORDED, delay=20)
        expect(preview.get_by_text(REWORDED)).to_be_visible()
        expect(question).to_be_focused()
        expect(question).to_have_value(REWORDED)
        assert faults(teacher) == []

        press(teacher, "Add a screen")
        expect(teacher.get_by_label("Heading")).to_be_focused()
        teacher.keyboard.type("Our board")
        press(teacher, "Picture")
        with teacher.expect_file_chooser() as asking:
            press(teacher, "Choose a picture")
        asking.value.set_files(photograph())
        expect(teacher.get_by_text("Describe the picture")).to_be_visible()
        teacher.get_by_label("What it shows").fill("The board that we painted")
        expect(preview.get_by_alt_text("The board that we painted")).to_be_visible()
        press(teacher, "Vote")
        question.fill("Is our board quicker?")
        teacher.get_by_label("Choices").fill("Quicker\nSlower")
        preview.get_by_role("button", name="Slower").click()
        expect(teacher.get_by_text("Nothing to fix")).to_be_visible()
        assert "Slower" not in teacher.evaluate("JSON.stringify(localStorage)")

        slide(teacher, "Our board").drag_to(slide(teacher, "Everybody's games"))
        expect(slide(teacher, "Our board").locator("b")).to_have_text("3")
        slide(teacher, "Our board").press("Alt+ArrowUp")
        expect(slide(teacher, "Our board").locator("b")).to_have_text("2")
        expect(slide(teacher, "Our board")).to_be_focused()
        settle(teacher)
        teacher.keyboard.press("Control+z")
        expect(slide(teacher, "Our board").locator("b")).to_have_text("3")
        teacher.keyboard.press("Control+y")
        expect(slide(teacher, "Our board").locator("b")).to_have_text("2")
        expect(teacher.get_by_label("Lesson title")).to_have_value("Long games")
        settle(teacher)
        teacher.reload()
        expect(teacher.get_by_label("Heading")).to_have_value("Our board")

        with teacher.expect_download() as sending:
            press(teacher, "Send it on")
        with zipfile.ZipFile(sending.value.path()) as sent:
            (name,) = (each for each in sent.namelist() if each.endswith(".jpg"))
            assert Image.open(sent.open(name)).size == (960, 1280)
        press(teacher, "Teach it")
        expect(teacher.locator("#bw-lessons")).to_have_text("Long games")
        pupil = devices.pupil(room.pupils, "Asha")
        press(pupil, "Next")
        expect(pupil.get_by_alt_text("The board that we painted")).to_be_visible()
        expect(pupil.get_by_text("Is our board quicker?")).to_be_visible()
        for size in (PHONE, SCHOOL_LAPTOP):
            pupil.set_viewport_size(size["viewport"])
            settle(pupil)
            picture = pupil.get_by_alt_text("The board that we painted").bounding_box()
            assert picture["height"] > size["viewport"]["height"] / 2
            assert pupil.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_box_that_has_the_keyboard_follows_another_tab_and_undo(devices, tmp_path):
    with ClassProcess(tmp_path) as room:
        first = devices.new(room.teacher)
        follow(first, "New lesson")
        press(first, "Words")
        first.keyboard.type("Half is ")
        press(first, "A fraction")
        expect(first.frame_locator("iframe").locator("mfrac")).to_be_visible()
        second = devices.beside(first.context, first.url)
        here, there = (tab.get_by_role("textbox", name="Words") for tab in (first, second))
        there.fill("A third")
        expect(here).to_have_value("A third")
        press(second, "Undo")
        expect(here).to_have_value("Half is 1/2")
        expect(here).to_be_focused()


def test_a_question_shows_in_the_preview_while_it_is_being_written(devices, tmp_path):
    with ClassProcess(tmp_path) as room:
        teacher = devices.new(room.teacher)
        preview = teacher.frame_locator("iframe")
        follow(teacher, "New lesson")
        press(teacher, "Question")
        teacher.get_by_role("textbox", name="Question", exact=True).fill("What is 7 x 8?")
        expect(teacher.get_by_text("Question 1 has no answer.")).to_be_visible()
        expect(preview.get_by_text("What is 7 x 8?")).to_be_visible()
        teacher.get_by_label("Choices").fill("56")
        expect(preview.get_by_role("button", name="56")).to_be_visible()
        (saved,) = room.folder.glob("my-lessons/*/questions.toml")
        assert 'answer = ""' in saved.read_text("utf-8")
