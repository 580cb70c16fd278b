"""The teacher's summary of every nickname in this browser."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from boardwidgets.activities.counting.model import erasing, record, summary
from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.counting.model.roster import COUNTING, Roster
from boardwidgets.activities.kit.model.site_pupils import SITE
from boardwidgets.errors import NeedsYesError, SaveError
from boardwidgets.files.tables import Table
from boardwidgets.language import _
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
        if self.who not in self.roster.nicknames:
            self.who = EVERYBODY

    def show(self, nickname: str) -> None:
        self.who = nickname
        self.move_focus("records")

    @property
    def checks(self) -> list[str]:
        return [summary.check_in_words(part.pupil.checks[at]) for part, at in self._checks()]

    def _checks(self) -> list[tuple[CountingRecord, int]]:
        """Return where each of the showing child's checks is kept, in all of their digits."""
        with suppress(SaveError):
            if self.who in self.roster.nicknames:
                parts = self.roster.record(self.who).in_each_digits
                return [(part, at) for part in parts for at in range(len(part.pupil.checks))]
        return []

    @property
    def _showing(self) -> list[str]:
        return [name for name in self.roster.nicknames if self.who in (EVERYBODY, name)]

    def table(self) -> Table:
        return summary.table(self.records())

    def records(self) -> dict[str, CountingRecord]:
        """Return those who are showing, and note in `damage` any whose record cannot be read."""
        pupils = {}
        faults = {}
        for name in self._showing:
            try:
                pupils[name] = self.roster.record(name)
            except SaveError as error:
                faults[name] = error
        self.damage = ""
        if faults:
            lost = _("Nothing can be shown or added for %(names)s.", names=listed(faults))
            self.damage = f"{lost} {next(iter(faults.values()))}"
        return pupils

    def download_records(self) -> None:
        self.roster.download(self.records())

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
            self.message = _(
                "Records opened: %(count)s of %(total)s.", count=len(names), total=len(records)
            )

        put([name for name in records if name not in differing])
        if differing:
            question = _(
                "This browser has other records of %(names)s. Replace those too?",
                names=listed(differing),
            )
            # Translators: "them" may be records, answers or results, so a bare verb is safest.
            raise NeedsYesError(question, _("Yes, replace them"), partial(put, list(records)))

    def ask_to_remove(self, check: int) -> None:
        if check not in range(len(self.checks)) or self.who == EVERYBODY:
            return
        name = self.who
        # Translators: check is a short test's date and results.
        question = _("Remove %(name)s's check of %(check)s?", name=name, check=self.checks[check])
        part, place = self._checks()[check]
        if part.is_settled(place):
            old = _("It is an old one, so its answers stay in the other lines.")
            question = f"{question} {old}"

        def remove() -> None:
            if name not in self.roster.nicknames:
                return
            now = self.roster.record(name)
            for each in now.in_each_digits:
                if each.digits == part.digits:
                    each.remove_check(place)
            self.roster.put(name, now)
            self.message = _("That check is removed.")

        # Translators: "it" may be a test or a result, so a bare verb is safest.
        raise NeedsYesError(question, _("Yes, remove it"), remove)

    def ask_to_erase(self) -> None:
        question = _("Erase %(names)s, and all that is known of them?", names=listed(self._showing))
        raise NeedsYesError(question, _("Yes, wipe it all"), partial(self._erase, self._showing))

    def download(self) -> None:
        self.device.download("counting-summary.csv", self.table().csv())

    def print_summary(self) -> None:
        self.device.print_page(pages.report(_("Counting summary"), self.table()))

    def _erase(self, names: list[str]) -> None:
        erasing.erase(self.device, names)
        self.message = _("Erased %(names)s.", names=listed(names))
