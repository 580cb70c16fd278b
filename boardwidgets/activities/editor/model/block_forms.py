"""The forms for the things on a screen, and what is typed in them."""

from collections.abc import Callable
from typing import Any, NamedTuple

from boardwidgets.activities.authoring.editing import OpenLesson
from boardwidgets.activities.authoring.forms import Field, every_field
from boardwidgets.activities.authoring.store import ChangedElsewhereError
from boardwidgets.errors import RefusalError
from boardwidgets.ui.activity import Activity

_MOST_FIELDS_IN_A_ROW = 3


class Refused(NamedTuple):
    """What is in a box, though the lesson could not take it. It may be half typed."""

    typed: str
    reason: str


def is_folded(field: Field) -> bool:
    """Return whether a list's items are so long that only one is open at a time."""
    is_long = any(len(item.fields) > _MOST_FIELDS_IN_A_ROW for item in field.fields)
    return field.kind == "list" and is_long


def summary_of(item: Field) -> str:
    return next((each.typed for each in item.fields if each.kind in ("line", "lines")), "")


class BlockForms:
    def __init__(self, lesson: OpenLesson, page: Activity[Any]) -> None:
        self._lesson = lesson
        self._page = page
        self.refused: dict[tuple[str, str], Refused] = {}  # by block and field
        self.open_items: dict[str, int] = {}  # by block
        self._photo_field = "", ""  # for which a file is being chosen

    def actions(self) -> list[Any]:
        return [
            *(self.fill, self.tick, self.choose_photo),
            *(self.open_item, self.add_item, self.remove_item, self.move_item),
        ]

    def fields(self, block: str) -> list[Field]:
        return self._lesson.form(block)

    def open_index(self, block: str, field: Field) -> int:
        return min(self.open_items.get(block, 0), len(field.fields) - 1)

    def begin(self, block: str) -> None:
        """Put the keyboard in a new block's first box, past the buttons of any folded list."""
        first = next(iter(self.fields(block)), None)
        if first and is_folded(first):
            self._page.move_focus(f"{block} {first.fields[0].path}")
        else:
            self._page.move_focus(block)

    def fill(self, block: str, path: str, typed: str) -> None:
        self.take(block, path, typed, lambda: self._lesson.fill(block, path, typed))

    def tick(self, block: str, path: str, is_ticked: bool) -> None:
        self.fill(block, path, "on" if is_ticked else "")

    def take(self, block: str, path: str, typed: str, change: Callable[[], object]) -> None:
        """Make the change that a box asks for. If it is refused, say why under that box."""
        self.refused.pop((block, path), None)
        try:
            change()
        except ChangedElsewhereError:
            raise
        except RefusalError as refusal:
            self.refused[block, path] = Refused(typed, refusal.plain_words)

    def choose_photo(self, block: str, path: str) -> None:
        self._photo_field = block, path

    def set_photo(self, content: bytes) -> None:
        block, path = self._photo_field
        self.take(block, path, "", lambda: self._lesson.set_photo(block, path, content))

    def open_item(self, block: str, index: int) -> None:
        self.open_items[block] = max(0, index)

    def add_item(self, block: str, path: str) -> None:
        self._lesson.add_item(block, path)
        if field := self._find(block, lambda each: each.path == path):
            if is_folded(field):
                self.open_items[block] = len(field.fields) - 1
            self._page.move_focus(f"{block} {field.fields[-1].path}")

    def remove_item(self, block: str, path: str) -> None:
        holder = self._list_with(block, path)
        self._lesson.remove_item(block, path)
        self.refused.clear()  # as their paths may now be those of other items
        if holder:
            self._page.move_focus(f"{block} add {holder.path}")

    def move_item(self, block: str, path: str, to: int) -> None:
        holder = self._list_with(block, path)
        if holder and 0 <= to < len(holder.fields):
            self._lesson.move_item(block, path, to)
            self.refused.clear()
            if is_folded(holder):
                self.open_items[block] = to

    def _list_with(self, block: str, path: str) -> Field | None:
        return self._find(block, lambda each: any(item.path == path for item in each.fields))

    def _find(self, block: str, is_wanted: Callable[[Field], bool]) -> Field | None:
        return next(filter(is_wanted, every_field(self.fields(block))), None)
