"""A class's real results, typed in group by group and pooled."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from boardwidgets.checks import read_counts
from boardwidgets.errors import RulesError
from boardwidgets.language import _, gettext_noop
from boardwidgets.phrases import in_figures, listed

MOST_GROUPS = 200
LARGEST_NUMBER = 100_000
LENGTHS = range(1, LARGEST_NUMBER + 1)
LONGEST_LIST = 5000  # letters
LONGEST_GROUP_NAME = 40
OUR_CLASS = gettext_noop("Our class")  # how a lab's download heads real results
OUR_GROUP = " (our class)"
ON_THE_BOARD = "On the board"  # and the games that were not typed in


class Group(NamedTuple):
    name: str  # or "" where a table gives none
    tally: Counter[int]


def read_tally(
    typed: Sequence[str], values: Sequence[int], span: Sequence[int] = LENGTHS
) -> Counter[int]:
    """Return how often each result came: from a count for each of `values`, or else from a list."""
    if any(len(text) > LONGEST_LIST for text in typed):
        most = in_figures(LONGEST_LIST)
        raise RulesError(_("That is more than %(most)s letters. Split it among groups.", most=most))
    tally: Counter[int] = Counter()
    if values:
        for value, text in zip(values, typed, strict=True):
            if len(counts := read_counts(text, 0, LARGEST_NUMBER)) > 1:
                raise RulesError(
                    _(
                        "The box for %(score)s takes one number, not %(typed)s.",
                        score=value,
                        typed=repr(text.strip()),
                    )
                )
            tally[value] = sum(counts)
    else:
        tally.update(read_counts(typed[0], span[0], span[-1]))
    if not tally.total():
        raise RulesError(_("Type the group's results first."))
    return tally


def as_typed(tally: Counter[int], values: Sequence[int]) -> list[str]:
    """Return what somebody would type for `read_tally` to give this."""
    if values:
        return [str(tally[value]) for value in values]
    # Any more is too long a list already, and `read_tally` says so.
    return [" ".join(map(str, islice(tally.elements(), LONGEST_LIST)))]


def summary(tally: Counter[int], values: Sequence[int]) -> str:
    """Return the count of each of `values`, or with none, the results themselves."""
    return listed([tally[value] for value in values] or islice(tally.elements(), LONGEST_LIST))


def spare_names(taken: Iterable[str], word: str = "Group") -> Iterator[str]:
    known = set(map(str.casefold, taken))
    return (name for n in count(1) if (name := f"{word} {n}").casefold() not in known)


def shown_name(name: str) -> str:
    """Return a group's name. One of the `spare_names` is stored in English, and translated here."""
    if not (spare := re.fullmatch(r"(Group|Go) (\d+)", name)):
        return name
    if spare[1] == "Go":
        # Translators: a pupil's first, second or later set of results.
        return _("Go %(number)s", number=spare[2])
    return _("Group %(number)s", number=spare[2])


def earlier_versions(here: Sequence[Group], arriving: Sequence[Group]) -> dict[int, int]:
    """Return, for each arrival that may be a group here already, which group that is.

    A name settles it. Otherwise it is the group with the same results, or failing that, the
    likest of those that were never named.
    """
    by_name = {name.casefold(): at for at, (name, _tally) in enumerate(here)}
    found = {
        new: by_name[name.casefold()]
        for new, (name, _tally) in enumerate(arriving)
        if name.casefold() in by_name
    }
    for new, (name, tally) in enumerate(arriving):
        gaps = {
            at: ((tally - old.tally) + (old.tally - tally)).total()
            for at, old in enumerate(here if not name else ())
            if at not in found.values() and (old.tally == tally or old.name.startswith("Group "))
        }
        if gaps:
            found[new] = min(gaps, key=gaps.__getitem__)
    return found


def merged(here: Sequence[Group], arriving: Sequence[Group], replacing: bool) -> list[Group]:
    """Return the groups with the arrivals added, in place of their earlier versions or as new."""
    groups = list(here)
    earlier = earlier_versions(here, arriving)
    spare = spare_names(name for name, _tally in (*here, *arriving))
    for new, (name, tally) in enumerate(arriving):
        if replacing and new in earlier:
            groups[earlier[new]] = Group(here[earlier[new]].name, tally)
        else:
            groups.append(Group(name if name and new not in earlier else next(spare), tally))
    return groups
