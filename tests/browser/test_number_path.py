"""The number path's tracing, and its records, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import faults, press
from tests.browser.settling import settle
from tests.classes import ClassProcess
from tests.simulated_children import Child, attend

pytestmark = pytest.mark.slow
ALONG_THE_STROKE = """path => [...Array(21).keys()].map(step => {
  const point = path.getPointAtLength(path.getTotalLength() * step / 20);
  const { x, y } = point.matrixTransform(path.getScreenCTM());
  return [x, y];
})"""


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with ClassProcess(tmp_path_factory.mktemp("path"), "--lesson=number-path") as room:
        yield room


def at_the_tracing(devices, room, name):
    page = devices.pupil(room.pupils, name)
    teacher = devices.new(room.teacher)
    teacher.get_by_label(f"Step for {name}").select_option("To 3")
    expect(teacher.get_by_text(f"{name} is now on")).to_be_visible()
    assert faults(teacher) == []
    for button in ("Begin", "Go on", "Count one"):
        expect(page.get_by_role("button", name=button, exact=True)).to_be_visible()
        assert faults(page) == []
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        press(page, button)
    expect(page.get_by_role("button", name="Draw 1")).to_be_visible()
    return page


def test_the_ink_follows_a_finger_only_along_the_numeral(devices, room):
    page = at_the_tracing(devices, room, "Asha")
    points = page.locator(".bw-ink path").evaluate(ALONG_THE_STROKE)
    for aside, is_traced in ((110, False), (5, True)):
        page.mouse.move(points[0][0] + aside, points[0][1])
        page.mouse.down()
        for x, y in points:
            page.mouse.move(x + aside, y)
        page.mouse.up()
        settle(page)
        assert bool(page.get_by_text("Now draw one").count()) != is_traced


def test_a_key_draws_the_numeral_for_a_child_who_cannot_trace(devices, room):
    page = at_the_tracing(devices, room, "Ben")
    expect(page.get_by_role("button", name="Draw 1")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".bw-one-task button").first).to_be_visible()


def test_a_browser_holds_a_years_record_for_two_hundred_children(devices, room):
    *_, (_, record, _) = attend(Child(3, 3), 190)
    keep = """text => {
      for (let n = 0; n < 200; n++) localStorage.setItem(`boardwidgets/counting/pupil/${n}`, text);
      return localStorage.length;
    }"""
    assert devices.new(room.pupils).evaluate(keep, record.to_text()) >= 200
