"""The form on which a teacher sets a piece of homework, or changes one."""

from dataclasses import dataclass, field
from datetime import date, timedelta

from boardwidgets.errors import StepError
from boardwidgets.language import _

USUAL_TIME = timedelta(days=7)
LONGEST_TIME = timedelta(days=366)


@dataclass
class HomeworkForm:
    class_id: str
    changing: str = ""  # the id of the homework, unless it is new
    lesson: str = ""
    titles: dict[int, str] = field(default_factory=dict)  # of the screens that can be set
    screens: set[int] = field(default_factory=set)
    due: str = field(default_factory=lambda: (date.today() + USUAL_TIME).isoformat())
    is_open: bool = False

    def tick(self, screen: int, is_ticked: bool) -> None:
        if is_ticked and screen in self.titles:
            self.screens.add(screen)
        else:
            self.screens.discard(screen)

    def checked_due(self) -> date:
        """Return the due date, once the form is whole. Old homework may keep a day that is past."""
        if not self.lesson:
            # Translators: to set is to give as homework.
            raise StepError(_("Choose what to set."))
        if not self.screens:
            raise StepError(_("Tick at least one screen."))
        try:
            due = date.fromisoformat(self.due)
        except ValueError:
            raise StepError(_("Choose the day that it is due.")) from None
        if due < date.today() and not self.changing:
            raise StepError(_("That day has passed."))
        if abs(due - date.today()) > LONGEST_TIME:
            raise StepError(_("Choose a day within a year of today."))
        return due
