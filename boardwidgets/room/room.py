"""A live class. Whatever a pupil's page asks for, this decides what it may have."""

import time
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from boardwidgets.content.notebooks import FRONT_PAGE
from boardwidgets.decks.flashcards import Flashcard
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RefusalError, RulesError, SaveError
from boardwidgets.language import _
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.mark_book.made_games import is_made
from boardwidgets.mark_book.plans import LessonPlan
from boardwidgets.mark_book.register import FIRST_CLASS, FIRST_CLUB
from boardwidgets.mark_book.screen_numbers import ScreenNumbers
from boardwidgets.room.base import EVERYBODY, NOBODY, RoomBase
from boardwidgets.room.door import SAME_HANDS_SECONDS, Door
from boardwidgets.room.editions import TICKET_CELL, edition_of, layout_of, read_edition
from boardwidgets.room.gallery import Gallery
from boardwidgets.room.homework_door import HomeworkDoor
from boardwidgets.room.languages import RoomLanguages
from boardwidgets.room.lesson_words import LessonWords
from boardwidgets.room.lessons import (
    STARTER,
    Lesson,
    is_for_pupils,
    lesson_named,
    lessons_in,
)
from boardwidgets.room.made_lessons import made_lesson, practice_lesson, with_starter, with_ticket
from boardwidgets.room.open_sittings import OpenSittings
from boardwidgets.room.passes import Passes
from boardwidgets.room.practice import is_practice
from boardwidgets.room.state import RoomState
from boardwidgets.room.terms import CLASS, CLUB, Terms
from boardwidgets.saving.game_files import MadeGame
from boardwidgets.ui.classroom import Finding, Prompt

SAME_SITTING_SECONDS = 4 * 3600  # a room that is opened again within this time carries on
ENDED_CODES_KEPT = 20


class PupilsPlace(NamedTuple):
    lesson: Lesson
    screen: int
    within_reach: tuple[int, ...]  # the screens that Back and Next go between
    route: tuple[int, ...]  # all that the class is doing


