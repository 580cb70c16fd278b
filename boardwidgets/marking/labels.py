"""The words after a number. Most only say what is counted, but some are part of the answer."""

import re

from boardwidgets.marking.asking import Asking
from boardwidgets.marking.quantities import Quantity
from boardwidgets.marking.results import Mark, Reason, Verdict
from boardwidgets.marking.words import MONTHS, as_words

_PART_OF_THE_ANSWER = {
    *MONTHS,
    *("north", "south", "east", "west", "northeast", "northwest", "southeast", "southwest"),
    *("left", "right", "up", "down", "forwards", "backwards", "clockwise", "anti", "anticlockwise"),
    *("more", "less", "fewer", "increase", "decrease", "profit", "loss"),
    *("bc", "am", "pm", "counter", "counterclockwise"),
}


def needs_label(key: Quantity) -> bool:
    """Return True for "5 November", and False for "9 hops", which 9 would answer."""
    return bool(_vital_words(key))


def fault_of_label(asking: Asking, key: Quantity, given: Quantity) -> Mark | None:
    wanted = _vital_words(key)
    said = _vital_words(given)
    if wanted and said and wanted != said:
        return Mark(Verdict.WRONG, Reason.OTHER_UNIT)
    # A question that says "north or south" has not said which.
    if wanted - said and (asking.mentions("or") or not all(map(asking.mentions, wanted - said))):
        return Mark(Verdict.ASK_AGAIN, Reason.INCOMPLETE)
    if not all(map(asking.mentions, said - wanted)):
        return Mark(Verdict.ASK_AGAIN, Reason.OTHER_WORDS)
    if key.label and given.units and not (key.units or wanted):  # 9 cm, for 9 hops
        return Mark(Verdict.WRONG, Reason.OTHER_UNIT)
    if key.units and given.label and not (given.units or key.label or asking.mentions(given.label)):
        return Mark(Verdict.ASK_AGAIN, Reason.OTHER_WORDS)  # it may be a unit that is not known
    if not (key.label and given.label) or wanted or _count_the_same(key, given):
        return None
    # 5 kids may be 5 children, but the question's own oranges are not its apples.
    if asking.mentions(given.label) and asking.mentions(key.label):
        return Mark(Verdict.WRONG, Reason.OTHER_UNIT)
    return Mark(Verdict.ASK_AGAIN, Reason.OTHER_WORDS)


def _vital_words(quantity: Quantity) -> set[str]:
    label = as_words(f"0 {quantity.label}").lstrip("0") if quantity.label else ""
    return set(label.replace("right angle", "").split()) & _PART_OF_THE_ANSWER


def _count_the_same(key: Quantity, given: Quantity) -> bool:
    """Return True for hop and hops, and for party and parties."""
    counted = _stem(key.label.split()[-1])
    return counted in map(_stem, given.label.split())


def _stem(word: str) -> str:
    return re.sub("(ies|es|s|y|e)$", "", word)
