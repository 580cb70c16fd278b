"""The shape of the package, where import-linter cannot see it."""

import inspect
import pkgutil
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib import import_module
from importlib.metadata import version

import grimp
import ipywidgets as ipw
import pytest

import boardwidgets as bw
from boardwidgets.ui.assets import Assets
from boardwidgets.ui.page import Page, on_page

MODULES = [
    import_module(each.name)
    for each in pkgutil.walk_packages(bw.__path__, "boardwidgets.")
    if not each.name.endswith("__main__")
]
CLASSES = {
    value
    for module in MODULES
    for value in vars(module).values()
    if inspect.isclass(value) and value.__module__ == module.__name__
}


def test_widgets_are_at_most_three_of_our_classes_deep():
    widgets = [each for each in CLASSES if issubclass(each, ipw.Widget)]
    assert widgets
    assert [each for each in widgets if len(CLASSES & set(each.__mro__)) > 3] == []


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("bw.Match(bw.Ludo()).roll()", "numpy ipywidgets PIL jupyterlab voila"),
        (
            "bw.play(bw.Ludo()), bw.dice_lab(), bw.count_on(), bw.host_tournament()",
            "jupyterlab voila",
        ),
        # The website has none of these.
        ("[getattr(bw, name) for name in bw.__all__]", "filelock sqlite3 tornado"),
    ],
)
def test_nothing_heavy_is_imported_until_it_is_used(code, unwanted):
    check = (
        f"import sys, boardwidgets as bw; {code}; print(set(sys.modules) & set({unwanted.split()}))"
    )
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"


@pytest.mark.parametrize("name", [name for name in bw.__all__ if not name.endswith("Error")])
def test_shift_tab_shows_every_argument_and_an_example(name):
    thing = getattr(bw, name)
    told = inspect.getdoc(thing)
    assert [each for each in inspect.signature(thing).parameters if f"{each}:" not in told] == []
    assert f"bw.{name}" in told.partition("Example:")[2]


def test_the_version_is_the_installed_one():
    assert bw.__version__ == version("boardwidgets")


def test_each_page_has_its_own_widgets_and_is_sent_the_scripts_once(show, run_cell, monkeypatch):
    sent, make = [], Assets.__init__
    monkeypatch.setattr(Assets, "__init__", lambda own, **parts: sent.append(make(own, **parts)))
    pages = [Page(), Page()]
    for page in pages:
        with on_page(page):
            run_cell()
            show(), show(make=bw.dice_lab)
    assert [len(page.living) for page in pages] == [2, 2]
    assert len(sent) == 2


def test_there_is_no_import_circle_even_for_types():
    graph = grimp.build_graph("boardwidgets", cache_dir=None)
    imports = {each: graph.find_modules_directly_imported_by(each) for each in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules
