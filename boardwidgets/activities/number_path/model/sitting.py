"""One child's sitting, from its first task to its end. All that it knows is in their record."""

from dataclasses import replace
from math import ceil

from boardwidgets.activities.counting.model.path_record import PathSitting, Stage
from boardwidgets.activities.counting.model.pupil import Pupil
from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.counting.model.tasks import Task
from boardwidgets.activities.counting.model.tries import topic_of
from boardwidgets.activities.number_path.model import finding
from boardwidgets.activities.number_path.model.chooser import Chooser
from boardwidgets.activities.number_path.model.knowledge import Knowledge
from boardwidgets.activities.number_path.model.questions import COMPARE, TEACH, choices_in
from boardwidgets.activities.number_path.model.steps import LAST_STEP, STEPS

STONES = 7  # on the trail that shows a child how much is left
WARM_UP_TASKS = 5
WORK_TASKS = 14
_LEAST_WORK_TASKS = 6  # after a long search for the level
_MOST_FINDING_TASKS = 36  # the rest waits for the next sitting
_SHARE_TO_PASS = 0.8  # of a step's numerals
_MOST_RECENT = 40
_MOST_MISSES_KEPT = 3


class Sitting:
    def __init__(self, record: CountingRecord, today: str, is_heard: bool) -> None:
        self._record = record
        self._path = record.path
        self._today = today
        self._is_heard = is_heard

    @property
    def state(self) -> PathSitting:
        assert self._path.sitting
        return self._path.sitting

    def begin(self, seed: int, elsewhere: Pupil | None = None) -> None:
        """Carry on with a sitting that was interrupted, or else begin one.

        `elsewhere` is another record of the same child, which helps to find their level.
        """
        path = self._path
        if path.sitting and path.sitting.stage == "game" and path.sitting.day != self._today:
            self.finish()  # it lacked only its race, which must not use up today's turn
        if not path.sitting:
            if not (path.is_placed or path.finished):
                shown = map(finding.step_shown_by, filter(None, [self._record.pupil, elsewhere]))
                path.step = max(path.step, *shown)
            path.sitting = PathSitting(
                seed, self._today, "warm-up" if path.is_placed else "finding"
            )
        self.state.day = self._today
        if not self.state.due and self.state.stage != "game":
            self.go_on()

    def answer(self, tapped: int) -> bool:
        """Return whether an answer is right. Only the first try at a task is recorded."""
        state = self.state
        task = state.due
        assert task
        is_right = task.is_right(tapped)
        if not state.misses:
            self._note_first_try(task, tapped)
        if not is_right:
            state.misses = [*state.misses[:_MOST_MISSES_KEPT], tapped]
        return is_right

    def go_on(self) -> None:
        """Leave the task that was due, and choose the next. With none due, the game has come."""
        state = self.state
        if state.due:
            self._note_shown(state.due)
        state.misses = []
        state.due = self._next_task()

    def finish(self) -> None:
        path = self._path
        state = self.state
        path.days_on_step += path.last_day != self._today
        path.finished += 1
        path.last_day = self._today
        path.has_extra_turn = False
        path.sitting = None
        if path.is_held or not path.is_placed:
            return
        if self._has_passed_step():
            self._step_up()
        elif path.finished == 1 and finding.has_stopped(state.trial):
            path.is_placed = False  # the misses may have been shyness, so the step is tried again

    def _note_first_try(self, task: Task, tapped: int) -> None:
        state = self.state
        is_right = task.is_right(tapped)
        is_muted = task.kind == "find" and not self._is_heard  # so it was shown as dots
        self._record.note_answer(
            self._today, replace(task, kind="match") if is_muted else task, tapped
        )
        state.asked.append(topic_of(task))
        state.results.append(is_right)
        guesses = choices_in(task)
        self._path.recent = [*self._path.recent, guesses if is_right else -guesses][-_MOST_RECENT:]
        if state.stage == "finding":
            state.trial.append(is_right)

    def _note_shown(self, task: Task) -> None:
        path = self._path
        if task.kind == TEACH:
            path.taught = sorted({*path.taught, task.number})
            self.state.lessons.append(task.number)
        elif task.kind == COMPARE:
            pair = " ".join(map(str, task.options))
            path.pairs_shown[pair] = self._record.pupil.confused.get(pair, 0)

    def _next_task(self) -> Task | None:
        state = self.state
        if state.stage == "finding":
            if task := self._finding_task():
                return task
            self._enter("work")
        if state.stage == "warm-up":
            is_warm = len(state.asked) >= WARM_UP_TASKS
            if not is_warm and (task := self._chooser().for_warm_up()):
                return task
            self._enter("work")
            state.planned = self._chooser().to_open_the_work()
        if state.planned:
            return state.planned.pop(0)
        if state.stage == "work" and len(state.asked) < self._work_tasks:
            return self._chooser().for_work()
        self._enter("game")
        return None

    @property
    def _work_tasks(self) -> int:
        if not self._path.is_placed:
            return 0  # the finding has taken all the time, and goes on at the next sitting
        earlier = len(self.state.results) - len(self.state.asked)
        return min(max(WARM_UP_TASKS + WORK_TASKS - earlier, _LEAST_WORK_TASKS), WORK_TASKS)

    def _finding_task(self) -> Task | None:
        path = self._path
        state = self.state
        if finding.has_passed(state.trial, STEPS[path.step]):
            path.is_placed = path.step == LAST_STEP
            if not path.is_placed:
                state.trial = []
                self._step_up()
        elif finding.has_stopped(state.trial):
            path.is_placed = True
        # A step that has been begun is seen through.
        is_enough = len(state.asked) >= _MOST_FINDING_TASKS and not state.trial
        return None if path.is_placed or is_enough else self._chooser().for_finding()

    def _enter(self, stage: Stage) -> None:
        self.state.stage = stage
        self.state.asked = []

    def _chooser(self) -> Chooser:
        return Chooser(self._record, self.state, self._today, self._is_heard)

    def _has_passed_step(self) -> bool:
        path = self._path
        step = STEPS[path.step]
        knowledge = Knowledge(self._record, self._today)
        learned = sum(map(knowledge.has_learned, step.numerals))
        return (
            path.step < LAST_STEP
            and path.days_on_step >= step.least_days
            and set(step.numerals) <= set(knowledge.met)
            and learned >= ceil(_SHARE_TO_PASS * len(step.numerals))
            and knowledge.is_beyond_luck
        )

    def _step_up(self) -> None:
        self._path.step += 1
        self._path.days_on_step = 0


def stones_passed(sitting: PathSitting) -> int:
    """Return how far along it is, which says nothing of how well it has gone."""
    asked = len(sitting.asked)
    if sitting.stage == "game":
        return STONES - 1
    if sitting.stage == "work":
        return 3 + asked // 5 if sitting.trial else 2 + asked // 4
    return min(asked // 6, 3) if sitting.stage == "finding" else asked // 3


def set_step(record: CountingRecord, step: int) -> None:
    """Put a child where their teacher says. A sitting that has begun goes on at that level."""
    path = record.path
    path.step = min(max(step, 0), LAST_STEP)
    path.is_placed = True
    path.days_on_step = 0
    if path.sitting and path.sitting.stage == "game":
        path.sitting.trial = []  # or the level would be sought again next time
    elif path.sitting:
        path.sitting = PathSitting(path.sitting.seed, path.sitting.day, "warm-up")


def hold_step(record: CountingRecord, is_held: bool) -> None:
    """Keep a child on their step however well they do, or let them go on."""
    if is_held and not record.path.is_placed:
        set_step(record, record.path.step)
    record.path.is_held = is_held


def allow_another_turn(record: CountingRecord) -> None:
    record.path.has_extra_turn = True
