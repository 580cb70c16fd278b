"""The questions that the short activities and the check are made of."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple

from boardwidgets import checks
from boardwidgets.activities.counting.model import slips
from boardwidgets.activities.counting.model.confusions import look_alikes
from boardwidgets.activities.counting.model.slips import Slip
from boardwidgets.activities.counting.model.stages import top_throw
from boardwidgets.errors import RulesError
from boardwidgets.language import _, gettext_noop
from boardwidgets.phrases import listed

LINE_STEPS = 100  # a tap on the line is read to the nearest hundredth of its length
NEAR_ENOUGH = 0.08
ODD = 1
EVEN = 2
LARGEST_IN_FRAMES = 20  # in a longer range, numbers are shown as rods and cubes


class Showing(NamedTuple):
    """How far the child has got with a task."""

    misses: Sequence[int] = ()
    solved: bool = False
    heard: bool = True  # without a voice, a number to find is shown as dots
    standing: int | None = None  # the square that the child has hopped to
    needs_go: bool = False  # the child says when the answer is ready
    covered: bool = False  # the dots have had their moment

    @property
    def told(self) -> bool:
        return self.solved or len(self.misses) > 1

    @property
    def earns_a_star(self) -> bool:
        return self.solved and not self.misses

    @property
    def helped(self) -> bool:
        return self.solved or bool(self.misses)


@dataclass(frozen=True)
class Task:
    kind: str
    top: int
    number: int  # the numeral being practised
    options: tuple[int, ...]
    given: tuple[int, ...] = ()  # whatever else the question shows

    @property
    def answer(self) -> int:
        if self.kind == "line":
            return round(self.number / self.top * LINE_STEPS)
        if self.kind == "pairs":
            return ODD if self.number % 2 else EVEN
        return max(self.options) if self.kind == "ahead" else self.number

    def line_error(self, tapped: int) -> float:
        """Return the distance from the right place, as a share of the line's length."""
        return round(abs(tapped / LINE_STEPS - self.number / self.top), 4)

    def is_right(self, tapped: int) -> bool:
        return (
            self.line_error(tapped) <= NEAR_ENOUGH if self.kind == "line" else tapped == self.answer
        )

    def is_next_hop(self, standing: int | None, tapped: int) -> bool:
        """Return whether a tap is one square on, for a child who is counting out a move."""
        return self.kind == "land" and tapped == 1 + (
            self.given[0] if standing is None else standing
        )

    @property
    def path(self) -> range:
        """The squares that Fox hops on, in a task that asks where Fox lands."""
        return range(self.given[0] + 1, self.number + 1)

    def slip(self, tapped: int, taps: Sequence[int] = ()) -> Slip | None:
        """Return what a wrong answer shows, if anything. `taps` are the hops that led to it."""
        gap = abs(tapped - self.answer)
        match self.kind:
            case "land":
                return slips.in_count(self.given[0], self.path, taps or [tapped])
            case "find":
                return slips.mix_up(self.answer, tapped)
            case "tens" if gap == 9:  # 23 for 32 is also one more than 22, in place of ten more
                return None
            case "tens" if gap == 10:  # the number that is showing, however it sounds
                return None
            case "match" | "dots" | "hidden" | "tens" if gap > slips.NEAR_MISS:
                return slips.mix_up(self.answer, tapped)
        return None


def _cards(
    answer: int, tempting: Iterable[int], top: int, count: int, luck: Random
) -> tuple[int, ...]:
    """Return the answer shuffled in with the most tempting others."""
    # Neighbours of a number near the answer, or the answer would always be the middle card.
    centre = answer + luck.uniform(-count / 2, count / 2)
    neighbours = sorted(
        range(max(1, answer - count), answer + count + 1), key=lambda n: abs(n - centre)
    )
    cards = [n for n in dict.fromkeys([answer, *tempting, *neighbours]) if 0 < n <= top][:count]
    return tuple(luck.sample(cards, len(cards)))


