"""Chooses a child's next task, so that about three first tries in four are right."""

from random import Random

from boardwidgets.activities.counting.model.path_record import PathSitting
from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.counting.model.tasks import Task
from boardwidgets.activities.counting.model.tries import MOST_TRIES
from boardwidgets.activities.number_path.model.knowledge import AIM, Knowledge
from boardwidgets.activities.number_path.model.questions import FEWEST_CARDS, MOST_CARDS, Questions
from boardwidgets.activities.number_path.model.steps import STEPS, skills_through

_MOST_UNSURE = 3  # numerals at once, beyond which nothing new is taught
_MOST_LESSONS = 2  # in a sitting, while numerals are single digits
_MOST_LESSONS_LATER = 4  # when they follow a pattern
_TASKS_BETWEEN_LESSONS = 3
_STREAK_FOR_FULL_CARDS = 2  # so that no numeral is called known on easy choices alone
_UNASKED = 1.5  # how overdue a numeral counts as, if the child began above it
_SECURE = 0.75
_SKILL_EVERY = 3
_TOO_EASY = 0.84


class Chooser:
    def __init__(
        self, record: CountingRecord, sitting: PathSitting, today: str, is_heard: bool
    ) -> None:
        self._path = record.path
        self._sitting = sitting
        self._knowledge = Knowledge(record, today)
        self._luck = Random(f"{sitting.seed}/{len(sitting.results)}/{len(sitting.lessons)}")
        self._questions = Questions(self._knowledge, record.path.step, is_heard, self._luck)
        self._is_ahead = self._knowledge.share_right > AIM

    def for_finding(self) -> Task:
        """Return a numeral of the step that is being tried, taking each in turn."""
        own = STEPS[self._path.step].numerals
        numerals = [each for each in own if each not in self._path.taught] or list(own)
        self._luck.shuffle(numerals)
        numeral = min(numerals, key=lambda each: self._sitting.asked.count(str(each)))
        return self._questions.about_numeral(numeral, MOST_CARDS)

    def for_warm_up(self) -> Task | None:
        """Return whatever is fading most, or None if the child has met nothing yet."""
        knowledge = self._knowledge
        numerals = [str(each) for each in reversed(knowledge.met) if self._is_fair(each)]
        skills = [each for each in self._skills if knowledge.streak(each)]
        topics = [each for each in (*numerals, *skills) if each not in self._sitting.asked]

        def fading(topic: str) -> float:
            return knowledge.fading(topic) if knowledge.tries(topic) else _UNASKED

        return self._first_task(sorted(topics, key=fading, reverse=True))

    def to_open_the_work(self) -> list[Task]:
        """Return any pair that has been confused, to be set side by side."""
        pairs = self._knowledge.confused
        return self._questions.side_by_side(pairs[0]) if pairs else []

    def for_work(self) -> Task:
        if numeral := self._numeral_to_teach():
            return self._questions.lesson(numeral)
        sitting = self._sitting
        newest = [str(each) for each in sitting.lessons[-1:]]
        if newest and newest[0] not in sitting.asked:
            return self._questions.about_numeral(sitting.lessons[-1], FEWEST_CARDS + 1)
        rested = [each for each in self._work_topics() if each not in sitting.asked[-2:]]
        met = list(map(str, self._knowledge.met))
        self._luck.shuffle(met)
        task = self._first_task([*rested, *sorted(met, key=lambda it: it in sitting.asked[-1:])])
        assert task  # because a child who has met no numeral is taught one
        return task

    @property
    def _skills(self) -> list[str]:
        return skills_through(self._path.step)

    def _is_fair(self, numeral: int) -> bool:
        """Return False for a numeral that has been missed and never taught."""
        return numeral in self._path.taught or not self._knowledge.was_missed(numeral)

    def _work_topics(self) -> list[str]:
        """Return what might be asked, best first."""
        knowledge = self._knowledge
        learning = [str(each) for each in knowledge.learning if self._is_fair(each)]
        learning.sort(key=lambda topic: (self._sitting.asked.count(topic), knowledge.chance(topic)))
        place = len(self._sitting.asked)
        if not self._is_ahead:
            # The new work is never dropped altogether.
            return [*(learning if place % _SKILL_EVERY == 0 else []), *self._easiest(), *learning]
        skills = sorted(self._skills, key=self._challenge)
        unsure = [each for each in learning if len(knowledge.streak(each)) < MOST_TRIES]
        if place % _SKILL_EVERY == _SKILL_EVERY - 1 or self._knowledge.share_right > _TOO_EASY:
            return [*skills, *unsure] if place % 2 or not unsure else [*unsure, *skills]
        return [*unsure, *skills]

    def _challenge(self, skill: str) -> float:
        return self._knowledge.chance(skill) + 0.1 * self._sitting.asked.count(skill)

    def _easiest(self) -> list[str]:
        knowledge = self._knowledge
        numerals = (str(each) for each in knowledge.met if self._is_fair(each))
        secure = [each for each in (*numerals, *self._skills) if knowledge.chance(each) > _SECURE]
        self._luck.shuffle(secure)
        return sorted(secure, key=self._sitting.asked.count)

    def _numeral_to_teach(self) -> int | None:
        knowledge = self._knowledge
        sitting = self._sitting
        step = STEPS[self._path.step]
        most = _MOST_LESSONS if step.top <= 10 else _MOST_LESSONS_LATER
        is_first = not sitting.lessons
        has_rested = len(sitting.asked) >= _TASKS_BETWEEN_LESSONS * len(sitting.lessons)
        wants_more = self._is_ahead or len(knowledge.met) == 1  # one alone is too dull
        if not is_first and not (wants_more and has_rested and len(sitting.lessons) < most):
            return None
        gaps = [each for each in knowledge.met if not self._is_fair(each)]
        new = [each for each in step.numerals if each not in knowledge.met]
        shaky = [each for each in knowledge.learning if knowledge.chance(each) < 0.5]
        unsure = [each for each in knowledge.learning if knowledge.chance(each) < _SECURE]
        has_room = len(unsure) < _MOST_UNSURE or self._is_ahead
        again = sorted(shaky, key=knowledge.chance) if is_first else []
        wanted = [*gaps, *(new if has_room else []), *again]
        return next((each for each in wanted if each not in sitting.lessons), None)

    def _first_task(self, topics: list[str]) -> Task | None:
        return next(filter(None, map(self._task_for, topics)), None)

    def _task_for(self, topic: str) -> Task | None:
        if not topic.isdecimal():
            return self._questions.about_skill(topic)
        is_proving = len(self._knowledge.streak(topic)) >= _STREAK_FOR_FULL_CARDS
        is_untaught = int(topic) not in self._path.taught
        is_full = self._is_ahead or is_proving or is_untaught
        return self._questions.about_numeral(int(topic), MOST_CARDS if is_full else FEWEST_CARDS)
