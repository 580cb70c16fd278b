"""The number path in a live class, and on the website."""

import asyncio
from datetime import date

import pytest

from boardwidgets.activities.counting.model.check_questions import questions
from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.counting.model.roster import OUTSIDE_RECORD, OWN_RECORD
from boardwidgets.activities.dashboard.model.numerals import merge_record
from boardwidgets.activities.number_path.model.sitting import set_step
from tests.path_player import play_until, tap
from tests.simulated_children import Child, attend, sit_fixed_rounds, sit_on_path

pytestmark = pytest.mark.anyio
PATH = "counting/number-path.ipynb"
CHECK = "counting/number-check.ipynb"


def record_of(school, name):
    texts = school.room.book.work(school.id_of(name), "", [OWN_RECORD])
    return CountingRecord.from_text(texts[OWN_RECORD])


def keys(pupil):
    return {
        key["label"]: (id_, key["value"])
        for id_ in pupil.showing("bw-taps")
        for key in pupil.widgets[id_]["items"]
    }


async def tap_key(pupil, label):
    await pupil.until(lambda: label in keys(pupil), 20)
    id_, value = keys(pupil)[label]
    await pupil.tell(id_, {"pressed": value})


async def test_the_teacher_sets_a_step_and_it_lasts_into_next_weeks_sitting(school):
    school.room.choose_lesson(PATH)
    asha, teacher = await school.pupil("Asha"), await school.teacher()
    await tap_key(asha, "Begin")
    await teacher.sees("Part way through")
    await teacher.type("Step for Asha", "The teens")
    await asha.sees("Tap the green button to carry on.")
    school.room.open_sittings.start_afresh(PATH, school.room.sitting(PATH))
    school.restart()
    asha = await school.pupil("Asha")
    await tap_key(asha, "Begin")
    path = record_of(school, "Asha").path
    assert (path.step, path.sitting.due.top) == (3, 20)
    assert "teens" not in asha.words


async def test_a_pupil_cannot_give_themselves_another_turn(school):
    school.room.choose_lesson(PATH)
    asha, teacher = await school.pupil("Asha"), await school.teacher()
    finish_a_turn(school, "Asha")
    await asha.sees("See you next time!")
    await asha.do_in("bw-parrot", "allow_another_turn")
    assert not record_of(school, "Asha").path.has_extra_turn
    await teacher.until(lambda: teacher.called("Today. Allow another for Asha"), 20)
    await teacher.press("Today. Allow another for Asha")
    await asha.sees("Tap the green button to begin.")


def finish_a_turn(school, name):
    set_step(record := CountingRecord(), 0)
    sit_on_path(Child(1, 3), record, date.today().isoformat())
    school.room.book.put_work(school.id_of(name), "", OWN_RECORD, record.to_text())
    school.room.changed(school.id_of(name))


async def test_a_class_tablet_calls_the_next_child_who_has_had_no_turn(school):
    room = school.room
    room.book.register.add_list(room.state.class_id, ["Asha", "Ben", "Cleo"])
    room.choose_lesson(PATH)
    finish_a_turn(school, "Ben")
    tablet = await school.pupil("Asha")
    room.door.recognition.mark_tablet(room.door.devices_of(school.id_of("Asha"))[0])
    tablet.close()
    await tablet.connect()
    finish_a_turn(school, "Asha")
    await tablet.sees("Now please fetch Cleo.")
    await tap_key(tablet, "Next: Cleo")
    await tablet.until(lambda: tablet.is_closed, 20)
    assert room.door.devices_of(school.id_of("Asha")) == []


async def test_counting_that_was_handed_in_counts_towards_the_level(school):
    school.room.choose_lesson(PATH)
    await school.pupil("Asha")
    child = Child(1, 10)
    child.slips = 0
    *_, (_, record, _) = attend(child, 3, sit_fixed_rounds)
    merge_record(school.room.book, school.id_of("Asha"), record)
    assert school.room.book.work(school.id_of("Asha"), "", [OUTSIDE_RECORD])
    await tap_key(await school.pupil("Asha"), "Begin")
    assert record_of(school, "Asha").path.sitting.due.number > 10


async def test_the_check_is_in_the_list_and_shows_before_against_after(school):
    teacher = await school.teacher()
    await teacher.do("show_lessons", True)
    await teacher.sees("Two-minute check")
    await teacher.do("choose_lesson", CHECK)
    await school.pupil("Asha")
    record = CountingRecord()
    for day, wrong in (("2026-09-07", 6), ("2026-10-16", 1)):
        answers = [0 if at < wrong else task.answer for at, task in enumerate(questions(10))]
        record.note_check(day, questions(10), answers)
    school.room.book.put_work(school.id_of("Asha"), "", OWN_RECORD, record.to_text())
    school.room.changed()
    await teacher.sees("First, to 10: 9 of 15 Latest, to 10: 14 of 15")


async def test_on_the_site_a_turn_is_the_signed_in_childs_and_is_handed_in(visit):
    visit(PATH).answer("add", "Ben")
    tab = visit(PATH).answer("add", "Asha")
    page = tab.widget()
    tap(page, "Begin")
    play_until(page, lambda model: model.is_finished, knows_to=3)
    assert "Now please fetch Ben." in page.words
    assert CountingRecord.from_text(tab.hand_in().record).path.finished == 1
    page = tab.widget("number_path(")
    tap(page, "Next: Ben")
    async with asyncio.timeout(20):
        while not tab.asking:
            await asyncio.sleep(0)
    assert "Ben" in tab.asking
