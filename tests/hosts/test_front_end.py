"""The scripts and the formulas that a page is given."""

import re

import pytest

from boardwidgets.files.markdown import markdown_html
from boardwidgets.ui.assets import all_scripts, all_styles


def test_every_module_is_written_so_that_it_can_be_bundled():
    scripts = all_scripts().replace("import.meta.url", "")
    left = re.findall(r"^(?:import|export)\b.*|\bimport[.(].*", scripts, re.MULTILINE)
    assert left == ["export { loadModule as load };"]


def test_no_style_searches_the_siblings_of_every_element():
    """A board's picture has hundreds of siblings, and one such rule takes seconds on a phone."""
    assert re.findall(r".*\) ~ \*.*", all_styles()) == []


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        (r"Half is $\frac{1}{2}$.", 'display="inline"><mrow><mfrac>'),
        (r"$$a \times b$$", 'display="block"><mrow><mi>a</mi><mo>\u00d7</mo>'),
        (r"$\text{<b>}$", "<mtext>&lt;b&gt;</mtext>"),
        (r"$x^1^2 < 3$", "<code>x^1^2 &lt; 3</code>"),
        ("It costs $2 or $3.", "<p>It costs $2 or $3.</p>"),
    ],
)
def test_a_formula_is_typeset_or_else_shown_as_it_was_written(source, shown):
    assert shown in markdown_html(source)
