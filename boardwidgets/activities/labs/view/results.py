"""Lets a lab's widget stand for its results, as in `pandas.DataFrame(lab)` and `plt.hist(lab)`."""

from collections.abc import Sequence
from typing import Any, TypeVar

from boardwidgets.activities.labs.model.chart_lab import ChartLab
from boardwidgets.activities.labs.model.results import Results
from boardwidgets.ui.activity_view import ActivityView

View = TypeVar("View", bound=type[ActivityView[Any]])

_OF_THE_RESULTS = "to_pandas", "to_numpy", "__array__", "__len__", "__iter__", "__getitem__"


def gives_results(view: View) -> View:
    """Add `results` to a lab's view, and all that results can do.

    A widget cannot inherit from `Rows`, as each has a metaclass of its own.
    """
    members: dict[str, object] = {name: _passed_on(name) for name in _OF_THE_RESULTS}
    members["results"] = property(_results, doc="The computer's results so far.")
    members["__bool__"] = lambda _: True  # even with no results
    Sequence.register(view)
    return _with(view, members)


def gives_class_results(view: View) -> View:
    """Add the class's own results to the view of a lab that takes them."""
    pooled = property(lambda own: _chart_lab(own).class_results(), doc="All the groups together.")
    by_group = property(lambda own: _chart_lab(own).pool.tallies, doc="What each group typed in.")
    return _with(gives_results(view), {"class_results": pooled, "tallies": by_group})


def _with(view: View, members: dict[str, object]) -> View:
    for name, member in members.items():
        setattr(view, name, member)
    return view


def _passed_on(name: str) -> object:
    return lambda view, *given, **named: getattr(_results(view), name)(*given, **named)


def _results(view: ActivityView[Any]) -> Results:
    _take_up_kept_work(view)
    results: Results = view.model.results()
    return results


def _chart_lab(view: ActivityView[ChartLab[Any]]) -> ChartLab[Any]:
    _take_up_kept_work(view)
    return view.model


def _take_up_kept_work(view: ActivityView[Any]) -> None:
    """In a room and on the site, a lesson's code runs before the page has restored any work."""
    if view.device.classroom:
        if not view.has_joined_class:
            view.join_class()
    elif view.bridge.browser is None and (entries := view.page.host.kept_entries()):
        view.device.entries = dict(entries)
        if stored := view.work_store.news():
            view.take_up(stored)
