from hypothesis import given
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.activities.counting.pictures.layout import CountingLayout
from boardwidgets.drawing.quantities import blocks, ten_frames
from boardwidgets.drawing.shapes import Oval, Path


@given(st.data(), st.integers(5, 400), st.booleans(), st.sampled_from([2, 6, 12, 40]))
def test_the_view_holds_every_square_of_the_move_and_keeps_its_shape(data, size, zigzag, reach):
    columns = data.draw(st.none() | st.integers(1, min(size, 30)))
    layout = CountingLayout(bw.Board(size=size, columns=columns, zigzag=zigzag))
    square = data.draw(st.integers(0, size - 1))
    view, first = layout.view(square, reach), layout.view(0, 0)
    assert set(range(square, min(size, square + reach) + 1)) <= set(layout.squares_in(view))
    assert abs(view.width / view.height - first.width / first.height) < 1e-9


def test_three_rows_of_the_hundred_board_are_in_view():
    layout = CountingLayout(bw.Board(zigzag=False))
    assert layout.squares_in(layout.view(45, 6)) == list(range(31, 61))


@given(st.integers(0, 100))
def test_a_quantity_shows_its_number(number):
    assert sum(isinstance(shape, Oval) for shape in ten_frames(number).shapes) == number
    solids = [
        shape.points for shape in blocks(number).shapes if isinstance(shape, Path) and shape.fill
    ]
    assert sum((a[0] - c[0]) * (a[1] - c[1]) for a, _, c, _ in solids) == number * 20**2
