"""The Homework tab: setting work, giving out its links, and seeing what has come back."""

from collections.abc import Callable
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from boardwidgets.activities.authoring.library import is_own
from boardwidgets.activities.dashboard.model.book_desk import BookDesk
from boardwidgets.activities.dashboard.model.homework_form import HomeworkForm
from boardwidgets.activities.dashboard.model.homework_returns import Returns
from boardwidgets.activities.dashboard.model.lesson_choice import LessonChoice
from boardwidgets.activities.dashboard.model.server_info import ServerInfo
from boardwidgets.activities.sharing.lesson_file import pack
from boardwidgets.content.notebooks import WITH_OTHERS
from boardwidgets.errors import NeedsYesError, StepError
from boardwidgets.ids import new_id
from boardwidgets.language import _
from boardwidgets.mark_book.made_games import is_made
from boardwidgets.mark_book.set_homework import Homework
from boardwidgets.room.base import EVERYBODY
from boardwidgets.room.practice import Practice, class_skills, is_practice
from boardwidgets.room.room import Room, homework_screens
from boardwidgets.room.site_links import LESSON_FILE_PAGE, SiteLink, site_address
from boardwidgets.ui.activity import Activity


class HomeworkDesk:
    """It shows the same class as the mark book, which takes in the files."""

    def __init__(
        self, room: Room, desk: Activity[Any], book_desk: BookDesk, server_info: ServerInfo
    ) -> None:
        self._room = room
        self._set = room.book.homework
        self._desk = desk
        self._book_desk = book_desk
        self._server_info = server_info
        self._chosen = ""
        self._form: HomeworkForm | None = None
        self.is_changing_site = False

    def actions(self) -> dict[str, Callable[..., object]]:
        own: list[Any] = [
            self.show,
            self.begin,
            self.change,
            self.cancel,
            self.choose,
            self.tick,
            self.tick_all,
            self.write_due,
            self.tick_open,
            self.save,
            self.open_room,
            self.withdraw,
            self.change_site,
            self.keep_site,
            self.note_copied,
            self.download_lesson,
        ]
        return {f"homework_{each.__name__}": each for each in own}

    @property
    def pieces(self) -> list[Homework]:
        return self._set.of_class(self._class_id)

    @property
    def showing(self) -> Homework | None:
        pieces = self.pieces
        return next((each for each in pieces if each.id == self._chosen), next(iter(pieces), None))

    @property
    def form(self) -> HomeworkForm | None:
        """It closes if another class is chosen, or its homework is erased."""
        form = self._form
        if not form or form.class_id != self._class_id:
            return None
        return None if form.changing and not self._set.find(form.changing) else form

    @property
    def is_room_local(self) -> bool:
        """Whether the room's address is one that cannot work from home."""
        host = urlsplit(self._server_info.address()).hostname or ""
        try:
            return not ip_address(host).is_global
        except ValueError:
            return "." not in host or host.endswith(".local")

    def choices(self, lessons: LessonChoice) -> dict[str, dict[str, str]]:
        """Return the title of all that can be set, by its group and its path."""
        practice = {
            Practice("quiz").path: _("Practice quiz"),
            Practice("race").path: _("Practice race"),
        }
        groups = {_("Practise what they missed"): practice}
        for heading, entries in lessons.groups().items():
            groups[heading] = {lessons.path_of(each): each.title for each in entries}
            groups[heading].pop(WITH_OTHERS, None)
        own = {path: entry.title for path, entry in lessons.own.items()}
        # Translators: a heading over the lessons that the teacher has made.
        groups[_("Your own")] = own | lessons.without_cards()
        return {heading: titles for heading, titles in groups.items() if titles}

    def returns(self, homework: Homework) -> Returns:
        register = self._room.book.register
        pupils = register.pupils(homework.class_id)
        if self._room.state.hides_names:
            pupils = [
                each._replace(name=_("Pupil %(number)s", number=number), badge=-1)
                for number, each in enumerate(sorted(pupils), 1)
            ]
        return Returns(self._room.book, homework, pupils)

    def room_link(self, homework: Homework) -> str:
        return f"{self._server_info.address()}homework/{homework.id}"

    def can_be_on_the_site(self, homework: Homework) -> bool:
        return not is_made(homework.lesson)

    def needs_its_file(self, homework: Homework) -> bool:
        """No website has a teacher's own lesson, so pupils open it there from a file."""
        return is_own(homework.lesson)

    def site_link(self, homework: Homework) -> str:
        """The site has no records, so its practice is of what the class as a whole has missed."""
        if self.needs_its_file(homework):
            return f"{self._room.state.site_address}{LESSON_FILE_PAGE}.html"
        practice = ""
        if is_practice(homework.lesson):
            skills = class_skills(self._room.book, homework.class_id)
            practice = Practice(Practice.at(homework.lesson).form, tuple(skills)).path
        link = SiteLink(homework.id, homework.screens, homework.due, practice)
        return link.address(self._room.state.site_address, homework.lesson)

    def show(self, id_: str) -> None:
        self._chosen = id_
        self._form = None

    def begin(self) -> None:
        if not self.form or self.form.changing:
            self._form = HomeworkForm(self._class_id)
        self._desk.move_focus("homework-form")

    def change(self, id_: str) -> None:
        homework = self._found(id_)
        titles = homework_screens(self._room.latest(homework.lesson))
        self._form = HomeworkForm(
            homework.class_id,
            changing=id_,
            lesson=homework.lesson,
            titles=titles,
            screens=titles.keys() & homework.screens,
            due=homework.due.isoformat(),
            is_open=homework.is_open,
        )
        self._desk.move_focus("homework-form")

    def cancel(self) -> None:
        self._form = None
        self._desk.move_focus("homework")

    def choose(self, path: str) -> None:
        form = self.form
        if form and not form.changing:
            form.titles = homework_screens(self._room.latest(path)) if path else {}
            form.lesson = path
            form.screens = set(form.titles)

    def tick(self, screen: int, is_ticked: bool) -> None:
        if self.form:
            self.form.tick(screen, is_ticked)

    def tick_all(self, is_ticked: bool) -> None:
        if self.form:
            self.form.screens = set(self.form.titles) if is_ticked else set()

    def write_due(self, day: str) -> None:
        if self.form:
            self.form.due = day

    def tick_open(self, is_open: bool) -> None:
        if self.form:
            self.form.is_open = is_open

    def save(self) -> None:
        if not (form := self.form):  # as after the first half of a double tap
            return
        due = form.checked_due()
        if form.changing:
            self._set.change(form.changing, form.screens, due, form.is_open)
            self.show(form.changing)
            if is_own(self._found(form.changing).lesson):  # whose file has the date and the screens
                news = _("The homework is changed. If you posted its file, post a new one.")
            else:
                news = _(
                    "The homework is changed. If you posted a link to the website, post it again."
                )
            self._done(news)
        else:
            lesson = self._with_its_own_path(form.lesson)
            self.show(self._set.add(form.class_id, lesson, form.screens, due, form.is_open))
            self._room.new_homework.append(self._chosen)
            if is_own(lesson):
                self._done(_("The homework is set. On the website, pupils need its file too."))
            else:
                self._done(_("The homework is set. Give pupils its link."))
        self._desk.move_focus("homework")

    def open_room(self, id_: str, is_open: bool) -> None:
        homework = self._found(id_)
        if is_open != homework.is_open and not homework.is_withdrawn:
            self._set.open_room(homework, is_open)
            opened = _("The room is open for this homework.")
            self._done(opened if is_open else _("The room is closed for this homework."))

    def withdraw(self, id_: str) -> None:
        def withdraw() -> None:
            self._set.withdraw(self._found(id_))
            self._done(_("The homework is withdrawn."))

        question = _(
            "Withdraw this homework? All work is kept. "
            "A link to the website still opens, so tell the class."
        )
        raise NeedsYesError(question, _("Yes, withdraw it"), withdraw)

    def change_site(self) -> None:
        self.is_changing_site = True

    def keep_site(self, typed: str) -> None:
        self._room.state.site_address = site_address(typed)
        self.is_changing_site = False
        self._room.keep_quietly()
        self._desk.message = _("The website's address is kept. Try the link before you post it.")

    def download_lesson(self, id_: str) -> None:
        self._room.latest(self._found(id_).lesson)  # which may renumber its screens
        homework = self._found(id_)
        link = SiteLink(homework.id, homework.screens, homework.due)
        self._desk.device.download(*pack(self._room.folder, homework.lesson, link))
        self._desk.message = _(
            "Post this file with the link. If you change anything, post it again."
        )

    def note_copied(self) -> None:
        self._desk.message = _("The link is copied.")

    @property
    def _class_id(self) -> str:
        return self._book_desk.school_class.id

    def _found(self, id_: str) -> Homework:
        if not (homework := self._set.find(id_)):
            raise StepError(_("That homework has been erased."))
        return homework

    def _with_its_own_path(self, path: str) -> str:
        if is_practice(path):
            path = Practice(Practice.at(path).form, occasion=new_id()[:8]).path
        self._room.lesson(path)  # which gives the mark book its title
        return path

    def _done(self, news: str) -> None:
        self._desk.message = news
        self._room.changed(EVERYBODY)
