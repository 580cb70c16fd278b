"""Looking at a pupil's screen from the teacher's page."""

import json

import pytest

from boardwidgets.activities.play.view.presenter import Presenter
from boardwidgets.content.notebooks import FRONT_PAGE
from boardwidgets.hosts.guests.watched_screen import StillScreen
from boardwidgets.room.lessons import lesson_named, lessons_in
from boardwidgets.ui.shell import shells_on
from tests.panels import elements_in
from tests.players import board_seen, may_roll

pytestmark = pytest.mark.anyio
QUESTION = 'bw.question("What is 6 and 1?", 7)'
EXPLAIN = 'bw.explain("Why seven?", key="seven")'


async def watch(teacher, name):
    await teacher.until(lambda: teacher.called(name))
    await teacher.press(name)
    await teacher.until(lambda: teacher.showing("bw-page"))
    await teacher.settle()


async def answer(pupil, typed):
    await pupil.type("Your answer", typed)
    await pupil.press("Check")


def whole_room(school):
    room = school.room
    tables = room.book.database.rows("SELECT name FROM sqlite_schema WHERE type = 'table'")
    book = {name: room.book.database.rows(f"SELECT * FROM {name}") for (name,) in tables}
    seen = dict(room.acted_at), dict(room.arrived_at), +room.online, room.book.worked_at
    return book, seen, repr(room.state), repr(room.faults)


async def test_the_teacher_sees_the_screen_and_every_attempt_and_follows_the_pupil(school):
    school.teach(QUESTION, "## Two", EXPLAIN)
    teacher = await school.teacher()
    asha, _ben = await school.pupils("Asha", "Ben")
    await answer(asha, "5")
    await watch(teacher, "Asha")
    await answer(asha, "7")
    await teacher.until(lambda: len(teacher.select(".bw-attempts li")) == 2)
    assert [each.span.text for each in teacher.select(".bw-attempts li")] == ["5", "7"]
    assert all(each.text.count(":") == 2 for each in teacher.select(".bw-attempts time"))
    await asha.go(1)
    await asha.type("Your words", "Not sent yet")
    await teacher.sees("Not sent yet")

    await teacher.do("watch_screen", 0)
    await teacher.until(lambda: teacher.showing("bw-finished"))
    assert "Not sent yet" not in teacher.words
    await teacher.press("Next pupil")
    await teacher.sees("No answers yet.")
    await teacher.until(lambda: teacher.called("Your answer"))
    assert "Ben" in teacher.select("#bw-watched")[0].text
    await teacher.press("Back to the class")
    assert teacher.called("Asha")
    assert not teacher.showing("bw-page", hidden=True)


async def test_looking_at_every_screen_and_working_all_its_controls_changes_nothing(school):
    path = lesson_named("two-dice-and-six-cowries", lessons_in(school.folder))
    school.room.choose_lesson(path)
    asha = await school.pupil("Asha")
    await asha.press("7")
    await asha.go(4)
    await asha.type("Your words", "More ways")
    teacher = await school.teacher()
    await school.finish_jobs()
    before = whole_room(school)
    await watch(teacher, "Asha")
    pressed = 0
    for screen in (0, 1, 2, 3, 4):
        old = teacher.showing("bw-page")
        await teacher.do("watch_screen", screen)
        await teacher.until(lambda old=old: teacher.showing("bw-page") not in ([], old))
        await teacher.settle()
        pressed += await work_every_control(teacher)
    assert pressed > 20
    assert "More ways" in teacher.words
    assert whole_room(school) == before


async def work_every_control(teacher):
    """Send the copy whatever a pupil's page could, and check that it draws nothing new."""
    showing = teacher.showing()
    first = showing.index(teacher.showing("bw-page")[0])
    last = showing.index(
        next(it for it in showing if teacher.widgets[it].get("module") == "inert.js")
    )
    drawn = {each: teacher.widgets[each].get("html") for each in showing[first:last]}
    sent = 0
    for id_, html in drawn.items():
        for control in elements_in(html or "", "[data-do]"):
            action = json.loads(control["data-do"])
            for message in (action, [*action, "3"]):
                await teacher.tell(id_, {"do": message})
                sent += 1
    assert {each: teacher.widgets[each].get("html") for each in drawn} == drawn
    return sent


def copy_in(school):
    guests = school.room_server.service._guests
    hosts = {each.host for guest in guests for each in guest.comms.values()}
    (copy,) = (each for each in hosts if isinstance(each, StillScreen))
    return copy


