"""A teacher's own lesson, with widgets that are not ours."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import press
from tests.browser.lab import LAPTOP
from tests.browser.other_widgets import CONTROLS, use_the_controls
from tests.classes import ClassProcess, write_lesson

pytestmark = pytest.mark.slow
LIBRARY = """
import anywidget, traitlets
class Greeting(anywidget.AnyWidget):
    _esm = 'export default { render({ model, el }) { el.textContent = model.get("words") } }'
    words = traitlets.Unicode("From another library").tag(sync=True)
Greeting()
"""
MISSING = """
import ipywidgets as ipw, traitlets
class Lost(ipw.DOMWidget):
    _model_module = traitlets.Unicode("lost").tag(sync=True)
Lost()
"""
SCREENS = {
    "Plain": r"from IPython.display import Math; Math(r'\frac{1}{2}')",
    "Controls": CONTROLS,
    "Library": LIBRARY,
    "Missing": MISSING,
}


def test_another_librarys_script_is_fetched_only_for_the_screen_that_needs_it(devices, tmp_path):
    write_lesson(tmp_path / "lessons" / "ours.ipynb", SCREENS)
    with ClassProcess(tmp_path, "--lesson=ours") as room:
        page = devices.pupil(room.pupils, "Asha", LAPTOP)
        libraries = page.locator("script[src*='/jupyter/']")
        press(page, "Next")
        expect(page.locator("math mfrac")).to_be_visible()
        expect(libraries).to_have_count(0)
        press(page, "Next")
        use_the_controls(page)
        expect(libraries).to_have_count(1)
        press(page, "Next")
        expect(page.get_by_text("From another library")).to_be_visible()
        assert devices.errors == []

        press(page, "Next")
        expect(page.get_by_text("This part is not working.")).to_be_visible()
        press(page, "Back")
        expect(page.get_by_text("From another library")).to_be_visible()
        devices.errors.clear()
