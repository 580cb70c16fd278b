"""The ways out of the editor: to the class, to the printer and to a colleague."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from boardwidgets.activities.authoring.editing import OpenLesson
from boardwidgets.activities.editor.model.errands import Errands
from boardwidgets.activities.sharing import handouts
from boardwidgets.activities.sharing.lesson_file import pack
from boardwidgets.errors import NeedsYesError, RefusalError
from boardwidgets.language import _
from boardwidgets.ui.activity import Activity


class HandingOn:
    def __init__(
        self, folder: Path, path: str, lesson: OpenLesson, errands: Errands, page: Activity[Any]
    ) -> None:
        self._folder = folder
        self._path = path
        self._lesson = lesson
        self._errands = errands
        self._page = page
        self.teach_label = errands.teach_label

    def actions(self) -> list[Any]:
        return [self.teach, self.print_worksheet, self.print_answers, self.send]

    @property
    def is_class_behind(self) -> bool:
        try:
            return self._errands.is_class_behind(self._path)
        except RefusalError:  # the lesson cannot be read just now, which the editor says
            return False

    def teach(self) -> None:
        self._if_finished(lambda: self._errands.teach(self._path))

    def print_worksheet(self) -> None:
        self._page.device.print_page(handouts.worksheet(self._folder, self._path))

    def print_answers(self) -> None:
        self._page.device.print_page(handouts.answer_sheet(self._folder, self._path))

    def send(self) -> None:
        self._if_finished(self._download)

    def _download(self) -> None:
        name, content = pack(self._folder, self._path)
        self._page.device.download(name, content)
        self._errands.on_filed(self._path)
        self._page.message = _(
            "Send %(file)s from your downloads. It opens with Open a lesson file.", file=name
        )

    def _if_finished(self, action: Callable[[], object]) -> None:
        """Ask first, if pupils would meet something that does not work."""
        fault = next((each for each in self._lesson.problems() if each.is_fault), None)
        if not fault:
            action()
            return
        title = self._lesson.document.screen(fault.screen).title
        unfinished = _("\u201c%(screen)s\u201d is not finished.", screen=title)
        question = " ".join([unfinished, fault.words, _("Carry on anyway?")])
        raise NeedsYesError(question, _("Yes, carry on"), action)
