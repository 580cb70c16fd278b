"""The Pupils tab: the classes, who is in them, and the devices that they come by."""

from collections.abc import Callable
from functools import partial
from typing import Any

from boardwidgets.activities.dashboard.model.language_desk import LanguageDesk
from boardwidgets.errors import NeedsYesError
from boardwidgets.language import _, pgettext
from boardwidgets.room.base import EVERYBODY
from boardwidgets.room.class_lists import open_names
from boardwidgets.room.room import Room
from boardwidgets.room.state import Pass, Role, Source
from boardwidgets.ui.activity import Activity


class RollDesk:
    def __init__(self, room: Room, page: Activity[Any]) -> None:
        self._room = room
        self._page = page
        self._register = room.book.register
        self.languages = LanguageDesk(room)
        self.renaming = ""
        self.pairing_code = ""
        self.forms_used = 0  # a new number empties the boxes

    def actions(self) -> dict[str, Callable[..., object]]:
        room = self._room
        own: list[Any] = [
            room.door.answer,
            room.door.let_all_in,
            room.passes.unpair_all,
            self.teach,
            self.add_class,
            self.rename_class,
            self.add_names,
            self.show_list,
            self.begin_renaming,
            self.rename,
            self.remove,
            self.let_back,
            self.reset_secret,
            self.mark_tablet,
            self.unmark_tablet,
            self.pair,
        ]
        return {each.__name__: each for each in own} | self.languages.actions()

    def teach(self, class_id: str) -> None:
        if class_id != self._room.state.class_id:
            self._change_class(class_id)

    def add_class(self, name: str) -> None:
        class_id = self._register.add_class(name)
        self.forms_used += 1
        self._change_class(class_id)

    def rename_class(self, name: str) -> None:
        self._register.rename_class(self._room.state.class_id, name)
        self._changed(_("The class is renamed."))

    def add_names(self, content: str | bytes) -> None:
        def add(names: list[str]) -> None:
            self._register.add_list(self._room.state.class_id, names)
            self._changed(_("Pupils can now tap their own name and picture."))

        open_names(content, add)

    def show_list(self, is_listed: bool) -> None:
        self._register.show_list(self._room.state.class_id, is_listed)

    def begin_renaming(self, pupil: str) -> None:
        self.renaming = pupil

    def rename(self, pupil: str, name: str) -> None:
        self._register.rename_pupil(pupil, name)
        self._changed(_("The pupil is renamed."))

    def remove(self, id_: str) -> None:
        pupil = self._register.pupil(id_)
        if not pupil:
            return
        if self._room.is_club:
            question = _(
                "Remove %(name)s from the room? Their work stays in the club book.", name=pupil.name
            )
        else:
            question = _(
                "Remove %(name)s from the room? Their work stays in the mark book.", name=pupil.name
            )
        raise NeedsYesError(
            question,
            pgettext("one pupil", "Yes, remove them"),
            partial(self._room.door.remove, id_),
        )

    def let_back(self, pupil: str) -> None:
        self._room.door.forget(pupil)

    def reset_secret(self, id_: str) -> None:
        def reset() -> None:
            self._room.door.reset_secret(id_)
            self._page.message = _("The secret pictures are reset.")

        if pupil := self._register.pupil(id_):
            question = _(
                "Reset the secret pictures of %(name)s? Every device forgets them. "
                "They come back in with your yes, and choose new pictures.",
                name=pupil.name,
            )
            raise NeedsYesError(question, _("Yes, reset them"), reset)

    def mark_tablet(self, pupil: str) -> None:
        """Make a class tablet of the device that a pupil came to last."""
        door = self._room.door
        member = self._register.pupil(pupil)
        devices = door.devices_of(pupil)
        if not (member and devices):
            return

        def mark() -> None:
            door.recognition.mark_tablet(devices[-1])
            self._page.message = _("That device is now a class tablet.")
            self._room.changed()

        question = _(
            "Make a class tablet of the device that %(name)s is using? "
            "Whoever holds it can open any pupil's work by tapping their picture.",
            name=member.name,
        )
        raise NeedsYesError(question, _("Yes, make it a class tablet"), mark)

    def unmark_tablet(self, number: int) -> None:
        self._room.door.recognition.unmark_tablet(number)
        self._page.message = _("That device is no longer a class tablet.")
        self._room.changed()

    def pair(self, role: str) -> None:
        self.pairing_code = self._room.passes.invite(Pass(Role(role), Source.PAIRING))

    def _change_class(self, class_id: str) -> None:
        change = partial(self._room.teach, class_id)
        if any(self._room.state.holders.values()):
            question = _(
                "Change class now? The pupils who are here will leave. Their work is kept."
            )
            raise NeedsYesError(question, _("Yes, change class"), change)
        change()

    def _changed(self, news: str) -> None:
        self._page.message = news
        self.renaming = ""
        self.forms_used += 1
        self._room.changed(EVERYBODY)
