"""Pupils' records in plain words, for the teacher."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from statistics import fmean
from typing import Any, Literal, NamedTuple

from boardwidgets.activities.counting.model.confusions import (
    Confusions,
    confusions_in,
    english_confusions,
)
from boardwidgets.activities.counting.model.pupil import Pupil
from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.counting.model.slips import Slip
from boardwidgets.activities.counting.model.stages import STAGES
from boardwidgets.digits import USUAL_DIGITS, digits_name, written
from boardwidgets.files.tables import Table
from boardwidgets.language import _, gettext, gettext_noop, joined, ngettext
from boardwidgets.phrases import listed

FEWEST_RESULTS = 8
RESULTS_COUNTED = 20
SECURE = 0.8
STRUGGLING = 0.5
FEWEST_NUMERALS = 5
MOST_PAIRS = 6

SLIP_NAMES = {
    # Translators: this and the next ten name a child's mistakes, for the teacher.
    Slip.COUNTED_START: gettext_noop("counted the starting square"),
    Slip.SKIPPED: gettext_noop("skipped a square"),
    Slip.WRONG_WAY: gettext_noop("went the wrong way"),
    Slip.SHORT: gettext_noop("tapped short of the landing square"),
    Slip.TOO_FAR: gettext_noop("went on too far"),
    Slip.SWAPPED: gettext_noop("swapped digits"),
    # Translators: took 13 for 30, or 14 for 40, as their names are alike.
    Slip.TEEN: gettext_noop("mixed teens and tens"),
    Slip.UPTURNED: gettext_noop("mixed 6 and 9"),
    Slip.SOUND_ALIKE: gettext_noop("mixed numbers that sound alike"),
    Slip.LOOK_ALIKE: gettext_noop("mixed digits that look alike"),
    Slip.OTHER: gettext_noop("tapped some other square"),
}
HEADINGS = (
    gettext_noop("Nickname"),
    gettext_noop("Try next"),
    gettext_noop("Why"),
    gettext_noop("Numerals known"),
    gettext_noop("Numerals to practise"),
    gettext_noop("Pairs confused"),
    gettext_noop("Counting errors"),
    # Translators: how far off a child is in placing numbers on a line.
    gettext_noop("Number-line error"),
    # Translators: a check is a short test of what a child knows about numbers.
    gettext_noop("First check"),
    gettext_noop("Latest check"),
    gettext_noop("Days played"),
)


class Findings(NamedTuple):
    """What one child's record comes to, in one set of digits."""

    stage: str  # the title of the one to try next
    why: str
    known: set[int]
    to_practise: set[int]
    pairs: list[str]
    errors: list[str]
    line_errors: list[str]
    checks: list[list[Mapping[str, Any]]]  # for each range, since only those can be compared
    days: int
    digits: str

    def standing(self, numeral: int) -> Literal["known", "practise", "unasked"]:
        if numeral in self.known:
            return "known"
        return "practise" if numeral in self.to_practise else "unasked"


def findings(record: CountingRecord) -> Findings:
    pupil = record.pupil
    digits = record.digits
    alike = confusions_in(record.language, digits)
    stage, why = next_stage(pupil)
    known = {int(numeral) for numeral, tries in pupil.found.items() if all(tries)}
    pairs = [pair for pair in _commonest(pupil.confused) if _is_telling(*pair, alike)][:MOST_PAIRS]
    lines = sorted(pupil.line_errors.items(), key=lambda line: int(line[0]))
    ranges = sorted({check["up_to"] for check in pupil.checks})
    return Findings(
        gettext(STAGES[stage].title),
        why,
        known,
        set(map(int, pupil.found)) - known,
        [
            _how_often(listed(written(each, digits) for each in pair.split()), count)
            for pair, count in pairs
        ],
        [_how_often(gettext(SLIP_NAMES[Slip(slip)]), n) for slip, n in _commonest(pupil.slips)],
        [
            # Translators: error is a percentage, as in "12% on 0 to 10". The numbers are a line's
            # ends.
            _("%(error)s on 0 to %(top)s", error=f"{fmean(errors):.0%}", top=top)
            for top, errors in lines
        ],
        [[check for check in pupil.checks if check["up_to"] == top] for top in ranges],
        len(pupil.days),
        digits,
    )


