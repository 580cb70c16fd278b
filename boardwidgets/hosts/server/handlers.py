"""The base of a room's request handlers, which knows who is asking, and the smallest ones."""

import asyncio
import re
import time
from collections import deque
from typing import Any
from urllib.parse import urlsplit

from tornado.web import HTTPError, RequestHandler

from boardwidgets import templates
from boardwidgets.hosts import front_end, screens
from boardwidgets.hosts.server.hosted_room import HostedRoom
from boardwidgets.hosts.server.page_language import (
    browsers_code,
    code_in_cookie,
    opened,
    tapped_code,
)
from boardwidgets.hosts.server.service import ClassService
from boardwidgets.language import _, current_language, stay_in_language
from boardwidgets.room.door import SAME_HANDS_SECONDS
from boardwidgets.room.state import Role
from boardwidgets.translations.languages import languages

DEVICE_COOKIE = "boardwidgets-device"
LANGUAGE_COOKIE = "boardwidgets-language"  # chosen at the door, by somebody not yet known
DAYS_FOR_A_COOKIE = 400  # the most that browsers allow. It begins again at each visit
_PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Real-Ip", "Via")
_POLICY = (
    "default-src 'self'; script-src 'self' blob: 'unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; font-src 'self' data:; media-src 'self' data: blob:; "
    "connect-src 'self' ws://{host} wss://{host}; form-action 'self'; frame-ancestors 'self'"
)
_wrong_guesses: deque[float] = deque(maxlen=16)  # when the latest were made


class RoomHandler(RequestHandler):
    """Not a Jupyter handler, so it can neither need a Jupyter login nor give one."""

    def initialize(self, hosted_room: HostedRoom, base: str) -> None:
        self.hosted_room = hosted_room
        self.base = base

    @property
    def service(self) -> ClassService:
        if not self.hosted_room.service:
            raise HTTPError(503)
        return self.hosted_room.service

    @property
    def device(self) -> str:
        kept = self.get_cookie(DEVICE_COOKIE, "")
        return kept if re.fullmatch("[0-9a-f]{32}", kept) else ""

    @property
    def is_own_computer(self) -> bool:
        """Whether the request is from this computer. One through a proxy may be from anywhere."""
        request = self.request
        if self.base != "/" or any(name in request.headers for name in _PROXY_HEADERS):
            return False
        return self.hosted_room.is_own_computer(request.remote_ip or "", request.host_name)

    @property
    def is_teacher(self) -> bool:
        return bool(self.pass_for(Role.TEACHER))

    def pass_for(self, role: Role) -> str:
        """Return this browser's pass, if it has one that is good."""
        token = self.get_cookie(self.hosted_room.cookie_name(role), "")
        return token if self.service.room.passes.admits(token, role, self.is_own_computer) else ""

    def pass_to(self, page: str) -> str:
        """Return this browser's weakest pass that opens one of the teacher's pages."""
        allows_projector = page in ("projector", "host")
        projectors = self.pass_for(Role.PROJECTOR) if allows_projector else ""
        return projectors or self.pass_for(Role.TEACHER)

    def may_be(self, role: str) -> bool:
        """Return whether this browser may open a page in that role."""
        room = self.service.room
        if role == "pupil":
            return room.door.pupil_at(self.device) is not None
        if homework := homework_in(role):
            return room.homework_door.pupil_at(self.device, homework) is not None
        if role == "host":
            return bool(self.pass_to(role)) or room.door.has_games_host(self.device)
        return bool(self.pass_to(role)) and not room.is_club

    def set_default_headers(self) -> None:
        host = re.sub(r"[^\w.:\[\]-]", "", self.request.host)
        self.set_header("Content-Security-Policy", _POLICY.format(host=host))
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("Cache-Control", "no-store")

    def check_xsrf_cookie(self) -> None:
        """Guests have no Jupyter cookie. `prepare` checks where a form came from instead."""

    @property
    def chosen_code(self) -> str:
        """The language that has just been chosen at the door, or a blank."""
        return tapped_code(self) or code_in_cookie(self, LANGUAGE_COOKIE)

    def language_code(self) -> str:
        """Return the language in which to answer."""
        return self.chosen_code or browsers_code(self)

    def remember_language(self, code: str) -> None:
        give_cookie(self, self.base, LANGUAGE_COOKIE, code, max_age=SAME_HANDS_SECONDS)

    async def prepare(self) -> None:
        origin = self.request.headers.get("Origin")
        if origin and urlsplit(origin).netloc.lower() != self.request.host.lower():
            raise HTTPError(403)
        if self.hosted_room.service:
            self.hosted_room.service.room.end_if_abandoned()
        if code := tapped_code(self):
            self.remember_language(code)
        stay_in_language(await opened(self.language_code()))

    def get(self, *_path: str) -> Any:
        raise HTTPError(404)

    def write_error(self, status_code: int, **_details: Any) -> None:
        words = _trouble_in_words(status_code, self.hosted_room.terms.is_club)
        self.show("notice.html", words=words, wait_for="" if status_code != 503 else "closed")

    def log_exception(self, kind: Any, value: BaseException | None, trace: Any) -> None:
        if not isinstance(value, HTTPError):
            super().log_exception(kind, value, trace)

    def show(self, template: str, **values: object) -> None:
        values |= {"files": front_end.address(self.base), "terms": self.hosted_room.terms}
        self.finish(room_page(template, base=self.base, **values))

    def show_widgets(self, role: str, title: str) -> None:
        self.show("widgets.html", role=role, title=title)

    async def slow_down(self) -> None:
        """Delay the reply to a wrong guess. No address is blocked: a school may share one."""
        _wrong_guesses.append(now := time.monotonic())
        await asyncio.sleep(sum(now - when < 60 for when in _wrong_guesses) / 2)


def room_page(template: str, *own_sheets: str, **values: object) -> str:
    values |= {"language": current_language(), "languages": languages()}
    return templates.render(template, *own_sheets, __package__, screens.__name__, **values)


def homework_in(role: str) -> str:
    """Return the id of the homework that a page's role names, if it names any."""
    return role.partition("homework/")[2]


def _trouble_in_words(status: int, is_club: bool) -> str:
    match status:
        case 403 if is_club:
            return _("This page is for the host.")
        case 403:
            return _("This page is for the teacher.")
        case 404:
            return _("There is no such page.")
        case 503 if is_club:
            return _("The club has not started yet. This page will open by itself when it does.")
        case 503:
            return _("The class has not started yet. This page will open by itself when it does.")
    return _("Sorry, something went wrong. Please try again.")


def give_cookie(handler: RequestHandler, base: str, name: str, value: str, **more: Any) -> None:
    """Set a cookie that no script can read."""
    is_secure = handler.request.protocol == "https"
    handler.set_cookie(
        name, value, path=base, httponly=True, samesite="Lax", secure=is_secure, **more
    )


class StateHandler(RoomHandler):
    """Polled by a page that is waiting for the class to start, or to be let in."""

    def get(self, *_path: str) -> None:
        service = self.hosted_room.service
        is_waiting = service and service.room.door.waiting.at(self.device)
        self.finish({"state": "waiting" if is_waiting else "open" if service else "closed"})


class InViewHandler(RoomHandler):
    """A page reports that it is visible, so that Binder does not stop the server as idle."""

    def post(self, role: str) -> None:
        if self.hosted_room.service and self.may_be(role):
            self.hosted_room.on_view(role)


class FileHandler(RoomHandler):
    """Serves the scripts and styles that `front_end` lists."""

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
