import pytest

import boardwidgets as bw
from tests.helpers import match_at, roll


def plain(jumps=None, **options):
    return bw.SnakesAndLadders(bw.Board(jumps), **options)


@pytest.mark.parametrize("count", [1, 2, 6])
def test_one_to_six_can_play(count):
    assert len(bw.Match(plain(), list("abcdef")[:count]).positions) == count


@pytest.mark.parametrize("count", [0, 7])
def test_other_numbers_of_players_are_refused(count):
    with pytest.raises(bw.RulesError, match="1 to 6"):
        bw.Match(plain(), list("abcdefg")[:count])


def test_play_goes_round_in_seat_order():
    match = match_at(plain(), 0, 0, 0, first=1)
    assert [roll(match, 1).turn for _ in range(4)] == [2, 0, 1, 2]


def test_tokens_start_off_the_board_so_a_first_3_lands_on_3():
    match = bw.Match(bw.SnakesAndLadders(), first=0)
    assert match.positions == ((0,), (0,))
    assert roll(match, 3).positions == ((3,), (0,))


def test_a_ladder_climbs_and_a_snake_slides():
    match = roll(match_at(bw.SnakesAndLadders(), 0, 12), 4)
    assert match.message == "Fox rolled 4. On to 4. Up the ladder to 14!"
    assert roll(match, 4).positions == ((14,), (6,))
    assert match.message == "Owl rolled 4. On to 16. Down the snake to 6!"


def test_passing_a_jump_or_landing_on_its_far_end_does_nothing():
    assert roll(match_at(plain({4: 14, 16: 6}), 0, 12), 6, 2).positions == ((6,), (14,))


def test_not_even_a_6_earns_another_roll():
    assert roll(match_at(plain(), 0, 0), 6).turn == 1


def test_tokens_share_squares_without_capture():
    assert roll(match_at(plain(), 2, 5), 3).positions == ((5,), (5,))


def test_the_last_square_needs_an_exact_roll():
    match = roll(match_at(plain(), 97, 0), 5)
    assert (match.positions[0], match.turn) == ((97,), 1)
    assert "needs exactly 3" in match.message
    assert roll(match, 1, 3).winners == (0,)


def test_a_ladder_to_the_last_square_wins():
    match = roll(match_at(bw.SnakesAndLadders(), 77, 0), 3)
    assert (match.over, match.winners) == (True, (0,))


def test_a_snake_on_the_last_square_is_ignored():
    assert roll(match_at(plain({100: 5}), 99, 0), 1).winners == (0,)
    assert roll(match_at(plain({80: 100, 100: 80}), 79, 0), 1).winners == (0,)


def test_a_jump_that_ends_on_another_goes_on():
    match = roll(match_at(plain({3: 20, 20: 8, 8: 50}), 0, 0), 3)
    assert match.positions[0] == (50,)
    assert match.message.endswith("Up the ladder to 20! Down the snake to 8! Up the ladder to 50!")


def test_without_chaining_only_the_square_landed_on_counts():
    assert roll(match_at(plain({3: 20, 20: 8}, chain=False), 0, 0), 3).positions[0] == (20,)


def test_a_token_that_does_not_move_triggers_nothing():
    rules = plain({90: 98, 98: 50}, chain=False)
    assert roll(match_at(rules, 89), 1, 5).positions == ((98,),)
    shells = plain({90: 98, 98: 50}, chain=False, die=bw.Cowries(6))
    assert roll(match_at(shells, 98), 0).positions == ((98,),)


def test_the_first_home_wins_and_the_rest_are_placed_by_distance():
    match = roll(match_at(plain(), 99, 10, 40), 1)
    assert (match.over, match.winners, match.places) == (True, (0,), (0, 2, 1))


def test_playing_on_gives_second_and_third_places():
    match = roll(match_at(plain(play_on=True), 99, 50, 98, 97), 1)
    assert (match.over, match.winners, match.places) == (False, (0,), (0,))
    roll(match, 1, 1, 3)
    assert match.turn == 1  # Fox has finished, and is passed over
    roll(match, 1, 1)
    assert (match.over, match.places, match.ranks) == (True, (0, 3, 2, 1), (1, 4, 3, 2))


def test_bounce_counts_up_and_back():
    match = roll(match_at(plain(finish="bounce"), 98), 5)
    assert match.positions == ((97,),)
    assert match.record.now.events[1].path == (99, 100, 99, 98, 97)


