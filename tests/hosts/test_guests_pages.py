"""What a room and the site send to a page: the kinds of widget, and the language of the frame."""

import json

import pytest

from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.hosts.screens.cells import find_widget
from boardwidgets.hosts.site.app import SiteApp
from boardwidgets.hosts.site.lesson_files import site_lesson
from boardwidgets.hosts.site_builder.pages import notebooks_in
from boardwidgets.language import in_language
from tests.guests import LIGHT_MODELS
from tests.pseudo_language import Brackets, english_in

pytestmark = pytest.mark.anyio
SCREENS = [
    ("markdown", "# ONE", []),
    ("code", "X = 1", ["change-the-code"]),
    ("markdown", "## TWO", []),
    ("code", "Y = X", ["change-the-code"]),
    ("markdown", "## THREE", ["for-the-teacher"]),
]


@pytest.fixture
def anyio_backend():
    return "asyncio"


def widgets_of(app):
    return [find_widget(id_) for id_ in app.guest.comms]


@pytest.mark.parametrize("path", notebooks_in(SHIPPED))
async def test_no_lesson_of_ours_needs_jupyters_standard_controls(path):
    app = SiteApp(SHIPPED, lambda _: None, lambda _: None)
    pupil = app.pupils.add("Sam")
    models = set()
    for screen in range(len(site_lesson(SHIPPED, path).sections)):
        app.open("", path, str(screen + 1), pupil_id=pupil.id)
        models |= {widget._model_name for widget in widgets_of(app)}
    app.guest.close()
    assert {"AnyModel"} <= models <= LIGHT_MODELS


async def test_the_sites_frame_is_in_the_language_of_its_page(tmp_path):
    cells = [
        {"id": f"c{at}", "cell_type": kind, "source": source, "metadata": {"tags": tags}}
        for at, (kind, source, tags) in enumerate(SCREENS)
    ]
    (tmp_path / "ours.ipynb").write_text(json.dumps({"cells": cells}))
    steps = [
        ("add", ""),
        ("add", "SAM"),
        ("run", "c1", "X = ("),
        ("run", "c1", "Z = 2"),
        ("go", 1),
        ("go", 2),
        ("change pupil",),
        ("class",),
    ]
    shown = []
    with in_language(Brackets()):
        app = SiteApp(tmp_path, lambda _: None, lambda _: None)
        app.open("", "ours.ipynb")
        for name, *arguments in steps:
            panel = next(it for it in widgets_of(app) if name in getattr(it, "_actions", ()))
            panel._handle_custom_msg({"do": [name, *arguments]}, [])
            shown += [getattr(each, "html", "") for each in widgets_of(app)]
        app.guest.close()
    assert english_in(" ".join(shown)) == []
    for words in ("Who are you?", "Line 1:", "needs the name", "Hand in", "Whole class: change"):
        assert words in " ".join(shown)
