"""Predictions and votes. Their options can be reworded, moved or added to."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NoReturn, TypeVar

from boardwidgets import checks
from boardwidgets.activities.kit.model.questions import (
    LONGEST_TEXT,
)
from boardwidgets.errors import NeedsYesError, SaveError
from boardwidgets.language import _, ngettext
from boardwidgets.phrases import plain_digits
from boardwidgets.ui.activity import Activity
from boardwidgets.ui.classroom import Prompt, PromptKind, Reply

MOST_HANDS = 999
Given = int | str  # an option's place, or what was typed


def checked_key(key: str | None) -> str | None:
    return None if key is None else checks.short_text("key", key, 100)


def in_words(given: Given, options: Sequence[str]) -> str:
    return options[given] if isinstance(given, int) else given


def as_given(words: str, options: Sequence[str]) -> Given:
    return options.index(words) if words in options else words


def new_place(place: int, old: Sequence[str], new: Sequence[str]) -> int:
    """Find an option in a list that has been edited. Reworded ones are paired in order."""
    if not old or old == new:
        return range(len(new))[place]
    if old[place] in new:
        return new.index(old[place])
    gone = [each for each in old if each not in new]
    added = [each for each in new if each not in old]
    if len(gone) == len(added):
        return new.index(added[gone.index(old[place])])
    if len(new) > len(old) and new[place] in added:  # reworded, with more added at the end
        return place
    gone_option = _("It chose \u201c%(it)s\u201d, which is no longer an option.", it=old[place])
    raise SaveError(gone_option)


def _why(ask: str, reason: str) -> Reply:
    return Reply(Prompt("why", "written", f"Why? {ask}"), reason or None)


@dataclass
class PredictionWork:
    given: Given | None = None
    reason: str = ""  # asked for only in a live class
    shown: bool = False  # the answer
    options: list[str] = field(default_factory=list)  # as they were when this was kept


@dataclass
class VoteWork:
    before: dict[int, int] = field(default_factory=dict)  # hands, by option
    after: dict[int, int] = field(default_factory=dict)
    reason: str = ""  # asked for only in a live class
    shown: bool = False  # the answer
    options: list[str] = field(default_factory=list)  # as they were when this was kept


W = TypeVar("W", PredictionWork, VoteWork)


class Opinion(Activity[W]):
    """Something that a pupil thinks, which may be followed by their reason and by the answer."""

    answer = ""
    asks_why = True
    options: Sequence[str]

    @property
    def labels(self) -> list[str]:
        """The options, as they are shown."""
        return list(map(self.shown, self.options))

    @property
    @abstractmethod
    def has_answered(self) -> bool:
        """Whether the pupil has said all that they will, so that the answer may follow."""

    @property
    def offers_reason(self) -> bool:
        return self.asks_why and self.device.classroom is not None and self.has_answered

    @property
    def is_finished(self) -> bool:
        return self.has_answered

    @property
    def offers_answer(self) -> bool:
        """In a live class, only the teacher shows the answer."""
        is_own_choice = not self.device.classroom and not self.work.shown
        return bool(self.answer) and self.has_answered and is_own_choice

    @property
    def answer_shown(self) -> str:
        classroom = self.device.classroom
        is_shown = classroom.is_released if classroom else self.work.shown
        return self.answer if is_shown and self.has_answered else ""

    @property
    def holds_back(self) -> bool:
        return bool(self.answer)

    def show_answer(self) -> None:
        if self.offers_answer:
            self.work.shown = True

    def explain(self, words: str) -> None:
        self.work.reason = checks.short_text(_("A reason"), words, LONGEST_TEXT)


class Prediction(Opinion[PredictionWork]):
    kind = "prediction"

    def __init__(self, ask: str, options: Sequence[str], key: str | None = None) -> None:
        self.ask = ask
        self.options = options
        super().__init__([ask, options], checked_key(key))

    def blank(self) -> PredictionWork:
        return PredictionWork(options=list(self.options))

    def load(self) -> None:
        work = self.work
        options = list(self.options)
        if isinstance(work.given, int):
            work.given = new_place(work.given, work.options, options)
        work.options = options
        self.refresh()

    @property
    def has_answered(self) -> bool:
        return self.work.given is not None

    @property
    def given(self) -> str | None:
        return None if self.work.given is None else in_words(self.work.given, self.options)

    def refresh(self) -> None:
        if self.has_answered:
            given = self.work.given
            words = self.labels[given] if isinstance(given, int) else given
            self.message = _("Your prediction: %(given)s", given=words)

    def record(self, words: str) -> None:
        if self.has_answered:  # a second tap, on a slow line
            return
        if self.options:
            checks.one_of("A prediction", words, self.options)
        typed = checks.short_text(_("A prediction"), words, LONGEST_TEXT)
        self.work.given = as_given(typed, self.options)

    def replies(self) -> Iterator[Reply]:
        kind: PromptKind = "choice" if self.options else "written"
        yield Reply(Prompt("", kind, self.ask, self.options, verdict=self.answer), self.given)
        if self.asks_why:
            yield _why(self.ask, self.work.reason)

    def ask_to_start_again(self) -> NoReturn:
        raise NeedsYesError(_("Wipe this prediction?"), _("Yes, wipe it"), self.start_again)


class Vote(Opinion[VoteWork]):
    kind = "vote"
    is_ballot = False  # the only hand is the pupil's own
    _wants_second_vote = False

    def __init__(
        self, ask: str, options: Sequence[str], key: str | None = None, only: str | None = None
    ) -> None:
        """With `only` it is one round, "Before" or "After", and the other has a card of its own."""
        self.ask = ask
        self.options = options
        super().__init__([ask, options], checked_key(key))
        self.only = only
        self.request = self.request._replace(sequel=only == "After")

    def blank(self) -> VoteWork:
        return VoteWork(options=list(self.options))

    @property
    def rounds(self) -> dict[str, dict[int, int]]:
        return {"Before": self.work.before, "After": self.work.after}

    @property
    def rounds_shown(self) -> dict[str, dict[int, int]]:
        return {"Before": self.work.before} if self.only == "Before" else self.rounds

    @property
    def most_hands(self) -> int:
        return max(max(each.values(), default=1) for each in self.rounds_shown.values())

    @property
    def has_answered(self) -> bool:
        if self.is_ballot:
            return self.chosen(self.when) is not None and not self.can_vote_again
        return any(self.rounds[self.only or "After"].values())

    @property
    def offers_reason(self) -> bool:
        has_voted = any(self.rounds.values()) and self.only != "After"
        return self.asks_why and self.device.classroom is not None and has_voted

    def count(self, when: str, option: str, typed: str) -> None:
        """Take what is in a box. It is empty while a number is being replaced."""
        hands = self.rounds[checks.one_of("A round", when, list(self.rounds))]
        digits = plain_digits(typed).lstrip("0")[:4]
        hands[self._place_of(option)] = min(int(digits), MOST_HANDS) if digits.isdecimal() else 0
        total = sum(hands.values())
        if when == "Before":
            # Translators: hands that were raised in a vote, before an activity.
            told = ngettext("Before: %(num)s hand in all.", "Before: %(num)s hands in all.", total)
        else:
            told = ngettext("After: %(num)s hand in all.", "After: %(num)s hands in all.", total)
        self.message = told

    def raise_hand(self, option: str) -> None:
        hands = self.rounds[self.when].get(self._place_of(option), 0)
        self.count(self.when, option, str(hands + 1))

    def _place_of(self, option: str) -> int:
        return self.options.index(checks.one_of("A vote", option, self.options))

    @property
    def when(self) -> str:
        """The round that is open on a ballot. In a live class, the teacher opens the second."""
        if classroom := self.device.classroom:
            is_again = classroom.is_voting_again(bool(self.work.before))
        else:
            is_again = self._wants_second_vote or bool(self.work.after)
        return self.only or ("After" if is_again else "Before")

    @property
    def can_vote_again(self) -> bool:
        is_own_choice = not (self.device.classroom or self.only)
        return is_own_choice and self.when == "Before" and self.chosen("Before") is not None

    def vote_again(self) -> None:
        if self.can_vote_again:
            self._wants_second_vote = True
            self.move_focus("options")

    def load(self) -> None:
        self._wants_second_vote = False
        work = self.work
        options = list(self.options)
        moved = partial(new_place, old=work.options, new=options)
        work.before = {moved(place): hands for place, hands in work.before.items() if hands}
        work.after = {moved(place): hands for place, hands in work.after.items() if hands}
        work.options = options

    def chosen(self, when: str) -> str | None:
        """Return one pupil's vote. A show of several hands is nobody's."""
        hands = self.rounds[when]
        return self.options[max(hands, key=hands.__getitem__)] if sum(hands.values()) == 1 else None

    def choose(self, option: str) -> None:
        place = self._place_of(option)
        if self._has_several_hands:
            question = _("Replace the hands that were counted with your own vote?")
            raise NeedsYesError(question, _("Yes, replace them"), partial(self._cast, place))
        self._cast(place)

    @property
    def _has_several_hands(self) -> bool:
        """Work that a pupil has claimed may hold a whole class's hands."""
        return sum(self.rounds[self.when].values()) > 1

    def _cast(self, place: int) -> None:
        self.rounds[self.when].clear()
        self.rounds[self.when][place] = 1

    def refresh(self) -> None:
        if self.is_ballot and self._has_several_hands:
            hands = self.rounds[self.when].items()
            counts = "; ".join(f"{self.labels[at]}: {count}" for at, count in hands if count)
            self.message = _("Hands counted earlier. %(counts)s", counts=counts)
        elif self.is_ballot:
            own = self.chosen(self.when)
            self.message = _("Your vote: %(option)s", option=self.shown(own)) if own else ""

    def replies(self) -> Iterator[Reply]:
        about = partial(Prompt, words=self.ask, options=self.options, verdict=self.answer)
        if self.only != "After":
            yield Reply(about("before", "before"), self.chosen("Before"))
        if self.only != "Before":
            yield Reply(about("after", "after"), self.chosen("After"))
        if self.asks_why and self.only != "After":
            yield _why(self.ask, self.work.reason)
