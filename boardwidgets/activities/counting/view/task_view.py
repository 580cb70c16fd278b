"""One task on the screen, or what comes before and after a round of them."""

from collections.abc import Sequence

from boardwidgets.activities.counting.model import task_script
from boardwidgets.activities.counting.model.rounds import GO, HEAR
from boardwidgets.activities.counting.model.tasks import LINE_STEPS, Showing, Task
from boardwidgets.activities.counting.pictures import curtains
from boardwidgets.activities.counting.pictures.tasks import TaskPicture
from boardwidgets.drawing.numerals import in_page_digits
from boardwidgets.drawing.shapes import Picture
from boardwidgets.engine.players import token_name
from boardwidgets.language import _, ngettext
from boardwidgets.ui.parts import set_class
from boardwidgets.ui.scene import Scene, Target


class TaskView(Scene):
    """A tap gives one of the task's options, or `GO` or `HEAR`. It knows nothing of rounds."""

    is_upright = False

    def show_task(self, task: Task, showing: Showing) -> None:
        picture = TaskPicture(task, showing, self.is_upright)
        self.set_backdrop(in_page_digits(picture.backdrop()), picture.cast())
        self.show(task_script.described(task), paths=picture.paths())
        set_class(self, "bw-on-a-line", task.kind == "line")
        targets = [Target(each, _label(task, each), area) for each, area in picture.targets.items()]
        if task.kind == "find":
            targets.append(Target(HEAR, _("Hear the number again"), picture.again_area))
        if task.kind == "flash":
            targets.append(Target(HEAR, _("Look again"), picture.again_area))
        if showing.needs_go:
            targets.append(Target(GO, _("Fox has landed"), picture.go_area))
        self.offer(targets)

    def show_beginning(self, example: Task | None, token: str) -> None:
        curtain = curtains.beginning(self._keepsake(example), token, self.is_upright)
        self._show_curtain(curtain, _("A green button"), _("Begin"))

    def show_ending(self, last: Task | None, results: Sequence[bool | None], token: str) -> None:
        """`results` says of each task whether it was right first time, or None to keep it quiet."""
        curtain = curtains.ending(self._keepsake(last), results, token, self.is_upright)
        name = token_name(token)
        if stars := results.count(True):
            name = ngettext(
                "%(name)s, with a star", "%(name)s, with %(num)s stars", stars, name=name
            )
        self._show_curtain(curtain, name, _("Go again"))

    def _keepsake(self, task: Task | None) -> Picture | None:
        if not task:
            return None
        return in_page_digits(TaskPicture(task, Showing(solved=True), self.is_upright).keepsake())

    def _show_curtain(self, curtain: curtains.Curtain, described: str, button: str) -> None:
        self.set_backdrop(curtain.backdrop)
        set_class(self, "bw-on-a-line", False)
        self.show(described, curtain.marks)
        self.offer([Target(GO, button, curtain.button)])


def _label(task: Task, option: int) -> str:
    if task.kind == "line":
        # Translators: a place on a number line. share is a percentage.
        return _("%(share)s of the way along", share=f"{option / LINE_STEPS:.0%}")
    if task.kind == "ahead":
        rival = token_name(task_script.RIVALS[task.options.index(option)])
        # Translators: a player and their square, as in "Fox on 7".
        return _("%(name)s on %(square)s", name=rival, square=option)
    return task_script.as_given(task, option)
