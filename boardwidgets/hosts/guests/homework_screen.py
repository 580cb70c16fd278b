"""One screen of a pupil's homework in a room, whose work goes to the homework's own sitting."""

from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.lesson_screen import LessonScreen
from boardwidgets.room.homework_link import HomeworkLink
from boardwidgets.room.lessons import Lesson
from boardwidgets.room.room import Room


class HomeworkScreen(LessonScreen):
    def __init__(
        self, guest: Guest | None, room: Room, pupil: str, lesson: Lesson, screen: int, sitting: str
    ) -> None:
        super().__init__(guest, room, pupil, lesson, screen)
        self._sitting = sitting

    def classroom(self, slot: str) -> HomeworkLink:
        place = self._place._replace(slot=slot)
        return HomeworkLink(self._room, self._pupil, place, sitting=self._sitting)

    def may_open(self, path: str) -> bool:
        return False
