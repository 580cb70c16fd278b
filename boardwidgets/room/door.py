"""Who may come in, and as whom. A device is known by a random pass that the server gave it."""

import secrets
from typing import TYPE_CHECKING

from boardwidgets.errors import RulesError
from boardwidgets.room.members import Member
from boardwidgets.room.register import FULL, MOST_PUPILS, tidy_name

if TYPE_CHECKING:
    from boardwidgets.room.room import Room

MOST_DEVICES = 5  # for one pupil


class Door:
    def __init__(self, room: "Room") -> None:
        self._room, self._register = room, room.book.register
        self.waiting: dict[str, str] = {}  # by device, a name that needs the teacher's yes

    def is_code(self, typed: str) -> bool:
        plain = "".join(typed.upper().replace("-", "").split())
        return secrets.compare_digest(
            plain.encode(errors="replace"), self._room.state.code.encode()
        )

    def is_key(self, given: str) -> bool:
        return secrets.compare_digest(given.encode(errors="replace"), self._room.state.key.encode())

    def pupil_at(self, device: str) -> Member | None:
        return self._register.pupil(self._room.state.holders.get(device, ""))

    def has_games_host(self, device: str) -> bool:
        pupil = self.pupil_at(device)
        return pupil is not None and pupil.id == self._room.state.games_host

    def names_for(self, device: str) -> list[Member]:
        """Return the names to choose from. A locked room shows them only to those inside."""
        state = self._room.state
        own = self._register.school_class(state.class_id)
        may_see = not state.is_locked or device in state.holders
        return self._room.pupils() if own and own.is_listed and may_see else []

    def join(self, device: str, typed: str) -> Member | None:
        """Return the pupil who is now at a device, or None while the teacher is being asked."""
        state, name = self._room.state, tidy_name(typed, "Your name")
        pupil = self._register.named(state.class_id, name)
        if pupil and state.holders.get(device) == pupil.id:
            return pupil
        is_inside = device in state.holders  # as a shared tablet still is, between two children
        group, leader, _ = self._room.terms
        if state.is_locked and not (is_inside and pupil):
            raise RulesError(f"The {group} is closed just now. Ask your {leader} to let you in.")
        if not pupil and len(self._register.pupils(state.class_id)) >= MOST_PUPILS:
            raise RulesError(f"Sorry! {FULL} Please share with a friend, or tell your {leader}.")
        is_in_use = pupil and pupil.id in (*state.holders.values(), *state.removed)
        if not is_in_use and device not in state.removed:
            return self._admit(device, name)
        if len(self.waiting) >= MOST_PUPILS:
            del self.waiting[next(iter(self.waiting))]
        self.waiting[device] = pupil.name if pupil else name
        self._room.changed()
        return None

    def answer(self, device: str, is_allowed: bool) -> None:
        """Give the teacher's yes or no."""
        if (name := self.waiting.pop(device, None)) and is_allowed:
            self._admit(device, name)
        self._room.changed()

    def hand_over(self, device: str) -> None:
        """Free a device for the next child, and its pupil's name for another device."""
        state = self._room.state
        if pupil := state.holders.get(device):
            state.holders[device] = ""
            for spare in [each for each, held in state.holders.items() if not held][:-MOST_PUPILS]:
                del state.holders[spare]
            self._room.keep(pupil)

    def remove(self, pupil: str) -> None:
        state = self._room.state
        devices = [device for device, held in state.holders.items() if held == pupil]
        for device in devices:
            del state.holders[device]
        state.removed |= dict.fromkeys([pupil, *devices], pupil)
        self._room.keep()

    def forget(self, pupil: str) -> None:
        """Leave no mark of a pupil here: not at a device, not waiting, and not sent out."""
        state, member = self._room.state, self._register.pupil(pupil)
        state.holders = {device: held for device, held in state.holders.items() if held != pupil}
        state.removed = {each: whose for each, whose in state.removed.items() if whose != pupil}
        state.choices.pop(pupil, None)
        state.places.pop(pupil, None)
        self.waiting = {
            at: name for at, name in self.waiting.items() if not member or name != member.name
        }
        self._room.keep()

    def _admit(self, device: str, name: str) -> Member:
        state, register = self._room.state, self._register
        pupil = register.named(state.class_id, name) or register.add_pupil(state.class_id, name)
        own = [each for each, held in state.holders.items() if held == pupil.id]
        for oldest in own[: -MOST_DEVICES + 1]:
            del state.holders[oldest]
        earlier, state.holders[device] = state.holders.get(device), pupil.id
        self.waiting.pop(device, None)
        if pupil.id in state.removed or device in state.removed:
            state.removed.pop(pupil.id, None)
            state.removed.pop(device, None)
            self._room.keep()
        self._room.keep(earlier or pupil.id)
        return pupil
