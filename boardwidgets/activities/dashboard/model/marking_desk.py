"""The teacher's own marking: overruling, marks for explanations, and showing a mistake."""

from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from boardwidgets.activities.dashboard.model.answers import ClassAnswers
from boardwidgets.activities.dashboard.model.showcase import Showcase
from boardwidgets.activities.dashboard.model.wrong_answers import WrongGroup, wrong_groups
from boardwidgets.language import _, ngettext
from boardwidgets.mark_book.book import Column
from boardwidgets.room.base import EVERYBODY
from boardwidgets.room.lesson_words import Shown
from boardwidgets.room.room import Room
from boardwidgets.ui.activity import Activity
from boardwidgets.ui.classroom import Prompt


class MarkingDesk:
    """An action names the attempt that the teacher read, as the pupil may have sent another."""

    def __init__(self, room: Room, showcase: Showcase, page: Activity[Any]) -> None:
        self._room = room
        self._book = room.book
        self._showcase = showcase
        self._page = page
        self.opened = ""  # the id of the one thing whose further controls are showing
        self.listed_in_full = ""  # the id of the one summary that has even its rarest answers

    def actions(self) -> dict[str, Callable[..., object]]:
        own: list[Any] = [
            self.open_feedback,
            self.list_in_full,
            self.overrule,
            self.accept_from_everybody,
            self.stop_accepting,
            self.grade,
            self.project_mistake,
        ]
        return {each.__name__: each for each in own}

    def wrong_groups(self, answers: ClassAnswers, column: Column) -> list[WrongGroup]:
        prompt = self._prompt(answers, column)
        return wrong_groups(answers.wrong_at_first(column), prompt, answers.shown)

    def may_accept(self, answers: ClassAnswers, column: Column) -> bool:
        """Return whether two attempts that read alike are known to be the same answer."""
        prompt = self._prompt(answers, column)
        is_shared = column.id not in answers.own_questions
        return is_shared and prompt is not None and prompt.is_whole_answer

    def open_feedback(self, id_: str) -> None:
        self.opened = id_

    def list_in_full(self, id_: str) -> None:
        self.listed_in_full = id_

    def overrule(self, pupil: str, attempt: str, is_right: bool) -> None:
        found = self._book.find_try(pupil, attempt)
        if not found or found.attempt.right is None or bool(found.attempt.right) == is_right:
            return
        self._book.overruling.for_pupil(pupil, found.sitting, found.prompt, attempt, is_right)
        self._page.message = _("It is marked right.") if is_right else _("It is marked wrong.")
        self._room.changed(EVERYBODY)

    def accept_from_everybody(self, pupil: str, attempt: str) -> None:
        found = self._book.find_try(pupil, attempt)
        if not found or found.attempt.right or found.attempt.variant:
            return
        given = found.attempt.given or ""
        count = self._book.overruling.for_everybody(found.sitting, found.prompt, given, True)
        self._page.message = ngettext(
            "%(answer)s is accepted from everybody. %(num)s mark has changed.",
            "%(answer)s is accepted from everybody. %(num)s marks have changed.",
            count,
            answer=self._shown_in(found.sitting)(given),
        )
        self._page.move_focus(f"accepted-{quote(found.prompt)}")
        self._room.changed(EVERYBODY)

    def stop_accepting(self, sitting: str, prompt: str, given: str) -> None:
        overruling = self._book.overruling
        if given in overruling.accepted(sitting, prompt):
            overruling.for_everybody(sitting, prompt, given, False)
            answer = self._shown_in(sitting)(given)
            self._page.message = _("%(answer)s is marked wrong again.", answer=answer)
            self._room.changed(EVERYBODY)

    def grade(self, pupil: str, attempt: str, grade: str) -> None:
        if self._book.find_try(pupil, attempt):
            self._book.grades.give(pupil, attempt, grade)
            self._room.changed(EVERYBODY)

    def project_mistake(self, sitting: str, prompt: str, group_id: str) -> None:
        if not (found := self._book.sittings.find(sitting)):
            return
        with self._showcase.in_projectors_language():
            answers = ClassAnswers.in_room(self._room, sitting, found.lesson, self._room.pupils())
            columns = [each for each in answers.columns if each.id == prompt]
            groups = [group for each in columns for group in self.wrong_groups(answers, each)]
            group = next((each for each in groups if each.id == group_id and each.mistakes), None)
            if not group:
                return
            self._project(group)
        self._page.message = _("It is on the projector, with no names.")

    def _project(self, group: WrongGroup) -> None:
        ask = group.shown(group.given[0].attempt.words)
        if group.name:
            # A hint is a reply to one answer, and makes no sense without it.
            answer = group.shown(group.mistakes[0].answer)
            # Translators: a wrong answer, quoted for the class to discuss, and then its hint.
            note = _("\u201c%(answer)s\u201d? %(hint)s", answer=answer, hint=group.hint)
            self._showcase.show_one(ask, group.who_did_what, note)
        else:
            self._showcase.show_one(ask, group.hint, group.who_answered_what)

    def _shown_in(self, sitting: str) -> Shown:
        found = self._book.sittings.find(sitting)
        return self._room.words.shown(found.lesson if found else "")

    def _prompt(self, answers: ClassAnswers, column: Column) -> Prompt | None:
        return self._room.prompts.get(answers.lesson, {}).get(column.id)
