"""What a child's record shows that they know on one day, by rules that a parent could follow."""

from functools import cached_property
from itertools import takewhile
from math import sqrt
from statistics import fmean

from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.counting.model.tries import MOST_TRIES, Try, day_number
from boardwidgets.activities.number_path.model.steps import STEPS, numerals_before

AIM = 0.78  # of first tries right
_TRIES_TO_STEER_BY = 20
_RIGHT_IF_UNTAUGHT = 2  # for a numeral that came from home, and has never been missed
_DAYS_TO_LAST = 7
_DAYS_TO_FADE = 28
_SHORTEST_REST = 2  # days
_LONGEST_REST = 21
_FEWEST_TO_JUDGE = 30
_BEYOND_LUCK = 3  # standard deviations
_CONFUSIONS_TO_MATTER = 2


class Knowledge:
    """A topic is a numeral or a skill. Make a new one after the record has changed."""

    def __init__(self, record: CountingRecord, today: str) -> None:
        self._pupil = record.pupil
        self._path = record.path
        self._today = day_number(today)
        self._tries = {
            topic: list(map(Try.from_text, tries)) for topic, tries in self._pupil.tries.items()
        }

    def tries(self, topic: int | str) -> list[Try]:
        return self._tries.get(str(topic), [])

    def streak(self, topic: int | str) -> list[Try]:
        """Return the right answers since the last miss, latest first."""
        return list(takewhile(lambda each: each.is_right, reversed(self.tries(topic))))

    def was_missed(self, topic: int | str) -> bool:
        """Return whether the latest try was wrong."""
        return bool(self.tries(topic)) and not self.streak(topic)

    def has_learned(self, numeral: int) -> bool:
        """Return whether it was right four times running, and not all on one day."""
        streak = self.streak(numeral)
        if self._came_from_home(numeral):
            return len(streak) >= _RIGHT_IF_UNTAUGHT
        return len(streak) == MOST_TRIES and streak[0].day != streak[-1].day

    @cached_property
    def known(self) -> set[int]:
        """The numerals that a teacher is told of. They were learned, have lasted, and are fresh."""
        if not self.is_beyond_luck and self._path.recent:
            return set()
        return {
            numeral
            for numeral in range(1, 101)
            if self.has_learned(numeral) and self._has_lasted(numeral)
        }

    @cached_property
    def met(self) -> list[int]:
        """The numerals that may be asked: those of earlier steps, and any that have been taught."""
        step = self._path.step
        own = (
            numeral
            for numeral in STEPS[step].numerals
            if numeral in self._path.taught or self.has_learned(numeral)
        )
        return [*numerals_before(step), *own]

    @cached_property
    def learning(self) -> list[int]:
        return [each for each in self.met if self.tries(each) and not self.has_learned(each)]

    def chance(self, topic: int | str) -> float:
        """Return a rough chance of a right answer, in which later tries count for more."""
        chance = 0.5
        for each in self.tries(topic):
            chance += 0.4 * (each.is_right - chance)
        return chance

    def fading(self, topic: int | str) -> float:
        """Return how overdue a topic is. The longer it has lasted, the longer it may rest."""
        streak = self.streak(topic)
        lasted = streak[0].day - streak[-1].day if streak else 0
        return self._days_since(topic) / min(max(lasted, _SHORTEST_REST), _LONGEST_REST)

    @property
    def share_right(self) -> float:
        latest = self._path.recent[-_TRIES_TO_STEER_BY:]
        return fmean(each > 0 for each in latest) if latest else AIM

    @property
    def is_beyond_luck(self) -> bool:
        """Whether the latest answers are clearly better than tapping at random."""
        recent = self._path.recent
        chances = [1 / abs(each) for each in recent]
        spread = sqrt(sum(chance * (1 - chance) for chance in chances))
        return sum(each > 0 for each in recent) > sum(chances) + _BEYOND_LUCK * spread

    @property
    def is_guessing(self) -> bool:
        return len(self._path.recent) >= _FEWEST_TO_JUDGE and not self.is_beyond_luck

    @cached_property
    def confused(self) -> list[tuple[int, int]]:
        """The pairs that have been mixed up since they were last shown together, worst first."""
        met = set(self.met)
        found = {}
        for key, count in self._pupil.confused.items():
            one, other = map(int, key.split())
            since = count - self._path.pairs_shown.get(key, 0)
            is_mended = self.has_learned(one) and self.has_learned(other)
            if since >= _CONFUSIONS_TO_MATTER and {one, other} <= met and not is_mended:
                found[one, other] = since
        return sorted(found, key=lambda pair: -found[pair])

    def _has_lasted(self, numeral: int) -> bool:
        streak = self.streak(numeral)
        if self._came_from_home(numeral):
            return self._days_since(numeral) <= _DAYS_TO_FADE
        lasted = streak[0].day - streak[-1].day
        return lasted >= _DAYS_TO_LAST and self._days_since(numeral) <= min(lasted, _DAYS_TO_FADE)

    def _came_from_home(self, numeral: int) -> bool:
        """Return whether it was never taught here, and no miss at it is on record."""
        is_unmissed = len(self.streak(numeral)) == len(self.tries(numeral))
        return is_unmissed and numeral not in self._path.taught

    def _days_since(self, topic: int | str) -> int:
        tries = self.tries(topic)
        return self._today - tries[-1].day if tries else 0
