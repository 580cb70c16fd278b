"""The skills that questions are tagged with. Marks are kept by a skill's id, so none may change."""

from collections.abc import Mapping
from typing import NamedTuple

from boardwidgets.errors import RulesError
from boardwidgets.language import _, gettext, gettext_noop
from boardwidgets.phrases import did_you_mean

_LONGEST_ID = 60


class Skill(NamedTuple):
    """Something that a pupil can learn, with the age from which it is usually taught."""

    words: str
    age: int
    codes: tuple[str, ...]  # Common Core's come first, then England's, then India's


def _skill(words: str, age: int, *codes: str) -> Skill:
    return Skill(words, age, codes)


SKILLS = {
    # Translators: knowing how many there are at a glance.
    "small-amounts": _skill(gettext_noop("Seeing how many"), 4, "K.CC.B.4", "Reception"),
    "numerals-to-10": _skill(gettext_noop("Numerals to 10"), 4, "K.CC.B.4", "Reception"),
    "comparing": _skill(gettext_noop("Comparing numbers"), 4, "K.CC.C.7", "1.NBT.B.3", "Year 2"),
    "number-order": _skill(gettext_noop("Numbers in order"), 4, "K.CC.A.1", "Year 1"),
    # Translators: counting upwards from a number other than 1.
    "counting-on": _skill(gettext_noop("Counting on"), 4, "K.CC.A.2", "1.OA.C.5", "Year 1"),
    "number-bonds": _skill(gettext_noop("Number bonds"), 4, "K.OA.A.3", "K.OA.A.4", "Year 1"),
    "teen-numbers": _skill(gettext_noop("Numerals to 20"), 5, "1.NBT.B.2", "Year 1"),
    "doubles": _skill(gettext_noop("Doubles and halves"), 5, "2.OA.C.3", "Reception"),
    "odd-and-even": _skill(gettext_noop("Odd and even"), 5, "2.OA.C.3", "Reception"),
    "number-line": _skill(gettext_noop("The number line"), 5, "2.MD.B.6", "Year 2"),
    "tens-and-ones": _skill(gettext_noop("Tens and ones"), 6, "1.NBT.B.2", "Year 2"),
    "ten-more": _skill(gettext_noop("Ten more and ten less"), 6, "1.NBT.C.5", "Year 2"),
    "add-and-subtract": _skill(gettext_noop("Adding and subtracting"), 6, "2.NBT.B.5", "Year 2"),
    "differences": _skill(gettext_noop("Finding a difference"), 6, "2.MD.B.6", "Year 2"),
    "times-tables": _skill(gettext_noop("Times tables"), 7, "3.OA.A.1", "3.OA.C.7", "Year 4"),
    "multiples": _skill(gettext_noop("Multiples"), 8, "4.OA.B.4", "Year 6"),
    "fractions-of-amounts": _skill(gettext_noop("Fractions of amounts"), 8, "4.NF.B.4", "Year 4"),
    "fractions-as-decimals": _skill(
        gettext_noop("Fractions, decimals and percentages"), 9, "4.NF.C.6", "Year 6"
    ),
    "negative-numbers": _skill(gettext_noop("Negative numbers"), 10, "7.NS.A.1", "Year 6"),
    "likelihood": _skill(gettext_noop("The probability scale"), 7, "7.SP.C.5", "GCSE P3"),
    "equally-likely": _skill(
        gettext_noop("The probability of one event"), 9, "7.SP.C.7", "GCSE P3", "NCERT Class 10"
    ),
    # Translators: the probability that something does not happen.
    "not-happening": _skill(gettext_noop("The probability of not"), 9, "7.SP.C.7", "GCSE P4"),
    "no-memory": _skill(gettext_noop("Dice have no memory"), 9, "S-CP.A.2", "GCSE P2"),
    "fair-games": _skill(gettext_noop("Fair games"), 9, "S-MD.B.6", "GCSE P2"),
    "expected-frequency": _skill(gettext_noop("Expected frequency"), 9, "7.SP.C.6", "GCSE P2"),
    "relative-frequency": _skill(gettext_noop("Relative frequency"), 11, "7.SP.C.6", "GCSE P3"),
    "sample-space": _skill(gettext_noop("Sample spaces"), 11, "7.SP.C.8", "GCSE P7"),
    "either-or": _skill(gettext_noop("Mutually exclusive events"), 11, "7.SP.C.7", "GCSE P4"),
    "averages": _skill(gettext_noop("Mean, median and mode"), 11, "6.SP.B.5", "GCSE S4"),
    "sample-size": _skill(gettext_noop("Larger samples"), 11, "S-IC.B.4", "GCSE P5"),
    "combined-events": _skill(gettext_noop("Combined events"), 12, "7.SP.C.8", "GCSE P8"),
    "two-way-tables": _skill(
        gettext_noop("Two-way tables and Venn diagrams"), 13, "S-CP.A.4", "GCSE P6"
    ),
    "conditional": _skill(gettext_noop("Conditional probability"), 13, "S-CP.B.6", "GCSE P9"),
    "expected-value": _skill(gettext_noop("Expected value"), 14, "S-MD.A.2", "S-MD.A.3"),
    "waiting-times": _skill(gettext_noop("Waiting times"), 14, "S-MD.A.3"),
    "binomial": _skill(gettext_noop("The binomial distribution"), 16, "S-MD.A.3", "A level"),
    "hypothesis-tests": _skill(gettext_noop("Hypothesis tests"), 16, "S-IC.A.2", "A level"),
    "transition-matrices": _skill(gettext_noop("Transition matrices"), 16, "Extension"),
    "using-sources": _skill(gettext_noop("Using historical sources"), 8, "History"),
    # Translators: experiments that change only one thing at a time.
    "fair-tests": _skill(gettext_noop("Fair tests"), 10, "S-MD.B.7"),
    "following-rules": _skill(gettext_noop("Following an algorithm"), 11, "Key Stage 3 computing"),
}


def skills() -> Mapping[str, Skill]:
    """Return each skill's words, age and curriculum codes, by its id.

    Example:
        bw.skills()["sample-space"].codes
    """
    return {id_: skill._replace(words=gettext(skill.words)) for id_, skill in SKILLS.items()}


def checked_skill(given: object) -> str:
    """Return a skill's id, however it was capitalised or spaced."""
    typed = str(given)[:_LONGEST_ID]
    id_ = "-".join(typed.lower().split())
    if id_ not in SKILLS:
        unknown = _("There is no skill called %(name)s.", name=repr(typed))
        raise RulesError(f"{unknown} {did_you_mean(id_, list(SKILLS))}")
    return id_
