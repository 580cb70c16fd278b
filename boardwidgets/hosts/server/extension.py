"""Holds a room inside a Jupyter server, as on Binder or a hub. Only its owner can start one."""

import atexit
import os
import re
import time
from datetime import UTC, datetime
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jupyter_server.auth.decorator import allow_unauthenticated, authorized
from jupyter_server.base.handlers import JupyterHandler
from tornado.web import RequestHandler, authenticated

from boardwidgets.errors import RefusalError
from boardwidgets.hosts.server.awake import SECONDS_OF_TALK
from boardwidgets.room.terms import CLASS, CLUB, Terms
from boardwidgets.ui.host import START_VARIABLE

if TYPE_CHECKING:  # the rest is imported when a class starts
    from boardwidgets.hosts.server.room_server import RoomServer

SECONDS_IN_VIEW = 150  # `static/page.js` reports once a minute


class StartHandler(JupyterHandler):
    """Opens the room for a user who is logged in to Jupyter, and signs them in as its teacher."""

    auth_resource = "kernels"  # a lesson's cells are code, so this takes the same right

    def initialize(self, jupyter_room: "JupyterRoom") -> None:
        self._jupyter_room = jupyter_room

    @authenticated
    @authorized(action="execute")  # type: ignore[untyped-decorator]
    def get(self, lesson: str | None) -> None:
        from boardwidgets.hosts import front_end
        from boardwidgets.hosts.server.handlers import room_page
        from boardwidgets.hosts.server.signing_in import admit_jupyters_user

        base = self._jupyter_room.base
        try:
            room_server = self._jupyter_room.room_server()
            room = room_server.open().room
            room.end_if_abandoned()
            if lesson and not room.is_club:
                room.begin_with(lesson)
        except RefusalError as refusal:
            self.set_status(409)
            files = front_end.address(base)
            terms = self._jupyter_room.terms
            values = {"base": base, "files": files, "wait_for": "", "terms": terms}
            self.finish(room_page("notice.html", words=refusal.plain_words, **values))
        else:
            admit_jupyters_user(self, room_server, base)
            self.redirect(base + room_server.leaders_page)


class JupyterRoom:
    """Until a class is started, this costs a Jupyter server nothing and admits nobody."""

    def __init__(self, server: Any, terms: Terms) -> None:
        self._server = server
        self.terms = terms
        self.base = f"{server.base_url}{terms.group}/"
        self._room_server: RoomServer | None = None
        self._tapped_at = -inf
        self._pupil_seen_at = -inf
        self._leader_seen_at = -inf

    def room_server(self) -> "RoomServer":
        from boardwidgets.hosts.folders import lessons_under
        from boardwidgets.hosts.server.room_server import RoomServer
        from boardwidgets.hosts.server.routes import routes

        if not self._room_server:
            room_server = RoomServer(
                lessons_under(Path(self._server.root_dir)), self._note_action, self.terms
            )
            self._room_server = room_server
            room_server.on_view = self._note_view
            own = [
                (path, _open_to_guests(kind), given)
                for path, kind, given in routes(room_server, self.base)
            ]
            self._server.web_app.add_handlers(".*$", own)
            atexit.register(_stop, room_server)
        return self._room_server

    def _note_action(self) -> None:
        self._tapped_at = time.monotonic()
        self._note_use()

    def _note_view(self, role: str) -> None:
        """A class that is listening to its teacher is in use. A forgotten tab is not."""
        now = time.monotonic()
        if role == "pupil":
            self._pupil_seen_at = now
        else:
            self._leader_seen_at = now
        are_both_in_view = now - min(self._pupil_seen_at, self._leader_seen_at) < SECONDS_IN_VIEW
        if are_both_in_view and now - self._tapped_at < SECONDS_OF_TALK:
            self._note_use()

    def _note_use(self) -> None:
        """Binder stops a server that is idle, and would not otherwise know of guests."""
        times = self._server.web_app.settings["last_activity_times"]
        times["boardwidgets"] = datetime.now(UTC)


def _stop(room_server: "RoomServer") -> None:
    """Jupyter has been shut down, and its event loop with it, so there is no page to tell."""
    if room_server.service:
        room = room_server.service.room
        room.watchers.clear()
        room.stop()
        room.book.database.close()


def _open_to_guests(handler: type[RequestHandler]) -> type[RequestHandler]:
    for name in map(str.lower, handler.SUPPORTED_METHODS):
        setattr(handler, name, allow_unauthenticated(getattr(handler, name)))
    return handler


def _load_jupyter_server_extension(server: Any) -> None:
    for jupyter_room in (JupyterRoom(server, CLASS), JupyterRoom(server, CLUB)):
        start = re.escape(f"{jupyter_room.base}start") + "(?:/([^/]*))?"
        server.web_app.add_handlers(".*$", [(start, StartHandler, {"jupyter_room": jupyter_room})])
    os.environ[START_VARIABLE] = server.base_url  # which kernels inherit, for the front page


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
