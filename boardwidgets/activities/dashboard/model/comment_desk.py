"""Sending comments to pupils, and taking them back."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from boardwidgets.errors import StepError
from boardwidgets.language import _, ngettext
from boardwidgets.mark_book.comments import Comment
from boardwidgets.mark_book.schema import LONGEST_COMMENT
from boardwidgets.mark_book.set_homework import Homework
from boardwidgets.room.room import Room
from boardwidgets.ui.activity import Activity


class CommentDesk:
    longest = LONGEST_COMMENT

    def __init__(self, room: Room, page: Activity[Any]) -> None:
        self._room = room
        self._comments = room.book.comments
        self._page = page
        self.times_sent: dict[str, int] = defaultdict(int)  # by box, which is new after each

    def actions(self) -> dict[str, Callable[..., object]]:
        return {"send_comment": self.send_comment, "withdraw_comments": self.withdraw_comments}

    def is_live(self, sitting: str) -> bool:
        return sitting in self._room.state.sittings.values()

    def can_reach(self, sitting: str) -> bool:
        """Return whether pupils have that sitting's screens, on which a comment would wait."""
        return self.is_live(sitting) or self.open_homework(sitting) is not None

    def open_homework(self, sitting: str) -> Homework | None:
        return self._room.homework_door.open_homework(sitting)

    @staticmethod
    def alike(comments: Iterable[Comment]) -> list[list[Comment]]:
        """Put together the copies of a comment that went to several pupils."""
        by_words = defaultdict(list)
        for each in comments:
            by_words[each.screen, each.prompt, each.text].append(each)
        return list(by_words.values())

    def send_comment(
        self, box: str, sitting: str, prompt: str, screen: int, to: str, text: str
    ) -> None:
        """`to` has the ids of the pupils whom the teacher could see, with spaces between."""
        if not self.can_reach(sitting):
            raise StepError(_("That lesson is no longer open, so the comment was not sent."))
        if len(text.strip()) > LONGEST_COMMENT:
            raise StepError(
                _("That is over %(most)s letters. Make it shorter.", most=LONGEST_COMMENT)
            )
        homework = self.open_homework(sitting)
        class_id = homework.class_id if homework else self._room.state.class_id
        in_class = self._room.book.register.pupils(class_id)
        pupils = [each.id for each in in_class if each.id in to.split()]
        with self._room.book.database.together():
            sent = [it for it in pupils if self._comments.send(it, sitting, prompt, screen, text)]
        for pupil in sent:
            self._room.changed(pupil)
        self.times_sent[box] += 1
        self._page.move_focus(box)
        self._page.message = _("They have that comment already.")
        if sent:
            self._page.message = ngettext(
                "Sent to %(num)s pupil.", "Sent to %(num)s pupils.", len(sent)
            )

    def withdraw_comments(self, pupils: str, comments: str) -> None:
        """Each has ids with spaces between, in the same order."""
        for pupil, comment in zip(pupils.split(), comments.split(), strict=False):
            self._comments.note(pupil, comment, "withdrawn")
            self._room.changed(pupil)
        self._page.message = _("The comment is withdrawn.")
