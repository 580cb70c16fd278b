"""The teacher's page: what it shows, and all that its controls do."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NoReturn

from boardwidgets.activities.dashboard.model.answers import ClassAnswers
from boardwidgets.activities.dashboard.model.attention import LiveLesson, live_lesson
from boardwidgets.activities.dashboard.model.book_desk import BookDesk
from boardwidgets.activities.dashboard.model.lesson_choice import LessonChoice
from boardwidgets.activities.dashboard.model.lesson_controls import LessonControls
from boardwidgets.activities.dashboard.model.numerals import NumeralGrid
from boardwidgets.activities.dashboard.model.path_records import BookRecords, is_on_the_path
from boardwidgets.activities.dashboard.model.server_info import ServerInfo
from boardwidgets.activities.hosting.model.gallery_page import GalleryPage
from boardwidgets.activities.number_path.model.class_page import ClassPage
from boardwidgets.content.notebooks import FRONT_PAGE
from boardwidgets.errors import NeedsYesError, SaveError
from boardwidgets.language import _, gettext_noop
from boardwidgets.mark_book.made_games import is_made
from boardwidgets.mark_book.members import Member
from boardwidgets.room.base import EVERYBODY, NOBODY
from boardwidgets.room.class_lists import open_names
from boardwidgets.room.room import Room
from boardwidgets.room.state import Pass, Role, Source
from boardwidgets.saving.game_files import is_game, read_game
from boardwidgets.ui.activity import Activity

LESSON_TAB = gettext_noop("Lesson")  # the English is its id, which is stored
PUPILS_TAB = gettext_noop("Pupils")
BOOK_TAB = gettext_noop("Mark book")
GALLERY_TAB = gettext_noop("Gallery")
TABS = (LESSON_TAB, PUPILS_TAB, BOOK_TAB)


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
        self.number_path = ClassPage(BookRecords(room, self._pupils_showing), self)
        self.gallery = GalleryPage(room, may_decide=True)
        self.is_leaving_out = False  # so a tap on a small screen switches it off or on
        self.renaming = ""
        self.pairing_code = ""
        self.forms_used = 0  # a new number empties the boxes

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
            room.door.answer,
            room.door.let_all_in,
            self.reset_secret,
            self.mark_tablet,
            self.unmark_tablet,
            self.pair,
            room.passes.unpair_all,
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
            self.lock,
            self.hide_names,
            self.rule,
            self.teach,
            self.end,
            self.add_class,
            self.rename_class,
            self.add_names,
            self.show_list,
            self.open_up,
            room.call_back,
            self.allow_games,
            self.choose_games_host,
            room.set_ticket,
            self.forget_game,
            controls.show_screen,
            self.begin_renaming,
            self.rename,
            self.remove,
            self.let_back,
        ]
        return {each.__name__: each for each in own}

    def file_actions(self) -> dict[str, Callable[[bytes], object]]:
        return {
            "open_game": self.open_game,
            "open_class_list": self.add_names,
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
            live_lesson(room, ClassAnswers(room.book, room.sitting(path), path, pupils))
            for path in self.lessons_in_use()
        ]

    def numerals(self) -> NumeralGrid:
        return NumeralGrid(self.room.book, self.room.state.class_id, self.pupils())

    def lessons_in_use(self) -> list[str]:
        state = self.room.state
        return [state.lesson] if state.lesson else sorted({*state.choices.values()} - {FRONT_PAGE})

    def show_tab(self, tab: str) -> None:
        self.work.tab = tab
        self.renaming = ""

    def show_lessons(self, is_shown: bool) -> None:
        self.show_tab(LESSON_TAB)
        self.lessons.show(is_shown)

    def choose_lesson(self, path: str) -> None:
        self.room.choose_lesson(path)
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

    def open_up(self) -> None:
        if self.server_info.open_up:
            self.server_info.open_up()
            self.room.changed()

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

    def teach(self, class_id: str) -> None:
        if class_id != self.room.state.class_id:
            self._change_class(class_id)

    def add_class(self, name: str) -> None:
        class_id = self._register.add_class(name)
        self.forms_used += 1
        self._change_class(class_id)

    def rename_class(self, name: str) -> None:
        self._register.rename_class(self.room.state.class_id, name)
        self._changed(_("The class is renamed."))

    def add_names(self, content: str | bytes) -> None:
        def add(names: list[str]) -> None:
            self._register.add_list(self.room.state.class_id, names)
            self._changed(_("Pupils can now tap their own name and picture."))

        open_names(content, add)

    def show_list(self, is_listed: bool) -> None:
        self._register.show_list(self.room.state.class_id, is_listed)

    def begin_renaming(self, pupil: str) -> None:
        self.renaming = pupil

    def rename(self, pupil: str, name: str) -> None:
        self._register.rename_pupil(pupil, name)
        self._changed(_("The pupil is renamed."))

    def remove(self, id_: str) -> None:
        pupil = self._register.pupil(id_)
        if not pupil:
            return
        if self.room.is_club:
            question = _(
                "Remove %(name)s from the room? Their work stays in the club book.", name=pupil.name
            )
        else:
            question = _(
                "Remove %(name)s from the room? Their work stays in the mark book.", name=pupil.name
            )
        raise NeedsYesError(question, _("Yes, remove them"), partial(self.room.door.remove, id_))

    def let_back(self, pupil: str) -> None:
        self.room.door.forget(pupil)

    def reset_secret(self, id_: str) -> None:
        def reset() -> None:
            self.room.door.reset_secret(id_)
            self.message = _("The secret pictures are reset.")

        if pupil := self._register.pupil(id_):
            question = _(
                "Reset the secret pictures of %(name)s? Every device forgets them. "
                "They come back in with your yes, and choose new pictures.",
                name=pupil.name,
            )
            raise NeedsYesError(question, _("Yes, reset them"), reset)

    def mark_tablet(self, pupil: str) -> None:
        """Make a class tablet of the device that a pupil came to last."""
        door = self.room.door
        member = self._register.pupil(pupil)
        devices = door.devices_of(pupil)
        if not (member and devices):
            return

        def mark() -> None:
            door.recognition.mark_tablet(devices[-1])
            self.message = _("That device is now a class tablet.")
            self.room.changed()

        question = _(
            "Make a class tablet of the device that %(name)s is using? "
            "Whoever holds it can open any pupil's work by tapping their picture.",
            name=member.name,
        )
        raise NeedsYesError(question, _("Yes, make it a class tablet"), mark)

    def unmark_tablet(self, number: int) -> None:
        self.room.door.recognition.unmark_tablet(number)
        self.message = _("That device is no longer a class tablet.")
        self.room.changed()

    def pair(self, role: str) -> None:
        self.pairing_code = self.room.passes.invite(Pass(Role(role), Source.PAIRING))

    def _show_the_class(self) -> None:
        self.lessons.show(False)
        self.is_leaving_out = False
        self.move_focus("lesson")

    def _change_class(self, class_id: str) -> None:
        change = partial(self.room.teach, class_id)
        if any(self.room.state.holders.values()):
            question = _(
                "Change class now? The pupils who are here will leave. Their work is kept."
            )
            raise NeedsYesError(question, _("Yes, change class"), change)
        change()

    def _changed(self, news: str) -> None:
        self.message = news
        self.renaming = ""
        self.forms_used = self.forms_used + 1
        self.room.changed(EVERYBODY)
