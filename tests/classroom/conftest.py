"""A real room on loopback, in this process, with a client of our own for each device."""

import asyncio
import json
import shutil
import time
from datetime import timedelta
from urllib.parse import urlsplit

import pytest

from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.hosts.server import service
from boardwidgets.hosts.server.handlers import RoomHandler
from boardwidgets.hosts.server.room_server import RoomServer
from boardwidgets.mark_book import book_file
from boardwidgets.room.state import Pass, Role, Source
from boardwidgets.room.terms import CLASS
from tests.guests import Client
from tests.players import open_table, position_seen, sit_down, wind_forward, without_animation


class School:
    def __init__(self, folder, terms=CLASS, room_server=None):
        self.folder, self.actions, self._clients = folder, [], []
        self.room_server = room_server or RoomServer(
            folder, lambda: self.actions.append(True), terms
        )
        self._open(0)

    def _open(self, port):
        self.room_server.listen("127.0.0.1", port)
        self.base, self.room = self.room_server.own_address, self.room_server.open().room
        self.games = self.room_server.service.games

    def restart(self, is_on_purpose=False):
        if is_on_purpose:
            self.room_server.service.stop()
        self.room_server.close()
        self._open(urlsplit(self.base).port)

    @property
    def link(self):
        return f"{self.base}join/{self.room.state.code}"

    def device(self, base=None):
        self._clients.append(Client(base or self.base))
        return self._clients[-1]

    async def pupil(self, name, language=None):
        """A pupil who has work but no secret, as from an old book, is given the teacher's yes."""
        device, door = self.device(), self.room.door
        known = self.room.book.register.named(self.room.state.class_id, name)
        if known and not door.recognition.has_secret(known.id):
            await device.ask_to_join(self.link, name)
            for id_ in [id_ for id_, each in door.waiting.items() if each.pupil == known.id]:
                door.answer(id_, True)
        if language:
            await device.fetch(f"{self.link}?language={language}")
        return await device.join(self.link, name)

    async def teacher(self, role="teacher"):
        if role == "projector":
            code = self.room.passes.invite(Pass(Role.PROJECTOR, Source.TEACHERS_PAGE))
            return await self.device().teach(f"projector?code={code}", role)
        link = f"{self.room_server.leaders_page}?key={self.room.state.key}"
        return await self.device().teach(link, role)

    async def pupils(self, *names):
        return [await self.pupil(name) for name in names]

    async def table(self, first, *others, rules=None, bots=(), steps_left=0):
        """Open a table and start its game, which may be wound forward to near its end."""
        await open_table(first)
        *_, table = self.games.tables.values()
        for pupil in others:
            await sit_down(pupil, table.number)
        for level in bots:
            await first.tap(level)
        if rules:
            table.choose_rules(rules)
            self.games.settle()
            await first.sees(f"{rules.title}.")
        for pupil in (first, *others):
            await without_animation(pupil)
        await first.press("Start the game")
        if steps_left:
            self.wind_forward(table, steps_left)
        for pupil in (first, *others):
            await pupil.until(lambda pupil=pupil: position_seen(pupil) == str(table.game.position))
        return table

    async def finish_jobs(self):
        """Wait for the long jobs that are queued now, such as building a screen."""
        done = asyncio.Event()
        self.room_server.service._jobs.add(done.set)
        await done.wait()

    async def until(self, is_so):
        """Wait for a change in the room to make this so."""
        changed = asyncio.Event()
        self.room.watchers.append(watcher := lambda _: changed.set())
        async with asyncio.timeout(60):
            while not is_so():
                changed.clear()
                await changed.wait()
        self.room.watchers.remove(watcher)

    def wind_forward(self, table, steps_left):
        wind_forward(table.game.match.record, steps_left)
        for watcher in table.game.match.watchers:
            watcher()

    def id_of(self, name):
        return self.room.book.register.named(self.room.state.class_id, name).id

    def teach(self, *cells):
        """Set a lesson of the teacher's own. A cell that begins with # is words."""
        written = [
            {"cell_type": "markdown" if each[0] == "#" else "code", "source": each}
            for each in ("# Ours", "import boardwidgets as bw", *cells)
        ]
        (self.folder / "ours.ipynb").write_text(json.dumps({"cells": written}))
        self.room.choose_lesson("ours.ipynb")

    def close(self):
        for each in self._clients:
            if each.socket:
                each.close()
        self.room_server.close()


@pytest.fixture
def quick_disk(monkeypatch):
    """With no event loop every write is a commit, and waiting for each is slow."""
    monkeypatch.setattr(book_file, "_SETTINGS", f"{book_file._SETTINGS} PRAGMA synchronous = OFF;")


@pytest.fixture(autouse=True)
def short_intervals(monkeypatch):
    """A script taps, and reads the teacher's page, much sooner than a person would."""
    monkeypatch.setattr("boardwidgets.activities.play.model.gate.QUIET_SECONDS", 0)
    monkeypatch.setattr("boardwidgets.activities.counting.model.rounds.SETTLING_SECONDS", 0)
    monkeypatch.setattr("boardwidgets.activities.dashboard.live._SOONEST", 0.02)


@pytest.fixture
def stand_in(monkeypatch):
    """Return a function that gives a room's pages a made-up language, in place of its code's."""

    def stand_in(language):
        real = service.open_language
        monkeypatch.setattr(
            service, "open_language", lambda code: language if code == language.code else real(code)
        )

    return stand_in


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def no_waits(monkeypatch):
    """Wrong codes and pictures are answered at once."""
    monkeypatch.setattr(RoomHandler, "slow_down", lambda _: asyncio.sleep(0))


@pytest.fixture
def let_pass(monkeypatch):
    """Return a function that puts the wall clock forward."""

    def let_pass(**span):
        now = time.time
        monkeypatch.setattr(time, "time", lambda: now() + timedelta(**span).total_seconds())

    return let_pass


@pytest.fixture
async def school(request, tmp_path, caplog, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    school = School(
        shutil.copytree(SHIPPED, tmp_path / "lessons"), getattr(request, "param", CLASS)
    )
    yield school
    school.close()
    assert [each.getMessage() for each in caplog.get_records("call") if each.levelno >= 40] == []
