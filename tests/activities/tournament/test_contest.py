"""Dealing, scoring, and keeping a tournament."""

import io
import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook
from pytest import approx

import boardwidgets as bw
from boardwidgets.activities.tournament.model import document
from boardwidgets.activities.tournament.model.contest import Contest
from boardwidgets.activities.tournament.model.lengths import (
    exact_lengths,
    find_more,
    is_estimated,
    is_finding,
    played_lengths,
)
from boardwidgets.activities.tournament.model.results import Result, ranked, result_code
from boardwidgets.activities.tournament.model.standings import (
    champions_sentence,
    standings,
    standings_table,
)
from boardwidgets.activities.tournament.model.table_codes import own_board

SAMPLE = Path(__file__).parents[2] / "samples" / "v1-tournament.json"
SEATED = bw.SnakesAndLadders(bw.Board({3: 9}, size=12), head_start=[0, 2, 4])


def begin(pupils=12, rules=None, seed=1, **options):
    names = [f"Pupil {number}" for number in range(pupils)]
    return Contest.begin(names, rules or bw.SnakesAndLadders(), seed=seed, **options)


def in_seat_order(contest):
    for game in contest.rounds[-1]:
        contest.enter_by_hand(game, range(1, len(game.seated) + 1), 20)


def played_code(game):
    match = game.fixture.match()
    while not match.over:
        match.move(match.choices[0]) if match.choices else match.roll()
    return result_code(game.fixture, Result.of_match(match))


@given(st.integers(2, 200), st.integers(2, 6), st.integers(1, 6))
def test_everybody_has_one_seat_at_even_tables_in_even_teams(pupils, table_size, team_size):
    contest = begin(pupils, table_size=table_size, team_size=team_size)
    seated = [contest.entrants[each] for game in contest.games for each in game.seated]
    names = [pupil for entrant in seated for pupil in entrant.pupils]
    assert len(names) == len(set(names)) == pupils
    tables, teams = [len(game.seated) for game in contest.games], [len(e.pupils) for e in seated]
    assert 2 <= min(tables) <= max(tables) <= min(min(tables) + 1, max(table_size, 3))
    assert max(teams) <= min(min(teams) + 1, team_size + (team_size == 2))


@pytest.mark.parametrize("seed", range(5))
def test_in_a_class_of_30_nobody_meets_a_rival_twice_in_four_rounds(seed):
    contest = begin(30, seed=seed)
    for _ in range(3):
        in_seat_order(contest)
        contest.deal()
    pairs = Counter(pair for game in contest.games for pair in combinations(sorted(game.seated), 2))
    assert max(pairs.values()) == 1
    small = Counter(each for game in contest.games if len(game.seated) == 3 for each in game.seated)
    assert max(small.values()) <= 2


@given(st.lists(st.integers(1, 6), min_size=2, max_size=6))
def test_every_size_of_table_pays_six_points_on_average(places):
    result = Result(ranked(places))
    assert sum(map(result.points, range(len(places)))) == 6 * len(places)


def test_points_go_down_in_equal_steps_and_an_empty_seat_gets_none():
    assert list(map(Result((2, 1, 4, 3)).points, range(4))) == [8, 12, 0, 4]
    assert list(map(Result((1, None, 1, 3)).points, range(4))) == [9, 0, 9, 0]


@settings(max_examples=30)
@given(st.integers(2, 200), st.integers(2, 6))
def test_a_knockout_ends_with_one_winner_who_won_every_game(pupils, table_size):
    contest = begin(pupils, table_size=table_size, knockout=True)
    in_seat_order(contest)
    while not contest.over:
        contest.deal()
        in_seat_order(contest)
    first, second, *_ = standings(contest)
    assert (first.wins, second.place) == (len(contest.rounds), 2)
    assert champions_sentence(contest) == f"{first.entrant.name} wins the tournament!"


def test_partners_go_through_together_and_share_the_final():
    contest = begin(8, bw.Pachisi(tokens=1), knockout=True)
    for _ in range(2):
        for game in contest.rounds[-1]:
            contest.enter_code(played_code(game))
        contest.over or contest.deal()
    assert [row.place for row in standings(contest)] == [1, 1, 3, 3, 5, 5, 5, 5]


