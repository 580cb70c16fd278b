"""Where each pupil is, and who seems to need the teacher."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from boardwidgets.activities.dashboard.model.answers import ClassAnswers
from boardwidgets.language import _, ngettext
from boardwidgets.mark_book.book import Column, Contribution
from boardwidgets.mark_book.members import Member
from boardwidgets.room.room import Room

QUIET_MINUTES = 3


class Presence(NamedTuple):
    is_here: bool
    place: str
    screen: int | None = None
    worry: str = ""


class LiveLesson(NamedTuple):
    """A lesson that is under way."""

    answers: ClassAnswers
    presences: dict[Member, Presence]

    def pupils_on(self, screen: int) -> int:
        return sum(each.screen == screen for each in self.presences.values())


def live_lesson(room: Room, answers: ClassAnswers) -> LiveLesson:
    """Those who have not come today go last, so that the grid begins with those who have."""
    joined = set(room.state.holders.values())
    pupils = sorted(answers.pupils, key=lambda pupil: pupil.id not in joined)
    return LiveLesson(answers, {each: presence(room, each, answers) for each in pupils})


def presence(room: Room, pupil: Member, answers: ClassAnswers | None) -> Presence:
    if not room.online[pupil.id]:
        has_joined = pupil.id in room.state.holders.values()
        # Translators: the pupil has joined, but their device is not connected now.
        return Presence(False, _("Away") if has_joined else _("Not here"))
    if pupil.id in room.state.places:
        return Presence(True, _("At the games"))
    at = room.whereabouts(pupil.id)
    if not answers or at.lesson.path != answers.lesson:
        return Presence(True, room.words.title(at.lesson.path, at.lesson.title))
    place = _("Screen %(number)s", number=at.route.index(at.screen) + 1)
    return Presence(True, place, at.screen, _worry(room, pupil, answers, at.screen))


def queried(answers: ClassAnswers) -> Iterator[tuple[Member, Column, Contribution]]:
    """Yield the results that cannot have happened, and that the teacher has yet to rule on."""
    for column in answers.columns:
        for pupil, each in answers.contributions(column) if column.kind == "results" else ():
            if each.queried:
                yield pupil, column, each


def _worry(room: Room, pupil: Member, answers: ClassAnswers, screen: int) -> str:
    if (column := answers.stuck_on(pupil)) and column.screen == screen:
        # Translators: number is a question's.
        return _("Stuck on %(number)s", number=answers.number(column))
    now = time.time()
    since = max(room.acted_at.get(pupil.id, 0), room.arrived_at.get(pupil.id, now))
    minutes = int(now - since) // 60
    is_quiet = minutes >= QUIET_MINUTES and not room.state.is_paused
    if is_quiet and answers.has_work_left(pupil, screen):
        # Translators: the pupil has done nothing on their device for so many minutes.
        return ngettext("Quiet for %(num)s min", "Quiet for %(num)s min", minutes)
    return ""
