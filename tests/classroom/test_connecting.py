"""Which address pupils are given, what the teacher is told to try, and staying awake."""

import asyncio
import shutil
from contextlib import contextmanager
from queue import Queue
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
import wakepy

from boardwidgets.activities.dashboard.model.networks import Kind
from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.hosts.server import awake, interfaces
from boardwidgets.hosts.server.interfaces import is_live, list_networks
from boardwidgets.room.terms import CLASS, CLUB
from tests.classroom.conftest import School
from tests.networks import (
    CABLE,
    HOTSPOT,
    OTHER_WI_FI,
    VPN,
    WI_FI,
    Computer,
    adapter,
    by_way_of,
    ip_of,
)

pytestmark = pytest.mark.anyio
NOBODY_YET = "No device has got through yet."


class Laptop(School):
    """A room on a computer whose networks come and go."""

    def __init__(self, folder, terms, computer):
        self.computer = computer
        super().__init__(folder, terms)

    async def plug_in(self, *adapters):
        self.computer.adapters = list(adapters)
        await self.look()

    async def look(self):
        await self.room_server.lookout.look()

    async def visit(self, adapter, **more):
        await self.device().fetch(self.link, **by_way_of(adapter, **more))

    @property
    def ip(self):
        return urlsplit(self.room_server.pupils_address).hostname


