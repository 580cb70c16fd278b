"""Getting in, coming back, and sharing a device."""

import asyncio

import pytest

from boardwidgets.room import room as room_module
from boardwidgets.room.register import MOST_PUPILS

pytestmark = pytest.mark.anyio
ASK = 'bw.predict("How many?")'
INVISIBLE = [
    *("  ", "\u202e", "\u200d\u200c", "\u3164", "\u115f\u1160", "\uffa0", "\u2800 \u2800"),
    *("\ufe0f", "\u034f", "\u0301", "\u17b4", "\U000e0041", "\U000e0100"),
]


async def test_a_typed_code_leads_to_the_join_page_in_any_case_and_with_spaces(school):
    code = school.room.state.code
    answer = await school.device().fetch(f"?code={code[:3].lower()}+{code[3:]}")
    assert b"Your name" in answer.body


@pytest.mark.parametrize(
    ("name", "told"), [("x" * 99, "1 to"), *((each, "cannot be empty") for each in INVISIBLE)]
)
async def test_a_bad_name_is_explained(school, name, told):
    assert told in await school.device().ask_to_join(school.link, name)
    assert school.room.pupils() == []


async def test_work_survives_a_reload_and_follows_a_pupil_once_the_teacher_says_yes(school):
    school.teach("## One", "## Two", ASK)
    teacher, phone = await school.teacher(), await school.pupil("Asha")
    await phone.go(2)
    await phone.predict("Twelve")
    phone.close()
    await (await phone.connect()).sees("Twelve")

    laptop = school.device()
    assert "Tap your two secret pictures" in await laptop.ask_to_join(school.link, " ASHA ")
    assert "Wait for your teacher" in await laptop.page(school.link, step="ask", pupil="Asha")
    assert (await laptop.fetch("api/kernels/pupil")).code == 403
    await teacher.sees("wants to join as Asha")
    await teacher.do("answer", *school.room.door.waiting, True)
    await (await laptop.connect()).sees("Twelve")
    await laptop.press("Start again")
    await laptop.report("confirmed")
    await phone.until(lambda: phone.called("Record it"))


async def test_a_no_leaves_the_name_with_its_owner(school):
    await school.pupil("Asha")
    other = school.device()
    await other.fetch(school.link)
    await other.page(school.link, step="ask", pupil="Asha")
    await (await school.teacher()).do("answer", *school.room.door.waiting, False)
    assert b"not let in" in (await other.fetch(f"{school.link}?asked=pupil")).body
    assert list(school.room.state.holders.values()) == [school.id_of("Asha")]


async def test_the_next_child_takes_over_a_tablet_even_in_a_locked_room(school):
    school.teach(ASK)
    teacher = await school.teacher()
    await teacher.do("add_names", "Asha\nBen")
    tablet = await school.pupil("Asha")
    await tablet.predict("Twelve")
    await teacher.do("lock", True)
    await tablet.do("leave")
    await tablet.until(lambda: tablet.is_closed)
    assert b'value="Ben"' in (await tablet.fetch(school.link)).body
    await tablet.join(school.link, "Ben")
    assert "Twelve" not in tablet.everything

    stranger = school.device()
    assert b"Ben" not in (await stranger.fetch(school.link)).body
    assert "closed just now" in await stranger.ask_to_join(school.link, "Asha")


async def test_a_removed_pupil_needs_a_yes_under_any_name(school):
    teacher, pupil = await school.teacher(), await school.pupil("Asha")
    await teacher.do("remove", school.id_of("Asha"))
    await teacher.report("confirmed")
    await pupil.until(lambda: pupil.is_closed)
    assert "Wait for" in await pupil.ask_to_join(school.link, "Somebody new")
    assert "Wait for" in await school.device().ask_to_join(school.link, "Asha")
    await teacher.do("let_back", school.id_of("Asha"))
    await school.pupil("Asha")
    assert [each.name for each in school.room.pupils()] == ["Asha"]


async def test_one_too_many_is_told_kindly(school):
    names = [f"Pupil {n}" for n in range(MOST_PUPILS)]
    school.room.book.register.add_list(school.room.state.class_id, names)
    assert "Sorry! This class is full" in await school.device().ask_to_join(school.link, "Late")
    assert "Pupil 7" in (await school.pupil("Pupil 7")).words


async def test_ending_the_class_changes_the_code_and_sends_everybody_out(school):
    pupil, teacher, link = await school.pupil("Asha"), await school.teacher(), school.link
    await teacher.do("end")
    await teacher.report("confirmed")
    await pupil.until(lambda: pupil.is_closed)
    assert school.link != link
    assert (await pupil.fetch("api/kernels/pupil")).code == 403


@pytest.mark.parametrize(("hours", "is_same"), [(1, True), (5, False)])
async def test_a_room_carries_on_after_a_restart_but_not_the_next_day(
    school, hours, is_same, monkeypatch
):
    await school.pupil("Asha")
    before, now = school.room.state, room_module.time.time()
    school.close()
    monkeypatch.setattr(room_module.time, "time", lambda: now + 3600 * hours)
    after = school.venue.open().room.state
    assert (after.code == before.code, bool(after.holders)) == (is_same, is_same)


async def test_only_what_a_person_does_counts_as_activity(school):
    school.teach(ASK)
    pupil = await school.pupil("Asha")
    await pupil.set(pupil.showing("bw-bridge")[0], board_pixels=800)
    await pupil.report("question")
    await asyncio.sleep(0.05)
    assert school.actions == []
    await pupil.predict("Twelve")
    assert school.actions
