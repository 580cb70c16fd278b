"""`number_path`."""

from markupsafe import Markup

from boardwidgets.activities.counting.pictures.quantities import quantity
from boardwidgets.activities.counting.view.count_board import FOCUSABLE, CountBoard
from boardwidgets.activities.counting.view.frame import ChildFrame, Trail
from boardwidgets.activities.counting.view.task_view import TaskView
from boardwidgets.activities.number_path.model.number_path import NumberPath
from boardwidgets.activities.number_path.model.sitting import STONES, stones_passed
from boardwidgets.activities.number_path.view.map_view import MapView
from boardwidgets.digits import written
from boardwidgets.drawing.svg import to_svg
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.form import Form
from boardwidgets.ui.panel import Actions
from boardwidgets.ui.parts import group, show, styled

_WHERE_TO_PLAY = {
    "choosing": ".bw-path-faces",
    "map": ".bw-path-map .bw-taps",
    "asking": ".bw-one-task .bw-taps",
    "teaching": ".bw-path-teaching",
    "race": ".bw-counting .bw-roll",
}


def number_path() -> "NumberPathView":
    """Return today's ten minutes of number, chosen from the child's own record.

    Example:
        bw.number_path()
    """
    return NumberPathView(NumberPath())


class NumberPathView(ActivityView[NumberPath]):
    def __init__(self, model: NumberPath) -> None:
        super().__init__(model)
        self._faces = Form(self, __package__, "faces.html", {"choose_child": model.choose_child})
        self._map = MapView(self)
        self._task = TaskView(self.act(model.tap), self.act(model.say_how_to_choose))
        teaching: Actions = {"go_on": model.go_on, "count_one": model.count_one}
        self._teaching = Form(self, __package__, "teaching.html", teaching, module="tracing.js")
        self._race = CountBoard(self, model.race)
        self._scenes = {
            "choosing": styled(self._faces, "bw-path-faces"),
            "map": self._map,
            "asking": group("bw-fit bw-one-task", self._task),
            "teaching": styled(self._teaching, "bw-path-teaching"),
            "race": self._race,
        }
        play = group("bw-path", *self._scenes.values())
        settings: Actions = {
            "allow_another_turn": model.allow_another_turn,
            "hand_over": model.hand_over,
        }
        self._frame = ChildFrame(self, play, "path_settings.html", settings, __package__)
        self.bridge.observe(self.bridge.guarded(lambda _change: self.redraw()), "today")
        self.lay_out(self._frame)

    def draw(self) -> None:
        model = self.model
        if not model.at_settings:
            self._draw_scene()
        trail = None
        if model.scene not in ("choosing", "map") and model.path.sitting:
            passed = stones_passed(model.path.sitting)
            trail = Trail([None] * passed, STONES, model.turns.picture)
        self._frame.draw([model.turns.child], trail)

    def move_focus(self, part: str, value: int | None) -> None:
        places = FOCUSABLE | {"play": _WHERE_TO_PLAY[self.model.scene]}
        self.bridge.move_focus(places.get(part, f'[data-part="{part}"]'), value)

    def _draw_scene(self) -> None:
        model = self.model
        if model.scene == "choosing":
            self._faces.draw()
        elif model.asking:
            self._task.is_upright = self.bridge.is_upright
            self._task.show_task(model.asking.task, model.asking.showing(model.heard))
        elif model.teaching:
            top = model.teaching.task.top
            self._teaching.draw(
                written=written, amount=lambda number: Markup(to_svg(quantity(number, top)))
            )
        elif model.scene == "race":
            self._race.draw()
        else:
            self._map.draw()
        for name, widget in self._scenes.items():
            show(widget, name == model.scene)
