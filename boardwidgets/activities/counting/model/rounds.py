"""A round of tasks, which the short activities and the check both are."""

from abc import abstractmethod
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from math import inf

from boardwidgets.activities.counting.model import task_script
from boardwidgets.activities.counting.model.child import ChildActivity, Reaction
from boardwidgets.activities.counting.model.confusions import look_alikes
from boardwidgets.activities.counting.model.roster import SEATS, WHOLE_CLASS
from boardwidgets.activities.counting.model.tasks import Showing, Task
from boardwidgets.files.work import new_seed
from boardwidgets.language import _
from boardwidgets.ui.activity import Cue

GO = -1  # this and the next are buttons that are no answer
HEAR = -2
EVERYBODY = " "  # chooses the whole class from a list of nicknames, none of which is blank
SETTLING_SECONDS = 0.35  # no child answers sooner, so this tap was meant for the last task


@dataclass
class ChildsRound:
    seed: int
    answers: list[int] = field(default_factory=list)  # the first to each task that is done
    asked: list[int] = field(default_factory=list)
    misses: list[int] = field(default_factory=list)  # at the task that is due
    unsure: bool = False  # that all of the answers are this child's
    taps: dict[int, list[int]] = field(default_factory=dict)  # the hops made in a check, by task
    alike: dict[int, list[int]] = field(default_factory=dict)  # to each task's number, when asked


@dataclass
class RoundsWork:
    tasks: str
    up_to: int
    seed: int = new_seed()
    rounds: dict[str, ChildsRound] = field(default_factory=dict)  # by "tasks/top/nickname"
    scores: dict[str, int] = field(default_factory=dict)  # of the last whole rounds, likewise

    def keep_only(self, nicknames: Container[str]) -> None:
        """Forget what any other child has done."""

        def is_kept(whose: str) -> bool:
            nickname = whose.split("/", 2)[2]
            return not nickname or nickname in nicknames

        self.rounds = {whose: each for whose, each in self.rounds.items() if is_kept(whose)}
        self.scores = {whose: each for whose, each in self.scores.items() if is_kept(whose)}


