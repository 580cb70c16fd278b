"""Samples, exact answers and predictions, side by side on one chart and in words."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

import numpy as np

from boardwidgets.analysis.distribution import Distribution
from boardwidgets.drawing.charts import Chart, Marker, Series, nice_step
from boardwidgets.engine.checks import listed
from boardwidgets.files.tables import Table

COLOURS, CLASS_COLOUR = ("#2f6fd6", "#d9560b"), "#188a4c"
PREDICTION_COLOUR = "#b0279b"
_MOST_BINS = 36


class Measure(NamedTuple):
    """What is being counted. With a `target`, the question is its share; otherwise, the mean."""

    title: str
    noun: str  # what one result is called, in the plural
    values: Sequence[int] = ()  # every possible result, when there are few
    target: int | None = None
    target_name: str = ""


class Trial(NamedTuple):
    name: str
    sample: Distribution | None = None
    exact: Distribution | None = None
    prediction: float | None = None
    colour: str | None = None


def histogram(
    measure: Measure, trials: Sequence[Trial], *, as_counts: bool = False, reach: int = 0
) -> Chart:
    """Return the chart. Its bins run to `reach`, so that they need not shift as results come in."""
    bins = _bins(measure, trials, reach)
    largest = max((trial.sample.count or 0 for trial in trials if trial.sample), default=0)
    as_counts = as_counts and largest > 0
    several = sum(trial.prediction is not None for trial in trials) > 1
    series, markers = [], []
    for index, trial in enumerate(trials):
        colour, hollow = trial.colour or COLOURS[index], index == 1
        scale = ((trial.sample and trial.sample.count) or largest) if as_counts else 1
        if trial.sample:
            series.append(
                Series(trial.name, colour, _binned(trial.sample, bins, scale), hollow=hollow)
            )
        if trial.exact:
            name = f"{trial.name}, exact" if sum(bool(t.exact) for t in trials) > 1 else "Exact"
            series.append(Series(name, colour, _binned(trial.exact, bins, scale), True, hollow))
        if (guess := trial.prediction) is not None and measure.target is not None:
            name = f"Prediction {guess:.1%}".replace(".0%", "%")
            markers.append(
                Marker(name, PREDICTION_COLOUR, measure.target, guess * scale, dashed=True)
            )
        elif guess is not None:
            ink = colour if several else PREDICTION_COLOUR
            markers.append(Marker(f"Prediction {guess:,.6g}", ink, guess, dashed=True))
        if measure.target is None and (found := trial.sample or trial.exact):
            name = f"Mean {found.mean:,.2f}"
            markers.append(Marker(name, colour, found.mean, margin=found.margin))
    y_title = f"{'Number' if as_counts else 'Share'} of {measure.noun}"
    return Chart(measure.title, y_title, bins, not measure.values, series, markers, not as_counts)


def in_words(measure: Measure, found: Distribution) -> str:
    """Return a sample or an exact answer summed up, with its margin of error."""
    count, target = found.count, measure.target
    noun = measure.noun.removesuffix("s") if count == 1 else measure.noun
    if target is not None:
        share = found.chance(target)
        if count is None:
            return f"{share:.2%} {measure.target_name}"
        spread = f"{share:.1%} ± {found.chance_margin(target):.1%}"
        return f"{count:,} {noun}, {round(share * count):,} {measure.target_name} ({spread})"
    modes = found.modes
    mode = f"mode {listed(modes)}" if len(modes) <= 3 else "no clear mode"
    middles = f"median {found.median:,}, {mode}"
    if count is None:
        return f"mean {found.mean:,.2f}, {middles}"
    margin = "" if found.margin == inf else f" ± {found.margin:,.2f}"
    return f"{count:,} {noun}; mean {found.mean:,.2f}{margin}, {middles}"


def captions(measure: Measure, trials: Sequence[Trial]) -> list[str]:
    """Return words for each series in the trials' histogram."""
    return [in_words(measure, found) for _, found in _shown(trials)]


def results_table(measure: Measure, trials: Sequence[Trial]) -> Table:
    """Return every result unbinned: a count for a sample, and a chance for an exact answer."""
    shown = _shown(trials)
    longest = max(
        (len(found.shares) - 1 if found.count else reach_of(found) for _, found in shown), default=0
    )
    headings = [
        f"{name}: {measure.noun if found.count else 'exact chance'}" for name, found in shown
    ]
    rows = [
        [
            value,
            *(
                round(each.chance(value) * each.count) if each.count else each.chance(value)
                for _, each in shown
            ),
        ]
        for value in measure.values or range(1, longest + 1)
    ]
    return Table([measure.title, *headings], rows)


def _shown(trials: Sequence[Trial]) -> list[tuple[str, Distribution]]:
    return [
        (trial.name, found) for trial in trials for found in (trial.sample, trial.exact) if found
    ]


def reach_of(found: Distribution) -> int:
    return found.quantile(0.995)


def _bins(measure: Measure, trials: Sequence[Trial], reach: int) -> range:
    if measure.values:
        low, high = measure.values[0], measure.values[-1]
    else:
        shown = [found for _, found in _shown(trials)]
        low, high = 1, max(6, reach or max(map(reach_of, shown), default=0))
    step = round(max(1, nice_step(max(1, high - low) / _MOST_BINS)))
    return range(low, high + 1, step)


def _binned(found: Distribution, bins: range, scale: float) -> list[float]:
    """Return the share in each bin, with all the tail in the last."""
    shares = np.pad(found.shares, (0, max(0, bins[-1] + 1 - len(found.shares))))
    return [float(share) * scale for share in np.add.reduceat(shares, list(bins))]
