"""A quiz whose questions are one pupil's own, and so are kept with their answers."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from boardwidgets.activities.kit.model.questions import Question
from boardwidgets.activities.kit.model.quiz import Quiz, QuizWork
from boardwidgets.decks.deck import Deck
from boardwidgets.files.work import store_as
from boardwidgets.ui.classroom import Reply

store_as(Deck, lambda deck: [card.row for card in deck], Deck)


@dataclass
class PracticeWork(QuizWork):
    deck: Deck = field(kw_only=True)


class PracticeQuiz(Quiz):
    kind = "practice"
    work: PracticeWork

    def __init__(self, dealt: Deck) -> None:
        """Any deck that was kept takes the place of the one that has just been dealt."""
        self._dealt = dealt
        super().__init__(_questions(dealt), "practice")

    def blank(self) -> PracticeWork:
        return PracticeWork(deck=self._dealt)

    def load(self) -> None:
        self.questions = _questions(self.work.deck)
        super().load()

    @property
    def holds_back(self) -> bool:
        """Nobody else has these questions, so there is no answer to give away."""
        return False

    def replies(self) -> Iterator[Reply]:
        for card, reply in zip(self.work.deck, super().replies(), strict=True):
            yield reply._replace(prompt=reply.prompt._replace(skill=card.skill, variant=card.key))


def _questions(deck: Deck) -> list[Question]:
    return [Question.of_card(card, number) for number, card in enumerate(deck, 1)]
