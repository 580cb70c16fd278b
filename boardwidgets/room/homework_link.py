"""The room, as a widget meets it in a pupil's homework."""

from collections import Counter

from boardwidgets.mark_book.screen_numbers import GONE
from boardwidgets.room.widget_link import WidgetLink
from boardwidgets.ui.classroom import Finding, Reply


class HomeworkLink(WidgetLink):
    """The pupil works alone. There is no teacher to wait for, and no classmate's work to see."""

    @property
    def is_released(self) -> bool:
        return True

    def is_voting_again(self, has_voted: bool) -> bool:
        """True once a voter has come back from the last screen that was set."""
        reached = self._book.reached(self._pupil, self._sitting)
        homework = self._book.homework.find(self._sitting)
        if not (has_voted and reached and homework):
            return False
        last = max((each for each in homework.screens if each < GONE), default=0)
        return reached.furthest >= last > self._place.screen

    def pooled(self, prompt: str) -> Counter[int]:
        total: Counter[int] = Counter()
        for each in self._book.contributions(self._sitting, self._id(prompt)):
            if each.counted and each.pupil == self._pupil:
                total.update(each.tally)
        return total

    def classmates(self, prompt: str) -> list[tuple[str, Finding]]:
        return []

    def _with_any_help(self, reply: Reply) -> Reply:
        """What has been released in class is not on show at home."""
        return reply
