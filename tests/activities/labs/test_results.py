"""A lab gives NumPy, pandas and matplotlib what it has kept, and nothing that it has not."""

import subprocess
import sys
from io import StringIO

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure

import boardwidgets as bw
from boardwidgets.errors import RefusalError

TINY = bw.SnakesAndLadders(bw.Board({2: 7, 3: 1}, size=8), die=bw.Die(2), finish="reach")


def run(show, make, step, predictions=1):
    page = show(make=make)
    for _ in range(predictions):
        page.predict("5")
    page.press(step)
    return page


def test_a_dice_lab_gives_its_throws_in_order_and_the_same_after_a_reload(show):
    page = run(show, bw.dice_lab, "Throw 100")
    lab = page.widget
    thrown = lab.model.throws.scores.tolist()
    assert thrown != sorted(thrown)
    for frame in (lab.to_pandas(), pd.DataFrame(lab), pd.DataFrame(lab.results)):
        assert frame.to_dict("list") == {"score": thrown}
    assert np.array(lab).tolist() == lab["score"].tolist() == thrown
    heights, *_ = Figure().subplots().hist(lab, bins=range(1, 8))
    assert heights.tolist() == [thrown.count(face) for face in range(1, 7)]
    assert np.array(show(make=bw.dice_lab, stored=page.stored).widget).tolist() == thrown


def test_results_stand_still_while_the_lab_goes_on(show):
    page = run(show, bw.dice_lab, "Throw 10")
    earlier = page.widget.results
    np.asarray(earlier)[:] = 0
    page.press("Throw 10")
    assert len(page.widget) == 20
    assert earlier["score"].tolist() == page.widget["score"][:10].tolist()


def test_waits_add_up_to_the_throws_before_the_last_six(show):
    lab = run(show, lambda: bw.dice_lab(watch="waits"), "Throw 100").widget
    assert lab["wait"].sum() == np.flatnonzero(lab.model.throws.scores == 6)[-1] + 1


@pytest.mark.parametrize(
    ("make", "step", "predictions", "columns"),
    [
        (lambda: bw.game_lab(TINY), "Play 100", 1, ["turns"]),
        (lambda: bw.game_lab(TINY, players=3), "Play 100", 1, ["winning_player"]),
        (lambda: bw.game_lab(TINY, bw.SnakesAndLadders()), "Play 100", 2, ["rules", "turns"]),
        (lambda: bw.fairness_lab(loaded=0.5), "Test 100", 2, ["die", "sixes"]),
    ],
)
def test_counted_results_are_the_charts_and_come_sorted(show, make, step, predictions, columns):
    page = run(show, make, step, predictions)
    frame = pd.DataFrame(page.widget)
    assert list(frame) == columns
    drawn = [each.sample.tally for each in page.widget.model.experiments()]
    assert frame[columns[-1]].tolist() == [n for it in drawn for n in it for _ in range(it[n])]
    assert len(frame) == 100 * predictions
    assert show(make=make, stored=page.stored).widget.to_pandas().equals(frame)


def test_two_experiments_are_not_mixed_into_one_array(show):
    lab = run(show, lambda: bw.fairness_lab(loaded=1), "Test 10", 2).widget
    assert lab.to_pandas().groupby("die").sixes.min()["Loaded die"] == 30
    with pytest.raises(RefusalError, match="die and sixes"):
        np.array(lab)


def test_the_ladder_lab_keeps_each_games_two_facts_together(show):
    lab = run(show, bw.ladder_lab, "Play 100").widget
    _, *counts = lab.model.work.counts["Computer"]
    table = pd.crosstab(lab["took_jump"], lab["won"])
    assert table.to_numpy().ravel()[::-1].tolist() == counts


def test_a_bot_lab_has_a_row_for_each_bot(show):
    frame = run(show, lambda: bw.bot_lab(["easy", "random"]), "Play 10").widget.to_pandas()
    assert frame.bot.tolist() == ["Easy", "Random"]
    assert (frame.wins.sum(), frame.games.tolist()) == (10, [10, 10])


def test_a_heat_map_gives_the_turn_that_is_showing(show):
    lab = run(show, lambda: bw.heat_map(TINY, turn=1), "Show the exact answer").widget
    assert lab.to_pandas().to_dict("list") == {"square": [1, 7], "chance": [0.5, 0.5]}


@pytest.mark.parametrize(
    "make",
    [
        *(bw.dice_lab, bw.game_lab, bw.fairness_lab, bw.ladder_lab, bw.heat_map),
        lambda: bw.rule_bot(league=True),
    ],
)
def test_a_lab_that_has_not_been_used_has_no_rows_so_that_run_all_works(show, make):
    lab = show(make=make).widget
    assert lab
    assert len(lab.to_pandas()) == len(lab) == 0


def test_a_classs_typed_results_come_together_or_by_group(show):
    page = run(show, bw.game_lab, "Add our own results")
    for turns in ("31 18", "52"):
        page.fill({"Turns in the game": turns})
        page.press("Add this group")
    lab = page.widget
    assert np.array(lab.class_results).tolist() == np.array(lab.tallies).tolist() == [18, 31, 52]
    assert lab.tallies.to_pandas().groupby("group").result.sum().tolist() == [49, 52]
    page.press("More")
    page.press("Download our results")
    assert pd.read_csv(StringIO(page.asked("download")["text"])).turns.tolist() == [18, 31, 52]
    assert len(lab) == 0


def test_nothing_imports_pandas_or_matplotlib_unasked():
    code = """
import pkgutil, sys, numpy, boardwidgets as bw
for each in pkgutil.walk_packages(bw.__path__, "boardwidgets."):
    if not each.name.endswith("__main__"):
        __import__(each.name)
numpy.array(bw.dice_lab()), bw.game_lab().class_results, list(bw.simulate(bw.Board(), 5))
print({"pandas", "matplotlib"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
