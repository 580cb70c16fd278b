"""Adds a pupil's hand-in to the mark book, in a sitting apart from anything done in class."""

import time
from dataclasses import replace
from datetime import date

from boardwidgets.errors import SaveError
from boardwidgets.ids import id_from
from boardwidgets.language import _
from boardwidgets.mark_book.book import MOST_PROMPTS, Column, MarkBook
from boardwidgets.mark_book.hand_ins import HandIn
from boardwidgets.mark_book.schema import inserting
from boardwidgets.phrases import in_figures
from boardwidgets.ui.classroom import OWN_QUESTION

SAME_HOMEWORK_SECONDS = 21 * 24 * 3600  # work begun within this time is one piece of homework


def check_hand_in(book: MarkBook, work: HandIn) -> None:
    kinds = {each.id: each.kind for each in book.columns(work.lesson)}
    if any(kinds.get(id_, each.kind) != each.kind for id_, each in work.prompts.items()):
        raise SaveError(_("This hand-in is damaged: its questions are not the lesson's."))
    if len(work.prompts.keys() | kinds.keys()) > MOST_PROMPTS:
        raise SaveError(
            _(
                "That would give one lesson more than %(most)s questions.",
                most=in_figures(MOST_PROMPTS),
            )
        )


def add_hand_in(book: MarkBook, pupil: str, work: HandIn) -> str | None:
    """Return its sitting, if it belongs in one. It cannot reword what the mark book has."""
    homework = book.homework.find(work.homework)
    if homework and homework.class_id != book.register.class_of(pupil):
        homework = None
    if homework:  # on the site, practice has a path of its own
        work = replace(work, lesson=homework.lesson)
    if not (work.answered or homework):
        return None
    check_hand_in(book, work)
    rows = book.database.rows
    now = time.time()
    with book.database.together():
        rows(inserting("lessons", 2), work.lesson, work.title)
        sitting = homework.id if homework else _sitting_for(book, pupil, work, now)
        if book.homework.find(sitting):
            ids = [each.id for noted in work.prompts.values() for each in noted.attempts]
            book.homework.note_arrival(pupil, sitting, ids, now)
        for id_, noted in work.prompts.items():
            is_own = any(each.variant for each in noted.attempts)
            words = OWN_QUESTION if is_own else noted.words
            column = Column(id_, noted.kind, words, noted.screen, noted.position)
            rows(inserting("prompts", 1 + len(column)), work.lesson, *column)
            for attempt in noted.attempts:
                # A device's clock may be fast, and nothing here can be from the future.
                book.add_attempt(pupil, sitting, id_, attempt._replace(at=min(attempt.at, now)))
    return sitting


def undone_match(pupil: str, id_: str) -> str:
    """Return what stands among the erased ids for an attempt or author that is not a pupil's."""
    return id_from(pupil, id_)


def take_back(book: MarkBook, pupil: str, sitting: str) -> None:
    """Undo a wrong match. The teacher is asked again about this pupil's next file.

    What the pupil did themselves, in a room that was open for the homework, stays.
    """
    rows = book.database.rows
    theirs = "pupil = ?1 AND sitting = ?2"
    from_files = theirs
    if book.homework.find(sitting):
        from_files += f" AND id IN (SELECT id FROM arrivals WHERE {theirs})"
    answered = f"{theirs} AND prompt IN (SELECT prompt FROM attempts WHERE {theirs})"
    with book.database.together():
        attempts = rows(f"SELECT id FROM attempts WHERE {from_files}", pupil, sitting)
        for (id_,) in [*attempts, *rows("SELECT id FROM aliases WHERE pupil = ?", pupil)]:
            rows(inserting("erased", 1), undone_match(pupil, id_))
        rows(f"DELETE FROM attempts WHERE {from_files}", pupil, sitting)
        for table in ("rulings", "grades"):
            rows(f"DELETE FROM {table} WHERE {theirs} AND NOT ({answered})", pupil, sitting)
        rows(f"DELETE FROM arrivals WHERE {theirs}", pupil, sitting)
        rows("DELETE FROM aliases WHERE pupil = ?", pupil)


def _sitting_for(book: MarkBook, pupil: str, work: HandIn, now: float) -> str:
    attempts = [attempt for noted in work.prompts.values() for attempt in noted.attempts]
    if earlier := next(filter(None, (book.sitting_of(pupil, each.id) for each in attempts)), None):
        return earlier
    class_id = book.register.class_of(pupil)
    began = min(now, *(each.at for each in attempts))
    for homework in book.homework.of_class(class_id):  # which may have been opened without its link
        is_current = date.fromtimestamp(began - SAME_HOMEWORK_SECONDS) <= homework.due
        if homework.lesson == work.lesson and is_current and not homework.is_withdrawn:
            return homework.id
    for sitting in reversed(book.sittings.answered(class_id)):
        is_same_homework = abs(sitting.began - began) < SAME_HOMEWORK_SECONDS
        if sitting.is_handed_in and sitting.lesson == work.lesson and is_same_homework:
            return sitting.id
    return book.sittings.begin(class_id, work.lesson, handed_in_from=began)
