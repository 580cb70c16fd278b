"""The teacher's comments, under a pupil's screen."""

from collections.abc import Callable

from boardwidgets import templates, ui
from boardwidgets.mark_book.comments import Comment
from boardwidgets.room.room import PupilsPlace, Room
from boardwidgets.ui.panel import Panel, from_page
from boardwidgets.ui.parts import styled


class CommentCard(Panel):
    """It shows one comment at a time. That counts as seen when the pupil presses OK."""

    def __init__(self, room: Room, pupil: str, go: Callable[[object], None]) -> None:
        actions: dict[str, Callable[..., object]] = {
            "open_comment": from_page(self._open),
            "close_comment": from_page(self._close),
            "go": go,
        }
        super().__init__(actions, module="comments.js")
        styled(self, "bw-comments")
        self._room = room
        self._pupil = pupil
        self._at: PupilsPlace | None = None
        self._sitting = ""
        self._opened = ""  # by the pupil, who has seen it before or cannot go to its screen

    def show(self, at: PupilsPlace | None, sitting: str) -> None:
        """With no place, as when the class is paused, nothing is shown."""
        if at != self._at:
            self._opened = ""
        self._at = at
        self._sitting = sitting
        self._draw()

    def _comments(self) -> list[Comment]:
        return self._room.book.comments.of_pupil(self._pupil, self._sitting) if self._at else []

    def _open(self, id_: str) -> None:
        self._opened = id_
        self._draw()

    def _close(self, id_: str) -> None:
        """Of those that were seen before, the pupil goes on to the next on this screen."""
        again = [each.id for each in self._here(self._comments()) if each.is_seen]
        following = again[again.index(id_) + 1 :] if id_ in again else []
        self._opened = next(iter(following), "")
        self._room.book.comments.note(self._pupil, id_, "seen")
        self._room.changed(self._pupil)

    def _here(self, comments: list[Comment]) -> list[Comment]:
        return [each for each in comments if self._at and each.screen == self._at.screen]

    def _draw(self) -> None:
        comments = self._comments()
        here = self._here(comments)
        opened = [each for each in comments if each.id == self._opened]
        showing = next(iter(opened or [each for each in here if not each.is_seen]), None)
        waiting = next((each for each in comments if not each.is_seen), None)
        self.html = templates.render(
            "comments.html",
            __package__,
            ui.__name__,
            showing=showing,
            about=self._about(showing) if showing else "",
            waiting=waiting,
            waiting_on=self._title(waiting) if waiting else "",
            within_reach=self._at.within_reach if self._at else (),
            seen_here=here,
        )

    def _about(self, comment: Comment) -> str:
        """Return the question as this pupil had it, or the title of a screen that is not theirs."""
        own = self._room.book.attempts_of(self._pupil, self._sitting).get(comment.prompt)
        if own:
            assert self._at
            return self._room.words.shown(self._at.lesson.path)(own[-1].words)
        return "" if self._here([comment]) else self._title(comment)

    def _title(self, comment: Comment) -> str:
        assert self._at
        lesson = self._at.lesson
        if comment.screen in lesson.screens:
            return self._room.words.screen_title(lesson, comment.screen)
        return self._room.words.title(lesson.path, lesson.title)