def _find(kind: str, number: int, top: int, luck: Random, alike: Sequence[int]) -> Task:
    others = [*alike, *luck.sample(range(1, top + 1), 2)]
    return Task(kind, top, number, _cards(number, others, top, 6, luck))


def _dots(kind: str, number: int, top: int, luck: Random, alike: Sequence[int]) -> Task:
    cards = _cards(number, alike, top, 5, luck)
    return Task(kind, top, number, tuple(sorted(cards)), (luck.getrandbits(16),))


def _ahead(kind: str, number: int, top: int, luck: Random, alike: Sequence[int]) -> Task:
    others = [other for other in range(1, top + 1) if other != number]
    tricky = [other for other in others if other in alike]
    rival = luck.choice(tricky if tricky and luck.random() < 0.5 else others)
    return Task(kind, top, number, tuple(luck.sample([number, rival], 2)))


def _stretch(first: int, length: int, low: int, top: int) -> tuple[int, ...]:
    first = max(low, min(first, top - length + 1))
    return tuple(range(first, min(top, first + length - 1) + 1))


def _hidden(kind: str, number: int, top: int, luck: Random, alike: Sequence[int]) -> Task:
    row = _stretch(number - luck.randrange(5), 5, 1, top)
    # A number that is already showing would be too easy to rule out.
    others = sorted({*alike, row[0] - 1, row[-1] + 1, row[-1] + 2})
    return Task(kind, top, number, _cards(number, others, top, 4, luck), row)


def _line(kind: str, number: int, top: int, luck: Random, alike: Sequence[int]) -> Task:
    return Task(kind, top, number, tuple(range(LINE_STEPS + 1)))


def _land(kind: str, number: int, top: int, luck: Random, alike: Sequence[int]) -> Task:
    start = number - min(number, luck.randint(2, max(3, top_throw(top))))
    row = _stretch(start - luck.randint(1, 2), 10, 0, top)
    return Task(kind, top, number, row, (start,))


