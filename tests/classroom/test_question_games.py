"""A teacher's own game in a room: on each device, at tables, and as an exit ticket."""

import asyncio

import pytest

import boardwidgets as bw
from boardwidgets.activities.dashboard.model.answers import ClassAnswers
from boardwidgets.activities.tables.model.news import VoteClosed
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.saving.game_files import MadeGame
from tests.books import copy_of, merge
from tests.players import go, is_to_play, without_animation

pytestmark = pytest.mark.anyio
DECK = bw.Deck([("The capital of Peru", "Lima")])
RULES = bw.SnakesAndLadders(bw.Board(size=50), deck=DECK, every_turn=True)
GAME = MadeGame("<b>Capitals", RULES)


async def set_game(school, game=GAME):
    teacher = await school.teacher()
    await teacher.do("show_lessons", True)
    await teacher.open_file("Open a game", game.text.encode())
    return teacher


async def roll_and_answer(pupil, words):
    await pupil.until(lambda: "Asha to roll" in pupil.words or "Your turn to roll" in pupil.words)
    await pupil.press("Roll")
    await pupil.tap("Check", words)


def first_answers(school):
    room = school.room
    answers = ClassAnswers(
        room.book, room.sitting(room.state.lesson), room.state.lesson, room.pupils()
    )
    return {
        (pupil.name, column.words): (found.first, bool(found.first_right))
        for column in answers.columns
        for pupil, found in answers.given(column)
    }


async def test_the_room_plays_it_and_the_mark_book_shows_what_was_missed(school, monkeypatch):
    monkeypatch.setattr("boardwidgets.engine.cup.Cup.roll_for_start", lambda *_: (0, ()))
    teacher, asha = await set_game(school), await school.pupil("Asha")
    await asha.set(asha.showing("bw-bridge")[0], reduced_motion=True)
    assert "<b>Capitals" in asha.words
    assert "<b>Capitals" not in asha.html + teacher.html
    await asha.do_in("bw-roll", "download")
    assert "Lima" not in asha.everything
    await roll_and_answer(asha, "Quito")
    await asha.sees("The right answer is Lima. Back to the start.")
    await teacher.sees("Most missed The capital of Peru missed by 1 of 1")
    school.restart()
    assert first_answers(school) == {("Asha", DECK[0].ask): ("Quito", False)}
    assert school.room.lesson(school.room.state.lesson).sections[1].title == "Quiz"


async def test_answers_on_a_board_that_two_children_share_are_put_down_to_neither(school):
    school.teach("bw.play(bw.SnakesAndLadders(deck=bw.Deck([('1 + 1', 2)]), every_turn=True))")
    asha = await school.pupil("Asha")
    await asha.set(asha.showing("bw-bridge")[0], reduced_motion=True)
    await asha.press("Roll")
    await asha.tap("Check", "3")
    await asha.sees("The right answer is 2.")
    assert first_answers(school) == {}


async def test_a_game_that_a_pupil_makes_is_not_offered_to_the_class(school):
    school.room.choose_lesson("play/make-a-game.ipynb")
    asha = await school.pupil("Asha")
    await asha.tap("Questions")
    await asha.tap("Add the question", "Who smells?", "Ben", "", "")
    await asha.tap("Try it")
    await asha.until(lambda: asha.called("Roll"))
    (offered,) = school.room.boards["play/make-a-game.ipynb"].values()
    assert offered == bw.SnakesAndLadders(bw.Board.named("gentle-30"))


async def test_at_a_table_only_the_player_answers_and_no_words_reach_the_others(school):
    await set_game(school)
    pupils = await school.pupils("Asha", "Ben")
    table = await school.table(*pupils)
    first, other = sorted(pupils, key=is_to_play, reverse=True)
    await go(first)
    await other.sees("The capital of Peru")
    await other.tell(other.showing("bw-asking")[0], {"do": ["answer", "Lima"]})
    assert table.game.match.question
    await first.until(lambda: is_to_play(first))
    await first.tap("Check", "you smell")
    await other.sees("does not get it. The answer is Lima.")
    await first.press("Undo")
    assert table.game.undo_request is None
    assert "smell" not in other.everything
    assert list(first_answers(school).values()) == [("you smell", False)]


@pytest.mark.parametrize(
    ("votes", "told", "count"),
    [
        (["Quito", "lima", "LIMA."], "answers Lima. Right!", 2),
        (["Lima", "Lyon", "Nice"], "answers Lima. Right!", 1),
        (["Lima", "Lyon", "lyon."], "does not get it", 2),
        (["Lima", "0.5", "1/2"], "answers 0.5. The right answer", 2),
    ],
)
async def test_a_team_gives_its_commonest_answer_and_each_members_own_is_marked(
    school, votes, told, count
):
    await set_game(school)
    names = ["Asha", "Ben", "Cara", "Dev", "Eve", "Fin"]
    pupils, host = await school.pupils(*names), await school.teacher("host")
    await host.tap("Set up")
    await host.press("Start a team game")
    await asyncio.gather(*map(without_animation, pupils))
    (table,) = school.games.tables.values()
    table.game.match.roll()
    team = [pupils[names.index(school.games.players.name_of(each))] for each in table.game.actors]
    for pupil, words in zip(team, votes, strict=True):
        await pupil.tap("Check", words)
    await host.sees(told)
    assert table.game.news == VoteClosed(count, 3)
    assert not any("Lyon" in str(page.widgets) for page in (host, team[0]))
    assert dict(first_answers(school).values()) == {each: DECK[0].is_right(each) for each in votes}


async def test_a_deck_is_an_exit_ticket_at_the_end_of_any_lesson(school):
    teacher = await set_game(school)
    game = school.room.state.lesson
    await teacher.do("choose_lesson", "play/ludo.ipynb")
    asha = await school.pupil("Asha")
    await teacher.do("set_ticket", game)
    await asha.sees("Screen 1 of 4")
    await asha.go(3)
    await asha.type("Your answer", "lima")
    await asha.press("Check")
    assert first_answers(school) == {("Asha", DECK[0].ask): ("lima", True)}
    await teacher.do("set_ticket", "times-7")
    await asha.sees("\u00d7 7")
    await teacher.do("set_ticket", "")
    await asha.sees("Screen 3 of 3")


async def test_the_teacher_makes_a_game_and_sets_it_and_a_pupil_cannot(school, tmp_path):
    asha, maker = await school.pupil("Asha"), await school.teacher("maker")
    await maker.do("add_ready", "bonds-10")
    await maker.do("set_for_class")
    await asha.sees("Bonds to 10")
    assert (await asha.fetch("make")).code == 403
    merge(other := MarkBook(tmp_path / "other"), copy_of(school.room.book))
    assert list(other.made_games.titles().values()) == ["Bonds to 10"]
    other.database.close()
