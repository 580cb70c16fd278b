"""Short number activities, with help after each miss."""

from random import Random

from boardwidgets.activities.counting.model import task_script, tasks
from boardwidgets.activities.counting.model.numerals import name
from boardwidgets.activities.counting.model.rounds import GO, Rounds
from boardwidgets.activities.counting.model.tasks import ACTIVITIES, Task

RANGES = (5, 10, 20, 50, 100)


class Practice(Rounds):
    kind = "practice"
    gives_feedback = True
    seconds_between = 2.4
    at_the_end = "All done. Well counted!"
    length, ranges = 8, RANGES

    def __init__(self, name: str, top: int, seed: int | None) -> None:
        self._seed = seed
        super().__init__(name, top, [name, top, seed], "ActivityWidget")

    @property
    def top(self) -> int:
        return max(super().top, ACTIVITIES[self.work.tasks].least_top)

    def task(self) -> Task:
        kind, asked, index = self.work.tasks, self.round.asked, len(self.answers)
        occasion = f"{self.round.seed if self._seed is None else self._seed}/{index}"
        if len(asked) == index:
            missed = self.roster.record_or_guests(self.child).pupil.missed
            asked.append(
                tasks.next_number(kind, self.top, missed, asked, Random(f"pick/{occasion}"))
            )
        return tasks.make(kind, asked[index], self.top, Random(occasion))

    def answer(self, task: Task, tapped: int) -> None:
        if tapped == GO:
            return
        if not self.round.misses:
            with self.roster.noting(self.child) as record:
                record.note_answer(self.device.today, task, tapped)
        if task.is_right(tapped):
            self.tell(f"Yes! {task_script.answer(task)}", interrupt=True)
            self.finish(task, [*self.round.misses, tapped][0])
        elif self.round.misses and task.is_next_hop(self.standing, tapped):  # as the hint has shown
            self.standing = tapped
            self.tell(name(tapped), interrupt=True)
        else:
            self.round.misses = [*self.round.misses[:3], tapped]
            self.tell(task_script.help_with(task, self.round.misses), interrupt=True)
