"""A room's pages. A device's pass and the teacher's key are cookies that no script can read."""

import asyncio
import re
import secrets
import time
from collections import deque
from typing import Any
from urllib.parse import urlsplit

from tornado.web import HTTPError, RequestHandler

from boardwidgets.activities.dashboard.pictures import badge
from boardwidgets.drawing import printing
from boardwidgets.errors import RefusalError
from boardwidgets.hosts import front_end, screens
from boardwidgets.hosts.server.service import ClassService
from boardwidgets.hosts.server.venue import Venue

DEVICE_COOKIE, TEACHER_COOKIE = "boardwidgets-device", "boardwidgets-teacher"
_DAYS_FOR_A_DEVICE = 2
_POLICY = (
    "default-src 'self'; script-src 'self' blob: 'unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; font-src 'self' data:; media-src 'self' data: blob:; "
    "connect-src 'self' ws://{host} wss://{host}; form-action 'self'; frame-ancestors 'self'"
)
_TROUBLES = {
    403: "This page is for the {leader}. Open the address that was shown when the {group} started.",
    404: "There is no such page.",
    503: "The {group} has not started yet. This page will open by itself when it does.",
}
_LEADERS_PAGES = {
    "teach": ("teacher", "Your class"),
    "projector": ("projector", "Projector"),
    "games": ("host", "Games"),
    "make": ("maker", "Make a game"),
}
_wrong_guesses: deque[float] = deque(maxlen=16)  # when the latest were made


class RoomHandler(RequestHandler):
    """Not a Jupyter handler, so it can neither need a Jupyter login nor give one."""

    def initialize(self, venue: Venue, base: str) -> None:
        self.venue, self.base = venue, base

    @property
    def service(self) -> ClassService:
        if not self.venue.service:
            raise HTTPError(503)
        return self.venue.service

    @property
    def device(self) -> str:
        kept = self.get_cookie(DEVICE_COOKIE, "")
        return kept if re.fullmatch("[0-9a-f]{32}", kept) else ""

    @property
    def is_teacher(self) -> bool:
        return self.service.room.door.is_key(self.get_cookie(TEACHER_COOKIE, ""))

    def may_be(self, role: str) -> bool:
        room = self.service.room
        if role == "pupil":
            return room.door.pupil_at(self.device) is not None
        if role == "host":
            return self.is_teacher or room.door.has_games_host(self.device)
        return self.is_teacher and not room.is_club

    def set_default_headers(self) -> None:
        host = re.sub(r"[^\w.:\[\]-]", "", self.request.host)
        self.set_header("Content-Security-Policy", _POLICY.format(host=host))
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("Cache-Control", "no-store")

    def check_xsrf_cookie(self) -> None:
        """Guests have no Jupyter cookie. `prepare` checks where a form came from instead."""

    def prepare(self) -> None:
        origin = self.request.headers.get("Origin")
        if origin and urlsplit(origin).netloc.lower() != self.request.host.lower():
            raise HTTPError(403)

    def get(self, *_: str) -> Any:
        raise HTTPError(404)

    def write_error(self, status_code: int, **_: Any) -> None:
        words = _TROUBLES.get(status_code, "Sorry, something went wrong. Please try again.")
        words = words.format(**self.venue.terms._asdict())
        self.show("notice.html", words=words, wait_for="" if status_code != 503 else "closed")

    def log_exception(self, kind: Any, value: BaseException | None, trace: Any) -> None:
        if not isinstance(value, HTTPError):
            super().log_exception(kind, value, trace)

    def show(self, template: str, **values: object) -> None:
        values |= {"files": front_end.address(self.base), "terms": self.venue.terms}
        self.finish(
            printing.render(template, __package__, screens.__name__, base=self.base, **values)
        )

    def show_widgets(self, role: str, title: str) -> None:
        self.show(
            "widgets.html",
            role=role,
            title=title,
            config=front_end.config(self.base, role, front_end.address(self.base)),
        )

    async def slow_down(self) -> None:
        """Only a wrong guess waits, because a whole school may share one address."""
        _wrong_guesses.append(now := time.monotonic())
        await asyncio.sleep(sum(now - when < 60 for when in _wrong_guesses) / 2)


def give_cookie(handler: RequestHandler, base: str, name: str, value: str, **more: Any) -> None:
    is_secure = handler.request.protocol == "https"
    handler.set_cookie(
        name, value, path=base, httponly=True, samesite="Lax", secure=is_secure, **more
    )


