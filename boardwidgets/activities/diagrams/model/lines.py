"""Diagrams along a line: the dot plot and the probability scale."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from statistics import median
from string import ascii_uppercase

from boardwidgets import checks
from boardwidgets.activities.diagrams.model.diagram import Diagram, Piece, Step, authors_words
from boardwidgets.errors import RulesError
from boardwidgets.language import _, gettext_noop, ngettext
from boardwidgets.marking.quantities import read_number

MOST_VALUES = 30
MOST_COLUMNS = 20
MOST_EVENTS = 8
LIKELIHOODS = (
    gettext_noop("Impossible"),
    gettext_noop("Unlikely"),
    # Translators: a probability of one half.
    gettext_noop("Even chance"),
    gettext_noop("Likely"),
    gettext_noop("Certain"),
)


def dot_plot(*, values: Sequence[int], title: str | None = None) -> Diagram:
    given = checks.items("The values", values, 3, MOST_VALUES)
    numbers = [checks.whole_number("A value", each, 0, 999) for each in given]
    axis = range(min(numbers), max(numbers) + 1)
    if len(axis) > MOST_COLUMNS:
        raise RulesError(f"The values span {len(axis)} numbers. There is room for {MOST_COLUMNS}.")
    cards = [
        Piece(
            f"dot-{at}",
            str(value),
            str(value),
            _("Its dot goes above %(value)s on the line.", value=value),
        )
        for at, value in enumerate(numbers)
    ]
    middles = _middles(numbers)
    others = _mean_and_range(numbers)
    steps = [
        Step("place", _("Make a dot plot. For each card, tap above its number."), cards),
        Step("write", _("Use your dots to find these."), middles, is_aside=True),
        Step(
            "write",
            _("Now work these out."),
            others,
            _("The dots would balance at the mean."),
            True,
        ),
    ]
    averages = [each.id for each in (*middles, others[0])]
    tallest = max(4, *Counter(numbers).values())
    title = _("Value") if title is None else authors_words(title)
    parts = {"title": title, "averages": averages, "axis": axis, "tallest": tallest}
    return Diagram("dot-plot", steps, parts, {str(at): str(at) for at in axis})


def _middles(numbers: list[int]) -> list[Piece]:
    (mode, most), *rest = Counter(numbers).most_common()
    how_often = {}
    if most != mode:
        how_often[str(most)] = _("The tallest stack has that many dots. Which number is under it?")
    hint = _("Count the dots in from both ends. If two are left, go halfway between them.")
    pieces = [
        Piece("mode", _("Mode"), str(mode), _("Which number has the most dots?"), how_often),
        Piece("median", _("Median"), str(Fraction(median(numbers))), hint, _median_slips(numbers)),
    ]
    return pieces[1:] if rest and rest[0][1] == most else pieces


def _median_slips(numbers: list[int]) -> dict[str, str]:
    half = len(numbers) // 2
    slips: list[tuple[Fraction | int, str]] = [
        (
            Fraction(min(numbers) + max(numbers), 2),
            _("That is the middle of the line. Use the dots."),
        )
    ]
    if len(numbers) % 2:
        slips.append(
            (numbers[half], _("That card was in the middle, but the cards were mixed up."))
        )
    else:
        words = _("That is under one of the two middle dots. Go halfway between them.")
        slips += [(value, words) for value in sorted(numbers)[half - 1 : half + 1]]
    # A value that two slips share, or that is right, shows neither of them.
    values = [Fraction(median(numbers)), *(value for value, _words in slips)]
    return {str(value): words for value, words in slips if values.count(value) == 1}


def _mean_and_range(numbers: list[int]) -> list[Piece]:
    total = sum(numbers)
    count = len(numbers)
    stacks = Counter(numbers)
    slips = {}
    if total:
        slips[str(total)] = _("That is the total. Now share it out equally.")
    each_once = Fraction(sum(stacks), len(stacks))
    if each_once != Fraction(total, count):
        value, dots = stacks.most_common(1)[0]
        slips[str(each_once)] = ngettext(
            "Use every dot. %(value)s has %(num)s dot, so it counts once.",
            "Use every dot. %(value)s has %(num)s dots, so it counts %(num)s times.",
            dots,
            value=value,
        )
    hint = ngettext(
        "Add up the %(num)s value, then divide by %(num)s.",
        "Add up all %(num)s values, then divide by %(num)s.",
        count,
    )
    largest = {}
    if min(numbers):
        largest[str(max(numbers))] = _("That is the largest. Take away the smallest.")
    spread = str(max(numbers) - min(numbers))
    return [
        Piece("mean", _("Mean"), str(Fraction(total, count)), hint, slips),
        # Translators: in statistics: the largest value less the smallest.
        Piece("range", _("Range"), spread, _("Take the smallest from the largest."), largest),
    ]


def scale(
    *, events: Mapping[str, object], parts: int | None = None, hint: str | None = None
) -> Diagram:
    """With no `parts` the line has words. Otherwise it is cut into that many fractions."""
    pairs = checks.instance("events", events, Mapping, '{"A 6": "1/6"}').items()  # type: ignore[type-abstract]
    chances = [
        (authors_words(words), read_number(str(chance)).value)
        for words, chance in checks.items("The events", pairs, 1, MOST_EVENTS)
    ]
    if parts is None:
        names = [_(name) for name in LIKELIHOODS]
        under = ["0", "", "1/2", "", "1"]
    else:
        parts = checks.whole_number("parts", parts, 2, 10)
        names = ["0", *(f"{top}/{parts}" for top in range(1, parts)), "1"]
        under = [""] * len(names)
    hint = _("Count the ways.") if hint is None else authors_words(hint)
    cards = [
        _event_card(letter, words, chance, parts, hint)
        for letter, (words, chance) in zip(ascii_uppercase, chances, strict=False)
    ]
    step = Step("place", _("Put each event on the probability scale."), cards)
    return Diagram("scale", [step], {"under": under}, {str(at): n for at, n in enumerate(names)})


def _event_card(letter: str, words: str, chance: Fraction, parts: int | None, hint: str) -> Piece:
    if not 0 <= chance <= 1 or (parts and (chance * parts).denominator > 1):
        raise RulesError(f"The scale has no mark for {chance}, the probability of {words!r}.")
    half = Fraction(1, 2)
    place = (
        int(chance * parts)
        if parts
        else sum([chance > 0, chance >= half, chance > half, chance == 1])
    )
    ends = {
        "0": _("That would mean it can never happen. Is there a way?"),
        str(parts or len(LIKELIHOODS) - 1): _("That would mean it must happen. Could it fail?"),
    }
    ends.pop(str(place), None)
    return Piece(f"event-{letter}", words, str(place), hint, ends, face=letter)
