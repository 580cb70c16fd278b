"""A tournament's game lengths against the exact curve."""

from collections.abc import Callable

import ipywidgets as ipw

from boardwidgets.activities.tournament.model import lengths
from boardwidgets.activities.tournament.model.contest import Contest
from boardwidgets.activities.tournament.view.sheets import PACKAGES
from boardwidgets.analysis.histograms import CLASS_COLOUR, Measure, Trial, chart_key, histogram
from boardwidgets.language import _, gettext_noop
from boardwidgets.ui.chart_view import ChartView
from boardwidgets.ui.form import Form
from boardwidgets.ui.parts import show
from boardwidgets.ui.shell import Shell

_TURNS = Measure(gettext_noop("Turns that the first to finish took"), "games")


class LengthsView(ipw.Box):
    def __init__(self, owner: Shell, redraw: Callable[[], None]) -> None:
        """`redraw` is called once a curve that took some time has been found."""
        self._timers = owner.bridge.timers
        self._redraw = redraw
        self._chart = ChartView()
        self._notes = Form(owner, PACKAGES, "length_notes.html")
        super().__init__([self._chart, self._notes])
        self.add_class("bw-lengths")

    def draw(self, contest: Contest, with_curve: bool = True) -> None:
        if is_finding := lengths.is_finding(contest):
            self._find_soon(contest)
        is_estimated = lengths.is_estimated(contest)
        ours = lengths.played_lengths(contest)
        exact = lengths.exact_lengths(contest) if with_curve else None
        trials = [
            Trial(_("Our games"), ours, colour=CLASS_COLOUR, as_dots=True),
            Trial(_("Simulated") if is_estimated else _("Exact"), exact=exact),
        ]
        show(self._chart, bool(ours or exact))
        if ours or exact:
            chart = histogram(_TURNS, trials)
            self._chart.show(chart, chart_key(chart, _TURNS, trials))
        results = [game.result for game in contest.games if game.result]
        self._notes.draw(
            has_games=bool(ours),
            shows_curve=bool(exact),
            is_estimated=is_estimated,
            is_finding=is_finding,
            has_no_curve=with_curve and not exact,
            has_questions=bool(contest.rules.deck),
            missing=sum(any(result.places) and not result.turns for result in results),
        )

    def close(self) -> None:
        self._timers.cancel(self)
        super().close()

    def _find_soon(self, contest: Contest) -> None:
        def find() -> None:
            lengths.find_more(contest)
            if lengths.is_finding(contest):
                self._find_soon(contest)
            else:
                self._redraw()

        self._timers.after(self, 0, find, is_long=True)
