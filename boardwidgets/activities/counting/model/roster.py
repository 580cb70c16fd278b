"""The nicknames in this browser, their records, and who is playing now."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import lru_cache

from boardwidgets.activities.counting.model.record import CountingRecord, to_file
from boardwidgets.activities.kit.model.site_pupils import SitePupils, least_used_picture
from boardwidgets.digits import current_digits
from boardwidgets.engine.players import TOKENS
from boardwidgets.errors import RulesError, SaveError
from boardwidgets.files import work
from boardwidgets.language import _
from boardwidgets.room.class_lists import refuse_taken
from boardwidgets.ui.device import Device

COUNTING = "counting/"
MOST_NICKNAMES = 200
SEATS = (0, 1)
WHOLE_CLASS = -1
_PUPIL = f"{COUNTING}pupil/"
_PLAYING = f"{COUNTING}playing"
_MUTED = f"{COUNTING}muted"
_PICTURES = f"{COUNTING}pictures"
_WITH_CLASS = f"{COUNTING}whole-class"
OWN_RECORD = f"{COUNTING}own"  # in a live class, where a pupil has one record and can be renamed
OUTSIDE_RECORD = "outside-record"  # in a mark book, the latest that was made outside a room


@dataclass
class Sitting:
    """Kept as two entries, one for who is playing and one for the sound."""

    seated: dict[int, str | None] = field(default_factory=dict)
    answering: int = 0
    muted: bool = False


@dataclass
class ClassOccasion:
    """When the whole class is answering. Another lesson, or another day, is a child's again."""

    lesson: str
    day: str


@dataclass
class Pictures:
    by_nickname: dict[str, str] = field(default_factory=dict)


@lru_cache(4)
def _pictures(text: str) -> Pictures:
    with suppress(SaveError):
        return work.from_text(text, "pictures", Pictures)
    return Pictures()


@lru_cache(4)
def _sitting(text: str) -> Sitting:
    with suppress(SaveError):
        return work.from_text(text, "sitting", Sitting)
    return Sitting()


