"""How long the others at a table wait for one roll, move or answer."""

from typing import Literal

from boardwidgets.ui.timers import Timers

Task = Literal["roll", "move", "answer"]

SECONDS_ALLOWED: dict[Task, float] = {"roll": 20, "move": 30, "answer": 60}
SECONDS_AFTER_A_VOTE: dict[Task, float] = {"move": 10, "answer": 30}
SECONDS_BEFORE_HURRYING = 20
SLOWER_BY_SWITCH = 3


class GoTimer:
    """One that is not automatic runs only once somebody who is waiting has asked for it."""

    def __init__(self, is_automatic: bool) -> None:
        self._is_automatic = is_automatic
        self.switch_users: set[str] = set()
        self.reset()

    def reset(self) -> None:
        self.waiting_since = Timers.now()
        self._started_at = self.waiting_since if self._is_automatic else None
        self._first_vote_at: float | None = None

    @property
    def seconds_until_hurrying(self) -> float | None:
        """None once it is running."""
        if self._started_at is not None:
            return None
        return max(0, self.waiting_since + SECONDS_BEFORE_HURRYING - Timers.now())

    def start(self) -> None:
        self._started_at = Timers.now()

    def note_first_vote(self) -> None:
        self._first_vote_at = Timers.now()

    def seconds_left(self, task: Task, awaited: list[str]) -> float | None:
        if self._started_at is None:
            return None
        slower = SLOWER_BY_SWITCH if self.switch_users.intersection(awaited) else 1
        end = self._started_at + slower * SECONDS_ALLOWED[task]
        if self._first_vote_at is not None:
            end = min(end, self._first_vote_at + slower * SECONDS_AFTER_A_VOTE[task])
        return max(0, end - Timers.now())
