"""One task on the screen."""

from boardwidgets.activities.counting.model import task_script
from boardwidgets.activities.counting.model.rounds import GO, HEAR
from boardwidgets.activities.counting.model.tasks import LINE_STEPS, Showing, Task
from boardwidgets.activities.counting.pictures import tasks as task_pictures
from boardwidgets.drawing.shapes import Area
from boardwidgets.ui.parts import set_class
from boardwidgets.ui.scene import Scene, Target

_AGAIN = {"find": "Hear the number again", "flash": "Look again"}


class TaskView(Scene):
    is_upright = False

    def show_task(self, task: Task, showing: Showing) -> None:
        self.set_backdrop(task_pictures.picture(task, showing, self.is_upright))
        self.show(task_script.described(task))
        set_class(self, "bw-on-a-line", task.kind == "line")
        answers = task_pictures.targets(task, self.is_upright).items()
        targets = [Target(option, _label(task, option), area) for option, area in answers]
        if again := _AGAIN.get(task.kind):
            targets.append(Target(HEAR, again, task_pictures.again_area(self.is_upright)))
        if showing.needs_go:
            targets.append(Target(GO, "Fox has landed", task_pictures.GO_AREA))
        self.offer(targets)

    def show_curtain(self, finished: bool, label: str, example: Task | None) -> None:
        self.set_backdrop(curtain := task_pictures.curtain(finished, example, self.is_upright))
        set_class(self, "bw-on-a-line", False)
        self.show("Fox and Owl, with stars" if finished else "A green button")
        self.offer([Target(GO, label, Area(0, 0, curtain.width, curtain.height))])


def _label(task: Task, option: int) -> str:
    if task.kind == "line":
        return f"{option / LINE_STEPS:.0%} of the way along"
    if task.kind == "ahead":
        return f"{task_script.RIVALS[task.options.index(option)].title()} on {option}"
    return task_script.as_given(task, option)
