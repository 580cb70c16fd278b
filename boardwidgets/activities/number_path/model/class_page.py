"""The whole class on the path, and what a teacher can do about it. Its records may be anywhere."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Protocol

from boardwidgets.activities.counting.model import summary
from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.number_path.model import sitting
from boardwidgets.activities.number_path.model.advice import ADVICE
from boardwidgets.activities.number_path.model.groups import Child, Group, suggest_groups
from boardwidgets.activities.number_path.model.progress import progress_in
from boardwidgets.activities.number_path.model.steps import STEPS
from boardwidgets.language import _, gettext
from boardwidgets.phrases import listed
from boardwidgets.printing import pages
from boardwidgets.ui.activity import Activity


class Kept(NamedTuple):
    """One child's counting record, as text. It is empty if they have none yet."""

    id: str
    name: str
    picture: str | None
    text: str
    is_kept_here: bool = True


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
            if progress := progress_in(each.text, self._desk.device.today):
                child = Child(each.id, each.name, each.picture, progress, each.is_kept_here)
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
        self._print("groups.html", groups=self.look().groups)

    def print_slips(self, id_: str = "") -> None:
        """Print one child's slip for home, or with no id, that of each who has begun."""
        begun = (each for each in self.look().children if each.progress.path.finished)
        children = [each for each in begun if id_ in ("", each.id)]
        self._print("slips.html", children=children, advice=ADVICE, today=self._desk.device.today)

    def _print(self, template: str, **values: object) -> None:
        self._desk.device.print_page(pages.render(template, __package__, page=self, **values))

    def _change(self, id_: str, change: Callable[..., None], *given: object) -> str:
        """Return the child's name, or nothing if they have no record here that can be changed."""
        for each in self._records.everybody():
            if each.id == id_ and each.is_kept_here:
                record = CountingRecord.from_text(each.text) if each.text else CountingRecord()
                change(record, *given)
                self._records.put(id_, record)
                return each.name
        return ""
