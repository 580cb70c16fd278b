"""One open tab of the site. It goes from lesson to lesson with the same Python."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.outbox import Letter
from boardwidgets.hosts.guests.turns import TurnQueue
from boardwidgets.hosts.guests.wire import read_message, written
from boardwidgets.hosts.screens.pager import Pager
from boardwidgets.hosts.site.changes import CodeChanges
from boardwidgets.hosts.site.screen import SiteScreen, Stoppable
from boardwidgets.hosts.site.shelf import site_lesson, top_html
from boardwidgets.ui.device import Device


class PageLine:
    """The way from the worker to its page, which is never slow and never lost."""

    is_behind = False

    def __init__(self, post: Callable[[bytes], None]) -> None:
        self._post = post

    def send(self, letters: list[Letter]) -> None:
        for letter in letters:
            self._post(written(letter))

    def send_away(self, is_for_good: bool = False) -> None:
        """There is nobody here to do that."""


class SiteReader:
    """`static/worker.js` calls its public methods."""

    def __init__(
        self, folder: Path, post: Callable[[bytes], None], tell: Callable[[str], None]
    ) -> None:
        self._folder, self._actions = folder, {"go": self._go}
        self._device = Device(send=lambda request: tell(json.dumps(request)))
        self._screen: SiteScreen | None = None
        self.guest = Guest(PageLine(post), TurnQueue())
        self.guest.show(self._make_pager)

    def take_entries(self, entries: str) -> None:
        """Learn what the browser keeps for the site itself."""
        self._device.entries = json.loads(entries)

    def take_typing(self, boxes: str) -> None:
        """Keep what was in the code boxes of a page that closed while Python was stuck."""
        for box in json.loads(boxes):
            lesson = site_lesson(self._folder, box["lesson"])
            for _, _, cell in lesson.cells_up_to(len(lesson.sections)):
                if cell.id == box["cell"]:
                    CodeChanges(self._device, lesson.path).type_in(cell, box["text"])

    def open(self, root: str, path: str, number: str = "", stopped: Stoppable = "") -> None:
        """Links begin with the site's whole address, as the page's own may change at any time."""
        self._root, self._lesson = root, site_lesson(self._folder, path)
        self._pager.top.html = top_html(self._lesson, root)
        self._go(self._lesson.screen_numbered(number), stopped)

    def hear(self, message: Any) -> None:
        """Take a message from the widgets, as one of JavaScript's arrays of bytes."""
        if read := read_message(message.to_bytes()):
            self.guest.hear(*read)

    def _make_pager(self) -> Pager:
        self._pager = Pager(self._actions)
        return self._pager

    def _go(self, screen: int, stopped: Stoppable = "") -> None:
        route = range(len(self._lesson.sections))
        if screen not in route:
            return
        if self._screen:
            self._screen.close()
        self._screen = SiteScreen(self.guest, self._device, self._lesson, screen)
        self._pager.body.children = [self._screen.build(self._actions, self._root, stopped)]
        self._pager.mark_place(self._lesson, screen, route, route, in_address=True)
