"""What users of NumPy, pandas and matplotlib try on results: the right thing, or a clear error."""

import subprocess
import sys
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from pytest import approx

import boardwidgets as bw
from boardwidgets.analysis.distribution import Distribution
from boardwidgets.analysis.simulation import Simulation

CLASSIC = bw.SnakesAndLadders()
EXACT = bw.analyse(CLASSIC)
PLAYED = bw.simulate(CLASSIC, games=2000, players=2, seed=1)
TURNS = np.asarray(PLAYED.turns)
SMALL = bw.Board({2: 7}, size=12)


@pytest.fixture
def axes():
    return Figure().subplots()


@pytest.mark.parametrize(
    ("rules", "players", "games"),
    [
        (CLASSIC, 1, 3000),
        (CLASSIC, 3, 3000),
        (bw.Ludo(), 2, 300),
        (bw.SnakesAndLadders(SMALL, tokens=2), 2, 300),
    ],
)
def test_there_is_a_row_for_each_game_in_no_order_of_length(rules, players, games):
    played = bw.simulate(rules, games, players=players, seed=1)
    frame = played.to_pandas()
    pd.testing.assert_frame_equal(pd.DataFrame(played), frame)
    assert frame.dtypes.to_dict() == {"turns": np.int64, "winner": np.int64}
    assert len(frame) == len(played) == len(played.turns) == games
    assert frame.turns.tolist() == list(played.turns) == played["turns"].tolist()
    assert frame.turns.value_counts().to_dict() == played.turns.tally
    assert tuple(np.bincount(frame.winner)) == played.wins
    assert abs(frame.turns.corr(frame.index.to_series())) < 4 / games**0.5
    assert bw.simulate(rules, games, players=players, seed=1).to_pandas().equals(frame)


def test_a_length_stays_with_its_winner():
    # No token needs more than five turns, so the second seat can never win in the fifth round.
    rules = bw.SnakesAndLadders(bw.Board(size=5), die=bw.Die(2), finish="reach")
    frame = bw.simulate(rules, 5000, players=2, seed=1).to_pandas()
    assert frame.groupby("winner").turns.max().tolist() == [5, 4]


def test_columns_are_chosen_by_name():
    frame = pd.DataFrame(PLAYED, columns=["winner", "turns"])
    assert frame.turns.tolist() == TURNS.tolist()


def test_a_shared_win_names_all_who_shared_it():
    played = bw.simulate(bw.SnakesAndLadders(SMALL, short_game=6), 300, players=2, seed=1)
    counts = pd.DataFrame(played).winner.value_counts().to_dict()
    assert (counts[0] + counts[0, 1], counts[1] + counts[0, 1]) == played.wins


def test_more_games_go_after_the_earlier_ones():
    played = Simulation(CLASSIC, seed=1)
    played.play(50)
    earlier = played.turns
    rows = played[:]
    played.play(50)
    played.add_game(9, [0])
    assert (played[:50], played[-1], len(list(earlier))) == (rows, {"turns": 9, "winner": 0}, 50)


def test_winners_are_not_invented_for_games_known_only_by_their_totals():
    played = Simulation(CLASSIC, 2)
    played.add_lengths(np.array([0, 2, 1]))
    assert sorted(played.turns) == [1, 1, 2]
    with pytest.raises(ValueError, match="not who won each"):
        played.to_pandas()


def test_rows_are_kept_up_to_a_million_and_totals_beyond():
    played = bw.simulate(SMALL, games=1_000_000, seed=1)
    assert len(played.to_pandas()) == 1_000_000
    played.play(1)
    for use in (played.to_pandas, lambda: pd.DataFrame(played), lambda: np.array(played.turns)):
        with pytest.raises(ValueError, match="up to 1,000,000, and there are 1,000,001"):
            use()
    assert np.mean(played.turns) == played.turns.mean


@pytest.mark.parametrize(
    "use",
    [
        *(np.mean, np.median, np.std, np.var, np.min, np.max, np.sum, np.cumsum, np.sort, np.log),
        *(np.bincount, np.unique, np.shape, np.array, sum, max, sorted, len, pd.Series),
        pd.DataFrame,
        lambda turns: np.std(turns, ddof=1),
        lambda turns: np.mean(a=turns),
        lambda turns: [turns.mean(), turns.std(), turns.std(ddof=1), turns.var()],
        lambda turns: [turns.min(), turns.max(), turns.sum(), *turns.cumsum()],
        lambda turns: np.percentile(turns, [5, 95]),
        lambda turns: np.histogram(turns)[0],
        lambda turns: np.concatenate([turns, turns]),
        lambda turns: np.mean(turns == 20),
        lambda turns: np.mean(turns != 20),
        lambda turns: turns[turns > 50],
        lambda turns: turns[:10],
        lambda turns: 2 * turns - turns**2,
        lambda turns: 1000 in turns,
        lambda turns: pd.DataFrame({"one": turns, "other": turns}),
    ],
)
def test_simulated_turns_behave_as_their_array(use):
    assert np.array(use(PLAYED.turns), float) == approx(np.array(use(TURNS), float))


