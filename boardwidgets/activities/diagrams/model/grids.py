"""Diagrams in rows and columns: the sample space, and a grid of numbers to pick from."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import product
from operator import add, mul
from typing import NamedTuple

from boardwidgets import checks
from boardwidgets.activities.diagrams.model.diagram import (
    PICKED,
    Diagram,
    Piece,
    Step,
    authors_words,
)
from boardwidgets.errors import RulesError
from boardwidgets.language import _, gettext_noop


class _Way(NamedTuple):
    """A way to make one score from two faces, with its sentences."""

    combine: Callable[[int, int], int]
    hint: str
    fill_in: str
    tap: str
    not_equally_likely: str


_WAYS = {
    "total": _Way(
        add,
        gettext_noop("Add the two numbers."),
        gettext_noop("Fill in the total for each outcome."),
        gettext_noop("Tap every outcome in the event \u201cthe total is %(score)s\u201d."),
        gettext_noop("The totals are not equally likely."),
    ),
    "difference": _Way(
        lambda one, other: abs(one - other),
        gettext_noop("How far apart are the two numbers?"),
        gettext_noop("Fill in the difference for each outcome."),
        gettext_noop("Tap every outcome in the event \u201cthe difference is %(score)s\u201d."),
        gettext_noop("The differences are not equally likely."),
    ),
    "product": _Way(
        mul,
        gettext_noop("Multiply the two numbers."),
        gettext_noop("Fill in the product for each outcome."),
        gettext_noop("Tap every outcome in the event \u201cthe product is %(score)s\u201d."),
        gettext_noop("The products are not equally likely."),
    ),
}
_DIE = (1, 2, 3, 4, 5, 6)


def sample_space(
    *,
    event: int,
    faces: Sequence[int] = _DIE,
    score: str = "total",
    names: Sequence[str] | None = None,
    given_rows: int = 1,
) -> Diagram:
    sides = [checks.whole_number("A face", n, 0, 99) for n in checks.items("faces", faces, 2, 6)]
    way = _WAYS[checks.one_of("score", score, list(_WAYS))]
    names = (_("Red"), _("Blue")) if names is None else names
    down, across = map(authors_words, checks.items("names", names, 2, 2))
    given_rows = checks.whole_number("given_rows", given_rows, 0, len(sides) - 1)
    cells = [
        (row, f"{row}-{column}", f"{down} {one}, {across.lower()} {other}", way.combine(one, other))
        for (row, one), (column, other) in product(enumerate(sides), repeat=2)
    ]
    if not (ways := sum(value == event for *_rest, value in cells)):
        raise RulesError(f"No {score} of those faces is {event!r}.")
    scores = [
        Piece(at, name, str(n), _(way.hint)) for row, at, name, n in cells if row >= given_rows
    ]
    picks = [
        Piece(f"pick-{at}", name, PICKED, _("There is another way to make %(score)s.", score=event))
        if value == event
        else Piece(f"pick-{at}", name, "", _("That makes %(score)s.", score=value))
        for _row, at, name, value in cells
    ]
    slips = _chance_slips(ways, [value for *_rest, value in cells], way)
    hint = _("Count the outcomes that you tapped, out of all of them.")
    chance = Piece("chance", f"P({event})", str(Fraction(ways, len(cells))), hint, slips)
    steps = [
        Step("write", _(way.fill_in), scores),
        Step("pick", _(way.tap, score=event), picks),
        Step("write", _("What is that event's probability?"), [chance], is_aside=True),
    ]
    given = {at: value for row, at, _name, value in cells if row < given_rows}
    return Diagram("sample-space", steps, {"faces": sides, "names": (down, across), "given": given})


def _chance_slips(ways: int, scores: Sequence[int], way: _Way) -> dict[str, str]:
    slips = [
        (Fraction(ways), _("That is the number of ways. Out of how many?")),
        (Fraction(1, len(set(scores))), _(way.not_equally_likely)),
    ]
    if others := len(scores) - ways:
        slips.append((Fraction(ways, others), _("Divide by all the outcomes, your own too.")))
    # A value that two slips share, or that is right, shows neither of them.
    values = [Fraction(ways, len(scores)), *(value for value, _words in slips)]
    return {str(value): words for value, words in slips if values.count(value) == 1}


def multiples(*, of: int, up_to: int = 30, columns: int = 6) -> Diagram:
    of = checks.whole_number("of", of, 2, 12)
    last = checks.whole_number("up_to", up_to, 12, 100)
    missed = _("There is another to tap. Start at 0, and count on %(step)s each time.", step=of)
    picks = [
        Piece(f"pick-{n}", str(n), "", _("Hops of %(step)s jump over it.", step=of))
        if n % of
        else Piece(f"pick-{n}", str(n), PICKED, missed)
        for n in range(1, last + 1)
    ]
    ask = _("Count in %(step)ss. Tap every number that you say.", step=of)
    step = Step("pick", ask, picks, _("These are the multiples of %(step)s.", step=of))
    parts = {"last": last, "columns": checks.whole_number("columns", columns, 2, 10)}
    return Diagram("numbers", [step], parts)
