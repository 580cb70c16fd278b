"""A class's wrong first answers to one question, grouped by the mistake that is behind them."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from boardwidgets.ids import id_from
from boardwidgets.language import ngettext
from boardwidgets.mark_book.attempts import Attempt
from boardwidgets.mark_book.members import Member
from boardwidgets.marking.marker import meaning
from boardwidgets.marking.mistakes import Mistake
from boardwidgets.phrases import listed
from boardwidgets.room.lesson_words import Shown
from boardwidgets.translations.phrasebook import translated
from boardwidgets.ui.classroom import Prompt


class Given(NamedTuple):
    pupil: Member
    attempt: Attempt


class WrongGroup(NamedTuple):
    id: str  # which stays the same as more pupils join it
    given: list[Given]
    mistakes: list[Mistake]  # none if it is just an answer, and several if they share a name
    shown: Shown  # which translates the lesson's words

    @property
    def pupils(self) -> list[Member]:
        return [each.pupil for each in self.given]

    @property
    def answers(self) -> list[list[Given]]:
        """Those who gave each answer, however they wrote it."""
        by_meaning = defaultdict(list)
        for each in self.given:
            by_meaning[meaning(each.attempt.given or "")].append(each)
        return list(by_meaning.values())

    @property
    def name(self) -> str:
        return self.shown(self.mistakes[0].name) if self.mistakes else ""

    @property
    def hint(self) -> str:
        return self.shown(self.mistakes[0].hint) if self.mistakes else ""

    @property
    def who_did_what(self) -> str:
        if not self.name:
            return self.who_answered_what
        # Translators: did is a lesson's own words, such as "counted totals, not outcomes".
        return ngettext(
            "%(num)s pupil %(did)s", "%(num)s pupils %(did)s", len(self.given), did=self.name
        )

    @property
    def who_answered_what(self) -> str:
        """A known mistake is in the lesson's words, so it is fit for the projector."""
        answers = [each.answer for each in self.mistakes] or [self.given[0].attempt.given or ""]
        return ngettext(
            "%(num)s pupil answered %(answer)s",
            "%(num)s pupils answered %(answer)s",
            len(self.given),
            answer=listed(map(self.shown, answers), "or"),
        )


def wrong_groups(
    wrong: Iterable[Given], prompt: Prompt | None, shown: Shown = translated
) -> list[WrongGroup]:
    """Return the largest first. A prompt is known only while its lesson is open."""
    groups: dict[Hashable, WrongGroup] = {}
    recognised: dict[tuple[str, str | None], tuple[Hashable, Mistake | None]] = {}
    for each in wrong:
        attempt = each.attempt
        same = attempt.words, attempt.given
        if same not in recognised:
            recognised[same] = _recognise(attempt, prompt)
        key, mistake = recognised[same]
        if key not in groups:
            groups[key] = WrongGroup(id_from(repr(key)), [], [], shown)
        groups[key].given.append(each)
        if mistake and mistake not in groups[key].mistakes:
            groups[key].mistakes.append(mistake)
    return sorted(groups.values(), key=lambda group: (-len(group.given), not group.mistakes))


def _recognise(attempt: Attempt, prompt: Prompt | None) -> tuple[Hashable, Mistake | None]:
    """Return what is equal for all of one group, and any known mistake."""
    given = attempt.given or ""
    mistake_in = prompt.mistake_in if prompt and prompt.words == attempt.words else None
    if mistake_in and (mistake := mistake_in(given)):
        return mistake.name or mistake.hint, mistake
    return meaning(given), None
