"""The teacher's summary of every nickname in this browser."""

from functools import partial
from html import escape

import ipywidgets as ipw

from boardwidgets.classroom import printing
from boardwidgets.classroom.counting import record, summary
from boardwidgets.classroom.counting.record import CountingRecord
from boardwidgets.errors import SaveError
from boardwidgets.games.checks import listed
from boardwidgets.tables import Table
from boardwidgets.widgets.buttons import Buttons, Key
from boardwidgets.widgets.counting.roster import SHELF, Roster
from boardwidgets.widgets.lesson_widget import LessonWidget
from boardwidgets.widgets.parts import button, group, on_change, show, styled, words

EVERYBODY = ""  # which is nobody's nickname
_ONLY_HERE = (
    "These records are only in this browser, and an iPad may erase them after a week with no "
    "visit. Press <b>Download records</b> after each lesson. To remove a check, show one child."
)


def number_summary() -> "NumberSummary":
    """Return what each nickname knows and mixes up, with buttons to download, print and erase."""
    return NumberSummary()


class NumberSummary(LessonWidget):
    shares = (SHELF,)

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
        on_change(self._who, self.act(lambda: None))
        self._tools = [
            self._who,
            self.button("Download CSV", self._download),
            self.button("Print", self._print),
            self.button("Download records", self._download_records),
            self.button("Erase", self._ask_to_erase),
        ]
        self._checks = styled(Buttons(self.act(self._ask_to_remove)), "bw-groups")
        self._advice = words("bw-hint", _ONLY_HERE)
        self.bridge.listen(file=self.act(self._open_records))
        bar = group("bw-exits", *self._tools, button("Open records", None, "bw-open"))
        parts = self.message, self._damaged, self._cards, self._checks, self._advice
        self.lay_out(group("bw-lab", bar, *parts))

    def follow(self) -> None:
        self.redraw()

    def draw(self) -> None:
        chosen, names = self._who.value, self._roster.nicknames
        self._who.options = [("Everybody", EVERYBODY), *zip(names, names, strict=True)]
        self._who.value = chosen if chosen in names else EVERYBODY
        table = self._table()
        for part in (*self._tools, self._advice):
            show(part, bool(names))
        checks = self._roster.record_or_guests(self._who.value).pupil.checks
        self._checks.items = [
            Key(
                value=at,
                label=(text := f"Remove the check of {summary.check_in_words(check)}"),
                text=text,
            )
            for at, check in enumerate(checks)
        ]
        self._cards.value = (
            printing.cards(table)
            if names
            else "No nicknames yet. Hold <b>Grown-ups</b> under any board or activity to add them."
        )

    @property
    def _showing(self) -> list[str]:
        return [name for name in self._roster.nicknames if self._who.value in (EVERYBODY, name)]

    def _table(self) -> Table:
        return summary.table({name: each.pupil for name, each in self._records().items()})

    def _records(self) -> dict[str, CountingRecord]:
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
        return pupils

    def _download_records(self) -> None:
        name = f"counting-records-{self.bridge.today}.json"
        self.bridge.download(name, record.to_file(self._records()))

    def _open_records(self, content: bytes = b"") -> None:
        opened, roster = record.from_file(content), self._roster
        roster.newcomers(list(opened))  # refuses too many
        spelt = {name.casefold(): name for name in roster.nicknames}
        records = {spelt.get(name.casefold(), name): each for name, each in opened.items()}
        differing = [
            name
            for name in records
            if name in roster.nicknames and not roster.holds(name, records[name], CountingRecord())
        ]

        def put(names: list[str]) -> None:
            for name in names:
                roster.put(name, records[name])
            self.say(f"Records opened: {len(names)} of {len(records)}.")

        put([name for name in records if name not in differing])
        if differing:
            question = f"This browser has other records of {listed(differing)}. Replace those too?"
            self.confirm(question, "Yes, replace them", partial(put, list(records)))

    def _ask_to_remove(self, check: int) -> None:
        name = self._who.value
        kept = self._roster.record(name)
        told = summary.check_in_words(kept.pupil.checks[check])
        rest = (
            " It is an old one, so its answers stay in the other lines."
            if kept.is_settled(check)
            else ""
        )

        def remove() -> None:
            with self._roster.noting(name) as now:
                now.remove_check(check)
            self.say("That check is removed.")

        self.confirm(f"Remove {name}'s check of {told}?{rest}", "Yes, remove it", remove)

    def _ask_to_erase(self) -> None:
        question = f"Erase {listed(self._showing)}, and all that is known of them?"
        self.confirm(question, "Yes, wipe it all", partial(self._erase, self._showing))

    def _download(self) -> None:
        self.bridge.download("counting-summary.csv", self._table().csv())

    def _print(self) -> None:
        self.bridge.print_page(printing.report("Counting summary", self._table()))

    def _erase(self, names: list[str]) -> None:
        for name in names:
            self._roster.erase(name)
        self.say(f"Erased {listed(names)}.")
