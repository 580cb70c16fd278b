"""A lesson as screens in a kernel of its own. Our Voilà template runs this as its one cell."""

import logging
import os
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

import ipywidgets as ipw

from boardwidgets.hosts.screens.cells import CellError
from boardwidgets.hosts.screens.ipython_cells import IPythonRunner
from boardwidgets.hosts.screens.pager import Pager, fault_notice
from boardwidgets.hosts.screens.prose import as_widget, listing, prose_html
from boardwidgets.room.lessons import Lesson, LessonCell, read_lesson
from boardwidgets.ui.parts import group, show


def show_lesson(quoted_name: str) -> Pager:
    """Voilà starts the kernel beside the notebook."""
    lesson = read_lesson(Path.cwd(), f"{unquote(quoted_name)}.ipynb").whole()
    query = parse_qs(urlsplit(os.environ.get("VOILA_REQUEST_URL", "")).query)
    return LessonApp(lesson, query.get("screen", [""])[0]).pager


class LessonApp:
    """A screen is built when it is reached, and stays, since later cells may use its widgets."""

    def __init__(self, lesson: Lesson, number: str) -> None:
        self._lesson = lesson
        self._runner = IPythonRunner(lesson)
        self._route = range(len(lesson.sections))
        self._actions = {"go": self._go}
        self.pager = Pager(self._actions)
        self._go(lesson.screen_numbered(number))

    def _go(self, screen: int) -> None:
        if screen not in self._route:
            return
        built = list(self.pager.body.children)
        for section in self._lesson.sections[len(built) : screen + 1]:
            parts = (widget for cell in section.cells for widget in self._shown_by(cell))
            built.append(group("bw-page", *parts))
        for at, each in enumerate(built):
            show(each, at == screen)
        self.pager.body.children = built
        self.pager.mark_place(self._lesson, screen, self._route, self._route, in_address=True)

    def _shown_by(self, cell: LessonCell) -> list[ipw.Widget]:
        if not cell.is_code:
            return [as_widget(prose_html(self._lesson, cell.source), self._actions)]
        try:
            shown = self._runner.run(cell.source)
        except CellError as error:
            logging.getLogger("boardwidgets").error("A cell failed. %s", error)
            shown = [fault_notice()]
        return [*listing(cell), *shown] if cell.is_shown else []
