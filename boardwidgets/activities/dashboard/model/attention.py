"""Where each pupil is, and who seems to need the teacher."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from boardwidgets.activities.dashboard.model.answers import ClassAnswers
from boardwidgets.mark_book.book import Column, Contribution
from boardwidgets.mark_book.members import Member
from boardwidgets.room.room import Room

QUIET_MINUTES = 3


class Presence(NamedTuple):
    is_here: bool
    place: str
    screen: int | None = None
    worry: str = ""


def presence(room: Room, pupil: Member, answers: ClassAnswers | None) -> Presence:
    if not room.online[pupil.id]:
        has_joined = pupil.id in room.state.holders.values()
        return Presence(False, "Away" if has_joined else "Not here")
    if pupil.id in room.state.places:
        return Presence(True, "At the games")
    at = room.whereabouts(pupil.id)
    if not answers or at.lesson.path != answers.lesson:
        return Presence(True, at.lesson.title)
    place = f"Screen {at.route.index(at.screen) + 1}"
    return Presence(True, place, at.screen, _worry(room, pupil, answers, at.screen))


def queried(answers: ClassAnswers) -> Iterator[tuple[Member, Column, Contribution]]:
    """Yield the results that cannot have happened, and that the teacher has yet to rule on."""
    for column in answers.columns:
        for pupil, each in answers.contributions(column) if column.kind == "results" else ():
            if each.queried:
                yield pupil, column, each


def _worry(room: Room, pupil: Member, answers: ClassAnswers, screen: int) -> str:
    if (column := answers.stuck_on(pupil)) and column.screen == screen:
        return f"Stuck on {answers.number(column)}"
    now = time.time()
    since = max(room.acted_at.get(pupil.id, 0), room.arrived_at.get(pupil.id, now))
    minutes = int(now - since) // 60
    is_quiet = minutes >= QUIET_MINUTES and not room.state.is_paused
    return f"Quiet for {minutes} min" if is_quiet and answers.has_work_left(pupil, screen) else ""
