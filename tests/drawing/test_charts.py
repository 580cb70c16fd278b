from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.analysis.distribution import Distribution
from boardwidgets.analysis.histograms import TURNS, Trial, histogram
from boardwidgets.drawing.charts import Chart
from boardwidgets.drawing.shapes import Path, Text

TINY = bw.SnakesAndLadders(bw.Board({2: 7, 3: 1}, size=8), die=bw.Die(2), finish="reach")


@given(
    st.lists(st.integers(1, 3000), min_size=1, max_size=30), st.floats(1, 1e5), st.integers(0, 500)
)
def test_no_result_is_left_off_and_nothing_is_drawn_outside(lengths, guess, reach):
    sample = Distribution.of_counts([lengths.count(n) for n in range(max(lengths) + 1)])
    chart = histogram(TURNS, [Trial("Ours", sample, prediction=guess)], as_counts=True, reach=reach)
    assert sum(chart.series[0].values) == pytest.approx(len(lengths))
    assert len(chart.table().rows) == len(chart.bins) <= 37
    width, height, shapes = chart.picture()
    points = [
        point
        for shape in shapes
        for point in (shape.points if isinstance(shape, Path) else [shape[:2]])
    ]
    assert all(-1e-9 <= x <= width + 1e-9 and -1e-9 <= y <= height + 1e-9 for x, y in points)
    words = [shape.text for shape in shapes if isinstance(shape, Text)]
    assert {"Turns in the game", "Number of games"} <= set(words)
    assert any(word.startswith("Prediction") for word in words)


@pytest.mark.parametrize(
    ("result", "words"),
    [
        (bw.analyse(TINY), "Exact: mean 3.00, median 2, mode 2."),
        (bw.analyse(TINY).tree(2), "1/4 home"),
        (bw.analyse(TINY).matrix, "To 7"),
        (bw.simulate(TINY, games=10, players=2, seed=1), "Order of play"),
        (bw.simulate(TINY, games=10, seed=1).turns, "10 games"),
    ],
    ids=type,
)
def test_results_show_themselves(result, words):
    html = result._repr_mimebundle_()["text/html"]
    assert words in " ".join(ElementTree.fromstring(f"<div>{html}</div>").itertext())


def test_a_long_name_is_broken_where_it_is_narrowest():
    names = ["No cayó, perdió"] * 4
    chart = Chart("", "", range(4), False, [], names=names, width=370)
    words = {shape.text for shape in chart.picture().shapes if isinstance(shape, Text)}
    assert {"No cayó,", "perdió"} <= words
