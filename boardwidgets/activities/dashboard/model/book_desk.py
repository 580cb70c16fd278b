"""What a teacher can do with the mark book: look, download, merge and erase."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

from boardwidgets.activities import dashboard
from boardwidgets.activities.counting.model import record
from boardwidgets.activities.dashboard.model import exports
from boardwidgets.activities.dashboard.model.book_jobs import BookJobs
from boardwidgets.activities.dashboard.model.inbox import Inbox
from boardwidgets.activities.dashboard.model.marks import ClassMarks
from boardwidgets.errors import NeedsYesError, RefusalError, SaveError, StepError
from boardwidgets.files.names import hyphenated
from boardwidgets.files.opened import quoted_name
from boardwidgets.language import _
from boardwidgets.mark_book import homework
from boardwidgets.mark_book.book_copies import copying
from boardwidgets.mark_book.hand_ins import HandIn, is_hand_in
from boardwidgets.mark_book.long_work import Steps
from boardwidgets.mark_book.members import Member
from boardwidgets.mark_book.register import SchoolClass
from boardwidgets.mark_book.scratch import ScratchFile
from boardwidgets.mark_book.strangers import LEFT_OUT, NEW, UNDECIDED, Unmatched
from boardwidgets.mark_book.transfers import JobKind
from boardwidgets.phrases import listed
from boardwidgets.printing import pages
from boardwidgets.room.base import EVERYBODY
from boardwidgets.room.room import Room
from boardwidgets.ui.activity import Activity

OVERVIEW = ""  # its pages, beside one for each sitting
COUNTING = "counting"
SKILLS = "skills"


class BookDesk:
    def __init__(self, room: Room, desk: Activity[Any]) -> None:
        """The teacher's `desk` shows the messages, and has the browser."""
        self._desk = desk
        self._room = room
        self._book = room.book
        self.terms = room.terms
        self.jobs = BookJobs(room, desk)
        self._marks: dict[tuple[str, int], ClassMarks] = {}
        self.inbox = Inbox(self._book, room.state.class_id)
        self._other_inboxes: dict[str, Inbox] = {}  # by class
        self.look_at_class("")

    def actions(self) -> list[Callable[..., object]]:
        return [
            self.look_at_class,
            self.turn_to,
            self.look_at_day,
            self.look_at_pupil,
            self.look_at_skill,
            self.print_reports,
            self.dismiss_notices,
            self.download_copy,
            self.download_xlsx,
            self.download_csv,
            self.jobs.stop_job,
            self.match,
            self.add_their_work,
            self.cancel_merge,
            self.take_back,
            self.erase_pupil,
            self.erase_sitting,
            self.erase_class,
        ]

    @property
    def school_class(self) -> SchoolClass:
        """The class that was chosen here, until another one comes into the room."""
        register = self._book.register
        in_room = self._room.state.class_id
        if self._in_room != in_room or not register.school_class(self._class_id):
            self.look_at_class("")
        found = register.school_class(self._class_id)
        assert found
        return found

    @property
    def strangers(self) -> list[Unmatched]:
        self.inbox.follow_register()
        return list((self.jobs.waiting or self.inbox).strangers.values())

    @property
    def classes_waiting(self) -> str:
        classes = self.jobs.waiting.copy.classes() if self.jobs.waiting else []
        return listed((name for _id, name, _is_listed in classes), most=5) or _("no pupils")

    @property
    def handed_in(self) -> list[Member]:
        """Those who have work in the homework that is showing."""
        sitting = self._book.sittings.find(self.page)
        if not (sitting and sitting.is_handed_in):
            return []
        authors = {pupil for pupil, _prompt in self._book.attempts(sitting.id)}
        if self._book.homework.find(sitting.id):  # which others may have done in the room
            authors = set(self._book.homework.arrivals(sitting.id))
        return [each for each in self._book.register.pupils(sitting.class_id) if each.id in authors]

    @property
    def pupil(self) -> Member | None:
        """The child whose page is open, unless they have been erased."""
        pupils = self._book.register.pupils(self.school_class.id)
        return next((each for each in pupils if each.id == self._pupil), None)

    @property
    def is_showing_a_live_sitting(self) -> bool:
        return not self._pupil and self.page in self._room.state.sittings.values()

    def choices_for(self, stranger: Unmatched) -> dict[str, str]:
        """Return the words for each answer to "Who is this?"."""
        choices = {UNDECIDED: _("Choose…")} if stranger.choice == UNDECIDED else {}
        # Translators: the pupil or class of that name in the teacher's own mark book.
        choices |= {id_: _("My %(name)s", name=name) for id_, name in stranger.candidates}
        choices[NEW] = _("A separate class") if stranger.is_a_class else _("A new pupil")
        choices[LEFT_OUT] = _("Leave out")
        return choices

    def marks(self) -> ClassMarks:
        """What has been worked out is kept until anything is written to the book."""
        room = self._room
        occasion = self.school_class.id, self._book.database.changes
        if occasion not in self._marks:
            plans = {id_: room.plan(path) for path, id_ in room.state.sittings.items()}
            marks = ClassMarks(self._book, self.school_class.id, plans, room.words)
            self._marks = {occasion: marks}
        return self._marks[occasion]

    def look_at_class(self, class_id: str) -> None:
        self._in_room = self._room.state.class_id
        self._class_id = class_id or self._in_room
        earlier = self.inbox
        self.inbox = Inbox(self._book, self._class_id)
        if self._book.register.pupils(earlier.class_id):
            self._other_inboxes[earlier.class_id] = earlier
        else:  # so its files were meant for another class
            self.inbox.take_over(earlier)
        if left_waiting := self._other_inboxes.pop(self._class_id, None):
            self.inbox.take_over(left_waiting)
        self.page = OVERVIEW
        self.day = ""
        self.skill = ""  # whose tries are listed on a child's page
        self._pupil = ""

    def turn_to(self, page: str) -> None:
        self.page = page
        self._pupil = ""

    def look_at_pupil(self, pupil: str, sitting: str = "") -> None:
        """Open what the book holds of one child. With no sitting, their latest is shown."""
        if pupil != self._pupil:
            self._desk.move_focus("pupil")
        self._pupil = pupil
        self.page = sitting

    def look_at_skill(self, skill: str) -> None:
        self.skill = skill

    def print_reports(self) -> None:
        """Print a page for the child whose page is open, or else for each of the class."""
        marks = self.marks()
        page = pages.render(
            "reports.html",
            dashboard.__name__,
            skills=marks.skills_of(self.pupil) if self.pupil else marks.skills,
            overview=marks.overview_of(self.pupil) if self.pupil else marks.overview,
            group=self.school_class.shown_name,
            today=self._desk.device.today,
        )
        self._desk.device.print_page(page)

    def look_at_day(self, day: str) -> None:
        self.day = day

    def dismiss_notices(self) -> None:
        self._book.database.mended = None
        self._book.database.was_put_back = False
        self._book.transfers.news = ""

    def download_xlsx(self) -> None:
        self._export("xlsx", partial(exports.writing_xlsx, self.marks()))

    def download_csv(self) -> None:
        marks = self.marks()
        if self.page == COUNTING:
            day = self.day or max(marks.numerals.days, default="")
            self._export("csv", partial(exports.writing_csv, marks.numerals.table(day)))
        elif self.page == SKILLS:
            self._export("csv", partial(exports.writing_csv, marks.skills.table()))
        else:
            self._export("csv", partial(exports.writing_answers, marks))

    def download_copy(self) -> None:
        def note_download() -> None:
            self._room.downloaded_at = began  # later work may have missed the copy
            self._room.changed()

        began = time.time()
        name = f"{self.terms.book.replace(' ', '-')}-{self._desk.device.today}.sqlite"
        self.jobs.download(JobKind.COPYING, name, self.writing_copy, note_download)

    def writing_copy(self, scratch: ScratchFile) -> Steps:
        return copying(self._book.database.rows, scratch.connection)

    def open_file(self, content: bytes) -> None:
        """Take a hand-in or counting records. A mark book is uploaded to `jobs` instead."""
        school_class = self.school_class  # which may begin a new inbox
        name = quoted_name(content)
        try:
            for work in _work_in(content):
                self.inbox.take(work, name)
        except RefusalError as refusal:
            self.inbox.refused[name] = refusal.plain_words
            raise SaveError(self._inbox_news(school_class)) from None
        if name:  # which may be a better copy of one that was refused
            self.inbox.refused.pop(name, None)
        self._tell_of_inbox(school_class)

    def match(self, id_: str, choice: str) -> None:
        for stranger in self.strangers:
            if stranger.id == id_:
                stranger.choose(choice)

    def add_their_work(self) -> None:
        def settle() -> None:
            self.inbox.settle()
            self._tell_of_inbox(self.school_class)

        if self.jobs.waiting:
            self.jobs.merge()
        elif doubled := self.inbox.doubled():
            question = _(
                "Files from two different sign-ins would go to %(names)s. "
                "Are they really one child's?",
                names=listed(doubled),
            )
            # Translators: agrees that two names belong to the same child.
            raise NeedsYesError(question, _("Yes, one child"), settle)
        elif self.inbox.strangers:
            settle()

    def cancel_merge(self) -> None:
        if self.jobs.waiting:  # which is asked about first
            self.jobs.drop_waiting()
        else:
            self.inbox = Inbox(self._book, self._class_id)
        self._desk.message = _("Their work was not added.")

    def take_back(self, id_: str) -> None:
        def remove(name: str, sitting: str) -> None:
            homework.take_back(self._book, id_, sitting)
            self.inbox.received.pop(id_, None)
            self._done(
                _(
                    "That is no longer %(name)s's. Merge its file in again, and say whose it is.",
                    name=name,
                )
            )

        for pupil in (each for each in self.handed_in if each.id == id_):
            raise NeedsYesError(
                _(
                    "Take this homework out of %(name)s's record? "
                    "You will need its file to add it again.",
                    name=pupil.name,
                ),
                _("Yes, take it out"),
                partial(remove, pupil.name, self.page),
            )

    def erase_pupil(self, id_: str) -> None:
        def erase() -> None:
            self._room.door.forget(id_)
            self._book.register.erase_pupil(id_)
            self._done(_("That pupil is erased."))

        if pupil := self._book.register.pupil(id_):
            question = _(
                "Erase %(name)s, and all of their work? This cannot be undone.", name=pupil.name
            )
            raise NeedsYesError(question, _("Yes, erase them"), erase)

    def erase_sitting(self) -> None:
        own = self.school_class
        title = self.marks().titles.get(self.page)
        if not (title and (sitting := self._book.sittings.find(self.page))):
            return

        def erase() -> None:
            self._book.sittings.erase(sitting)
            self._room.open_sittings.forget(sitting)
            self.page = OVERVIEW
            self._done(_("That lesson's work is erased."))

        question = _(
            "Erase all that %(group)s did in %(lesson)s? This cannot be undone.",
            group=own.shown_name,
            lesson=title,
        )
        raise NeedsYesError(question, _("Yes, erase it"), erase)

    def erase_class(self) -> NoReturn:
        own = self.school_class

        def erase() -> None:
            self._book.register.erase_class(own.id)
            if own.id == self._room.state.class_id:
                self._room.teach("")
            self.look_at_class("")
            self._done(_("That class is erased."))

        question = _(
            "Erase %(group)s, with all of its pupils and their work? This cannot be undone.",
            group=own.shown_name,
        )
        raise NeedsYesError(question, _("Yes, erase the class"), erase)

    def _tell_of_inbox(self, school_class: SchoolClass) -> None:
        if self.inbox.received:
            self.turn_to(self.inbox.latest_sitting or COUNTING)
        self._done(self._inbox_news(school_class) or _("Their work was not added."))

    def _inbox_news(self, school_class: SchoolClass) -> str:
        inbox = self.inbox
        news = []
        if inbox.received:
            names = listed((each.name for each in inbox.received.values()), most=40)
            news.append(_("Handed in so far: %(names)s.", names=names))
        if inbox.strangers:
            news.append(
                _(
                    "Waiting to be added to %(group)s: %(number)s.",
                    group=school_class.shown_name,
                    number=len(inbox.strangers),
                )
            )
        return " ".join(news + inbox.refusals_in_words())

    def _export(self, ending: str, writing: Callable[[ScratchFile], Steps]) -> None:
        class_name = hyphenated(self.school_class.shown_name)
        name = f"marks-{class_name}-{self._desk.device.today}.{ending}"
        self.jobs.download(JobKind.EXPORTING, name, writing)

    def _done(self, news: str) -> None:
        self._desk.message = news
        self._room.changed(EVERYBODY)


def _work_in(content: bytes) -> list[HandIn]:
    """A file of counting records is taken as a hand-in from each of its children."""
    if is_hand_in(content):
        return [HandIn.from_text(content)]
    if record.FILE.name.encode() not in content:
        raise SaveError(_("Only a file that a pupil made on a Hand in screen can be marked."))
    if not (records := record.from_file(content)):
        raise StepError(_("That file has no records in it."))
    return [HandIn("", "", name=name, record=each.to_text()) for name, each in records.items()]
