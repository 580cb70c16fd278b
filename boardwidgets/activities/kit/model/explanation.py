"""A pupil's own words. Nothing marks them, but the subject's words are ticked as they are used."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from boardwidgets.bidi import unmarked
from boardwidgets.errors import RulesError
from boardwidgets.language import _, gettext, gettext_noop
from boardwidgets.phrases import in_figures
from boardwidgets.ui.activity import Activity
from boardwidgets.ui.classroom import Prompt, Reply

LONGEST_EXPLANATION = 1500
_TOLD = {
    "not_yet": gettext_noop("Your teacher says: not yet. Change your words, and send them again."),
    "nearly": gettext_noop("Your teacher says: nearly. Can you add to it?"),
    "got_it": gettext_noop("Your teacher says: you have got it!"),
}


@dataclass
class ExplanationWork:
    draft: str = ""
    given: str = ""  # as it was when the pupil last said that it was ready


def _has_word(text: str, word: str) -> bool:
    """It must not go on from a Latin letter. Arabic joins "the" and "and" to a word's front."""
    return bool(re.search(rf"(?<![a-z\d_\u00c0-\u024f]){re.escape(word)}", text, re.IGNORECASE))


class Explanation(Activity[ExplanationWork]):
    kind = "explanation"

    def __init__(self, ask: str, start: str, words: Sequence[str], key: str | None) -> None:
        self.ask = ask
        self.start = start
        self.words = words
        super().__init__([ask], key)

    def blank(self) -> ExplanationWork:
        return ExplanationWork()

    def uses(self, word: str) -> bool:
        """A pupil may write in the page's language, or in English."""
        return any(_has_word(self.work.draft, each) for each in (word, unmarked(self.shown(word))))

    @property
    def shown_start(self) -> str:
        return unmarked(self.shown(self.start))

    def write(self, text: str) -> None:
        if len(text) > LONGEST_EXPLANATION:
            most = in_figures(LONGEST_EXPLANATION)
            raise RulesError(_("That is over %(most)s letters. Make it shorter.", most=most))
        self.work.draft = text

    def hand_in(self, text: str) -> None:
        self.write(text)
        if not self._is_begun:
            raise RulesError(_("Write what you think first."))
        self.work.given = " ".join(text.split())

    @property
    def _is_begun(self) -> bool:
        return self.work.draft.strip() not in ("", self.start, self.shown_start)

    @property
    def is_finished(self) -> bool:
        return bool(self.work.given) and self.work.given == " ".join(self.work.draft.split())

    @property
    def grade(self) -> str:
        """The teacher's mark for the words that were last sent."""
        classroom = self.device.classroom
        return classroom.grade("", self.work.given) if classroom and self.work.given else ""

    def refresh(self) -> None:
        if self.is_finished and self.grade:
            self.message = gettext(_TOLD[self.grade])
        elif self.is_finished and self.device.classroom:
            self.message = _("Your teacher can read it. Now read it to a partner.")
        elif self.is_finished:
            self.message = _("It is kept here. Now read it to a partner.")

    @property
    def holds_back(self) -> bool:
        return False

    def replies(self) -> Iterator[Reply]:
        yield Reply(Prompt("", "written", self.ask), self.work.given or None)

    def drafts(self) -> Iterator[Reply]:
        if self._is_begun and not self.is_finished:
            yield Reply(Prompt("", "written", self.ask), " ".join(self.work.draft.split()))
