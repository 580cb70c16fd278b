"""The start page: who may open it, what it starts, and what a second start finds."""

import asyncio
import shutil
import socket
import stat
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from filelock import FileLock

from boardwidgets.errors import SaveError
from boardwidgets.hosts import folders
from boardwidgets.hosts.start import only_one
from boardwidgets.hosts.start.launcher import Launcher
from boardwidgets.hosts.start.notebooks import Notebooks
from boardwidgets.hosts.start.only_one import Address, leave_note, running_already
from boardwidgets.hosts.start.pages import serving
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.room.terms import CLASS, CLUB
from tests.guests import Client
from tests.starts import free_port, link_printed_by, on_loopback, start

pytestmark = pytest.mark.anyio
SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def started(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    folder = folders.working_folder(tmp_path / "Zoë & Ng")
    port = free_port()
    launcher = Launcher(folder, Notebooks(folder, [], free_port()), "127.0.0.1", port)
    with closing(launcher), serving(launcher) as address:
        teacher = Client(address.root)
        await teacher.fetch(address.link)
        yield SimpleNamespace(launcher=launcher, address=address, teacher=teacher, port=port)


async def pupil_in(started, terms, name):
    server = started.launcher.servers[terms]
    link = f"{server.own_address}join/{server.service.room.state.code}"
    return await Client(server.own_address).join(link, name)


async def test_only_the_browser_that_had_the_key_can_do_anything(started):
    stranger = Client(started.address.root)
    for path in ("", "?key=wrong", "?key=%C3%A9", "class/start", "club/start", "notebooks/ready"):
        assert (await stranger.fetch(path)).code == 403
    for path in ("quit", "update"):
        assert (await stranger.fetch(path, {"sure": "yes"})).code == 403
    teacher = started.teacher
    assert (await teacher.fetch("quit", {"sure": "yes"}, Origin="http://localhost:1")).code == 403
    assert (await teacher.fetch("", Host="school.invalid")).code == 403
    assert not started.launcher.is_in_use
    assert not started.launcher.quitting.is_set()


async def test_nothing_listens_for_pupils_until_a_class_is_started(started):
    page = await started.teacher.page("")
    assert "Start a class" in page
    assert str(started.launcher.folder) in page
    assert not any(server.own_address for server in started.launcher.servers.values())


async def test_it_starts_a_class_and_a_club_and_leads_back_to_the_same_ones(started):
    teacher = started.teacher
    assert 'data-role="teacher"' in await teacher.page("class/start")
    assert 'data-role="host"' in await teacher.page("club/start")
    assert urlsplit(started.launcher.servers[CLASS].own_address).port == started.port
    asha = await pupil_in(started, CLASS, "Asha")
    code = started.launcher.room(CLASS).state.code
    assert 'data-role="teacher"' in await teacher.page("class/start")
    page = " ".join((await teacher.page("")).split())
    assert "Back to your class" in page
    assert f"Running, with the code {code}.<br> Here: 1" in page
    asha.close()


async def test_a_class_whose_port_is_taken_uses_another(started):
    with socket.create_server(("127.0.0.1", started.port)):
        assert 'data-role="teacher"' in await started.teacher.page("class/start")


async def test_a_class_that_is_running_elsewhere_is_explained_and_can_be_tried_again(started):
    with closing(MarkBook(started.launcher.folder).database):
        assert "A class is already running" in await started.teacher.page("class/start")
    assert 'data-role="teacher"' in await started.teacher.page("class/start")
    assert urlsplit(started.launcher.servers[CLASS].own_address).port == started.port


async def test_quit_asks_first_only_if_somebody_would_be_interrupted(started):
    teacher, launcher = started.teacher, started.launcher
    await teacher.fetch("club/start")
    assert not launcher.must_ask_before_quitting
    ben = await pupil_in(started, CLUB, "Ben")
    assert "1 player is still in your club." in await teacher.page("quit", sure="")
    assert not launcher.quitting.is_set()
    assert "has stopped" in await teacher.page("quit", sure="yes")
    assert launcher.quitting.is_set()
    ben.close()


async def test_quit_says_when_answers_have_not_reached_the_disk(started):
    await started.teacher.fetch("class/start")
    started.launcher.room(CLASS).book.database._hold(OSError(28, "No space left"))
    assert "Quitting would lose them" in await started.teacher.page("quit", sure="")


async def test_newer_lessons_are_one_press_away_but_not_during_a_class(
    started, tmp_path, monkeypatch
):
    teacher, launcher = started.teacher, started.launcher
    monkeypatch.setattr(folders, "SHIPPED", shutil.copytree(folders.SHIPPED, tmp_path / "newer"))
    name = "probability/1-is-a-six-harder/questions.toml"
    (folders.SHIPPED / name).write_text("# Newest")
    (launcher.folder / name).write_text("# Our own")
    launcher.outdated = folders.outdated(launcher.folder)
    assert "newer editions" in await teacher.page("")
    await teacher.fetch("club/start")
    assert "The lessons are in use" in await teacher.page("update", press="")
    launcher.close()
    assert "The lessons are up to date" in await teacher.page("update", press="")
    assert (launcher.folder / name).read_text() == "# Newest"
    assert (launcher.folder / name).with_stem("questions (old 1)").read_text() == "# Our own"


def test_a_note_left_by_a_killed_start_is_not_believed(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as another_program:
        leave_note(tmp_path, Address(another_program.getsockname()[1], "old"))
        with running_already(tmp_path) as running:
            assert running is None
            assert not (tmp_path / only_one.NOTE).exists()


def test_a_second_start_reads_the_note_of_any_version_and_only_its_owner_can(tmp_path):
    with running_already(tmp_path), socket.create_server(("127.0.0.1", 0)) as first:
        port = first.getsockname()[1]
        leave_note(tmp_path, Address(port, "key"))
        note = tmp_path / only_one.NOTE
        assert sys.platform == "win32" or stat.S_IMODE(note.stat().st_mode) == 0o600
        note.write_text((SAMPLES / "v1-start.json").read_text().replace("50000", str(port)))
        with running_already(tmp_path) as running:
            assert running == Address(port, "sample-key")
        assert note.exists()


@pytest.mark.parametrize("note", ["", "[]", '{"port": 99999, "key": "a"}', '{"port": null}'])
def test_one_that_is_running_but_does_not_answer_is_explained(note, tmp_path, monkeypatch):
    monkeypatch.setattr(only_one, "SECONDS_TO_ANSWER", 0.02)
    monkeypatch.setattr(only_one, "_SECONDS_BETWEEN_LOOKS", 0.01)
    (tmp_path / only_one.NOTE).write_text(note)
    refused = pytest.raises(SaveError, match="may be on another computer")
    with FileLock(tmp_path / ".boardwidgets-start.lock"), refused, running_already(tmp_path):
        pass


async def test_two_starts_at_once_give_one_page_and_quit_ends_it(tmp_path):
    options = on_loopback()
    with start(tmp_path, *options) as one, start(tmp_path, *options) as other:
        try:
            link = await asyncio.to_thread(link_printed_by, one)
            assert await asyncio.to_thread(link_printed_by, other) == link
            teacher = Client(link)
            await teacher.fetch(link)
            assert "has stopped" in await teacher.page("/quit", sure="")
            assert (one.wait(60), other.wait(60)) == (0, 0)
        finally:
            one.kill()
            other.kill()
    assert not (tmp_path / "lessons" / only_one.NOTE).exists()