def test_changing_an_array_changes_no_result():
    for array in (np.asarray(PLAYED.turns), PLAYED["turns"], turns := PLAYED.turns.to_numpy()):
        array.sort()
    frame = PLAYED.to_pandas()
    frame.loc[0, "turns"] = 0
    np.asarray(EXACT.matrix).fill(0)
    assert PLAYED["turns"].tolist() == list(PLAYED.turns) != turns.tolist()
    assert np.sum(EXACT.matrix) == approx(len(EXACT.squares))


def test_a_sample_known_by_its_counts_is_not_given_sorted():
    sample = Distribution.of_counts([0, 500, 500])
    assert np.mean(sample[:200]) == approx(1.5, abs=0.1)
    assert list(Distribution.of_results([3, 1, 2])) == [3, 1, 2]


def test_matplotlib_draws_simulated_turns(axes):
    assert axes.hist(PLAYED.turns)[0].tolist() == np.histogram(TURNS)[0].tolist()
    assert axes.hist("turns", data=PLAYED)[0].sum() == 2000
    assert axes.hist([PLAYED.turns, PLAYED.turns])[0].sum(axis=1).tolist() == [2000, 2000]
    assert axes.plot(PLAYED.turns)[0].get_ydata().tolist() == TURNS.tolist()
    assert axes.boxplot(PLAYED.turns)["medians"][0].get_ydata()[0] == PLAYED.turns.median


def test_exact_turns_give_their_averages_and_their_chances():
    turns = EXACT.turns
    assert (np.mean(turns), np.median(turns), np.std(turns)) == (turns.mean, 32, turns.sd)
    assert (turns.mean(), turns.std()) == (turns.mean, turns.sd)
    assert turns.to_pandas().chance[7] == approx(47 / 31104)


@pytest.mark.parametrize(
    "use",
    [np.array, np.max, list, pd.Series, pd.DataFrame, lambda turns: np.percentile(turns, 90)],
)
def test_exact_turns_do_not_pass_for_a_list_of_results(use, axes):
    for each in (use, axes.hist, axes.plot):
        with pytest.raises(ValueError, match=r"not a list of results. Use its \.shares"):
            each(EXACT.turns)


@pytest.mark.parametrize("whole", [PLAYED, EXACT], ids=["simulation", "analysis"])
def test_several_answers_are_never_mixed_into_one_array(whole, axes):
    for use in (np.array, np.mean, pd.Series, axes.hist):
        with pytest.raises(ValueError, match="Choose one"):
            use(whole)


@pytest.mark.parametrize("rules", [CLASSIC, bw.GyanChaupar()])
def test_the_matrix_is_a_square_array_in_the_order_of_the_squares(rules):
    exact = bw.analyse(rules)
    matrix, squares = exact.matrix, exact.squares
    assert matrix is exact.matrix
    assert matrix.T[2, 0] == approx(matrix[squares[0]][squares[2]])
    assert list(matrix) == squares == sorted(squares)
    assert np.asarray(matrix).tolist() == [[float(matrix[a][b]) for b in squares] for a in squares]
    assert np.linalg.matrix_power(matrix, 9)[0] == approx(np.asarray(exact.after(9)))
    assert exact.after(1) @ matrix == approx((matrix @ matrix)[0])


def test_the_matrix_in_pandas_and_matplotlib(axes):
    matrix = EXACT.matrix
    assert matrix[0][38] == Fraction(1, 6)
    assert (matrix.to_pandas().loc[0, 38], matrix.to_pandas().loc[38, 0]) == (1 / 6, 0)
    assert np.array_equal(pd.DataFrame(matrix), matrix)
    assert np.array_equal(axes.imshow(matrix).get_array(), np.asarray(matrix))
    with pytest.raises(ValueError, match=r"numpy.asarray\(matrix\)"):
        matrix[:-1, :-1]


def test_answers_by_square_keep_their_squares(axes):
    for by_square in (EXACT.visits, EXACT.after(3), EXACT.matrix[0], EXACT.fractions.after(2)):
        assert pd.Series(by_square).index.tolist() == EXACT.squares
        line = axes.plot(by_square)[0]
        assert dict(line.get_xydata().tolist()) == approx(by_square)
    assert np.sum(EXACT.visits) == approx(EXACT.turns.mean)


def test_pandas_and_matplotlib_are_not_imported_unasked():
    code = """
import sys, numpy, boardwidgets as bw
[getattr(bw, name) for name in bw.__all__]
played, exact = bw.simulate(bw.SnakesAndLadders(), 9), bw.analyse(bw.SnakesAndLadders())
numpy.asarray(played.turns), numpy.asarray(exact.matrix), list(played), played.as_html()
print({"pandas", "matplotlib"} & set(sys.modules))"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_without_pandas_the_answer_is_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(ValueError, match=r'pip install "boardwidgets\[data\]"'):
        PLAYED.to_pandas()
