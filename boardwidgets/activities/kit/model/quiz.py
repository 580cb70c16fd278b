"""Questions that are asked one at a time."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from boardwidgets import checks
from boardwidgets.activities.kit.model.cards import (
    Given,
    as_given,
    checked_key,
    in_words,
    new_place,
)
from boardwidgets.activities.kit.model.questions import Question
from boardwidgets.decks.deck import Deck
from boardwidgets.drawing.maths_text import spoken
from boardwidgets.errors import SaveError, StepError
from boardwidgets.language import ENGLISH, _, in_language, ngettext
from boardwidgets.marking.advice import advice_for
from boardwidgets.marking.results import DIFFERENT, SAME, Mark, Verdict
from boardwidgets.ui.activity import Activity
from boardwidgets.ui.classroom import Prompt, Reply, insist_on_release, may_reveal

TRIES_BEFORE_HELP = 3


@dataclass
class QuizWork:
    tries: dict[int, list[Given]] = field(default_factory=dict)  # by question, latest last
    shown: list[int] = field(default_factory=list)  # the questions whose answer was asked for
    options: dict[int, list[str]] = field(default_factory=dict)  # as they were for those tries


class Quiz(Activity[QuizWork]):
    kind = "quiz"

    def __init__(
        self, questions: Sequence[Question], name: str = "", key: str | None = None
    ) -> None:
        """A lesson's quizzes, and those from decks, have a `name`. Any other is one question."""
        self.questions = questions
        self.at = 0
        self.times_shown = 0  # that Show me has given an answer
        self._asked_again: dict[int, Mark] = {}  # by question, and never recorded
        wording = [questions[0].ask, questions[0].options]
        super().__init__(wording, name or checked_key(key))

    @classmethod
    def of_deck(cls, deck: Deck, most: int) -> "Quiz":
        places = deck.spread(most)
        questions = [Question.of_card(deck[at], at + 1) for at in places]
        keys = (deck[at].first_key or deck[at].key for at in places)
        return cls(questions, "deck/" + " ".join(keys))

    def blank(self) -> QuizWork:
        return QuizWork()

    def load(self) -> None:
        self._asked_again = {}
        for question in self.questions:
            self._follow_options(question)
        rights = list(map(self.is_right, self.questions))  # refuses an option that is not there
        self.at = rights.index(False) if False in rights else len(rights) - 1

    def question(self, id_: str) -> Question:
        """A page names the question, because its tap may arrive after another is showing."""
        by_id = {str(each.id): each for each in self.questions}
        return by_id[checks.one_of("A question", id_, list(by_id))]

    def turn_to(self, question: Question) -> None:
        self.at = self.questions.index(question)
        self.move_focus("question")

    def show_item(self, index: int) -> None:
        if 0 <= index < len(self.questions):
            self.at = index

    def read_aloud(self) -> None:
        question = self.questions[self.at]
        self.device.speak(spoken(question.shown(question.ask)), interrupt=True)

    @property
    def is_finished(self) -> bool:
        return all(map(self.is_right, self.questions))

    def refresh(self) -> None:
        count = len(self.questions)
        # Translators: counts the questions of a quiz.
        all_done = ngettext("%(num)s is done.", "All %(num)s are done.", count)
        if self.is_finished and count > 1:
            self.message = all_done
        elif self.message == all_done:  # the teacher has overruled one
            self.message = ""

    def latest(self, question: Question) -> str | None:
        tries = self.work.tries.get(question.id)
        return in_words(tries[-1], question.options) if tries else None

    def mark(self, question: Question) -> Mark | None:
        if question.id in self._asked_again:
            return self._asked_again[question.id]
        latest = self.latest(question)
        if latest is None:
            return None
        if (ruling := self._rulings(question).get(latest)) is not None:
            return SAME if ruling else DIFFERENT
        return question.mark(latest)

    def feedback(self, question: Question) -> str:
        result = self.mark(question)
        if result is None:
            return ""
        if result.verdict != Verdict.ASK_AGAIN and (ruled := self._word_from_teacher(question)):
            return ruled
        match result.verdict:
            case Verdict.RIGHT:
                # Translators: the answer is correct. reason is a sentence that says why.
                return _("Right. %(reason)s", reason=question.shown(question.because)).strip()
            case Verdict.WRONG:
                return _("Not yet. %(hint)s", hint=question.hint_for(result))
            case Verdict.ASK_AGAIN:
                return advice_for(result)

    def is_right(self, question: Question) -> bool:
        mark = self.mark(question)
        return mark is not None and mark.is_right

    def offers_help(self, question: Question) -> bool:
        tries = self.work.tries.get(question.id, ())
        is_stuck = len(tries) >= TRIES_BEFORE_HELP and not self.is_right(question)
        return is_stuck and (not self.holds_back or may_reveal(self.device.classroom))

    def show_answer(self, question: Question) -> None:
        if self.holds_back:
            insist_on_release(self.device.classroom)
        if not self.offers_help(question):
            raise StepError(_("Have a go first."))
        with in_language(ENGLISH):  # or its 1.250 might be read as thousands
            self.give(question, question.shown_answer)
        self.times_shown += 1
        self.work.shown = sorted({*self.work.shown, question.id})

    def replies(self) -> Iterator[Reply]:
        for each in self.questions:
            prompt = Prompt(
                str(each.id),
                "question",
                each.ask,
                each.options,
                skill=each.skill,
                verdict=each.shown_answer,
                mistake_in=each.mistake_in,
            )
            given = self.latest(each)
            verdict = None if given is None else each.mark(given).verdict
            right = None if verdict in (None, Verdict.ASK_AGAIN) else verdict == Verdict.RIGHT
            yield Reply(prompt, given, right, shown=each.id in self.work.shown)

    def give(self, question: Question, words: str) -> None:
        if question.options:
            checks.one_of("An answer", words, question.options)
        words, mark = question.mark_typed(words)
        if mark.verdict == Verdict.ASK_AGAIN:
            self._asked_again[question.id] = mark
            return
        self._asked_again.pop(question.id, None)
        if mark.is_right:
            self.device.play([(0, "right")])
        earlier = self.work.tries.get(question.id, [])[-TRIES_BEFORE_HELP:]
        # A card's options are put in another order when it is reworded, so their words are kept.
        given = words if question.card else as_given(words, question.options)
        self.work.tries[question.id] = [*earlier, given]
        if isinstance(given, int):
            self.work.options[question.id] = list(question.options)

    def _follow_options(self, question: Question) -> None:
        """A pupil's choices stay theirs when the options are edited, even one that has gone."""
        if not (old := self.work.options.get(question.id)):
            return
        new = list(question.options)

        def followed(given: Given) -> Given:
            words = in_words(given, old)
            is_kept = isinstance(given, int) and (words in new or len(old) == len(new))
            with suppress(SaveError):  # as when the same option is there twice
                return new_place(int(given), old, new) if is_kept else words
            return words

        self.work.tries[question.id] = list(map(followed, self.work.tries[question.id]))
        self.work.options[question.id] = new

    def _rulings(self, question: Question) -> Mapping[str, bool]:
        classroom = self.device.classroom
        latest = self.latest(question)
        if not classroom or not latest:
            return {}
        rulings = classroom.rulings(str(question.id), latest).items()
        return {given: ruled for given, ruled in rulings if ruled != question.mark(given).is_right}

    def _word_from_teacher(self, question: Question) -> str:
        rulings = self._rulings(question)
        ruling = rulings.get(self.latest(question) or "")
        if ruling:
            return _("Right. Your teacher has accepted your answer.")
        if ruling is False:
            return _("Not yet. Your teacher would like you to look at this again.")
        accepted = next((answer for answer, is_right in rulings.items() if is_right), "")
        if accepted and not self.is_right(question):
            words = question.shown(accepted) if question.options else accepted
            return _("Your teacher has accepted your earlier answer: %(answer)s", answer=words)
        return ""
