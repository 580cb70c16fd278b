"""Short number activities, with help after each miss."""

from collections.abc import Iterator
from random import Random

from boardwidgets.activities.counting.model import task_script, tasks
from boardwidgets.activities.counting.model.confusions import english_confusions
from boardwidgets.activities.counting.model.numerals import name
from boardwidgets.activities.counting.model.rounds import GO, Rounds
from boardwidgets.activities.counting.model.tasks import ACTIVITIES, Showing, Task
from boardwidgets.language import ENGLISH, _, gettext, in_language
from boardwidgets.strategy.share_chart import score_tally
from boardwidgets.ui.activity import Cue
from boardwidgets.ui.classroom import Finding, Prompt, Reply

RANGES = (5, 10, 20, 50, 100)
AND = "+"  # between the kinds of a round that has one question of each
_QUESTIONS = 8
_SECONDS_TO_LOOK = 2


class Practice(Rounds):
    kind = "practice"
    gives_feedback = True
    seconds_between = 2.4
    ranges = RANGES

    def __init__(self, name: str, top: int, seed: int | None) -> None:
        self._seed = seed
        self._looks = 0
        self._is_covered = False
        super().__init__(name, top, [name, top, seed])

    @property
    def kinds(self) -> list[str]:
        return self.work.tasks.split(AND)

    @property
    def length(self) -> int:
        return len(self.kinds) if len(self.kinds) > 1 else _QUESTIONS

    @property
    def top(self) -> int:
        kinds = [ACTIVITIES[kind] for kind in self.kinds]
        top = min(super().top, *(each.most_top for each in kinds))
        return max(top, *(each.least_top for each in kinds))

    @property
    def example(self) -> Task | None:
        """A task to show, solved, on the button that begins a round."""
        if len(self.kinds) > 1:
            return None
        numbers = ACTIVITIES[self.kinds[0]].numbers(self.top)
        return tasks.make(self.kinds[0], numbers[len(numbers) // 3 + 1], self.top, Random(1))

    @property
    def titles(self) -> dict[str, str]:
        """What a grown-up can choose between."""
        titles = {kind: gettext(each.title) for kind, each in ACTIVITIES.items()}
        lists = [each for each in (self._usual[0], self.work.tasks) if each not in titles]
        # Translators: one question of each kind of activity.
        return titles | dict.fromkeys(lists[-1:], _("One of each"))

    def choose_tasks(self, chosen: str) -> None:
        if chosen in self.titles:
            self.work.tasks = chosen

    def ending(self) -> str:
        return task_script.ending(self._right_first_time(), self.length)

    def task_at(self, index: int) -> Task:
        kind = self.work.tasks
        asked = self.round.asked
        if len(self.kinds) > 1:
            return self._one_of_each(index)
        if len(asked) == index:
            pupil = self.roster.record_or_guests(self.child).pupil
            missed = pupil.missed if ACTIVITIES[kind].tells_of_numerals else ()
            luck = Random(f"pick/{self._occasion(index)}")
            asked.append(tasks.next_number(kind, self.top, missed, asked, luck))
        number = asked[index]
        luck = Random(self._occasion(index))
        return tasks.make(kind, number, self.top, luck, self.alike_at(index, number))

    def showing(self) -> Showing:
        return super().showing()._replace(covered=self._is_covered)

    @property
    def cue(self) -> Cue | None:
        task = self.on_screen
        is_waiting = not (self.is_between_tasks or self.at_settings)
        if task and task.kind == "flash" and is_waiting and not self._is_covered:
            return Cue((self.loads, self._looks), _SECONDS_TO_LOOK, self._cover)
        return super().cue

    def tell(self, text: str, pause: float = 0, interrupt: bool = False) -> None:
        # Whenever a question is asked, or asked again, its dots show afresh.
        self._looks = self._looks + 1
        self._is_covered = False
        super().tell(text, pause, interrupt)

    def refresh(self) -> None:
        super().refresh()
        if len(self.kinds) == 1 and len(self.answers) == self.length:
            self.work.scores[self._whose_score] = self._right_first_time()

    def replies(self) -> list[Reply]:
        asked = list(map(self._one_of_each, range(self.length))) if len(self.kinds) > 1 else []
        with in_language(ENGLISH):  # because they are stored, and compared with other pupils'
            return list(self._replies(asked))

    def _replies(self, asked: list[Task]) -> Iterator[Reply]:
        if not asked:
            yield self._tally()
            return
        for index, task in enumerate(asked):
            is_same_for_all = self._seed is not None
            words = task_script.question(task) if is_same_for_all else ACTIVITIES[task.kind].title
            prompt = Prompt(f"{self.work.tasks}/{self.top}/{index}", "question", words)
            if index < len(self.answers):
                yield Reply(prompt, _right_answer(task, self.answers[index]), right=True)
            elif index == len(self.answers) and self.round.misses:
                yield Reply(prompt, task_script.as_given(task, self.round.misses[-1]), right=False)
            else:
                yield Reply(prompt)

    @property
    def _whose_score(self) -> str:
        # In a live class all of the work is one pupil's, whose name may change.
        return f"{self.work.tasks}/{self.top}/" if self.device.classroom else self._whose_round

    def _tally(self) -> Reply:
        """A whole round's score stands until the next round is whole too."""
        kind = self.work.tasks
        prompt = Prompt(f"{kind}/{self.top}", "round", f"{ACTIVITIES[kind].title} (to {self.top})")
        if self._whose_score in self.work.scores:
            right = self.work.scores[self._whose_score]
            done = self.length
            words = f"{right} of {done} first time"
        elif self.answers:
            right = self._right_first_time()
            done = len(self.answers)
            words = f"{right} of {done} first time, with {self.length - done} to go"
        else:
            return Reply(prompt)
        return Reply(prompt, words, findings=[Finding("score", score_tally(right, done))])

    def _right_first_time(self) -> int:
        return self.results.count(True)

    def _occasion(self, index: int) -> str:
        return f"{self.round.seed if self._seed is None else self._seed}/{index}"

    def _one_of_each(self, index: int) -> Task:
        kind = self.kinds[index]
        luck = Random(self._occasion(index))
        number = luck.choice(ACTIVITIES[kind].numbers(self.top)[1:])
        if kind == "ahead":  # a look-alike may be the answer, which must be the same for a class
            alike = english_confusions().look_alikes(number)
        else:
            alike = self.alike_at(index, number)
        return tasks.make(kind, number, self.top, luck, alike)

    def _cover(self) -> None:
        self._is_covered = True

    def answer(self, task: Task, tapped: int) -> None:
        if tapped == GO:
            return
        if task.is_next_hop(self.standing, tapped) and tapped < task.answer:
            self.standing = tapped  # the game teaches a tap on every square, so this is no miss
            self.tell(name(tapped), interrupt=True)
            return
        if not self.round.misses and ACTIVITIES[task.kind].tells_of_numerals:
            with self.roster.noting(self.child) as record:
                record.note_answer(self.device.today, task, tapped)
        if task.is_right(tapped):
            words = task_script.solved(task, self.round.misses)
            self.finish(task, [*self.round.misses, tapped][0])
            is_over = len(self.answers) == self.length
            is_good = task_script.is_good_round(self._right_first_time(), self.length)
            self.sound("win" if is_over and is_good else "right")
            self.tell(words, interrupt=True)
        else:
            self.round.misses = [*self.round.misses[:3], tapped]
            self.tell(task_script.help_with(task, self.round.misses), interrupt=True)


def _right_answer(task: Task, first_tapped: int) -> str:
    """Return the answer that finished a task. Only the first tap at each is kept."""
    if task.is_right(first_tapped):
        return task_script.as_given(task, first_tapped)
    if task.kind == "line":  # where many places are near enough
        return f"Near {task.number}"
    return task_script.as_given(task, task.answer)
