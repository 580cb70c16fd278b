"""The teacher's summary of every nickname in this browser."""

from html import escape

import ipywidgets as ipw

from boardwidgets.classroom import printing
from boardwidgets.classroom.counting import summary
from boardwidgets.errors import SaveError
from boardwidgets.games.checks import listed
from boardwidgets.tables import Table
from boardwidgets.widgets.counting.roster import SHELF, Roster
from boardwidgets.widgets.lesson_widget import LessonWidget
from boardwidgets.widgets.parts import group, on_change, show, styled, words

EVERYBODY = ""  # which is nobody's nickname


def number_summary() -> "NumberSummary":
    """Return what each nickname knows and mixes up, with buttons to download, print and erase."""
    return NumberSummary()


class NumberSummary(LessonWidget):
    shares = SHELF

    def __init__(self) -> None:
        super().__init__()
        self._roster = Roster(self.bridge)
        self._cards, self._damaged = words("bw-summary"), words("bw-message bw-warning")
        self._who = styled(
            ipw.Dropdown(
                description="Show",
            ),
            "bw-inline bw-whose",
        )
        on_change(self._who, self.act(self.relent))
        warning = "This erases the nicknames showing, and all that is known of them."
        self._tools = group(
            "bw-exits",
            self._who,
            self.button("Download CSV", self._download),
            self.button("Print", self._print),
            self.wiping_button("Erase", self._erase, warning=warning),
        )
        self.bridge.listen(shared=self._hear_news)
        self.lay_out(group("bw-lab", self._tools, self.message, self._damaged, self._cards))

    def draw(self) -> None:
        chosen, names = self._who.value, self._roster.nicknames
        self._who.options = [("Everybody", EVERYBODY), *zip(names, names, strict=True)]
        self._who.value = chosen if chosen in names else EVERYBODY
        table = self._table()
        show(self._tools, bool(names))
        self._cards.value = (
            printing.cards(table)
            if names
            else "No nicknames yet. Hold <b>Grown-ups</b> under any board or activity to add them."
        )

    @property
    def _showing(self) -> list[str]:
        return [name for name in self._roster.nicknames if self._who.value in (EVERYBODY, name)]

    def _table(self) -> Table:
        pupils, faults = {}, {}
        for name in self._showing:
            try:
                pupils[name] = self._roster.record(name)
            except SaveError as error:
                faults[name] = error
        self._damaged.value = "".join(
            escape(f"Nothing can be shown or added for {listed(faults)}. {cause}")
            for cause in list(faults.values())[:1]
        )
        return summary.table(pupils)

    def _hear_news(self, news: dict[str, str | None]) -> None:
        self.bridge.hear(news)
        self.redraw()

    def _download(self) -> None:
        self.bridge.download("counting-summary.csv", self._table().csv())

    def _print(self) -> None:
        self.bridge.print_page(printing.report("Counting summary", self._table()))

    def _erase(self) -> None:
        for name in (names := self._showing):
            self._roster.erase(name)
        self.say(f"Erased {listed(names)}.")