def test_a_repeated_a_wrong_table_and_a_strangers_code_change_nothing():
    contest = begin()
    first, second, _ = contest.rounds[0]
    assert contest.enter_code(played_code(first)) is first
    before = document.to_text(contest)
    for code, expected, cause in [
        (played_code(first), None, "in already"),
        (played_code(second), first, "from round 1, table 2, not round 1, table 1"),
        (result_code(first.fixture, Result((1, 1, 1, 1))), None, "same table code"),
        (played_code(begin(seed=2).rounds[0][1]), None, "another tournament"),
        (second.fixture.code, None, "only digits"),
        ("0123", None, "not 4"),
    ]:
        with pytest.raises(ValueError, match=cause):
            contest.enter_code(code, expected)
    assert document.to_text(contest) == before


def test_last_rounds_code_is_not_taken_for_this_rounds():
    contest = begin(4)
    code = played_code(contest.rounds[0][0])
    contest.enter_code(code)
    contest.deal()
    with pytest.raises(bw.StepError, match="from round 1"):
        contest.enter_code(code)
    with pytest.raises(bw.StepError, match="no result yet from table 1"):
        contest.deal()


def test_a_knockouts_winner_is_corrected_only_by_going_back():
    contest = begin(8, knockout=True)
    in_seat_order(contest)
    contest.deal()
    game = contest.rounds[0][0]
    contest.enter_by_hand(game, [1, 4, 4, 4], None)
    assert game.result == Result((1, 2, 2, 2))
    with pytest.raises(bw.StepError, match="take back round 2"):
        contest.enter_by_hand(game, [2, 1, 3, 4], None)
    contest.take_back_round()
    contest.enter_by_hand(game, [2, 1, 3, 4], None)
    contest.deal()
    assert game.seated[1] in contest.rounds[1][0].seated


def test_a_round_dealt_again_has_new_codes_and_one_never_played_is_dropped():
    contest = begin(8)
    old = played_code(contest.rounds[0][0])
    contest.deal_again()
    with pytest.raises(bw.SaveError):
        contest.enter_code(old)
    in_seat_order(contest)
    contest.deal()
    contest.close()
    assert (contest.over, len(contest.rounds)) == (True, 1)


def test_a_winner_who_leaves_a_knockout_is_no_champion():
    contest = begin(8, knockout=True)
    in_seat_order(contest)
    leaver, stayer = (game.seated[0] for game in contest.games)
    contest.away.add(leaver)
    assert contest.over
    assert champions_sentence(contest) == f"Pupil {stayer} wins the tournament!"


def test_partners_share_a_place_entered_by_hand():
    contest = begin(4, bw.Pachisi())
    contest.enter_by_hand(game := contest.rounds[0][0], [1, 4, 4, 4], None)
    assert game.result.places == (1, 3, 1, 3)


def test_latecomers_and_leavers_count_from_the_next_round():
    contest = begin(5)
    contest.add("Late")
    contest.away.add(0)
    in_seat_order(contest)
    contest.deal()
    assert sorted(each for game in contest.rounds[1] for each in game.seated) == [1, 2, 3, 4, 5]
    teams = begin(5, team_size=3)
    assert teams.add("Late") == "Team 2"


def test_the_curve_is_that_of_the_first_home_at_tables_of_these_sizes():
    contest = begin(7, bw.SnakesAndLadders(minutes=10, finish="bounce"))
    in_seat_order(contest)
    assert (played_lengths(contest).count, played_lengths(contest).mean) == (2, 20)
    races = [
        bw.simulate(bw.SnakesAndLadders(finish="bounce"), 200_000, players=n, seed=n).turns
        for n in (3, 4)
    ]
    assert exact_lengths(contest).mean == approx((races[0].mean + races[1].mean) / 2, abs=0.05)
    assert exact_lengths(begin(rules=bw.Ludo())) is None


def test_exported_names_stay_text_and_keep_their_accents():
    table = standings_table(Contest.begin(["=1+1", "Zoë"], bw.Ludo()))
    sheet = load_workbook(io.BytesIO(table.xlsx())).active
    assert [(cell.value, cell.data_type) for cell in sheet["B"][1:]] == [
        ("=1+1", "s"),
        ("Zoë", "s"),
    ]
    assert table.csv().splitlines() == [
        "\ufeffPlace,Name,Played,Won,Points",
        "1,'=1+1,0,0,0",
        "1,Zoë,0,0,0",
    ]


def test_a_version_1_tournament_opens_whole():
    contest = document.from_text(SAMPLE.read_bytes())
    again = json.loads(document.to_text(contest))
    assert again.pop("game_name") == ""
    assert {entrant.pop("is_bot") for entrant in again["entrants"]} == {False}
    assert again == json.loads(SAMPLE.read_bytes()) | {"version": 2}
    assert own_board(contest.rules).jumps == {3: 12, 17: 6}
    assert contest.waiting_for == [2]
    assert standings_table(contest).rows[0] == [1, "Team 3", "Grace, Ben", 2, 2, 18]
    assert contest.rounds[1][1].fixture.code == "33P-YCH-Q4W-XN6-32"


