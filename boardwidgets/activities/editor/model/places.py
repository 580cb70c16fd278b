"""Where a teacher is among their lessons, as the end of the page's address has it."""

from typing import NamedTuple
from urllib.parse import quote, unquote

HOME = ""  # the teacher's own page
SHELF = "lessons"
NEW = "new"
EDITOR = "edit"


class Place(NamedTuple):
    page: str = HOME
    path: str = ""
    screen: str = ""  # its id

    @classmethod
    def at(cls, fragment: str) -> "Place":
        page, _slash, rest = fragment.partition("/")
        path, _mark, screen = rest.partition("?")
        if page == EDITOR:
            return cls(page, unquote(path), unquote(screen))
        return cls(page if page in (SHELF, NEW) else HOME)

    @property
    def fragment(self) -> str:
        if self.page != EDITOR:
            return self.page
        address = f"{EDITOR}/{quote(self.path)}"
        return f"{address}?{quote(self.screen)}" if self.screen else address
