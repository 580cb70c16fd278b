"""Short number activities, with help after each miss."""

from random import Random

from boardwidgets.classroom.counting import task_script, tasks
from boardwidgets.classroom.counting.numerals import name
from boardwidgets.classroom.counting.tasks import ACTIVITIES, Task
from boardwidgets.games import checks
from boardwidgets.widgets.counting.rounds import RoundWidget
from boardwidgets.widgets.counting.task_view import GO
from boardwidgets.widgets.parts import choice, on_change

RANGES = (5, 10, 20, 50, 100)


def activity(
    name: str = "find", *, up_to: int | None = None, seed: int | None = None
) -> "ActivityWidget":
    """Return a round of eight questions about the numbers from 1 to `up_to`."""
    name = checks.one_of("An activity's name", name, list(ACTIVITIES))
    least = ACTIVITIES[name].least_top
    top = checks.whole_number(
        "up_to", max(10, least) if up_to is None else up_to, least, RANGES[-1]
    )
    return ActivityWidget(name, top, None if seed is None else checks.seed(seed))


class ActivityWidget(RoundWidget):
    gives_feedback = True
    seconds_between = 2.4
    at_the_end = "All done. Well counted!"
    length = 8

    def __init__(self, name: str, top: int, seed: int | None) -> None:
        super().__init__(name, top, seed)
        self._usual_kind, self._seed = name, seed
        titles = {each.title: kind for kind, each in ACTIVITIES.items()}
        self._kinds = choice("Activity", titles)
        on_change(self._kinds, self.act(lambda: self.choose(kind=self._kinds.value)))
        self.build(top, RANGES, self._kinds)

    @property
    def kind(self) -> str:  # type: ignore[override]
        return str(self.work.settings.get("kind", self._usual_kind))

    @property
    def top(self) -> int:
        return max(super().top, ACTIVITIES[self.kind].least_top)

    def task(self) -> Task:
        asked, index = self.work.counts.setdefault(self.key("asked"), []), len(self.answers)
        (seed,) = self.work.counts[self.key("seed")] if self._seed is None else [self._seed]
        occasion = f"{seed}/{index}"
        if len(asked) == index:
            missed = self.roster.record_or_guests(self.child).pupil.missed
            asked.append(
                tasks.next_number(self.kind, self.top, missed, asked, Random(f"pick/{occasion}"))
            )
        return tasks.make(self.kind, asked[index], self.top, Random(occasion))

    def answer(self, task: Task, tapped: int) -> None:
        if tapped == GO:
            return
        if not self.misses:
            with self.roster.noting(self.child) as record:
                record.note_answer(self.bridge.today, task, tapped)
        if task.is_right(tapped):
            self.tell(f"Yes! {task_script.answer(task)}", interrupt=True)
            self.finish(task, [*self.misses, tapped][0])
        elif self.misses and task.is_next_hop(self.standing, tapped):  # as the hint has shown
            self.standing = tapped
            self.tell(name(tapped), interrupt=True)
        else:
            self.work.counts[self.key("misses")] = [*self.misses[:3], tapped]
            self.tell(task_script.help_with(task, self.misses), interrupt=True)

    def draw_settings(self) -> None:
        super().draw_settings()
        self._kinds.value = self.kind