class Rounds(ChildActivity[RoundsWork]):
    """Each child has a round of their own for each choice of questions, which waits for them."""

    gives_feedback: bool
    seconds_between: float
    ranges: Sequence[int]
    standing: int | None  # the square that the child has hopped to
    _done: Task | None  # finished, but on the screen for a moment more

    def __init__(self, tasks: str, top: int, asked: Sequence[object]) -> None:
        self._usual = tasks, top
        super().__init__(asked)
        self.ranges = sorted({*self.ranges, top})
        self.load()

    @property
    @abstractmethod
    def length(self) -> int: ...

    @abstractmethod
    def task_at(self, index: int) -> Task:
        """Return one of this round's tasks, which is done or is due."""

    @abstractmethod
    def ending(self) -> str:
        """Return what is said when the round is over."""

    @abstractmethod
    def answer(self, task: Task, tapped: int) -> None:
        """Deal with an answer, and `finish` the task if it is done with."""

    def task(self) -> Task:
        """Return the task that is due."""
        return self.task_at(len(self.answers))

    def alike_at(self, index: int, number: int) -> list[int]:
        """Return what a task's cards are chosen from. Once asked, no language changes them."""
        alike = self.round.alike
        if index == len(self.answers):
            alike.setdefault(index, look_alikes(number))
        return alike[index] if index in alike else look_alikes(number)

    def round_name(self, top: int) -> str:
        return f"{self.work.tasks}/{top}/{self.child or ''}"

    @property
    def top(self) -> int:
        return self.work.up_to

    @property
    def range_titles(self) -> dict[int, str]:
        return {top: _("1 to %(top)s", top=top) for top in sorted({*self.ranges, self.top})}

    @property
    def child(self) -> str | None:
        return self.roster.playing(self.roster.answering)

    @property
    def round(self) -> ChildsRound:
        return self.work.rounds.get(self._whose_round) or ChildsRound(0)

    @property
    def answers(self) -> list[int]:
        return self.round.answers

    @property
    def results(self) -> list[bool | None]:
        """For each task that is done, whether it was right first time. None if that is a secret."""
        return [
            self.task_at(index).is_right(tapped) if self.gives_feedback else None
            for index, tapped in enumerate(self.answers)
        ]

    @property
    def reaction(self) -> Reaction:
        if self.is_finished or (self._done and self.gives_feedback):
            return "pleased"
        return "helping" if self.round.misses else "waiting"

    @property
    def seated(self) -> dict[int, str]:
        """The children to choose between before a round, by seat."""
        if self.on_screen or self.device.classroom:
            return {}
        return {seat: name for seat in SEATS if (name := self.roster.playing(seat))}

    @property
    def is_for_everybody(self) -> bool:
        return self.roster.answering == WHOLE_CLASS

    @property
    def on_screen(self) -> Task | None:
        return self._done or (self.task() if self._under_way else None)

    @property
    def is_finished(self) -> bool:
        return bool(self.answers) and self.on_screen is None

    @property
    def is_between_tasks(self) -> bool:
        return self._done is not None

    @property
    def cue(self) -> Cue | None:
        is_due = self._done and not self.at_settings
        return Cue(self._done, self.seconds_between, self._ask) if is_due else None

    def blank(self) -> RoundsWork:
        return RoundsWork(*self._usual)

    def load(self) -> None:
        self._showing_round = self._whose_round
        self._done = None
        self.standing = None
        self._asked_at = -inf
        for whose, kept in list(self.work.rounds.items()):
            is_over = len(kept.answers) in (0, self.length) and not kept.unsure
            if whose != self._whose_round and is_over:
                del self.work.rounds[whose]
        if not self.at_settings:
            self.message = self.prompt()

    def is_work_of(self, nickname: str | None) -> bool:
        return self.child == nickname

    def refresh(self) -> None:
        self.work.keep_only(self.roster.nicknames)
        if self._showing_round != self._whose_round:
            self.load()
            if self._under_way:  # a tap may be on its way, meant for the last child's question
                self._asked_at = self.device.now()

    def prompt(self) -> str:
        if self._done:
            return task_script.answer(self._done) if self.gives_feedback else _("Thank you.")
        if self._under_way:
            return self.question(self.task())
        return self.ending() if self.answers else _("Tap the green button to begin.")

    @property
    def example(self) -> Task | None:
        return None

    def question(self, task: Task) -> str:
        return task_script.question(task)

    def showing(self) -> Showing:
        misses = self._done_after if self._done else self.round.misses
        return Showing(misses, bool(self._done), self.heard, self.standing)

    def choose_range(self, top: int) -> None:
        if top in self.ranges:
            self.work.up_to = top

    def choose_child(self, nickname: str) -> None:
        """Anything but a nickname or `EVERYBODY` chooses nobody."""
        seats = {self.roster.playing(at): at for at in reversed(SEATS)}
        if nickname == EVERYBODY:
            self.roster.let_answer(WHOLE_CLASS)
        elif nickname in seats:
            self.roster.let_answer(seats[nickname])
        else:
            self.roster.seat(0, nickname if nickname in self.roster.nicknames else None)

    def begin(self) -> None:
        self.work.seed += 1
        self.work.rounds[self._whose_round] = ChildsRound(self.work.seed)
        self._ask()

    def finish(self, task: Task, first_answer: int) -> None:
        self._done = task
        self.standing = None
        self._done_after: list[int] = self.round.misses
        self.round.misses = []
        self.answers.append(first_answer)

    def forget_round(self) -> None:
        self.work.rounds.pop(self._whose_round, None)
        self.load()

    def tap(self, tapped: int) -> None:
        too_soon = self.device.now() - self._asked_at < SETTLING_SECONDS
        if self._done or too_soon or self.note_tap(tapped):
            return
        if not self._under_way:
            if tapped == GO:
                self.begin()
        elif tapped == HEAR:
            self.repeat()
        elif tapped in (GO, *(task := self.task()).options):
            self.answer(task, tapped)

    @property
    def _whose_round(self) -> str:
        return self.round_name(self.top)

    @property
    def _under_way(self) -> bool:
        return self._whose_round in self.work.rounds and len(self.answers) < self.length

    def _ask(self) -> None:
        self._done = None
        self._asked_at = self.device.now()
        self.tell(self.prompt(), interrupt=not (self.gives_feedback and self.answers))
        self.move_focus("play")  # off the last answer, which one more key press would give again
