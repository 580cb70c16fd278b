"""Pupils' names, from a teacher's table or from what somebody has typed."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count
from os import PathLike
from reprlib import repr as shown
from types import MappingProxyType

from boardwidgets.engine import checks
from boardwidgets.engine.players import LONGEST_NAME
from boardwidgets.errors import RulesError, SaveError
from boardwidgets.files.imports import Import, NeedsPreviewError, Offer, Plan, Reader, read_file
from boardwidgets.files.spreadsheets import Row, as_heading

MOST_NAMES = 200

_WHOSE = "((pupil|student|child|player|learner)s? ?)"
_WHOLE = re.compile(f"{_WHOSE}?(full ?|nick ?)?names?|name of (the )?{_WHOSE}")
_FIRST = re.compile(f"{_WHOSE}?(legal |preferred )?(first|given|fore|preferred) ?names?|first")
_LAST = re.compile(f"{_WHOSE}?(legal |preferred )?(last|family|sur) ?names?|last")
_OTHER = re.compile(f"{_WHOSE}|children|((first|fore|last|sur) ?name ?(and )?)+")
# The fullest heading comes first, so that a title such as "Pupils" is not taken for it.
_HEADINGS = (_FIRST, _LAST), (_WHOLE, _LAST), (_WHOLE,), (_FIRST,), (_OTHER,)
_NUMBER, _NUMBERING = re.compile(r"[\d.,)]+"), re.compile(r"^\d{1,3}([.)] ?| )(?=[^\W\d])")
_SUMMARY = re.compile(
    r"((class|grand) )?(totals?|averages?|points possible|out of|max(imum)? (points|marks?|score))"
    r"( (pupils|students|children|boys|girls|marks?|scores?))?( \d+)?"
)
_SECTION_WORD = re.compile(r"\b(class|year|grade|register|roster)\b")
_SECTION = re.compile(
    r"boys|girls|((our|my|the) )?(class|register|roster)( (list|register|roster))?"
    r"|(y|yr|p|s) ?\d\d?\b.*|.*\b(class|year|grade) \d.*"
)
_CLASS = re.compile(r"\d\d? ?[a-z]{1,2}")
_DIVIDER = re.compile(r".*:|[-_*`~=]{3,}")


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
        {"name": "Name", "surname": "Surname", "rest": "The name after a comma"}
    )
    cure = 'Put one name on each line, under the heading "Name", on one sheet.'

    def heading_among(self, rows: Sequence[Row]) -> Row | None:
        worded = [(row, list(map(as_heading, filter(None, row.cells)))) for row in rows]
        return next(
            (
                row
                for kinds in _HEADINGS
                for row, titles in worded
                if all(any(map(kind.fullmatch, titles)) for kind in kinds)
            ),
            None,
        )

    def propose(self, plan: Plan) -> None:
        for row in plan.rows if plan.heading or plan.rows[1:] else ():
            _leave_out_if_aside(plan, row)
        plan.roles = _headed_roles(plan) or _bare_roles(plan)
        for row in plan.rows:
            if not any(map(row.cell, plan.roles)):
                is_spare = all(map(_NUMBER.fullmatch, filter(None, row.cells)))
                plan.leave_out(row, "no name", "" if is_spare else "it has no name in it.")
            elif not plan.having("surname") and any(
                as_heading(row.cell(at)) in ("sum", "mean", "median") for at in plan.roles
            ):
                plan.doubts.append(f"Row {row.line}: {shown(row.first)} may not be a pupil.")
        plan.query_twins()

    def read(self, plan: Plan) -> list[str]:
        found = [(row.line, name) for row in plan.rows for name in _names_in(plan, row)]
        if not found:
            raise SaveError("There are no names here.")
        if len(found) > MOST_NAMES:
            raise SaveError(f"There are {len(found):,} names here. The limit is {MOST_NAMES}.")
        return _told_apart(
            [checks.short_text(f"Row {line}: a name", name, LONGEST_NAME) for line, name in found]
        )

    def describe(self, found: list[str]) -> tuple[str, list[str]]:
        return f"Names found: {len(found)}.", found


def open_names(
    content: bytes | str,
    use: Callable[[list[str]], None],
    note: Callable[[list[str]], str] = lambda _: "",
) -> None:
    """Use typed names at once if all of them are plain. Anything else has a preview first."""
    table = Import(content, NamesReader())
    if isinstance(content, bytes) or table.plan.doubts or table.left_out():
        raise NeedsPreviewError(
            table, lambda names: Offer({"Use these names": partial(use, names)}, note(names))
        )
    use(table.found())


def as_lines(names: Iterable[str]) -> str:
    """Return names to be edited, quoted where a comma would otherwise split one."""
    return "\n".join(
        '"{}"'.format(name.replace('"', '""')) if re.search('[,;|"]', name) else name
        for name in names
    )


def refuse_taken(names: Iterable[str], taken: Iterable[str]) -> None:
    known = set(map(str.casefold, taken))
    for name in names:
        if name.casefold() in known:
            raise RulesError(f"There is one {name} already. Add a letter to tell two apart.")


def _leave_out_if_aside(plan: Plan, row: Row) -> None:
    words, alone = as_heading(row.first), sum(map(bool, row.cells)) == 1
    is_class = not plan.heading and row is plan.body[0] and _CLASS.fullmatch(words)
    if any(_SUMMARY.fullmatch(as_heading(cell)) for cell in filter(None, row.cells[:2])):
        plan.leave_out(row, "a total or a mark, not a pupil")
    elif alone and (is_class or _DIVIDER.fullmatch(row.first) or _SECTION.fullmatch(words)):
        plan.leave_out(row, "a title")
    elif alone and _SECTION_WORD.search(words):
        plan.leave_out(row, "a title", f"{shown(row.first)} may be a title or a pupil.")


def _headed_roles(plan: Plan) -> dict[int, str]:
    titles = list(map(as_heading, plan.heading.cells if plan.heading else ()))
    if len(titles) == 1:  # so any commas belong to the names
        return dict.fromkeys(plan.columns, "rest") | {0: "name"}
    for kinds in _HEADINGS:
        found = [[at for at, title in enumerate(titles) if kind.fullmatch(title)] for kind in kinds]
        if all(found):
            return {at: role for (at, *_), role in zip(found, ("name", "surname"), strict=False)}
    return {}


def _bare_roles(plan: Plan) -> dict[int, str]:
    rows = plan.rows
    filled = [[at for at, cell in enumerate(row.cells) if cell] for row in rows]
    worded = [
        [at for at in used if not _NUMBER.fullmatch(row.cells[at])]
        for row, used in zip(rows, filled, strict=True)
    ]
    columns = worded if any(worded) else filled  # beside names, numbers are only a register's
    for row, used in zip(rows, columns, strict=True):
        if used[1:] and (rows[1:] or plan.heading):
            one, other = (shown(row.cells[at]) for at in used[:2])
            plan.doubts.append(
                f"Row {row.line} has both {one} and {other}, which may be one pupil or two."
            )
            return {used[0]: "name"}
    return {at: "name" for used in columns for at in used}


def _names_in(plan: Plan, row: Row) -> list[str]:
    given, surnames, rest = (
        list(filter(None, map(row.cell, plan.having(role)))) for role in NamesReader.roles
    )
    if plan.having("surname", "rest"):
        names = [", ".join(filter(None, [" ".join([*given, *surnames]), *rest]))]
    elif given[1:]:  # a list on one line, which may end "Ben and Cy"
        names = [*given[:-1], *re.split("^and | and ", given[-1])]
    else:
        names = given
    return [_NUMBERING.sub("", name) for name in names if name]


def _told_apart(names: Sequence[str]) -> list[str]:
    uses = Counter(name.casefold() for name in names)
    taken, result = set(uses), []
    for name in names:
        if uses[name.casefold()] > 1:
            numbered = (f"{name[: LONGEST_NAME - 6]} ({number})" for number in count(1))
            name = next(each for each in numbered if each.casefold() not in taken)
            taken.add(name.casefold())
        result.append(name)
    return result