class Roster:
    """Each record has a place of its own, so two open lessons never overwrite each other's."""

    def __init__(self, device: Device, lesson: str = "") -> None:
        self._device = device
        self._lesson = lesson
        self._guest = CountingRecord()
        self._read: dict[str, tuple[str, CountingRecord]] = {}  # or every tap would parse a record

    @property
    def nicknames(self) -> list[str]:
        if self._device.classroom:
            return [self._device.classroom.name]
        names = (
            name.removeprefix(_PUPIL) for name in self._device.entries if name.startswith(_PUPIL)
        )
        return sorted(names, key=str.casefold)

    @property
    def pictures(self) -> dict[str, str]:
        """By nickname. A child who has none yet is given the one that fewest others have."""
        if classroom := self._device.classroom:
            return {classroom.name: classroom.picture} if classroom.picture else {}
        kept = _pictures(self._device.entries.get(_PICTURES, "")).by_nickname
        nicknames = self.nicknames
        pictures = {name: kept[name] for name in nicknames if kept.get(name) in TOKENS}
        if waiting := [name for name in nicknames if name not in pictures]:
            on_site = SitePupils(self._device).everybody()
            others = [each.picture for each in on_site if not (each.nickname or each.is_class)]
            for name in waiting:
                pictures[name] = least_used_picture([*pictures.values(), *others])
        return pictures

    def keep_pictures(self, chosen: Mapping[str, str] | None = None) -> None:
        """Store them, so that no child's changes when another child comes or goes."""
        pictures = self.pictures | dict(chosen or {})
        text = work.to_text("pictures", Pictures(pictures)) if pictures else None
        if not self._device.classroom and text != self._device.entries.get(_PICTURES):
            self._device.put(_PICTURES, text)

    @property
    def is_at_risk(self) -> bool:
        """Whether there are records that the browser will not promise to keep."""
        return self._device.may_erase and bool(self.nicknames)

    @property
    def muted(self) -> bool:
        return self._setting(_MUTED).muted

    def mute(self, muted: bool) -> None:
        self._device.put(_MUTED, work.to_text("sitting", Sitting(muted=muted)))

    def playing(self, seat: int) -> str | None:
        if self._device.classroom:
            return self._device.classroom.name if seat == 0 else None
        name = self._setting(_PLAYING).seated.get(seat)
        return name if isinstance(name, str) and _PUPIL + name in self._device.entries else None

    @property
    def answering(self) -> int:
        """The seat of the child who answers in activities, or WHOLE_CLASS."""
        if self._device.classroom:
            return 0
        if self._device.entries.get(_WITH_CLASS) == self._occasion():
            return WHOLE_CLASS
        seat = self._setting(_PLAYING).answering
        return seat if seat in SEATS else 0

    def let_answer(self, seat: int) -> None:
        if seat == self.answering:
            return
        if seat == WHOLE_CLASS:
            self._device.put(_WITH_CLASS, self._occasion())
        else:
            self._share_seats([self.playing(at) for at in SEATS], seat)

    def seat_alone(self, nickname: str | None) -> None:
        self._share_seats([nickname, None], 0)

    def seat(self, seat: int, nickname: str | None) -> None:
        before = [self.playing(at) for at in SEATS]
        # A child who is in the other seat swaps over.
        after = [before[seat] if nickname and name == nickname else name for name in before]
        after[seat] = nickname
        self._share_seats(after, 0)

    def newcomers(self, names: Sequence[str]) -> list[str]:
        """Return the names that are not here yet, or refuse them if there is no room."""
        if self._device.classroom:
            raise RulesError(_("In a live class, each child joins with their own name."))
        known = set(map(str.casefold, self.nicknames))
        new = [name for name in names if name.casefold() not in known]
        if len(new) + len(known) > MOST_NICKNAMES:
            raise RulesError(
                _(
                    "A browser keeps %(most)s nicknames at most. Erase some first.",
                    most=MOST_NICKNAMES,
                )
            )
        return new

    def add(self, names: Sequence[str], picture: str = "") -> None:
        """Add all of these nicknames, or none. A picture is for one child who has it already."""
        refuse_taken(names, self.nicknames)
        newcomers = self.newcomers(names)
        self.keep_pictures()
        for name in newcomers:
            self.put(name, CountingRecord())
        self.keep_pictures({names[0]: picture} if picture else None)

    def erase(self, nickname: str) -> None:
        for seat in SEATS:
            if self.playing(seat) == nickname:
                self.seat(seat, None)
        self.keep_pictures()
        self._device.put(_PUPIL + nickname, None)
        self.keep_pictures()

    def text_of(self, nickname: str) -> str:
        if self._device.classroom:
            return self._device.entries.get(OWN_RECORD) or CountingRecord().to_text()
        return self._device.entries[_PUPIL + nickname]

    def record(self, nickname: str) -> CountingRecord:
        text = self.text_of(nickname)
        if self._read.get(nickname, ("",))[0] != text or not text:
            self._read[nickname] = text, CountingRecord.from_text(text)
        return self._read[nickname][1]

    def readable_records(self) -> dict[str, CountingRecord]:
        records = {}
        for name in self.nicknames:
            with suppress(SaveError):
                records[name] = CountingRecord.from_text(self.text_of(name))
        return records

    def download(self, records: Mapping[str, CountingRecord]) -> None:
        self._device.download(f"counting-records-{self._device.today}.json", to_file(records))

    def record_or_guests(self, nickname: str | None) -> CountingRecord:
        """Return a child's record, turned to the page's digits.

        With no nickname, or a damaged record, nothing is kept.
        """
        with suppress(SaveError):
            if nickname in self.nicknames:
                record = self.record(nickname).in_digits(current_digits())
                self._read[nickname] = self._read[nickname][0], record
                return record
        self._guest = self._guest.in_digits(current_digits())
        return self._guest

    def holds(self, nickname: str, *records: CountingRecord) -> bool:
        """Return whether a child's record is one of these. A damaged one is none."""
        with suppress(SaveError):
            return self.record(nickname) in records
        return False

    def put(self, nickname: str, record: CountingRecord) -> None:
        self._read[nickname] = record.to_text(), record
        classroom = self._device.classroom
        self._device.put(OWN_RECORD if classroom else _PUPIL + nickname, self._read[nickname][0])
        if classroom:
            classroom.report_numerals(record.noted_numerals())

    @contextmanager
    def noting(self, nickname: str | None) -> Iterator[CountingRecord]:
        """Yield a child's record, and keep it afterwards."""
        yield (record := self.record_or_guests(nickname))
        if nickname and record is not self._guest:
            self.put(nickname, record)

    def _share_seats(self, seated: Sequence[str | None], answering: int) -> None:
        sitting = Sitting(dict(enumerate(seated)), answering)
        self._device.put(_PLAYING, work.to_text("sitting", sitting))
        if _WITH_CLASS in self._device.entries:
            self._device.put(_WITH_CLASS, None)

    def _occasion(self) -> str:
        return work.to_text("whole-class", ClassOccasion(self._lesson, self._device.today))

    def _setting(self, name: str) -> Sitting:
        return _sitting(self._device.entries.get(name, ""))
