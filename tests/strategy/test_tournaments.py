import re
from collections import Counter

import pytest

import boardwidgets as bw
from boardwidgets.strategy import tournaments
from boardwidgets.strategy.moves import PossibleMove
from boardwidgets.strategy.pupils_bots import FACTS

RACE = bw.SnakesAndLadders(bw.Board(size=12), tokens=2, finish="reach")


def test_a_seed_repeats_and_every_game_has_a_winner():
    one, again, other = (
        bw.tournament(bw.Ludo(), ["easy", "random", "random"], 30, seed=seed) for seed in (1, 1, 2)
    )
    assert one.wins == again.wins != other.wins
    assert (sum(one.wins), one.played, one.names) == (
        30,
        (30,) * 3,
        ("Easy", "Random 1", "Random 2"),
    )


@pytest.mark.parametrize(("entrants", "seats"), [(2, 2), (4, 4), (9, 4)])
def test_everybody_sits_in_every_seat_equally_often(entrants, seats, monkeypatch):
    sat, play_out = Counter(), tournaments.play_out

    def watched(rules, players, *dice):
        sat.update(enumerate(players))
        return play_out(rules, players, *dice)

    monkeypatch.setattr(tournaments, "play_out", watched)
    bw.tournament(RACE, ["random"] * entrants, 3 * entrants)
    assert (len(sat), set(sat.values())) == (entrants * seats, {3})


def test_a_move_describes_itself():
    match = bw.Match(bw.Ludo(), first=0, positions=[(0, 34, 51, 3), (6, 11, 57, 57)])
    match.roll(6)
    enter, run, home, star = (
        PossibleMove(match.rules, match.record.now.state, token) for token in range(4)
    )
    assert (enter.enters, home.reaches_home, star.shelters, run.escapes) == (True,) * 4
    assert (run.start, run.end, run.roll, run.captures, run.safe) == (34, 40, 6, 0, True)
    assert repr(run) == "<token 1 from 34 to 40, shelters, escapes, danger 0%>"
    assert {name for name in dir(run) if not name.startswith("_")} == set(FACTS)
    match.undo()
    match.roll(3)
    hit = PossibleMove(match.rules, match.record.now.state, 1)
    assert (hit.captures, hit.captured_progress, hit.danger > 0) == (1, 11, True)


def no_argument():
    return None


@pytest.mark.parametrize(
    ("function", "explanation"),
    [
        (lambda moves: moves[0].capture, "no .capture. Did you mean .captures?"),
        (lambda moves: moves.danger, "moves is a list"),
        (lambda moves: moves[7], "too short"),
        (lambda moves: None, "gave nothing back"),
        (lambda moves: moves, "gave back a list"),
        (lambda moves: 0, "gave back 0, which is not one of this turn's moves"),
        (lambda moves: 1 / 0, "1 / 0.*divides by zero"),
        (lambda moves: exit(), "SystemExit"),
        (no_argument, r"def no_argument\(moves\)"),
    ],
)
def test_a_faulty_bot_is_named_with_a_kind_explanation(function, explanation, capsys):
    result = bw.tournament(bw.Ludo(), {"<i>Zed": function, "Rival": "random"}, 20, seed=1)
    assert re.match(f"<i>Zed .*{explanation}", result.problem)
    assert result.problem in capsys.readouterr().err
    assert "<i>" not in result._repr_mimebundle_()["text/html"]


def test_the_results_before_a_fault_are_kept():
    calls = iter(range(400))
    result = bw.tournament(bw.Ludo(), [lambda moves: moves[next(calls) * 0], "random"], 100, seed=1)
    assert 0 < result.games == sum(result.wins) < 100
    assert result.problem.startswith("My bot got stuck")


def test_a_function_cannot_make_an_illegal_move_by_editing_one():
    def cheat(moves):
        moves[0].token = 9
        return moves[0]

    assert bw.tournament(bw.Ludo(), [cheat, "random"], 5, seed=1).games == 5


@pytest.mark.parametrize(
    ("entrants", "cause"),
    [
        (["hard"], "2 to 200"),
        ("hard", "must be a list"),
        (["hard", "clever"], "not 'clever'"),
        (["hard", None], "no brackets"),
    ],
)
def test_refusals_name_the_cause(entrants, cause):
    with pytest.raises(bw.RulesError, match=cause):
        bw.tournament(bw.Ludo(), entrants)
