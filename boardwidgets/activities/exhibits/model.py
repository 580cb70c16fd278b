"""A quiz in which a pupil looks at each object, reads its label, and only then is asked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from boardwidgets import checks
from boardwidgets.activities.kit.model.questions import Question
from boardwidgets.activities.kit.model.quiz import Quiz, QuizWork
from boardwidgets.content.exhibits import Detail, Exhibit
from boardwidgets.errors import RulesError, StepError
from boardwidgets.language import _, gettext_noop
from boardwidgets.ui.classroom import Prompt, Reply

LONGEST_NOTE = 300
_NOTICE = gettext_noop("%(object)s: what do you notice?")


@dataclass
class GalleryWork(QuizWork):
    noticed: dict[int, str] = field(default_factory=dict)  # by question; empty if said aloud


class Gallery(Quiz):
    """It keeps the quiz's kind and key, so a quiz can be given exhibits and keep its answers."""

    work: GalleryWork

    def __init__(
        self, exhibits: Sequence[Exhibit], questions: Sequence[Question], name: str
    ) -> None:
        super().__init__(questions, name)
        ids = sorted(each.id for each in questions)
        if sorted(each.question for each in exhibits) != ids:
            raise RulesError(f"{name!r} needs one exhibit for each of its questions, {ids}.")
        if not all(each.options for each in questions):
            raise RulesError(f"Each question in {name!r} needs options, to go with its exhibit.")
        self.exhibits = {each.question: each for each in exhibits}
        self.detail: Detail | None = None  # the one that is enlarged
        self.details_seen: set[Detail] = set()
        self._is_label_open = False

    def blank(self) -> GalleryWork:
        return GalleryWork()

    def load(self) -> None:
        super().load()
        self.detail = None
        self.details_seen = set()
        self._is_label_open = False

    @property
    def holds_back(self) -> bool:
        return False

    def has_looked(self, question: Question) -> bool:
        return question.id in self.work.noticed or question.id in self.work.tries

    @property
    def step(self) -> str:
        if not self.has_looked(self.questions[self.at]):
            return "look"
        return "label" if self._is_label_open else "question"

    def turn_to(self, question: Question) -> None:
        super().turn_to(question)
        self.detail = None
        self._is_label_open = False
        if self.step == "look":
            self.move_focus("drawing")

    def look_closely(self, question: Question, number: str) -> None:
        """Enlarge a detail, or show the whole drawing again if that one is enlarged."""
        details = self.exhibits[question.id].details
        by_number = {str(at): each for at, each in enumerate(details, 1)}
        detail = by_number[checks.one_of("A detail", number, list(by_number))]
        if question is self.questions[self.at]:
            self.detail = None if detail == self.detail else detail
            self.details_seen.add(detail)

    def write_note(self, question: Question, typed: str) -> None:
        note = " ".join(typed.split())
        if not note:
            raise StepError(_("Write what you notice first, or say it aloud."))
        if len(note) > LONGEST_NOTE:
            raise RulesError(
                _("That is over %(most)s letters. Make it shorter.", most=LONGEST_NOTE)
            )
        self.work.noticed.setdefault(question.id, note)
        self.open_label(question)

    def say_aloud(self, question: Question) -> None:
        self.work.noticed.setdefault(question.id, "")
        self.open_label(question)

    def open_label(self, question: Question) -> None:
        self._insist_on_a_look(question)
        self.turn_to(question)
        self._is_label_open = True

    def give(self, question: Question, words: str) -> None:
        self._insist_on_a_look(question)
        super().give(question, words)

    def _insist_on_a_look(self, question: Question) -> None:
        if not self.has_looked(question):
            raise StepError(_("Say what you notice first."))

    def replies(self) -> Iterator[Reply]:
        for question, answer in zip(self.questions, super().replies(), strict=True):
            ask = _NOTICE % {"object": self.exhibits[question.id].title}
            prompt = Prompt(f"noticed-{question.id}", "written", ask)
            yield Reply(prompt, self.work.noticed.get(question.id) or None)
            yield answer
