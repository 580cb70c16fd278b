"""The widget for the teacher's summary."""

from boardwidgets.activities.counting.model import summary
from boardwidgets.activities.counting.model.records_desk import RecordsDesk
from boardwidgets.digits import USUAL_DIGITS, digits_name, written
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.form import Form
from boardwidgets.ui.panel import Actions
from boardwidgets.ui.parts import styled


def number_summary() -> "RecordsView":
    """Return what each nickname knows and mixes up, with buttons to download, print and erase.

    Example:
        bw.number_summary()
    """
    return RecordsView(RecordsDesk())


class RecordsView(ActivityView[RecordsDesk]):
    def __init__(self, model: RecordsDesk) -> None:
        super().__init__(model)
        actions: Actions = {
            "show": model.show,
            "download": model.download,
            "print_summary": model.print_summary,
            "download_records": model.download_records,
            "ask_to_erase": model.ask_to_erase,
            "ask_to_remove": model.ask_to_remove,
        }
        files = {"open_records": model.open_records}
        self._form = Form(self, __package__, "records.html", actions, files)
        self.lay_out(styled(self._form, "bw-records"))

    def draw(self) -> None:
        children = {
            name: list(map(summary.findings, record.in_each_digits))
            for name, record in self.model.records().items()
        }
        self._form.draw(
            children=children,
            summary=summary,
            written=written,
            digits_name=digits_name,
            usual_digits=USUAL_DIGITS,
        )
