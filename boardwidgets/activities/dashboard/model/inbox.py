"""Hand-ins and counting records on their way into a class, and whose each one is."""

import time
from collections import Counter
from datetime import datetime

from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.dashboard.model.numerals import merge_record
from boardwidgets.errors import SaveError, StepError
from boardwidgets.ids import id_from
from boardwidgets.language import _, ngettext
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.mark_book.hand_ins import HandIn
from boardwidgets.mark_book.homework import add_hand_in, check_hand_in
from boardwidgets.mark_book.members import Member
from boardwidgets.mark_book.names import same_name, tidy_name
from boardwidgets.mark_book.strangers import LEFT_OUT, NEW, UNDECIDED, Doubt, Unmatched
from boardwidgets.phrases import listed

MOST_WAITING = 400  # files


class Inbox:
    """Work from an author who has been matched goes straight in. The rest waits for the teacher."""

    def __init__(self, book: MarkBook, class_id: str) -> None:
        self._book = book
        self._register = book.register
        self.class_id = class_id
        self.strangers: dict[str, Unmatched] = {}
        self.received: dict[str, Member] = {}  # by id
        # Why, by the file's name. They are kept because the next file's news replaces an error.
        self.refused: dict[str, str] = {}
        self.latest_sitting: str | None = None
        self.file_names: dict[str, str] = {}  # by stranger
        self._waiting: dict[str, list[HandIn]] = {}

    @property
    def waiting(self) -> list[HandIn]:
        return [work for files in self._waiting.values() for work in files]

    def take(self, work: HandIn, file_name: str = "") -> None:
        name = tidy_name(work.name, _("The pupil's name"))
        check_hand_in(self._book, work)
        self._check_class(work)
        if work.record:
            CountingRecord.from_text(work.record)  # which refuses a damaged one
        if work.author and (pupil := self._register.known_as(work.author)):
            self._add(pupil, work)
            return
        if sum(map(len, self._waiting.values())) >= MOST_WAITING:
            raise StepError(
                ngettext(
                    "%(num)s file is waiting. Add that before you open more.",
                    "%(num)s files are waiting. Add those before you open more.",
                    MOST_WAITING,
                )
            )
        id_ = work.author or id_from(work.to_text())
        self._waiting.setdefault(id_, []).append(work)
        if id_ not in self.strangers:
            self.file_names[id_] = file_name
            self.strangers[id_] = self._stranger(id_, name, work)
            self._query_namesakes()

    def take_over(self, other: "Inbox") -> None:
        """Have the files that were waiting for another class."""
        for id_, files in other._waiting.items():
            file_name = other.file_names[id_]
            try:
                for work in files:
                    self._check_class(work)
            except SaveError as refusal:
                self.refused[file_name] = refusal.plain_words
                continue
            self._waiting[id_] = files
            self.file_names[id_] = file_name
            self.strangers[id_] = self._stranger(id_, other.strangers[id_].name, files[0])
        self._query_namesakes()

    def follow_register(self) -> None:
        """Suggest afresh if the class has changed, as when its list comes after the files."""
        if not self.strangers:
            return
        pupils = self._candidates()
        outdated = [each for each in self.strangers.values() if each.candidates != pupils]
        for old in outdated:
            self.strangers[old.id] = self._stranger(old.id, old.name, self._waiting[old.id][0])
        self._query_namesakes()
        for old in outdated:
            if old.is_chosen:
                self.strangers[old.id].choose(old.choice)

    def refusals_in_words(self) -> list[str]:
        files: dict[str, list[str]] = {}  # by reason
        for name, reason in self.refused.items():
            files.setdefault(reason, []).append(name or _("a file"))
        return [
            _("Not added: %(files)s. %(reason)s", files=listed(names, most=5), reason=reason)
            for reason, names in files.items()
        ]

    def doubled(self) -> list[str]:
        """Return the names of the pupils whom the teacher has chosen for two different authors."""
        authors = (id_ for id_, files in self._waiting.items() if files[0].author)
        chosen = Counter(self.strangers[id_].choice for id_ in authors)
        return [each.name for each in self._register.pupils(self.class_id) if chosen[each.id] > 1]

    def settle(self) -> None:
        """Add all that is waiting, as the teacher has matched it."""
        if undecided := [each for each in self.strangers.values() if each.choice == UNDECIDED]:
            raise StepError(_("Say who %(name)s is first.", name=undecided[0].name))
        for stranger in list(self.strangers.values()):
            if stranger.choice != LEFT_OUT:
                with self._book.database.together():
                    self._add_all_of(stranger)
            del self.strangers[stranger.id], self._waiting[stranger.id]
            del self.file_names[stranger.id]

    def _check_class(self, work: HandIn) -> None:
        """Its author must not be matched with a child of the same name in another class."""
        homework = self._book.homework.find(work.homework)
        own = self._register.school_class(homework.class_id) if homework else None
        if own and own.id != self.class_id and not self._register.known_as(work.author):
            raise SaveError(
                _(
                    "That is homework for %(group)s. Choose that class, and open the file again.",
                    group=own.shown_name,
                )
            )

    def _candidates(self) -> list[tuple[str, str]]:
        return [(each.id, each.name) for each in self._register.pupils(self.class_id)]

    def _stranger(self, id_: str, name: str, work: HandIn) -> Unmatched:
        candidates = self._candidates()
        alike = self._register.namesakes(self.class_id, name)
        if self._register.was_erased(id_):
            doubt = Doubt.ERASED
            choice = LEFT_OUT
        elif known := self._register.known_as(id_):  # from a mark book that was merged in since
            doubt = Doubt.MATCHED
            choice = known if known in dict(candidates) else LEFT_OUT
        elif not alike:
            doubt = Doubt.FIRST_FILE
            choice = NEW
        elif len(alike) > 1 or (work.author and self._register.has_alias(alike[0].id)):
            doubt = Doubt.NAMESAKE
            choice = UNDECIDED
        else:
            doubt = Doubt.FIRST_FILE
            choice = alike[0].id
        about = _about(work)
        if file_name := self.file_names[id_]:  # which is often all that tells namesakes apart
            # Translators: work is a sentence that says what the file holds.
            about = _("From %(file)s. %(work)s", file=file_name, work=about)
        return Unmatched(id_, name, doubt, candidates, choice, about=about)

    def _query_namesakes(self) -> None:
        uses = Counter(same_name(each.name) for each in self.strangers.values())
        for each in self.strangers.values():
            if uses[same_name(each.name)] > 1 and each.doubt == Doubt.FIRST_FILE:
                each.doubt = Doubt.NAMESAKE
                each.choice = UNDECIDED

    def _add_all_of(self, stranger: Unmatched) -> None:
        known = self._register.pupil(stranger.choice)
        pupil = known or self._register.add_namesake(self.class_id, stranger.name)
        for work in self._waiting[stranger.id]:
            if work.author:
                self._register.add_alias(work.author, pupil.id)
            self._add(pupil.id, work)

    def _add(self, pupil: str, work: HandIn) -> None:
        with self._book.database.together():
            sitting = add_hand_in(self._book, pupil, work)
            if work.record:
                merge_record(self._book, pupil, CountingRecord.from_text(work.record))
        if self._register.class_of(pupil) == self.class_id:
            self.latest_sitting = sitting
        if member := self._register.pupil(pupil):
            self.received[pupil] = member


def _about(work: HandIn) -> str:
    """Return what helps a teacher to tell two files of one name apart."""
    times = [attempt.at for noted in work.prompts.values() for attempt in noted.attempts]
    if not times:
        return _("Counting record") if work.record else work.title
    last_worked = datetime.fromtimestamp(min(max(times), time.time()))
    # Translators: num is how many questions were answered.
    return ngettext(
        "%(lesson)s: %(num)s answered, the last on %(day)s at %(time)s",
        "%(lesson)s: %(num)s answered, the last on %(day)s at %(time)s",
        work.answered,
        lesson=work.title,
        day=f"{last_worked:%Y-%m-%d}",
        time=f"{last_worked:%H:%M}",
    )
