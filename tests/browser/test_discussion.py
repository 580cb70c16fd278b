"""A teacher looks at pupils' work, shows some of it, and the class votes."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import faults, press
from tests.browser.settling import settle
from tests.browser.test_class import lead_to
from tests.classes import ClassProcess

pytestmark = pytest.mark.slow
SAID = {"Asha": "Six ways make it, so 6/36. " * 20, "Ben": "It is lucky"}
SMALLEST_WORDS = """() => Math.min(...[...document.querySelectorAll(".bw-wall *")]
  .filter((each) => each.offsetWidth && each.textContent.trim())
  .map((each) => parseFloat(getComputedStyle(each).fontSize))
  .filter(Boolean))"""  # a stacked fraction's slash has no size, as it is only for reading aloud


def test_from_a_pupils_screen_to_a_vote_that_leaves_their_typing_alone(devices, tmp_path):
    with ClassProcess(tmp_path, "--lesson=two-dice-and-six-cowries") as room:
        teacher = devices.new(room.teacher)
        lead_to(teacher, "Why that shape?")
        press(teacher, "Follow me")
        for name, words in SAID.items():
            pupil = devices.pupil(room.pupils, name)
            pupil.get_by_label("Your words").fill(words)
            press(pupil, "Tell my teacher")
        press(teacher, "Asha")
        copy = teacher.locator(".bw-screen-copy [inert] textarea")
        for words in SAID.values():
            expect(copy).to_have_value(words)
            teacher.locator(".bw-attempts .bw-picker").click()
            press(teacher, "Next pupil")
        teacher.get_by_label("Place of B").press("ArrowUp")
        expect(teacher.get_by_label("Place of A")).to_be_focused()
        press(teacher, "Show on the projector")
        expect(teacher.get_by_label("Names", exact=True)).to_be_focused()
        assert faults(teacher) == []

        projector = devices.beside(teacher.context, f"{room.base}projector")
        projector.set_viewport_size({"width": 1920, "height": 1080})
        expect(projector.locator(".bw-shown-words").first).to_have_text(SAID["Ben"])
        box = pupil.get_by_label("Your words")
        box.fill("Half a thought")
        press(projector, "Class vote")
        expect(pupil.get_by_text("Which convinces you?")).to_be_visible()
        expect(box).to_be_focused()
        assert faults(pupil) == []
        press(pupil, "B")
        expect(projector.locator(".bw-votes")).to_have_text(["0 votes", "1 vote"])
        settle(projector)
        assert projector.evaluate(SMALLEST_WORDS) >= 28
        assert faults(projector) == []
        press(projector, "Take it down")
        expect(pupil.get_by_text("Which convinces you?")).to_have_count(0)
        expect(box).to_have_value("Half a thought")
