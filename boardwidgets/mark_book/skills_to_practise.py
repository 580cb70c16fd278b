"""Which skills a pupil should practise, from their first tries."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle, islice

from boardwidgets.mark_book.skill_rule import DOUBLED, FirstTry, percent_right

QUESTIONS = 10
ON_WHAT_WAS_MISSED = 7
MOST_MISSED_SKILLS = 3  # so that each comes up more than once
MOST_SKILLS = 5

Tries = Mapping[str, Sequence[FirstTry]]  # by skill, each the earliest first


def skills_to_practise(tries: Tries, others: Sequence[str]) -> list[str]:
    """Return a skill for each question. `others` fill out a record that is thin or empty.

    Seven are on what was missed lately. The rest are on whatever has gone longest unasked.
    """
    missed = missed_lately(tries)[:MOST_MISSED_SKILLS]
    oldest_first = sorted(tries, key=lambda skill: (tries[skill][-1].at, skill))
    rest = [skill for skill in dict.fromkeys([*oldest_first, *others]) if skill not in missed]
    chosen = _in_turn(missed, ON_WHAT_WAS_MISSED)
    return chosen + _in_turn(rest[:MOST_SKILLS] or missed, QUESTIONS - len(chosen))


def missed_lately(tries: Tries) -> list[str]:
    """Return the skills with a miss among their latest tries, the weakest first."""
    missed = [skill for skill, own in tries.items() if not all(it.right for it in own[-DOUBLED:])]
    return sorted(missed, key=lambda skill: (percent_right(tries[skill]), -tries[skill][-1].at))


def skills_for_class(pupils: Iterable[Tries]) -> list[str]:
    """Return all that a class has met, beginning with what most of its pupils missed lately."""
    missed_by: Counter[str] = Counter()
    last_asked: dict[str, float] = {}
    for tries in pupils:
        missed_by.update(missed_lately(tries))
        for skill, own in tries.items():
            last_asked[skill] = max(own[-1].at, last_asked.get(skill, 0))
    return sorted(last_asked, key=lambda skill: (-missed_by[skill], -last_asked[skill], skill))


def _in_turn(skills: Sequence[str], count: int) -> list[str]:
    return list(islice(cycle(skills), count))
