"""Who may come in to do homework. It knows nothing of the live class, so nothing there shuts it.

Nobody is there to see who is asking, so a name opens nothing, even at a class tablet.
"""

import time
from collections import Counter
from dataclasses import dataclass

from boardwidgets.errors import RulesError
from boardwidgets.language import _
from boardwidgets.mark_book.members import Member
from boardwidgets.mark_book.names import tidy_name
from boardwidgets.mark_book.recognition import MOST_DEVICES, Recognition
from boardwidgets.mark_book.set_homework import Homework
from boardwidgets.room.base import RoomBase
from boardwidgets.room.door import MOST_GUESSES_FROM_A_DEVICE, SAME_HANDS_SECONDS


@dataclass
class _Visit:
    pupil: str
    acted_at: float


class HomeworkDoor:
    def __init__(self, room: RoomBase) -> None:
        self._room = room
        self._register = room.book.register
        self._recognition = Recognition(room.book.database)
        self._visits: dict[tuple[str, str], _Visit] = {}  # by device and homework
        self._wrong_guesses: Counter[str] = Counter()  # by device

    def open_homework(self, id_: str) -> Homework | None:
        found = self._room.book.homework.find(id_)
        return found if found and found.is_open else None

    def pupil_at(self, device: str, id_: str) -> Member | None:
        """Closing the homework ends a visit, and so does resetting the pupil's secret."""
        visit = self._visits.get((device, id_))
        homework = self.open_homework(id_)
        if not (visit and homework):
            return None
        if self._is_tablet(device):
            is_known = self._recognition.has_secret(visit.pupil)
        else:
            is_known = self._recognition.last_at(device, homework.class_id) == visit.pupil
        return self._register.pupil(visit.pupil) if is_known else None

    def note_action(self, device: str, id_: str) -> None:
        if visit := self._visits.get((device, id_)):
            visit.acted_at = time.time()

    def ask_again_if_idle(self, device: str, id_: str) -> None:
        visit = self._visits.get((device, id_))
        if visit and time.time() - visit.acted_at > SAME_HANDS_SECONDS:
            del self._visits[device, id_]

    def expected_at(self, device: str, homework: Homework) -> Member | None:
        """Return whom to ask "Are you ...?"."""
        return self._register.pupil(self._recognition.last_at(device, homework.class_id))

    def namesakes(self, homework: Homework, typed: str) -> list[Member]:
        """The link may be seen by anybody, so the class's names are never listed."""
        found = self._register.namesakes(homework.class_id, tidy_name(typed, _("Your name")))
        if not found:
            raise RulesError(_("That name is not in this class. Type it as you do at school."))
        return found

    def can_use_a_new_device(self, pupil: str) -> bool:
        return self._recognition.has_secret(pupil) and not self._recognition.is_guessed_out(pupil)

    def claim(self, device: str, homework: Homework, pupil: Member) -> bool:
        """Admit a pupil whom the device knows. Return False if their secret is wanted instead."""
        if self.expected_at(device, homework) == pupil:
            self._admit(device, homework, pupil)
            return True
        self.check_may_guess(device, pupil)
        return False

    def guess(self, device: str, homework: Homework, pupil: Member, pictures: str) -> bool:
        self.check_may_guess(device, pupil)
        if self._recognition.guess(pupil.id, pictures):
            self._admit(device, homework, pupil)
            return True
        self._wrong_guesses[device] += 1
        self._room.changed()  # the teacher's page says who is shut out
        return False

    def check_may_guess(self, device: str, pupil: Member) -> None:
        if not self._recognition.has_secret(pupil.id):
            raise RulesError(
                _("You have no secret pictures yet. Tell your teacher, and choose them in class.")
            )
        has_had_enough = self._wrong_guesses[device] >= MOST_GUESSES_FROM_A_DEVICE
        if has_had_enough or self._recognition.is_guessed_out(pupil.id):
            raise RulesError(_("There have been too many wrong pictures. Tell your teacher."))

    def hand_over(self, device: str, homework: Homework) -> None:
        """Free a device for the next child, who must not be offered the last one's work."""
        self._recognition.forget_device(device, homework.class_id)
        if visit := self._visits.pop((device, homework.id), None):
            self._room.changed(visit.pupil)

    def _is_tablet(self, device: str) -> bool:
        return device in self._recognition.tablets()

    def _admit(self, device: str, homework: Homework, pupil: Member) -> None:
        earlier = self._visits.pop((device, homework.id), None)
        self._visits[device, homework.id] = _Visit(pupil.id, time.time())
        own = [place for place, visit in self._visits.items() if visit.pupil == pupil.id]
        for oldest in own[:-MOST_DEVICES]:
            del self._visits[oldest]
        if not self._is_tablet(device):
            self._recognition.remember(device, homework.class_id, pupil.id)
        if earlier:
            self._room.changed(earlier.pupil)
