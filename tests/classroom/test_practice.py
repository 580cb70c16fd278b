"""Practice in a room: as a lesson, before a lesson, and at a table."""

from collections import Counter

import pytest

import boardwidgets as bw
from boardwidgets.activities.dashboard.model.answers import ClassAnswers
from boardwidgets.activities.practice.model import PracticeWork
from boardwidgets.files import work
from boardwidgets.room.lessons import STARTER
from boardwidgets.room.practice import USUAL_SKILLS
from boardwidgets.saving import saves
from tests.players import is_to_play

pytestmark = pytest.mark.anyio


def question(skill):
    return f"bw.question('Is it?', 'yes', options=['yes', 'no'], skill={skill!r})"


async def after_a_lesson(school):
    """Asha missed averages, and Ben missed doubles."""
    school.teach(question("averages"), "## Next", question("doubles"))
    asha, ben = await school.pupils("Asha", "Ben")
    for pupil, answers in [(asha, ["no", "yes"]), (ben, ["yes", "no"])]:
        await pupil.tap(answers[0])
        await pupil.go(1)
        await pupil.tap(answers[1])
    return await school.teacher(), asha, ben


def kept(school, name):
    room = school.room
    entries = room.book.work(school.id_of(name), room.sitting(room.state.lesson), ["work/"])
    return list(entries.values())


def quiz_of(school, name):
    (text,) = (each for each in kept(school, name) if '"kind":"practice"' in each)
    return work.from_text(text, "practice", PracticeWork).deck


def race_of(school, name):
    (text,) = (each for each in kept(school, name) if "boardwidgets-match" in each)
    return bw.Match.from_record(saves.from_text(text))


def attempts(school, name):
    room = school.room
    found = room.book.attempts_of(school.id_of(name), room.sitting(room.state.lesson))
    return [attempt for own in found.values() for attempt in own]


async def practise(school, teacher, form):
    await teacher.do("show_lessons", True)
    await teacher.tap(form)
    await school.finish_jobs()
    await school.finish_jobs()


async def test_each_pupil_has_their_own_ten_which_last_until_next_time(school):
    teacher, asha, _ben = await after_a_lesson(school)
    await practise(school, teacher, "As a quiz")
    own = quiz_of(school, "Asha")
    assert Counter(card.skill for card in own) == {"averages": 7, "doubles": 3}
    assert Counter(card.skill for card in quiz_of(school, "Ben")) == {"doubles": 7, "averages": 3}
    await asha.until(lambda: asha.called("Question 10"))
    await asha.do_in("bw-ask-card", "give", "1", own[0].answer)
    school.restart()
    asha = await school.pupil("Asha")
    await asha.until(lambda: asha.called("Question 10"))
    await asha.do_in("bw-ask-card", "give", "2", own[1].answer)
    assert quiz_of(school, "Asha") == own
    made = [(each.words, each.skill, each.right) for each in attempts(school, "Asha")]
    assert sorted(made) == sorted((card.ask, card.skill, True) for card in list(own)[:2])
    room = school.room
    path = room.state.lesson
    grid = ClassAnswers(room.book, room.sitting(path), path, room.pupils())
    assert [column.words for column in grid.columns] == ["Their own question"] * 10
    assert sum(map(len, room.book.first_tries.of_pupil(school.id_of("Asha")).values())) == 4
    teacher = await school.teacher()
    titles = [cell["title"] for cell in teacher.select("td[title]")]
    assert titles == [f"{card.ask} {card.answer}" for card in list(own)[:2]]
    room.open_sittings.start_afresh(path, room.sitting(path))
    await school.until(lambda: kept(school, "Asha"))
    assert quiz_of(school, "Asha") != own


async def test_a_pupil_with_no_record_has_the_classs_skills_or_else_the_usual(school):
    school.room.choose_lesson("practice:quiz")
    await school.pupil("Dev")
    assert {card.skill for card in quiz_of(school, "Dev")} == set(USUAL_SKILLS["middle"])
    teacher, *_ = await after_a_lesson(school)
    await practise(school, teacher, "As a quiz")
    await school.pupil("Cara")
    assert {card.skill for card in quiz_of(school, "Cara")} == {"averages", "doubles"}


async def test_a_starter_comes_first_and_leaves_the_lesson_as_it_was(school):
    teacher, asha, ben = await after_a_lesson(school)
    room = school.room
    await asha.go(0)
    await teacher.do("release", 1, True)
    room.set_ticket("times-7")
    before = attempts(school, "Asha")
    await teacher.do("set_starter", "quiz")
    await asha.sees("Screen 1 of 4")
    await ben.sees("Screen 3 of 4")
    await asha.until(lambda: asha.called("Question 10"))
    assert room.route("ours.ipynb") == (STARTER, 0, 1, 2)
    assert room.plan("ours.ipynb").released == {1}
    assert attempts(school, "Asha") == before
    await asha.do_in("bw-ask-card", "give", "1", quiz_of(school, "Asha")[0].answer)
    await teacher.do("watch", school.id_of("Asha"))
    await teacher.sees("1. Practice quiz")
    projector = await school.teacher("projector")
    await projector.sees("Screen 1 of 4")
    await teacher.do("set_starter", "")
    await asha.sees("Screen 1 of 3")
    await asha.sees("Is it?")
    assert len(attempts(school, "Asha")) == 3
    assert not room.faults


async def test_a_race_is_marked_and_a_hint_counts_as_help_even_after_a_reload(school):
    teacher, asha, _ben = await after_a_lesson(school)
    await practise(school, teacher, "As a race")
    own, bots = race_of(school, "Asha").record.own_decks
    assert not set(own) & set(bots)
    await asha.set(asha.showing("bw-bridge")[0], reduced_motion=True)
    await asha.press("Roll")
    await asha.until(lambda: asha.called("Hint"))
    assert own[0].hint not in asha.everything
    await asha.tap("Hint")
    asha = await school.pupil("Asha")
    await asha.until(lambda: 'aria-expanded="true"' in asha.html)
    await asha.do_in("bw-helps", "answer", own[0].answer)
    (made,) = attempts(school, "Asha")
    assert (made.skill, made.right, made.helped) == (own[0].skill, True, True)
    assert len(school.room.book.columns(school.room.state.lesson)) == 10


async def test_at_one_table_each_player_has_their_own_questions(school):
    teacher, *pupils = await after_a_lesson(school)
    await practise(school, teacher, "As a race")
    table = await school.table(*pupils)
    match = table.game.match
    commonest = [Counter(c.skill for c in deck).most_common(1) for deck in match.record.own_decks]
    assert commonest == [[("averages", 7)], [("doubles", 7)]]
    for _turn in pupils:
        player = pupils[match.turn]
        card = match.record.deck_of(match.turn)[0]
        await player.until(lambda player=player: is_to_play(player))
        await player.press("Roll")
        await player.until(lambda player=player: player.called("I don't know"))
        await player.do_in("bw-helps", "answer", card.answer)
        (made,) = attempts(school, match.players[pupils.index(player)].name)
        assert (made.words, made.right, made.helped) == (card.ask, True, False)
    assert "averages" not in pupils[1].everything
    assert len(school.room.book.columns(school.room.state.lesson)) == 10
    school.restart()
    assert school.games.tables[table.id].game.match.record.is_same_game(match.record)
