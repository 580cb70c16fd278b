"""Pupils' own rules, by their numbers in the manual, and how they mix with the other options."""

import json
import re
from dataclasses import replace
from fractions import Fraction
from itertools import count
from pathlib import Path

import pytest

import boardwidgets as bw
from boardwidgets import narration
from boardwidgets.activities.counting.model.stages import rules_for
from boardwidgets.engine.square_rules import SquareRule
from boardwidgets.rule_book import describe_die, written_rules
from boardwidgets.saving import saves
from boardwidgets.saving.game_files import MadeGame, read_game
from boardwidgets.strategy import coach
from tests.helpers import NAMES, match_at, play, roll

SAMPLES = Path(__file__).parents[1] / "samples"
DECK = bw.Deck([("1 + 1", "2")])
TWO_DICE = [bw.Die(6), bw.Spinner([0, 1, 1, 5])]


def game(squares=None, jumps=None, **options):
    return bw.SnakesAndLadders(bw.Board(jumps, size=30), squares=squares, **options)


def squares_of(match):
    return [square for tokens in match.positions for square in tokens]


def test_1_a_rule_acts_where_a_move_ends_after_any_snakes_and_ladders():
    rules = game({9: "roll again"}, {3: 9, 12: 9})
    assert roll(match_at(rules, 0, 0), 3).turn == 0
    assert roll(match_at(rules, 11, 0), 1).turn == 0
    assert roll(match_at(rules, 8, 0), 2).turn == 1


@pytest.mark.parametrize("rule", ["roll again", "miss a turn", "swap", "back 3"])
def test_1_a_token_that_does_not_move_triggers_nothing(rule):
    match = roll(match_at(game({27: rule}), 27, 28), 6)
    assert match.message == "Fox rolled 6. No move: Fox needs exactly 3 to get home."
    assert (match.turn, roll(match, 6).turn, squares_of(match)) == (1, 0, [27, 28])


def test_1_no_rule_goes_on_the_last_square_or_the_start_of_a_jump():
    with pytest.raises(bw.RulesError, match="Square 30 is the finish"):
        game({30: "swap"})
    with pytest.raises(bw.RulesError, match="snake or ladder starts on square 3"):
        game({3: "swap"}, {3: 9})


def test_2_a_missed_turn_passes_with_no_roll_and_counts_as_a_turn():
    match = roll(match_at(game({5: "miss a turn"}), 0, 0), 5)
    assert match.message == "Fox rolled 5. On to 5. Fox must miss a turn!"
    assert roll(match, 1).message == "Owl rolled 1. On to 1. Fox misses this turn."
    now = match.record.now
    assert (match.turn, now.turns, now.throws) == (1, (2, 1), (1, 1))
    assert roll(match, 1).turn == 0


def test_2_a_player_alone_misses_a_turn_too():
    match = roll(match_at(game({5: "miss a turn"}), 0), 5)
    assert (match.turn, match.record.now.turns) == (0, (2,))


def test_2_a_missed_turn_stays_with_a_player_who_is_swapped():
    match = roll(match_at(game({5: "miss a turn", 2: "swap"}), 0, 0), 5, 2)
    assert (squares_of(match), match.turn) == ([2, 5], 1)
    assert [roll(match, 1).turn for _ in range(3)] == [0, 1, 0]


def test_3_roll_again_is_another_roll_in_the_same_turn():
    match = roll(match_at(game({2: "roll again", 4: "roll again"}), 0, 0), 2)
    assert match.message == "Fox rolled 2. On to 2. Fox rolls again!"
    roll(match, 2, 1)
    assert (squares_of(match), match.turn, match.record.now.turns) == ([5, 0], 1, (1, 0))


def test_4_back_and_forward_go_their_length_and_stop_at_the_first_or_last_square():
    rules = game({2: "back 5", 9: "back 3", 12: "forward 2", 28: "forward 9"})
    ends = [roll(match_at(rules, start), 1).positions[0][0] for start in (1, 8, 11, 27)]
    assert ends == [1, 6, 14, 30]
    assert roll(match_at(rules, 8), 1).message.endswith("On to 9. Go back 3 squares! Now on 6.")
    assert roll(match_at(rules, 27, 0), 1).winners == (0,)


@pytest.mark.parametrize(("chain", "ends"), [(True, [20, 20]), (False, [9, 6])])
def test_4_back_and_forward_chain_as_snakes_and_ladders_do(chain, ends):
    rules = game({9: "back 3"}, {3: 9, 6: 20}, chain=chain)
    assert squares_of(roll(match_at(rules, 2, 8), 1, 1)) == ends


