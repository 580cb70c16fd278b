"""What the site publishes of a notebook, and how it links to one."""

import json

import pytest

from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.errors import SaveError
from boardwidgets.hosts.screens.prose import web_page_html
from boardwidgets.hosts.site_builder.building import _write
from boardwidgets.hosts.site_builder.notebooks import published, published_files
from boardwidgets.hosts.site_builder.pages import notebooks_in
from boardwidgets.room.lessons import Lesson, read_lesson


def test_nothing_that_running_a_notebook_left_behind_is_published(tmp_path):
    pictures = {"shown.png": {"image/png": "AAAA"}, "deleted.png": {"image/png": "Zelda"}}
    cells = [
        {"cell_type": "markdown", "source": "![](attachment:shown.png)", "attachments": pictures},
        {"cell_type": "raw", "source": "Zelda"},
        {
            "cell_type": "code",
            "source": ["names"],
            "outputs": [{"output_type": "stream", "text": "Zelda"}],
            "metadata": {"execution": {"user": "Zelda"}, "tags": ["change-the-code"]},
        },
    ]
    metadata = {"title": "Ours", "widgets": {"state": "Zelda"}, "authors": ["Zelda"]}
    (tmp_path / "a.ipynb").write_text(json.dumps({"cells": cells, "metadata": metadata}))
    before = read_lesson(tmp_path, "a.ipynb")
    text = published(tmp_path / "a.ipynb")
    assert "Zelda" not in text
    (tmp_path / "a.ipynb").write_text(text)
    assert read_lesson(tmp_path, "a.ipynb") == before


def test_every_lesson_reads_the_same_once_published(tmp_path):
    _write(tmp_path, published_files(SHIPPED))
    for path in notebooks_in(SHIPPED):
        shipped = read_lesson(SHIPPED, path, True)
        copy = read_lesson(tmp_path, path, True)
        assert copy._replace(folder=SHIPPED, wording=shipped.wording) == shipped


@pytest.mark.parametrize("text", ["", "[]", '{"cells": [1]}'])
def test_a_damaged_notebook_is_named(tmp_path, text):
    (tmp_path / "a.ipynb").write_text(text)
    with pytest.raises(SaveError, match=r"a\.ipynb is not a notebook"):
        published(tmp_path / "a.ipynb")


@pytest.mark.parametrize("name", ["Is%20it%20fair%3F", "%231", "50%25", "D%C3%A9s", "a.ipynb.b"])
def test_a_link_leads_to_a_lesson_whatever_it_is_called(name):
    html = web_page_html(Lesson(SHIPPED, "own/a.ipynb", "", ()), f"[It]({name}.ipynb)", "/")
    assert f'href="/own/{name}.html"' in html
