"""All that the widgets of one page share. A kernel is one page; a server may hold many."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from boardwidgets.content.wording import Wording
from boardwidgets.digits import KERNELS_CHOICE, OwnDigits, with_digits
from boardwidgets.language import ENGLISH, Language, in_language
from boardwidgets.ui.host import Host

if TYPE_CHECKING:
    import ipywidgets as ipw


@dataclass
class Page:
    host: Host = field(default_factory=Host)
    language: Language = ENGLISH
    own_digits: OwnDigits = field(default_factory=OwnDigits)
    # The shells, by slot and browser. They keep this themselves, and `shells_on` lists them.
    living: dict[tuple[str, str | None], Any] = field(default_factory=dict)
    assets: "dict[Language, ipw.Widget]" = field(default_factory=dict)
    wording: Wording | None = None  # of the lesson that it shows
    _made: dict[str, tuple[str, Counter[str]]] = field(default_factory=dict)

    def count(self, widget: str) -> tuple[int, int]:
        """Return how many such widgets this run of a cell has now made, and how many in all."""
        cell = self.host.cell
        if cell.id not in self._made or (cell.id and self._made[cell.id][0] != cell.run):
            self._made[cell.id] = cell.run, Counter()
        _, made = self._made[cell.id]
        made[widget] += 1
        return made[widget], made.total()


_KERNELS_PAGE = Page(own_digits=KERNELS_CHOICE)
_current = ContextVar("page", default=_KERNELS_PAGE)


def current_page() -> Page:
    return _current.get()


def is_on_kernels_page() -> bool:
    return current_page() is _KERNELS_PAGE


@contextmanager
def on_page(page: Page) -> Iterator[Page]:
    """Make widgets for another page. Timers that are set meanwhile carry it with them."""
    token = _current.set(page)
    try:
        with in_language(page.language), with_digits(page.own_digits):
            yield page
    finally:
        _current.reset(token)
