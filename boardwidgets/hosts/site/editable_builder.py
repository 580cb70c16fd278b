"""The site's addition to the screen builder: code boxes that a pupil can edit and run."""

from collections.abc import Callable, Mapping

import ipywidgets as ipw

from boardwidgets.hosts.screens.builder import ScreenBuilder
from boardwidgets.hosts.screens.bundles import Bundle
from boardwidgets.hosts.screens.cells import CellError, CellRunner
from boardwidgets.hosts.site.mistakes import Mistake, find_mistake
from boardwidgets.room.lessons import Lesson, LessonCell
from boardwidgets.ui.panel import Actions, Panel


class MistakeError(Exception):
    """A build was given up, because of code that the pupil changed."""

    def __init__(self, mistake: Mistake) -> None:
        super().__init__(mistake.words)
        self.mistake = mistake


class EditableScreenBuilder(ScreenBuilder):
    """Shows an editor for each code box, and runs the pupil's code in place of the lesson's."""

    def __init__(
        self,
        lesson: Lesson,
        screen: int,
        actions: Actions,
        to_html: Callable[[str], str],
        editor_actions: Actions,
    ) -> None:
        self.editors: dict[LessonCell, Panel] = {}
        self._editor_actions = editor_actions
        self._changed: Mapping[str, str] = {}
        self._changed_so_far: dict[LessonCell, str] = {}
        super().__init__(lesson, screen, actions, to_html)

    def use_code(self, changed: Mapping[str, str]) -> None:
        """Give the pupil's code for the next build, by cell id."""
        self._changed = changed
        self._changed_so_far = {}

    def code_box(self, cell: LessonCell) -> ipw.Widget:
        self.editors[cell] = Panel(self._editor_actions, module="editor.js")
        return self.editors[cell]

    def run_code(self, runner: CellRunner, cell: LessonCell, is_wanted: bool) -> list[Bundle]:
        """Once any of the pupil's code has run, a failure raises `MistakeError` instead."""
        if cell.id in self._changed:
            self._changed_so_far[cell] = self._changed[cell.id]
        try:
            return runner.run(self._changed.get(cell.id, cell.source), is_wanted)
        except CellError as failure:
            if not self._changed_so_far:
                raise
            raise MistakeError(find_mistake(failure.error, cell, self._changed_so_far)) from None
