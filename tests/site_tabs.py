"""The site's Python, in a browser that is only a dictionary of what it keeps."""

import json
from urllib.parse import unquote, urlsplit

import pytest

from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.hosts.site.app import SiteApp
from boardwidgets.hosts.site.lesson_files import site_lesson
from boardwidgets.mark_book.hand_ins import HandIn


class SiteTab:
    def __init__(self, show, entries):
        self._show = show
        self.entries = entries
        self._told = {}
        self.reader = SiteApp(SHIPPED, lambda _: None, lambda text: self._hear(json.loads(text)))

    def open(self, path, call=None):
        """Open a lesson, at the first screen whose code has that call in it."""
        self._path = path
        cells = site_lesson(SHIPPED, path).cells_up_to(99)
        screens = (at for at, _, cell in cells if call and cell.is_code and call in cell.source)
        self.catch_up()
        self.reader.open("", path, str(next(screens) + 1 if call else 1))
        return self

    def follow(self, link, screen=""):
        """Open a link that sets homework, on a site at the root of its host."""
        parts = urlsplit(link)
        self._path = (
            unquote(parts.path[1:]).replace("index.", "start-here.").replace(".html", ".ipynb")
        )
        self.catch_up()
        self.reader.open("", self._path, screen, query=f"?{parts.query}")
        return self

    def catch_up(self):
        news = dict.fromkeys(self._told) | self.entries
        self._told = dict(self.entries)
        self.reader.take_entries(json.dumps(news))

    @property
    def asking(self):
        """The question about whose work it is, if there is one."""
        return self.reader._screen.panel.html if hasattr(self.reader._screen, "panel") else ""

    def answer(self, action, *arguments):
        self.catch_up()
        self.reader._screen.panel._actions[action](*arguments)
        return self

    def choose(self, label):
        (pupil,) = (each for each in self.reader.pupils.everybody() if each.label == label)
        return self.answer("choose", pupil.id)

    def widget(self, call=None):
        """Return a page for the first widget on this screen, or on the screen with that call."""
        if call:
            self.open(self._path, call)
        shell = next(iter(self.reader._screen._outputs.page.living.values()))
        send = shell.device.send
        shell.device.send = lambda request: (self._hear(request), send(request))
        return self._show(make=lambda: shell, shared=self.entries)

    def hand_in(self):
        card = self.widget("hand_in(")
        card.press("Download my work")
        return HandIn.from_text(card.asked("download")["text"])

    def _hear(self, request):
        if request["do"] != "put":
            return
        if request["text"] is None:
            self.entries.pop(request["name"], None)
        else:
            self.entries[request["name"]] = request["text"]


@pytest.fixture
async def visit(show):
    """Return a function that opens a lesson in a new tab, always of the same browser."""
    tabs = []

    def open_tab(path, call=None):
        tabs.append(SiteTab(show, open_tab.entries))
        return tabs[-1].open(path, call)

    open_tab.entries = {}
    yield open_tab
    for tab in tabs:
        tab.reader.guest.close()
