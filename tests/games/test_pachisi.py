from fractions import Fraction
from itertools import pairwise, product

import pytest

import boardwidgets as bw
from boardwidgets.catalogue import layout_for
from boardwidgets.games.pachisi import rules as pachisi
from tests.helpers import NAMES, match_at, roll

RULES, ONE_EACH = bw.Pachisi(), bw.Pachisi(tokens=1)


def play(match, score, token=0):
    match.roll(score)
    match.move(token)
    return match


def test_partners_sit_opposite_and_win_only_when_both_are_home():
    match = play(match_at(ONE_EACH, 82, 10, 80, 10), 2)
    assert (match.over, match.winners) == (False, ())
    roll(match, 2).decline()
    play(match, 4)
    assert (match.winners, match.ranks) == ((0, 2), (1, 3, 1, 3))
    assert match.message.endswith("Fox and Frog win!")


def test_a_partner_who_has_finished_throws_no_more():
    assert play(match_at(ONE_EACH, 84, 10, 10, 10, first=3), 3).turn == 1


def test_each_for_themselves_and_fewer_than_four_have_no_partners():
    assert play(match_at(bw.Pachisi(tokens=1, partners=False), 82, 10, 10, 10), 2).winners == (0,)
    assert play(match_at(ONE_EACH, 82, 10, 10), 2).winners == (0,)


def test_at_the_bell_partners_add_their_squares():
    match = match_at(bw.Pachisi(tokens=1, timed=True), 50, 30, 2, 28)
    match.time_up()
    assert match.winners == (1, 3)


@pytest.mark.parametrize(
    ("table", "scores", "again", "entering"),
    [
        ("modern", (25, 10, 2, 3, 4, 5, 6), {6, 10, 25}, {6, 10, 25}),
        ("herklots-1832", (6, 10, 2, 3, 4, 25, 12), {6, 10, 12, 25}, {25}),
        ("tylor-1879", (6, 10, 2, 3, 4, 25, 12), {6, 10, 12, 25}, {10, 25}),
    ],
)
def test_each_table_has_its_scores_its_graces_and_its_entering_throws(
    table, scores, again, entering
):
    rules = bw.Pachisi(throws=table)
    assert [rules.die.chances[score] * 64 for score in scores] == [1, 6, 15, 20, 15, 6, 1]
    thrown = {score: roll(match_at(rules, (0, 84, 84, 2), 2), score) for score in scores}
    assert {score for score, match in thrown.items() if 0 in match.choices} == entering
    for match in thrown.values():
        match.decline()
    assert {score for score, match in thrown.items() if match.turn == 0} == again


def test_shells_can_be_uneven():
    assert bw.Pachisi(mouth_up=0.45).die.chances[25] == Fraction(11, 20) ** 6


def test_the_very_first_piece_leaves_on_any_throw_and_later_ones_need_a_grace():
    match = play(bw.Match(RULES, first=0), 3)
    assert match.positions[0] == (3, 0, 0, 0)
    assert play(match, 25).positions[1] == (25, 0, 0, 0)
    assert roll(match, 4).choices == (0,)
    match.move(0)
    assert play(match, 10, token=1).positions[0] == (3, 1, 0, 0)


def test_a_captured_first_piece_needs_a_grace_also_after_saving(tmp_path):
    match = play(match_at(ONE_EACH, 41, 10), 3)
    roll(match, 2).decline()
    match.save(tmp_path / "game.json")
    match = roll(bw.Match.load(tmp_path / "game.json"), 4)
    assert "needs a 6, 10 or 25" in match.message
    assert match.positions[1] == (0,)


def test_no_move_is_forced_and_a_grace_earns_its_throw_even_with_no_move():
    assert roll(match_at(ONE_EACH, 10, 10), 2).choices == (0,)
    stuck = roll(match_at(ONE_EACH, 80, 10), 10)
    assert (stuck.turn, stuck.choices) == (0, ())
    with pytest.raises(bw.StepError, match="Roll first"):
        stuck.decline()


