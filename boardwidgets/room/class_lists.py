"""Pupils' names, from a teacher's table or from what somebody has typed."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count
from os import PathLike
from reprlib import repr as shown
from types import MappingProxyType

from boardwidgets import checks
from boardwidgets.engine.players import LONGEST_NAME
from boardwidgets.errors import RulesError, SaveError
from boardwidgets.files.imports import Finding, Import, NeedsPreviewError, Offer, Reader, read_file
from boardwidgets.files.plans import Plan
from boardwidgets.files.rows import Row
from boardwidgets.language import _, gettext_noop, ngettext
from boardwidgets.phrases import in_figures
from boardwidgets.room import name_rows
from boardwidgets.room.name_rows import NUMBER, NUMBERING, in_english, is_like_a_name

MOST_NAMES = 200

_WHOSE = "((pupil|student|child|player|learner)s? ?)"
_WHOLE = re.compile(f"{_WHOSE}?(full ?|nick ?)?names?|name of (the )?{_WHOSE}")
_PREFERRED = re.compile(f"{_WHOSE}?(preferred (first |given |fore)?names?|chosen names?|known as)")
_FIRST = re.compile(f"{_WHOSE}?(legal )?(first|given|fore) ?names?|first")
_LAST = re.compile(f"{_WHOSE}?(legal |preferred )?(last|family|sur) ?names?|last")
_SECOND_LAST = re.compile("second surname")
_OTHER = re.compile(f"{_WHOSE}|children|((first|fore|last|sur) ?name ?(and )?){{1,3}}")
# The fullest heading comes first, so that a title such as "Pupils" is not taken for it.
_HEADINGS = (
    *((kind, _LAST) for kind in (_FIRST, _PREFERRED, _WHOLE)),
    *((kind,) for kind in (_WHOLE, _FIRST, _PREFERRED, _OTHER)),
)
_NOTHING = re.compile(r"\W+|n/?a|none|same", re.IGNORECASE)
_ABOUT_A_PUPIL = re.compile(
    r"gender|sex|house|class|form|group|teacher|notes?|comments?|remarks?|middle names?|user ?name"
    r"|(parent|guardian|carer)s?( names?)?"
)


def read_names(path: str | PathLike[str]) -> list[str]:
    """Return the names in a class list, in order.

    Args:
        path: A CSV, TSV or xlsx file. One that could be read in two ways is refused.

    Example:
        names = bw.read_names("5B.xlsx")
    """
    return read_file(path, NamesReader())


class NamesReader(Reader[list[str]]):
    """Two pupils called Sam come out as Sam (1) and Sam (2)."""

    roles = MappingProxyType(
        {
            "name": gettext_noop("Name"),
            "preferred": gettext_noop("Preferred name, if any"),
            "surname": gettext_noop("Surname"),
            "rest": gettext_noop("The name after a comma"),
        }
    )
    cure = gettext_noop('Put one name on each line, under the heading "Name", on one sheet.')

    def heading_among(self, rows: Sequence[Row]) -> Row | None:
        """Only titles, which are one cell each, can come before a fuller heading."""
        found = []
        for row in rows:
            if (rank := _heading_rank(row)) is not None:
                found.append((rank, row))
            if found and (len(row.filled) > 1 or (is_like_a_name(row.first) and rank is None)):
                break
        return min(found)[1] if found else None

    def propose(self, plan: Plan) -> None:
        if plan.heading or len(plan.rows) > 1:
            name_rows.leave_out_asides(plan)
        plan.roles = _headed_roles(plan) or _bare_roles(plan)
        given = plan.having("name", "preferred")
        for row in plan.rows:
            if not any(map(row.cell, plan.roles)):
                is_spare = all(map(NUMBER.fullmatch, filter(None, row.cells)))
                # Translators: why a row of a class list was left out.
                plan.leave_out(row, _("no name"), "" if is_spare else _("it has no name in it."))
            elif not any(map(row.cell, given)):
                plan.query(row, _("%(cell)s has no first name.", cell=shown(row.first)))
            elif _heading_rank(Row(row.line, list(map(row.cell, given)))) is not None:
                plan.query(row, _("%(cell)s may be a heading or a pupil.", cell=shown(row.first)))
        name_rows.query_odd_rows(plan, _names_by_line(plan))
        plan.query_twins()

    def could_be_entry(self, plan: Plan, row: Row) -> bool:
        cells = [cell for at in plan.roles if (cell := row.cell(at))]
        if not cells or name_rows.is_a_title(row) or row.first.endswith(":"):
            return False
        if len(row.filled) > 1:
            return all(map(is_like_a_name, cells))
        is_unlike_the_list = all(len(each.filled) > 1 for each in plan.rows)
        is_a_heading = _heading_rank(row) is not None
        return is_like_a_name(row.first) and not (is_unlike_the_list or is_a_heading)

    def is_accounted_for(self, plan: Plan, column: int) -> bool:
        """Any other column of different names may be surnames, or more pupils."""
        title = in_english(plan.title(column))
        cells = plan.cells_in(column)
        if _ABOUT_A_PUPIL.fullmatch(title) or _is_spare_part(plan, title):
            return True
        names = {cell for cell in cells if len(cell) > 1 and is_like_a_name(cell)}
        return not names if len(cells) < 3 or not title else 2 * len(names) <= len(cells)

    def read(self, plan: Plan) -> list[str]:
        found = [(line, name) for line, names in _names_by_line(plan).items() for name in names]
        if not found:
            raise SaveError(_("There are no names here."))
        if len(found) > MOST_NAMES:
            raise SaveError(
                ngettext(
                    "There is %(count)s name here. The limit is %(most)s.",
                    "There are %(count)s names here. The limit is %(most)s.",
                    len(found),
                    count=in_figures(len(found)),
                    most=MOST_NAMES,
                )
            )
        return _told_apart(
            [
                checks.short_text(_("Row %(row)s: a name", row=line), name, LONGEST_NAME)
                for line, name in found
            ]
        )

    def describe(self, found: list[str]) -> tuple[str, list[Finding]]:
        return _("Names found: %(count)s.", count=len(found)), list(map(Finding, found))


def open_names(
    content: bytes | str,
    use: Callable[[list[str]], None],
    note: Callable[[list[str]], str] = lambda _names: "",
) -> None:
    """Use typed names at once if all of them are plain. Anything else has a preview first."""
    table = Import(content, NamesReader())
    if isinstance(content, bytes) or table.plan.doubts or table.left_out():
        raise NeedsPreviewError(
            table, lambda names: Offer({_("Use these names"): partial(use, names)}, note(names))
        )
    use(table.found())


def as_lines(names: Iterable[str]) -> str:
    """Return names to be edited, quoted where a comma would otherwise split one."""
    return "\n".join(
        '"{}"'.format(name.replace('"', '""')) if re.search('[,;|"\u060c\u061b]', name) else name
        for name in names
    )


def refuse_taken(names: Iterable[str], taken: Iterable[str]) -> None:
    known = set(map(str.casefold, taken))
    for name in names:
        if name.casefold() in known:
            raise RulesError(
                _("There is one %(name)s already. Add a letter to tell two apart.", name=name)
            )


def _heading_rank(row: Row) -> int | None:
    """Return how full a row of headings this is, with 0 the fullest."""
    titles = [in_english(cell) for cell in row.cells if 0 < len(cell) <= LONGEST_NAME]
    for rank, kinds in enumerate(_HEADINGS):
        if all(any(map(kind.fullmatch, titles)) for kind in kinds):
            return rank
    return None


def _is_spare_part(plan: Plan, title: str) -> bool:
    """A full name says nothing that its two parts do not, and the other way round."""
    if plan.having("surname"):
        is_whole = _WHOLE.fullmatch(title) or _OTHER.fullmatch(title)
        return bool(is_whole) and not _LAST.fullmatch(title)
    return bool(_FIRST.fullmatch(title) or _PREFERRED.fullmatch(title)) or title == "nickname"


def _headed_roles(plan: Plan) -> dict[int, str]:
    if not plan.heading:
        return {}
    if len(plan.heading.cells) == 1:  # so any commas belong to the names
        return dict.fromkeys(plan.columns, "rest") | {0: "name"}
    if (rank := _heading_rank(plan.heading)) is None:
        return {}
    titles = list(map(in_english, plan.heading.cells))

    def column_of(kind: re.Pattern[str]) -> int | None:
        return next((at for at, title in enumerate(titles) if kind.fullmatch(title)), None)

    kinds = _HEADINGS[rank]
    roles = dict(zip(map(column_of, kinds), ("name", "surname"), strict=False))
    if kinds[0] is _FIRST:
        roles[column_of(_PREFERRED)] = "preferred"
    if _LAST in kinds:
        roles[column_of(_SECOND_LAST)] = "surname"
    return {at: role for at, role in roles.items() if at is not None}


def _bare_roles(plan: Plan) -> dict[int, str]:
    rows = plan.rows
    filled = [row.filled for row in rows]
    worded = [
        [at for at in used if not NUMBER.fullmatch(row.cells[at])]
        for row, used in zip(rows, filled, strict=True)
    ]
    columns = worded if any(worded) else filled  # beside names, numbers are only a register's
    for row, used in zip(rows, columns, strict=True):
        if len(used) > 1 and (len(rows) > 1 or plan.heading):
            one, other = (shown(row.cells[at]) for at in used[:2])
            plan.doubts.append(
                _(
                    "Row %(row)s has both %(one)s and %(other)s, which may be one pupil or two.",
                    row=row.line,
                    one=one,
                    other=other,
                )
            )
            return {used[0]: "name"}
    return {at: "name" for used in columns for at in used}


def _names_by_line(plan: Plan) -> dict[int, list[str]]:
    columns = [plan.having(role) for role in NamesReader.roles]
    return {row.line: _names_in(row, columns) for row in plan.rows}


def _names_in(row: Row, columns: list[list[int]]) -> list[str]:
    given, preferred, surnames, rest = (list(filter(None, map(row.cell, at))) for at in columns)
    given = [each for each in preferred if not _NOTHING.fullmatch(each)] or given
    if any(columns[1:]):
        name = " ".join(given)
        surname = " ".join(surnames)
        full = name if name.endswith(f" {surname}") else f"{name} {surname}".strip()
        names = [", ".join(filter(None, [full, *rest]))]
    elif len(given) > 1:  # a list on one line, which may end "Ben and Cy"
        names = [*given[:-1], *re.split("^and | and ", given[-1])]
    else:
        names = given
    return [NUMBERING.sub("", name) for name in names if name]


def _told_apart(names: Sequence[str]) -> list[str]:
    uses = Counter(name.casefold() for name in names)
    taken = set(uses)
    result = []
    for name in names:
        if uses[name.casefold()] > 1:
            numbered = (f"{name[: LONGEST_NAME - 6]} ({number})" for number in count(1))
            name = next(each for each in numbered if each.casefold() not in taken)
            taken.add(name.casefold())
        result.append(name)
    return result