def test_5_a_swap_is_with_the_rival_furthest_ahead():
    match = roll(match_at(game({4: "swap"}), 3, 9, 20, 1), 1)
    assert squares_of(match) == [20, 9, 4, 1]
    assert match.message.endswith("Swap places! Fox goes up to 20, and Frog goes back to 4.")


def test_5_there_is_no_swap_unless_a_rival_is_ahead():
    match = roll(match_at(game({4: "swap"}), 3, 4, 1), 1)
    assert squares_of(match) == [4, 4, 1]
    assert match.message.endswith("Nobody is ahead, so Fox stays.")


def test_5_of_several_leaders_a_swap_is_with_the_next_to_play():
    match = roll(match_at(game({4: "swap"}), 20, 3, 9, 20, first=1), 1)
    assert squares_of(match) == [20, 20, 9, 4]


@pytest.mark.parametrize("rule", ["miss a turn", "roll again", "swap", "back 3", "wait for 6"])
def test_5_neither_square_acts_again_after_a_swap(rule):
    match = roll(match_at(game({4: "swap", 20: rule}), 3, 20), 1)
    assert (squares_of(match), match.turn) == ([20, 4], 1)
    assert squares_of(roll(match, 1, 2)) == [22, 5]


def test_6_a_waiting_token_leaves_only_on_that_score_and_moves_by_it():
    match = roll(match_at(game({4: "wait for 3"}), 0), 4)
    assert match.message.endswith("Fox must wait here for a roll of 3!")
    assert roll(match, 6).message == "Fox rolled 6. No move: Fox is waiting for a roll of 3."
    assert squares_of(roll(match, 1, 3)) == [7]


def test_7_a_head_start_gives_each_seat_its_first_square_where_nothing_acts():
    rules = game({5: "miss a turn", 7: "wait for 6"}, {3: 20}, head_start=[3, 5, 7])
    match = bw.Match(rules)
    assert squares_of(match) == [3, 5, 7]
    assert squares_of(roll(match, 1, 1, 1)) == [4, 6, 8]


def test_7_a_token_that_comes_back_to_its_head_start_must_wait_there():
    match = bw.Match(game({7: "wait for 6", 8: "back 1"}, head_start=[7]))
    assert squares_of(roll(match, 1, 2)) == [7]


def test_7_each_seat_throws_its_own_die_whether_seeded_or_real():
    match = play(bw.Match(game(die=[bw.Spinner([1, 2]), bw.Spinner([0, 1, 5])]), seed=1), 16)
    throws = match.record.cup.made.items()
    scores = [{throw.score for (who, _), throw in throws if who == seat} for seat in (0, 1)]
    assert scores == [{1, 2}, {0, 1, 5}]
    match = roll(bw.Match(game(die=TWO_DICE)), 3)
    with pytest.raises(bw.StepError, match=r"Spinner\(\[0, 1, 1, 5\]\) cannot throw 3"):
        match.roll(3)


@pytest.mark.parametrize("options", [{"die": TWO_DICE}, {"head_start": [0, 0]}])
def test_7_with_either_seat_0_starts_and_every_seat_is_filled(options):
    rules = game(**options)
    assert {bw.Match(rules, seed=seed).message for seed in range(9)} == {"Fox goes first."}
    with pytest.raises(bw.RulesError, match="first player always starts"):
        bw.Match(rules, first=1)
    with pytest.raises(bw.RulesError, match="must number 2, not more"):
        bw.Match(rules, NAMES[:3])


def test_8_a_spinner_has_equal_sectors_and_a_0_does_not_move():
    spinner = bw.Spinner([5, 1, 0, 1])
    assert spinner.chances == {0: Fraction(1, 4), 1: Fraction(1, 2), 5: Fraction(1, 4)}
    match = roll(match_at(game({4: "roll again"}, die=spinner), 4, 0), 0)
    assert (squares_of(match), match.turn, match.message) == ([4, 0], 1, "Fox rolled 0. No move.")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"squares": {7: "wait for 9"}}, "square 7 would wait for ever.*cannot score 9"),
        ({"squares": {7: "wait for 6"}, "die": TWO_DICE}, "Player 2.*square 7 would wait"),
        ({"squares": {27: "wait for 6"}}, "square 27 could never finish.*Reach or pass"),
        ({"squares": {7: "wait for 2", 9: "back 2"}}, "square 7.*the rule on square 7 or 9"),
        ({"die": bw.Spinner([0, 0])}, "the start could never finish.*more than 0"),
        ({"die": [bw.Die(6), bw.Spinner([0])], "head_start": [0, 3]}, "Player 2.*square 3"),
        ({"squares": {5: "forward 3", 8: "back 3"}}, "loop: 5 to 8 to 5"),
        ({"squares": {8: "back 3"}, "jumps": {5: 8}}, "loop: 5 to 8 to 5"),
        ({"squares": {4: "roll again", 6: "back 2"}, "die": bw.Spinner([2])}, "square 4 could"),
        ({"die": bw.Spinner([2]), "head_start": [0, 3]}, "Player 2.*square 29 could never"),
    ],
)
def test_9_rules_that_might_never_end_are_refused_with_the_square_named(options, cause):
    with pytest.raises(bw.RulesError, match=cause):
        game(**options)


