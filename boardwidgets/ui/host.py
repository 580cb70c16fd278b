"""Where a page is running: JupyterLab, Voilà, or no notebook at all. A room has its own kind."""

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

from boardwidgets.engine.players import LONGEST_NAME, Player
from boardwidgets.language import _
from boardwidgets.live_output import kernels_ipython
from boardwidgets.ui.classroom import Classroom, GalleryLink, Reply

if TYPE_CHECKING:
    from boardwidgets.decks.flashcards import Flashcard

START_VARIABLE = "BOARDWIDGETS_SERVER"  # holds the address of a server that can start a room


class Cell(NamedTuple):
    id: str  # "" where the front end names no cells, and so runs each just once
    run: str


class Classmate(NamedTuple):
    name: str
    picture: str
    entry: str  # that was asked for, or nothing if they have none


class SharedDevice(NamedTuple):
    """One that children take turns at, each signing in as themselves."""

    hand_over: Callable[[], object]
    # In a room: given an entry's name, the pupils who are at no device, from the next in the list.
    others: Callable[[str], Iterable[Classmate]] | None = None


class Host:
    """The Jupyter kernel that this process is, if it is one."""

    is_in_class = False
    is_on_site = False  # in a browser, with no server
    is_one_pupils = False  # so a vote is one hand
    serves_assets = False  # the page fetches our scripts and styles as files
    pupil_id = ""  # on the site, of whoever has said that the work is theirs
    shared_device: SharedDevice | None = None
    gallery: GalleryLink | None = None  # in a room
    # Keeps a language's code, and opens the page again in it. The settings then offer languages.
    choose_language: Callable[[str], object] | None = None

    @property
    def nickname(self) -> str | None:
        """Under which that pupil's counting is recorded."""
        return None

    @property
    def cell(self) -> Cell:
        """The cell that is being run."""
        ipython = kernels_ipython()
        message = ipython.get_ipython().kernel.get_parent() if ipython else {}
        cell = message.get("metadata", {}).get("cellId", "")
        return Cell(cell, message.get("header", {}).get("msg_id", ""))

    @property
    def notebook(self) -> str:
        """The notebook's file. Not its address, which on Binder is new for every session."""
        if address := self._voila_address:
            return str(Path.cwd() / Path(urlsplit(address).path).name)
        return os.environ.get("JPY_SESSION_NAME", "")

    @property
    def notices(self) -> dict[str, str]:
        """What a widget says when Python cannot say it."""
        if self._voila_address:
            cure = _("Reload the page.")
        else:
            cure = _("Open the Run menu and choose Run All Cells.")
        silent = [_("This has stopped answering, but you can carry on from where you were."), cure]
        if not self._voila_address:
            silent.append(_("If that does nothing, choose Restart Kernel and Run All Cells."))
        replaced = _("This was opened again in another tab, but you can carry on here.")
        foreign = _("This belongs to another browser, but you can carry on with your own work.")
        return {
            "silent": " ".join(silent),
            "replaced": f"{replaced} {cure}",
            "foreign": f"{foreign} {cure}",
        }

    @property
    def shows_code(self) -> bool:
        return not self._voila_address

    def kept_entries(self) -> Mapping[str, str]:
        """Return what the browser keeps, if Python knows that before a widget has been drawn."""
        return {}

    def classroom(self, slot: str) -> Classroom | None:
        """Return the link from a widget to its live class, if it is in one."""
        return None

    def own_player(self, slot: str) -> Player | None:
        """Return the name and picture of the pupil whose page this is, if it is anybody's."""
        classroom = self.classroom(slot)
        if classroom and classroom.picture:
            return Player(classroom.name[:LONGEST_NAME], token=classroom.picture)
        return None

    def note_replies(self, slot: str, replies: Iterable[Reply], drafts: Iterable[Reply]) -> None:
        """Hear what a pupil has answered, or is still writing, away from a live class."""

    def note_answer(self, card: "Flashcard", given: str | None, helped: bool = False) -> None:
        """Hear what a pupil has answered on a question board, away from a live class."""

    def run(self, action: Callable[[], object], is_long: bool = False) -> None:
        """Run what a timer has set off. A host of many pages makes long work wait its turn."""
        action()

    @property
    def _voila_address(self) -> str:
        return os.environ.get("VOILA_REQUEST_URL", "")
