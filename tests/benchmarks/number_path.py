"""Whether the number path adapts, beside the fixed rounds, on simulated children.

python -m tests.benchmarks.number_path [--children 240] [--sittings 30] [--seed 0]
"""

import argparse
import time
from statistics import fmean, median, quantiles
from typing import NamedTuple

from boardwidgets.activities.counting.model import summary
from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.number_path.model.knowledge import Knowledge
from boardwidgets.activities.number_path.model.sitting import Sitting
from boardwidgets.activities.number_path.model.steps import numerals_before
from tests.simulated_children import Child, RandomTapper, attend, sit_fixed_rounds, sit_on_path

STARTS = (0, 0, 3, 3, 3, 5, 5, 10, 10, 20, 20, 30)  # the numerals that children bring from home
BAND = (0.70, 0.85)
WEEK = 5
YEAR = 190
BROWSERS_ROOM = 5_200_000  # letters, in Chromium


class Outcome(NamedTuple):
    child: Child
    share_right: float  # after the first sitting
    largest_in_first_week: int  # on any card
    is_past_twenty: bool  # after two sittings
    labels: list[bool]  # whether it was true, each time that a numeral was called known
    ever_moved_up: bool
    is_flagged: bool  # after a week
    numerals_known: int  # truly, at the end


def follow(child, sittings, sit):
    is_path = sit is sit_on_path
    rights, labels, shown, steps = [], [], [], []
    is_flagged = False
    for number, (today, record, done) in enumerate(attend(child, sittings, sit), 1):
        if number > 1:
            rights += [is_right for _, is_right in done if is_right is not None]
        if number <= WEEK:
            shown += [max(task.number, *cards_of(task), 0) for task, _ in done]
        knowledge = Knowledge(record, today)
        if number == WEEK:
            is_flagged = is_path and knowledge.is_guessing
        if number % WEEK == 0:
            known = knowledge.known if is_path else summary.findings(record.pupil).known
            labels += map(child.knows, known)
        steps.append(record.path.step)
    is_past = 20 in numerals_before(steps[1])
    known_at_end = sum(map(child.knows, range(1, 101)))
    return Outcome(
        child, fmean(rights), max(shown), is_past, labels, any(steps), is_flagged, known_at_end
    )


def cards_of(task):
    return () if task.kind == "line" else task.options


def share(truths):
    truths = list(truths)
    return f"{sum(truths)} of {len(truths)} ({fmean(truths):.1%})"


def report(title, sit, options):
    seeds = range(1000 * options.seed, 1000 * options.seed + options.children)
    children = [Child(seed, STARTS[seed % len(STARTS)]) for seed in seeds]
    outcomes = [follow(each, options.sittings, sit) for each in children]
    tappers = [follow(RandomTapper(seed), options.sittings, sit) for seed in seeds[::6]]
    learning = [each for each in outcomes if each.numerals_known < 100]
    low, *_, high = quantiles((each.share_right for each in learning), n=20)
    print(title)
    print(
        "  first tries 70% to 85% right:",
        share(BAND[0] <= each.share_right <= BAND[1] for each in learning),
        f"(5th to 95th centile: {low:.0%} to {high:.0%})",
    )
    knew_twenty = [each for each in outcomes if each.child.knows_to == 20]
    knew_three = [each for each in outcomes if each.child.knows_to == 3]
    print("  knew 20, and past it in two sittings:", share(o.is_past_twenty for o in knew_twenty))
    print(
        "  knew 3, and nothing over 10 that week:",
        share(each.largest_in_first_week <= 10 for each in knew_three),
    )
    print("  random, and never moved up:", share(not each.ever_moved_up for each in tappers))
    print("  random, and flagged after a week:", share(each.is_flagged for each in tappers))
    print("  others flagged after a week:", share(each.is_flagged for each in outcomes))
    print("  'known' was true:", share(label for each in outcomes for label in each.labels))
    gains = [each.numerals_known - each.child.knows_to for each in outcomes]
    print(f"  numerals gained: median {median(gains):g}, mean {fmean(gains):.1f}")


def report_a_year():
    sizes, milliseconds, loading = [], [], []
    for seed, knows_to in enumerate(STARTS):
        child = Child(seed, knows_to)
        *_, (today, record, _) = attend(child, YEAR)
        text = record.to_text()
        sizes.append(len(text))
        began = time.perf_counter()
        record = CountingRecord.from_text(text)
        loading.append(1000 * (time.perf_counter() - began))
        sitting = Sitting(record, today, is_heard=True)
        sitting.begin(seed)
        while task := sitting.state.due:
            if task.options and task.kind != "compare":
                sitting.answer(child.tap(task))
            began = time.perf_counter()
            sitting.go_on()
            milliseconds.append(1000 * (time.perf_counter() - began))
    print(f"After {YEAR} sittings, for {len(STARTS)} children")
    print(f"  choosing a task: median {median(milliseconds):.1f} ms, most {max(milliseconds):.1f}")
    print(f"  opening a record: median {median(loading):.1f} ms")
    print(
        f"  a record: mean {fmean(sizes):,.0f} letters, most {max(sizes):,}.",
        f"200 of the largest fill {200 * max(sizes) / BROWSERS_ROOM:.0%} of a browser's storage",
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--children", type=int, default=240)
    parser.add_argument("--sittings", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    report("The number path", sit_on_path, options)
    report("The fixed rounds", sit_fixed_rounds, options)
    report_a_year()
