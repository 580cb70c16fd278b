"""Samples, exact answers and predictions, side by side on one chart and in words."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from math import inf
from typing import NamedTuple

import numpy as np

from boardwidgets.analysis.distribution import Distribution, share_margin
from boardwidgets.drawing.charts import Chart, Marker, Series, nice_step
from boardwidgets.drawing.shapes import INK
from boardwidgets.drawing.svg import figure
from boardwidgets.files.tables import Table
from boardwidgets.language import _, gettext_noop, ngettext, pgettext
from boardwidgets.phrases import in_figures, listed, with_commas
from boardwidgets.pictured import html_of

COLOURS = ("#2f6fd6", "#d9560b")
CLASS_COLOUR = "#188a4c"
PREDICTION_COLOUR = "#b0279b"
MARKS = {
    "mean": gettext_noop("Mean"),
    "median": gettext_noop("Median"),
    "mode": gettext_noop("Mode"),
    "margin": gettext_noop("Margin of error"),
}
_MOST_BINS = 36
_MOST_DOTS = 30  # in one pile
# For each thing that can be counted: the titles of an axis of counts, and of an axis of shares.
_AXES = {
    "games": (gettext_noop("Number of games"), gettext_noop("Share of games")),
    "throws": (gettext_noop("Number of throws"), gettext_noop("Share of throws")),
    # Translators: the throws that were counted, because they came after five misses.
    "kept throws": (gettext_noop("Number of kept throws"), gettext_noop("Share of kept throws")),
    # Translators: a wait is the throws that it takes to get a score.
    "waits": (gettext_noop("Number of waits"), gettext_noop("Share of waits")),
    # Translators: a run is one score, thrown several times in a row.
    "runs": (gettext_noop("Number of runs"), gettext_noop("Share of runs")),
    # Translators: a test is a batch of throws, to see whether a die is fair.
    "tests": (gettext_noop("Number of tests"), gettext_noop("Share of tests")),
}


class Measure(NamedTuple):
    """What is being counted. With a `target`, the question is its share; otherwise, the mean.

    Pages in several languages share one, so its words are translated only when they are shown.
    """

    title: str
    noun: str  # a key of `_AXES`
    values: Sequence[int] = ()  # every possible result, when there are few
    target: int | None = None
    target_name: str = ""  # with a blank for the `amount` of results that are the target
    or_more: bool = False  # larger values count as the target too
    given: Sequence[int] = ()  # the share is out of just these results
    names: Sequence[str] = ()  # for values that stand for something else
    blanks: Mapping[str, object] = {}  # in its title, and its target's name

    @property
    def heading(self) -> str:
        return _(self.title, **self.blanks)

    def name_of(self, value: int) -> str:
        return _(self.names[self.values.index(value)]) if self.names else str(value)

    def share(self, found: Distribution) -> float:
        assert self.target is not None
        hits = found.shares[self.target : None if self.or_more else self.target + 1].sum()
        return float(hits / (self.out_of(found) or 1))

    def out_of(self, found: Distribution) -> float:
        return sum(map(found.chance, self.given)) if self.given else 1


TURNS = Measure(gettext_noop("Turns in the game"), "games")


class Trial(NamedTuple):
    name: str
    sample: Distribution | None = None
    exact: Distribution | None = None
    prediction: float | None = None
    colour: str | None = None
    as_dots: bool = False  # if there is room


class KeyRow(NamedTuple):
    name: str
    words: str
    series: Series | None  # unless it is not on the chart just now


def histogram(
    measure: Measure,
    trials: Sequence[Trial],
    *,
    as_counts: bool = False,
    reach: int = 0,
    mark: str = "mean",
) -> Chart:
    """Return the chart. Its bins run to `reach`, so that they need not shift as results come in."""
    bins = _bins(measure, trials, reach)
    largest = max((trial.sample.count or 0 for trial in trials if trial.sample), default=0)
    as_counts = largest > 0 and (as_counts or any(t.as_dots for t in trials if t.sample))
    series = []
    markers = []
    for index, trial in enumerate(trials):
        colour = trial.colour or COLOURS[index]
        hollow = index == 1
        scale = ((trial.sample and trial.sample.count) or largest) if as_counts else 1
        if trial.sample:
            heights = _binned(trial.sample, bins, scale)
            as_dots = trial.as_dots and len(trials) == 1 and round(max(heights)) <= _MOST_DOTS
            series.append(Series(trial.name, colour, heights, False, hollow, as_dots))
        if trial.exact:
            heights = _binned(trial.exact, bins, scale)
            ink = INK if colour == CLASS_COLOUR else colour  # or it would be lost among the dots
            series.append(Series(_exact_name(trial, trials), ink, heights, True, hollow))
        if trial.prediction is not None and not (measure.or_more or measure.given):
            markers.append(_prediction(measure, trial.prediction, scale))
        if measure.target is None and (found := trial.sample or trial.exact):
            markers += _average(found, mark, colour)
    if measure.or_more and measure.target is not None:
        name = _("%(least)s or more", least=measure.target)
        markers.append(Marker(name, INK, measure.target - 0.5, dashed=True))
    of_counts, of_shares = _AXES[measure.noun]
    y_title = _(of_counts if as_counts else of_shares)
    is_open = not measure.values
    names = [_(name) for name in measure.names]
    return Chart(measure.heading, y_title, bins, is_open, series, markers, not as_counts, names)


@html_of.register
def turns_html(turns: Distribution) -> str:
    """Return game lengths as a chart and a sentence, for when they are the result of a cell."""
    summary = in_words(TURNS, turns)
    if turns.count is None:
        trial = Trial(pgettext("games that were played", "Games"), exact=turns)
        sentence = _("Exact: %(summary)s.", summary=summary)
    else:
        trial = Trial(pgettext("games that were played", "Games"), sample=turns)
        sentence = _("Simulated: %(summary)s.", summary=summary)
    chart = figure(histogram(TURNS, [trial]).picture(), _("Chart of game lengths"))
    return f"{chart}<p>{escape(sentence)}</p>"


def _prediction(measure: Measure, guess: float, scale: float) -> Marker:
    if measure.target is None:
        # Translators: number is the value that was predicted.
        name = _("Prediction %(number)s", number=in_figures(guess, ".6g"))
        return Marker(name, PREDICTION_COLOUR, guess, dashed=True)
    name = _("Prediction %(number)s", number=f"{guess:.1%}".replace(".0%", "%"))
    return Marker(name, PREDICTION_COLOUR, measure.target, guess * scale, dashed=True)


def _average(found: Distribution, mark: str, colour: str) -> list[Marker]:
    if mark == "median":
        return [
            Marker(_("Median %(number)s", number=in_figures(found.median)), colour, found.median)
        ]
    if mark == "mode":
        modes = found.modes if len(found.modes) <= 3 else ()
        return [
            Marker(_("Mode %(number)s", number=in_figures(mode)), colour, mode) for mode in modes
        ]
    margin = found.margin if mark == "margin" else 0
    name = _("Mean %(number)s", number=in_figures(found.mean, ".2f"))
    return [Marker(name, colour, found.mean, margin=margin)]


def _exact_name(trial: Trial, trials: Sequence[Trial]) -> str:
    if sum(bool(each.exact) for each in trials) > 1:
        # Translators: name is such as "Fair die". Its chances were worked out, and not simulated.
        return _("%(name)s, exact", name=trial.name)
    return _("Exact")


def in_words(measure: Measure, found: Distribution, only: str = "") -> str:
    """Return results summed up. With `only`, that is the one average given, and has no margin."""
    if measure.target is not None:
        return _share_in_words(measure, found, with_margin=not only)
    has_margin = not only and found.count is not None and found.margin != inf
    mean = in_figures(found.mean, ".2f") + (
        f" ± {in_figures(found.margin, '.2f')}" if has_margin else ""
    )
    has_mode = len(found.modes) <= 3
    averages = {
        "mean": _("mean %(number)s", number=mean),
        "median": _("median %(number)s", number=in_figures(found.median)),
        "mode": _("mode %(numbers)s", numbers=listed(found.modes))
        if has_mode
        else _("no clear mode"),
    }
    told = averages[only] if only in averages else with_commas(averages.values())
    if found.count is None:
        return told
    # Translators: as in "100 games; mean 39, median 33".
    return _("%(results)s; %(averages)s", results=_so_many(found.count, measure), averages=told)


def _share_in_words(measure: Measure, found: Distribution, with_margin: bool) -> str:
    share = measure.share(found)
    if found.count is None:
        return _(measure.target_name, amount=f"{share:.2%}", **measure.blanks)
    count = round(found.count * measure.out_of(found))
    so_many = _so_many(found.count, measure)
    if not count:
        return so_many
    amount = in_figures(round(share * count))
    if measure.given:
        # Translators: as in "12 of 60".
        amount = _("%(some)s of %(all)s", some=amount, all=in_figures(count))
    margin = f" ± {share_margin(share, count):.1%}" if with_margin else ""
    # Translators: as in "60 throws, 12 with score 6 (20%)".
    return _(
        "%(results)s, %(hits)s (%(share)s)",
        results=so_many,
        hits=_(measure.target_name, amount=amount, **measure.blanks),
        share=f"{share:.1%}{margin}",
    )


def _so_many(num: int, measure: Measure) -> str:
    count = in_figures(num)
    return {
        "games": ngettext("%(count)s game", "%(count)s games", num, count=count),
        "throws": ngettext("%(count)s throw", "%(count)s throws", num, count=count),
        "kept throws": ngettext("%(count)s kept throw", "%(count)s kept throws", num, count=count),
        "waits": ngettext("%(count)s wait", "%(count)s waits", num, count=count),
        "runs": ngettext("%(count)s run", "%(count)s runs", num, count=count),
        "tests": ngettext("%(count)s test", "%(count)s tests", num, count=count),
    }[measure.noun]


def chart_key(
    chart: Chart, measure: Measure, trials: Sequence[Trial], only: str = ""
) -> list[KeyRow]:
    """Return a row for all that is known of the trials, whether or not the chart shows it."""
    drawn = {each.name: each for each in chart.series}
    return [
        KeyRow(name, in_words(measure, found, only), drawn.get(name))
        for trial in trials
        for name, found in ((trial.name, trial.sample), (_exact_name(trial, trials), trial.exact))
        if found
    ]


def results_table(measure: Measure, trials: Sequence[Trial], also: Iterable[int] = ()) -> Table:
    """Return every result unbinned: a count for a sample, and a chance for an exact answer.

    Where results have no end, those in `also` get a row however large they are.
    """
    shown = _shown(trials)
    longest = max(
        (len(found.shares) - 1 if found.count else reach_of(found) for _name, found in shown),
        default=0,
    )
    headings = [
        f"{name}: {measure.noun if found.count else 'exact chance'}" for name, found in shown
    ]
    rows = [
        [
            value,
            *(
                round(each.chance(value) * each.count) if each.count else each.chance(value)
                for _name, each in shown
            ),
        ]
        for value in measure.values or sorted({*range(1, longest + 1), *also})
    ]
    return Table([measure.heading, *headings], rows)


def _shown(trials: Sequence[Trial]) -> list[tuple[str, Distribution]]:
    return [
        (trial.name, found) for trial in trials for found in (trial.sample, trial.exact) if found
    ]


def reach_of(found: Distribution) -> int:
    return found.quantile(0.995)


def _bins(measure: Measure, trials: Sequence[Trial], reach: int) -> range:
    if measure.values:
        low = measure.values[0]
        high = measure.values[-1]
    else:
        shown = [found for _name, found in _shown(trials)]
        low = 1
        high = max(6, reach or max(map(reach_of, shown), default=0))
    step = round(max(1, nice_step(max(1, high - low) / _MOST_BINS)))
    return range(low, high + 1, step)


def _binned(found: Distribution, bins: range, scale: float) -> list[float]:
    """Return the share in each bin, with all the tail in the last."""
    shares = np.pad(found.shares, (0, max(0, bins[-1] + 1 - len(found.shares))))
    return [float(share) * scale for share in np.add.reduceat(shares, list(bins))]
