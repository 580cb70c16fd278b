"""A board's jumps and labels, from a teacher's table."""

from collections.abc import Sequence
from types import MappingProxyType

from boardwidgets.errors import SaveError
from boardwidgets.files.imports import Finding, Reader
from boardwidgets.files.plans import NOTES, Plan
from boardwidgets.files.rows import Row, as_heading, whole_or_none
from boardwidgets.language import _, gettext_noop

Marks = tuple[dict[int, int], dict[int, str]]  # jumps and labels

_ROLES = {"from": "from", "to": "to", "label": "label", "start": "from", "end": "to"}


class BoardReader(Reader[Marks]):
    roles = MappingProxyType(
        {
            # Translators: a column's heading: the square where a snake or a ladder starts.
            "from": gettext_noop("From square"),
            # Translators: the square where a snake, a ladder or a short game ends.
            "to": gettext_noop("To square"),
            "label": gettext_noop("Square's name"),
        }
    )
    cure = gettext_noop('Give the table a row of headings, with columns called "from" and "to".')

    def __init__(self, size: int, longest_label: int) -> None:
        self._size = size
        self._longest_label = longest_label

    def heading_among(self, rows: Sequence[Row]) -> Row | None:
        return next(
            (
                row
                for pair in ({"from", "to"}, {"start", "end"})
                for row in rows
                if pair <= set(map(_in_english, row.cells))
            ),
            None,
        )

    def propose(self, plan: Plan) -> None:
        titles = [_in_english(cell) for cell in (plan.heading.cells if plan.heading else ())]
        for word, role in _ROLES.items():
            if word in titles and not plan.having(role):
                plan.roles[titles.index(word)] = role
        if not plan.having("from"):
            self._propose_bare_pairs(plan)
        plan.query_twins()

    def could_be_entry(self, plan: Plan, row: Row) -> bool:
        return any(whole_or_none(row.cell(at)) is not None for at in plan.having("from"))

    def is_accounted_for(self, plan: Plan, column: int) -> bool:
        """A column of words may be the squares' names, unless it only says snake or ladder."""
        title = _in_english(plan.title(column))
        cells = plan.cells_in(column)
        if plan.only_numbers_the_rows(column) or title in NOTES:
            return True
        if all(_in_english(cell) in ("snake", "ladder") for cell in cells):
            return True
        return bool(title) and all(cell.lstrip("+-").isdecimal() for cell in cells)

    def read(self, plan: Plan) -> Marks:
        starts, ends, names = (plan.having(role) for role in self.roles)
        if plan.heading and not plan.body:
            raise SaveError(_("This table has headings, but no rows under them."))
        if len(starts) != 1 or len(ends) != 1 or len(names) > 1 or not plan.rows:
            raise SaveError(_('A board needs one column of squares to go "from", and one of "to".'))
        jumps: dict[int, int] = {}
        labels: dict[int, str] = {}
        first_seen: dict[int, int] = {}
        for row in plan.rows:
            # Translators: names the column of squares where snakes and ladders start.
            start = self._square(row, starts[0], _('"from"'))
            label = "".join(map(row.cell, names))
            if row.cell(ends[0]) or not label:  # a row with no "to" only names its square
                # Translators: names the column of squares where snakes and ladders end.
                jumps[start] = self._square(row, ends[0], _('"to"'))
            if len(label) > self._longest_label:
                raise SaveError(
                    _(
                        "Row %(row)s: the label %(label)s… is over %(most)s letters.",
                        row=row.line,
                        label=repr(label[:20]),
                        most=self._longest_label,
                    )
                )
            if (earlier := first_seen.setdefault(start, row.line)) != row.line:
                raise SaveError(
                    _(
                        "Row %(row)s: square %(square)s is in row %(earlier)s too. "
                        "Keep one of them.",
                        row=row.line,
                        square=start,
                        earlier=earlier,
                    )
                )
            if label:
                labels[start] = label
        return jumps, labels

    def describe(self, found: Marks) -> tuple[str, list[Finding]]:
        jumps, labels = found
        ladders = sum(end > start for start, end in jumps.items())
        return (
            _(
                "Ladders: %(ladders)s. Snakes: %(snakes)s. Squares: %(squares)s.",
                ladders=ladders,
                snakes=len(jumps) - ladders,
                squares=self._size,
            ),
            [
                Finding(_("%(start)s to %(end)s", start=start, end=end))
                for start, end in jumps.items()
            ]
            + [
                # Translators: a square's number and its name, as in "12 is envy".
                Finding(_("%(square)s is %(label)s", square=square, label=label))
                for square, label in labels.items()
            ],
        )

    def _propose_bare_pairs(self, plan: Plan) -> None:
        for row in plan.rows:
            if any(whole_or_none(cell) is not None for cell in row.cells):
                break
            is_title = sum(map(bool, row.cells)) == 1  # headings might mean "to" and then "from"
            plan.leave_out(
                row, _("a title"), "" if is_title else _("these headings are not known.")
            )
        rows = plan.rows
        used = sorted({at for row in rows for at in row.filled})
        numeric = [at for at in used if any(whole_or_none(r.cell(at)) is not None for r in rows)]
        worded = [at for at in used if at not in numeric]
        plan.roles = dict(zip(numeric, ("from", "to"), strict=False))
        if len(worded) == 1 and numeric and worded[0] > numeric[-1]:
            plan.roles[worded[0]] = "label"
        if len(numeric) != 2 or len(plan.roles) < len(used):
            plan.doubts.append(_("It is not clear which columns hold the squares."))

    def _square(self, row: Row, column: int, what: str) -> int:
        if not 1 <= (square := row.whole(column, what)) <= self._size:
            raise SaveError(
                _(
                    "Row %(row)s: square %(square)s is not on a board of 1 to %(size)s.",
                    row=row.line,
                    square=square,
                    size=self._size,
                )
            )
        return square


def _in_english(cell: str) -> str:
    return as_heading(cell, "boards")
