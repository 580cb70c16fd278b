"""What every lab is shown on: a picture that fills the window, and one form of controls."""

from collections.abc import Sequence
from typing import Any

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


class Stage(ipw.Box):
    """Nothing in its form changes during a run, so only the picture is sent for each frame."""

    def __init__(
        self,
        owner: ActivityView[Any],
        template: str,
        actions: Actions,
        pictures: Sequence[ipw.Widget],
        aside: ipw.Widget | None = None,
        file_actions: FileActions | None = None,
    ) -> None:
        """`aside` is a chart that goes with the controls, where the picture is something else."""
        lab: Lab[Any] = owner.model
        common: Actions = {
            "toggle_drawer": lab.toggle_drawer,
            "start_again": lab.ask_to_start_again,
        }
        self.form = Form(owner, __package__, template, {**common, **actions}, file_actions)
        self._subject = styled(Panel({}), "bw-lab-subject")
        self.picture = group("bw-lab-picture", self._subject, *pictures)
        asides = [styled(aside, "bw-lab-aside")] if aside else []
        super().__init__([self.picture, *asides, styled(self.form, "bw-spread")])
        styled(self, "bw-lab-stage")

    def show_subject(self, subject: AnyDie | Rules | None) -> None:
        """Show what the lab is about, until it has results to show."""
        if isinstance(subject, AnyDie):
            self._subject.html = templates.render("dice.html", __package__, dice=dice_svg(subject))
        else:
            self._subject.html = illustration(subject)


class ChartStage(Stage):
    """The stage of a `ChartLab`. Its template extends `chart_lab.html`."""

    def __init__(self, owner: ActivityView[Any], template: str, actions: Actions) -> None:
        model: ChartLab[Any] = owner.model
        self._lab = model
        pool = model.pool
        actions = {
            **predicting(model.predictions),
            **running(model),
            "toggle_answer": model.toggle_answer,
            "download": model.download,
            "download_class_results": model.download_class_results,
            "count_by": model.count_by,
            "choose_mark": model.choose_mark,
            "show_class": model.show_class,
            "name_group": pool.write_name,
            "send_results": pool.send,
            "edit_group": pool.edit,
            "remove_group": pool.ask_to_remove,
            **actions,
        }
        self._chart = ChartView()
        opening = {"open_table": pool.open_table}
        super().__init__(owner, template, actions, [self._chart], file_actions=opening)

    def draw(self, subject: AnyDie | Rules, *, with_chart: bool = True, **values: object) -> None:
        lab = self._lab
        experiments = lab.experiments()
        is_recorded = lab.predictions.recorded
        self.show_subject(None if is_recorded else subject)
        show(self._chart, is_recorded and with_chart)
        if is_recorded and with_chart:
            self._chart.show(*lab.chart(experiments), with_table=not lab.is_busy)
        self.form.draw(can_reveal=lab.can_reveal(experiments), **values)


def predicting(predictions: Predictions) -> Actions:
    return {
        "record": predictions.record,
        "ask_again": predictions.ask_again,
        "toggle_answer": predictions.toggle_answer,
    }


def running(lab: RunningLab[Any]) -> Actions:
    return {"take_step": lab.take_step, "toggle_run": lab.run.toggle, "clear": lab.run.ask_to_clear}
