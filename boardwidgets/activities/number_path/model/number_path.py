"""Today's ten minutes: from a child's own picture, through a sitting, to their move on the path."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Literal

from boardwidgets.activities.counting.model import rounds
from boardwidgets.activities.counting.model.child import ChildActivity, Reaction
from boardwidgets.activities.counting.model.numerals import name
from boardwidgets.activities.counting.model.path_record import PathRecord
from boardwidgets.activities.counting.model.pupil import Pupil
from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.counting.model.roster import OUTSIDE_RECORD
from boardwidgets.activities.number_path.model import script
from boardwidgets.activities.number_path.model.asking import Asking
from boardwidgets.activities.number_path.model.journey import Place
from boardwidgets.activities.number_path.model.questions import COMPARE, TEACH
from boardwidgets.activities.number_path.model.race import Race
from boardwidgets.activities.number_path.model.sitting import Sitting, allow_another_turn
from boardwidgets.activities.number_path.model.steps import STEPS
from boardwidgets.activities.number_path.model.teaching import Teaching
from boardwidgets.activities.number_path.model.turns import Face, Turns
from boardwidgets.digits import current_digits
from boardwidgets.errors import SaveError
from boardwidgets.ui.activity import Cue
from boardwidgets.ui.page import current_page

Scene = Literal["choosing", "map", "asking", "teaching", "race"]
_SECONDS_AFTER_AN_ANSWER = 2.4
_SECONDS_BETWEEN_BEATS = 2
_SECONDS_TO_LOOK = 2
_SECONDS_TO_CHEER = 4


@dataclass
class PathWork:
    """Empty, since all that a child does is in their record."""


class NumberPath(ChildActivity[PathWork]):
    kind = "number-path"
    shares = *ChildActivity.shares, OUTSIDE_RECORD

    def __init__(self) -> None:
        super().__init__([])
        self.turns = Turns(self.device, self.roster, current_page().host)
        self.race = Race(self)
        self.pages_back = 0  # from the land that the child is in, to the one that shows
        self._whose: str | None = None
        self._leave_sitting()

    def blank(self) -> PathWork:
        return PathWork()

    @property
    def path(self) -> PathRecord:
        if self.turns.has_damaged_record:
            return PathRecord()
        return self.roster.record_or_guests(self.turns.child).path

    @property
    def place(self) -> Place:
        return Place(self.path.finished)

    @property
    def scene(self) -> Scene:
        if not self.turns.has_player:
            return "choosing"
        if self.asking:
            return "asking"
        if self.teaching:
            return "teaching"
        return "race" if self._is_racing else "map"

    @property
    def is_finished(self) -> bool:
        return self.scene == "map" and self.path.is_done_on(self.device.today)

    @property
    def next_child(self) -> Face | None:
        return self.turns.next_child() if self.is_finished else None

    @property
    def reaction(self) -> Reaction:
        if self.scene == "race":
            return self.race.reaction
        if self.asking and not self.asking.is_solved:
            return "helping" if self.asking.misses else "waiting"
        has_done_well = self.asking or (self.teaching and self.teaching.is_pausing)
        return "pleased" if has_done_well or self.is_finished else "waiting"

    @property
    def cue(self) -> Cue | None:
        if self.at_settings:
            return None
        if asking := self.asking:
            if asking.is_solved:
                return Cue(asking, _SECONDS_AFTER_AN_ANSWER, self._show_what_is_due)
            if asking.task.kind == "flash" and not asking.is_covered:
                return Cue((asking, asking.looks), _SECONDS_TO_LOOK, asking.cover)
        if self.teaching and self.teaching.is_pausing:
            return Cue((self.teaching, self.teaching.beat), _SECONDS_BETWEEN_BEATS, self._next_beat)
        if self._is_racing:
            is_won = self.race.work.won
            return Cue("won", _SECONDS_TO_CHEER, self._finish) if is_won else self.race.cue
        return None

    def part_to_tap(self) -> str:
        return self.race.part_to_tap() if self.scene == "race" else "play"

    def prompt(self) -> str:
        if shown := self.asking or self.teaching:
            return shown.words()
        if self.scene == "race":
            return self.race.prompt()
        if self.scene == "choosing":
            return script.choosing(bool(self.roster.nicknames))
        if self.turns.has_damaged_record:
            return script.damaged()
        if self.is_finished:
            return script.ending(self.place, self.turns.picture, self.next_child)
        return script.welcome(self.turns.child, self.place, self.path.sitting is not None)

    def tell(self, text: str, pause: float = 0, interrupt: bool = False) -> None:
        if self.asking:
            self.asking.look_again()
        self.race.message = ""
        super().tell(text, pause, interrupt)

    def refresh(self) -> None:
        """Follow the record, which a teacher or another tab may have changed."""
        self.turns.forget_overnight()
        if self._whose != self.turns.child or not self.turns.has_player or not self._is_as_recorded:
            self._whose = self.turns.child
            self._leave_sitting()
        if self._is_racing:
            self._follow_race()
        elif self.scene in ("choosing", "map") and not self.at_settings:
            self.message = self.prompt()

    def seat_newcomer(self, nickname: str) -> None:
        self.turns.choose(nickname)

    def choose_child(self, nickname: str) -> None:
        if self.scene == "choosing":
            self.turns.choose(nickname)
            if not self.turns.child:  # a guest may be a different child each time
                self.path.has_extra_turn = True
            self._greet()

    def hand_over(self, is_to_next: bool) -> None:
        if self.turns.can_change:
            self.at_settings = False
            self.turns.hand_over(self.next_child if is_to_next else None)
            self._greet()

    def turn_page(self, way: int) -> None:
        """Look at another of the lands that the child has been through."""
        self.pages_back = min(max(self.pages_back - way, 0), self.place.land_number)

    def allow_another_turn(self) -> None:
        if not self.device.classroom:  # where it is for the teacher's page to allow
            with self.roster.noting(self.turns.child) as record:
                allow_another_turn(record)
            self.close_settings()

    def begin(self) -> None:
        if self.scene == "map" and not (self.is_finished or self.turns.has_damaged_record):
            with self._sitting() as sitting:
                sitting.begin(secrets.randbits(32), self._record_from_elsewhere())
            self._show_what_is_due()

    def tap(self, tapped: int) -> None:
        asking = self.asking
        if not asking or asking.is_solved or self.note_tap(tapped):
            return
        if self.device.now() - asking.asked_at < rounds.SETTLING_SECONDS:
            return
        if tapped == rounds.HEAR:
            self.repeat()
        elif asking.is_only_a_hop(tapped):
            asking.standing = tapped
            self.tell(name(tapped), interrupt=True)
        elif tapped in asking.task.options:
            self._answer(asking, tapped)

    def go_on(self, beat: str) -> None:
        """End a beat of the teaching. It is named, so that a late tap cannot end the next too."""
        teaching = self.teaching
        if teaching and teaching.beat == beat and beat in ("compare", "show", "trace"):
            self._next_beat()

    def count_one(self, thing: int) -> None:
        teaching = self.teaching
        if teaching and teaching.beat == "count" and thing == teaching.counted:
            teaching.count_one()
            self.sound("hop")
            self.tell(teaching.words(), interrupt=True)
            self.move_focus("play")

    @contextmanager
    def _sitting(self) -> Iterator[Sitting]:
        with self.roster.noting(self.turns.child) as record:
            yield Sitting(record, self.device.today, self.heard)

    def _record_from_elsewhere(self) -> Pupil | None:
        with suppress(SaveError, KeyError):
            record = CountingRecord.from_text(self.device.entries[OUTSIDE_RECORD])
            return record.in_digits(current_digits()).pupil
        return None

    @property
    def _is_as_recorded(self) -> bool:
        sitting = self.path.sitting
        if self._is_racing:
            return sitting is not None and sitting.stage == "game"
        shown = self.asking or self.teaching
        if not shown or (self.asking and self.asking.is_solved):
            return True
        return sitting is not None and sitting.due == shown.task

    def _leave_sitting(self) -> None:
        self.asking: Asking | None = None
        self.teaching: Teaching | None = None
        self._is_racing = False
        self.pages_back = 0

    def _greet(self) -> None:
        self.refresh()
        self.repeat()
        self.move_focus("play")

    def _show_what_is_due(self) -> None:
        self._leave_sitting()
        sitting = self.path.sitting
        if not sitting or not (sitting.due or sitting.stage == "game"):
            return  # the teacher has just set another level, so the map shows
        if not sitting.due:
            self._is_racing = True
            self.race.set_up(self.turns.child, STEPS[self.path.step], sitting)
        elif sitting.due.kind in (TEACH, COMPARE):
            self.teaching = Teaching(sitting.due)
        else:
            self.asking = Asking(sitting.due, sitting.misses, self.device.now())
        self.tell(self.prompt())
        self.move_focus("play")

    def _answer(self, asking: Asking, tapped: int) -> None:
        with self._sitting() as sitting:
            asking.is_solved = sitting.answer(tapped)
            asking.misses = sitting.state.misses
            if asking.is_solved:
                sitting.go_on()
        if asking.is_solved:
            self.sound("right")
        self.tell(asking.words(), interrupt=True)

    def _next_beat(self) -> None:
        assert self.teaching
        self.teaching.go_on()
        if self.teaching.beat == "over":
            with self._sitting() as sitting:
                sitting.go_on()
            self._show_what_is_due()
            return
        if self.teaching.is_pausing:
            self.sound("right")
        self.tell(self.teaching.words(), interrupt=True)
        self.move_focus("play")

    def _follow_race(self) -> None:
        race = self.race
        race.at_settings = self.at_settings
        race.refresh()
        if race.message and not self.at_settings:
            self.message = race.message
        self.focus = race.focus or self.focus
        race.focus = None
        sitting = self.path.sitting
        is_childs_go = not (race.work.turn or race.work.won) and race.work.player == 0
        if sitting and is_childs_go and sitting.squares != race.squares:
            with self._sitting() as noted:
                noted.state.squares = race.squares

    def _finish(self) -> None:
        with self._sitting() as sitting:
            sitting.finish()
        self._leave_sitting()
        self.sound("win")
        self._greet()
