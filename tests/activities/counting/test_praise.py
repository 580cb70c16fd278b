"""What a child is shown and told matches what they did."""

import pytest

import boardwidgets as bw
from boardwidgets.activities.counting.model.rounds import GO
from boardwidgets.activities.counting.pictures.tasks import SPROUT, STAR
from boardwidgets.drawing.shapes import GOLD
from boardwidgets.drawing.svg import to_svg
from tests.activities.counting.test_screens import named, rolled, sit_check, tap


def pictures(page):
    return page.find(named="bw-pictures")[0]


def reaction(page):
    return page.select(".bw-parrot")[0]["data-reaction"]


def miss(page, times):
    task = page.widget.model.task()
    tap(page, *[each for each in task.options if not task.is_right(each)][:times])


def play_a_round(show, right):
    page = show("find", seed=1, make=bw.activity)
    tap(page, GO)
    for index in range(8):
        assert "bw-finished" not in page.widget.holder._dom_classes
        miss(page, 0 if index < right else 1)
        tap(page, page.widget.model.task().answer, gap=4)
    return page


@pytest.mark.parametrize(
    ("misses", "cheer", "prize"),
    [(0, "Yes!", STAR), (1, "Yes!", SPROUT), (3, "That is the one.", SPROUT)],
)
def test_only_a_first_try_earns_a_star(show, misses, cheer, prize):
    page = show("find", make=bw.activity)
    tap(page, GO)
    task = page.widget.model.task()
    miss(page, misses)
    assert reaction(page) == ("helping" if misses else "waiting")
    assert not pictures(page).paths[1]["spots"]
    assert tap(page, task.answer)[0].startswith(cheer)
    assert reaction(page) == "pleased"
    assert pictures(page).cast[1] == to_svg(prize)
    assert len(pictures(page).paths[1]["spots"]) > 1
    assert (to_svg(STAR) in page.html) == (prize is STAR)


@pytest.mark.parametrize(
    ("right", "words"),
    [
        (0, "All done. You kept on trying."),
        (2, "All done. You won two stars. You kept on trying."),
        (6, "All done. You won six stars. Well counted!"),
        (8, "All done. Every one was right first time!"),
    ],
)
def test_a_round_ends_with_the_stars_that_were_won_even_after_a_reload(show, right, words):
    played = play_a_round(show, right)
    assert played.asked("play")["sounds"] == [(0, "win" if right > 4 else "right")]
    for page in (played, show("find", seed=1, make=bw.activity, stored=played.stored)):
        assert page.text() == words
        assert page.html.count(to_svg(STAR)) == right
        assert page.html.count(to_svg(SPROUT)) == 8 - right
        assert pictures(page).label == (f"Fox, with {right} stars" if right else "Fox")
        assert "bw-finished" in page.widget.holder._dom_classes
        last = page.widget.model.task_at(7)
        assert all(f">{each}</text>" in pictures(page).backdrop for each in last.options)


def test_the_check_gives_no_stars_and_its_parrot_never_reacts(show):
    page = named(show(make=bw.number_check))
    tap(page, GO)
    tap(page, page.widget.model.task().answer, gap=0.1)
    assert reaction(page) == "waiting"
    page.time.passes(2)
    sit_check(page, 17)
    assert (to_svg(STAR) in page.html, pictures(page).label) == (False, "Fox")
    assert pictures(page).marks.count(GOLD) == 2  # a happy face's own sparkles


def test_on_the_board_the_parrot_helps_and_cheers_but_not_for_a_snake(show):
    page = rolled(show, "ten", 5, 2)
    seen = [reaction(page)]
    for square in (7, 6, 7):
        tap(page, square)
        seen.append(reaction(page))
    assert seen == ["waiting", "helping", "waiting", "pleased"]
    page = rolled(show, "snakes", 15, 1, players="alone")
    tap(page, 16, gap=2.5)
    assert (page.widget.model.work.positions[0], reaction(page)) == ((6,), "waiting")
