"""The picture must agree with the rules, and hide nothing."""

from io import BytesIO
from itertools import combinations, pairwise
from math import dist
from xml.etree import ElementTree

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from PIL import Image

import boardwidgets as bw
from boardwidgets.catalogue import layout_for, numbered_layout
from boardwidgets.drawing.animals import COLOURS, animal
from boardwidgets.drawing.dice_art import throw_picture
from boardwidgets.drawing.layout import CELL, FRAME
from boardwidgets.drawing.numbered_layout import NUMERAL_SIZE, NumberedLayout
from boardwidgets.drawing.shapes import GOLD, INK, Oval, Path, Text, box
from boardwidgets.drawing.svg import to_svg
from boardwidgets.engine.dice import Throw
from boardwidgets.engine.players import ANIMALS
from boardwidgets.games.ludo import rules as ludo
from boardwidgets.stills import picture_of
from tests.helpers import NAMES, match_at, roll


def grid(point):
    """Return the (row, column) under a point, from the top left."""
    return int((point[1] - FRAME) // CELL), int((point[0] - FRAME) // CELL)


def middle(path):
    xs, ys = zip(*path.points, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def numerals(picture):
    return [s for s in picture.shapes if isinstance(s, Text) and s.size == NUMERAL_SIZE]


def ludo_layout(count):
    return layout_for(bw.Ludo(), bw.Match(bw.Ludo(), NAMES[:count]).players)


@st.composite
def boards(draw):
    size = draw(st.integers(5, 120))
    squares = st.integers(1, size)
    jumps = draw(st.dictionaries(squares, squares, max_size=6))
    try:
        return bw.Board(jumps, size=size, columns=draw(squares), zigzag=draw(st.booleans()))
    except bw.RulesError:
        reject()


@pytest.mark.parametrize(("zigzag", "eleven"), [(True, (8, 9)), (False, (8, 0))])
def test_square_1_is_at_the_bottom_left_and_rows_run_as_asked(zigzag, eleven):
    cells = {text.text: grid(text) for text in numerals(picture_of(bw.Board(zigzag=zigzag)))}
    assert (cells["1"], cells["10"], cells["11"]) == ((9, 0), (9, 9), eleven)


@settings(max_examples=50)
@given(boards())
def test_every_jump_in_play_is_drawn_between_its_two_numerals_and_under_them(board):
    layout = NumberedLayout(board, board.jumps_in_play)
    picture = layout.board()
    square_at = {grid(text): int(text.text) for text in numerals(picture)}
    assert sorted(square_at.values()) == list(range(1, board.size + 1))
    assert picture.shapes[-board.size :] == numerals(picture)
    for start, end in board.jumps_in_play.items():
        route = layout.route(start, end)
        assert (square_at[grid(route[0])], square_at[grid(route[-1])]) == (start, end)
    heads = [s for s in picture.shapes if isinstance(s, Oval) and s.rx > s.ry]
    snakes = [start for start, end in board.jumps_in_play.items() if end < start]
    assert [square_at[grid(head)] for head in heads] == snakes


@given(st.lists(st.tuples(*[st.sampled_from([0, 7, 100])] * 2), min_size=1, max_size=6))
def test_tokens_cover_neither_each_other_nor_a_numeral(positions):
    layout = layout_for(bw.SnakesAndLadders(), [])
    spots = layout.spots(tuple(positions))
    for a, b in combinations(spots.values(), 2):
        assert max(abs(a.x - b.x), abs(a.y - b.y)) >= (a.size + b.size) / 2 - 1e-9
    written = {int(text.text): text for text in numerals(layout.board())}
    for (player, token), spot in spots.items():
        if square := positions[player][token]:
            assert grid(spot) == grid(written[square])
            assert spot.y - spot.size / 2 > written[square].y + 0.4 * NUMERAL_SIZE


def test_the_longest_snake_and_ladder_are_the_sights():
    def sights(board):
        return [sight[:2] for sight in layout_for(bw.SnakesAndLadders(board), []).sights()]

    assert sights(bw.Board.named("classic")) == [(87, 24), (28, 84)]
    assert sights(bw.Board({3: 9, 100: 1})) == [(3, 9)]
    assert sights(bw.Board()) == []


@pytest.mark.parametrize("player", range(4))
def test_the_ludo_route_runs_clockwise_through_neighbouring_squares(player):
    layout = ludo_layout(4)
    route = [grid(layout.area(player, 0, at).centre) for at in range(1, ludo.HOME)]
    assert len(set(route)) == 56
    assert all(dist(a, b) < 1.5 for a, b in pairwise(route))
    assert (
        route[:2]
        == [[(6, 1), (6, 2)], [(1, 8), (2, 8)], [(8, 13), (8, 12)], [(13, 6), (12, 6)]][player]
    )
    assert route[-1] == [(7, 5), (5, 7), (7, 9), (9, 7)][player]


@pytest.mark.parametrize("count", [2, 3, 4])
def test_a_capture_happens_just_where_tokens_are_drawn_together_off_the_marked_squares(count):
    layout, rules = ludo_layout(count), bw.Ludo()
    shapes = [s for s in layout.board().shapes if isinstance(s, Path)]
    stars = {grid(middle(s)) for s in shapes if s.fill == GOLD and len(s.points) == 10}
    marked = stars | {(6, 1), (1, 8), (8, 13), (13, 6)}
    assert stars == {(2, 6), (6, 12), (12, 8), (8, 2)}
    for rival in range(1, count):
        for mine in range(2, 57):
            for theirs in range(1, 57):
                positions = [(0,) * 4] * count
                positions[0], positions[rival] = (mine - 1, 0, 0, 0), (theirs, 0, 0, 0)
                after = rules.after_throw(
                    rules.start(count)._replace(positions=tuple(positions)), 1
                )
                here = layout.area(0, 0, mine)
                exposed = here == layout.area(rival, 0, theirs) and grid(here.centre) not in marked
                assert (after.positions[rival][0] == 0) == exposed


def test_every_animal_has_its_own_colour_and_outline():
    assert len({COLOURS[name] for name in ANIMALS}) == len(ANIMALS)
    assert len({repr(animal(name)[0]._replace(fill=None)) for name in ANIMALS}) == len(ANIMALS)


@pytest.mark.parametrize("score", range(1, 7))
@pytest.mark.parametrize("real", [False, True])
def test_a_die_shows_as_many_dots_as_it_scores(score, real):
    shapes = throw_picture(bw.Die(6), Throw(score, () if real else (score,))).shapes
    assert len({shape[:2] for shape in shapes if shape.fill == INK}) == score


@pytest.mark.parametrize(
    "thing",
    [
        bw.Board(size=5),
        bw.Board(size=1000, columns=1),
        bw.Ludo(),
        roll(match_at(bw.Ludo(), 0, 0), 6),
    ],
    ids=["strip", "tower", "rules", "match"],
)
def test_boards_rules_and_matches_show_themselves(thing):
    assert len(Image.open(BytesIO(thing._repr_mimebundle_()["image/png"])).getcolors(10**6)) > 20


def test_names_and_labels_stay_text_in_svg():
    for thing in (bw.Board(labels={4: "<b>x</b>&"}), bw.Match(bw.Ludo(), ["<b>x</b>&", "Owl"])):
        assert "<b>x</b>&" in ElementTree.fromstring(to_svg(picture_of(thing))).itertext()


@pytest.mark.parametrize("rules", [bw.SnakesAndLadders(), bw.GyanChaupar()])
def test_pointing_out_a_jump_veils_just_the_squares(rules):
    layout = numbered_layout(rules)
    corners = [point for at in range(1, rules.last + 1) for point in box(layout.cell(at))]
    veil = layout.sights()[0].draw()[0].points
    assert (min(veil), max(veil)) == (min(corners), max(corners))