def test_a_capture_sends_all_back_and_earns_a_throw_but_partners_share():
    match = play(match_at(RULES, 28, (13, 13), 2, 2), 2)
    assert (match.positions[1], match.turn) == ((0, 0, 0, 0), 0)
    match = play(match_at(RULES, 45, 2, 13, 2), 2)
    assert (match.positions[0][0], match.positions[2][0], match.turn) == (47, 13, 1)


def test_nobody_lands_on_a_castle_that_an_opponent_holds():
    assert sorted(pachisi.CASTLES) == [8, 12, 21, 25, 29, 38, 42, 46, 55, 59, 63, 72, 76]
    assert "castle" in roll(match_at(ONE_EACH, 27, 12, 2, 2), 2).message
    assert roll(match_at(ONE_EACH, 44, 2, 12, 2), 2).choices == (0,)
    assert roll(match_at(ONE_EACH, 40, 76), 2).choices == ()  # its own tip, on the way home


def test_home_needs_the_exact_throw_and_83_finishes_on_an_entering_one():
    assert "needs exactly 3" in roll(match_at(ONE_EACH, 81, 10), 4).message
    assert roll(match_at(ONE_EACH, 83, 10), 2).choices == ()
    assert play(match_at(ONE_EACH, 83, 10), 10).winners == (0,)


@pytest.mark.parametrize("table", pachisi.TABLES)
def test_no_position_is_stuck(table):
    rules = bw.Pachisi(throws=table, tokens=1)
    for at in range(84):
        state = rules.start(2, 0, ((at,), (1,)))._replace(unmoved=())
        assert any(rules.movable(state, score) for score in rules.die.scores)


@pytest.mark.parametrize("table", pachisi.TABLES)
def test_bots_that_may_pass_still_finish_and_beat_random_play(table):
    rules = bw.Pachisi(throws=table, tokens=2)
    assert bw.tournament(rules, ["hard"] * 4, 8, seed=1).games == 8
    assert bw.tournament(rules, ["hard", "random"], 60, seed=1).shares[0] > 0.5


def test_the_coach_keeps_off_83_from_which_finishing_is_slower():
    assert roll(match_at(ONE_EACH, 80, 5), 3).advice().token is None
    assert roll(match_at(ONE_EACH, 78, 5), 3).advice().token == 0


def test_the_coach_passes_rather_than_leave_a_castle_for_danger():
    match = roll(match_at(ONE_EACH, 63, 28), 2)
    assert match.advice().token is None
    assert roll(match_at(ONE_EACH, 63, 2), 2).advice().token == 0


@pytest.mark.parametrize("count", [2, 3, 4])
def test_the_drawn_squares_agree_with_the_route_for_every_seat(count):
    layout = layout_for(RULES, bw.Match(RULES, NAMES[:count]).players)

    def cell(player, position):
        x, y = layout.area(player, 0, position).centre
        return int(y // 100), int(x // 100)

    assert [cell(0, at) for at in (1, 8, 9, 16, 17, 25, 76, 83)] == [
        (11, 9),
        (18, 9),
        (18, 10),
        (11, 10),
        (10, 11),
        (9, 18),
        (18, 9),
        (11, 9),
    ]
    for player in range(count):
        route = [cell(player, at) for at in range(1, 84)]
        assert all(max(abs(a - c), abs(b - d)) == 1 for (a, b), (c, d) in pairwise(route))
        assert route[:8] == route[:-9:-1]
    for (one, here), (other, there) in product(product(range(count), range(1, 84)), repeat=2):
        if one < other:
            squares = (
                pachisi.edge_square(count, one, here),
                pachisi.edge_square(count, other, there),
            )
            assert (cell(one, here) == cell(other, there)) == (squares[0] == squares[1] is not None)
