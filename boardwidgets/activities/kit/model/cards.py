"""Predictions, votes and hidden results. Their options can be reworded, moved or added to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from html import escape
from typing import NoReturn

from boardwidgets import checks
from boardwidgets.activities.kit.model import worksheets
from boardwidgets.activities.kit.model.questions import (
    LONGEST_TEXT,
)
from boardwidgets.activities.kit.model.worksheets import Printable
from boardwidgets.errors import NeedsYesError, SaveError
from boardwidgets.phrases import counted
from boardwidgets.pictured import Pictured
from boardwidgets.ui.activity import Activity
from boardwidgets.ui.classroom import Prompt, PromptKind, Reply, insist_on_release, may_reveal

MOST_HANDS = 999
Given = int | str  # an option's place, or what was typed


def checked_key(key: str | None) -> str | None:
    return None if key is None else checks.short_text("key", key, 100)


def in_words(given: Given, options: Sequence[str]) -> str:
    return options[given] if isinstance(given, int) else given


def as_given(words: str, options: Sequence[str]) -> Given:
    return options.index(words) if words in options else words


def _new_place(place: int, old: Sequence[str], new: Sequence[str]) -> int:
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
    raise SaveError(f"It chose \u201c{old[place]}\u201d, which is no longer an option.")


def _reason(words: str) -> str:
    return checks.short_text("A reason", words, LONGEST_TEXT)


def _why(ask: str, reason: str) -> Reply:
    return Reply(Prompt("why", "written", f"Why? {ask}"), reason or None)


@dataclass
class PredictionWork:
    given: Given | None = None
    reason: str = ""  # asked for only in a live class
    shown: bool = False  # the answer
    options: list[str] = field(default_factory=list)  # as they were when this was kept


class Prediction(Activity[PredictionWork]):
    kind = "prediction"
    answer = ""
    asks_why = True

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
            work.given = _new_place(work.given, work.options, options)
        work.options = options
        self.refresh()

    def refresh(self) -> None:
        if self.work.given is not None:
            self.message = f"Your prediction: {in_words(self.work.given, self.options)}"

    def record(self, words: str) -> None:
        self.work.given = as_given(
            checks.short_text("A prediction", words, LONGEST_TEXT), self.options
        )

    def explain(self, words: str) -> None:
        self.work.reason = _reason(words)

    @property
    def holds_back(self) -> bool:
        return bool(self.answer)

    def replies(self) -> Iterator[Reply]:
        given = None if self.work.given is None else in_words(self.work.given, self.options)
        kind: PromptKind = "choice" if self.options else "written"
        yield Reply(Prompt("", kind, self.ask, self.options, verdict=self.answer), given)
        if self.asks_why:
            yield _why(self.ask, self.work.reason)

    def ask_to_start_again(self) -> NoReturn:
        raise NeedsYesError("Wipe this prediction?", "Yes, wipe it", self.start_again)


@dataclass
class VoteWork:
    before: dict[int, int] = field(default_factory=dict)  # hands, by option
    after: dict[int, int] = field(default_factory=dict)
    reason: str = ""  # asked for only in a live class
    shown: bool = False  # the answer
    options: list[str] = field(default_factory=list)  # as they were when this was kept


class Vote(Activity[VoteWork]):
    kind = "vote"
    answer = ""
    asks_why = True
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

    def count(self, when: str, option: int, hands: int) -> None:
        self.rounds[when][option] = hands
        self.message = f"{when}: {counted(sum(self.rounds[when].values()), 'hand')} in all."

    def raise_hand(self, when: str, option: int) -> None:
        self.count(when, option, min(MOST_HANDS, self.rounds[when].get(option, 0) + 1))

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
        self._wants_second_vote = True
        self.move_focus("options")

    def load(self) -> None:
        self._wants_second_vote = False
        work = self.work
        options = list(self.options)
        moved = partial(_new_place, old=work.options, new=options)
        work.before = {moved(place): hands for place, hands in work.before.items() if hands}
        work.after = {moved(place): hands for place, hands in work.after.items() if hands}
        work.options = options

    def chosen(self, when: str) -> str | None:
        """Return one pupil's vote. A show of several hands is nobody's."""
        hands = self.rounds[when]
        return self.options[max(hands, key=hands.__getitem__)] if sum(hands.values()) == 1 else None

    def choose(self, option: str) -> None:
        if self._has_several_hands:
            question = "Replace the hands that were counted with your own vote?"
            raise NeedsYesError(question, "Yes, replace them", partial(self._cast, option))
        self._cast(option)

    @property
    def _has_several_hands(self) -> bool:
        """Work that a pupil has claimed may hold a whole class's hands."""
        return sum(self.rounds[self.when].values()) > 1

    def _cast(self, option: str) -> None:
        self.rounds[self.when].clear()
        self.rounds[self.when][self.options.index(option)] = 1

    def refresh(self) -> None:
        if self.is_ballot and self._has_several_hands:
            hands = self.rounds[self.when].items()
            counts = "; ".join(f"{self.options[at]}: {count}" for at, count in hands if count)
            self.message = f"Hands counted earlier. {counts}"
        elif self.is_ballot:
            self.message = f"Your vote: {own}" if (own := self.chosen(self.when)) else ""

    def explain(self, words: str) -> None:
        self.work.reason = _reason(words)

    @property
    def holds_back(self) -> bool:
        return bool(self.answer)

    def replies(self) -> Iterator[Reply]:
        about = partial(Prompt, words=self.ask, options=self.options, verdict=self.answer)
        if self.only != "After":
            yield Reply(about("before", "before"), self.chosen("Before"))
        if self.only != "Before":
            yield Reply(about("after", "after"), self.chosen("After"))
        if self.asks_why and self.only != "After":
            yield _why(self.ask, self.work.reason)


@dataclass
class RevealWork:
    shown: bool = False


class Reveal(Activity[RevealWork]):
    kind = "reveal"

    def __init__(self, label: str, result: object, key: str | None = None) -> None:
        self.label = label
        self._html = result.as_html() if isinstance(result, Pictured) else escape(str(result))
        super().__init__([label], checked_key(key))

    def blank(self) -> RevealWork:
        return RevealWork()

    @property
    def html(self) -> str:
        return self._html if self.work.shown and may_reveal(self.device.classroom) else ""

    def toggle(self) -> None:
        insist_on_release(self.device.classroom)
        self.work.shown = not self.work.shown


@dataclass
class PrintingWork:
    paper: str = worksheets.PAPERS[0]


class Printables(Activity[PrintingWork]):
    kind = "printables"

    def __init__(self, sheets: Sequence[Printable]) -> None:
        self.sheets = list(zip(worksheets.nouns(sheets), sheets, strict=True))
        super().__init__([])

    def blank(self) -> PrintingWork:
        return PrintingWork()

    def load(self) -> None:
        self.choose(self.work.paper)

    def choose(self, paper: str) -> None:
        self.work.paper = checks.one_of("The paper", paper, worksheets.PAPERS)

    def print(self, sheet: Printable) -> None:
        self.device.print_page(worksheets.page(sheet, self.work.paper))
