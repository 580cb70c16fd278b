"""Runs each screen of a lesson once before any pupil does, to find its questions and its faults."""

from functools import partial

from boardwidgets.hosts.guests.pupils_screen import PupilsScreen
from boardwidgets.hosts.guests.turns import TurnQueue
from boardwidgets.room.lessons import Lesson
from boardwidgets.room.room import Room


class Rehearsals:
    def __init__(self, room: Room, turns: TurnQueue) -> None:
        self._room = room
        self._turns = turns
        self._begun: dict[str, Lesson] = {}

    def ensure(self, lesson: Lesson) -> None:
        """Any job that joins the queue after this finds the lesson rehearsed."""
        if self._begun.get(lesson.path) is not lesson:
            self._begun[lesson.path] = lesson
            for screen, section in enumerate(lesson.sections):
                if not section.is_for_teacher:
                    self._turns.add(partial(self._rehearse, lesson, screen))

    def _rehearse(self, lesson: Lesson, screen: int) -> None:
        if self._begun.get(lesson.path) is lesson:
            rehearsal = PupilsScreen(None, self._room, "", lesson, screen)
            rehearsal.build({})
            rehearsal.close()
            self._room.changed()

    def stop(self) -> None:
        self._begun.clear()