async def test_a_bot_that_is_to_move_stays_still_on_the_copy(school, monkeypatch):
    monkeypatch.setattr(Presenter, "wait_before_bot", lambda _: 0)
    school.teach('bw.play(bw.Match(bw.SnakesAndLadders(), [bw.Bot("easy"), "Me"], first=0))')
    class_id = school.room.state.class_id
    school.room.book.register.add_list(class_id, ["Asha"])
    teacher = await school.teacher()
    await watch(teacher, "Asha")
    (board,) = shells_on(copy_in(school).page)
    assert board.match.bot_to_act
    ben = await school.pupil("Ben")  # whose own bot shows that there has been time
    await ben.until(lambda: may_roll(ben))
    assert not any(board.match.record.now.throws)
    assert not [each for each in teacher.requests if each.get("do") in ("play", "speak")]
    assert not school.room.book.work(school.id_of("Asha"), school.room.sitting("ours.ipynb"), [""])


async def test_a_board_follows_the_pupils_game_and_a_table_is_shown_without_taking_a_seat(school):
    school.teach('bw.play(bw.SnakesAndLadders(), ["Me", "You"])')
    asha, ben = await school.pupils("Asha", "Ben")
    teacher = await school.teacher()
    await watch(teacher, "Asha")
    await asha.set(asha.showing("bw-bridge")[0], reduced_motion=True)
    at_first = board_seen(asha)
    while board_seen(asha) == at_first:
        await asha.until(lambda: may_roll(asha))
        await asha.do_in("bw-roll", "roll")
        await asha.until(lambda: may_roll(asha))
    await teacher.until(lambda: board_seen(teacher) == board_seen(asha))

    table = await school.table(asha, ben)
    await teacher.until(lambda: teacher.showing("bw-still-board"))
    await teacher.until(lambda: "Ben: at the start" in teacher.html)
    assert len(table.game.viewers) == 2


async def test_while_names_are_hidden_a_watched_board_has_none(school):
    school.teach("bw.play(bw.Ludo())")
    await school.pupil("Asha")
    teacher = await school.teacher()
    await watch(teacher, "Asha")
    await teacher.do("hide_names", True)
    await teacher.until(lambda: teacher.showing("bw-still-board"))
    assert "Asha" not in teacher.html


async def test_a_game_that_is_being_made_can_be_watched_and_picked(school):
    school.teach("bw.play(bw.Ludo())")
    asha = await school.pupil("Asha")
    await asha.tap("Play with others")
    await asha.tap("Make a game")
    await asha.until(lambda: asha.showing("bw-workshop-page"))
    teacher = await school.teacher()
    before = whole_room(school)
    await watch(teacher, "Asha")
    assert teacher.showing("bw-workshop-page")
    assert whole_room(school) == before
    await teacher.press("Pick this board")
    assert "Picked as A." in teacher.words


@pytest.mark.slow
async def test_no_screen_of_any_lesson_writes_anything_when_it_is_looked_at(school):
    room = school.room
    room.book.register.add_list(room.state.class_id, ["Asha"])
    teacher = await school.teacher()
    for path in sorted(lessons_in(school.folder).keys() - {FRONT_PAGE}):
        await teacher.do("choose_lesson", path)
        await school.finish_jobs()
        before = whole_room(school)
        await teacher.do("watch", school.id_of("Asha"))
        for screen in room.route(path):
            old = teacher.showing("bw-page") if screen != room.route(path)[0] else None
            await teacher.do("watch_screen", screen)
            await teacher.until(lambda old=old: teacher.showing("bw-page") not in ([], old))
            await teacher.settle()
        assert whole_room(school) == before, path
        await teacher.press("Back to the class")


async def test_only_the_teachers_pass_can_watch_and_an_erased_pupil_is_let_go(school):
    school.teach(EXPLAIN)
    asha, ben = await school.pupils("Asha", "Ben")
    await asha.type("Your words", "My own words")
    projector = await school.teacher("projector")
    for other in (projector, ben):
        assert not await other.is_admitted("teacher")
        await other.do("watch", school.id_of("Asha"))
        await school.finish_jobs()
        await other.settle()
        assert "My own words" not in other.everything
    teacher = await school.teacher()
    await watch(teacher, "Asha")
    assert "My own words" in teacher.words
    school.room.book.register.erase_pupil(school.id_of("Asha"))
    school.room.changed("*")
    await teacher.until(lambda: teacher.called("Ben"))
    assert not teacher.showing("bw-page", hidden=True)
