"""The decks that come with the package. Every answer is worked out, and none is written down.

Titles are translated when they are shown. Questions are content, whose marks are kept by wording.
"""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import partial

from boardwidgets.decks.fresh.drafts import DIVIDED, MINUS, TIMES, signed
from boardwidgets.language import gettext_noop

Questions = Iterator[tuple[object, ...]]


def _bonds(total: int, parts: Iterable[int], hint: str) -> Questions:
    for at, part in enumerate(parts):
        yield f"? + {part} = {total}" if at % 2 else f"{part} + ? = {total}", total - part, (), hint


def _doubles_and_halves() -> Questions:
    for number in (*range(1, 13), 15, 20, 25, 50):
        yield f"Double {number}", 2 * number, (), f"Add {number} and {number}."
        yield f"Half of {2 * number}", number, (), "Share it into two equal parts."


def _times(table: int) -> Questions:
    for number in range(1, 13):
        yield f"{number} {TIMES} {table}", number * table, (), f"Count up in {table}s."
    for number in range(1, 13):
        hint = f"How many {table}s make {number * table}?"
        yield f"{number * table} {DIVIDED} {table}", number, (), hint


def _fractions_of_amounts() -> Questions:
    shares = "1/2", "1/3", "1/4", "1/5", "1/10", "2/3", "3/4", "2/5", "3/10"
    for at, share in enumerate(map(Fraction, shares)):
        for part in range(2 + at % 3, 14, 3)[:4]:
            amount = part * share.denominator
            hint = f"Divide by {share.denominator} first."
            yield f"{share} of {amount}", share * amount, (), hint


def _conversions() -> Questions:
    """The wrong choices are the usual slips, such as 0.34 and 3.4 for 3/4."""
    tops = {2: [1], 4: [1, 3], 5: [1, 2, 3, 4], 10: [1, 3, 7], 8: [1, 3], 20: [1], 25: [1]}
    for share in (Fraction(top, bottom) for bottom in tops for top in tops[bottom]):
        top, bottom = share.as_integer_ratio()
        slips = Fraction(f"0.{top}{bottom}"), Fraction(f"{top}.{bottom}"), share / 10, 1 - share
        wrong = [each for each in dict.fromkeys(slips) if each != share][:3]
        decimals = [f"{float(each):g}" for each in (share, *wrong)]
        yield f"{share} as a decimal", decimals[0], decimals[1:], f"Divide {top} by {bottom}."
        per_cents = [f"{float(100 * each):g}%" for each in (share, *wrong)]
        yield f"{share} as a percentage", per_cents[0], per_cents[1:], f"Find {share} of 100."


def _negative_numbers() -> Questions:
    hint = "Picture a number line, and count through 0."
    for small, large in ((1, 4), (2, 5), (3, 7), (4, 6), (5, 9), (2, 10), (6, 13), (7, 8)):
        yield f"{small} {MINUS} {large}", signed(small - large), (), hint
        yield f"{signed(-small)} + {large}", large - small, (), hint
        yield f"{signed(-large)} + {small}", signed(small - large), (), hint
        yield f"{signed(-small)} {MINUS} {large}", signed(-small - large), (), "Go further below 0."


def _probabilities() -> Questions:
    hint = "Count the ways that it can happen, out of all the equally likely ways."
    scores = {
        "a 6": {6},
        "not a 6": {1, 2, 3, 4, 5},
        "an even number": {2, 4, 6},
        "a 1 or a 2": {1, 2},
        "more than 2": {3, 4, 5, 6},
        "less than 4": {1, 2, 3},
        "a 7": set(),
        "less than 7": {1, 2, 3, 4, 5, 6},
    }
    for words, faces in scores.items():
        ask = f"You roll a fair die. What is the chance that it is {words}?"
        yield ask, Fraction(len(faces), 6), (), hint
    for red, blue in ((1, 3), (3, 2), (2, 7), (7, 3), (5, 3), (1, 9)):
        for colour, count in (("red", red), ("blue", blue)):
            bag = f"A bag has {red} red and {blue} blue counters. You take one without looking."
            yield f"{bag} What is the chance of {colour}?", Fraction(count, red + blue), (), hint


_COUNT_ON = "Count on from the number that you have."
_BY_TENS = "Go up to the next ten, then on to 100."
READY_DECKS: dict[str, tuple[str, Callable[[], Questions]]] = {
    "bonds-5": (gettext_noop("Bonds to 5"), partial(_bonds, 5, range(6), _COUNT_ON)),
    "bonds-10": (gettext_noop("Bonds to 10"), partial(_bonds, 10, range(11), _COUNT_ON)),
    "bonds-20": (gettext_noop("Bonds to 20"), partial(_bonds, 20, range(21), _COUNT_ON)),
    "bonds-100": (
        gettext_noop("Bonds to 100"),
        partial(_bonds, 100, sorted({*range(5, 100, 5), *range(9, 100, 7)}), _BY_TENS),
    ),
    "doubles-and-halves": (gettext_noop("Doubles and halves"), _doubles_and_halves),
    "times-2": (gettext_noop("The 2 times table"), partial(_times, 2)),
    "times-3": (gettext_noop("The 3 times table"), partial(_times, 3)),
    "times-4": (gettext_noop("The 4 times table"), partial(_times, 4)),
    "times-5": (gettext_noop("The 5 times table"), partial(_times, 5)),
    "times-6": (gettext_noop("The 6 times table"), partial(_times, 6)),
    "times-7": (gettext_noop("The 7 times table"), partial(_times, 7)),
    "times-8": (gettext_noop("The 8 times table"), partial(_times, 8)),
    "times-9": (gettext_noop("The 9 times table"), partial(_times, 9)),
    "times-10": (gettext_noop("The 10 times table"), partial(_times, 10)),
    "times-11": (gettext_noop("The 11 times table"), partial(_times, 11)),
    "times-12": (gettext_noop("The 12 times table"), partial(_times, 12)),
    "fractions-of-amounts": (gettext_noop("Fractions of amounts"), _fractions_of_amounts),
    "decimals-and-percentages": (gettext_noop("Fractions, decimals and percentages"), _conversions),
    "negative-numbers": (gettext_noop("Negative numbers"), _negative_numbers),
    "probabilities": (gettext_noop("Simple probabilities"), _probabilities),
}
# By the first word of a deck's name.
READY_SKILLS = {
    "bonds": "number-bonds",
    "doubles": "doubles",
    "times": "times-tables",
    "fractions": "fractions-of-amounts",
    "decimals": "fractions-as-decimals",
    "negative": "negative-numbers",
    "probabilities": "equally-likely",
}
