"""Table codes and result codes."""

from contextlib import suppress
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.activities.tournament.model.results import (
    Result,
    ranked,
    read_result_code,
    result_code,
)
from boardwidgets.activities.tournament.model.table_codes import (
    BoardNeededError,
    Fixture,
    GameNeededError,
    squeezed,
)
from boardwidgets.catalogue import GAMES
from boardwidgets.engine.options import Amount, options_of
from boardwidgets.saving.encoding import newer_options

USUAL = Fixture(bw.SnakesAndLadders(minutes=10), mark=123, round=2, table=3, seats=4)
OURS = bw.Board({3: 12, 17: 6}, size=20)
INVENTED = bw.SnakesAndLadders(OURS, squares={5: "miss a turn"}, head_start=[0, 1, 2])


def answers(name, option):
    if isinstance(option, Amount):
        return st.none() | st.integers(1, 90 if name == "minutes" else 30)
    return st.sampled_from(option.values)


@st.composite
def fixtures(draw):
    """Any game that the house-rules form can ask for."""
    game = draw(st.sampled_from([game.rules for game in GAMES.values()]))
    options = {name: draw(answers(name, option)) for name, option in options_of(game).items()}
    rules = game()
    with suppress(bw.RulesError):
        rules = game(**options)
    limits = (0, 399), (1, 20), (1, 100), (2, game.most_players)
    return Fixture(rules, *(draw(st.integers(*each)) for each in limits))


@st.composite
def results(draw, seats):
    places = draw(st.lists(st.integers(1, seats), min_size=seats, max_size=seats))
    return Result(ranked(places), draw(st.none() | st.integers(1, 9999)))


def slips(code, letters):
    """Every way to get one letter wrong, or to swap two."""
    for at, right in enumerate(code):
        yield from (code[:at] + wrong + code[at + 1 :] for wrong in letters if wrong != right)
    for one, other in combinations(range(len(code)), 2):
        swapped = list(code)
        swapped[one], swapped[other] = code[other], code[one]
        if code[one] != code[other]:
            yield "".join(swapped)


@given(fixtures())
def test_a_table_code_opens_exactly_its_game(fixture):
    assert Fixture.from_code(fixture.code) == fixture
    assert Fixture.from_code(f" {fixture.code.lower().replace('-', ' ')}\n") == fixture
    assert Fixture.of_match(fixture.match()) == fixture
    assert len(squeezed(fixture.code)) <= (20 if newer_options(fixture.rules) else 15)


@pytest.mark.parametrize(
    ("code", "fixture"),
    [
        ("4N3-2X8-C2D", USUAL),
        (
            "476-4DW-PDP-5Y8-DCF",
            Fixture(bw.SnakesAndLadders(deck=bw.Deck.named("times-7"), count_in=5), 7, 2, 3, 4),
        ),
        (
            "77W-5PK-FRV-K3",
            Fixture(bw.Ludo(blockades=True, enter_at=3, minutes=15, tie="roll"), 7, 20, 100, 2),
        ),
        ("9MY-9J3-7279", Fixture(bw.GyanChaupar(die=bw.Die(6)), 0, 1, 1, 6)),
        (
            "JQJ-4H6-K79-QX",
            Fixture(bw.Pachisi(tokens=2, mouth_up=0.4, throws="tylor-1879"), 399, 5, 9, 4),
        ),
        (
            "M5G-X56-K3P-3T2-W7",
            Fixture(bw.SnakesAndLadders(OURS, finish="bounce", short_game=10), 1, 1, 1, 3),
        ),
    ],
)
def test_version_1_table_codes_still_open(code, fixture):
    assert Fixture.from_code(code, OURS) == fixture


def test_version_1_result_codes_still_read():
    assert read_result_code("031 755 832", [USUAL]) == (USUAL, Result((2, 1, 4, 2), 23))