@pytest.fixture
async def laptop(request, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    folder = shutil.copytree(SHIPPED, tmp_path / "lessons")
    computer = Computer(monkeypatch, VPN, CABLE, WI_FI)
    laptop = Laptop(folder, getattr(request, "param", CLASS), computer)
    yield laptop
    laptop.close()


def steps(teacher):
    return [each.b.get_text() for each in teacher.select("#bw-advice li")]


@pytest.mark.parametrize(
    ("kind", "listed"),
    [
        (Kind.HOTSPOT, HOTSPOT),
        (Kind.HOTSPOT, adapter("bridge100", "192.168.2.1")),
        (Kind.HOTSPOT, adapter("wlp2s0", "10.42.0.1")),
        (Kind.WI_FI, WI_FI),
        (Kind.WI_FI, adapter("WLAN", "10.1.2.3", "Realtek 8822CE")),
        (Kind.WI_FI, adapter("wlan0", "192.168.2.1")),
        (Kind.CABLE, CABLE),
        (Kind.CABLE, adapter("enp3s0", "10.1.2.3")),
        (Kind.UNKNOWN, adapter("en0", "10.1.2.3")),
        (Kind.VIRTUAL, adapter("docker0", "172.17.0.1")),
        (Kind.VIRTUAL, adapter("bridge100", "192.168.64.1")),
        (Kind.VIRTUAL, adapter("vEthernet (WSL)", "172.28.0.1", "Hyper-V Virtual Ethernet")),
        (Kind.VIRTUAL, adapter("Ethernet 3", "192.168.56.1", "VirtualBox Host-Only Adapter")),
        (Kind.VPN, VPN),
        (Kind.VPN, adapter("utun4", "10.8.0.2")),
        (Kind.VPN, adapter("Ethernet 4", "10.8.0.2", "PANGP Virtual Ethernet Adapter")),
        (Kind.VPN, adapter("Local Area Connection", "10.8.0.2", "TAP-Windows Adapter V9")),
        (Kind.VPN, adapter("County Hall", "10.8.0.2", prefix=32)),
    ],
)
def test_a_networks_kind_is_told_from_its_names(monkeypatch, kind, listed):
    Computer(monkeypatch, listed)
    assert [(each.ip, each.kind) for each in list_networks()] == [(ip_of(listed), kind)]


def test_an_address_that_cannot_be_used_is_left_out(monkeypatch):
    computer = Computer(monkeypatch, HOTSPOT, adapter("Ethernet", "169.254.7.7"), WI_FI)
    computer.switched_off = [HOTSPOT]
    assert [each.ip for each in list_networks()] == [ip_of(WI_FI)]
    assert is_live("127.0.0.1")


def test_a_system_that_will_not_list_its_networks_has_none(monkeypatch):
    def refuse():
        raise PermissionError

    monkeypatch.setattr(interfaces.ifaddr, "get_adapters", refuse)
    assert list_networks() == []


async def test_the_address_follows_the_networks_on_every_page(laptop):
    laptop.teach('bw.predict("How many?")')
    teacher, projector = await laptop.teacher(), await laptop.teacher("projector")
    for adapters, best in [
        ([VPN, CABLE, WI_FI], WI_FI),
        ([VPN, CABLE, WI_FI, HOTSPOT], HOTSPOT),
        ([VPN, CABLE, OTHER_WI_FI], OTHER_WI_FI),
        ([VPN, CABLE], CABLE),
    ]:
        await laptop.plug_in(*adapters)
        address = f"{ip_of(best)}:{urlsplit(laptop.base).port}"
        await teacher.sees(f"http://{address}/join/{laptop.room.state.code}")
        await projector.sees(f"go to {address}")
    await laptop.plug_in()
    for page in (teacher, projector):
        await page.sees("This computer is on no network.")


async def test_the_address_that_a_pupil_reached_first_is_kept_for_that_class(laptop):
    await laptop.visit(CABLE)
    await laptop.visit(WI_FI)
    await laptop.plug_in(HOTSPOT, WI_FI, CABLE)
    assert laptop.ip == ip_of(CABLE)
    laptop.room.end()
    assert laptop.ip == ip_of(HOTSPOT)


async def test_neither_this_computer_nor_a_device_without_the_code_counts(laptop):
    await laptop.visit(VPN, sender=ip_of(VPN))
    await laptop.device().fetch("", **by_way_of(VPN))
    await laptop.device().fetch("join/WRONG1", **by_way_of(VPN))
    assert laptop.ip == ip_of(WI_FI)
    assert laptop.room_server.lookout.networks.reached == []


async def test_a_visit_is_known_by_its_socket_and_not_by_what_it_says(school, monkeypatch):
    visits = []
    monkeypatch.setattr(school.room_server.lookout, "note_visit", lambda *ends: visits.append(ends))
    await school.device().fetch(school.link, Host="localhost")
    assert visits == [("127.0.0.1", "127.0.0.1")]


async def test_the_teachers_choice_wins_and_lasts_until_next_week(laptop, let_pass):
    await laptop.visit(CABLE)
    teacher = await laptop.teacher()
    await teacher.do("show_tab", "Pupils")
    assert [each.get_text() for each in teacher.select("#bw-network option")] == [
        "Automatic",
        "192.168.1.23, on Wi-Fi",
        "10.20.0.7, by cable",
        "10.99.0.4, a VPN",
    ]
    await teacher.do("choose_network", "Wi-Fi")
    assert laptop.ip == ip_of(WI_FI)
    await laptop.plug_in(CABLE, VPN)
    assert laptop.ip == ip_of(CABLE)
    await teacher.do("choose_network", "Wi-Fi")
    await teacher.sees("no longer on that network")

    let_pass(days=7)
    laptop.computer.adapters = [HOTSPOT, OTHER_WI_FI]
    laptop.restart()
    assert laptop.ip == ip_of(OTHER_WI_FI)
    await (await laptop.teacher()).do("choose_network", "")
    assert laptop.ip == ip_of(HOTSPOT)


async def test_a_paired_device_keeps_the_name_that_it_came_by(laptop):
    def address_for(host):
        return laptop.room_server.server_info(f"http://{host}:1/").address()

    assert "//maths.school:1/" in address_for("maths.school")
    assert ip_of(CABLE) in address_for(ip_of(CABLE))
    await laptop.visit(WI_FI)
    assert ip_of(WI_FI) in address_for(ip_of(CABLE))


@pytest.mark.parametrize(
    ("laptop", "role"), [(CLASS, "teacher"), (CLUB, "host")], indirect=["laptop"]
)
async def test_advice_comes_after_a_minute_and_goes_when_a_pupil_gets_through(
    laptop, role, let_pass
):
    let_pass(seconds=30)
    teacher = await laptop.teacher(role)
    assert steps(teacher) == []
    let_pass(seconds=30)
    await laptop.look()
    await teacher.sees(NOBODY_YET)
    assert steps(teacher) == [
        "Use one Wi-Fi",
        "Turn off the VPN",
        "Try another address",
        "Allow Python through the firewall",
        "Use a hotspot",
        "Ask IT",
    ]
    await teacher.sees(f"port {urlsplit(laptop.base).port}")
    await laptop.plug_in(WI_FI)
    await teacher.until(lambda: len(steps(teacher)) == 4)
    await laptop.visit(WI_FI)
    await teacher.until(lambda: not steps(teacher))


async def test_advice_leaves_a_teacher_who_is_marking_alone_and_stays_closed(laptop, let_pass):
    let_pass(minutes=1)
    teacher = await laptop.teacher()
    await teacher.do("show_tab", "Mark book")
    assert steps(teacher) == []
    await teacher.do("show_tab", "Lesson")
    await teacher.press("Close")
    await teacher.connect("teacher")
    assert steps(teacher) == []
    await teacher.do("show_tab", "Pupils")
    await teacher.press("If a device cannot connect")
    assert steps(teacher)


async def test_a_change_of_wi_fi_in_mid_class_is_announced_until_a_pupil_is_back(laptop, let_pass):
    teacher, projector = await laptop.teacher(), await laptop.teacher("projector")
    await laptop.visit(WI_FI)
    let_pass(minutes=20)
    await laptop.plug_in(OTHER_WI_FI)
    await teacher.sees("address has changed to 172.20.10.2")
    await projector.sees("Scan again")
    assert steps(teacher) == []
    await laptop.visit(OTHER_WI_FI)
    await teacher.until(lambda: "has changed" not in teacher.words)


async def test_a_room_on_a_server_has_advice_of_its_own(school, let_pass):
    await school.device().fetch("")
    let_pass(minutes=1)
    teacher = school.device()
    await teacher.fetch(f"teach?key={school.room.state.key}")
    server_info = school.room_server.server_info
    school.room_server.server_info = lambda _: server_info("https://hub.example/user/a/class/")
    await teacher.connect("teacher")
    await teacher.sees("let devices reach hub.example")
    await school.pupil("Asha")
    await teacher.until(lambda: not steps(teacher))


@pytest.fixture
def system(monkeypatch):
    """Stands in for wakepy, and notes when it is asked to keep the computer awake, and to stop."""
    told = Queue()

    @contextmanager
    def presenting(on_fail):
        told.put("awake")
        yield SimpleNamespace(active=True)
        told.put("free")

    monkeypatch.setattr(wakepy.keep, "presenting", presenting)
    return lambda: asyncio.to_thread(told.get, timeout=20)


async def test_the_computer_stays_awake_only_while_a_class_is_on(laptop, system, let_pass):
    async def after_a_look():
        await laptop.look()
        return await system()

    await laptop.pupil("Asha")
    assert await after_a_look() == "awake"
    let_pass(minutes=46)
    assert await after_a_look() == "free"
    await laptop.pupil("Ben")
    assert await after_a_look() == "awake"
    laptop.room.end()
    assert await after_a_look() == "free"
    await laptop.pupil("Cleo")
    assert await after_a_look() == "awake"
    laptop.room_server.close()
    assert await system() == "free"


@pytest.mark.parametrize("outcome", ["WAKEPY_FAKE_SUCCESS", "WAKEPY_FORCE_FAILURE"])
def test_wakepy_itself_is_entered_and_left_without_a_word(monkeypatch, recwarn, outcome):
    monkeypatch.setenv(outcome, "yes")
    held = []
    release = SimpleNamespace(wait=lambda: held.append(wakepy.current_mode().active))
    awake._stay_awake_until(release)
    assert held == [outcome == "WAKEPY_FAKE_SUCCESS"]
    assert wakepy.modecount() == 0
    assert list(recwarn) == []
