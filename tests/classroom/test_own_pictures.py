"""A pupil plays as the picture that they signed in with."""

import pytest

import boardwidgets as bw
from boardwidgets.drawing.animals import portrait
from boardwidgets.drawing.svg import to_svg
from boardwidgets.engine.players import TOKENS
from boardwidgets.hosts.guests.lesson_screen import LessonScreen
from boardwidgets.hosts.guests.set_work import widgets_for
from boardwidgets.room.lessons import SetWork
from tests.players import open_table, sit_down

pytestmark = pytest.mark.anyio


async def pupil_who_is(school, token, name="Asha"):
    register = school.room.book.register
    for number in range(len(school.room.pupils()), TOKENS.index(token)):
        register.add_pupil(school.room.state.class_id, f"Classmate {number}")
    return await school.pupil(name)


def standings(pupil):
    drawn = (pupil.widgets[each].get("html", "") for each in pupil.showing())
    return next(html for html in drawn if "bw-standings" in html)


def is_drawn(token, pupil):
    return to_svg(portrait(token)) in standings(pupil)


@pytest.mark.parametrize(
    ("cell", "token", "rival", "rivals_token"),
    [
        ("bw.play(bw.Ludo())", "rocket", "Owl", "owl"),
        ("bw.play(bw.Pachisi())", "owl", "Fox", "fox"),
        ("bw.play(bw.Match(bw.Ludo(), ['Fox', bw.Bot('easy')]))", "bear", "Easy fox", "fox"),
    ],
)
async def test_on_a_lessons_board(school, cell, token, rival, rivals_token):
    school.teach(cell)
    asha = await pupil_who_is(school, token)
    for _ in ("as it opens", "after New game"):
        await asha.sees(rival)
        assert "Asha" in standings(asha)
        assert is_drawn(token, asha)
        assert is_drawn(rivals_token, asha)
        await asha.press("New game")
        await asha.press("Start")


async def test_a_pupil_can_swap_their_picture_with_a_friend_at_the_same_screen(school):
    school.teach("bw.play(bw.Ludo())")
    asha = await pupil_who_is(school, "rocket")
    await asha.press("New game")
    await asha.type("Token of player 1", "Owl")
    await asha.press("Start")
    await asha.sees("Rocket")
    assert is_drawn("owl", asha)


async def test_a_match_that_a_lesson_asks_about_keeps_its_fox_and_owl(school):
    school.teach("bw.play(bw.Match(bw.SnakesAndLadders(), first=0))")
    asha = await pupil_who_is(school, "rocket")
    await asha.sees("Fox to roll")
    assert not is_drawn("rocket", asha)


async def test_on_a_counting_board(school):
    school.teach("bw.count_on('ten')")
    asha = await pupil_who_is(school, "rocket")
    await asha.sees("Rocket")
    assert to_svg(portrait("rocket")) in asha.widgets[asha.called("Roll")[0]]["html"]


async def test_on_a_set_game(school):
    school.teach()
    await pupil_who_is(school, "bear")
    pupil = school.id_of("Asha")
    screen = LessonScreen(None, school.room, pupil, school.room.whereabouts(pupil).lesson, 0)
    made = []
    screen.enter(lambda: made.extend(widgets_for(SetWork("Ours", bw.Ludo()), "Asha")))
    assert [each.token for each in made[1].match.players] == ["bear", "fox"]
    screen.close()


async def test_at_a_table_where_a_bot_had_that_picture_first(school):
    asha = await school.pupil("Asha")
    await open_table(asha)
    await asha.tap("Easy")
    ben = await pupil_who_is(school, "bear", "Ben")
    await sit_down(ben)
    (table,) = school.games.tables.values()
    assert [seat.animal for seat in table.seats] == ["fox", "owl", "bear"]


async def test_in_a_tournament_and_on_its_result_cards(school):
    asha = await pupil_who_is(school, "rocket")
    await pupil_who_is(school, "umbrella", "Ben")
    host = await school.teacher("host")
    await host.tap("Set up")
    await host.press("Deal the tables")
    await host.tap("Start the round")
    await asha.sees("You are the rocket")
    (table,) = school.games.tables.values()
    tokens = {each.name: each.token for each in table.game.match.players}
    assert tokens == {"Asha": "rocket", "Ben": "umbrella"}
    await host.tap("Standings")
    assert "rocket: Asha" in host.select(".bw-tables button")[0]["aria-label"]
