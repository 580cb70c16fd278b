"""The teacher's page."""

from functools import partial

from boardwidgets.activities.dashboard.backup import Backup
from boardwidgets.activities.dashboard.live import RoomWatch, render
from boardwidgets.activities.dashboard.model import attention
from boardwidgets.activities.dashboard.model.answers import tally_in_words
from boardwidgets.activities.dashboard.model.desk import TABS, TeachersDesk
from boardwidgets.activities.dashboard.model.numerals import NumeralGrid
from boardwidgets.activities.dashboard.model.server_info import ServerInfo
from boardwidgets.activities.dashboard.pictures import animals
from boardwidgets.room.room import Room
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import group, words

_SHEETS = dict(zip(TABS, ("lesson.html", "pupils.html", "book.html"), strict=True))


class TeachersView(ActivityView[TeachersDesk]):
    if_not_kept = ""  # only the choice of tab is kept in the browser

    def __init__(self, room: Room, server_info: ServerInfo) -> None:
        super().__init__(model := TeachersDesk(room, server_info))
        actions = {name: self.act(action) for name, action in model.actions().items()}
        self._top, self._body, self._alerts = (Panel(actions) for _ in range(3))
        self._body.use_file = self.act(model.open_file)
        self._jobs = Panel(actions)
        self._watch = RoomWatch(room, self.bridge, self.redraw)
        self._backup = Backup(self, room, model.book_desk) if server_info.is_temporary else None
        notices = filter(None, [self._jobs, self._backup, self._alerts])
        foot = group("bw-foot", *notices, self.message)
        self.lay_out(
            group("bw-teacher", words("bw-unseen", animals()), self._top, self._body, foot)
        )

    def draw(self) -> None:
        desk = self.model
        room = self.model.room
        show = partial(
            render,
            desk=desk,
            room=room,
            state=room.state,
            register=room.book.register,
            lessons=[desk.answers(path) for path in desk.lessons_in_use()],
            presence=partial(attention.presence, room),
            queried=attention.queried,
            numerals=lambda: NumeralGrid(room.book, room.state.class_id, desk.pupils()),
            tally_in_words=tally_in_words,
            taker=self._body.model_id,
            tabs=TABS,
        )
        self._top.html = show("top.html")
        self._alerts.html = show("alerts.html")
        self._body.html = show(_SHEETS.get(desk.work.tab, "lesson.html"))
        self._jobs.html = show("jobs.html")
        if self._backup:
            self._backup.keep_up()

    def retire(self) -> None:
        self._watch.stop()
        self.model.book_desk.jobs.close()
        super().retire()