def test_a_snake_where_the_bounce_ends_applies():
    assert roll(match_at(bw.SnakesAndLadders(finish="bounce"), 99), 3).positions == ((78,),)


def test_bouncing_back_to_the_same_square_is_a_move():
    rules = plain({98: 50}, finish="bounce", chain=False)
    assert roll(match_at(rules, 98), 4).positions == ((50,),)


def test_no_bounce_goes_below_square_1():
    rules = bw.SnakesAndLadders(bw.Board(size=5), finish="bounce", die=bw.Die(12))
    assert roll(match_at(rules, 4), 12).positions == ((1,),)


def test_reaching_or_passing_the_end_wins():
    match = roll(match_at(plain(finish="reach"), 98, 0), 6)
    assert (match.positions[0], match.winners) == ((100,), (0,))


def test_a_team_has_one_token_and_its_members_take_turns():
    teams = [bw.Team("Reds", ["Ana", "Ben", "Cy"]), bw.Team("Blues", ["Di", "Ed"])]
    match = bw.Match(plain(), teams, first=0)
    rollers = [roll(match, 1).message.split(" (")[0] for _ in range(8)]
    assert rollers == ["Ana", "Di", "Ben", "Ed", "Cy", "Di", "Ana", "Ed"]
    assert match.positions == ((4,), (4,))


def test_with_two_tokens_the_player_chooses():
    match = roll(match_at(plain(tokens=2), (0, 0), (0, 0)), 3, 1)
    assert match.positions == ((3, 0), (1, 0))  # two tokens on one square are one move
    assert roll(match, 2).choices == (0, 1)
    match.move(1)
    assert match.positions[0] == (3, 2)


def test_with_two_tokens_a_player_who_can_move_must():
    match = roll(match_at(plain({15: 2}, tokens=2), (98, 10), 0), 5)
    assert match.positions[0] == (98, 2)


@pytest.mark.parametrize("finish", ["exact", "bounce", "reach"])
def test_with_two_tokens_both_must_get_home_and_one_at_home_stays(finish):
    match = roll(match_at(plain(tokens=2, finish=finish), (100, 97)), 1)
    assert (match.positions, match.over) == (((100, 98),), False)
    assert roll(match, 2).over


def test_a_timed_round_is_20_minutes_unless_set():
    assert bw.Match(plain(timed=True)).seconds_left == 1200
    assert bw.Match(plain(minutes=5)).seconds_left == 300
    assert bw.Match(plain()).seconds_left is None


def test_at_the_bell_the_highest_square_wins():
    match = match_at(plain(timed=True), 30, 70, 50)
    match.time_up()
    assert (match.over, match.places, match.seconds_left) == (True, (1, 2, 0), 0)


def test_a_tie_at_the_bell_is_shared():
    match = match_at(plain(timed=True), 70, 30, 70)
    match.time_up()
    assert (match.winners, match.ranks) == ((0, 2), (1, 3, 1))


def test_a_tie_at_the_bell_is_rolled_off_until_one_is_highest():
    match = match_at(plain(timed=True, tie="roll"), 70, 30, 70, 70, first=1)
    match.time_up()
    assert (match.over, match.turn) == (False, 0)
    assert roll(match, 2, 5, 5).turn == 2
    assert roll(match, 1, 4).ranks == (2, 4, 2, 1)
    assert match.positions == ((70,), (30,), (70,), (70,))


def test_a_die_that_always_ties_shares_the_win():
    match = match_at(plain(timed=True, tie="roll", die=bw.Die(1)), 70, 70)
    match.time_up()
    assert match.winners == (0, 1)


def test_finishing_before_the_bell_wins_as_usual():
    match = roll(match_at(plain(timed=True), 99, 0), 1)
    with pytest.raises(bw.StepError, match="over"):
        match.time_up()
    assert match.winners == (0,)


def test_at_the_bell_two_tokens_are_added_and_an_unused_throw_is_lost():
    match = roll(match_at(plain(timed=True, tokens=2), (60, 1), (31, 31)), 6)
    match.time_up()
    assert (match.winners, match.choices) == ((1,), ())


def test_places_won_before_the_bell_stand():
    match = roll(match_at(plain(timed=True, play_on=True, tie="roll"), 99, 20, 20), 1)
    match.time_up()
    assert match.ranks == (1, 2, 2)


