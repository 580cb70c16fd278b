"""What the start page can open, what is running, and what quitting would interrupt."""

import asyncio
from pathlib import Path

from boardwidgets.errors import RefusalError, RulesError, SaveError
from boardwidgets.hosts import folders
from boardwidgets.hosts.server.room_server import RoomServer
from boardwidgets.hosts.start.notebooks import Notebooks
from boardwidgets.language import _
from boardwidgets.room.room import Room
from boardwidgets.room.terms import CLASS, CLUB, Terms


class Launcher:
    def __init__(self, folder: Path, notebooks: Notebooks, ip: str, port: int) -> None:
        self.folder = folder
        self.notebooks = notebooks
        self.servers = {terms: RoomServer(folder, terms=terms) for terms in (CLASS, CLUB)}
        self.outdated = folders.outdated(folder)
        self.has_updated = False
        self.quitting = asyncio.Event()
        self._ip = ip
        # Each has the same port every time, so that pupils' pages find it again after a crash.
        self._ports = {CLASS: port, CLUB: port + 1 if port else 0}

    def room(self, terms: Terms) -> Room | None:
        service = self.servers[terms].service
        return service.room if service else None

    def number_here(self, terms: Terms) -> int:
        room = self.room(terms)
        return sum(pages > 0 for pages in room.online.values()) if room else 0

    @property
    def is_in_use(self) -> bool:
        return bool(self._open_rooms) or self.notebooks.is_open

    @property
    def unsaved_because(self) -> str:
        """Why some work is not on the disk yet, if any is not."""
        causes = (room.book.database.trouble for room in self._open_rooms)
        return next(filter(None, causes), "")

    @property
    def must_ask_before_quitting(self) -> bool:
        has_guests = any(map(self.number_here, self.servers))
        return has_guests or self.notebooks.is_open or bool(self.unsaved_because)

    def open_room(self, terms: Terms) -> str:
        """Start a class or a club, unless it is running. Return the link to its leader's page."""
        server = self.servers[terms]
        if not server.service:
            try:
                server.listen_on_free_port(self._ip, self._ports[terms])
                server.open()
            except RefusalError:
                server.close()
                raise
        server.open().room.end_if_abandoned()
        return server.leaders_link

    def set_language(self, code: str) -> None:
        """Make it the teacher's, in whatever is open."""
        for room in self._open_rooms:
            room.languages.set_for_teacher(code)

    def update_lessons(self) -> None:
        if self.is_in_use:
            raise RulesError(_("The lessons are in use. Quit, start again, and then get them."))
        try:
            for name in folders.outdated(self.folder):
                folders.renew(self.folder, name)
            self.outdated = folders.outdated(self.folder)
        except OSError as error:
            raise SaveError(_("The lessons could not be copied: %(cause)s.", cause=error)) from None
        self.has_updated = True

    def close(self) -> None:
        for server in self.servers.values():
            if server.service:
                server.service.stop()
            server.close()

    @property
    def _open_rooms(self) -> list[Room]:
        return [room for terms in self.servers if (room := self.room(terms))]
