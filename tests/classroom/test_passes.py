"""The teacher's pass and the projector's: who gets one, what it reaches, and when it lapses."""

import re
from urllib.parse import urlsplit

import pytest
from tornado.httpclient import HTTPClientError

from boardwidgets.hosts.server.room_server import RoomServer
from boardwidgets.room.terms import CLUB

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("no_waits")]
THROUGH_A_PROXY = {"X-Forwarded-For": "127.0.0.2"}


def teachers_link(school):
    return f"teach?key={school.room.state.key}"


async def pairing_code(teacher, role):
    await teacher.do("show_tab", "Pupils")
    await teacher.do("pair", role)
    await teacher.sees("The code works once")
    return re.search('id="bw-pairing-code">([^<]+)', teacher.html)[1]


async def test_the_projectors_pass_reaches_no_marks(school):
    school.teach('bw.predict("How many?")')
    await (await school.pupil("Asha")).predict("Twelve")
    projector = await school.teacher("projector")
    for page in ("teach", "make", "line/teacher", "line/maker"):
        assert (await projector.fetch(page)).code == 403
    for role in ("teacher", "maker"):
        with pytest.raises(HTTPClientError, match="403"):
            await projector.open_socket(role)
    passes = dict(school.room.state.passes)
    for role in ("projector", "host"):
        await projector.connect(role)
        for action in (["download_csv"], ["download_copy"], ["pair", "teacher"]):
            await projector.do(*action)
        assert "Twelve" not in projector.everything
        assert [each for each in projector.requests if each.get("do") == "download"] == []
    assert school.room.state.passes == passes


async def test_the_projector_opens_under_a_name_that_has_none_of_the_teachers_cookies(school):
    teacher = await school.teacher()
    address = (await teacher.fetch("projector", follow=False)).headers["Location"]
    assert urlsplit(address).hostname == "localhost"
    window = school.device()
    assert (await window.fetch(address)).code == 200
    assert list(window.cookies) == [school.room_server.cookie_name("projector")]
    assert (await school.device().fetch(address)).code == 403


@pytest.mark.parametrize("change", ["end", "another class", "stop"])
async def test_a_new_class_changes_the_key_and_keeps_only_pages_that_are_open(school, change):
    room, link = school.room, teachers_link(school)
    at_work, signed_in = await school.teacher(), school.device()
    assert (await signed_in.fetch(link)).code == 200
    if change == "end":
        room.end()
    elif change == "stop":
        school.restart(is_on_purpose=True)
    else:
        room.teach(room.book.register.add_class("Year 8"))
    assert (await school.device().fetch(link)).code == 403
    assert (await signed_in.fetch("teach")).code == 403
    assert (await at_work.fetch("teach")).code == 200


async def test_the_key_and_its_cookie_work_only_on_the_teachers_own_computer(school):
    teacher, other = await school.teacher(), school.device()
    assert (await other.fetch(teachers_link(school), **THROUGH_A_PROXY)).code == 403
    assert other.cookies == {}
    assert (await teacher.fetch("teach", **THROUGH_A_PROXY)).code == 403
    assert not school.room_server.is_own_computer("127.0.0.2", "127.0.0.1")


async def test_a_paired_device_is_the_teachers_until_it_is_unpaired(school):
    teacher, phone = await school.teacher(), school.device()
    code = await pairing_code(teacher, "teacher")
    assert "That code is wrong" in await phone.page("teach", code=school.room.state.code)
    await phone.page("teach", code=code.lower())
    assert (await phone.fetch("teach", **THROUGH_A_PROXY)).code == 200
    assert "That code is wrong" in await school.device().page("teach", code=code)
    await phone.connect("teacher")
    await teacher.do("unpair_all")
    await phone.until(lambda: phone.is_closed)
    assert (await phone.fetch("teach")).code == 403


async def test_a_projectors_code_opens_only_the_projector(school):
    code, board = await pairing_code(await school.teacher(), "projector"), school.device()
    assert 'data-role="projector"' in await board.page("teach", code=code)
    assert (await board.fetch("teach")).code == 403


async def test_a_pairing_code_lasts_five_minutes(school, let_pass):
    code = await pairing_code(await school.teacher(), "teacher")
    let_pass(minutes=6)
    assert "That code is wrong" in await school.device().page("teach", code=code)


async def test_a_server_with_no_screen_pairs_the_first_device_through_its_terminal(school):
    printed, laptop = [], school.device()
    school.room_server.show_pairing_code = printed.append
    await laptop.fetch("teach?key=wrong", **THROUGH_A_PROXY)
    assert printed == []
    answer = await laptop.fetch(teachers_link(school), **THROUGH_A_PROXY)
    assert printed[0].encode() not in answer.body
    assert 'data-role="teacher"' in await laptop.page("teach", code=printed[0])


async def test_opening_a_club_leaves_the_teacher_signed_in_to_the_class(school):
    teacher, club = await school.teacher(), RoomServer(school.folder, terms=CLUB)
    club.listen("127.0.0.1", 0)
    try:
        key = club.open().room.state.key
        assert (await teacher.fetch(f"{club.own_address}games")).code == 403
        assert (await teacher.fetch(f"{club.own_address}games?key={key}")).code == 200
        assert (await teacher.fetch("teach")).code == 200
    finally:
        club.close()
