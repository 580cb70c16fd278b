"""The teacher's page: what it shows, and all that its controls do."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NoReturn

from boardwidgets.activities.dashboard.model.answers import ClassAnswers
from boardwidgets.activities.dashboard.model.attention import LiveLesson, live_lesson
from boardwidgets.activities.dashboard.model.book_desk import BookDesk
from boardwidgets.activities.dashboard.model.comment_desk import CommentDesk
from boardwidgets.activities.dashboard.model.connecting import Connecting
from boardwidgets.activities.dashboard.model.homework_desk import HomeworkDesk
from boardwidgets.activities.dashboard.model.lesson_choice import LessonChoice
from boardwidgets.activities.dashboard.model.lesson_controls import LessonControls
from boardwidgets.activities.dashboard.model.marking_desk import MarkingDesk
from boardwidgets.activities.dashboard.model.numerals import NumeralGrid
from boardwidgets.activities.dashboard.model.path_records import BookRecords, is_on_the_path
from boardwidgets.activities.dashboard.model.picking import Picking
from boardwidgets.activities.dashboard.model.roll_desk import RollDesk
from boardwidgets.activities.dashboard.model.server_info import ServerInfo
from boardwidgets.activities.dashboard.model.showcase import Showcase
from boardwidgets.activities.dashboard.model.watching import Watching
from boardwidgets.activities.hosting.model.gallery_page import GalleryPage
from boardwidgets.activities.number_path.model.class_page import ClassPage
from boardwidgets.content.notebooks import FRONT_PAGE
from boardwidgets.errors import NeedsYesError, SaveError
from boardwidgets.language import _, gettext_noop
from boardwidgets.mark_book.made_games import is_made
from boardwidgets.mark_book.members import Member
from boardwidgets.room.base import EVERYBODY, NOBODY
from boardwidgets.room.room import Room
from boardwidgets.saving.game_files import is_game, read_game
from boardwidgets.ui.activity import Activity

LESSON_TAB = gettext_noop("Lesson")  # the English is its id, which is stored
PUPILS_TAB = gettext_noop("Pupils")
BOOK_TAB = gettext_noop("Mark book")
HOMEWORK_TAB = gettext_noop("Homework")
GALLERY_TAB = gettext_noop("Gallery")
TABS = (LESSON_TAB, PUPILS_TAB, BOOK_TAB, HOMEWORK_TAB)


@dataclass
class TeachersWork:
    tab: str = LESSON_TAB


class TeachersDesk(Activity[TeachersWork]):
    kind = "teacher"

    def __init__(self, room: Room, server_info: ServerInfo) -> None:
        super().__init__([])
        self.room = room
        self.server_info = server_info
        self._register = room.book.register
        self.controls = LessonControls(room)
        self.book_desk = BookDesk(room, self)
        self.homework = HomeworkDesk(room, self, self.book_desk, server_info)
        self.roll = RollDesk(room, self)
        self.connecting = Connecting(room, server_info)
        self.showcase = Showcase(room)
        self.picking = Picking(room, self.showcase, self)
        self.watching = Watching(room, self.picking, self)
        self.marking = MarkingDesk(room, self.showcase, self)
        self.commenting = CommentDesk(room, self)
        self.number_path = ClassPage(BookRecords(room, self._pupils_showing), self)
        self.gallery = GalleryPage(room, may_decide=True)
        self.is_leaving_out = False  # so a tap on a small screen switches it off or on

    def blank(self) -> TeachersWork:
        return TeachersWork()

    def actions(self) -> dict[str, Callable[..., object]]:
        room = self.room
        controls = self.controls
        book = self.book_desk
        own: list[Any] = [
            self.show_lessons,
            self.choose_lesson,
            self.leave_screens_out,
            room.pause,
            controls.go,
            controls.pace,
            controls.include,
            controls.release,
            controls.vote_again,
            room.open_sittings.carry_on,
            room.open_sittings.start_afresh,
            *book.actions(),
            *self.number_path.actions(),
            self.show_tab,
            self.show_answers,
            self.watch,
            self.lock,
            self.hide_names,
            self.rule,
            self.end,
            room.call_back,
            self.allow_games,
            self.choose_games_host,
            room.set_starter,
            room.set_ticket,
            self.forget_game,
            controls.show_screen,
        ]
        return {
            **{each.__name__: each for each in own},
            **self.roll.actions(),
            **self.connecting.actions(),
            **self.homework.actions(),
            **self.picking.actions(),
            **self.watching.actions(),
            **self.marking.actions(),
            **self.commenting.actions(),
        }

    def refresh(self) -> None:
        self.picking.refresh()

    def file_actions(self) -> dict[str, Callable[[bytes], object]]:
        return {
            "open_game": self.open_game,
            "open_class_list": self.roll.add_names,
            "merge_file": self.book_desk.open_file,
        }

    @cached_property
    def lessons(self) -> LessonChoice:
        return LessonChoice(self.room)

    @property
    def tabs(self) -> tuple[str, ...]:
        """The gallery has one once there is a game to see."""
        has_gallery = self.work.tab == GALLERY_TAB or self.gallery.entries
        return (*TABS, GALLERY_TAB) if has_gallery else TABS

    @property
    def has_set_a_game(self) -> bool:
        return is_made(self.room.state.lesson)

    @property
    def is_on_the_path(self) -> bool:
        """Whether the class's lesson is one that the number path's page tells of."""
        lesson = self.room.state.lesson
        return bool(lesson) and is_on_the_path(self.room.lesson(lesson))

    def _pupils_showing(self) -> list[Member]:
        if self.work.tab == BOOK_TAB:
            return self._register.pupils(self.book_desk.school_class.id)
        return self.pupils()

    def pupils(self) -> list[Member]:
        """While names are hidden, neither the order nor the animal tells who is who."""
        pupils = self.room.pupils()
        if not self.room.state.hides_names:
            return pupils
        return [
            Member(each.id, _("Pupil %(number)s", number=number), -1)
            for number, each in enumerate(sorted(pupils), 1)
        ]

    def live_lessons(self) -> list[LiveLesson]:
        room = self.room
        pupils = self.pupils()
        return [
            live_lesson(room, ClassAnswers.in_room(room, room.sitting(path), path, pupils))
            for path in self.lessons_in_use()
        ]

    def numerals(self) -> NumeralGrid:
        return NumeralGrid(self.room.book, self.room.state.class_id, self.pupils())

    def lessons_in_use(self) -> list[str]:
        state = self.room.state
        return [state.lesson] if state.lesson else sorted({*state.choices.values()} - {FRONT_PAGE})

    def show_tab(self, tab: str) -> None:
        self.work.tab = tab
        self.roll.renaming = ""
        self.watching.stop_watching()

    def watch(self, pupil: str) -> None:
        self.work.tab = LESSON_TAB
        self.lessons.show(False)
        self.watching.watch(pupil)

    def show_answers(self, sitting: str, pupil: str = "") -> None:
        self.show_tab(BOOK_TAB)
        self.book_desk.turn_to(sitting)
        if pupil:
            self.book_desk.look_at_pupil(pupil, sitting)

    def show_lessons(self, is_shown: bool) -> None:
        self.show_tab(LESSON_TAB)
        self.lessons.show(is_shown)

    def choose_lesson(self, path: str) -> None:
        is_another = path != self.room.state.lesson
        self.room.choose_lesson(path)
        if is_another:
            self.showcase.clear()
        self._show_the_class()

    def leave_screens_out(self, is_leaving_out: bool) -> None:
        self.is_leaving_out = is_leaving_out

    def open_game(self, content: bytes) -> None:
        if not is_game(content):
            raise SaveError(_("That is not a game's file. Open questions under Make a game."))
        self.room.set_game(read_game(content))
        self._show_the_class()

    def forget_game(self) -> NoReturn:
        path = self.room.state.lesson

        def forget() -> None:
            self.room.made_games.forget(path)
            self.room.choose_lesson("")

        question = _(
            "Take this game off your list? Its marks stay, and its file will open it again."
        )
        raise NeedsYesError(question, _("Yes, forget it"), forget)

    def lock(self, is_locked: bool) -> None:
        self.room.state.is_locked = is_locked
        self.room.keep(NOBODY)

    def hide_names(self, is_hidden: bool) -> None:
        self.room.state.hides_names = is_hidden
        self.room.keep()

    def allow_games(self, is_allowed: bool) -> None:
        self.room.state.allows_games = is_allowed
        self.room.keep()

    def choose_games_host(self, pupil: str) -> None:
        self.room.state.games_host = pupil
        self.room.keep()

    def rule(self, pupil: str, sitting: str, prompt: str, label: str, counted: bool) -> None:
        self.room.book.rule(pupil, sitting, prompt, label, counted)
        self.room.changed(EVERYBODY)

    def end(self) -> NoReturn:
        def end() -> None:
            self.room.end()
            self.message = ended

        if self.room.is_club:
            question = _(
                "End the meeting? Everybody leaves, and the code changes. All work is kept."
            )
            ended = _("The meeting has ended. The next will have a new code.")
        else:
            question = _("End the class? Everybody leaves, and the code changes. All work is kept.")
            ended = _("The class has ended. The next will have a new code.")
        if self.room.book.open_room.tables():
            question += " " + _("Games that are unfinished will be lost.")
        raise NeedsYesError(question, _("Yes, end it"), end)

    def _show_the_class(self) -> None:
        self.lessons.show(False)
        self.is_leaving_out = False
        self.move_focus("lesson")
