"""The teacher's page."""

from collections.abc import Callable, Sequence
from functools import partial

from boardwidgets import content
from boardwidgets.activities.dashboard.backup import Backup
from boardwidgets.activities.dashboard.live import RoomWatch
from boardwidgets.activities.dashboard.model import attention
from boardwidgets.activities.dashboard.model.answers import tally_in_words
from boardwidgets.activities.dashboard.model.desk import (
    BOOK_TAB,
    GALLERY_TAB,
    HOMEWORK_TAB,
    LESSON_TAB,
    PUPILS_TAB,
    TeachersDesk,
)
from boardwidgets.activities.dashboard.model.server_info import ServerInfo
from boardwidgets.activities.dashboard.model.showcase import LETTERS
from boardwidgets.activities.dashboard.model.teachers_notes import grades_in_words
from boardwidgets.activities.dashboard.pictures import FOR_TEMPLATES
from boardwidgets.activities.dashboard.pupil_panel import PupilPanel, PupilsScreen
from boardwidgets.activities.hosting.gallery_view import GalleryView
from boardwidgets.activities.number_path.view.browser_class import PACKAGES as PATH_PACKAGES
from boardwidgets.content.notebooks import WITH_OTHERS
from boardwidgets.drawing.animals import all_symbols
from boardwidgets.phrases import day_in_words
from boardwidgets.room.room import Room
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.form import Form
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import group, show, styled

_SHEETS = {
    LESSON_TAB: "lesson.html",
    PUPILS_TAB: "pupils.html",
    BOOK_TAB: "book.html",
    HOMEWORK_TAB: "homework.html",
    GALLERY_TAB: "",  # it is a panel of its own, so that its pictures are sent only if they change
}


class TeachersView(ActivityView[TeachersDesk]):
    if_not_kept = ""  # only the choice of tab is kept in the browser

    def __init__(
        self,
        room: Room,
        server_info: ServerInfo,
        screen: PupilsScreen,
        make_desk: Callable[[Room, ServerInfo], TeachersDesk] = TeachersDesk,
        own_sheets: Sequence[str] = (),
    ) -> None:
        """The website has a desk of its own, and a package whose sheets replace some of these."""
        super().__init__(model := make_desk(room, server_info))
        packages = *own_sheets, __package__, content.__name__, *PATH_PACKAGES
        form = partial(Form, self, packages, actions=model.actions())
        self._top = form("top.html")
        self._strip = form("strip.html")
        self._body = form("body.html", file_actions=model.file_actions())
        self._pupil = PupilPanel(model, form, screen)
        self._tray = form("tray.html")
        self._gallery = GalleryView(self, model.gallery)
        self._notices = form("notices.html")
        self._watch = RoomWatch(room, self.bridge, self.redraw)
        self._backup = Backup(self, room, model.book_desk) if server_info.is_temporary else None
        self.lay_out(
            group(
                "bw-teacher bw-class-desk",
                styled(Panel({}, all_symbols()), "bw-unseen"),
                self._top,
                self._strip,
                styled(self._body, "bw-desk-body"),
                self._pupil,
                self._gallery,
                self._tray,
                group("bw-foot", *filter(None, [self._backup, self._notices])),
            )
        )

    def template_values(self) -> dict[str, object]:
        room = self.model.room
        return {
            **FOR_TEMPLATES,
            "desk": self.model,
            "room": room,
            "state": room.state,
            "register": room.book.register,
            "presence": partial(attention.presence, room),
            "queried": attention.queried,
            "day_in_words": day_in_words,
            "grades_in_words": grades_in_words,
            "tally_in_words": tally_in_words,
        }

    def draw(self) -> None:
        desk = self.model
        sheet = _SHEETS.get(desk.work.tab, "lesson.html")
        if sheet == "lesson.html" and desk.lessons.is_open:
            sheet = "cards.html"
        elif sheet == "lesson.html" and desk.is_on_the_path and desk.pupils():
            sheet = "number_path.html"
        is_live = sheet in ("lesson.html", "number_path.html")
        is_watching = is_live and desk.watching.pupil is not None
        if is_watching:
            sheet = ""
        lessons = desk.live_lessons() if sheet == "lesson.html" else []
        self._top.draw(gallery_tab=GALLERY_TAB, is_choosing=sheet == "cards.html")
        self._strip.draw(lessons=lessons)
        self._body.draw(sheet=sheet, lessons=lessons, with_others=WITH_OTHERS, text=str)
        show(self._body, bool(sheet))
        self._pupil.draw_if(is_watching)
        self._gallery.draw_if(desk.work.tab == GALLERY_TAB)
        is_live_in_book = sheet == "book.html" and desk.book_desk.is_showing_a_live_sitting
        self._tray.draw(is_wanted=is_live or is_live_in_book, letters=LETTERS)
        self._notices.draw()
        if self._backup:
            self._backup.keep_up()

    def retire(self) -> None:
        self._watch.stop()
        self.model.book_desk.jobs.close()
        super().retire()