class Room(RoomBase):
    def __init__(self, folder: Path, book: MarkBook, terms: Terms = CLASS) -> None:
        super().__init__(book, terms)
        self.folder = folder
        self.door = Door(self)
        self.homework_door = HomeworkDoor(self)
        self.new_homework: list[str] = []  # which has yet to be rehearsed
        self.made_games = book.made_games
        self.screen_numbers = ScreenNumbers(book.database)
        self.gallery = Gallery(self)
        self.passes = Passes(self)
        self.languages = RoomLanguages(self)
        self.open_sittings = OpenSittings(self, self.door, self.rebuild_pages)
        book.database.on_trouble = lambda: self.changed(EVERYBODY)
        self.online: Counter[str] = Counter()  # pages, by pupil
        self.arrived_at: dict[str, float] = {}  # at the present screen
        self.downloaded_at = 0.0  # the mark book
        self.prompts: dict[str, dict[str, Prompt]] = {}  # by lesson, with their exact answers
        self.boards: dict[str, dict[int, Rules]] = {}  # by lesson and screen
        self.with_answers: dict[str, set[int]] = {}  # by lesson: screens with any to release
        self.faults: dict[str, dict[str, str]] = {}  # by lesson and cell, for the teacher
        self.editions: Counter[str] = Counter()  # by lesson: how often it has been found changed
        self._lessons: dict[str, Lesson] = {}
        self.words = LessonWords(folder, self.made_games, self._lessons)
        self._pools: dict[tuple[str, str], Counter[int]] = {}
        if self._seconds_unused > SAME_SITTING_SECONDS:
            self.teach(self.state.class_id)
        elif self._seconds_unused > SAME_HANDS_SECONDS:
            self.door.ask_everybody_again()
        self._let_go_of_a_lost_lesson()

    @property
    def is_club(self) -> bool:
        """A club has games, and no lessons."""
        return self.terms is CLUB

    @property
    def _seconds_unused(self) -> float:
        return time.time() - self.state.used_at

    def changed(self, whose: str = NOBODY) -> None:
        if whose == EVERYBODY:
            self._pools.clear()
        super().changed(whose)

    def note_action(self, pupil: str) -> None:
        self.acted_at[pupil] = now = time.time()
        if now - self.state.used_at > 60:
            self.keep(NOBODY)

    def teach(self, class_id: str) -> None:
        """Begin with a class, with nobody in the room, and with a new code and key."""
        register = self.book.register
        old = self.state
        if not register.school_class(class_id):
            classes = register.classes()
            first_name = FIRST_CLUB if self.is_club else FIRST_CLASS
            class_id = classes[0].id if classes else register.add_class(first_name)
        self.open_sittings.put_all_away()
        left_out = {path: LessonPlan(left_out=plan.left_out) for path, plan in old.plans.items()}
        self.state = RoomState(
            id=old.id,
            passes=old.passes,
            ended_codes=[*old.ended_codes, old.code][-ENDED_CODES_KEPT:],
            class_id=class_id,
            lesson=old.lesson,
            plans=left_out,
            hides_names=old.hides_names,
            site_address=old.site_address,
            network=old.network,
            teachers_language=old.teachers_language,
            projectors_language=old.projectors_language,
        )
        self.passes.change_key()
        self.door.begin_class()
        self._lessons.clear()  # which may have had exit tickets
        if self.state.lesson:
            self._let_go_of_a_lost_lesson()
        self.book.open_room.drop_tables()
        self.keep()

    def end(self) -> None:
        """Send everybody away. The old code lets nobody back in."""
        self.teach(self.state.class_id)
        self.book.database.begin_spare_copy()

    def end_if_abandoned(self) -> None:
        """A room that is left running ends as one that was stopped would have."""
        if self.state.holders and self._seconds_unused > SAME_SITTING_SECONDS:
            self.end()

    def stop(self) -> None:
        """Be ready to carry on later, when the devices may be in other hands."""
        self.passes.change_key()
        self.door.ask_everybody_again()

    def begin_with(self, name: str) -> None:
        """Choose a lesson by name, and leave it as it stands if it is under way already."""
        if (path := lesson_named(name, lessons_in(self.folder))) != self.state.lesson:
            self.choose_lesson(path)

    def choose_lesson(self, path: str) -> None:
        """Set everybody's lesson, read afresh. With no path, pupils choose their own."""
        if path == FRONT_PAGE:
            path = ""
        if path:
            self._lessons[path] = self._read(path, needs_screens=True)
            self._forget_rehearsal(path)
            if path != self.state.lesson:
                self.open_sittings.come_back_to(path)
                self.door.ask_the_idle_again()
        self.state.lesson = path
        self.state.is_paused = False
        self.state.choices = {}
        self.call_back()

    def set_game(self, game: MadeGame) -> None:
        path = self.made_games.add(game)
        self.open_sittings.keep_plans()  # which say where it is an exit ticket
        for card in self.made_games.corrected_cards(path):
            self.book.mark_again(path, card.ask, partial(_is_right, card))
        self.choose_lesson(path)

    def set_ticket(self, deck: str) -> None:
        """End the lesson with an exit ticket, or with no deck, without one."""
        if path := self.state.lesson:
            self.plan(path).ticket = deck
            self._read_again(path)
            self.keep()

    def set_starter(self, form: str) -> None:
        """Begin the lesson with practice. Whoever is past its first screen stays where they are."""
        if path := self.state.lesson:
            first = self.route(path)[0]
            plan = self.plan(path)
            plan.starter = form
            self._read_again(path)
            if self.lesson(path).starter:
                self._move_to_starter(path, first)
            self.keep()

    def call_back(self) -> None:
        """Bring everybody from the games to the lesson. The games wait for them."""
        self.state.places = {}
        self.state.is_round_on = False
        self.keep()

    def rebuild_pages(self, path: str) -> None:
        """Pages know a lesson by its identity, so a new one makes them let go of the old work."""
        if path in self._lessons:
            with suppress(SaveError):
                self._lessons[path] = self._read(path)  # its exit ticket may be another
            self._lessons[path] = self._lessons[path]._replace()
        self.keep()

    def sitting(self, path: str) -> str:
        return self.open_sittings.sitting(path)

    def lesson(self, path: str) -> Lesson:
        if path not in self._lessons:
            self._lessons[path] = self._read(path)
        return self._lessons[path]

    def latest(self, path: str) -> Lesson:
        """Return a lesson as it has now been saved, and bring whoever is doing it up to date."""
        before = self.editions[path]
        lesson = self._read(path)
        if self.editions[path] != before:
            self._lessons[path] = lesson
            self.changed(EVERYBODY)
        return self._lessons.setdefault(path, lesson)

    def route(self, path: str) -> tuple[int, ...]:
        """Return the screens of a lesson that pupils are to see."""
        own = [at for at, each in self.lesson(path).screens.items() if not each.is_for_teacher]
        return tuple([at for at in own if at not in self.plan(path).left_out] or own)

    def teachers_screen(self, path: str) -> int:
        return _nearest(self.plan(path).screen, self.route(path))

    def whereabouts(self, pupil: str) -> PupilsPlace:
        path = self.state.lesson or self.state.choices.get(pupil, FRONT_PAGE)
        lesson = self.lesson(path)
        route = self.route(path)
        if path == self.state.lesson and self.plan(path).is_paced:
            return PupilsPlace(lesson, screen := self.teachers_screen(path), (screen,), route)
        reached = self.book.reached(pupil, self.sitting(path))
        screen = _nearest(reached.screen, route) if reached else route[0]
        return PupilsPlace(lesson, screen, route, route)

    def homework_place(self, pupil: str, id_: str) -> PupilsPlace | None:
        """Return None if its lesson, or every screen that was set, has gone."""
        if not (homework := self.book.homework.find(id_)):
            return None
        try:
            lesson = self.lesson(homework.lesson)
        except RefusalError:
            return None
        route = tuple(at for at in homework_screens(lesson) if at in homework.screens)
        if not route:
            return None
        reached = self.book.reached(pupil, id_)
        return PupilsPlace(lesson, _nearest(reached.screen if reached else 0, route), route, route)

    def go(self, pupil: str, screen: int) -> None:
        """Take a pupil to a screen, if it is allowed."""
        at = self.whereabouts(pupil)
        if screen in at.within_reach and not self.state.is_paused:
            self.book.reach(pupil, self.sitting(at.lesson.path), screen)
            self.changed(pupil)

    def arrive(self, pupil: str, at: PupilsPlace) -> None:
        """Note that a screen has been shown, so that a pupil stays there once the pace is free."""
        self.book.reach(pupil, self.sitting(at.lesson.path), at.screen)
        self.arrived_at[pupil] = time.time()
        self.changed()

    def pause(self, is_paused: bool) -> None:
        self.state.is_paused = is_paused
        self.arrived_at = dict.fromkeys(self.arrived_at, time.time())  # nobody was idle meanwhile
        self.keep()

    def note_fault(self, lesson: str, cell: str, fault: str) -> None:
        self.faults.setdefault(lesson, {})[cell] = fault
        self.changed()

    def game_offered(self, at: PupilsPlace) -> Rules | None:
        """Return the game that a screen offers: its own, or at the top of the front page, any."""
        boards = self.boards.get(at.lesson.path, {}) if self.state.allows_games else {}
        screens = (
            at.route if (at.lesson.path, at.screen) == (FRONT_PAGE, at.route[0]) else (at.screen,)
        )
        return next((boards[each] for each in screens if each in boards), None)

    def may_open(self, path: str) -> bool:
        """Return whether a pupil may choose a lesson. Other notebooks may be the teacher's own."""
        return not self.state.lesson and path in {FRONT_PAGE, *self.lesson(FRONT_PAGE).links}

    def open_lesson(self, pupil: str, path: str) -> None:
        if self.may_open(path) and not self.state.is_paused:
            with suppress(SaveError):
                if self.route(path):
                    self.state.choices[pupil] = path
                    self.keep(pupil)

    def pooled(self, sitting: str, prompt: str) -> Counter[int]:
        if (sitting, prompt) not in self._pools:
            self._pools[sitting, prompt] = self.book.pooled(sitting, prompt, self.state.removed)
        return self._pools[sitting, prompt]

    def findings(self, sitting: str, prompt: str) -> list[tuple[str, str, Finding]]:
        """Return each pupil's id, the name that the class may see, and what they found."""
        names = {
            each.id: _("Pupil %(number)s", number=at) if self.state.hides_names else each.name
            for at, each in enumerate(sorted(self.pupils(), key=lambda pupil: pupil.id), 1)
        }
        return [
            (each.pupil, names[each.pupil], Finding(each.label, each.tally))
            for each in self.book.contributions(sitting, prompt)
            if each.counted and each.pupil in names
        ]

    def forget_pool(self, sitting: str, prompt: str) -> None:
        self._pools.pop((sitting, prompt), None)

    def _read_again(self, path: str) -> None:
        self._lessons[path] = self._read(path)
        self.prompts.pop(path, None)
        self.boards.get(path, {}).pop(STARTER, None)
        self.book.drop_unanswered_columns(path)

    def _move_to_starter(self, path: str, first: int) -> None:
        plan = self.plan(path)
        plan.left_out.discard(STARTER)
        if plan.screen <= first:
            plan.screen = STARTER
        sitting = self.sitting(path)
        for pupil in self.pupils():
            if (reached := self.book.reached(pupil.id, sitting)) and reached.screen <= first:
                self.book.reach(pupil.id, sitting, STARTER)

    def _let_go_of_a_lost_lesson(self) -> None:
        try:
            self.lesson(self.state.lesson or FRONT_PAGE)
        except SaveError:
            self.state.lesson = ""

    def _forget_rehearsal(self, path: str) -> None:
        for found in (self.prompts, self.boards, self.with_answers, self.faults):
            found.pop(path, None)
        self.book.drop_unanswered_columns(path)

    def _follow_edits(self, lesson: Lesson) -> None:
        path = lesson.path
        with self.book.database.together():
            renumbering = self.screen_numbers.follow(path, layout_of(lesson), edition_of(lesson))
            if not renumbering:
                return
            renumbering.change_plan(self.plan(path))
            self.state.keep_in(self.book)
            self._forget_rehearsal(path)
        self.editions[path] += 1
        for school_class in self.book.register.classes():
            pieces = self.book.homework.of_class(school_class.id)
            self.new_homework += [each.id for each in pieces if each.lesson == path]

    def _read(self, path: str, needs_screens: bool = False) -> Lesson:
        if not is_for_pupils(path):
            raise RulesError(_("%(lesson)s is not one of the lessons for pupils.", lesson=path))
        if is_made(path):
            lesson = made_lesson(self.made_games, self.folder, path)
        elif is_practice(path):
            lesson = practice_lesson(self.folder, path)
        else:
            lesson = read_edition(self.folder, path)
            if needs_screens and all(section.is_for_teacher for section in lesson.sections):
                raise RulesError(_("%(lesson)s has nothing in it for pupils.", lesson=path))
            self._follow_edits(lesson)
        lesson = with_starter(lesson, self.plan(path).starter)
        lesson = with_ticket(self.made_games, lesson, self.plan(path).ticket)
        self.book.name_lesson(path, lesson.title)
        self._forget_lost_screens(lesson)
        return lesson

    def _forget_lost_screens(self, lesson: Lesson) -> None:
        """Another class's starter or exit ticket is not asked of this one."""
        prompts = self.prompts.get(lesson.path, {})
        for column in self.book.columns(lesson.path):
            if column.screen not in lesson.screens:
                prompts.pop(column.id, None)


def homework_screens(lesson: Lesson) -> dict[int, str]:
    """Return the title of each screen that can be set. An exit ticket belongs to the live class."""
    return {
        at: section.title
        for at, section in enumerate(lesson.sections)
        if not section.is_for_teacher and all(cell.id != TICKET_CELL for cell in section.cells)
    }


def _nearest(screen: int, route: tuple[int, ...]) -> int:
    return next((each for each in route if each >= screen), route[-1])


def _is_right(card: Flashcard, given: str) -> bool:
    try:
        return card.is_right(given)
    except RefusalError:  # it cannot be an answer of that kind
        return False
