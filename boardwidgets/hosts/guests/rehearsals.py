"""Runs each screen of a lesson once before any pupil does, to find its questions and its faults."""

from functools import partial

from boardwidgets.hosts.guests.homework_screen import HomeworkScreen
from boardwidgets.hosts.guests.jobs import JobQueue
from boardwidgets.hosts.guests.lesson_screen import LessonScreen
from boardwidgets.room.lessons import Lesson
from boardwidgets.room.room import Room


class Rehearsals:
    def __init__(self, room: Room, jobs: JobQueue) -> None:
        self._room = room
        self._jobs = jobs
        self._begun: dict[str, Lesson] = {}

    def ensure(self, lesson: Lesson, homework: str = "") -> None:
        """Queue a lesson's rehearsal, once. It ends before any job that is queued later."""
        if self._begun.get(lesson.path) is not lesson:
            self._begun[lesson.path] = lesson
            for screen, section in lesson.screens.items():
                if not section.is_for_teacher:
                    self._jobs.add(partial(self._rehearse, lesson, screen, homework))

    def _rehearse(self, lesson: Lesson, screen: int, homework: str) -> None:
        if self._begun.get(lesson.path) is lesson:
            rehearsal = (
                HomeworkScreen(None, self._room, "", lesson, screen, homework)
                if homework  # which must not begin a sitting in the live class
                else LessonScreen(None, self._room, "", lesson, screen)
            )
            rehearsal.build({})
            rehearsal.close()
            self._room.changed()

    def stop(self) -> None:
        self._begun.clear()