def test_9_a_trap_that_no_token_can_reach_is_allowed_until_one_is_put_there():
    rules = game({3: "wait for 9"}, head_start=[4, 5])
    with pytest.raises(bw.RulesError, match="square 3 would wait for ever"):
        match_at(rules, 1, 5)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"squares": {5: "mis a turn"}}, "square 5 cannot be used.*'wait for 6', not 'mis a turn'"),
        ({"squares": {5: "back"}}, "'back 3'.*not 'back'"),
        ({"squares": {5: "swap 2"}}, "not 'swap 2'"),
        ({"squares": {5: "back 1 2"}}, "not 'back 1 2'"),
        ({"squares": {5: "back -2"}}, "not 'back -2'"),
        ({"squares": {5: "back 0"}}, "square 5.*1 to 1,000, not 0"),
        ({"squares": {5: "back " + "9" * 9999}}, "square 5 cannot be used"),
        ({"squares": {5: 3}}, "square 5.*not 3"),
        ({"squares": {0: "swap"}}, "not 0"),
        ({"squares": {31: "swap"}}, "Square 31 is not on the board"),
        ({"squares": {1: "back 2"}}, "Square 1 is the first"),
        ({"squares": ["swap"]}, "squares must be something like"),
        ({"die": [1, 2, 3]}, "use Spinner"),
        ({"die": []}, "1 to 6, not 0"),
        ({"die": [bw.Die(6), "six"]}, "not 'six'"),
        ({"die": [bw.Die(41)]}, "40 different scores"),
        ({"head_start": 3}, "must be a list"),
        ({"head_start": count()}, "1 to 6, not more"),
        ({"head_start": [0, 30]}, "0 to 29, not 30"),
        ({"head_start": [0, 1, 2], "die": TWO_DICE}, "Dice: 2. Head starts: 3"),
        ({"head_start": [0, 20], "short_game": 20}, "0 to 19, not 20"),
        ({"colours": "plaid"}, "'sea'.*not 'plaid'"),
        ({"squares": {5: "swap"}, "tokens": 2}, "swap on square 5 needs one token each"),
        ({"squares": {5: "wait for 6"}, "tokens": 2, "head_start": [5]}, "start on square 5"),
    ],
)
def test_a_bad_rule_or_mix_is_refused_with_its_cause(options, cause):
    with pytest.raises(bw.RulesError, match=cause):
        game(**options)


def test_too_many_swaps_are_refused():
    with pytest.raises(bw.RulesError, match="100 swaps at most"):
        bw.SnakesAndLadders(bw.Board(size=200), squares=dict.fromkeys(range(1, 102), "swap"))


@pytest.mark.parametrize("sectors", [[], [1, -1], [1.5], "115", count()])
def test_a_bad_spinner_is_refused(sectors):
    with pytest.raises(bw.RulesError, match="spinner"):
        bw.Spinner(sectors)


def test_rules_are_equal_however_they_were_typed_and_show_what_they_use():
    typed = game({"9": " Back3 ", 5: "MISS  A\tTURN"}, die=TWO_DICE, head_start=[0, 3])
    built = game({5: SquareRule("miss a turn"), 9: "back 3"}, die=(*TWO_DICE,), head_start=(0, 3))
    assert len({typed, built, replace(typed)}) == 1
    assert "squares={5: 'miss a turn', 9: 'back 3'}, head_start=(0, 3), finish" in repr(typed)
    assert "squares" not in repr(game())


def test_a_waiting_token_leaves_its_partner_free_and_the_player_misses_the_turn():
    match = roll(match_at(game({4: "wait for 6", 9: "miss a turn"}, tokens=2), (4, 7), 0), 2, 1)
    assert (match.positions[0], match.turn) == ((4, 9), 1)
    assert roll(match, 1).choices == (0, 1)


