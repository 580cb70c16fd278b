"""The decks that come with the package. Every answer is worked out, and none is written down.

They are made in English, because marks are kept by wording, and translated when they are shown.
"""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import partial

from boardwidgets.decks.fresh.drafts import DIVIDED, MINUS, TIMES, signed
from boardwidgets.language import _, gettext_noop

Questions = Iterator[tuple[object, ...]]


def _bonds(total: int, parts: Iterable[int], hint: str) -> Questions:
    for at, part in enumerate(parts):
        yield f"? + {part} = {total}" if at % 2 else f"{part} + ? = {total}", total - part, (), hint


def _doubles_and_halves() -> Questions:
    for number in (*range(1, 13), 15, 20, 25, 50):
        hint = _("Add %(number)s and %(number)s.", number=number)
        # Translators: a question: what is twice this number?
        yield _("Double %(number)s", number=number), 2 * number, (), hint
        hint = _("Share it into two equal parts.")
        yield _("Half of %(number)s", number=2 * number), number, (), hint


def _times(table: int) -> Questions:
    for number in range(1, 13):
        # Translators: as in "Count up in 5s": 5, 10, 15.
        hint = _("Count up in %(step)ss.", step=table)
        yield f"{number} {TIMES} {table}", number * table, (), hint
    for number in range(1, 13):
        # Translators: as in "How many 5s make 35?"
        hint = _("How many %(step)ss make %(total)s?", step=table, total=number * table)
        yield f"{number * table} {DIVIDED} {table}", number, (), hint


def _fractions_of_amounts() -> Questions:
    shares = "1/2", "1/3", "1/4", "1/5", "1/10", "2/3", "3/4", "2/5", "3/10"
    for at, share in enumerate(map(Fraction, shares)):
        for part in range(2 + at % 3, 14, 3)[:4]:
            amount = part * share.denominator
            hint = _("Divide by %(bottom)s first.", bottom=share.denominator)
            # Translators: a question, as in "3/4 of 20".
            ask = _("%(fraction)s of %(amount)s", fraction=share, amount=amount)
            yield ask, share * amount, (), hint


def _conversions() -> Questions:
    """The wrong choices are the usual slips, such as 0.34 and 3.4 for 3/4."""
    tops = {2: [1], 4: [1, 3], 5: [1, 2, 3, 4], 10: [1, 3, 7], 8: [1, 3], 20: [1], 25: [1]}
    for share in (Fraction(top, bottom) for bottom in tops for top in tops[bottom]):
        top, bottom = share.as_integer_ratio()
        slips = Fraction(f"0.{top}{bottom}"), Fraction(f"{top}.{bottom}"), share / 10, 1 - share
        wrong = [each for each in dict.fromkeys(slips) if each != share][:3]
        decimals = [f"{float(each):g}" for each in (share, *wrong)]
        hint = _("Divide %(top)s by %(bottom)s.", top=top, bottom=bottom)
        yield _("%(fraction)s as a decimal", fraction=share), decimals[0], decimals[1:], hint
        per_cents = [f"{float(100 * each):g}%" for each in (share, *wrong)]
        hint = _("Find %(fraction)s of 100.", fraction=share)
        yield _("%(fraction)s as a percentage", fraction=share), per_cents[0], per_cents[1:], hint


def _negative_numbers() -> Questions:
    hint = _("Picture a number line, and count through 0.")
    further = _("Go further below 0.")
    for small, large in ((1, 4), (2, 5), (3, 7), (4, 6), (5, 9), (2, 10), (6, 13), (7, 8)):
        yield f"{small} {MINUS} {large}", signed(small - large), (), hint
        yield f"{signed(-small)} + {large}", large - small, (), hint
        yield f"{signed(-large)} + {small}", signed(small - large), (), hint
        yield f"{signed(-small)} {MINUS} {large}", signed(-small - large), (), further


def _probabilities() -> Questions:
    hint = _("Count the ways that it can happen, out of all the equally likely ways.")
    scores = {
        _("You roll a fair die. What is the chance that it is a 6?"): {6},
        _("You roll a fair die. What is the chance that it is not a 6?"): {1, 2, 3, 4, 5},
        _("You roll a fair die. What is the chance that it is an even number?"): {2, 4, 6},
        _("You roll a fair die. What is the chance that it is a 1 or a 2?"): {1, 2},
        _("You roll a fair die. What is the chance that it is more than 2?"): {3, 4, 5, 6},
        _("You roll a fair die. What is the chance that it is less than 4?"): {1, 2, 3},
        _("You roll a fair die. What is the chance that it is a 7?"): set(),
        _("You roll a fair die. What is the chance that it is less than 7?"): {1, 2, 3, 4, 5, 6},
    }
    for ask, faces in scores.items():
        yield ask, Fraction(len(faces), 6), (), hint
    for red, blue in ((1, 3), (3, 2), (2, 7), (7, 3), (5, 3), (1, 9)):
        # Translators: counters are small coloured discs. red and blue are numbers.
        bag = _(
            "A bag has %(red)s red and %(blue)s blue counters. You take one without looking.",
            red=red,
            blue=blue,
        )
        asks = (_("What is the chance of red?"), red), (_("What is the chance of blue?"), blue)
        for ask, count in asks:
            yield f"{bag} {ask}", Fraction(count, red + blue), (), hint


_COUNT_ON = gettext_noop("Count on from the number that you have.")
_BY_TENS = gettext_noop("Go up to the next ten, then on to 100.")
READY_DECKS: dict[str, tuple[str, Callable[[], Questions]]] = {
    # Translators: pairs of numbers that add up to 5.
    "bonds-5": (gettext_noop("Bonds to 5"), partial(_bonds, 5, range(6), _COUNT_ON)),
    "bonds-10": (gettext_noop("Bonds to 10"), partial(_bonds, 10, range(11), _COUNT_ON)),
    "bonds-20": (gettext_noop("Bonds to 20"), partial(_bonds, 20, range(21), _COUNT_ON)),
    "bonds-100": (
        gettext_noop("Bonds to 100"),
        partial(_bonds, 100, sorted({*range(5, 100, 5), *range(9, 100, 7)}), _BY_TENS),
    ),
    "doubles-and-halves": (gettext_noop("Doubles and halves"), _doubles_and_halves),
    # Translators: a multiplication table.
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
