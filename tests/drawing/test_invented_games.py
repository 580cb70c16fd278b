"""An invented game's signs, colours and spinners, on the screen and on paper."""

import re
from itertools import combinations
from math import atan2, degrees, dist

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, reject, settings
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.catalogue import layout_for, numbered_layout
from boardwidgets.drawing import rule_art, spinner_art
from boardwidgets.drawing.holds import holds_on
from boardwidgets.drawing.monochrome import monochrome
from boardwidgets.drawing.motion import storyboard
from boardwidgets.drawing.palettes import PALETTES
from boardwidgets.drawing.rule_key import key_of
from boardwidgets.drawing.shapes import GOLD, Area, Path, Text
from boardwidgets.engine import events, palettes
from boardwidgets.engine.square_rules import SquareRule
from boardwidgets.printing.pages import board_page
from boardwidgets.rule_book import written_rules
from tests.helpers import match_at, roll, step

RULES = ["miss a turn", "roll again", "back 3", "forward 2", "swap", "wait for 6"]
SPINNER = bw.Spinner([0, 1, 1, 6])


def game(squares, **options):
    return bw.SnakesAndLadders(bw.Board(size=30), squares=squares, finish="reach", **options)


def contrast(*colours):
    def light(colour):
        parts = (byte / 255 for byte in bytes.fromhex(colour[1:7]))
        linear = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
        weights = 0.2126, 0.7152, 0.0722
        return sum(weight * p for weight, p in zip(weights, linear, strict=True)) + 0.05

    return max(map(light, colours)) / min(map(light, colours))


@st.composite
def invented_games(draw):
    size = draw(st.integers(8, 30))
    inside = st.integers(2, size - 1)
    jumps = draw(st.dictionaries(inside, inside, max_size=2))
    try:
        return bw.SnakesAndLadders(
            bw.Board(jumps, size=size, columns=draw(st.integers(1, size))),
            squares=draw(st.dictionaries(inside, st.sampled_from(RULES), min_size=2, max_size=6)),
            die=draw(st.sampled_from([SPINNER, [bw.Dice(2), SPINNER]])),
            head_start=draw(st.none() | st.tuples(inside, inside)),
            tokens=draw(st.sampled_from([1, 1, 2])),
            finish="reach",
        )
    except bw.RulesError:
        reject()


def test_no_two_signs_have_one_outline_or_look_alike_without_colour():
    pictures = [monochrome(rule_art.rule_picture(rule)) for rule in RULES]
    for one, other in combinations(pictures, 2):
        assert one.shapes[0] != other.shapes[0]


@pytest.mark.parametrize("rule", RULES)
def test_a_sign_keeps_to_its_square_and_below_the_numeral(rule):
    layout = numbered_layout(game({14: rule}))
    plain = numbered_layout(game({})).writing()
    sign = [shape for shape in layout.writing() if shape not in plain]
    x, y, width, height = layout.cell(14)
    room = Area(x, y + 30, width, height - 30)
    points = [at for s in sign for at in (s.points if isinstance(s, Path) else [s[:2]])]
    assert points
    assert all(map(room.holds, points))


@pytest.mark.parametrize(
    ("square", "rule", "way"),
    [(5, "forward 2", 1), (5, "back 2", -1), (9, "forward 2", -1), (9, "back 2", 1)],
)
def test_an_arrow_points_along_its_row_the_way_that_a_token_is_sent(square, rule, way):
    arrow = numbered_layout(game({square: rule})).writing()[0].points
    tip, _y = arrow[3]
    assert way * tip == max(way * x for x, _y in arrow)


def test_each_head_start_has_a_flag_with_its_players_number():
    layout = numbered_layout(game({9: "swap"}, head_start=[0, 4, 4, 9]))
    plain = numbered_layout(game({9: "swap"})).writing()
    flags = [s for s in layout.writing() if isinstance(s, Text) and s not in plain]
    on = {s.text: next(at for at in range(1, 31) if layout.cell(at).holds(s[:2])) for s in flags}
    assert on == {"2": 4, "3": 4, "4": 9}


@pytest.mark.parametrize("colours", palettes.PALETTES)
def test_every_palette_is_drawn_and_its_numerals_stand_out(colours):
    palette = PALETTES[colours]
    fills = {shape.fill for shape in numbered_layout(game({}, colours=colours)).board().shapes}
    assert set(palette.tints) <= fills
    assert min(contrast(palette.ink, each) for each in (*palette.tints, palette.start)) >= 7


