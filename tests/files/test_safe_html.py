from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from boardwidgets.content.notebooks import SHIPPED, notebooks_under
from boardwidgets.files.markdown import markdown_html, rendered
from boardwidgets.hosts.screens.prose import prose_html, web_page_html
from boardwidgets.room.lessons import Lesson, read_lesson

ACTIVE = [
    "<script>run()</script>",
    "<img src=x onerror=run()>",
    "<svg onload=run()><a href='#'>x</a></svg>",
    "<iframe srcdoc='<script>run()</script>'></iframe>",
    '<a href="javascript:run()">x</a>',
    '<a href=" java&#9;script:run()">x</a>',
    '<a href="data:text/html,run()">x</a>',
    """<a href="#" data-do='["run()"]'>x</a>""",
    "<form><button formaction='javascript:run()'>x</button></form>",
    "<style>* { background: url(run()) }</style>",
    '<p style="background: url(run())">x</p>',
    '<p style="background: u\\72l(run())">x</p>',
    "<meta http-equiv=refresh content='0; url=run()'>",
    "<details open ontoggle=run()>",
    "$\\href{javascript:run()}{x}$",
]
BITS = [
    *ACTIVE,
    *"<>\"'=/ \n`$\\",
    "<a ",
    "<img ",
    "src=",
    "href=",
    "alt=",
    "<!--",
    "<![",
    "<math>",
]
LESSON = Lesson(Path("nowhere"), "lesson.ipynb", "A lesson", ())


def in_every_host(source):
    return prose_html(LESSON, source, lambda _: False) + web_page_html(LESSON, source, "../")


def assert_inert(html):
    for element in BeautifulSoup(html, "html.parser").find_all():
        assert element.name not in ("script", "style", "iframe", "svg", "form", "meta", "button")
        assert not [name for name in element.attrs if name.startswith(("on", "data-"))]
        assert not element.get("href", "").strip().startswith(("java", "data:"))
        assert "run()" not in element.get("style", "")


@pytest.mark.parametrize("source", ACTIVE)
def test_nothing_that_could_run_is_kept(source):
    assert "run()" not in in_every_host(source)
    assert not rendered(source).is_whole


@given(st.lists(st.sampled_from(BITS), max_size=8).map("".join))
def test_no_jumble_of_it_can_run(source):
    assert_inert(in_every_host(source))


def test_a_value_cannot_pass_for_an_address_that_is_rewritten():
    assert_inert(in_every_host('<img alt="a src=" title="x onerror=run() y">'))


def test_words_cannot_close_their_frame():
    assert markdown_html("</div></div><div><b>Bold").split() == ["<div><b>Bold", "</b></div>"]


def test_ordinary_markup_is_kept():
    source = '<p style="color: rgb(1, 2, 3)">1 &lt; 2 <a target="_blank"><img src="a.png"></a></p>'
    assert rendered(source) == (f"{source}\n\n", ("a.png",), True)
    assert rendered(r"$\frac{1}{2} \le \sqrt{x^2}$, $\binom{4}{2}$ and $\bar{x}$").is_whole


def test_our_own_lessons_lose_nothing():
    for path in notebooks_under(SHIPPED):
        cells = (cell for each in read_lesson(SHIPPED, path).sections for cell in each.cells)
        assert all(rendered(cell.source).is_whole for cell in cells if not cell.is_code), path
