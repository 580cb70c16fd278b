"""Turns a topic into a task, as easy or as hard as is wanted."""

from collections.abc import Sequence
from random import Random

from boardwidgets.activities.counting.model import tasks
from boardwidgets.activities.counting.model.confusions import look_alikes
from boardwidgets.activities.counting.model.tasks import ACTIVITIES, Task
from boardwidgets.activities.number_path.model.knowledge import Knowledge
from boardwidgets.activities.number_path.model.steps import STEPS

TEACH = "teach"  # these two are shown, and ask nothing
COMPARE = "compare"
FEWEST_CARDS = 2
MOST_CARDS = 5
_MOST_LOOSE_DOTS = 6
_PLACES_ON_A_LINE = 6  # that are far enough apart to count as different answers
_MOST_ATTEMPTS = 20


class Questions:
    def __init__(self, knowledge: Knowledge, step: int, is_heard: bool, luck: Random) -> None:
        self._knowledge = knowledge
        self._step = STEPS[step]
        self._is_heard = is_heard
        self._luck = luck

    def lesson(self, numeral: int) -> Task:
        return Task(TEACH, self._step.top, numeral, ())

    def side_by_side(self, pair: tuple[int, int]) -> list[Task]:
        """Return the two shown together, and then each to be told from the other."""
        top = self._step.top
        asked = (
            Task(self._kind_for(numeral, has_dots=False), top, numeral, pair)
            for numeral in self._luck.sample(pair, 2)
        )
        return [Task(COMPARE, top, pair[0], pair), *asked]

    def about_numeral(self, numeral: int, cards: int) -> Task:
        others = self._rivals(numeral, is_hard=cards > FEWEST_CARDS)
        options = self._luck.sample([numeral, *others[: cards - 1]], min(cards, len(others) + 1))
        kind = self._kind_for(numeral)
        pattern = (self._luck.getrandbits(16),) if kind == "dots" else ()
        return Task(kind, self._step.top, numeral, tuple(options), pattern)

    def about_skill(self, skill: str) -> Task | None:
        """Return a task that needs only numerals which the child has met, if one can be found."""
        kind, top = skill.split("/")
        met = set(self._knowledge.met)
        numbers = [each for each in ACTIVITIES[kind].numbers(int(top)) if each in met]
        for _attempt in range(_MOST_ATTEMPTS if numbers else 0):
            task = tasks.make(kind, self._luck.choice(numbers), int(top), self._luck)
            if set(_needed_for(task)) <= met:
                return task
        return None

    def _kind_for(self, numeral: int, has_dots: bool = True) -> str:
        """Ask by ear and by sight in turn. A way that was missed is asked again."""
        tries = self._knowledge.tries(numeral)
        by_ear = tries[-1].is_heard != tries[-1].is_right if tries else self._luck.random() < 0.5
        if by_ear and self._is_heard:
            return "find"
        is_loose = has_dots and numeral <= _MOST_LOOSE_DOTS and self._luck.random() < 0.5
        return "dots" if is_loose else "match"

    def _rivals(self, numeral: int, is_hard: bool) -> list[int]:
        """Return the other cards, best first. A card that is known is easy to rule out."""
        knowledge = self._knowledge
        others = [each for each in range(1, self._step.top + 1) if each != numeral]
        self._luck.shuffle(others)
        alike = look_alikes(numeral)
        if not is_hard:
            return sorted(others, key=lambda each: (each in alike, not knowledge.has_learned(each)))
        own = next(each.numerals for each in STEPS if numeral in each.numerals)

        def temptation(each: int) -> tuple[bool, ...]:
            is_unsure = not knowledge.has_learned(each)
            return each in alike, is_unsure and each >= own[0], each in own

        return sorted(others, key=temptation, reverse=True)


def choices_in(task: Task) -> int:
    """Return how many answers there are to guess from."""
    return _PLACES_ON_A_LINE if task.kind == "line" else len(task.options)


def _needed_for(task: Task) -> Sequence[int]:
    if task.kind == "ahead":
        return task.options
    return [each for each in task.given if each] if task.kind in ("tens", "land", "far") else []
