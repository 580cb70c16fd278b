"""The no-code app's screens, with no browser."""

import json

import pytest

from boardwidgets.hosts.screens.app import LessonApp
from boardwidgets.hosts.screens.builder import NOT_WORKING
from boardwidgets.room.lessons import read_lesson
from boardwidgets.ui.page import Page, on_page
from boardwidgets.ui.parts import is_shown


def words(source):
    return {"cell_type": "markdown", "source": source}


def code(source, *tags):
    return {"cell_type": "code", "source": source, "metadata": {"tags": tags}}


def shown_html(app):
    (screen,) = filter(is_shown, app.pager.body.children)
    return " ".join(part.html for part in screen.children)


@pytest.fixture
def page():
    with on_page(Page()) as page:
        yield page


@pytest.fixture
def open_app(page, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))

    def open_app(*cells, screen=""):
        (tmp_path / "ours.ipynb").write_text(json.dumps({"cells": cells}))
        return LessonApp(read_lesson(tmp_path, "ours.ipynb"), screen)

    return open_app


def test_each_cell_runs_once_whatever_the_order_of_screens(open_app):
    app = open_app(
        code("runs = []"),
        words("## Two"),
        code("runs.append(2)\nruns"),
        words("## Three"),
        code("runs.append(3)\nruns"),
        screen="2",
    )
    for screen in (0, 2, 1, 2):
        app._go(screen)
    assert "<pre>[2, 3]</pre>" in shown_html(app)


def test_a_hidden_widget_is_made_so_that_later_ones_keep_their_stored_work(open_app, page):
    app = open_app(
        words("# One"), code("import boardwidgets as bw\nbw.dice_lab()", "notebook-only")
    )
    assert len(app.pager.body.children[0].children) == 1
    assert len(page.living) == 1


def test_a_failing_cell_is_logged_and_the_rest_is_still_shown(open_app, caplog):
    app = open_app(code("1 / 0"), code("print(1 < 2)", "change-the-code"))
    assert NOT_WORKING in shown_html(app)
    assert "print(1 &lt; 2)" in shown_html(app)
    assert "True" in shown_html(app)
    assert "ZeroDivisionError" in caplog.text
