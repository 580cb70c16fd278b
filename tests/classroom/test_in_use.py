"""What tells a Jupyter server, and so Binder, that a class is still going on."""

import shutil
from types import SimpleNamespace

import pytest
from tornado.web import Application

from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.hosts.server import extension
from boardwidgets.room.terms import CLASS
from tests.classroom.conftest import School

pytestmark = pytest.mark.anyio


class Binder:
    """Holds a room as a Jupyter server does, with a clock of our own."""

    def __init__(self, folder):
        self.seconds = 0
        self._activity = {}
        application = Application(last_activity_times=self._activity)
        server = SimpleNamespace(base_url="/", root_dir=folder, web_app=application)
        self.school = School(folder, room_server=extension.JupyterRoom(server, CLASS).room_server())

    async def minutes_in_use(self, **pages):
        """Let an hour pass with no tap, and with these pages in view."""
        used = 0
        for _ in range(60):
            self.seconds += 60
            self._activity.clear()
            for role, page in pages.items():
                await page.fetch(f"in-view/{role}", {})
            used += bool(self._activity)
        return used


@pytest.fixture
async def binder(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    binder = Binder(shutil.copytree(SHIPPED, tmp_path / "lessons"))
    monkeypatch.setattr(extension, "time", SimpleNamespace(monotonic=lambda: binder.seconds))
    binder.school.teach('bw.predict("How many?")')
    yield binder
    binder.school.close()


async def after_a_tap(school):
    teacher = await school.teacher()
    pupil = await school.pupil("Asha")
    await pupil.predict("Two")
    return teacher, pupil


async def test_a_class_that_is_listening_is_in_use_for_45_minutes_after_each_tap(binder):
    teacher, pupil = await after_a_tap(binder.school)
    for _ in range(2):
        assert await binder.minutes_in_use(teacher=teacher, pupil=pupil) == 44
        await teacher.do("show_tab", "Pupils")


@pytest.mark.parametrize("role", ["teacher", "pupil"])
async def test_a_forgotten_tab_is_not_use(binder, role):
    teacher, pupil = await after_a_tap(binder.school)
    assert await binder.minutes_in_use(**{role: teacher if role == "teacher" else pupil}) == 0


async def test_a_pupil_cannot_speak_for_the_teachers_page(binder):
    _, pupil = await after_a_tap(binder.school)
    assert await binder.minutes_in_use(teacher=pupil, pupil=pupil) == 0


async def test_a_class_that_has_ended_is_not_in_use(binder):
    teacher, pupil = await after_a_tap(binder.school)
    binder.school.room.end()
    assert await binder.minutes_in_use(teacher=teacher, pupil=pupil) == 0


async def test_a_page_that_has_lost_its_class_promises_nothing(binder):
    _, pupil = await after_a_tap(binder.school)
    page = (await pupil.fetch(binder.school.link)).body.decode()
    assert "Finding the class again" in page
    assert "is safe" not in page
