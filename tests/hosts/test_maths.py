import pytest

from boardwidgets.files.maths import is_one_formula, maths_html


def test_aligned_lines_make_a_table():
    html = maths_html(r"$$\begin{aligned}a&=b\\c&=d\end{aligned}$$", is_block=True)
    assert (html.count("<mtr"), "&amp;" in html) == (2, False)


def test_a_sign_that_is_escaped_in_words_loses_its_backslash():
    assert "\\" not in maths_html(r"$\text{50\% of \$5}$", is_block=False)


@pytest.mark.parametrize(
    ("latex", "is_one"),
    [
        ("$x$", True),
        (r"\frac12", True),
        (r"$\$5$", True),
        ("$x$ and $y$", False),
        ("Let $x$", False),
    ],
)
def test_words_round_formulas_are_not_taken_for_one(latex, is_one):
    assert is_one_formula(latex) == is_one
