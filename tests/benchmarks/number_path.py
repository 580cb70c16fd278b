"""Whether the number path adapts, beside the fixed rounds, on simulated children.

python -m tests.benchmarks.number_path [--children 240] [--sittings 30] [--seed 0]

Each child has a sitting on every school day. "Known" is judged every Monday, before the sitting.
"""

import argparse
import time
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean, median, quantiles

from boardwidgets.activities.counting.model import summary
from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.number_path.model.knowledge import Knowledge
from boardwidgets.activities.number_path.model.questions import COMPARE, TEACH
from boardwidgets.activities.number_path.model.sitting import Sitting
from boardwidgets.activities.number_path.model.steps import numerals_before
from tests.simulated_children import Child, RandomTapper, attend, sit_fixed_rounds, sit_on_path

STARTS = (0, 0, 3, 3, 3, 5, 5, 10, 10, 20, 20, 30)  # the numerals that children bring from home
WEEK = 5
YEAR = 190
BROWSERS_ROOM = 5_200_000  # letters, in Chromium


@dataclass
class Outcome:
    child: Child
    sittings: list[list[bool]] = field(default_factory=list)  # the first tries of each
    steps: list[int] = field(default_factory=list)  # after each sitting
    labels: list[tuple[int, bool]] = field(default_factory=list)  # "known", and if that was true
    largest_in_first_week: int = 0  # on any card
    is_flagged: bool = False  # after a week

    @property
    def share_right(self):
        return fmean(each for sitting in self.sittings[1:] for each in sitting)

    @property
    def is_still_learning(self):
        return not all(map(self.child.knows, range(1, 101)))


def known_on_path(record, today):
    return Knowledge(record, today).known


def known_in_summary(record, _today):
    return summary.findings(record).known


def follow(child, sittings, sit=sit_on_path, known=known_on_path, ways=("ear", "sight")):
    outcome = Outcome(child)

    def judge_and_sit(child, record, today):
        if len(outcome.sittings) % WEEK == 0:
            outcome.labels += [(each, child.knows(each, ways)) for each in known(record, today)]
        return sit(child, record, today)

    for number, (today, record, done) in enumerate(attend(child, sittings, judge_and_sit), 1):
        outcome.sittings.append([is_right for _, is_right in done if is_right is not None])
        outcome.steps.append(record.path.step)
        if number <= WEEK:
            cards = (each for task, _ in done if task.kind != "line" for each in task.options)
            numbers = (task.number for task, _ in done)
            outcome.largest_in_first_week = max(outcome.largest_in_first_week, *cards, *numbers)
            outcome.is_flagged = Knowledge(record, today).is_guessing
    return outcome


def tell(what, truths):
    truths = list(truths)
    print(f"  {what}: {sum(truths)} of {len(truths)} ({fmean(truths):.1%})")


def is_in_band(share):
    return 0.70 <= share <= 0.85


def report(title, outcomes):
    learning = [each for each in outcomes if each.is_still_learning]
    low, *_, high = quantiles((each.share_right for each in learning), n=20)
    print(f"{title}. Nine in ten of those still learning get {low:.0%} to {high:.0%} right")
    tell("children with 70% to 85% right", (is_in_band(each.share_right) for each in learning))
    sittings = (sitting for each in learning for sitting in each.sittings[1:])
    tell("single sittings with 70% to 85% right", (is_in_band(fmean(it)) for it in sittings))
    labels = [(each.child, *label) for each in outcomes for label in each.labels]
    tell("'known' was true", (is_true for _, _, is_true in labels))
    tell("of those not brought from home", (it for child, n, it in labels if n > child.knows_to))


def report_levels(outcomes, tappers):
    knew_twenty = [each for each in outcomes if each.child.knows_to == 20]
    knew_three = [each for each in outcomes if each.child.knows_to == 3]
    tell("knew 20, and past it in two", (20 in numerals_before(it.steps[1]) for it in knew_twenty))
    tell(
        "knew 3, and none over 10 that week", (it.largest_in_first_week <= 10 for it in knew_three)
    )
    tell("random, and never moved up", (not any(each.steps) for each in tappers))
    tell("random, and flagged after a week", (each.is_flagged for each in tappers))
    tell("others flagged after a week", (each.is_flagged for each in outcomes))


def report_a_year():
    sizes, choosing, saving = [], [], []
    for seed, knows_to in enumerate(STARTS):
        child = Child(seed, knows_to)
        *_, (today, record, _) = attend(child, YEAR)
        sizes.append(len(record.to_text()))
        sitting = Sitting(CountingRecord.from_text(record.to_text()), today, is_heard=True)
        sitting.begin(seed)
        while task := sitting.state.due:
            if task.kind not in (TEACH, COMPARE):
                sitting.answer(child.tap(task))
            choosing.append(milliseconds(sitting.go_on))
        saving.append(milliseconds(record.to_text))
    print(f"After {YEAR} sittings, for {len(STARTS)} children")
    print(f"  choosing a task: median {median(choosing):.1f} ms, most {max(choosing):.1f} ms")
    print(f"  writing the record: median {median(saving):.1f} ms")
    print(f"  a record: mean {fmean(sizes):,.0f} letters, most {max(sizes):,}")
    print(
        f"  200 of the largest fill {200 * max(sizes) / BROWSERS_ROOM:.0%} of a browser's storage"
    )


def milliseconds(action):
    began = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - began)


def main(options):
    seeds = range(1000 * options.seed, 1000 * options.seed + options.children)

    def everybody(seeds, **how):
        children = (Child(seed, STARTS[seed % len(STARTS)]) for seed in seeds)
        return [follow(each, options.sittings, **how) for each in children]

    report("The number path", outcomes := everybody(seeds))
    report_levels(outcomes, [follow(RandomTapper(seed), options.sittings) for seed in seeds[::4]])
    muted = partial(sit_on_path, is_heard=False)
    report("Muted, judged by sight", everybody(seeds[: len(seeds) // 4], sit=muted, ways=["sight"]))
    report("The fixed rounds", everybody(seeds, sit=sit_fixed_rounds, known=known_in_summary))
    report_a_year()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--children", type=int, default=240)
    parser.add_argument("--sittings", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)
    main(parser.parse_args())
