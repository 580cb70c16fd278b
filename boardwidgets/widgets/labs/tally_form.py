"""Where a class types in its real results, group by group."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from html import escape

import ipywidgets as ipw

from boardwidgets.analysis.distribution import Distribution
from boardwidgets.classroom import tallies
from boardwidgets.classroom.tallies import LONGEST_GROUP_NAME, MOST_GROUPS, OUR_CLASS, Group
from boardwidgets.classroom.tally_tables import TalliesReader
from boardwidgets.drawing.histograms import Measure
from boardwidgets.errors import RefusalError, RulesError
from boardwidgets.games import checks
from boardwidgets.games.dice import AnyDie
from boardwidgets.imports import Import
from boardwidgets.widgets.buttons import Buttons, Key
from boardwidgets.widgets.lesson_widget import LessonWidget
from boardwidgets.widgets.parts import button, close_all, entry, group, show, styled, words
from boardwidgets.widgets.preview import Offer

MOST_BOXES = 40


class TallyForm(ipw.Box):
    def __init__(self, owner: LessonWidget) -> None:
        self._owner, self._key = owner, ""
        self._editing: int | None = None
        self._read_from: object = None
        self.groups: list[Group] = []
        self.sample: Distribution | None = None
        self._how, self._boxes = words("bw-ask"), group("bw-boxes")
        self._name = styled(entry("Group's name"), "bw-group-name")
        self._add = button("", self._acting(self._store_group), "bw-primary bw-submit")
        self._remove = owner.button("Remove this group", self._ask_to_drop)
        self._keys = styled(Buttons(owner.act(self._edit)), "bw-groups")
        owner.bridge.take_files(".bw-tallies", self._acting(self._open_table))
        actions = group(
            "bw-exits", self._add, self._remove, button("Open a spreadsheet", None, "bw-open")
        )
        self.message = words("bw-message bw-warning")
        form = group("bw-entry", self._name, self._boxes, actions)
        super().__init__([self._how, form, self.message, self._keys])
        styled(self, "bw-card bw-tallies bw-takes-cells")

    def collect(self, key: str, die: AnyDie | None, measure: Measure) -> None:
        """Ask for a count of each score of a die; with none, for a list of results."""
        if key != self._key:
            self._key, self._die, self._measure, self._editing = key, die, measure, None
            self._scores = die.scores if die else ()
            old = self._boxes.children
            labels = [f"{score}" for score in self._scores[:MOST_BOXES]] or [measure.title]
            self._boxes.children = [entry(label) for label in labels]
            for box in old:
                close_all(box)
        self._read_groups()
        how = (
            f"how many times each came up ({escape(measure.title.lower())})"
            if die
            else "each result, with spaces between"
        )
        self._how.value = (
            f"<b>Our own results.</b> For each group, type {how}. "
            "You can also paste cells from a spreadsheet into any box."
        )
        self._add.description = "Add this group" if self._editing is None else "Save the correction"
        show(self._remove, self._editing is not None)
        self._keys.items = [
            Key(value=index, text=(text := f"Correct {name}: {self._summary(tally)}"), label=text)
            for index, (name, tally) in enumerate(self.groups)
        ]

    @property
    def _stored(self) -> list[list[str]]:
        return self._owner.work.groups.get(self._key, [])

    def _read_groups(self) -> None:
        if self._read_from == (now := (self._key, [list(typed) for typed in self._stored])):
            return
        self._read_from, self._editing = now, None
        # The first release had a box for every number in the range, even one that nothing scores.
        boxes = {len(each): each for each in (self._measure.values, self._scores)}
        self.groups = [
            Group(name, tallies.read_tally(typed, boxes.get(len(typed), ())))
            for name, *typed in self._stored
        ]
        self.sample = tallies.pooled(self._possible(tally) for _, tally in self.groups)

    def _possible(self, tally: Counter[int]) -> Counter[int]:
        return +Counter({score: tally[score] for score in self._scores or tally})

    def _summary(self, tally: Counter[int]) -> str:
        counts = tallies.summary(tally, self._scores)
        if impossible := tally - self._possible(tally):
            return f"{counts}. Not counted, as no throw scores it: {checks.listed(impossible)}"
        return counts

    def _acting(self, change: Callable[..., None]) -> Callable[..., None]:
        def tried(*given: object) -> None:
            try:
                change(*given)
            except RefusalError as refusal:
                self.message.value = escape(refusal.plain_words)  # here, far below the chart

        return self._owner.act(tried)

    def _store_group(self) -> None:
        tally = tallies.read_tally([box.value for box in self._boxes.children], self._scores)
        name = self._name.value.strip() or next(tallies.spare_names(n for n, _ in self.groups))
        new = Group(checks.short_text("A group's name", name, LONGEST_GROUP_NAME), tally)
        namesake = tallies.earlier_versions(self.groups, [new]).get(0)
        if self._editing is not None and namesake not in (None, self._editing):
            raise RulesError(f"There is another group called {name}. Choose a different name.")
        groups, at = list(self.groups), len(self.groups) if self._editing is None else self._editing
        at = at if namesake is None else namesake
        groups[at : at + 1] = [new]
        finish = partial(self._finish, groups, f"{name}: {tally.total():,} on the chart.")
        if namesake is not None and self._editing is None:
            question = f"{name} has results here already. Replace them?"
            self._owner.confirm(question, "Yes, replace them", finish)
        else:
            finish()

    def _open_table(self, content: bytes = b"") -> None:
        reader = TalliesReader(self._die, self._measure.title)
        self._owner.preview(Import(content, reader), self._offer)

    def _offer(self, found: list[Group]) -> Offer:
        if len(found) == 1 and not found[0].name:
            found = [found[0]._replace(name=self._name.value.strip()[:LONGEST_GROUP_NAME])]
        if self.groups[1:] and [name for name, _ in found] == [OUR_CLASS]:
            # An older download has only the sum of the groups.
            note = "This is a whole class, so it would replace all the groups that are here."
            return Offer({"Replace them all": self._taking(found)}, note)
        adding = self._taking(tallies.merged(self.groups, found, replacing=False))
        if not (earlier := tallies.earlier_versions(self.groups, found)):
            return Offer({"Add these results": adding})
        replacing = self._taking(tallies.merged(self.groups, found, replacing=True))
        ways = {"Replace the old results": replacing, "Add as other groups": adding}
        is_sure = all(
            found[new].name or found[new].tally == self.groups[at].tally
            for new, at in earlier.items()
        )
        names = checks.listed((self.groups[at].name for at in earlier.values()), most=6)
        if is_sure:
            return Offer(ways, f"Here already: {names}.")
        return Offer(dict(reversed(ways.items())), f"Is this new, or a correction of {names}?")

    def _taking(self, groups: list[Group]) -> Callable[..., None]:
        results = sum(tally.total() for _, tally in groups)
        news = f"Groups on the chart: {len(groups)}. Results: {results:,}."
        return self._acting(partial(self._finish, groups, news))

    def _ask_to_drop(self) -> None:
        if self._editing is not None:
            rest = [each for at, each in enumerate(self.groups) if at != self._editing]
            question = f"Remove the results of {self.groups[self._editing].name}?"
            self._owner.confirm(
                question, "Yes, remove them", lambda: self._finish(rest, "Removed.")
            )

    def _edit(self, index: int) -> None:
        self._editing, (name, tally) = index, self.groups[index]
        self._fill([name, *tallies.as_typed(tally, self._scores)])

    def _finish(self, groups: list[Group], news: str) -> None:
        if len(groups) > MOST_GROUPS:
            raise RulesError(f"There is room for {MOST_GROUPS} groups. Put some together.")
        stored = []
        for each in groups:
            if each in self.groups:
                stored.append(self._stored[self.groups.index(each)])
            else:
                typed = tallies.as_typed(each.tally, self._scores)
                tallies.read_tally(typed, self._scores)  # refuses more than a group can hold
                stored.append([each.name, *typed])
        self._owner.work.groups[self._key], self._editing = stored, None
        self._owner.say(news)
        self._fill([""] * (1 + len(self._boxes.children)))

    def _fill(self, texts: Sequence[str]) -> None:
        self.message.value = ""
        for box, text in zip([self._name, *self._boxes.children], texts, strict=True):
            box.value = text
        self._owner.bridge.move_focus(".bw-group-name input")
