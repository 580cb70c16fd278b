import pytest

import boardwidgets as bw
from tests.helpers import NAMES, match_at, play, roll

SNAKES = bw.SnakesAndLadders()


def test_a_seed_gives_the_same_game_and_no_seed_a_new_one():
    def story(seed):
        return [moment.message for moment in play(bw.Match(bw.Ludo(), seed=seed), 60).replay()]

    assert story(7) == story(7)
    assert story(7) != story(8)
    assert story(None) != story(None)


def test_the_highest_roll_starts_and_only_those_tied_for_it_roll_again():
    matches = [bw.Match(SNAKES, NAMES[:4], seed=seed) for seed in range(60)]
    for match in matches:
        left = [0, 1, 2, 3]
        for thrown in map(dict, match.record.start_rounds):
            assert list(thrown) == left
            left = [player for player in left if thrown[player] == max(thrown.values())]
        assert left == [match.turn]
    assert {match.turn for match in matches} == {0, 1, 2, 3}
    assert any("After a tie" in match.message for match in matches)


def test_a_die_that_always_ties_still_starts_a_game():
    assert bw.Match(bw.SnakesAndLadders(bw.Board(), die=bw.Die(1))).turn == 0


def test_a_real_throw_is_always_a_turns_throw():
    match = bw.Match(SNAKES, seed=3)
    first = match.turn
    assert match.roll(3) == 3
    assert match.positions[first] == (3,)


@pytest.mark.parametrize("score", [0, 7, 2.5, "4", True, [4]])
def test_a_throw_that_the_die_cannot_make_is_refused(score):
    match = bw.Match(SNAKES, first=0)
    with pytest.raises(bw.StepError, match="from 1 to 6, not"):
        match.roll(score)
    assert not match.can_undo


def test_a_gap_in_a_dies_scores_is_refused():
    match = bw.Match(bw.SnakesAndLadders(die=bw.Die(6, weights=[1, 1, 0, 0, 1, 1])))
    with pytest.raises(bw.StepError, match=r"cannot throw 3\. It scores 1, 2, 5 or 6"):
        match.roll(3)


def test_a_token_that_cannot_move_is_refused_with_those_that_can():
    match = roll(match_at(bw.Ludo(), (10, 20), 0), 3)
    with pytest.raises(bw.StepError, match=r"Token 2 cannot use a 3\. Move token 0 or 1"):
        match.move(2)


def test_undo_goes_back_a_move_and_then_its_roll():
    match = roll(match_at(bw.Ludo(), (10, 20), 0), 3)
    match.move(1)
    match.undo()
    assert (match.choices, match.positions[0]) == ((0, 1), (10, 20, 0, 0))
    match.undo()
    assert (match.choices, match.turn, match.can_undo) == ((), 0, False)
    with pytest.raises(bw.StepError, match="nothing to undo"):
        match.undo()


def test_undo_is_never_a_free_reroll():
    match = bw.Match(SNAKES)
    scores = [match.roll() for _ in range(10)]
    for _ in scores:
        match.undo()
    assert [match.roll() for _ in scores] == scores


def test_an_undone_real_throw_comes_back_unless_it_is_corrected():
    for score in range(1, 7):
        match = roll(bw.Match(SNAKES, seed=1), score)
        match.undo()
        assert match.roll() == score
        match.undo()
        assert match.roll(2) == 2


def test_moving_another_token_changes_nobodys_throws():
    def next_throw_of_owl(token):
        match = roll(match_at(bw.Ludo(capture_bonus=True), (2, 20), 31, seed=5), 3)
        match.move(token)
        if match.turn == 0:
            roll(match, 1).move(0)
        return match.roll()

    assert next_throw_of_owl(0) == next_throw_of_owl(1)


def test_undo_gives_a_team_member_their_turn_back():
    match = roll(bw.Match(SNAKES, [bw.Team("Reds", ["Ana", "Ben"])]), 2, 1)
    match.undo()
    assert roll(match, 1).message.startswith("Ben (Reds)")


def test_a_team_member_keeps_the_die_through_extra_rolls():
    match = bw.Match(bw.Ludo(), [bw.Team("Reds", ["Ana", "Ben"]), "Owl"], first=0)
    assert roll(match, 6, 2).message.startswith("Ana")
    assert roll(match, 1, 2).message.startswith("Ben")


def test_the_bell_cannot_be_undone_or_rung_in_an_untimed_game():
    match = roll(bw.Match(bw.SnakesAndLadders(timed=True)), 3)
    match.time_up()
    with pytest.raises(bw.StepError, match="bell"):
        match.undo()
    with pytest.raises(bw.StepError, match="timed=True"):
        bw.Match(SNAKES).time_up()


def test_a_replay_shows_every_step_and_leaves_the_match_alone():
    match = roll(bw.Match(SNAKES, first=0), 4, 2)
    assert [(moment.positions, moment.turn, moment.message) for moment in match.replay()] == [
        (((0,), (0,)), 0, "Fox goes first."),
        (((14,), (0,)), 1, "Fox rolled 4. On to 4. Up the ladder to 14!"),
        (((14,), (2,)), 0, "Owl rolled 2. On to 2."),
    ]
    assert match.positions == ((14,), (2,))


def test_each_player_gets_their_own_animal_and_a_namesake_gets_theirs():
    match = bw.Match(SNAKES, ["Sam", "Sam", "Fox", bw.Player("Asha", token="Owl")])
    assert [player.token for player in match.players] == ["frog", "lion", "fox", "owl"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: bw.Match("ludo", ["a", "b"]), r"like SnakesAndLadders\(\)"),
        (lambda: bw.Match(SNAKES, "Fox"), "a list, not 'Fox'"),
        (lambda: bw.Match(SNAKES, ["Fox", " "]), "A name"),
        (lambda: bw.Match(SNAKES, ["Fox", 3]), "A name.*not 3"),
        (lambda: bw.Match(SNAKES, ["x" * 41]), "1 to 40"),
        (lambda: bw.Match(SNAKES, first=2), "0 to 1, not 2"),
        (lambda: bw.Match(SNAKES, seed="seven"), "seed must be a whole number, not 'seven'"),
        (lambda: bw.Match(SNAKES, positions=[[101], [0]]), "0 to 100, not 101"),
        (lambda: bw.Match(SNAKES, positions=[[100], [0]]), "every token home"),
        (
            lambda: bw.Match(SNAKES, [bw.Player(n, token="owl") for n in "ab"]),
            "a and b have the same",
        ),
        (lambda: bw.Player("Asha", token="dog"), "'fox'.*not 'dog'"),
        (lambda: bw.Team("Reds", []), "members of Reds"),
    ],
)
def test_a_bad_match_is_refused(make, cause):
    with pytest.raises(bw.RulesError, match=cause):
        make()


def test_a_refusal_is_a_value_error_that_a_notebook_shows_without_a_traceback():
    for kind in (bw.RulesError, bw.StepError, bw.SaveError):
        assert issubclass(kind, ValueError)
        assert kind("No.")._render_traceback_() == ["No."]
