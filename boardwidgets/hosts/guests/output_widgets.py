"""Makes ipywidgets' `Output` work for a guest. In a notebook, the browser is what fills it."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from typing import Any

from ipywidgets.widgets.widget_output import Output

from boardwidgets.hosts.screens.builder import widget_in
from boardwidgets.hosts.screens.bundles import WIDGET_VIEW, Bundle
from boardwidgets.hosts.screens.capturing import MOST_OUTPUTS, Transcript, capturing, show_error
from boardwidgets.ui.page import current_page

Entry = dict[str, Any]  # one output, as a notebook stores it
_IS_HTML = {"boardwidgets": "drawn"}  # the metadata of an entry that the page can show as it is


class OutputFiller:
    """Fills one `Output` with what is shown in its `with` block, and turns all of it into HTML."""

    def __init__(self, output: Output, to_html: Callable[[Bundle], str]) -> None:
        _teach_outputs_to_use_fillers()
        output._boardwidgets_filler = self
        output.observe(self._turn_into_html, "outputs")
        self._output = output
        self._to_html = to_html
        self.page = current_page()
        self._blocks: list[ExitStack] = []
        self._transcript = Transcript()
        self._turn_into_html(None)

    def begin(self) -> None:
        block = ExitStack()
        block.callback(self._fill)
        block.enter_context(capturing(self._transcript))
        self._blocks.append(block)

    def end(self, error: BaseException | None) -> bool:
        """Return whether the error has been dealt with, as it is in a notebook."""
        with self._blocks.pop():
            if isinstance(error, Exception):
                show_error()
        return isinstance(error, Exception)

    def show(self, bundles: list[Bundle], keeps_earlier: bool) -> None:
        earlier = self._output.outputs if keeps_earlier else ()
        self._output.outputs = (*earlier, *map(self._entry, bundles))[-MOST_OUTPUTS:]

    def _fill(self) -> None:
        if not self._blocks:
            self.show(self._transcript.bundles, keeps_earlier=not self._transcript.was_cleared)
            self._transcript.forget()

    def _turn_into_html(self, _change: object) -> None:
        """Deal with what `append_display_data` and the like have put straight in."""
        self._output.outputs = tuple(
            self._entry(each["data"])
            if "data" in each and each.get("metadata") != _IS_HTML
            else each
            for each in self._output.outputs
        )

    def _entry(self, bundle: Bundle) -> Entry:
        if widget_in(bundle):
            data = {WIDGET_VIEW: bundle[WIDGET_VIEW]}
        else:
            data = {"text/html": self._to_html(bundle)}
        return {"output_type": "display_data", "data": data, "metadata": _IS_HTML}


@cache
def _teach_outputs_to_use_fillers() -> None:
    """`with` looks its methods up on the class. An `Output` that has no filler acts as before."""
    usual_enter = Output.__enter__
    usual_exit = Output.__exit__

    def enter(output: Output) -> None:
        if filler := filler_of(output):
            filler.begin()
        else:
            usual_enter(output)

    def leave(output: Output, kind: object, error: BaseException | None, trace: object) -> object:
        filler = filler_of(output)
        return filler.end(error) if filler else usual_exit(output, kind, error, trace)

    Output.__enter__ = enter
    Output.__exit__ = leave


def filler_of(output: Output) -> OutputFiller | None:
    """An `Output` that a lesson keeps in a module may belong to another pupil's page."""
    filler: OutputFiller | None = getattr(output, "_boardwidgets_filler", None)
    return filler if filler and filler.page is current_page() else None