@pytest.mark.parametrize(
    ("rule", "answer", "end"),
    [("back 3", "2", 5), ("back 3", "7", 2), ("forward 3", "2", 8), ("forward 3", "7", 5)],
)
def test_back_and_forward_ask_questions_as_snakes_and_ladders_do(rule, answer, end):
    match = roll(match_at(game({5: rule}, deck=DECK), 0, 0), 5)
    assert f"This square sends you {rule.split()[0]}!" in match.message
    match.answer(answer)
    assert squares_of(match) == [end, 0]


@pytest.mark.parametrize(("answer", "turn"), [("2", 0), ("7", 1)])
def test_a_move_that_a_wrong_answer_takes_back_triggers_nothing(answer, turn):
    rules = game({2: "roll again", 5: "roll again"}, deck=DECK, every_turn=True)
    match = roll(match_at(rules, 2, 0), 3)
    match.answer(answer)
    assert match.turn == turn


def test_bouncing_back_to_the_same_square_makes_its_rule_act_again():
    assert roll(match_at(game({28: "roll again"}, finish="bounce"), 28, 0), 4).turn == 0


def test_in_a_final_round_a_missed_turn_is_the_last_turn_and_an_extra_roll_is_taken():
    rules = game({5: "miss a turn", 20: "roll again"}, short_game=20)
    match = roll(match_at(rules, 4, 19), 1, 1)
    assert (match.over, match.turn) == (False, 1)
    assert roll(match, 2).message.endswith("Fox misses this turn. Owl wins by getting furthest!")


def test_a_swap_in_the_final_round_can_win():
    match = roll(match_at(game({5: "swap"}, short_game=20), 19, 4), 1, 1)
    assert match.winners == (1,)


def test_nobody_swaps_with_a_player_who_has_finished():
    match = roll(match_at(game({5: "swap"}, play_on=True), 29, 4, 9), 1, 1)
    assert squares_of(match) == [30, 9, 5]


def test_in_a_roll_off_each_throws_their_own_die_and_nobody_misses_it():
    rules = game({5: "miss a turn"}, die=TWO_DICE, timed=True, tie="roll")
    match = roll(match_at(rules, 4, 5), 1)
    match.time_up()
    assert roll(match, 4, 5).winners == (1,)


def test_a_tie_at_the_bell_is_shared_if_a_die_has_only_one_score():
    match = bw.Match(game(die=[bw.Spinner([1]), bw.Die(1), bw.Die(6)], timed=True, tie="roll"))
    match.time_up()
    assert match.winners == (0, 1, 2)


def test_a_team_member_takes_the_extra_roll_and_the_next_member_misses_the_turn():
    rules = game({1: "roll again", 2: "miss a turn"})
    match = bw.Match(rules, [bw.Team("Reds", ["Ana", "Ben", "Cy"])], first=0)
    assert [roll(match, 1).message[:2] for _ in range(3)] == ["An", "An", "Cy"]


def test_squares_that_count_differently_are_named_by_their_numbers():
    rules = game({5: "back 3"}, count_in=10)
    assert roll(match_at(rules, 4), 1).message.endswith("Go back 3 squares! Now on 20.")
    assert narration.describe_square(rules, 5) == "Square 50. If you stop on 50, go back 3 squares."


def test_undo_brings_back_a_turn_that_was_still_to_be_missed():
    match = roll(match_at(game({5: "miss a turn"}), 0, 0), 5, 1)
    match.undo()
    assert roll(match, 2).message.endswith("Fox misses this turn.")


@pytest.mark.parametrize(
    ("squares", "token", "reason"),
    [
        ({12: "roll again"}, 0, "roll again"),
        ({12: "forward 4"}, 0, "sent forward"),
        ({17: "miss a turn"}, 0, "dodge rule"),
        ({12: "back 9"}, 1, "dodge rule"),
        ({12: "back 1", 17: "back 9"}, 0, "sent back"),
        ({12: "wait for 6", 17: "miss a turn"}, 1, "miss a turn"),
    ],
)
def test_hard_weighs_the_rules_and_the_coach_says_what_they_do(squares, token, reason):
    match = roll(match_at(game(squares, tokens=2, finish="reach"), (10, 15), 0), 2)
    assert match.advice() == (token, coach.REASONS[reason])


def test_hard_judges_a_square_by_its_own_seats_die():
    dice = [bw.Spinner([1, 2, 2, 2]), bw.Spinner([1, 2, 1, 1])]
    rules = game({12: "wait for 1", 17: "wait for 2"}, die=dice, tokens=2, finish="reach")
    chosen = [roll(match_at(rules, (10, 15), (10, 15), first=seat), 2).advice() for seat in (0, 1)]
    assert [advice.token for advice in chosen] == [1, 0]


