"""Homework in a room that stays open for it, beside whatever is being taught."""

from datetime import date, timedelta

import pytest

from boardwidgets.activities.dashboard.model.homework_returns import Returns, Timing
from boardwidgets.mark_book.hand_ins import HandIn
from boardwidgets.mark_book.homework import add_hand_in, take_back
from boardwidgets.room.homework_link import HomeworkLink
from boardwidgets.room.widget_link import WidgetPlace
from boardwidgets.ui.classroom import Finding, Prompt, Reply
from tests.classroom.test_sittings import give
from tests.guests import pictures_on, secret_on

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("quick_disk", "no_waits")]
LESSON = (
    *("## Kept back", 'bw.question("Secret sum?", 77)'),
    *("## First", 'bw.question("2 + 2?", 4)'),
    *("## Second", 'bw.question("3 + 3?", 6)'),
)


class Set:
    """Asha and Ben have been to a class, and screens 3 and 4 of its lesson are their homework."""

    async def up(self, school):
        self.school = school
        school.teach(*LESSON)
        self.asha, self.ben = await school.pupils("Asha", "Ben")
        self.asha.close()
        self.class_id = school.room.state.class_id
        due = date.today() + timedelta(days=2)
        self.id = school.room.book.homework.add(self.class_id, "ours.ipynb", [2, 3], due, True)
        self.link = self.role = f"homework/{self.id}"
        return self

    async def come_in(self, device, name="Asha"):
        await device.fetch(self.link)
        page = await device.page(self.link, name=name)
        if 'value="guess"' in page:
            await device.page(self.link, step="guess", pupil=name, pictures=secret_on(page))
        await device.connect(self.role)
        await device.until(lambda: device.showing("bw-page"))
        return device

    def timings(self):
        book = self.school.room.book
        returns = Returns(book, book.homework.find(self.id), book.register.pupils(self.class_id))
        return {row.pupil.name: (row.timing, row.answered) for row in returns.rows}


@pytest.fixture
async def homework(school):
    return await Set().up(school)


async def test_a_teacher_sets_changes_and_withdraws_it_and_no_work_is_lost(school, homework):
    book, teacher = school.room.book, await school.teacher()
    await teacher.tap("Homework")
    await teacher.tap("Set homework")
    await teacher.do("homework_save")
    await teacher.sees("Choose what to set.")
    await teacher.do("homework_choose", "ours.ipynb")
    await teacher.do("homework_tick", 1, False)
    await teacher.do("homework_write_due", "2001-01-01")
    await teacher.do("homework_save")
    await teacher.sees("That day has passed.")
    await teacher.do("homework_write_due", date.today().isoformat())
    for _tap in range(2):
        await teacher.do("homework_save")
    new, _earlier = book.homework.of_class(homework.class_id)
    assert (new.screens, new.due, new.is_open) == ((0, 2, 3), date.today(), False)
    assert (await homework.asha.fetch(f"homework/{new.id}")).code == 404

    asha = await homework.come_in(homework.asha)
    await give(asha, "4")
    await teacher.do("homework_change", homework.id)
    await teacher.do("homework_tick", 2, False)
    await teacher.do("homework_save")
    await asha.sees("3 + 3?")
    await teacher.tap("Withdraw")
    await teacher.report("confirmed")
    await asha.until(lambda: asha.is_closed)
    assert book.homework.find(homework.id).is_withdrawn
    assert [each.first for each in book.answers(homework.id).values()] == ["4"]


async def test_it_outlives_all_that_the_live_class_does(school, homework):
    room, teacher = school.room, await school.teacher()
    asha = await homework.come_in(school.device())
    for action in (("pace", True), ("go", 1), ("lock", True), ("pause", True)):
        await teacher.do(*action)
    await give(asha, "4")
    assert room.book.answers(room.sitting("ours.ipynb")) == {}
    room.end()
    room.teach(room.book.register.add_class("Another"))
    room.choose_lesson("")
    await asha.go(3)
    school.restart(is_on_purpose=True)
    assert "Are you <bdi>Asha</bdi>?" in await asha.page(homework.link)
    await homework.come_in(asha)
    await give(asha, "6")
    assert homework.timings() == {"Ben": (Timing.NOTHING, 0), "Asha": (Timing.IN_TIME, 2)}


async def test_a_name_is_found_from_a_keyboard_that_lacks_its_accents(school, homework):
    register = school.room.book.register
    for name in ("Sofía", "أحمد", "José", "Jose", "रीना"):
        register.add_pupil(homework.class_id, name)
    meant = {"sofia": ["Sofía"], "احمد": ["أحمد"], "José": ["José"], "Jose": ["Jose"], "राना": []}
    for typed, names in meant.items():
        assert [each.name for each in register.namesakes(homework.class_id, typed)] == names
    at_home = school.device()
    await at_home.page(homework.link)
    assert "no secret pictures" in await at_home.page(homework.link, name="Sofia")


async def test_a_name_alone_opens_nothing(school, homework):
    room, stranger = school.room, school.device()
    room.book.register.add_pupil(homework.class_id, "Listed")
    room.book.register.show_list(homework.class_id, True)
    assert "Asha" not in await stranger.page(homework.link)
    assert "not in this class" in await stranger.page(homework.link, name="Zed")
    assert "no secret pictures" in await stranger.page(homework.link, name="Listed")
    room.door.recognition.mark_tablet(stranger.cookies["boardwidgets-device"])
    page = await stranger.page(homework.link, step="claim", pupil="Asha")
    assert not await stranger.is_admitted(homework.role)
    wrong = " ".join(pictures_on(page)[-2:])
    for pictures in (wrong, wrong, wrong, secret_on(page)):
        page = await stranger.page(homework.link, step="guess", pupil="Asha", pictures=pictures)
    assert "too many wrong pictures" in page
    assert not await stranger.is_admitted(homework.role)
    await homework.come_in(homework.asha)  # whose own device still knows her


