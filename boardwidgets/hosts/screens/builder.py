"""Turns one screen of a lesson into widgets. The app, the room and the site all use this."""

import logging
from collections.abc import Callable
from html import escape
from typing import NamedTuple

import ipywidgets as ipw

from boardwidgets.hosts.screens.bundles import WIDGET_VIEW, Bundle
from boardwidgets.hosts.screens.cells import CellError, CellRunner, find_widget
from boardwidgets.hosts.screens.outputs import NotShownError, output_html
from boardwidgets.language import gettext, gettext_noop
from boardwidgets.room.lessons import Lesson, LessonCell, SetWork
from boardwidgets.ui.assets import page_assets
from boardwidgets.ui.page import current_page
from boardwidgets.ui.panel import Actions, Panel

NOT_WORKING = gettext_noop("This part is not working. Please tell your teacher.")


class CellPlace(NamedTuple):
    screen: int
    position: int  # among that screen's cells
    cell: LessonCell


class LessonHost:
    """What the builder asks and tells the place where a lesson is running.

    A host overrides what it needs in order to store the pupil's work under the right cell.
    """

    makes_hidden_widgets = False  # for cells that are not shown, which is usually wasted work

    def begin_cell(self, place: CellPlace) -> None:
        """Hear that the widgets which are made next belong to this cell."""

    def end_cell(self, place: CellPlace) -> None:
        """Hear that this cell has made all its widgets."""

    def should_run(self, place: CellPlace) -> bool:
        """Return False to skip a code cell. If it is on the screen, a notice takes its place."""
        return True

    def report_fault(self, place: CellPlace, error: CellError) -> None:
        """Tell the lesson's author why a cell failed. The pupil sees only a plain notice."""
        logging.getLogger("boardwidgets").error("A cell failed. %s", error)

    def report_not_shown(self, place: CellPlace, reason: str) -> None:
        """Tell the lesson's author why some output is missing, from a cell that ran well."""
        logging.getLogger("boardwidgets").error("An output cannot be shown. %s", reason)

    def notice_for(self, reason: str) -> str:
        """Return what the pupil reads in place of that output."""
        return gettext(NOT_WORKING)

    def set_work_widgets(self, work: SetWork) -> list[ipw.Widget]:
        """Return the widgets for a game or quiz that a teacher has set. Only a room has those."""
        return []


class ScreenBuilder:
    """Builds one screen: each cell's text, followed by whatever its code shows.

    The text is made once. `build` may be called again, to run the code afresh under the same text.
    `to_html` renders Markdown, because each host has its own addresses for links and pictures.
    """

    def __init__(
        self, lesson: Lesson, screen: int, actions: Actions, to_html: Callable[[str], str]
    ) -> None:
        self._lesson = lesson
        self._screen = screen
        self._actions = actions
        self._to_html = to_html
        self._use_lessons_words()
        self._texts = [self._text(cell) for cell in lesson.screens[screen].cells]

    def build(self, host: LessonHost, runner: CellRunner) -> list[ipw.Widget]:
        """Return the screen's widgets. Earlier screens' code is run first, for its variables."""
        # Again, because on the site the outputs have a page of their own.
        self._use_lessons_words()
        widgets: list[ipw.Widget] = []
        for screen, position, cell in self._lesson.cells_up_to(self._screen):
            place = CellPlace(screen, position, cell)
            is_shown = screen == self._screen and cell.is_shown
            host.begin_cell(place)
            outputs = self._outputs(host, runner, place, is_shown)
            host.end_cell(place)
            if is_shown:
                widgets += self._texts[position]
                widgets += outputs
        return widgets

    def code_box(self, cell: LessonCell) -> ipw.Widget:
        """Return the widget that shows a cell's code, where the lesson is about that code."""
        code = escape(cell.source)
        return Panel({}, f'<div class="bw-prose"><pre tabindex="0">{code}</pre></div>')

    def run_code(self, runner: CellRunner, cell: LessonCell, is_wanted: bool) -> list[Bundle]:
        """Return what a code cell shows, or raise `CellError`."""
        return runner.run(cell.source, is_wanted)

    def _use_lessons_words(self) -> None:
        current_page().wording = self._lesson.wording
        page_assets().wording = self._lesson.wording

    def _text(self, cell: LessonCell) -> list[ipw.Widget]:
        if cell.work or not cell.is_shown:
            return []
        if not cell.is_code:
            return [Panel(self._actions, self._to_html(cell.source))]
        return [self.code_box(cell)] if cell.is_for_changing else []

    def _outputs(
        self, host: LessonHost, runner: CellRunner, place: CellPlace, is_shown: bool
    ) -> list[ipw.Widget]:
        cell = place.cell
        if cell.work and is_shown:
            return host.set_work_widgets(cell.work)
        if not cell.is_code:
            return []
        if host.should_run(place):
            try:
                bundles = self.run_code(runner, cell, is_shown or host.makes_hidden_widgets)
            except CellError as error:
                host.report_fault(place, error)
            else:
                return output_widgets(host, place, bundles) if is_shown else []
        return [Panel({}, _notice(gettext(NOT_WORKING)))] if is_shown else []


def output_widgets(host: LessonHost, place: CellPlace, bundles: list[Bundle]) -> list[ipw.Widget]:
    widgets = []
    for bundle in bundles:
        if widget := widget_in(bundle):
            widgets.append(widget)
        elif html := html_or_notice(host, place, bundle):
            widgets.append(Panel({}, html))
    return widgets


def widget_in(bundle: Bundle) -> ipw.Widget | None:
    return find_widget(bundle[WIDGET_VIEW]["model_id"]) if WIDGET_VIEW in bundle else None


def html_or_notice(host: LessonHost, place: CellPlace, bundle: Bundle) -> str:
    """Return an output's HTML. If it cannot all be shown, tell the host, and say so there."""
    try:
        return _as_prose(output_html(bundle))
    except NotShownError as error:
        host.report_not_shown(place, str(error))
        return _as_prose(error.rest) + _notice(host.notice_for(str(error)))


def _as_prose(html: str) -> str:
    return f'<div class="bw-prose">{html}</div>' if html else ""


def _notice(words: str) -> str:
    return f'<p class="bw-prose bw-notice" role="alert">{escape(words)}</p>'