def test_a_tournament_of_bots_gives_every_entrant_every_seat():
    rules = game(die=[bw.Spinner([1]), bw.Spinner([6])], finish="reach")
    assert bw.tournament(rules, ["easy", "medium", "hard"], 30, seed=1).wins == (10, 10, 10)
    with pytest.raises(bw.RulesError, match="head start for 3"):
        bw.tournament(game(head_start=[0, 1, 2]), ["easy", "hard"], 10)


@pytest.mark.parametrize("options", [{"die": TWO_DICE}, {"squares": {5: "swap"}}])
def test_counting_on_refuses_such_rules(options):
    with pytest.raises(bw.RulesError, match="Use play"):
        rules_for(game(**options))


def test_a_made_game_travels_whole_and_an_older_one_keeps_its_text():
    new = (SAMPLES / "v2-game.json").read_text().strip()
    made = read_game(new)
    assert (made.text, read_game(made.code)) == (new, made)
    assert (made.rules.die, made.rules.head_start) == (tuple(TWO_DICE), (0, 4))
    old = (SAMPLES / "v1-game.json").read_text()
    assert json.loads(read_game(old).text) == json.loads(old)


@pytest.mark.parametrize(
    "options", [{"die": bw.Spinner([1])}, {"colours": "sea"}, {"head_start": [0]}]
)
def test_each_new_option_raises_the_version_that_is_written(options):
    assert json.loads(MadeGame("Ours", game(**options)).text)["version"] == 2


def test_cards_keep_their_pictures_skills_and_hints_in_the_latest_version():
    rules = game(deck=bw.Deck.for_skill("equally-likely", seed=1))
    extras = [card.extras for card in rules.deck]
    assert all(extras)
    made = MadeGame("Ours", rules)
    saved = saves.to_text(bw.Match(rules).record)
    assert (json.loads(made.text)["version"], json.loads(saved)["version"]) == (2, 4)
    for opened in (read_game(made.code).rules, saves.from_text(saved).rules):
        assert opened == rules
        assert [card.extras for card in opened.deck] == extras


def test_a_save_keeps_who_must_miss_a_turn_and_who_need_not_wait():
    match = bw.Match.load(SAMPLES / "v4-snakes.json")
    assert not match.record.steps_lost
    assert roll(match, 0).message.endswith("Fox misses this turn.")
    assert squares_of(roll(match, 1)) == [5, 5]


def test_a_save_of_another_game_cannot_make_a_player_miss_a_turn():
    document = json.loads(saves.to_text(bw.Match(bw.Ludo()).record))
    document["position"]["missing"] = [1]
    with pytest.raises(bw.SaveError, match="damaged"):
        saves.from_text(json.dumps(document))


def test_the_rules_are_written_out_in_whole_sentences():
    squares = {5: "miss a turn", 8: "miss a turn", 12: "back 1"}
    assert written_rules(game(squares, {3: 12}, die=TWO_DICE, head_start=[0, 4])) == [
        "This game is for 2 players. Player 1 starts off the board. Player 2 starts on square 4. "
        "Player 1 goes first.",
        "Player 1 uses a die numbered 1 to 6. Player 2 uses a spinner marked 0, 1, 1 and 5. "
        "Move your token on by your score. A score of 0 does not move.",
        "If you stop at the foot of a ladder, climb it. "
        "If you are sent to a square that sends you on, keep going.",
        "If you stop on 5 or 8, miss your next turn.",
        "If you stop on 12, go back 1 square.",
        "The first to reach square 30 wins. "
        "You need the exact score: with too much, you stay where you are.",
    ]
    assert describe_die(bw.Dice(2)) == "2 dice added together (each is a die numbered 1 to 6)"


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (game(tokens=2), "both tokens on square 30"),
        (game(finish="bounce"), "bounce back"),
        (game(short_game=20), "on or past square 20"),
        (game(minutes=5, tie="roll"), "after 5 minutes, whoever is furthest wins. If they are"),
        (game(deck=DECK, every_turn=True), "takes your move back"),
        (game({5: "back 1"}, {4: 9}, chain=False), "only once in a move"),
        (bw.GyanChaupar(), "starts on square 1.*7 cowrie shells.*Passing it does not win"),
        (bw.Ludo(blockades=True), "usual rules of Ludo. .*: yes."),
    ],
)
def test_the_written_rules_cover_the_other_options(rules, words):
    assert re.search(words, " ".join(written_rules(rules)))