async def test_another_class_cannot_come_in(school, homework):
    school.room.teach(school.room.book.register.add_class("Another"))
    cleo = await school.pupil("Cleo")
    assert "Cleo" not in await cleo.page(homework.link)
    await cleo.page(homework.link, step="claim", pupil="Cleo")
    assert not await cleo.is_admitted(homework.role)


async def test_a_pupil_at_home_reaches_only_what_was_set(school, homework):
    asha = await homework.come_in(school.device())
    await asha.sees("Screen 1 of 2")
    for action in (("go", 1), ("go", 0), ("go", -1), ("open", "start-here.ipynb")):
        await asha.do(*action)
    await school.finish_jobs()
    await asha.sees("2 + 2?")
    for hidden in ("Secret sum", "Ben", school.room.state.code):
        assert hidden not in asha.everything
    for role in ("pupil", "host", "projector", "teacher"):
        assert not await asha.is_admitted(role)
    assert school.room.state.code not in await asha.page("")


async def test_a_comment_waits_on_its_screen_while_another_class_is_taught(school, homework):
    room, pupil = school.room, school.id_of("Asha")
    asha = await homework.come_in(homework.asha)
    await give(asha, "5")
    await asha.go(3)
    room.teach(room.book.register.add_class("Another"))
    teacher = await school.teacher()
    await teacher.do("look_at_class", homework.class_id)
    await teacher.tap("Homework")
    await teacher.tap("Asha")
    await teacher.tap("Send", "Count on two.")
    await asha.sees("left you a comment on \u201cFirst\u201d")
    await asha.tap("Go there")
    await asha.sees("Count on two.")
    await asha.tap("OK")
    assert [each.is_seen for each in room.book.comments.of_pupil(pupil, homework.id)] == [True]
    await teacher.do("homework_open_room", homework.id, False)
    assert "Comment on this homework" not in teacher.words


async def test_both_sides_see_how_much_of_what_was_set_is_done(school, homework):
    asha, teacher = await homework.come_in(homework.asha), await school.teacher()
    await teacher.tap("Homework")
    await give(asha, "5")
    await asha.sees("1 of 2 saved")
    await teacher.sees("Answered everything: 0")
    await asha.go(3)
    await give(asha, "6")
    await asha.sees("Your teacher has all your answers.")
    await teacher.sees("Answered everything: 1")
    await teacher.tap("See the answers")
    await teacher.sees("3 + 3?")
    assert "Secret sum" not in teacher.html


async def test_results_at_home_are_not_pooled_with_a_classmates(school, homework):
    place = WidgetPlace("ours.ipynb", 2, 0, "lab")
    asha, ben = (
        HomeworkLink(school.room, school.id_of(name), place, sitting=homework.id)
        for name in ("Asha", "Ben")
    )
    for link, score in ((asha, 3), (ben, 5)):
        found = (Finding("Throws", {score: 1}),)
        link.report([Reply(Prompt("p", "results", "Throws"), "1", findings=found)])
    assert (asha.pooled("p"), asha.classmates("p")) == ({3: 1}, [])


@pytest.mark.parametrize("ending", ["close", "reset", "erase pupil", "erase work"])
async def test_an_open_page_is_shut_out_at_once(school, homework, ending):
    asha, teacher = await homework.come_in(school.device()), await school.teacher()
    await give(asha, "4")
    await teacher.do("turn_to", homework.id)
    action = {
        "close": ("homework_open_room", homework.id, False),
        "reset": ("reset_secret", school.id_of("Asha")),
        "erase pupil": ("erase_pupil", school.id_of("Asha")),
        "erase work": ("erase_sitting",),
    }[ending]
    await teacher.do(*action)
    await teacher.report("confirmed")
    await asha.until(lambda: asha.is_closed)
    assert not await asha.is_admitted(homework.role)


async def test_taking_back_a_wrong_file_leaves_what_the_pupil_did_in_the_room(school, homework):
    book, asha = school.room.book, school.id_of("Asha")
    await give(await homework.come_in(homework.asha), "4")
    ((_pupil, prompt),) = book.answers(homework.id)
    slot, _, question = prompt.rpartition("/")
    work = HandIn("ours.ipynb", "Ours", homework=homework.id)
    work.note(slot, 2, 0, Reply(Prompt(question, "question", "2 + 2?"), "5", False))
    add_hand_in(book, asha, work)
    take_back(book, asha, homework.id)
    assert [each.given for each in book.attempts_of(asha, homework.id)[prompt]] == ["4"]


async def test_new_answers_after_the_due_date_are_late_and_corrections_are_not(homework, let_pass):
    asha = await homework.come_in(homework.asha)
    await give(asha, "5")
    let_pass(days=4)
    assert "Are you" in await asha.page(homework.link)
    await homework.come_in(asha)
    await give(asha, "4")
    await give(await homework.come_in(homework.ben, "Ben"), "4")
    assert homework.timings() == {"Ben": (Timing.LATE, 1), "Asha": (Timing.IN_TIME, 1)}
