"""Children who guess, slip, learn and forget, for trying the number path on.

Their model shares nothing with the path's. The path counts right answers. Here each numeral has a
hidden strength by ear and by sight, which feedback raises and which decays between days, more
slowly each time that it has been recalled after a gap. None of it was fitted to real children.
"""

from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count
from math import exp
from random import Random

from boardwidgets.activities.counting.model import tasks
from boardwidgets.activities.counting.model.confusions import look_alikes
from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.number_path.model.questions import COMPARE, TEACH
from boardwidgets.activities.number_path.model.sitting import Sitting

FIRST_MONDAY = date(2026, 9, 7)
WAYS = {"find": "ear", "match": "sight", "dots": "sight"}
TRULY_KNOWN = 0.75  # the chance of recall, both by ear and by sight, with no guessing
HARDNESS = {"flash": 0.1, "ahead": 0.2, "hidden": 0.4, "land": 0.5, "line": 0.6}  # any other: 0.7


@dataclass
class Memory:
    strength: float  # the chance of recall
    lasts: float  # days, for the strength to fall to 1/e of itself
    rested: int = 0  # days since it was last used


class Child:
    def __init__(self, seed, knows_to):
        self.luck = luck = Random(seed)
        self.knows_to = knows_to
        self.slips = luck.uniform(0.02, 0.1)
        self.pace = min(0.6, luck.lognormvariate(-1.5, 0.45))  # of what is left, at each feedback
        self.retention = luck.lognormvariate(2.5, 0.4)
        self.rules_out = luck.random()  # how often a card that is known is not guessed
        self._memories = {}

    def memory(self, key):
        if key not in self._memories:
            self._memories[key] = self._from_home(*key)
        return self._memories[key]

    def _from_home(self, number, way):
        if way not in ("ear", "sight"):  # a skill, in a range
            ease = min(1, self.knows_to / number) * (1 - HARDNESS.get(way, 0.7))
            return Memory(ease * self.luck.uniform(0.6, 1), 2 * self.retention)
        if number <= self.knows_to:
            return Memory(self.luck.uniform(0.95, 1), 2000)
        is_near = number <= self.knows_to + 2
        return Memory(self.luck.uniform(0, 0.4 if is_near else 0.05), self.retention)

    def recall(self, number, way):
        """Two-digit numerals also come from the pattern, as far as their parts are known."""
        own = self.memory((number, way)).strength
        tens, ones = divmod(number, 10)
        if tens < 2 or not ones:
            return own
        parts = self.memory((10 * tens, way)).strength * self.memory((ones, way)).strength
        return 1 - (1 - own) * (1 - parts * self.memory((100, "pattern")).strength)

    def knows(self, number, ways=("ear", "sight")):
        return min(self.recall(number, way) for way in ways) >= TRULY_KNOWN

    def tap(self, task):
        luck = self.luck
        way = WAYS.get(task.kind)
        if way:
            chance = self.recall(task.number, way)
        else:
            reading = self.recall(task.number, "sight")
            chance = self.memory((task.top, task.kind)).strength * (0.5 + 0.5 * reading)
        if luck.random() < self.slips:
            return luck.choice([each for each in task.options if not task.is_right(each)])
        if luck.random() < chance:
            return task.answer
        options = list(task.options)
        if way:
            options = [
                each
                for each in options
                if each == task.number or luck.random() > self.rules_out * self.recall(each, way)
            ]
            options += [each for each in options if each in look_alikes(task.number)]
        return luck.choice(options)

    def get_feedback(self, task):
        if way := WAYS.get(task.kind):
            self._study(task.number, {way: 1}, otherwise=0.4)
        else:
            self._strengthen((task.top, task.kind), 0.4)

    def watch(self, task):
        for number in task.options or [task.number]:
            self._study(number, {}, otherwise=1.5 if task.kind == TEACH else 1)

    def sleep(self, days):
        for memory in self._memories.values():
            memory.strength *= exp(-days / memory.lasts)
            memory.rested += days

    def _study(self, number, doses, otherwise):
        for way in ("ear", "sight"):
            self._strengthen((number, way), doses.get(way, otherwise))
        if number > 20 and number % 10:
            self._strengthen((100, "pattern"), 0.05)

    def _strengthen(self, key, dose):
        memory = self.memory(key)
        if memory.rested:
            memory.lasts *= 1 + memory.strength
        memory.rested = 0
        memory.strength += min(0.9, dose * self.pace) * (1 - memory.strength)


class RandomTapper(Child):
    def __init__(self, seed):
        super().__init__(seed, knows_to=0)

    def tap(self, task):
        return self.luck.choice(task.options)

    def get_feedback(self, task):
        pass

    def watch(self, task):
        pass


def school_days():
    days = (FIRST_MONDAY + timedelta(each) for each in count())
    return (day for day in days if day.weekday() < 5)


def sit_on_path(child, record, today, is_heard=True):
    """Do one sitting, but for its game. Return each task, with whether it was right first time."""
    sitting = Sitting(record, today, is_heard)
    sitting.begin(child.luck.getrandbits(32))
    done = []
    while task := sitting.state.due:
        if task.kind in (TEACH, COMPARE):
            child.watch(task)
            done.append((task, None))
        else:
            done.append((task, sitting.answer(child.tap(task))))
            child.get_feedback(task)
        sitting.go_on()
    sitting.finish()
    return done


def sit_fixed_rounds(child, record, today):
    """Do the rounds of the lesson Race to ten, as `Practice` asks them."""
    done = []
    for kind in ("find", "dots", "ahead"):
        asked = []
        for _ in range(8):
            asked.append(tasks.next_number(kind, 10, record.pupil.missed, asked, child.luck))
            task = tasks.make(kind, asked[-1], 10, child.luck)
            record.note_answer(today, task, tapped := child.tap(task))
            child.get_feedback(task)
            done.append((task, task.is_right(tapped)))
    return done


def attend(child, sittings, sit=sit_on_path, record=None):
    """Yield the day, the record and what was done, after each school day's sitting."""
    record = record or CountingRecord()
    days = school_days()
    today = next(days)
    for _ in range(sittings):
        yield today.isoformat(), record, sit(child, record, today.isoformat())
        tomorrow = next(days)
        child.sleep((tomorrow - today).days)
        today = tomorrow
