"""The class page for the nicknames that one browser keeps."""

from collections.abc import Iterator

from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.counting.model.roster import COUNTING, Roster
from boardwidgets.activities.kit.model.site_pupils import PUPILS
from boardwidgets.activities.number_path.model.class_page import ClassPage, Kept
from boardwidgets.activities.number_path.model.number_path import PathWork
from boardwidgets.ui.activity import Activity


class BrowserClass(Activity[PathWork]):
    kind = "path-class"
    shares = COUNTING, PUPILS

    def __init__(self) -> None:
        super().__init__([])
        self.roster = Roster(self.device)
        self.page = ClassPage(self, self)

    def blank(self) -> PathWork:
        return PathWork()

    @property
    def has_records(self) -> bool:
        return bool(self.roster.nicknames)

    @property
    def holds_back(self) -> bool:
        return False

    def download_records(self) -> None:
        self.roster.download(self.roster.readable_records())

    def everybody(self) -> Iterator[Kept]:
        pictures = self.roster.pictures
        # In a live class this would be a pupil's own page, and a level is for the teacher to see.
        for name in () if self.device.classroom else self.roster.nicknames:
            yield Kept(name, name, pictures[name], self.roster.text_of(name))

    def put(self, id_: str, record: CountingRecord) -> None:
        self.roster.put(id_, record)
