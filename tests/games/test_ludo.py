"""With two players, Fox's position p and Owl's p + 26 (or p - 26) are the same square."""

import json

import pytest

import boardwidgets as bw
from boardwidgets.engine import events
from boardwidgets.saving import saves
from tests.helpers import match_at, roll

PLAIN = bw.Ludo()
BLOCKADES = bw.Ludo(blockades=True)


@pytest.mark.parametrize("count", [1, 5])
def test_ludo_is_for_two_to_four(count):
    with pytest.raises(bw.RulesError, match="2 to 4"):
        bw.Match(PLAIN, list("abcde")[:count])


def test_each_player_starts_with_four_tokens_in_base():
    assert bw.Match(PLAIN).positions == ((0, 0, 0, 0), (0, 0, 0, 0))


@pytest.mark.parametrize("tokens", [1, 2, 3])
def test_a_short_game_has_fewer_tokens_and_is_won_when_they_are_all_home(tokens):
    rules = bw.Ludo(tokens=tokens)
    assert bw.Match(rules).positions == ((0,) * tokens,) * 2
    match = roll(match_at(rules, (56,) + (57,) * (tokens - 1), 0), 1)
    assert match.winners == (0,)
    assert not any(isinstance(event, events.TokenHome) for event in match.record.now.events)


@pytest.mark.parametrize("tokens", [0, 5, 1.5, "two", None])
def test_a_player_has_one_to_four_tokens(tokens):
    with pytest.raises(bw.RulesError, match="1 to 4"):
        bw.Ludo(tokens=tokens)


def test_the_number_of_tokens_is_stored_only_for_a_short_game():
    def stored(rules):
        return json.loads(saves.to_text(bw.Match(rules).record))["rules"]

    assert "tokens" not in stored(PLAIN)
    assert stored(bw.Ludo(tokens=2))["tokens"] == 2


def test_two_players_sit_opposite_and_three_take_the_first_three_seats():
    assert roll(match_at(PLAIN, 27, 2), 1).positions[1] == (0, 0, 0, 0)
    assert roll(match_at(PLAIN, 14, 2, 0), 1).positions[1] == (0, 0, 0, 0)
    assert roll(match_at(PLAIN, 27, 0, 2), 1).positions[2] == (0, 0, 0, 0)


def test_only_a_6_brings_a_token_out_onto_its_start_square():
    match = roll(match_at(PLAIN, 0, 0), 5)
    assert "needs a 6" in match.message
    assert roll(match, 6).positions == ((0, 0, 0, 0), (1, 0, 0, 0))


def test_a_6_may_be_used_on_another_token_instead():
    match = roll(match_at(PLAIN, 10, 0), 6)
    assert match.choices == (0, 1)
    match.move(0)
    assert match.positions[0] == (16, 0, 0, 0)


def test_any_of_the_tokens_on_a_position_can_make_its_move():
    match = roll(match_at(PLAIN, 10, 0), 6)
    match.move(3)
    assert match.positions[0] == (10, 0, 0, 1)


def test_a_player_who_can_move_must():
    match = roll(match_at(PLAIN, (10, 20), 0), 3)
    with pytest.raises(bw.StepError, match="cannot be declined"):
        match.decline()
    assert match.choices == (0, 1)


def test_the_die_cannot_be_rolled_again_before_moving():
    match = roll(match_at(PLAIN, (10, 20), 0), 3)
    for score in (None, 6):
        with pytest.raises(bw.StepError, match="3 must be used"):
            match.roll(score)


@pytest.mark.parametrize("score", [3, 6])
def test_the_turn_passes_when_nothing_can_move_near_home_even_on_a_6(score):
    match = roll(match_at(PLAIN, (55, 56, 57, 57), 0), score)
    assert (match.turn, match.choices, match.positions[0]) == (1, (), (55, 56, 57, 57))
    assert "needs exactly 1 or 2" in match.message


def test_a_6_earns_another_roll():
    match = roll(match_at(PLAIN, (10, 57, 57, 57), 0), 6)
    assert match.turn == 0
    assert "A 6 earns another roll" in match.message


def test_a_third_6_is_not_played_and_the_first_two_moves_stand():
    match = roll(match_at(PLAIN, (10, 57, 57, 57), 0), 6, 6, 6)
    assert (match.positions[0][0], match.turn) == (22, 1)
    assert "third 6" in match.message
    assert roll(match, 6).positions[1][0] == 1  # Owl's first 6 is not a fourth


def test_sixes_are_counted_across_choices():
    match = match_at(PLAIN, (10, 20), 0)
    for _ in range(2):
        roll(match, 6).move(0)
    assert (roll(match, 6).choices, match.turn) == ((), 1)


def test_landing_on_rivals_sends_them_all_back():
    match = roll(match_at(PLAIN, 2, (31, 31, 40)), 3)
    assert (match.positions[1], match.turn) == ((0, 0, 40, 0), 1)
    assert match.message.count("captured") == 1


def test_passing_over_a_rival_does_nothing():
    assert roll(match_at(PLAIN, 2, 31), 4).positions[1][0] == 31


@pytest.mark.parametrize("safe", [9, 14, 22, 27, 35, 40, 48])
def test_nobody_is_captured_on_a_star_or_a_start_square(safe):
    theirs = (safe + 25) % 52 + 1
    match = roll(match_at(PLAIN, safe - 1, theirs), 1)
    assert (match.positions[0][0], match.positions[1][0]) == (safe, theirs)
    assert "safe square" in match.message


def test_coming_out_does_not_capture_on_the_start_square():
    assert roll(match_at(PLAIN, 0, 27), 6).positions[1][0] == 27


