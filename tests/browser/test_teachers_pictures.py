"""The browser makes a teacher's photograph small, so that the room never has the whole of it."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import press
from tests.classes import ClassProcess
from tests.photographs import SECRET, photograph, red_corners

pytestmark = pytest.mark.slow


def choose(page, name, kind, content):
    with page.expect_file_chooser() as asking:
        press(page, "Choose a picture")
    asking.value.set_files({"name": name, "mimeType": kind, "buffer": content})


def test_a_photograph_is_redrawn_before_it_is_sent_and_heic_is_explained(devices, tmp_path):
    with ClassProcess(tmp_path) as room:
        teacher = devices.new(room.teacher)
        teacher.get_by_role("link", name="New lesson", exact=True).click()
        press(teacher, "Picture")
        choose(teacher, "IMG_1.HEIC", "image/heic", b"\0\0\0\x18ftypheic" + bytes(100))
        expect(teacher.get_by_text("This is a HEIC photograph")).to_be_visible()
        # No message can hold this much.
        choose(teacher, "IMG_2.jpg", "image/jpeg", photograph() + bytes(11_000_000))
        expect(teacher.get_by_text("Describe the picture")).to_be_visible()
        (kept,) = (each.read_bytes() for each in room.folder.glob("my-lessons/*/*.jpg"))
        assert red_corners(kept) == ["top right"]
        assert SECRET.encode() not in kept
