"""Tells the rows of a class list that are pupils from those that are not, or may not be."""

import re
from collections import Counter
from reprlib import repr as shown

from boardwidgets.files.plans import Plan
from boardwidgets.files.rows import Row, as_heading
from boardwidgets.language import _

NUMBER = re.compile(r"[\d.,)]+")
NUMBERING = re.compile(r"^(\d{1,3}([.)] ?| )|[-*\u2022] )(?=[^\W\d])")
_TOLD_APART = re.compile(r" \(\d+\)$")
# Nobody has one of these as a whole name.
_NEVER_A_NAME = re.compile(
    r"((class|grand) )?(totals?|averages?)( (pupils|students|children|boys|girls))?( \d+)?"
    r"|points possible|out of|boys|girls|"
)
_CLASS_TITLE = re.compile(
    r"((our|my|the) )?(class|register|roster)( (list|register|roster))?"
    r"|(class|year|grade|y|yr|p|s) ?\d\d?[a-z]?( \S+){0,2}|\d\d? ?[a-z]{1,2}"
)
_NOT_A_CHILD = re.compile(
    r"^(mr|mrs|ms|miss|dr) |^(sum|mean|median|highest|lowest|males|females)$"
    r"|\b(class|year|grade|register|roster|by|for)\b"
    r"|^max(imum)? (points|marks?|score)$"
)
_LONGEST_TITLE = 200
_ENOUGH_TO_TELL = 5  # rows


def in_english(cell: str) -> str:
    """Return a class list's heading or label in English, whatever its language."""
    return as_heading(cell, "names")


def is_like_a_name(text: str) -> bool:
    """Return True for "Ana de Souza" and "ben", and False for "Spring term" and "5B"."""
    name = _TOLD_APART.sub("", NUMBERING.sub("", text))
    words = name.split()
    if not 0 < len(words) <= 6 or re.search(r"[\d:@=?!]| / ", name):
        return False
    is_a_sentence = words[0][0].isupper() and words[-1].islower()
    return not is_a_sentence and not _NOT_A_CHILD.search(in_english(name))


def is_a_title(row: Row) -> bool:
    """Return whether a lone cell at the top of a list is surely not a pupil."""
    return len(row.filled) == 1 and bool(
        _CLASS_TITLE.fullmatch(in_english(row.first[:_LONGEST_TITLE]))
    )


def leave_out_asides(plan: Plan) -> None:
    for row in plan.rows:
        label = next((cell for cell in row.cells if cell and not NUMBER.fullmatch(cell)), "")
        has_one_label = sum(not NUMBER.fullmatch(row.cells[at]) for at in row.filled) == 1
        if has_one_label and _NEVER_A_NAME.fullmatch(in_english(label)):
            # Translators: why a row of a class list was left out.
            plan.leave_out(row, _("not a pupil"))
        elif is_a_title(row) and row is plan.body[0] and not plan.heading:
            plan.leave_out(row, _("a title"))
        elif is_a_title(row) and row.filled[0] == plan.columns[0]:
            plan.leave_out(
                row, _("a title"), _("%(cell)s may begin another class.", cell=shown(row.first))
            )


def query_odd_rows(plan: Plan, names: dict[int, list[str]]) -> None:
    """Doubt each row that is unlike the rest. `names` are those that each line gives."""
    rows = [row for row in plan.rows if names[row.line]]
    alike = {row.line: all(map(is_like_a_name, names[row.line])) for row in rows}
    # Names that are all odd are nicknames such as Player 1.
    every_name = [name for found in names.values() for name in found]
    are_nicknames = not any(alike.values()) and all(map(_is_a_nickname, every_name))
    is_wide = 2 * sum(len(row.filled) > 1 for row in rows) > len(rows)
    single_words = [name for name in every_name if " " not in name and name.isascii()]
    are_full_names = len(rows) >= _ENOUGH_TO_TELL and 5 * len(single_words) <= len(rows)
    for row in rows:
        is_a_lone_word = are_full_names and names[row.line][0] in single_words
        is_odd = is_a_lone_word or not (alike[row.line] or are_nicknames)
        is_bare = is_wide and len(row.filled) == 1 and plan.heading is not None
        if is_odd or is_bare:
            plan.query(row, _("%(cell)s may not be a pupil.", cell=shown(names[row.line][0])))
    if not plan.heading and len(rows) > 2 and _stands_apart(rows, names):
        plan.query(rows[0], _("%(cell)s may be a title or a pupil.", cell=shown(rows[0].first)))
    uses = Counter(name.casefold() for name in every_name)
    if is_wide and len(rows) > 3 and 3 * len(uses) <= 2 * len(rows):
        plan.doubts.append(_("Many names are here more than once. Each row is taken for a pupil."))


def _is_a_nickname(name: str) -> bool:
    return "@" not in name and not NUMBER.fullmatch(name)


def _stands_apart(rows: list[Row], names: dict[int, list[str]]) -> bool:
    """Return whether the first row differs from all the others, in a way that they share."""

    def shape(row: Row) -> tuple[bool, ...]:
        name = names[row.line][0]
        is_numbered = bool(NUMBERING.match(row.first) or NUMBER.fullmatch(row.first))
        has_two_words = bool(re.search(r" \w\w", name))  # an initial is not a word
        return has_two_words, name.isupper(), is_numbered

    first, *others = map(shape, rows)
    differs = any(set(rest) == {not own} for own, *rest in zip(first, *others, strict=True))
    has_gap_below = rows[1].line > rows[0].line + 1
    is_one_block = rows[-1].line - rows[1].line == len(rows) - 2
    return differs or (has_gap_below and is_one_block)
