"""The whole class on the path, and what a teacher can do about it. Its records may be anywhere."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Protocol

from markupsafe import Markup

from boardwidgets.activities.counting.model import summary
from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.number_path.model import sitting
from boardwidgets.activities.number_path.model.advice import ADVICE
from boardwidgets.activities.number_path.model.groups import Child, Group, suggest_groups
from boardwidgets.activities.number_path.model.progress import progress_in
from boardwidgets.activities.number_path.model.steps import STEPS
from boardwidgets.digits import USUAL_DIGITS, OwnDigits, digits_name, with_digits, written
from boardwidgets.language import _, current_language, gettext, in_language
from boardwidgets.phrases import listed
from boardwidgets.printing import pages
from boardwidgets.stills import picture_of
from boardwidgets.translations.languages import open_language
from boardwidgets.ui.activity import Activity


class Kept(NamedTuple):
    """One child's counting record, as text. It is empty if they have none yet."""

    id: str
    name: str
    picture: str | None
    text: str
    is_kept_here: bool = True
    # What a room has set for the child. Elsewhere, they are as the child last had them.
    language: str | None = None
    digits: str | None = None


class Records(Protocol):
    def everybody(self) -> Iterable[Kept]: ...

    def put(self, id_: str, record: CountingRecord) -> None: ...


class ClassOnPath(NamedTuple):
    children: list[Child]
    damaged: list[str]  # the names of those whose records cannot be read

    @property
    def stuck(self) -> list[Child]:
        return [each for each in self.children if each.progress.is_stuck]

    @property
    def without_a_turn(self) -> list[Child]:
        return [each for each in self.children if not each.progress.has_had_turn_this_week]

    @property
    def groups(self) -> list[Group]:
        return suggest_groups(self.children)


class ClassPage:
    """`_path_class.html` draws it."""

    runs = staticmethod(summary.runs)
    listed = staticmethod(listed)
    written = staticmethod(written)
    digits_name = staticmethod(digits_name)
    check_score = staticmethod(summary.check_score)

    def __init__(self, records: Records, desk: Activity[Any]) -> None:
        """The `desk` shows the messages, and has the browser."""
        self._records = records
        self._desk = desk

    def actions(self) -> list[Callable[..., object]]:
        return [self.set_step, self.hold_step, self.allow_turn, self.print_groups, self.print_slips]

    @property
    def step_titles(self) -> dict[int, str]:
        return {place: gettext(step.title) for place, step in enumerate(STEPS)}

    def look(self) -> ClassOnPath:
        found = ClassOnPath([], [])
        for each in self._records.everybody():
            if progress := progress_in(each.text, self._desk.device.today, each.digits):
                code = each.language or progress.language
                child = Child(each.id, each.name, each.picture, progress, each.is_kept_here, code)
                found.children.append(child)
            else:
                found.damaged.append(each.name)
        return found

    def set_step(self, id_: str, step: int) -> None:
        if step in self.step_titles and (name := self._change(id_, sitting.set_step, step)):
            title = self.step_titles[step]
            self._desk.message = _("%(name)s is now on: %(step)s.", name=name, step=title)

    def hold_step(self, id_: str, is_held: bool) -> None:
        if name := self._change(id_, sitting.hold_step, is_held):
            held = _("%(name)s will stay on this step.", name=name)
            self._desk.message = held if is_held else _("%(name)s can move on again.", name=name)

    def allow_turn(self, id_: str) -> None:
        if name := self._change(id_, sitting.allow_another_turn):
            self._desk.message = _("%(name)s can have another turn today.", name=name)

    def print_groups(self) -> None:
        self._print("groups.html", groups=self.look().groups, board_for=_board_for)

    def print_slips(self, id_: str = "") -> None:
        """Print one child's slip for home, or with no id, that of each who has begun."""
        begun = (each for each in self.look().children if each.progress.path.finished)
        slips = [self._slip_for(each) for each in begun if id_ in ("", each.id)]
        self._print("slips.html", slips=slips)

    def numerals(self, numbers: Iterable[int], digits: str) -> str:
        return listed(written(each, digits) for each in numbers)

    def _slip_for(self, child: Child) -> Markup:
        """It goes home, so it is in the child's language and not the teacher's."""
        values = {"child": child, "advice": ADVICE, "today": self._desk.device.today}
        with in_language(open_language(child.language)):
            return Markup(pages.render("slip.html", __package__, page=self, **values))

    def _print(self, template: str, **values: object) -> None:
        self._desk.device.print_page(pages.render(template, __package__, page=self, **values))

    def _change(self, id_: str, change: Callable[..., None], *given: object) -> str:
        """Return the child's name, or nothing if they have no record here that can be changed."""
        for each in self._records.everybody():
            if each.id == id_ and each.is_kept_here:
                record = CountingRecord.from_text(each.text) if each.text else CountingRecord()
                record = record.in_digits(each.digits or record.digits)
                change(record, *given)
                self._records.put(id_, record)
                return each.name
        return ""


def _board_for(group: Group) -> Markup:
    """Return a group's board to print, in the digits that its children are learning."""
    child = group.typical
    has_own = child.progress.digits != USUAL_DIGITS
    language = open_language(child.language) if has_own else current_language()
    with in_language(language), with_digits(OwnDigits(for_page=has_own)):
        return pages.inked(picture_of(group.step.board))
