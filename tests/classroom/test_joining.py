"""Getting in, coming back, and sharing a device."""

import pytest

from boardwidgets.mark_book.register import MOST_PUPILS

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


@pytest.mark.parametrize("name", ["आशा", "李", "Zoe\u0308", "\U0001f98a", "<b>Al</b>"])
async def test_a_name_in_any_script_joins_and_stays_text(school, name):
    pupil = await school.pupil(name)
    school.room.end()
    assert "<b>Al" not in (await pupil.fetch(school.link)).body.decode()
    assert f"Are you <bdi>{school.room.pupils()[0].name}" in await pupil.page(school.link)


@pytest.mark.parametrize("typed", ["Mia", " mia ", "M\u200bia", "Mia\u3164", "\uff2dia"])
async def test_a_name_like_a_classmates_adds_nobody_until_the_child_says_so(school, typed):
    school.room.book.register.add_list(school.room.state.class_id, ["Mia (1)", "Mia (2)"])
    device = school.device()
    await device.fetch(school.link)
    assert "Which one are you?" in await device.page(school.link, name=typed)
    assert len(school.room.pupils()) == 2
    for _ in range(2):  # a form can be sent twice
        await device.page(school.link, step="another", name=typed)
    assert [each.name[-3:] for each in school.room.pupils()] == ["(1)", "(2)", "(3)"]


async def test_half_an_emoji_is_mended_and_the_page_goes_on(school):
    school.teach(ASK)
    teacher, pupil = await school.teacher(), await school.pupil("Asha")
    await pupil.predict("Ten \ud83d")
    await teacher.sees("Ten \ufffd")
    await teacher.do("add_names", "Ben \udc00")
    assert [each.name for each in school.room.pupils()] == ["Asha", "Ben \ufffd"]
    assert not pupil.is_closed
    school.restart()
    await (await pupil.connect()).sees("Ten \ufffd")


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
    assert not await laptop.is_admitted()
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
    assert not await pupil.is_admitted()
    assert "The class has ended" in await pupil.page(link)
    assert "The class has ended" in await school.device().page(link, name="Ben")
    assert [each.name for each in school.room.pupils()] == ["Asha"]


@pytest.mark.parametrize(("hours", "is_same"), [(1, True), (5, False)])
async def test_a_room_carries_on_after_a_restart_but_not_the_next_day(
    school, hours, is_same, let_pass
):
    await school.pupil("Asha")
    before = school.room.state
    school.close()
    let_pass(hours=hours)
    after = school.room_server.open().room.state
    assert (after.code == before.code, bool(after.holders)) == (is_same, is_same)


async def test_only_what_a_person_does_counts_as_activity(school):
    school.teach(ASK)
    pupil = await school.pupil("Asha")
    await pupil.set(pupil.showing("bw-bridge")[0], board_pixels=800)
    await pupil.report("ping")
    assert school.actions == []
    await pupil.predict("Twelve")
    assert school.actions
