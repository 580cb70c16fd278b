"""The widget for the teacher's summary."""

from html import escape

from boardwidgets.activities.counting.model.records_desk import EVERYBODY, RecordsDesk
from boardwidgets.activities.counting.view.frame import AT_RISK
from boardwidgets.printing.pages import cards
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.buttons import Buttons, Key
from boardwidgets.ui.parts import choice, group, on_change, open_button, show, status, styled, words

_HOW_TO_REMOVE = "To remove a check, show one child."
_NOBODY_YET = "No nicknames yet. Hold <b>Grown-ups</b> under any board or activity to add them."


def number_summary() -> "RecordsView":
    """Return what each nickname knows and mixes up, with buttons to download, print and erase.

    Example:
        bw.number_summary()
    """
    return RecordsView(RecordsDesk())


class RecordsView(ActivityView[RecordsDesk]):
    def __init__(self, model: RecordsDesk) -> None:
        super().__init__(model)
        self._cards = words("bw-summary")
        self._damaged = status("bw-warning")
        self._who = styled(choice("Show", {}), "bw-whose")
        on_change(self._who, self.act(lambda: model.show(self._who.value)))
        self._tools = [
            self._who,
            self.button("Download CSV", model.download),
            self.button("Print", model.print_summary),
            self.button("Download records", model.download_records),
            self.button("Erase", model.ask_to_erase),
        ]
        self._checks = styled(Buttons(self.act(model.ask_to_remove)), "bw-groups")
        self._advice = words("bw-hint", _HOW_TO_REMOVE)
        self._at_risk = status("bw-warning")
        bar = group(
            "bw-exits", *self._tools, open_button("Open records", self.act(model.open_records))
        )
        parts = self.message, self._damaged, self._cards, self._checks, self._advice
        self.lay_out(group("bw-lab", bar, self._at_risk, *parts))

    def draw(self) -> None:
        model = self.model
        names = self.model.roster.nicknames
        self._who.options = [("Everybody", EVERYBODY), *zip(names, names, strict=True)]
        self._who.value = model.who
        for part in (*self._tools, self._advice):
            show(part, bool(names))
        self._at_risk.value = AT_RISK if model.roster.is_at_risk else ""
        show(self._at_risk, model.roster.is_at_risk)
        labels = (f"Remove the check of {check}" for check in model.checks)
        self._checks.items = [
            Key(value=at, label=text, text=text) for at, text in enumerate(labels)
        ]
        table = model.table()
        self._cards.value = cards(table) if names else _NOBODY_YET
        self._damaged.value = escape(model.damage)
