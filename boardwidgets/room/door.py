"""Who may come in, and as whom. A device is known by a random pass that the server gave it.

A name is only a label. A pupil's work opens to a device that knows them, to their secret
pictures, to a class tablet, or with the teacher's yes.
"""

import secrets
import time
from collections import Counter

from boardwidgets.errors import RulesError
from boardwidgets.language import _, gettext_noop
from boardwidgets.mark_book.members import Member
from boardwidgets.mark_book.names import tidy_name
from boardwidgets.mark_book.recognition import MOST_DEVICES, MOST_WRONG_GUESSES, Recognition
from boardwidgets.mark_book.register import MOST_PUPILS
from boardwidgets.room.base import RoomBase
from boardwidgets.room.state import plain_code
from boardwidgets.room.terms import CLASS, CLUB
from boardwidgets.room.waiting_list import Reason, Request, WaitingList

SAME_HANDS_SECONDS = 600  # a device that is left for longer may have been picked up by another
MOST_GUESSES_FROM_A_DEVICE = 2 * MOST_WRONG_GUESSES  # so that it cannot try the whole class
_CLOSED = {
    CLASS: gettext_noop("The class is closed just now. Ask your teacher to let you in."),
    CLUB: gettext_noop("The club is closed just now. Ask your host to let you in."),
}
_FULL = {
    CLASS: gettext_noop(
        "Sorry! This class is full, with %(most)s pupils. "
        "Please share with a friend, or tell your teacher."
    ),
    CLUB: gettext_noop(
        "Sorry! This club is full, with %(most)s pupils. "
        "Please share with a friend, or tell your host."
    ),
}