class CodeHandler(RoomHandler):
    async def get(self, *_: str) -> None:
        room, typed = self.service.room, self.get_query_argument("code", "")
        if room.door.is_code(typed) or (not typed and self.device in room.state.holders):
            self.redirect(f"{self.base}join/{room.state.code}")
            return
        if typed:
            await self.slow_down()
            self.set_status(404)
        self.show("code.html", is_wrong=bool(typed))


class JoinHandler(RoomHandler):
    async def get(self, *path: str) -> None:
        if not await self._has_code(path[0]):
            return
        door = self.service.room.door
        if door.pupil_at(self.device):
            self.show_widgets("pupil", "Games" if self.service.room.is_club else "Your lesson")
        elif self.device in door.waiting:
            self.show("waiting.html", name=door.waiting[self.device], wait_for="waiting")
        elif "asked" in self.request.query_arguments:
            advice = f"Choose another, or ask your {self.venue.terms.leader}."
            self._offer(f"You were not let in with that name. {advice}")
        else:
            self._offer()

    async def post(self, *path: str) -> None:
        if not await self._has_code(path[0]):
            return
        door, typed = self.service.room.door, self.get_body_argument("name", "")
        if not self.device:
            self._offer("This browser must allow cookies to join. Please try again.", typed)
        elif "withdraw" in self.request.body_arguments:
            door.answer(self.device, is_allowed=False)
            self.redirect(self.request.path, status=303)
        else:
            try:
                pupil = door.join(self.device, typed)
            except RefusalError as refusal:
                self._offer(refusal.plain_words, typed)
            else:
                self.redirect(self.request.path + ("" if pupil else "?asked"), status=303)

    async def _has_code(self, code: str) -> bool:
        if not (is_right := self.service.room.door.is_code(code)):
            await self.slow_down()
            self.set_status(404)
            self.show("code.html", is_wrong=True)
        return is_right

    def _offer(self, trouble: str = "", typed: str = "") -> None:
        room, device = self.service.room, self.device or secrets.token_hex(16)
        give_cookie(self, self.base, DEVICE_COOKIE, device, expires_days=_DAYS_FOR_A_DEVICE)
        names = [(each.name, badge(each)) for each in room.door.names_for(device)]
        self.show("join.html", names=names, trouble=trouble, typed=typed[:100])


class TeacherHandler(RoomHandler):
    async def get(self, *path: str) -> None:
        key, (role, title) = self.get_query_argument("key", ""), _LEADERS_PAGES[path[0]]
        if self.service.room.door.is_key(key):
            give_cookie(self, self.base, TEACHER_COOKIE, key)
            self.redirect(self.request.path)  # so that the key leaves the address bar
        elif self.may_be(role):
            self.show_widgets(role, title)
        else:
            await self.slow_down()
            raise HTTPError(403)


class StateHandler(RoomHandler):
    """For a page that is waiting for something to change."""

    def get(self, *_: str) -> None:
        service = self.venue.service
        is_waiting = service and self.device in service.room.door.waiting
        self.finish({"state": "waiting" if is_waiting else "open" if service else "closed"})


class InViewHandler(RoomHandler):
    """A page says that somebody can see it."""

    def post(self, role: str) -> None:
        if self.venue.service and self.may_be(role):
            self.venue.on_view(role)


class KernelHandler(RoomHandler):
    """The front end asks after its kernel before it connects."""

    def get(self, *path: str) -> None:
        if not self.may_be(path[0]):
            raise HTTPError(403)
        self.finish({"id": path[0], "name": "none", "execution_state": "idle"})


class FarewellHandler(RoomHandler):
    def post(self, _: str) -> None:
        """A page that is leaving asks for its kernel to be stopped. It never had one."""


class FileHandler(RoomHandler):
    def get(self, *path: str) -> None:
        if path[0] not in front_end.files():
            raise HTTPError(404)
        is_zipped = "gzip" in self.request.headers.get("Accept-Encoding", "")
        kind, content = front_end.served(path[0], is_zipped)
        self.set_header("Content-Type", kind)
        self.set_header("Cache-Control", "max-age=31536000, immutable")
        self.set_header("Vary", "Accept-Encoding")
        if is_zipped:
            self.set_header("Content-Encoding", "gzip")
        self.finish(content)

    def compute_etag(self) -> None:
        """A file's address changes when the file does."""
