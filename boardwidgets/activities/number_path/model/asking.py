"""One question of a sitting, while it is on the screen."""

from boardwidgets.activities.counting.model import task_script
from boardwidgets.activities.counting.model.tasks import Showing, Task


class Asking:
    def __init__(self, task: Task, misses: list[int], asked_at: float) -> None:
        self.task = task
        self.misses = misses
        self.asked_at = asked_at
        self.is_solved = False
        self.is_covered = False  # a quick look's dots have had their moment
        self.looks = 0
        self.standing: int | None = None  # the square that the child has hopped to

    def showing(self, is_heard: bool) -> Showing:
        return Showing(
            self.misses, self.is_solved, is_heard, self.standing, covered=self.is_covered
        )

    def is_only_a_hop(self, tapped: int) -> bool:
        """The game teaches a tap on every square, so one on the way is no miss."""
        return self.task.is_next_hop(self.standing, tapped) and tapped < self.task.answer

    def look_again(self) -> None:
        self.looks += 1
        self.is_covered = False

    def cover(self) -> None:
        self.is_covered = True

    def words(self) -> str:
        if self.is_solved:
            return task_script.solved(self.task, self.misses)
        if self.misses:
            return task_script.help_with(self.task, self.misses)
        return task_script.question(self.task)
