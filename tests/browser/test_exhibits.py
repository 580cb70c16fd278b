"""Drawings of objects, in a live class and in a notebook."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import faults, fits_across, press
from tests.browser.lab import PHONE, SCHOOL_LAPTOP
from tests.classes import ClassProcess, write_lesson

pytestmark = pytest.mark.slow

DECODE = """drawing => {
  const src = getComputedStyle(drawing).backgroundImage.slice(5, -2);
  return Object.assign(new Image(), { src }).decode();
}"""


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    home = tmp_path_factory.mktemp("exhibits")
    write_lesson(home / "lessons" / "ours.ipynb", {"Objects": 'bw.exhibits("toy-shop/objects")'})
    with ClassProcess(home, "--lesson=ours") as room:
        yield room


@pytest.mark.parametrize(("name", "device"), [("Asha", PHONE), ("Ben", SCHOOL_LAPTOP)])
def test_an_object_is_studied_by_keyboard(devices, room, name, device):
    page = devices.pupil(room.pupils, name, device | {"reduced_motion": "reduce"})
    press(page, "Next")
    ring = page.get_by_role("button", name="Look closely: the top corner")
    drawing = page.locator(".bw-exhibit").get_by_role("img")
    drawing.evaluate(DECODE)
    whole = drawing.bounding_box()["width"]
    assert faults(page) == []
    ring.press("Enter")
    expect(ring).to_have_attribute("aria-expanded", "true")
    expect(ring).to_be_focused()
    assert drawing.bounding_box()["width"] > 2 * whole
    assert faults(page) == []
    page.get_by_label("I notice").fill("It stops at 72")
    page.get_by_label("I notice").press("Enter")
    expect(page.locator(".bw-museum-label")).to_be_focused()
    assert faults(page) == []
    press(page, "To the question")
    press(page, "The game existed by 1782")
    assert faults(page) == []
    assert fits_across(page)
    page.reload()
    expect(page.get_by_role("button", name="Object 1, done")).to_be_visible()


def test_in_a_notebook_a_drawing_shows_and_its_script_does_not_run(run, server):
    drawing = server.folder / "history" / "1-moksha-patam" / "jain.svg"
    ours = drawing.read_text("utf-8")
    drawing.write_text(ours.replace("<defs>", "<script>top.ran = true</script><defs>"), "utf-8")
    tab = run('bw.exhibits("moksha/objects")', still=True)
    gallery = tab.board()
    drawing.write_text(ours, "utf-8")
    gallery.root.locator(".bw-exhibit").get_by_role("img").evaluate(DECODE)
    gallery.button("Look closely: the panel").click()
    expect(gallery.root).to_contain_text("What could this number be?")
    assert gallery.faults() == []
    assert tab.page.evaluate("window.ran") is None
