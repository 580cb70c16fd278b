"""A real room on loopback, in this process, with a client of our own for each device."""

import json
import shutil

import pytest

from boardwidgets.hosts.folders import SHIPPED
from boardwidgets.hosts.server.venue import Venue
from tests.guests import Client


class School:
    def __init__(self, folder):
        self.folder, self.actions, self._clients = folder, [], []
        self.venue = Venue(folder, lambda: self.actions.append(True))
        self.venue.listen("127.0.0.1", 0)
        self.base, self.room = self.venue.own_address, self.venue.open().room

    @property
    def link(self):
        return f"{self.base}join/{self.room.state.code}"

    def device(self):
        self._clients.append(Client(self.base))
        return self._clients[-1]

    async def pupil(self, name):
        return await self.device().join(self.link, name)

    async def teacher(self, role="teacher"):
        return await self.device().teach(f"teach?key={self.room.state.key}", role)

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
        self.venue.close()


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def school(tmp_path, caplog, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    school = School(shutil.copytree(SHIPPED, tmp_path / "lessons"))
    yield school
    school.close()
    assert [each.getMessage() for each in caplog.get_records("call") if each.levelno >= 40] == []