def _tens(kind: str, number: int, top: int, luck: Random, alike: Sequence[int]) -> Task:
    start = luck.choice([n for n in (number - 10, number + 10) if 0 < n <= top])
    others = [start + (number - start) // 10, 2 * start - number, *alike]
    return Task(kind, top, number, _cards(number, others, top, 4, luck), (start,))


def _far(kind: str, number: int, top: int, luck: Random, alike: Sequence[int]) -> Task:
    foot = luck.randint(1, top - number)
    start, end = luck.sample([foot, foot + number], 2)
    return how_far(start, end, top, luck)


def how_far(start: int, end: int, top: int, luck: Random) -> Task:
    distance = abs(end - start)
    others = [distance + luck.choice((-10, 10)), distance + 1, end]
    return Task("far", top, distance, _cards(distance, others, top, 4, luck), (start, end))


def _sum_cards(answer: int, tempting: Iterable[int], top: int, luck: Random) -> tuple[int, ...]:
    return tuple(sorted(_cards(answer, tempting, top, 4, luck)))


def _flash(kind: str, number: int, top: int, luck: Random, alike: Sequence[int]) -> Task:
    return Task(kind, top, number, _sum_cards(number, (), top, luck))


def _parts(kind: str, number: int, top: int, luck: Random, alike: Sequence[int]) -> Task:
    seen = top - number if kind == "bond" else luck.randint(1, top - number)
    return Task(kind, top, number, _sum_cards(number, (seen, seen + number), top, luck), (seen,))


def _double(kind: str, number: int, top: int, luck: Random, alike: Sequence[int]) -> Task:
    half = number // 2
    return Task(kind, top, number, _sum_cards(number, [half], top, luck), (half,))


def _pairs(kind: str, number: int, top: int, luck: Random, alike: Sequence[int]) -> Task:
    return Task(kind, top, number, (ODD, EVEN), (luck.getrandbits(16),))


class TaskKind(NamedTuple):
    title: str
    make: Callable[[str, int, int, Random, Sequence[int]], Task]
    skill: str = ""  # with none, it depends on the numeral
    least_top: int = 5
    asks_top: bool = True
    most_top: int = 100
    stride: int = 1
    tells_of_numerals: bool = True  # a miss means that the child may not know its numeral

    def numbers(self, top: int) -> range:
        return range(self.stride, top + self.asks_top, self.stride)


_Fact = partial(TaskKind, most_top=10, tells_of_numerals=False)


ACTIVITIES = {
    "find": TaskKind(gettext_noop("Find the number that you hear"), _find),
    "match": TaskKind(gettext_noop("Tens and ones: match the picture"), _find),
    "dots": TaskKind(gettext_noop("How many dots?"), _dots),
    "ahead": TaskKind(gettext_noop("Who is ahead?"), _ahead, "comparing"),
    "hidden": TaskKind(gettext_noop("The hidden square"), _hidden, "number-order"),
    "line": TaskKind(
        gettext_noop("Place the number on the line"), _line, "number-line", asks_top=False
    ),
    "land": TaskKind(gettext_noop("Where will you land?"), _land, "counting-on"),
    "tens": TaskKind(gettext_noop("Ten more and ten less"), _tens, "ten-more", least_top=20),
    "far": TaskKind(
        gettext_noop("How far is the ladder or snake?"), _far, "differences", asks_top=False
    ),
    "flash": _Fact(gettext_noop("Quick look: how many dots?"), _flash, "small-amounts"),
    "parts": _Fact(
        gettext_noop("Part and whole: the hidden part"), _parts, "number-bonds", asks_top=False
    ),
    "bond": _Fact(
        # Translators: number bonds are pairs that add up to a number, as 7 and 3 do to 10.
        gettext_noop("Bonds: how many more to the end?"),
        _parts,
        "number-bonds",
        asks_top=False,
    ),
    "double": _Fact(
        # Translators: adding a number to itself.
        gettext_noop("Doubles"),
        _double,
        "doubles",
        least_top=10,
        most_top=20,
        stride=2,
    ),
    "pairs": _Fact(gettext_noop("Odd or even?"), _pairs, "odd-and-even", most_top=20),
}


def names_and_top(name: object, up_to: object) -> tuple[list[str], int]:
    """Return the activities that a lesson asks for, and a largest number that suits them all."""
    given = [name] if isinstance(name, str) else checks.items("The activities", name, 2, 12)
    names = [checks.one_of("An activity's name", each, list(ACTIVITIES)) for each in given]
    least = max(ACTIVITIES[each].least_top for each in names)
    most = min(ACTIVITIES[each].most_top for each in names)
    if least > most:
        raise RulesError(_("No one range of numbers suits %(names)s.", names=listed(names)))
    top = checks.whole_number("up_to", max(10, least) if up_to is None else up_to, least, most)
    return names, top


def skill_of(kind: str, number: int) -> str:
    """Return the id of the skill that a kind of task tests, when it is about this number."""
    if own := ACTIVITIES[kind].skill:
        return own
    return "numerals-to-10" if number <= 10 else "teen-numbers" if number <= 20 else "tens-and-ones"


def make(
    kind: str, number: int, top: int, luck: Random, alike: Sequence[int] | None = None
) -> Task:
    """`alike` is what the number may be taken for. With None, that is as on this page."""
    alike = look_alikes(number) if alike is None else alike
    return ACTIVITIES[kind].make(kind, number, top, luck, alike)


def next_number(
    kind: str, top: int, missed: Collection[int], asked: Sequence[int], luck: Random
) -> int:
    """Return what to ask next. Every other question is a missed numeral, if one is due."""
    rested = [n for n in ACTIVITIES[kind].numbers(top) if n not in asked[-2:]]
    due = [n for n in rested if n in missed and asked.count(n) < 2]
    if due and not (asked and asked[-1] in missed and len(asked) % 2):
        return luck.choice(due)
    return luck.choice([n for n in rested if n not in asked] or rested)
