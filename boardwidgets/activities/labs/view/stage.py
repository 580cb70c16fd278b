"""What every lab is shown on: a picture that fills the window, and one form of controls."""

from typing import Any, TypeVar

import ipywidgets as ipw

from boardwidgets import templates
from boardwidgets.activities.kit.pictures import illustration
from boardwidgets.activities.labs.model.chart_lab import ChartLab
from boardwidgets.activities.labs.model.lab import Lab
from boardwidgets.activities.labs.model.predictions import Predictions
from boardwidgets.activities.labs.model.run import RunningLab
from boardwidgets.activities.labs.pictures import dice_svg
from boardwidgets.engine.dice import AnyDie
from boardwidgets.engine.rules import Rules
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.chart_view import ChartView
from boardwidgets.ui.form import Form
from boardwidgets.ui.panel import Actions, FileActions, Panel
from boardwidgets.ui.parts import group, show, styled

L = TypeVar("L", bound=Lab[Any])
C = TypeVar("C", bound=ChartLab[Any])


class LabView(ActivityView[L]):
    """Nothing in its form changes during a run, so only the picture is sent for each frame."""

    def __init__(
        self, model: L, template: str, actions: Actions, file_actions: FileActions | None = None
    ) -> None:
        super().__init__(model)
        actions = {
            "toggle_drawer": model.toggle_drawer,
            "start_again": model.ask_to_start_again,
            **actions,
        }
        self.form = styled(Form(self, __package__, template, actions, file_actions), "bw-spread")
        self._subject = styled(Panel({}), "bw-lab-subject")
        self.picture = group("bw-lab-picture")

    def set_stage(self, *pictures: ipw.Widget, aside: ipw.Widget | None = None) -> None:
        """`aside` is a chart that goes with the controls, where the picture is something else."""
        self.picture.children = [self._subject, *pictures]
        asides = [styled(aside, "bw-lab-aside")] if aside else []
        self.lay_out(group("bw-lab-stage", self.picture, *asides, self.form))

    def show_subject(self, subject: AnyDie | Rules | None) -> None:
        """Show what the lab is about, until it has results to show."""
        if isinstance(subject, AnyDie):
            self._subject.html = templates.render("dice.html", __package__, dice=dice_svg(subject))
        else:
            self._subject.html = illustration(subject)


class ChartLabView(LabView[C]):
    def __init__(self, model: C, template: str, actions: Actions) -> None:
        pool = model.pool
        actions = {
            **predicting(model.predictions),
            **running(model),
            "toggle_answer": model.toggle_answer,
            "download": model.download,
            "count_by": model.count_by,
            "choose_mark": model.choose_mark,
            "show_class": model.show_class,
            "name_group": pool.write_name,
            "send_results": pool.send,
            "edit_group": pool.edit,
            "remove_group": pool.ask_to_remove,
            **actions,
        }
        super().__init__(model, template, actions, {"open_table": pool.open_table})
        self._chart = ChartView()
        self.set_stage(self._chart)

    def subject(self) -> AnyDie | Rules:
        raise NotImplementedError

    @property
    def is_charting(self) -> bool:
        return self.model.predictions.recorded

    def draw(self) -> None:
        lab = self.model
        experiments = lab.experiments()
        self.show_subject(None if lab.predictions.recorded else self.subject())
        show(self._chart, self.is_charting)
        if self.is_charting:
            self._chart.show(*lab.chart(experiments), with_table=not lab.is_busy)
        self.form.draw(can_reveal=lab.can_reveal(experiments))


def predicting(predictions: Predictions) -> Actions:
    return {
        "record": predictions.record,
        "ask_again": predictions.ask_again,
        "toggle_answer": predictions.toggle_answer,
    }


def running(lab: RunningLab[Any]) -> Actions:
    return {"take_step": lab.take_step, "toggle_run": lab.run.toggle, "clear": lab.run.ask_to_clear}
