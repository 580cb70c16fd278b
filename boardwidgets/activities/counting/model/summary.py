"""Pupils' records in plain words, for the teacher."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from statistics import fmean
from typing import Any

from boardwidgets.activities.counting.model.numerals import look_alikes
from boardwidgets.activities.counting.model.pupil import Pupil
from boardwidgets.activities.counting.model.slips import Slip
from boardwidgets.activities.counting.model.stages import STAGES
from boardwidgets.files.tables import Table

FEWEST_RESULTS = 8
RESULTS_COUNTED = 20
SECURE = 0.8
STRUGGLING = 0.5
FEWEST_NUMERALS = 5
MOST_PAIRS = 6

SLIP_NAMES = {
    Slip.COUNTED_START: "counted the starting square",
    Slip.SKIPPED: "skipped a square",
    Slip.WRONG_WAY: "went the wrong way",
    Slip.SHORT: "tapped short of the landing square",
    Slip.TOO_FAR: "went on too far",
    Slip.SWAPPED: "swapped digits",
    Slip.TEEN: "mixed teens and tens",
    Slip.UPTURNED: "mixed 6 and 9",
    Slip.OTHER: "tapped some other square",
}
HEADINGS = (
    "Nickname",
    "Try next",
    "Why",
    "Numerals known",
    "Numerals to practise",
    "Pairs confused",
    "Counting errors",
    "Number-line error",
    "First check",
    "Latest check",
    "Days played",
)


def table(pupils: Mapping[str, Pupil]) -> Table:
    return Table(HEADINGS, [[nickname, *_row(pupil)] for nickname, pupil in pupils.items()])


def next_stage(pupil: Pupil) -> tuple[str, str]:
    """Return a stage, and why. It goes by the stage played last that has enough results."""
    order = list(STAGES)
    for stage in dict.fromkeys(stage for stage, _ in reversed(pupil.results)):
        results = [unaided for at, unaided in pupil.results if at == stage][-RESULTS_COUNTED:]
        if len(results) < FEWEST_RESULTS:
            continue
        title, board = STAGES[stage]
        why = f"{sum(results)} of the last {len(results)} needed no help at {title}"
        step = (fmean(results) >= SECURE) - (fmean(results) < STRUGGLING)
        known = [all(tries) for n, tries in pupil.found.items() if int(n) <= board.size]
        if step > 0 and len(known) < FEWEST_NUMERALS:
            step = 0
            why = f"{why}; give the check, or Find the number, before moving up"
        elif step > 0 and fmean(known) < SECURE:
            step = 0
            why = f"{why}, but some of its numerals need practice"
        return order[max(0, min(len(order) - 1, order.index(stage) + step))], why
    return pupil.results[-1][0] if pupil.results else order[0], "too little played to tell yet"


def _row(pupil: Pupil) -> list[object]:
    stage, why = next_stage(pupil)
    known = {int(numeral) for numeral, tries in pupil.found.items() if all(tries)}
    pairs = [pair for pair in _commonest(pupil.confused) if _is_telling(*pair)][:MOST_PAIRS]
    lines = sorted(pupil.line_errors.items(), key=lambda line: int(line[0]))
    # Only checks over one range can be compared.
    ranges = sorted({check["up_to"] for check in pupil.checks})
    checks = [[check for check in pupil.checks if check["up_to"] == top] for top in ranges]
    return [
        STAGES[stage].title,
        why,
        _runs(known),
        _runs(set(map(int, pupil.found)) - known),
        "; ".join(f"{pair.replace(' ', ' and ')} ({_times(count)})" for pair, count in pairs),
        "; ".join(f"{SLIP_NAMES[Slip(slip)]} ({_times(n)})" for slip, n in _commonest(pupil.slips)),
        "; ".join(f"{fmean(errors):.0%} on 0 to {top}" for top, errors in lines),
        ". ".join(check_in_words(alike[0]) for alike in checks),
        ". ".join(check_in_words(alike[-1]) for alike in checks if len(alike) > 1),
        len(pupil.days),
    ]


def _is_telling(pair: str, count: int) -> bool:
    """Return whether a mix-up is more than a guess: it came twice, or the two are alike."""
    one, other = map(int, pair.split())
    return count > 1 or other in look_alikes(one)


def _runs(numbers: Iterable[int]) -> str:
    """Return "1 to 5; 8; 9". A spreadsheet would take "1-5" for a date, and "8, 9" for 8.9."""
    parts = []
    for _, pairs in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return "; ".join(parts)


def _commonest(counts: Mapping[str, int]) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda item: -item[1])


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def check_in_words(check: Mapping[str, Any]) -> str:
    parts = {"find": "numerals", "ahead": "comparing", "land": "counting on"}
    scores = (f"{words} {check[kind][0]} of {check[kind][1]}" for kind, words in parts.items())
    heading = f"{check['day']}, up to {check['up_to']}"
    return f"{heading}: {'; '.join(scores)}; line error {check['line_error']:.0%}"
