"""The host of a lesson's code for a guest. It shows what the code's callbacks print or display."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial

import ipywidgets as ipw
from ipywidgets.widgets.widget_output import Output

from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.output_widgets import OutputFiller, filler_of
from boardwidgets.hosts.guests.screen_host import ScreenHost
from boardwidgets.hosts.screens.builder import CellPlace, LessonHost, html_or_notice
from boardwidgets.hosts.screens.capturing import (
    Transcript,
    capturing,
    current_transcript,
    is_from_the_lesson,
    show_error,
)
from boardwidgets.hosts.screens.figures import own_figures
from boardwidgets.language import _
from boardwidgets.ui.page import current_page

_ALWAYS_SERVED = {
    "@jupyter-widgets/base",
    "@jupyter-widgets/controls",
    "@jupyter-widgets/output",
    "anywidget",
    "ipycanvas",
}


class CodeHost(ScreenHost, LessonHost):
    def __init__(self, guest: Guest | None) -> None:
        super().__init__(guest)
        self._cell_place: CellPlace | None = None  # of the latest cell to run
        self._strays: OutputFiller | None = None  # for what a callback shows outside any `Output`
        ipw.Widget.on_widget_constructed(_tell_its_host)

    def add_to_screen(self, widget: ipw.Widget) -> None:
        """Put a widget under all the others."""
        raise NotImplementedError

    def has_script(self, library: str) -> bool:
        """Return whether the page can fetch the script that draws a library's widgets."""
        return library in _ALWAYS_SERVED

    def begin_cell(self, place: CellPlace) -> None:
        self._cell_place = place

    def enter(self, action: Callable[[], object]) -> None:
        super().enter(partial(self._run_and_show, action))

    def note_widget(self, widget: ipw.Widget) -> None:
        if not (place := self._cell_place):
            return
        if isinstance(widget, Output):
            OutputFiller(widget, partial(html_or_notice, self, place))
        for library in {widget._model_module, widget._view_module}:
            if library and not self.has_script(library):
                reason = _(
                    "The widget library %(library)s has no script for the classic notebook.",
                    library=library,
                )
                self.report_not_shown(place, reason)

    def _run_and_show(self, action: Callable[[], object]) -> None:
        # If another page's action has led here, the figures that are open are that page's.
        figures = nullcontext() if current_transcript() else own_figures()
        transcript = Transcript()
        with capturing(transcript):
            try:
                with figures:
                    action()
            except Exception as error:
                if not is_from_the_lesson(error):
                    raise
                show_error()
        if transcript.bundles and self._cell_place and not self.is_closed:
            self._show_strays(transcript)

    def _show_strays(self, transcript: Transcript) -> None:
        """Only the latest action's are shown, so that the screen does not grow."""
        if not self._strays:
            output = Output()
            self._strays = filler_of(output)
            self.add_to_screen(output)
        assert self._strays
        self._strays.show(transcript.bundles, keeps_earlier=False)


def _tell_its_host(widget: ipw.Widget) -> None:
    host = current_page().host
    if isinstance(host, CodeHost):
        host.note_widget(widget)
