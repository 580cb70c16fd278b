"""The editor's place for a live screen. A host fills it, because only a host can run cells."""

from collections.abc import Callable, Mapping, Sequence

import ipywidgets as ipw

from boardwidgets.room.lessons import Lesson


class Preview(ipw.Box):
    def __init__(self, children: Sequence[ipw.Widget]) -> None:
        super().__init__(children)
        self.on_go: Callable[[int], None] = lambda _screen: None  # Back or Next was pressed
        self.on_built: Callable[[dict[str, str]], None] = lambda _failures: None  # by cell

    def resize(self, width: int, height: int) -> None:
        raise NotImplementedError

    def show(self, lesson: Lesson, screen: int, open_items: Mapping[str, int]) -> None:
        """`open_items` says which item to turn to, by the id of a cell that has several."""
        raise NotImplementedError
