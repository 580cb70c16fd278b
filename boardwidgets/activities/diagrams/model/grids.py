"""Diagrams in rows and columns: the sample space, and a grid of numbers to pick from."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import product
from operator import add, mul

from boardwidgets import checks
from boardwidgets.activities.diagrams.model.diagram import PICKED, Diagram, Piece, Step
from boardwidgets.activities.kit.model.questions import checked_text
from boardwidgets.errors import RulesError

_WAYS: dict[str, tuple[Callable[[int, int], int], str]] = {
    "total": (add, "Add the two numbers."),
    "difference": (lambda one, other: abs(one - other), "How far apart are the two numbers?"),
    "product": (mul, "Multiply the two numbers."),
}
_DIE = (1, 2, 3, 4, 5, 6)


def sample_space(
    *,
    event: int,
    faces: Sequence[int] = _DIE,
    score: str = "total",
    names: Sequence[str] = ("Red", "Blue"),
    given_rows: int = 1,
) -> Diagram:
    sides = [checks.whole_number("A face", n, 0, 99) for n in checks.items("faces", faces, 2, 6)]
    combine, hint = _WAYS[checks.one_of("score", score, list(_WAYS))]
    down, across = map(checked_text, checks.items("names", names, 2, 2))
    given_rows = checks.whole_number("given_rows", given_rows, 0, len(sides) - 1)
    cells = [
        (row, f"{row}-{column}", f"{down} {one}, {across.lower()} {other}", combine(one, other))
        for (row, one), (column, other) in product(enumerate(sides), repeat=2)
    ]
    if not (ways := sum(value == event for *_, value in cells)):
        raise RulesError(f"No {score} of those faces is {event!r}.")
    scores = [Piece(at, name, str(n), hint) for row, at, name, n in cells if row >= given_rows]
    picks = [
        Piece(f"pick-{at}", name, PICKED, f"There is another way to make {event}.")
        if value == event
        else Piece(f"pick-{at}", name, "", f"That makes {value}.")
        for _, at, name, value in cells
    ]
    slips = _chance_slips(ways, [value for *_, value in cells], score)
    hint = "Count the outcomes that you tapped, out of all of them."
    chance = Piece("chance", f"P({event})", str(Fraction(ways, len(cells))), hint, slips)
    steps = [
        Step("write", f"Fill in the {score} for each outcome.", scores),
        Step("pick", f"Tap every outcome in the event \u201cthe {score} is {event}\u201d.", picks),
        Step("write", "What is that event's probability?", [chance], is_aside=True),
    ]
    given = {at: value for row, at, _, value in cells if row < given_rows}
    return Diagram("sample-space", steps, {"faces": sides, "names": (down, across), "given": given})


def _chance_slips(ways: int, scores: Sequence[int], score: str) -> dict[str, str]:
    slips = [
        (Fraction(ways), "That is the number of ways. Out of how many?"),
        (Fraction(1, len(set(scores))), f"The {score}s are not equally likely."),
    ]
    if others := len(scores) - ways:
        slips.append((Fraction(ways, others), "Divide by all the outcomes, your own too."))
    # A value that two slips share, or that is right, shows neither of them.
    values = [Fraction(ways, len(scores)), *(value for value, _ in slips)]
    return {str(value): words for value, words in slips if values.count(value) == 1}


def multiples(*, of: int, up_to: int = 30, columns: int = 6) -> Diagram:
    of = checks.whole_number("of", of, 2, 12)
    last = checks.whole_number("up_to", up_to, 12, 100)
    missed = f"There is another to tap. Start at 0, and count on {of} each time."
    picks = [
        Piece(f"pick-{n}", str(n), "", f"Hops of {of} jump over it.")
        if n % of
        else Piece(f"pick-{n}", str(n), PICKED, missed)
        for n in range(1, last + 1)
    ]
    ask = f"Count in {of}s. Tap every number that you say."
    step = Step("pick", ask, picks, f"These are the multiples of {of}.")
    parts = {"last": last, "columns": checks.whole_number("columns", columns, 2, 10)}
    return Diagram("numbers", [step], parts)
