"""A tournament's game lengths against the exact curve."""

import ipywidgets as ipw

from boardwidgets.activities.tournament.model.contest import Contest
from boardwidgets.activities.tournament.model.lengths import exact_lengths, played_lengths
from boardwidgets.analysis.histograms import CLASS_COLOUR, Measure, Trial, chart_key, histogram
from boardwidgets.ui.chart_view import ChartView
from boardwidgets.ui.parts import group, show, styled, words

_TURNS = Measure("Turns that the first to finish took", "games")


class LengthsView(ipw.Box):
    def __init__(self) -> None:
        self._chart = ChartView()
        self._note = words("bw-hint")
        super().__init__([group("bw-view", self._chart), self._note])
        styled(self, "bw-form bw-lengths")

    def draw(self, contest: Contest, pixels: int, with_curve: bool = True) -> None:
        ours = played_lengths(contest)
        exact = exact_lengths(contest) if with_curve else None
        trials = [
            Trial("Our games", ours, colour=CLASS_COLOUR, as_dots=True),
            Trial("Exact", exact=exact),
        ]
        show(self._chart, bool(ours or exact))
        if ours or exact:
            chart = histogram(_TURNS, trials)
            self._chart.show(chart, chart_key(chart, _TURNS, trials))
        results = [game.result for game in contest.games if game.result]
        missing = sum(any(result.places) and not result.turns for result in results)
        has_none = with_curve and not exact
        deck = contest.rules.deck
        notes = {
            "No game has been played to its end yet.": not ours,
            "Players make choices in this game, so it has no exact curve.": has_none and not deck,
            "This game's length depends on the answers, so it has no one curve.": has_none and deck,
            "The curve is for tables of these sizes, with no bell.": exact,
            f"Not shown: {missing} stopped by the bell or not counted. "
            "The bell stops the longest games, so ours may look too short.": missing,
        }
        self._note.value = " ".join(note for note, applies in notes.items() if applies)
