"""Every notebook runs, every example is true, and every link leads somewhere."""

import doctest
import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import boardwidgets as bw
from boardwidgets.room.lessons import read_lesson

ROOT = Path(__file__).parent.parent
NOTEBOOKS = sorted(ROOT.glob("lessons/**/[!.]*.ipynb"))
NOTEBOOKS = [path for path in NOTEBOOKS if ".ipynb_checkpoints" not in path.parts]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def named(path):
    return path.name


def prose(path):
    if path.suffix == ".md":
        return path.read_text("utf-8")
    written = (it.source for it in nbformat.read(path, 4).cells if it.cell_type == "markdown")
    sections = read_lesson(path.parent, path.name).sections  # which have the lists of lessons
    shown = (cell.source for each in sections for cell in each.cells if not cell.is_code)
    return "\n".join([*written, *shown])


GUIDES = [path for path in NOTEBOOKS if path.parent.name == "teachers"]
# A guide has only print buttons, so they share one kernel.
RUNS = [GUIDES, *([path] for path in NOTEBOOKS if path not in GUIDES)]


@pytest.mark.parametrize("paths", RUNS, ids=lambda paths: paths[0].name)
@pytest.mark.slow
def test_a_lesson_runs_from_the_top_and_shows_a_widget(paths, tmp_path):
    cells = [cell for path in paths for cell in nbformat.read(path, 4).cells]
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(it.source) for it in cells if it.cell_type == "code"]
    )
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert [output for output in outputs if output.get("name") == "stderr"] == []
    assert "application/vnd.jupyter.widget-view+json" in outputs[0].data


@pytest.mark.parametrize("path", NOTEBOOKS, ids=named)
def test_code_cells_are_four_lines_at_most(path):
    cells = [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    assert [source for source in cells if len(source.splitlines()) > 4] == []


@pytest.mark.parametrize("path", NOTEBOOKS, ids=named)
def test_a_lesson_is_ready_to_be_shown_with_no_code(path):
    notebook = nbformat.read(path, 4)
    assert notebook.metadata.voila.template == "boardwidgets"
    assert notebook.cells[0].source.startswith(f"# {notebook.metadata.title}")


def links_in(path):
    found = re.findall(r'(?:\]\(|href=")(?!https?:)([^)"#]+)', prose(path))
    return {(path.parent / link).resolve() for link in found}


def test_the_first_lesson_links_to_all_the_others():
    first = ROOT / "lessons" / "start-here.ipynb"
    linked = links_in(first)
    assert [path for path in NOTEBOOKS if path.resolve() not in {first.resolve(), *linked}] == []


@pytest.mark.parametrize("path", [page for page in PAGES if "```py" in prose(page)], ids=named)
def test_the_examples_run_and_print_what_they_show(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for kind, code in re.findall(r"```(python|pycon)\n(.*?)```", prose(path), re.DOTALL):
        if kind == "python":
            exec(code, names)
        else:
            example = doctest.DocTestParser().get_doctest(code, {}, path.name, None, 0)
            example.globs = names
            assert doctest.DocTestRunner().run(example, clear_globs=False).failed == 0


@pytest.mark.parametrize("path", PAGES + NOTEBOOKS, ids=named)
def test_links_lead_somewhere(path):
    assert [link for link in links_in(path) if not link.exists()] == []


@pytest.mark.parametrize("path", PAGES, ids=named)
def test_pictures_and_linked_headings_exist(path):
    pictures = re.findall(r'<img src="(.*?)"', prose(path))
    assert [picture for picture in pictures if not (path.parent / picture).exists()] == []
    for page, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", prose(path)):
        headings = re.findall(r"^#+ (.*)", prose(path.parent / (page or path.name)), re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings]


def test_every_public_name_is_documented():
    api = "".join(map(prose, PAGES[1:]))
    assert [name for name in bw.__all__ if f"`{name}" not in api] == []