def table(records: Mapping[str, CountingRecord]) -> Table:
    """Return a row for each child and set of digits. Unless all are 0 to 9, a column says which."""
    found = [
        (nickname, findings(each))
        for nickname, record in records.items()
        for each in record.in_each_digits
    ]
    first, *rest = map(gettext, HEADINGS)
    if all(each.digits == USUAL_DIGITS for _nickname, each in found):
        return Table([first, *rest], [[nickname, *_row(each)] for nickname, each in found])
    rows = [[nickname, digits_name(each.digits), *_row(each)] for nickname, each in found]
    # Translators: heads a column that says which script's digits a child was shown.
    return Table([first, _("Digits"), *rest], rows)


def next_stage(pupil: Pupil) -> tuple[str, str]:
    """Return a stage, and why. It goes by the stage played last that has enough results."""
    order = list(STAGES)
    for stage in dict.fromkeys(stage for stage, _unaided in reversed(pupil.results)):
        results = [unaided for at, unaided in pupil.results if at == stage][-RESULTS_COUNTED:]
        if len(results) < FEWEST_RESULTS:
            continue
        title, board = STAGES[stage]
        blanks = {"unaided": sum(results), "count": len(results), "stage": gettext(title)}
        # Translators: counts a child's latest moves. stage is a board, such as "1 to 20".
        why = _("%(unaided)s of the last %(count)s needed no help at %(stage)s", **blanks)
        step = (fmean(results) >= SECURE) - (fmean(results) < STRUGGLING)
        known = [all(tries) for n, tries in pupil.found.items() if int(n) <= board.size]
        if step > 0 and len(known) < FEWEST_NUMERALS:
            step = 0
            why = _(
                "%(unaided)s of the last %(count)s needed no help at %(stage)s; "
                "give the check, or Find the number, before moving up",
                **blanks,
            )
        elif step > 0 and fmean(known) < SECURE:
            step = 0
            why = _(
                "%(unaided)s of the last %(count)s needed no help at %(stage)s, "
                "but some of its numerals need practice",
                **blanks,
            )
        return order[max(0, min(len(order) - 1, order.index(stage) + step))], why
    latest = pupil.results[-1][0] if pupil.results else order[0]
    return latest, _("too little played to tell yet")


def _row(found: Findings) -> list[object]:
    return [
        found.stage,
        found.why,
        runs(found.known, found.digits),
        runs(found.to_practise, found.digits),
        "; ".join(found.pairs),
        "; ".join(found.errors),
        "; ".join(found.line_errors),
        ". ".join(check_in_words(alike[0]) for alike in found.checks),
        ". ".join(check_in_words(alike[-1]) for alike in found.checks if len(alike) > 1),
        found.days,
    ]


def _is_telling(pair: str, count: int, alike: Confusions) -> bool:
    """Return whether a mix-up is more than a guess: it came twice, or the two are alike."""
    one, other = map(int, pair.split())
    look_alikes = [*alike.look_alikes(one), *english_confusions().look_alikes(one)]
    return count > 1 or other in look_alikes


def runs(numbers: Iterable[int], digits: str = USUAL_DIGITS) -> str:
    """Return "1 to 5; 8; 9". A spreadsheet would take "1-5" for a date, and "8, 9" for 8.9."""
    parts = []
    for _offset, pairs in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        run = [written(number, digits) for _place, number in pairs]
        parts += [_("%(low)s to %(high)s", low=run[0], high=run[-1])] if len(run) > 2 else run
    # Translators: goes between numbers, or runs of them, as in "1 to 5; 8; 9".
    return joined(_("; "), parts)


def _commonest(counts: Mapping[str, int]) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda item: -item[1])


def _how_often(mistake: str, count: int) -> str:
    if count == 2:
        # Translators: mistake is such as "skipped a square".
        return _("%(mistake)s (twice)", mistake=mistake)
    return ngettext("%(mistake)s (once)", "%(mistake)s (%(num)s times)", count, mistake=mistake)


def check_score(check: Mapping[str, Any]) -> tuple[int, int]:
    """Return how many of a check's questions were right, and out of how many, but for the line."""
    scores = [check[kind] for kind in ("find", "ahead", "land")]
    return sum(score[0] for score in scores), sum(score[1] for score in scores)


def check_in_words(check: Mapping[str, Any]) -> str:
    scores = {
        kind: _("%(right)s of %(asked)s", right=check[kind][0], asked=check[kind][1])
        for kind in ("find", "ahead", "land")
    }
    # Translators: one check's results. find, ahead and land are like "4 of 6". error is a
    # percentage.
    return _(
        "%(day)s, up to %(top)s: numerals %(find)s; comparing %(ahead)s; "
        "counting on %(land)s; line error %(error)s",
        day=check["day"],
        top=check["up_to"],
        error=f"{check['line_error']:.0%}",
        **scores,
    )
