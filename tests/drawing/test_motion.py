from math import dist

import boardwidgets as bw
from boardwidgets.catalogue import layout_for
from boardwidgets.drawing.motion import MOST_FRAMES, storyboard
from tests.helpers import match_at


def filmed(match, score):
    layout, before = layout_for(match.rules, match.players), match.positions
    match.roll(score)
    return layout, storyboard(layout, before, match.record.now.events, 1)


def test_a_token_lands_on_each_square_in_turn_even_when_bouncing():
    layout, frames = filmed(match_at(bw.SnakesAndLadders(bw.Board(), finish="bounce"), 98), 5)
    square_at = {layout.area(0, 0, square).centre: square for square in range(90, 101)}
    landings = [square_at.get((round(f.spot.x, 3), round(f.spot.y, 3))) for f in frames[7::8]]
    assert landings == [99, 100, 99, 98, 97]


def test_a_token_follows_the_snakes_curve_to_its_own_spot():
    match = match_at(bw.SnakesAndLadders(), 86, 24)
    layout, frames = filmed(match, 1)
    for bend in layout.route(87, 24)[2:-2]:
        assert min(dist(bend, frame.spot[:2]) for frame in frames) < 15
    assert frames[-1].spot == layout.spots(match.positions)[0, 0]


def test_a_captured_token_goes_back_after_the_mover_arrives():
    match = match_at(bw.Ludo(), 2, 31)
    layout, frames = filmed(match, 3)
    assert list(dict.fromkeys(frame.mover for frame in frames)) == [(0, 0), (1, 0)]
    assert dist(frames[-1].spot, layout.spots(match.positions)[1, 0]) < 1e-6


def test_a_huge_throw_is_hurried_along():
    rules = bw.SnakesAndLadders(bw.Board(size=1000), die=bw.Die(900), finish="reach")
    assert 0 < len(filmed(match_at(rules, 0), 900)[1]) <= MOST_FRAMES
