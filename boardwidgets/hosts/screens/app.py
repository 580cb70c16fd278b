"""The app: a lesson as screens, in a kernel of its own. Our Voilà template calls `show_lesson`."""

import os
from functools import partial
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

import ipywidgets as ipw

from boardwidgets.hosts.screens.builder import CellPlace, LessonHost, ScreenBuilder
from boardwidgets.hosts.screens.ipython_cells import IPythonRunner
from boardwidgets.hosts.screens.pager import Pager
from boardwidgets.hosts.screens.prose import prose_html
from boardwidgets.room.lessons import Lesson, read_lesson
from boardwidgets.translations.languages import best_code
from boardwidgets.ui.assets import Scripted
from boardwidgets.ui.notebook_language import language
from boardwidgets.ui.page import current_page
from boardwidgets.ui.parts import group, show


def show_lesson(quoted_name: str) -> Pager:
    """Open the notebook of that name in the current folder, where Voilà starts the kernel."""
    query = parse_qs(urlsplit(os.environ.get("VOILA_REQUEST_URL", "")).query)
    lesson = read_lesson(Path.cwd(), f"{unquote(quoted_name)}.ipynb").whole()
    keeper = _offer_languages(query.get("language", [""])[0])
    return LessonApp(lesson, query.get("screen", [""])[0], keeper).pager


def _offer_languages(linked: str) -> ipw.Widget:
    """Start in the address's language, and return the unseen widget that keeps any new choice."""
    language(best_code([linked]))
    current_page().host.choose_language = lambda code: keeper.send({"language": code})
    keeper: Scripted = Scripted("app_language.js")
    show(keeper, False)
    return keeper


class LessonApp(LessonHost):
    """Builds each screen when it is reached, and keeps it, as later cells may use its widgets."""

    # Voilà names no cells, so work is stored by the order in which widgets are made.
    makes_hidden_widgets = True

    def __init__(self, lesson: Lesson, number: str, *below: ipw.Widget) -> None:
        self._lesson = lesson
        self._runner = IPythonRunner(lesson)
        self._screens: list[ipw.Widget] = []
        self._actions = {"go": self._go}
        # As on the site, a game or a guide always opens at its start.
        is_taught = lesson.sections[-1].is_for_teacher
        self._bookmark = current_page().host.notebook if is_taught else ""
        self.pager = Pager(self._actions, *below)
        self._go(lesson.screen_numbered(number))

    def should_run(self, place: CellPlace) -> bool:
        """Run each cell only once, because one runner serves every screen."""
        return place.screen == len(self._screens)

    def _go(self, screen: int) -> None:
        route = range(len(self._lesson.sections))
        if screen not in route:
            return
        while len(self._screens) <= screen:
            self._build_next_screen()
        for at, each in enumerate(self._screens):
            show(each, at == screen)
        self.pager.body.children = self._screens
        self.pager.mark_place(
            self._lesson, screen, route, route, in_address=True, bookmark=self._bookmark
        )

    def _build_next_screen(self) -> None:
        to_html = partial(prose_html, self._lesson)
        builder = ScreenBuilder(self._lesson, len(self._screens), self._actions, to_html)
        self._screens.append(group("bw-page", *builder.build(self, self._runner)))
