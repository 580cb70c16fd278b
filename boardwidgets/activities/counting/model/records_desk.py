"""The teacher's summary of every nickname in this browser."""

from dataclasses import dataclass
from functools import partial

from boardwidgets.activities.counting.model import erasing, record, summary
from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.counting.model.roster import COUNTING, Roster
from boardwidgets.activities.kit.model.site_pupils import SITE
from boardwidgets.errors import NeedsYesError, SaveError
from boardwidgets.files.tables import Table
from boardwidgets.phrases import listed
from boardwidgets.printing import pages
from boardwidgets.ui.activity import Activity
from boardwidgets.ui.work_store import WORK

EVERYBODY = ""  # which is nobody's nickname


@dataclass
class DeskWork:
    """Empty, since each record is an entry of its own."""


class RecordsDesk(Activity[DeskWork]):
    kind = "records"
    shares = COUNTING, WORK, SITE  # the last two for erasing

    def __init__(self) -> None:
        super().__init__([])
        self.roster = Roster(self.device)
        self.who = EVERYBODY
        self.damage = ""

    def blank(self) -> DeskWork:
        return DeskWork()

    @property
    def has_records(self) -> bool:
        return bool(self.roster.nicknames)

    def refresh(self) -> None:
        self.show(self.who)

    def show(self, nickname: str) -> None:
        self.who = nickname if nickname in self.roster.nicknames else EVERYBODY

    @property
    def checks(self) -> list[str]:
        return list(
            map(summary.check_in_words, self.roster.record_or_guests(self.who).pupil.checks)
        )

    @property
    def _showing(self) -> list[str]:
        return [name for name in self.roster.nicknames if self.who in (EVERYBODY, name)]

    def table(self) -> Table:
        return summary.table({name: each.pupil for name, each in self._records().items()})

    def _records(self) -> dict[str, CountingRecord]:
        pupils = {}
        faults = {}
        for name in self._showing:
            try:
                pupils[name] = self.roster.record(name)
            except SaveError as error:
                faults[name] = error
        self.damage = "".join(
            f"Nothing can be shown or added for {listed(faults)}. {cause}"
            for cause in list(faults.values())[:1]
        )
        return pupils

    def download_records(self) -> None:
        self.roster.download(self._records())

    def open_records(self, content: bytes) -> None:
        opened = record.from_file(content)
        roster = self.roster
        roster.newcomers(list(opened))  # refuses too many
        spelt = {name.casefold(): name for name in roster.nicknames}
        records = {spelt.get(name.casefold(), name): each for name, each in opened.items()}
        differing = [
            name
            for name in records
            if name in roster.nicknames and not roster.holds(name, records[name], CountingRecord())
        ]

        def put(names: list[str]) -> None:
            roster.keep_pictures()
            for name in names:
                roster.put(name, records[name])
            self.message = f"Records opened: {len(names)} of {len(records)}."

        put([name for name in records if name not in differing])
        if differing:
            question = f"This browser has other records of {listed(differing)}. Replace those too?"
            raise NeedsYesError(question, "Yes, replace them", partial(put, list(records)))

    def ask_to_remove(self, check: int) -> None:
        name = self.who
        kept = self.roster.record(name)
        told = summary.check_in_words(kept.pupil.checks[check])
        rest = (
            " It is an old one, so its answers stay in the other lines."
            if kept.is_settled(check)
            else ""
        )

        def remove() -> None:
            with self.roster.noting(name) as now:
                now.remove_check(check)
            self.message = "That check is removed."

        raise NeedsYesError(f"Remove {name}'s check of {told}?{rest}", "Yes, remove it", remove)

    def ask_to_erase(self) -> None:
        question = f"Erase {listed(self._showing)}, and all that is known of them?"
        raise NeedsYesError(question, "Yes, wipe it all", partial(self._erase, self._showing))

    def download(self) -> None:
        self.device.download("counting-summary.csv", self.table().csv())

    def print_summary(self) -> None:
        self.device.print_page(pages.report("Counting summary", self.table()))

    def _erase(self, names: list[str]) -> None:
        erasing.erase(self.device, names)
        self.message = f"Erased {listed(names)}."