class Door:
    def __init__(self, room: RoomBase) -> None:
        self._room = room
        self._register = room.book.register
        self.recognition = Recognition(room.book.database)
        self.waiting = WaitingList()
        self._wrong_guesses: Counter[str] = Counter()  # by device
        self._opened_at = time.time()

    def is_code(self, typed: str) -> bool:
        given = plain_code(typed).encode(errors="replace")
        return secrets.compare_digest(given, self._room.state.code.encode())

    def is_ended_code(self, typed: str) -> bool:
        return plain_code(typed) in self._room.state.ended_codes

    def pupil_at(self, device: str) -> Member | None:
        return self._register.pupil(self._room.state.holders.get(device, ""))

    def devices_of(self, pupil: str) -> list[str]:
        """Return those that a pupil is at, with the latest last."""
        return [device for device, held in self._room.state.holders.items() if held == pupil]

    def has_games_host(self, device: str) -> bool:
        pupil = self.pupil_at(device)
        return pupil is not None and pupil.id == self._room.state.games_host

    def is_tablet(self, device: str) -> bool:
        return device in self.recognition.tablets()

    def is_inside(self, device: str) -> bool:
        """A shared device still is, between two children."""
        return device in self._room.state.holders or self.is_tablet(device)

    def expected_at(self, device: str) -> Member | None:
        """Return whom to ask "Are you ...?"."""
        return self._register.pupil(self.recognition.last_at(device, self._room.state.class_id))

    def names_for(self, device: str) -> list[Member]:
        """Return the names to choose from. A locked room shows them only to those inside."""
        own = self._register.school_class(self._room.state.class_id)
        is_listed = (own and own.is_listed) or self.is_tablet(device)
        return self._room.pupils() if is_listed and self._is_open_to(device) else []

    def namesakes(self, device: str, typed: str) -> list[Member]:
        """Return those whom a typed name may mean."""
        self._check_open(self._is_open_to(device))
        return self._register.namesakes(self._room.state.class_id, tidy_name(typed, _("Your name")))

    def join(self, device: str, typed: str) -> Member | None:
        """Return a new pupil, whoever else has the name, or None while the teacher is asked."""
        state = self._room.state
        name = tidy_name(typed, _("Your name"))
        self._check_open(not state.is_locked)
        if len(self._register.pupils(state.class_id)) >= MOST_PUPILS:
            raise RulesError(_(_FULL[self._room.terms], most=MOST_PUPILS))
        if device in state.removed:
            self._wait(device, Reason.REMOVED, name)
            return None
        pupil = self._register.add_newcomer(state.class_id, name)
        self._admit(device, pupil.id)
        return pupil

    def claim(self, device: str, pupil: Member) -> bool:
        """Admit a pupil, or ask the teacher. Return False if their secret is wanted instead."""
        self._check_open(self._is_open_to(device))
        is_known = self.is_tablet(device) or self.expected_at(device) == pupil
        is_free = not self.devices_of(pupil.id) and self.recognition.is_unclaimed(pupil.id)
        if (is_known or is_free) and not self._is_removed(device, pupil):
            self._admit(device, pupil.id)
        elif self._may_guess(device, pupil):
            return False
        else:
            self.ask_teacher(device, pupil)
        return True

    def guess(self, device: str, pupil: Member, pictures: str) -> bool:
        """Admit a pupil by their secret. When no guess is left, the teacher is asked."""
        self._check_open(self._is_open_to(device))
        if self._may_guess(device, pupil):
            if self.recognition.guess(pupil.id, pictures):
                self._admit(device, pupil.id)
                return True
            self._wrong_guesses[device] += 1
        if not self._may_guess(device, pupil):
            self.ask_teacher(device, pupil)
        return False

    def wants_a_secret(self, device: str) -> bool:
        """Return whether the pupil at a device has yet to choose theirs."""
        pupil = self.pupil_at(device)
        if not pupil or self.recognition.has_secret(pupil.id):
            return False
        return self.expected_at(device) == pupil  # at a class tablet, it might be anybody

    def choose_secret(self, device: str, pictures: str) -> None:
        if (pupil := self.pupil_at(device)) and self.wants_a_secret(device):
            self.recognition.set_secret(pupil, pictures)

    def ask_teacher(self, device: str, pupil: Member) -> None:
        self._check_open(self._is_open_to(device))
        if self._is_removed(device, pupil):
            reason = Reason.REMOVED
        elif self.devices_of(pupil.id):
            reason = Reason.HERE_ALREADY
        elif self._is_guessed_out(device, pupil):
            reason = Reason.GUESSED_OUT
        else:
            reason = Reason.UNKNOWN
        self._wait(device, reason, pupil.name, pupil.id)

    def ask_to_be_tablet(self, device: str) -> None:
        self._check_open(self._is_open_to(device))
        self._wait(device, Reason.TABLET)

    def answer(self, request_id: str, is_allowed: bool) -> None:
        """Give the teacher's yes or no."""
        request = self.waiting.pop(request_id, None)
        if request and is_allowed:
            self._allow(request)
        self._room.changed()

    def let_all_in(self, *request_ids: str) -> None:
        """Say yes to those that the teacher was shown, unless one has since been disputed."""
        undisputed = self.waiting.undisputed()
        for id_ in request_ids:
            if id_ in undisputed:
                self.answer(id_, is_allowed=True)

    def hand_over(self, device: str) -> None:
        """Free a device for the next child, who must not be offered the last one's work."""
        state = self._room.state
        self.waiting.withdraw(device)
        self.recognition.forget_device(device, state.class_id)
        if pupil := state.holders.get(device):
            state.holders[device] = ""
            for spare in self.devices_of("")[:-MOST_PUPILS]:
                del state.holders[spare]
            self._room.keep(pupil)
        else:
            self._room.changed()

    def ask_everybody_again(self) -> None:
        """After a break, another child may be holding any device."""
        state = self._room.state
        state.holders = dict.fromkeys(state.holders, "")
        self._room.keep()

    def ask_the_idle_again(self) -> None:
        """A new sitting asks who is at each device, unless its pupil has only just used it."""
        room = self._room
        since = time.time() - SAME_HANDS_SECONDS
        for device, pupil in room.state.holders.items():
            if room.acted_at.get(pupil, self._opened_at) < since:
                room.state.holders[device] = ""

    def reset_secret(self, pupil: str) -> None:
        """Whoever learnt the secret may have used it, so no device knows the pupil any more."""
        self.recognition.forget_secret(pupil)
        self.recognition.forget_devices_of(pupil)
        self._room.state.holders |= dict.fromkeys(self.devices_of(pupil), "")
        self._room.keep()

    def remove(self, pupil: str) -> None:
        state = self._room.state
        devices = self.devices_of(pupil)
        for device in devices:
            del state.holders[device]
        personal = [each for each in devices if not self.is_tablet(each)]
        state.removed |= dict.fromkeys([pupil, *personal], pupil)
        self._room.keep()

    def forget(self, pupil: str) -> None:
        """Leave no mark of a pupil here: not at a device, not waiting, and not sent out."""
        state = self._room.state
        state.holders = {device: held for device, held in state.holders.items() if held != pupil}
        state.removed = {each: whose for each, whose in state.removed.items() if whose != pupil}
        state.choices.pop(pupil, None)
        state.places.pop(pupil, None)
        for request in self.waiting.of(pupil):
            self.waiting.withdraw(request.device)
        self._room.keep()

    def begin_class(self) -> None:
        self.waiting.clear()
        self._wrong_guesses.clear()

    def _is_open_to(self, device: str) -> bool:
        return not self._room.state.is_locked or self.is_inside(device)

    def _check_open(self, is_open: bool) -> None:
        if not is_open:
            raise RulesError(_(_CLOSED[self._room.terms]))

    def _is_removed(self, device: str, pupil: Member) -> bool:
        removed = self._room.state.removed
        return device in removed or pupil.id in removed

    def _is_guessed_out(self, device: str, pupil: Member) -> bool:
        has_had_enough = self._wrong_guesses[device] >= MOST_GUESSES_FROM_A_DEVICE
        return has_had_enough or self.recognition.is_guessed_out(pupil.id)

    def _may_guess(self, device: str, pupil: Member) -> bool:
        is_barred = self._is_removed(device, pupil) or self._is_guessed_out(device, pupil)
        return self.recognition.has_secret(pupil.id) and not is_barred

    def _wait(self, device: str, reason: Reason, name: str = "", pupil: str = "") -> None:
        self.waiting.add(device, reason, name, pupil)
        self._room.changed()

    def _allow(self, request: Request) -> None:
        state = self._room.state
        state.removed.pop(request.device, None)
        state.removed.pop(request.pupil, None)
        if request.reason == Reason.TABLET:
            self.recognition.mark_tablet(request.device)
        elif request.pupil:
            if request.reason != Reason.REMOVED:
                self.recognition.forget_secret(request.pupil)  # which they did not know
            self._admit(request.device, request.pupil)
        else:
            newcomer = self._register.add_newcomer(state.class_id, request.name)
            self._admit(request.device, newcomer.id)
        if request.reason in (Reason.REMOVED, Reason.TABLET):
            self._room.keep()  # their results count again, on everybody's page

    def _admit(self, device: str, pupil: str) -> None:
        state = self._room.state
        earlier = state.holders.pop(device, "")
        state.holders[device] = pupil
        for oldest in self.devices_of(pupil)[:-MOST_DEVICES]:
            del state.holders[oldest]
        if not self.is_tablet(device):
            self.recognition.remember(device, state.class_id, pupil)
        self.waiting.withdraw(device)
        self.waiting.cast_doubt_on(pupil)
        self._room.acted_at[pupil] = time.time()
        self._room.keep(pupil)
        if earlier:
            self._room.changed(earlier)
