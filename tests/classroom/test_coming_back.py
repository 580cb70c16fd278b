"""A pupil's work opens to their own device, their secret, a class tablet or the teacher's yes."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from boardwidgets.mark_book.recognition import MOST_WRONG_GUESSES
from tests.books import copy_of, merge
from tests.guests import pictures_on, secret_on

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("no_waits")]
ASK = 'bw.predict("How many?")'
LESSON = "bw-widgets"  # in the page that has a pupil's widgets
SAMPLE = Path(__file__).parents[1] / "samples" / "v1-mark-book.sqlite"


async def is_in(device):
    return await device.is_admitted()


async def at_the_door(school):
    device = school.device()
    await device.fetch(school.link)
    return device


async def with_work(school, name="Asha"):
    school.teach(ASK)
    pupil = await school.pupil(name)
    await pupil.predict("Twelve")
    return pupil


async def guess_wrongly(school, device, name, times):
    page = await device.page(school.link, step="claim", pupil=name)
    wrong = " ".join(reversed(secret_on(page).split()))
    for _ in range(times):
        page = await device.page(school.link, step="guess", pupil=name, pictures=wrong)
    return page


async def class_tablet(school, teacher):
    tablet = await at_the_door(school)
    assert "Say yes on the teacher's page" in await tablet.page(school.link, step="tablet")
    await teacher.tap("Yes, make it a class tablet")
    return tablet


@pytest.mark.parametrize("has_ended", [False, True])
@pytest.mark.parametrize("step", ["", "claim", "guess", "choose", "ask", "another"])
async def test_no_form_with_a_classmates_name_opens_their_work(school, has_ended, step):
    await with_work(school)
    asha = school.id_of("Asha")
    if has_ended:
        school.room.end()
    other = await at_the_door(school)
    page = await other.page(school.link, step=step, name="Asha", pupil="Asha", pictures="")
    assert len(school.room.door.devices_of(asha)) == (not has_ended)
    assert asha not in page


async def test_her_own_device_asks_at_each_new_class_and_takes_one_tap(school):
    phone = await with_work(school)
    for _ in range(2):
        school.room.end()
        assert "Are you <bdi>Asha" in await phone.page(school.link)
        assert not await is_in(phone)
        assert LESSON in await phone.page(school.link, step="claim", pupil="Asha")
    assert not school.room.door.waiting


async def test_a_device_that_has_been_handed_on_no_longer_knows_her(school):
    phone = await with_work(school)
    school.room.end()
    assert "Your name" in await phone.page(school.link, step="leave")
    assert "secret pictures" in await phone.page(school.link, step="claim", pupil="Asha")
    assert not await is_in(phone)


async def test_a_device_knows_a_pupil_in_each_class(school):
    phone, first = await with_work(school), school.room.state.class_id
    school.room.teach(school.room.book.register.add_class("Year 8"))
    assert "Asha" not in await phone.page(school.link)
    await phone.join(school.link, "Ben")
    school.room.teach(first)
    assert "Are you <bdi>Asha" in await phone.page(school.link)


async def test_her_secret_opens_her_work_on_another_device(school):
    await with_work(school)
    laptop = school.device()
    await (await laptop.join(school.link, "Asha")).sees("Twelve")
    assert len(school.room.pupils()) == 1


async def test_a_secret_is_two_of_nine_that_move_about_and_never_her_own_picture(school):
    phone = await at_the_door(school)
    await phone.page(school.link, name="Asha")
    pages = [await phone.page(school.link) for _ in range(4)]
    offered, own = pictures_on(pages[0]), str(school.room.pupils()[0].badge)
    assert len(set(offered) - {own}) == 9
    assert [pictures_on(page) for page in pages] == [offered] * 4
    assert len(set(pages)) > 1
    for bad in ("", offered[0], f"{offered[0]} {offered[0]}", f"{own} {offered[0]}", "a b"):
        page = await phone.page(school.link, step="choose", pictures=bad)
        assert "Tap two different pictures" in page
        assert 'value="choose"' in page


async def test_a_few_wrong_guesses_leave_only_the_teachers_yes_even_after_a_restart(school):
    phone = await with_work(school)
    other = await at_the_door(school)
    right = secret_on(await other.page(school.link, step="claim", pupil="Asha"))
    assert "Try again" in await guess_wrongly(school, other, "Asha", MOST_WRONG_GUESSES - 1)
    assert "Wait for your teacher" in await guess_wrongly(school, other, "Asha", 1)
    school.room.end()
    school.restart()
    third = await at_the_door(school)
    assert "Wait for" in await third.page(school.link, step="guess", pupil="Asha", pictures=right)
    await (await school.teacher()).sees("too many wrong secret pictures")
    assert LESSON in await phone.page(school.link, step="claim", pupil="Asha")


async def test_one_device_cannot_guess_its_way_round_the_class(school):
    names = ["Asha", "Ben", "Cara", "Dev"]
    await school.pupils(*names)
    other = await at_the_door(school)
    for name in names[:3]:
        await guess_wrongly(school, other, name, 2)
    assert "Wait for" in await other.page(school.link, step="claim", pupil="Dev")


async def test_resetting_a_secret_shuts_out_whoever_had_learnt_it(school):
    teacher, _ = await school.teacher(), await with_work(school)
    thief = await school.pupil("Asha")
    await teacher.do("reset_secret", school.id_of("Asha"))
    await teacher.report("confirmed")
    await thief.until(lambda: thief.is_closed)
    assert "Wait for" in await thief.page(school.link, step="claim", pupil="Asha")


async def test_thirty_with_no_secret_take_one_yes_that_leaves_out_any_in_doubt(school):
    names = [f"Pupil {number}" for number in range(31)]
    room = school.room
    room.book.register.add_list(room.state.class_id, names)
    school.teach(ASK)
    for pupil in room.pupils():
        room.go(pupil.id, 0)
    teacher, devices = await school.teacher(), []
    for name in (*names, names[-1]):
        devices.append(school.device())
        assert "Wait for" in await devices[-1].ask_to_join(school.link, name)
    await teacher.tap("Yes, let all 30 in")
    assert [await is_in(each) for each in devices] == [True] * 30 + [False] * 2
    await teacher.sees("Another device is asking for the same name")
    assert "Choose two secret pictures" in await devices[0].page(school.link)


async def test_a_yes_does_not_reach_a_request_that_has_changed_since_it_was_shown(school):
    await school.pupils("Asha", "Ben")
    teacher, other = await school.teacher(), await at_the_door(school)
    await other.page(school.link, step="ask", pupil="Asha")
    (shown,) = school.room.door.waiting
    await other.page(school.link, step="ask", pupil="Ben")
    await teacher.do("answer", shown, True)
    assert not await is_in(other)


async def test_a_pupil_from_a_version_1_book_needs_a_yes_and_then_has_a_secret(school):
    path = school.room.book.database.path
    school.room_server.close()
    shutil.copy(SAMPLE, path)
    school.restart()
    name = school.room.pupils()[0].name
    assert "Wait for" in await school.device().ask_to_join(school.link, name)
    await school.pupil(name)
    assert school.room.door.recognition.has_secret(school.id_of(name))


async def test_a_class_tablet_needs_no_code_or_secret_and_offers_nobody_first(school):
    await with_work(school)
    teacher = await school.teacher()
    tablet = await class_tablet(school, teacher)
    for _ in range(2):
        assert "Who are you?" in await tablet.page("")
        assert LESSON in await tablet.page(school.link, step="claim", pupil="Asha")
        school.room.end()
    await teacher.do("unmark_tablet", 1)
    assert "Class code" in await tablet.page("")
    assert "secret pictures" in await tablet.page(school.link, step="claim", pupil="Asha")


async def test_a_device_is_no_class_tablet_until_the_teacher_says_so(school):
    await with_work(school)
    teacher, ben = await school.teacher(), await school.pupil("Ben")
    await ben.page(school.link, step="tablet")
    await teacher.do("let_all_in", *school.room.door.waiting)
    assert "secret pictures" in await ben.page(school.link, step="claim", pupil="Asha")
    await teacher.do("mark_tablet", school.id_of("Ben"))
    await teacher.report("confirmed")
    assert LESSON in await ben.page(school.link, step="claim", pupil="Asha")


async def test_after_a_stop_every_device_asks_who_is_holding_it(school):
    phone = await with_work(school)
    school.restart(is_on_purpose=True)
    assert not await is_in(phone)
    assert "Are you <bdi>Asha" in await phone.page(school.link)
    await phone.page(school.link, step="claim", pupil="Asha")
    await (await phone.connect()).sees("Twelve")


@pytest.mark.parametrize(("minutes", "goes_straight_in"), [(1, True), (11, False)])
async def test_after_a_crash_only_a_quick_restart_goes_straight_in(
    school, let_pass, minutes, goes_straight_in
):
    phone = await with_work(school)
    let_pass(minutes=minutes)
    school.restart()
    assert await is_in(phone) == goes_straight_in


@pytest.mark.parametrize("is_same_lesson", [False, True])
async def test_a_new_sitting_asks_at_each_device_that_has_been_left(
    school, let_pass, is_same_lesson
):
    left, room = await with_work(school), school.room
    let_pass(minutes=11)
    in_use = await school.pupil("Ben")
    if is_same_lesson:
        room.open_sittings.start_afresh("ours.ipynb", room.sitting("ours.ipynb"))
    else:
        room.begin_with("how-long-is-a-game")
    await left.until(lambda: left.is_closed)
    assert "Are you <bdi>Asha" in await left.page(school.link)
    assert await is_in(in_use)


async def test_a_room_left_running_ends_and_the_next_days_tap_counts_for_nobody(school, let_pass):
    school.teach(ASK)
    phone, link = await school.pupil("Asha"), school.link
    await phone.type("Your answer", "Twelve")
    let_pass(hours=20)
    await phone.press("Record it")
    assert phone.is_closed
    assert "The class has ended" in await phone.page(link)
    assert school.room.book.database.rows("SELECT * FROM attempts") == []


async def test_secrets_and_devices_stay_out_of_a_copy_and_survive_a_merge(school, tmp_path):
    phone = await with_work(school)
    await class_tablet(school, await school.teacher())
    (path := tmp_path / "copy").write_bytes(copy_of(school.room.book))
    with closing(sqlite3.connect(path)) as copy:
        for table in ("secrets", "devices", "tablets"):
            assert copy.execute(f"SELECT * FROM {table}").fetchall() == []
    merge(school.room.book, path.read_bytes())
    school.room.end()
    assert "Are you <bdi>Asha" in await phone.page(school.link)
    assert await is_in(await school.device().join(school.link, "Asha"))


async def test_erasing_a_pupil_takes_their_secret_and_devices_from_every_copy(school):
    phone, teacher = await with_work(school), await school.teacher()
    school.room.end()
    school.room.book.database.keep_spare_copy()
    await teacher.do("erase_pupil", school.id_of("Asha"))
    await teacher.report("confirmed")
    assert "Asha" not in await phone.page(school.link)
    school.room_server.close()
    books = list(school.folder.rglob("*.sqlite"))
    assert len(books) > 1
    for path in books:
        with closing(sqlite3.connect(path)) as book:
            for table in ("secrets", "devices"):
                assert book.execute(f"SELECT * FROM {table}").fetchall() == []
