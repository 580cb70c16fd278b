"""The screen on which a pupil opens a lesson's file."""

from boardwidgets import templates
from boardwidgets.errors import RefusalError
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.screen_host import ScreenHost
from boardwidgets.hosts.screens.pager import Pager
from boardwidgets.hosts.site.sent_lessons import SentLessons
from boardwidgets.language import _
from boardwidgets.phrases import day_in_words
from boardwidgets.ui.panel import Panel


class FileScreen(ScreenHost):
    def __init__(self, guest: Guest, pager: Pager, lessons: SentLessons) -> None:
        super().__init__(guest)
        self._pager = pager
        self._lessons = lessons

    def show(self, trouble: str) -> None:
        self.enter(self._make_panel)
        self._draw(trouble)
        self._pager.body.children = [self.panel]
        self._pager.mark_outside("lesson-file", _("Open a lesson file"))

    def _make_panel(self) -> None:
        self.panel = Panel({}, file_actions={"open": self._open})

    def _open(self, content: bytes) -> None:
        try:
            self._lessons.open_file(content)
        except RefusalError as refusal:
            self._draw(refusal.plain_words)

    def _draw(self, trouble: str) -> None:
        self.panel.html = templates.render(
            "lesson_file.html",
            __package__,
            listings=self._lessons.listings(),
            trouble=trouble,
            day_in_words=day_in_words,
        )