@given(st.lists(st.integers(0, 1000), min_size=1, max_size=24), st.data())
@settings(max_examples=25)
def test_a_spinner_lights_the_sector_that_it_stops_on_and_repeats_its_score(sectors, data):
    index = data.draw(st.integers(0, len(sectors) - 1))
    shapes = spinner_art.stopped(sectors, index).shapes
    *numerals, hub = (shape for shape in shapes if isinstance(shape, Text))
    assert [int(each.text) for each in numerals] == sectors
    assert int(hub.text) == sectors[index]
    assert [at for at, shape in enumerate(shapes) if shape.fill == GOLD] == [index]
    arrow = spinner_art.spinning(sectors, index, 1)[-1].shapes[-2]
    x, y = max(arrow.points, key=lambda point: dist(point, (50, 50)))
    assert degrees(atan2(x - 50, 50 - y)) % 360 // (360 / len(sectors)) == index


def test_in_a_swap_both_tokens_fly_at_once_and_pass_each_other():
    match = match_at(game({5: "swap"}), 4, 9, 7)
    layout = layout_for(match.rules)
    before = match.positions
    frames = storyboard(layout, before, roll(match, 1).record.now.events, 1)
    flight = [frame for frame in frames if frame.partner]
    ends = layout.spots(match.positions)
    assert dist(flight[-1].spot, ends[0, 0]) + dist(flight[-1].partner[1], ends[1, 0]) < 1e-6
    assert min(dist(frame.spot[:2], frame.partner[1][:2]) for frame in flight) > ends[0, 0].size
    assert set(flight[0].resting) == {(2, 0)}


@given(invented_games(), st.integers(0, 99))
@settings(max_examples=20)
def test_every_rule_that_acts_holds_up_its_sign_within_the_board(rules, seed):
    match = bw.Match(rules, seed=seed)
    layout = layout_for(rules)
    board = Area(0, 0, layout.width, layout.height).inset(-1e-6)
    for _ in range(30):
        if match.over:
            break
        before = match.positions
        steps = len(match.record.history)
        step(match)
        happened = [event for moment in match.record.history[steps:] for event in moment.events]
        frames = storyboard(layout, before, happened, 0.45)
        acted = {each.rule for each in happened if isinstance(each, events.LandedOnRule)}
        for each in happened:
            if isinstance(each, events.MissedTurn):
                acted.add(SquareRule("miss a turn"))
            if isinstance(each, events.Stuck) and each.waits_for:
                acted.add(SquareRule("wait for", 6))
        signs = [frame.sign for frame in frames if frame.sign]
        assert {sign.rule for sign in signs} == acted
        assert all(board.holds(sign.spot[:2]) for sign in signs)


def test_a_token_wears_a_sign_only_while_it_is_held():
    def held(match):
        holds = holds_on(match.rules, match.record.now.state)
        return {player: str(rule) for (player, _token), rule in holds.items()}

    match = bw.Match(game({2: "wait for 6", 5: "miss a turn"}, head_start=[0, 2]))
    assert held(match) == {}  # nothing acts where a player starts
    assert held(roll(match, 2, 3)) == {0: "wait for 6", 1: "miss a turn"}
    assert held(roll(match, 1)) == {0: "wait for 6"}
    assert held(roll(match, 6)) == {}


def test_the_key_has_each_kind_of_sign_once_and_says_whose_each_die_is():
    squares = {5: "back 2", 9: "back 4", 11: "swap"}
    rules = game(squares, die=[SPINNER, bw.Die(6), SPINNER], head_start=[0, 0, 3])
    words = ["Back 2", "Swap", "Player 3 starts", "Players 1 and 3", "Player 2"]
    assert [entry.words for entry in key_of(rules)] == words
    assert all(each in rules.as_html() for each in words)
    assert key_of(bw.SnakesAndLadders()) == key_of(bw.Ludo()) == []


def test_a_game_prints_with_its_name_key_rules_and_spinners_in_black_and_white():
    rules = game({5: "swap"}, die=[SPINNER, bw.Die(6), bw.Die(3)], colours="night")
    html = board_page(rules, "A4", "<b>Ours</b>")
    page = BeautifulSoup(html, "html.parser")
    assert page.h1.text == "<b>Ours</b>"
    assert "Swap" in page.select_one(".key").text
    assert [each.text for each in page.select(".rules p")] == written_rules(rules)
    assert [each.text for each in page.select("figure")] == ["0116Player 1", "123Player 3"]
    colours = re.findall(r'(?:fill|stroke)="#(..)(..)(..)', html)
    assert all(red == green == blue for red, green, blue in colours)


@pytest.mark.parametrize(
    ("sheet", "has_rules"),
    [
        (game({}), True),
        (bw.SnakesAndLadders(), False),
        (bw.GyanChaupar(), False),
        (bw.Board(size=30), False),
    ],
)
def test_rules_are_printed_for_a_game_of_ones_own_even_with_no_name(sheet, has_rules):
    assert ('class="rules"' in board_page(sheet)) == has_rules
