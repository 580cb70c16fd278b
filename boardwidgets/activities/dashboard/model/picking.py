"""What the teacher does to choose pupils' work for the projector, and to put it in order."""

from collections.abc import Callable
from typing import Any

from boardwidgets.activities.dashboard.model.answers import reply_in_words
from boardwidgets.activities.dashboard.model.showcase import LETTERS, Pick, Showcase
from boardwidgets.language import _
from boardwidgets.room.room import Room
from boardwidgets.ui.activity import Activity


class Picking:
    def __init__(self, room: Room, showcase: Showcase, page: Activity[Any]) -> None:
        self._room = room
        self._showcase = showcase
        self._page = page
        self.picks: list[Pick] = []

    def actions(self) -> dict[str, Callable[..., object]]:
        showcase = self._showcase
        own: list[Any] = [
            self.pick_answer,
            self.unpick,
            self.unpick_all,
            self.move_pick,
            self.show_picks,
            showcase.show_names,
            showcase.hold_vote,
            showcase.take_down,
        ]
        return {each.__name__: each for each in own}

    def refresh(self) -> None:
        self.picks = self._showcase.picked

    def letter_of(self, id_: str) -> str:
        return next((LETTERS[at] for at, each in enumerate(self.picks) if each.id == id_), "")

    def pick_answer(self, pupil: str, attempt: str) -> None:
        """It names the attempt that the teacher read, as the pupil may have sent another since."""
        book = self._room.book
        found = book.find_try(pupil, attempt)
        if not (found and (sitting := book.sittings.find(found.sitting))):
            return
        kinds = {each.id: each.kind for each in book.columns(sitting.lesson)}
        with self._showcase.in_projectors_language():
            shown = self._room.words.shown(sitting.lesson)
            ask = shown(found.attempt.words)
            kind = kinds.get(found.prompt, "written")
            given = reply_in_words(kind, found.attempt.given or "", shown)
        self.add(Pick(attempt, "words", ask, given, (pupil,), found.sitting))

    def add(self, pick: Pick, drawing: str = "") -> None:
        self._showcase.add(pick, drawing)
        self.refresh()
        # Translators: a pupil's work was chosen for the projector, where it is called A, B or C.
        self._page.message = _("Picked as %(letter)s.", letter=self.letter_of(pick.id))

    def unpick(self, id_: str) -> None:
        self._showcase.arrange([each.id for each in self._showcase.picked if each.id != id_])

    def show_picks(self) -> None:
        self._showcase.show_picks()
        self._page.move_focus("showing")

    def unpick_all(self) -> None:
        self._showcase.arrange([])

    def move_pick(self, id_: str, to: int) -> None:
        ids = [each.id for each in self._showcase.picked]
        if id_ in ids and to in range(len(ids)):
            ids.remove(id_)
            ids.insert(to, id_)
            self._showcase.arrange(ids)
            self._page.message = _("It is now %(letter)s.", letter=LETTERS[to])
            self._page.move_focus(f"move-{id_}")
