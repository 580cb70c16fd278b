from html import unescape
from itertools import combinations

import pytest

import boardwidgets as bw
from boardwidgets.activities.history import layout
from boardwidgets.activities.history.entries import ENTRIES
from boardwidgets.ui.buttons import Buttons


def test_any_square_of_the_old_board_can_be_read(show):
    page = show(bw.GyanChaupar())
    page.pick("bw-squares", 52)
    assert "Square 52 (hiṃsā: violence). A snake goes to 35 (narak: hell)." in page.text()


def test_pachisi_is_set_up_and_a_move_is_passed(show):
    page = show()
    page.press("Pachisi")
    page.fill(
        {
            "Pieces": "Two each: for one lesson",
            "Scores": "Tylor, 1879",
            "Mouth up": "45%",
        }
    )
    page.press("Start")
    assert page.widget.match.rules == bw.Pachisi(tokens=2, throws="tylor-1879", mouth_up=0.45)
    page.press("Roll")
    page.press("Pass")
    assert "chooses not to move" in page.text()


def test_a_class_names_its_own_virtue_then_plays_and_prints_it(show):
    page = show(make=lambda: bw.designer(bw.GyanChaupar()).children[0])
    page.press("Board")
    page.fill({"Start from": "The old board, with no names"})
    for square, name in ((10, "<b>sharing"), (23, "friends"), (68, "a happy class")):
        page.pick("bw-squares", square)
        page.fill({"Its name": name})
        page.press("Name it")
    page.press("Share")
    page.press("Print it")
    assert "&lt;b&gt;sharing" in page.asked("print")["html"]
    page.press("Try it")
    match = page.widget.with_game.children[1].match
    match = bw.Match(match.rules, first=0, positions=[[7], [1]])
    match.roll(3)
    assert "From <b>sharing up to friends!" in match.message


@pytest.mark.parametrize("make", [bw.game_lab, bw.heat_map])
def test_the_labs_work_on_the_old_board(show, make):
    page = show(bw.GyanChaupar(), make=make)
    page.predict("12")
    page.press("Show the exact answer")
    assert ("29.8" if make is bw.game_lab else "Exact chances after turn 3") in page.words


def test_the_dice_lab_scores_shells_by_pachisis_table(show):
    page = show(bw.Pachisi().die, score=25, make=bw.dice_lab)
    page.predict("10")
    page.press("Throw 10,000")
    assert page.widget.model.experiments()[0].sample.chance(25) == pytest.approx(1 / 64, abs=0.007)


@pytest.mark.parametrize(
    ("view", "place"), [("Timeline", layout.timeline), ("Family tree", layout.family_tree)]
)
def test_a_card_tells_its_standing_only_once_it_is_judged(show, view, place):
    page = show(make=bw.timeline)
    assert "1780" not in page.words
    page.press(view)
    for entry in (card.entry for card in place(ENTRIES)):
        page.press(f"{entry.name}, {entry.when}, not judged")
        assert "We say" not in page.words
        page.press("Legend")
        assert f"You said: Legend. We say: {entry.standing}." in unescape(page.words)
        assert page.find(named=f"{entry.name}, {entry.when}, {entry.grade.title()}")
        assert entry.sources
        assert bool(entry.link) == bool(entry.parent or entry.relative)


def test_a_card_that_is_put_back_has_the_focus(show):
    page = show(make=bw.timeline)
    for label in ("Timeline", "Patchesi, 1863, not judged", "Back to the cards"):
        page.press(label)
    assert "Jaques" not in page.words
    assert page.asked("focus")["within"] == '[data-part="card-patchesi"]'


@pytest.mark.parametrize("place", [layout.timeline, layout.family_tree])
def test_the_cards_fit_and_never_overlap(place):
    centres = [card.centre for card in place(ENTRIES)]
    half = layout.CARD_WIDTH / 2
    assert all(half < x < 100 - half for x, _ in centres)
    for (x, y), (other_x, other_y) in combinations(centres, 2):
        assert y != other_y or abs(x - other_x) > layout.CARD_WIDTH


def test_each_square_of_the_old_board_can_be_tapped_to_its_edges(show):
    keys = show(bw.GyanChaupar()).find(Buttons, "bw-squares")[0].items
    (x, _, width, height), (next_x, *_) = (key["spot"] for key in keys[:2])
    assert next_x - x == pytest.approx(width)
    assert height < width