@given(fixtures())
def test_any_one_slip_in_a_table_code_is_caught(fixture):
    for slip in slips(squeezed(fixture.code), "23456789CDFGHJKMNPQRTVWXY0OA"):
        with pytest.raises(bw.SaveError):
            Fixture.from_code(slip)


@given(st.data(), fixtures())
def test_a_result_code_reads_back_and_any_one_slip_is_caught(data, fixture):
    result = data.draw(results(fixture.seats))
    code = squeezed(result_code(fixture, result))
    beside = [fixture, *(replace(fixture, table=table) for table in (1, 2, 10))]
    assert read_result_code(code, beside) == (fixture, result)
    for slip in slips(code, "0123456789"):
        with pytest.raises(bw.SaveError, match="mistyped"):
            read_result_code(slip, beside)


@given(st.text() | st.text("23456789CDFGHJKMNPQRTVWXY", min_size=9) | st.text("0123", min_size=9))
def test_any_text_is_a_code_or_a_refusal(text):
    with suppress(bw.SaveError):
        assert Fixture.from_code(text).match().players
    with suppress(bw.SaveError):
        assert read_result_code(text, [USUAL])[0] == USUAL


def test_a_board_of_our_own_is_asked_for_and_another_is_refused():
    fixture = replace(USUAL, rules=bw.SnakesAndLadders(OURS))
    for board in (None, bw.Board({3: 13, 17: 6}, size=20)):
        with pytest.raises(BoardNeededError):
            Fixture.from_code(fixture.code, board)
    assert Fixture.from_code(fixture.code, bw.Board.from_code(OURS.code)) == fixture


@pytest.mark.parametrize(
    "own",
    [
        INVENTED,
        bw.SnakesAndLadders(die=bw.Die(7)),
        bw.SnakesAndLadders(deck=bw.Deck([("Capital of Peru?", "Lima")])),
    ],
)
def test_a_game_that_no_code_can_carry_is_asked_for_and_another_is_refused(own):
    fixture = Fixture(replace(own, minutes=8, tie="roll"), 5, 2, 3, 3, bots=(1,))
    for other in (None, own.board, replace(own, finish="bounce")):
        with pytest.raises(GameNeededError):
            Fixture.from_code(fixture.code, other)
    assert Fixture.from_code(fixture.code, own) == fixture
    match = fixture.match()
    assert Fixture.of_match(match) == fixture
    assert [isinstance(each, bw.Bot) for each in match.players] == [False, True, False]
    result = Result((2, 1, 3), 7)
    assert read_result_code(result_code(fixture, result), [fixture]) == (fixture, result)


def test_a_version_3_code_for_an_invented_game_still_opens():
    fixture = Fixture.from_code("4KQ-KXG-JRG-GFW3", INVENTED)
    assert fixture == Fixture(INVENTED, 7, 2, 3, 3, bots=(2,))


def test_a_time_limit_that_no_code_can_carry_is_named():
    with pytest.raises(bw.RulesError, match="whole number"):
        replace(USUAL, rules=bw.Ludo(minutes=2.5)).match()


def test_tables_have_their_own_dice_and_get_them_again():
    def throws(fixture):
        match = fixture.match()
        return [match.roll() for _ in range(12)]

    assert throws(USUAL) == throws(USUAL) != throws(replace(USUAL, table=4))


@pytest.mark.parametrize("options", [{}, {"play_on": True}, {"short_game": 5}])
def test_a_games_length_is_the_turns_of_the_first_to_finish(options):
    match = bw.Match(bw.SnakesAndLadders(bw.Board(size=5), **options), ["A", "B", "C"], first=0)
    for score in (1, 2, 1, 1, 3):
        match.roll(score)
    while not match.over:
        match.roll(1)
    assert Result.of_match(match).turns == 2


def test_a_game_stopped_by_the_bell_has_no_length():
    match = bw.Match(bw.Ludo(minutes=1), first=0)
    match.roll(6)
    match.time_up()
    assert Result.of_match(match) == Result((1, 2), None)