def test_a_home_lane_is_its_owners_alone():
    assert roll(match_at(PLAIN, 51, (26, 28)), 1).positions == ((52, 0, 0, 0), (26, 28, 0, 0))
    assert roll(match_at(PLAIN, 24, (52, 54)), 2).positions[1] == (52, 54, 0, 0)


def test_a_lane_token_does_not_jump_home_on_a_6_so_another_must_move():
    assert roll(match_at(PLAIN, (52, 10, 57, 57), 0), 6).positions[0] == (52, 16, 57, 57)


def test_the_first_with_all_four_home_wins():
    match = roll(match_at(PLAIN, (51, 57, 57, 57), 0), 6)
    assert (match.over, match.winners, match.places) == (True, (0,), (0, 1))


def test_plain_rules_have_no_blockades_and_no_bonus_rolls():
    assert roll(match_at(PLAIN, 2, (30, 30)), 4).positions[0][0] == 6
    assert roll(match_at(PLAIN, 2, 31), 3).turn == 1
    assert roll(match_at(PLAIN, 55, 0), 2).turn == 1


def test_the_only_possible_move_plays_itself():
    match = roll(match_at(PLAIN, (10, 10, 56), 0), 3)
    assert (match.choices, match.positions[0]) == ((), (13, 10, 56, 0))


def test_a_capture_or_reaching_home_can_earn_a_roll():
    assert roll(match_at(bw.Ludo(capture_bonus=True), 2, 31), 3).turn == 0
    assert roll(match_at(bw.Ludo(capture_bonus=True), 55, 0), 2).turn == 1
    assert roll(match_at(bw.Ludo(home_bonus=True), 55, 0), 2).turn == 0
    assert roll(match_at(bw.Ludo(home_bonus=True), 2, 31), 3).turn == 1


def test_a_capture_with_a_6_earns_one_roll_not_two():
    match = roll(match_at(bw.Ludo(capture_bonus=True), (2, 57, 57, 57), 34), 6)
    assert match.positions[1][0] == 0
    assert roll(match, 2).turn == 1


def test_any_roll_but_a_6_ends_a_run_of_sixes():
    match = roll(match_at(bw.Ludo(capture_bonus=True), (2, 57, 57, 57), 42), 6, 6, 2, 6)
    assert (match.positions[0][0], match.turn) == (22, 0)


@pytest.mark.parametrize("score", [2, 4])
def test_a_blockade_cannot_be_captured_or_passed(score):
    match = roll(match_at(BLOCKADES, 2, (30, 30)), score)
    assert match.positions == ((2, 0, 0, 0), (30, 30, 0, 0))
    assert "blockade" in match.message


def test_a_token_may_stop_short_of_a_blockade_and_its_owner_passes_freely():
    assert roll(match_at(BLOCKADES, 2, (30, 30)), 1).positions[0][0] == 3
    match = roll(match_at(BLOCKADES, (2, 4, 4), 0), 5)
    match.move(0)
    assert match.positions[0][0] == 7


def test_on_a_safe_square_rivals_may_land_beside_a_blockade_but_not_pass():
    assert roll(match_at(BLOCKADES, 7, (35, 35)), 3).positions[0][0] == 7
    match = roll(match_at(BLOCKADES, 7, (35, 35)), 2)
    assert match.positions == ((9, 0, 0, 0), (35, 35, 0, 0))
    roll(match, 1, 1)  # having landed, Fox may leave
    assert match.positions[0][0] == 10


def test_two_colours_together_are_no_blockade():
    assert roll(match_at(BLOCKADES, 7, 48, 35), 3).positions[0][0] == 10


def test_a_blockade_just_past_the_turn_into_the_lane_is_not_in_the_way():
    assert roll(match_at(BLOCKADES, 50, (26, 26)), 4).positions[0][0] == 54


def test_a_1_can_also_bring_a_token_out_but_earns_no_roll():
    match = roll(match_at(bw.Ludo(enter_on=(1, 6)), 0, 0), 1)
    assert (match.positions[0][0], match.turn) == (1, 1)


def test_a_token_can_come_out_further_along_and_capture_there():
    match = roll(match_at(bw.Ludo(enter_at=7), 0, (33, 30)), 6)
    assert match.positions == ((7, 0, 0, 0), (0, 30, 0, 0))


@pytest.mark.parametrize(("enter_at", "ends_on"), [(1, 1), (2, 0)])
def test_coming_out_is_a_move_that_a_blockade_can_stop(enter_at, ends_on):
    rules = bw.Ludo(blockades=True, enter_at=enter_at)
    assert roll(match_at(rules, 0, (27, 27)), 6).positions[0][0] == ends_on


def test_playing_on_a_finished_player_rolls_no_more():
    last = (51, 57, 57, 57)
    match = roll(match_at(bw.Ludo(play_on=True, home_bonus=True), last, 0, last), 6)
    assert (match.over, match.turn) == (False, 1)
    assert roll(match, 1, 1).turn == 1
    assert roll(match, 1, 5).places == (0, 2, 1)


def test_at_the_bell_all_four_positions_are_added():
    match = match_at(bw.Ludo(timed=True), 50, (20, 20, 20))
    match.time_up()
    assert match.places == (1, 0)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"enter_at": 8}, "1 to 7, not 8"),
        ({"enter_on": ()}, "1 to 6, not 0"),
        ({"enter_on": (7,)}, "1 to 6, not 7"),
        ({"enter_on": "6"}, "a list"),
        ({"blockades": "yes"}, "True or False"),
    ],
)
def test_a_bad_house_rule_is_refused_with_what_is_allowed(options, cause):
    with pytest.raises(bw.RulesError, match=cause):
        bw.Ludo(**options)


def test_rivals_cannot_be_set_up_on_one_unsafe_square():
    with pytest.raises(bw.RulesError, match="share only"):
        match_at(PLAIN, 5, 31)
