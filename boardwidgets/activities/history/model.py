"""A pupil judges each entry of the timeline and the family tree, and then sees its standing."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from boardwidgets import checks
from boardwidgets.activities.history.entries import BY_ID, ENTRIES, Entry
from boardwidgets.language import _, gettext_noop
from boardwidgets.strategy.share_chart import score_tally
from boardwidgets.ui.activity import Activity
from boardwidgets.ui.classroom import Finding, Prompt, Reply, insist_on_release, may_reveal

VIEWS = "timeline", "tree"
GRADES = "attested", "unsettled", "legend"

# Translators: how many cards of the timeline a pupil judged in the same way as its authors.
_AGREED = gettext_noop("%(agreed)s of %(judged)s as we did")


@dataclass
class TimelineWork:
    view: str = ""  # none until one is chosen, since its dates would give away a vote's answer
    entry: str = ""
    judged: dict[str, str] = field(default_factory=dict)  # the pupil's grade for each entry


class Timeline(Activity[TimelineWork]):
    kind = "timeline"

    def __init__(self) -> None:
        super().__init__([])

    def blank(self) -> TimelineWork:
        return TimelineWork()

    @property
    def chosen(self) -> Entry | None:
        return BY_ID.get(self.work.entry)

    @property
    def is_held_back(self) -> bool:
        return not may_reveal(self.device.classroom)

    @property
    def view(self) -> str:
        return self.work.view if self.work.view in VIEWS and not self.is_held_back else ""

    def refresh(self) -> None:
        self.message = _("Your teacher will open the timeline.") if self.is_held_back else ""

    def grade_of(self, entry: Entry) -> str:
        """Return our grade, but only once the pupil has given theirs."""
        return entry.grade if entry.id in self.work.judged else ""

    def judge(self, grade: str) -> None:
        if self.view and self.chosen is not None and grade in GRADES:
            self.work.judged.setdefault(self.work.entry, grade)
            self.move_focus("detail")

    def replies(self) -> Iterator[Reply]:
        judged = self.work.judged
        agreed = sum(judged.get(each.id) == each.grade for each in ENTRIES)
        given = _AGREED % {"agreed": agreed, "judged": len(judged)} if judged else None
        findings = [Finding("score", score_tally(agreed, len(judged)))] if judged else []
        prompt = Prompt("judged", "round", gettext_noop("Timeline cards judged"))
        yield Reply(prompt, given, findings=findings)

    def turn_to(self, view: str) -> None:
        insist_on_release(self.device.classroom)
        self.work.view = checks.one_of("A view", view, VIEWS)
        self.work.entry = ""  # on a phone, an open card would hide the view

    def choose(self, entry_id: str) -> None:
        self.work.entry = checks.one_of("An entry", entry_id, list(BY_ID))
        self.move_focus("detail")

    def put_back(self) -> None:
        if self.chosen:
            self.move_focus(f"card-{self.chosen.id}")
        self.work.entry = ""
