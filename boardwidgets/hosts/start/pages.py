"""Serves the start page, to this computer alone, and only to a browser that has had its key."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, HTTPError

from boardwidgets.errors import RefusalError
from boardwidgets.hosts import front_end
from boardwidgets.hosts.folders import book_folder
from boardwidgets.hosts.server.handlers import (
    DAYS_FOR_A_COOKIE,
    FileHandler,
    RoomHandler,
    give_cookie,
    room_page,
)
from boardwidgets.hosts.server.page_language import (
    TEACHERS_COOKIE,
    code_in_cookie,
    tapped_code,
)
from boardwidgets.hosts.start.launcher import Launcher
from boardwidgets.hosts.start.only_one import LOOPBACK, Address
from boardwidgets.language import _
from boardwidgets.room.state import Role, new_key
from boardwidgets.room.terms import CLASS, CLUB

_LARGEST_FORM = 1000


class _Page(RoomHandler):
    def initialize(self, launcher: Launcher, address: Address) -> None:  # type: ignore[override]
        super().initialize(launcher.servers[CLASS], "/")
        self.launcher = launcher
        self.address = address

    @property
    def chosen_code(self) -> str:
        return tapped_code(self) or code_in_cookie(self, TEACHERS_COOKIE)

    def remember_language(self, code: str) -> None:
        give_cookie(self, "/", TEACHERS_COOKIE, code, expires_days=DAYS_FOR_A_COOKIE)

    async def prepare(self) -> None:
        await super().prepare()
        cookie = f"{self.hosted_room.cookie_name(Role.TEACHER)}-start"
        if not self.is_own_computer:
            raise HTTPError(403)
        if self._is_key(self.get_query_argument("key", "")):
            give_cookie(self, "/", cookie, self.address.key)
            self.redirect("/")  # so that no key stays in the address bar
        elif not self._is_key(self.get_cookie(cookie, "")):
            raise HTTPError(403)

    def show(self, template: str, **values: object) -> None:
        values |= {"files": front_end.address("/"), "base": "/", "CLASS": CLASS, "CLUB": CLUB}
        self.finish(room_page(template, __package__, **values))

    def write_error(self, status_code: int, **_details: Any) -> None:
        if status_code == 403:
            words = _("This page is for the teacher. To open it, start boardwidgets again.")
        elif status_code == 404:
            words = _("There is no such page.")
        else:
            words = _("Sorry, something went wrong. Please try again.")
        self.show("refused.html", words=words, leads_back=status_code != 403)

    @contextmanager
    def explaining_refusals(self) -> Iterator[None]:
        try:
            yield
        except RefusalError as refusal:
            self.set_status(409)
            self.show("refused.html", words=refusal.plain_words, leads_back=True)

    def _is_key(self, given: str) -> bool:
        return secrets.compare_digest(given.encode(errors="replace"), self.address.key.encode())


class _StartPage(_Page):
    def get(self, *_path: str) -> None:
        launcher = self.launcher
        if code := tapped_code(self):
            launcher.set_language(code)
        self.show("start.html", launcher=launcher, book_folder=book_folder(launcher.folder))


class _OpenRoom(_Page):
    def get(self, *path: str) -> None:
        with self.explaining_refusals():
            link = self.launcher.open_room(CLASS if path[0] == CLASS.group else CLUB)
            if self.chosen_code:
                self.launcher.set_language(self.chosen_code)
            self.redirect(link)


class _WaitForNotebooks(_Page):
    def get(self, *_path: str) -> None:
        # A browser goes on showing this page until the next one answers.
        self.set_header("Refresh", "0; url=/notebooks/ready")
        self.show("opening.html")


class _OpenNotebooks(_Page):
    async def get(self, *_path: str) -> None:
        with self.explaining_refusals():
            self.redirect(await self.launcher.notebooks.link(self.address.root))


class _UpdateLessons(_Page):
    def post(self) -> None:
        with self.explaining_refusals():
            self.launcher.update_lessons()
            self.redirect("/", status=303)


class _Quit(_Page):
    def post(self) -> None:
        launcher = self.launcher
        if launcher.must_ask_before_quitting and not self.get_body_argument("sure", ""):
            self.show("quit.html", launcher=launcher)
        else:
            self.show("stopped.html", has_lost_work=bool(launcher.unsaved_because))
            launcher.quitting.set()


_ROUTES = {
    "/": _StartPage,
    "/(class|club)/start": _OpenRoom,  # as in Jupyter, for a notebook's buttons
    "/notebooks": _WaitForNotebooks,
    "/notebooks/ready": _OpenNotebooks,
    "/update": _UpdateLessons,
    "/quit": _Quit,
    ".*": _Page,
}


@contextmanager
def serving(launcher: Launcher) -> Iterator[Address]:
    sockets = bind_sockets(0, LOOPBACK)
    address = Address(sockets[0].getsockname()[1], new_key())
    for_files = {"hosted_room": launcher.servers[CLASS], "base": "/"}
    for_pages = {"launcher": launcher, "address": address}
    routes: list[Any] = [("/files/[0-9a-f]+/(.+)", FileHandler, for_files)]
    routes += [(path, handler, for_pages) for path, handler in _ROUTES.items()]
    application = Application(routes, log_function=lambda _: None)
    http_server = HTTPServer(application, max_body_size=_LARGEST_FORM)
    http_server.add_sockets(sockets)
    try:
        yield address
    finally:
        http_server.stop()
