"""Where a child is on the number path, as their counting record keeps it."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from boardwidgets.activities.counting.model.tasks import Task

Stage = Literal["finding", "warm-up", "work", "game"]


@dataclass
class PathSitting:
    """One that has begun. It waits for the child, on any device that has their record."""

    seed: int
    day: str  # on which it was last taken up
    stage: Stage
    due: Task | None = None
    misses: list[int] = field(default_factory=list)  # at the task that is due
    asked: list[str] = field(default_factory=list)  # the topics, in this stage
    results: list[bool] = field(default_factory=list)  # of all its first tries
    planned: list[Task] = field(default_factory=list)  # to come next, whatever happens
    lessons: list[int] = field(default_factory=list)  # the numerals that it has taught
    trial: list[bool] = field(default_factory=list)  # at the last step tried, to find the level
    squares: list[int] = field(default_factory=list)  # in its game


@dataclass
class PathRecord:
    step: int = 0
    is_placed: bool = False  # the level has been found, or the teacher has set it
    is_held: bool = False
    days_on_step: int = 0
    finished: int = 0  # sittings
    last_day: str = ""  # on which one was finished
    has_extra_turn: bool = False
    taught: list[int] = field(default_factory=list)
    pairs_shown: dict[str, int] = field(default_factory=dict)  # how often confused by then
    # The latest first tries. Each is how many answers were on offer, and negative for a miss.
    recent: list[int] = field(default_factory=list)
    sitting: PathSitting | None = None

    @classmethod
    def from_fields(cls, fields: dict[str, Any]) -> "PathRecord":
        record = cls(**fields)
        if kept := fields.get("sitting"):
            record.sitting = sitting = PathSitting(**kept)
            sitting.due = _task(kept["due"]) if kept["due"] else None
            sitting.planned = list(map(_task, kept["planned"]))
        return record

    def is_done_on(self, day: str) -> bool:
        return self.last_day == day and not (self.has_extra_turn or self.sitting)


def _task(fields: dict[str, Any]) -> Task:
    task = Task(**fields)
    return replace(task, options=tuple(task.options), given=tuple(task.given))
