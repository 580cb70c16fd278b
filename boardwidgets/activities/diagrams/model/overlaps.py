"""Two events counted together: as a two-way table, a Venn diagram or a frequency tree."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from boardwidgets import checks
from boardwidgets.activities.diagrams.model.diagram import Diagram, Piece, Step, authors_words
from boardwidgets.activities.diagrams.model.trees import laid_out
from boardwidgets.language import _
from boardwidgets.ui.lesson_text import lesson_text

REGIONS = "both", "first", "second", "neither"
_ROWS = {"row-1": ("both", "first"), "row-2": ("second", "neither")}
_COLUMNS = {"column-1": ("both", "second"), "column-2": ("first", "neither")}
_SUMS = [*_ROWS.items(), *_COLUMNS.items(), ("total", tuple(_ROWS)), ("total", tuple(_COLUMNS))]


class Counted(NamedTuple):
    """Every count and total, with its name. Each is by its id."""

    counts: dict[str, int]
    names: dict[str, str]

    def piece(self, id_: str, hint: str, hints: Mapping[str, str] | None = None) -> Piece:
        return Piece(id_, self.names[id_], str(self.counts[id_]), hint, hints or {})


def _counted(counts: Sequence[int], first: Sequence[str], second: Sequence[str]) -> Counted:
    given = checks.items("The counts (both, first only, second only, neither)", counts, 4, 4)
    cells = {
        at: checks.whole_number("A count", n, 0, 10**6)
        for at, n in zip(REGIONS, given, strict=True)
    }
    sides = [
        lesson_text(checks.short_text("An event's name", name, 24))
        for pair in (first, second)
        for name in checks.items("An event's names, when it happens and when not,", pair, 2, 2)
    ]
    lines = _ROWS | _COLUMNS | {"total": REGIONS}
    names = dict(zip(lines, [*sides, _("Total")], strict=True))
    pairs = (f"{row}, {column}" for row in sides[:2] for column in sides[2:])
    totals = {line: sum(cells[at] for at in own) for line, own in lines.items()}
    return Counted(cells | totals, names | dict(zip(REGIONS, pairs, strict=True)))


def two_way_table(
    *,
    counts: Sequence[int],
    first: Sequence[str],
    second: Sequence[str],
    given: Sequence[str] = ("both", "row-1", "column-1", "total"),
    ask: str | None = None,
) -> Diagram:
    found = _counted(counts, first, second)
    known = [
        checks.one_of("A given box", each, list(found.counts))
        for each in checks.items("given", given, 0, len(found.counts) - 1)
    ]
    hint = _("Each row and column adds up to its total.")
    if any(len({total, *parts} - set(known)) == 1 for total, parts in _SUMS):
        more = _("Start with one where two numbers are given.")
        hint = f"{hint} {more}"
    pieces = [found.piece(at, hint) for at in found.counts if at not in known]
    parts = {"names": found.names, "given": {at: found.counts[at] for at in known}}
    ask = _("Fill in what is missing.") if ask is None else authors_words(ask)
    return Diagram("two-way-table", [Step("write", ask, pieces)], parts)


def venn(
    *, counts: Sequence[int], first: Sequence[str], second: Sequence[str], ask: str
) -> Diagram:
    found = _counted(counts, first, second)
    one = found.names["row-1"]
    other = found.names["column-1"]
    found.names.update(
        both=_("Both"),
        # Translators: a region of a Venn diagram, as in "Ladder only".
        first=_("%(event)s only", event=one),
        second=_("%(event)s only", event=other),
        neither=_("Neither"),
    )
    pieces = [
        found.piece("both", _("The overlap holds those with both.")),
        _outside_overlap(found, "first", "row-1"),
        _outside_overlap(found, "second", "column-1"),
        found.piece("neither", _("All four parts add up to the total.")),
    ]
    return Diagram("venn", [Step("write", authors_words(ask), pieces)], {"rings": [one, other]})


def _outside_overlap(found: Counted, region: str, ring: str) -> Piece:
    slips = {}
    if found.counts["both"]:
        whole = str(found.counts[ring])
        slips[whole] = _("That fills the whole circle. Take away those in the overlap.")
    return found.piece(region, _("Take the overlap away from this circle's total."), slips)


def frequency_tree(
    *, counts: Sequence[int], first: Sequence[str], second: Sequence[str], ask: str
) -> Diagram:
    found = _counted(counts, first, second)
    routes = dict[tuple[str, ...], str]()
    for row, cells in _ROWS.items():
        routes[found.names[row],] = row
        routes |= {
            (found.names[row], found.names[column]): cell
            for column, cell in zip(_COLUMNS, cells, strict=True)
        }
    hint = _("Two branches add up to the number that they come from.")
    pieces = [found.piece(at, hint) for at in routes.values()]
    parts = laid_out(routes) | {"total": found.counts["total"]}
    return Diagram("tree", [Step("write", authors_words(ask), pieces)], parts)


def common_multiples(*, of: Sequence[int], cards: Sequence[int]) -> Diagram:
    one, other = (checks.whole_number("of", each, 2, 12) for each in checks.items("of", of, 2, 2))
    numbers = [
        checks.whole_number("A card", n, 1, 999) for n in checks.items("cards", cards, 1, 12)
    ]
    hint = _(
        "Is it in the %(one)s times table? Is it in the %(other)s times table?",
        one=one,
        other=other,
    )
    pieces = [
        Piece(f"card-{at}", str(n), REGIONS[2 * bool(n % one) + bool(n % other)], hint)
        for at, n in enumerate(numbers)
    ]
    rings = [_("Multiples of %(number)s", number=each) for each in (one, other)]
    alone = [_("multiples of %(number)s only", number=each) for each in (one, other)]
    places = [_("both"), *alone, _("neither")]
    step = Step(
        "place", _("Tap where each number goes."), pieces, _("The middle holds common multiples.")
    )
    return Diagram("venn", [step], {"rings": rings}, dict(zip(REGIONS, places, strict=True)))