def test_a_version_2_tournament_opens_whole():
    sample = SAMPLE.with_name("v2-tournament.json").read_bytes()
    contest = document.from_text(sample)
    assert json.loads(document.to_text(contest)) == json.loads(sample)
    assert (contest.title, contest.rules.head_start) == ("Volcano", (0, 2, 4))
    assert [len(game.fixture.bots) for game in contest.games] == [0, 1]


@pytest.mark.parametrize("count", [2, 3, 7, 30])
def test_players_take_turns_at_seats_that_differ_and_bots_fill_the_rest(count):
    contest = Contest.begin([f"P{n}" for n in range(count)], SEATED, table_size=3, seed=count)
    for _ in range(5):
        for game in contest.rounds[-1]:
            contest.enter_by_hand(game, [1, 2, 3], None)
        contest.deal()
    assert {len(game.seated) for game in contest.games} == {3}
    assert {sum(len(game.fixture.bots) for game in games) for games in contest.rounds} == {
        -count % 3
    }
    sat = Counter(each for game in contest.games for each in enumerate(game.seated))
    assert {sat[seat, player] for seat in range(3) for player in contest.players} <= {1, 2, 3}
    assert len(standings(contest)) == count


@pytest.mark.parametrize(
    ("squares", "is_exact"), [({5: "miss a turn"}, True), ({5: "swap"}, False)]
)
def test_an_invented_games_curve_is_found_in_slices_and_fits_real_games(squares, is_exact):
    rules = replace(SEATED, squares=squares)
    contest = Contest.begin(list("ABCD"), rules, table_size=3)
    assert exact_lengths(contest) is None
    while is_finding(contest):
        find_more(contest)
    turns = []
    for seed in range(300):
        match = bw.Match(rules, list("ABC"), seed=seed)
        while not match.over:
            match.roll()
        turns.append(Result.of_match(match).turns)
    assert exact_lengths(contest).mean == approx(sum(turns) / 300, abs=0.3)
    assert is_estimated(contest) != is_exact


def test_a_bot_never_goes_through_a_knockout():
    contest = Contest.begin(list("ABCD"), SEATED, knockout=True, table_size=3, seed=1)
    while not contest.over:
        for game in contest.rounds[-1]:
            people = iter([2, 3])
            places = [1 if seat in game.fixture.bots else next(people) for seat in range(3)]
            contest.enter_by_hand(game, places, None)
        if contest.can_go_on:
            contest.deal()
    (winner,) = contest.rounds[1][0].winners
    assert champions_sentence(contest) == f"{'ABCD'[winner]} wins the tournament!"


def test_a_leaver_who_is_not_listed_is_damage():
    damaged = json.loads(SAMPLE.read_bytes()) | {"away": [5]}
    with pytest.raises(bw.SaveError, match=r"damaged.*0 to 4, not 5"):
        document.from_text(json.dumps(damaged))


def places_in(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places_in(value[key], (*path, key))


@given(
    st.sampled_from(list(places_in(json.loads(SAMPLE.read_bytes())))[1:]),
    st.sampled_from([None, -1, 0, 2, 99, 1.5, True, "", "x", [], [0], [[]], {}, {"kind": "die"}]),
)
def test_a_damaged_tournament_is_refused_or_can_be_run(path, damage):
    whole = part = json.loads(SAMPLE.read_bytes())
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = damage
    with suppress(bw.SaveError):
        contest = document.from_text(json.dumps(whole))
        assert standings_table(contest).xlsx()
        assert all(game.fixture.code for game in contest.games)


def test_a_latecomer_to_a_knockout_joins_a_team_that_is_still_in():
    contest = Contest.begin(list("abcdefgh"), bw.Ludo(), knockout=True, table_size=2, team_size=2)
    for game in contest.rounds[0]:
        contest.enter_by_hand(game, [2, 1], None)
    still_in = {contest.entrants[game.seated[1]].name for game in contest.games}
    assert {contest.add(name) for name in "wxyz"} == still_in


def test_a_winner_left_out_of_the_next_round_is_dealt_back_into_it():
    contest = Contest.begin(list("abcdef"), bw.Ludo(), knockout=True, table_size=2)
    for game in contest.rounds[0]:
        contest.enter_by_hand(game, [1, 2], None)
    contest.away.add(winner := contest.rounds[0][0].seated[0])
    contest.deal()
    assert contest.must_deal_to_bring_back(winner)
    contest.bring_back(winner)
    assert contest.is_seated(winner)