def test_a_short_game_gives_everyone_else_one_more_turn():
    match = roll(match_at(plain(short_game=50), 10, 47, 48, first=1), 3)
    assert "one more turn" in match.message
    assert not roll(match, 5).over
    assert roll(match, 6).places == (2, 1, 0)


def test_a_short_game_counts_where_the_move_ends():
    assert not roll(match_at(plain({51: 9}, short_game=50), 48), 3).over
    assert roll(match_at(plain({3: 60}, short_game=50), 0), 3).over


def test_a_short_game_shares_a_tie():
    assert roll(match_at(plain(short_game=50, tie="roll"), 47, 48), 3, 2).winners == (0, 1)


def test_either_token_starts_the_final_round_and_furthest_adds_both():
    match = roll(match_at(plain(short_game=50, tokens=2), (1, 49), (30, 30)), 1)
    match.move(1)
    assert roll(match, 1).places == (1, 0)


def test_whichever_ending_comes_first_ends_the_game():
    rules = plain({4: 100}, short_game=50, timed=True)
    assert roll(match_at(rules, 49, 0, 0), 1, 4).winners == (1,)
    match = roll(match_at(rules, 49, 48), 1)
    match.time_up()
    assert match.winners == (0,)


def test_a_final_round_ends_even_when_its_starter_has_finished():
    rules = plain({4: 100}, short_game=50, play_on=True)
    assert roll(match_at(rules, 0, 5, 9), 4, 1, 1).places == (0, 2, 1)


def test_six_snakes_in_a_row_are_refused_with_the_squares_named():
    wall = dict.fromkeys(range(41, 47), 2)
    with pytest.raises(bw.RulesError, match=r"square 40 .*41, 42, 43, 44, 45 and 46") as refusal:
        plain(wall)
    assert "reach" not in str(refusal.value)


def test_a_trap_is_refused_even_when_a_ladder_offers_a_way_round_it():
    with pytest.raises(bw.RulesError, match="square 40"):
        plain(dict.fromkeys(range(41, 47), 39) | {3: 90})


def test_a_trap_that_no_token_can_reach_is_allowed_but_cannot_be_started_in():
    rules = plain(dict.fromkeys(range(1, 7), 90) | dict.fromkeys(range(41, 47), 39))
    assert rules.destination(0, 2) == 90
    with pytest.raises(bw.RulesError, match="square 40"):
        match_at(rules, 40)


def test_two_dice_cannot_finish_exactly_and_the_message_suggests_reach():
    with pytest.raises(bw.RulesError, match=r'square 99 .*finish="reach"'):
        bw.SnakesAndLadders(die=bw.Dice(2))
    assert bw.SnakesAndLadders(die=bw.Dice(2), finish="reach").destination(99, 2) == 100


def test_a_chain_as_long_as_the_largest_board_is_followed():
    board = bw.Board({square: square + 1 for square in range(1, 1000)}, size=1000)
    assert roll(match_at(bw.SnakesAndLadders(board), 0), 1).over


def test_a_label_is_told_on_landing():
    rules = bw.SnakesAndLadders(bw.Board({4: 14}, labels={4: "kindness"}))
    assert "4 (kindness)" in roll(match_at(rules, 0), 4).message


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"finish": "bouncy"}, "'exact', 'bounce' or 'reach', not 'bouncy'"),
        ({"tokens": 3}, "1 to 2, not 3"),
        ({"die": 6}, r"Die\(6\).*not 6"),
        ({"board": {4: 14}}, r"Board\(.*not \{4: 14\}"),
        ({"chain": "no"}, "True or False, not 'no'"),
        ({"short_game": 101}, "1 to 100, not 101"),
        ({"short_game": True}, "not True"),
        ({"minutes": 0}, "minutes"),
        ({"minutes": float("nan")}, "minutes"),
        ({"tie": "toss"}, "'roll' or 'share'"),
        ({"die": bw.Cowries(6, mouth_up=0)}, "the start could never finish"),
    ],
)
def test_a_bad_option_is_refused_with_what_is_allowed(options, cause):
    with pytest.raises(bw.RulesError, match=cause):
        bw.SnakesAndLadders(**options)


@pytest.mark.parametrize(("square", "promises_a_turn"), [(48, True), (78, False)])
def test_a_short_game_won_outright_promises_no_more_turns(square, promises_a_turn):
    match = bw.Match(
        bw.SnakesAndLadders(short_game=50 if square < 50 else 90),
        first=0,
        positions=[[square], [0]],
    )
    match.roll(2)
    assert ("one more turn" in match.message) == promises_a_turn
