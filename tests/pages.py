"""Widgets with no browser: time is ours to move, and the page's messages are ours to read."""

from itertools import count

import ipywidgets as ipw
import pytest

import boardwidgets as bw
from boardwidgets.ui.bridge import SORRY, Bridge
from boardwidgets.ui.buttons import Buttons
from boardwidgets.ui.host import Cell, Host
from boardwidgets.ui.page import Page, on_page
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.timers import Timers
from tests.panels import controls_in, elements_in, words_in


class FakeTime:
    def __init__(self, monkeypatch):
        self.now, self._due = 0.0, {}
        monkeypatch.setattr(Timers, "now", staticmethod(lambda: self.now))
        monkeypatch.setattr(Timers, "after", lambda *given, **named: self._after(*given, **named))
        monkeypatch.setattr(Timers, "cancel", lambda *key: self._due.pop(key, None))

    def _after(self, timers, name, seconds, action, is_long=False):
        self._due[timers, name] = self.now + seconds + 1e-9, action

    def passes(self, seconds):
        end = self.now + seconds
        while (
            self._due and self._due[key := min(self._due, key=lambda k: self._due[k][0])][0] <= end
        ):
            self.now, action = self._due.pop(key)
            key[0]._run(action)
        self.now = end


class Browser:
    def __init__(self, widget, time, sent, stored, shared, browser):
        self.widget, self.time, self._sent = widget, time, sent
        widget = next(each for each in (widget, *widget.children) if hasattr(each, "slot"))
        self.shell = widget
        self._work_store = widget.work_store
        self._heard = 0
        self._typed = {}
        self.spoken()
        self.bridge = self.find(Bridge)[0]
        kept = {self._work_store.key: stored} if stored else {}
        self.report("ready", dict(shared) | kept, browser)

    def find(self, kind=ipw.Widget, named=None):
        """Return the widgets of a kind that are showing, in the order of the page."""

        def walk(widget):
            is_silent = widget is self.shell._notice and not words_in(widget.html)
            if widget.layout.display != "none" and not is_silent:
                yield widget
                for child in getattr(widget, "children", ()):
                    yield from walk(child)

        found = [
            widget
            for widget in walk(self.widget)
            if isinstance(widget, kind) and named in (None, *widget._dom_classes)
        ]
        if named and kind is ipw.Widget:
            found += [control for _, control in self.panel_controls(named)]
        return found

    def panel_controls(self, label=None):
        """Return each control that a template has drawn, after its panel."""
        return [
            (panel, control)
            for panel in self.find(Panel)
            for control in controls_in(panel.html, self._typed, label)
        ]

    def open_file(self, content, by=None):
        """Hand a file to the button of that name, or to the first part that takes one."""
        takers = ((panel, control.opening()) for panel, control in self.panel_controls(by))
        panel, message = next(each for each in takers if each[1])
        panel._handle_custom_msg(message, [memoryview(content)])

    def report(self, event, *details):
        self.bridge._handle_custom_msg({"event": event, "details": details}, [])

    def press(self, label, then=10):
        panel, button = self.panel_controls(label)[0]
        panel._handle_custom_msg(button.pressing(), [])
        self.time.passes(then)

    def press_first(self):
        self.press(self.panel_controls()[0][1].description)

    def confirm(self, then=10):
        """Say yes to the question that is waiting, and return it."""
        assert self.bridge._if_confirmed
        question = self.asked("confirm")["question"]
        self.report("confirmed")
        self.time.passes(then)
        return question

    def pick(self, buttons, value, then=10):
        self.find(Buttons, buttons)[0]._handle_custom_msg({"pressed": value}, [])
        self.time.passes(then)

    def fill(self, answers):
        for label, answer in answers.items():
            ((panel, control),) = self.panel_controls(label)
            if message := control.filling(answer):
                panel._handle_custom_msg(message, [])

    def predict(self, typed):
        self.fill({"Your prediction": typed})
        self.press("Record it")

    @property
    def words(self):
        """All the text that is showing."""
        return " ".join(words_in(panel.html) for panel in self.find(Panel))

    @property
    def html(self):
        return " ".join(panel.html for panel in self.find(Panel))

    def text(self, name="bw-message"):
        """Return the HTML inside the first element that has this class."""
        return self.select(f".{name}")[0].decode_contents().strip()

    def select(self, selector):
        """Return the elements that match a CSS selector, as Beautiful Soup's tags."""
        return [each for panel in self.find(Panel) for each in elements_in(panel.html, selector)]

    def asked(self, request):
        """Return the last request of this kind that was sent to a page."""
        return [said for said in self._sent if said.get("do") == request][-1]

    @property
    def stored(self):
        return self.bridge.device.entries.get(self._work_store.key)

    def hear_from_another_tab(self, stored):
        self.report("news", {self._work_store.key: stored})

    def spoken(self):
        """Return the words handed to speech since this was last called."""
        said = [said for said in self._sent if said.get("do") == "speak" and said["words"]]
        new, self._heard = said[self._heard :], len(said)
        return [each["words"] for each in new]

    @property
    def drawings(self):
        return sum("dtype" in said for said in self._sent)


@pytest.fixture(autouse=True)
def page_context():
    with on_page(Page()) as context:
        yield context


@pytest.fixture
def show(monkeypatch):
    """Return a function like `bw.play` whose board is on a page."""
    time, sent, pages = FakeTime(monkeypatch), [], []
    monkeypatch.setattr(
        ipw.Widget,
        "send",
        lambda _, content, buffers=None: sent.append(content | {"buffers": buffers}),
    )

    def show(*arguments, stored=None, shared=(), browser="ours", make=bw.play, **options):
        pages.append(Browser(make(*arguments, **options), time, sent, stored, shared, browser))
        return pages[-1]

    yield show
    assert not pages or SORRY not in pages[-1].words


@pytest.fixture
def run_cell(monkeypatch):
    """Return a function after which widgets are made as if by a new run of one cell."""
    runs = count()

    def run_cell(notebook="", cell="the cell"):
        monkeypatch.setattr(Host, "cell", Cell(cell, str(next(runs))))
        monkeypatch.setenv("JPY_SESSION_NAME", str(notebook))

    return run_cell
