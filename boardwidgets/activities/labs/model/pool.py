"""A class's own results in one lab: added, corrected and opened, group by group."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NoReturn

from boardwidgets import checks
from boardwidgets.activities.labs.model import tallies
from boardwidgets.activities.labs.model.experiments import ExperimentLab
from boardwidgets.activities.labs.model.tallies import (
    LONGEST_GROUP_NAME,
    MOST_GROUPS,
    OUR_CLASS,
    Group,
)
from boardwidgets.activities.labs.model.tally_tables import TalliesReader
from boardwidgets.activities.play.model import finished_games
from boardwidgets.analysis.distribution import Distribution
from boardwidgets.errors import NeedsYesError, RulesError
from boardwidgets.files.imports import Import, NeedsPreviewError, Offer
from boardwidgets.phrases import listed
from boardwidgets.ui.classroom import MOST_BOARD_GAMES, Finding

MOST_BOXES = 40


class Pool:
    def __init__(self, lab: ExperimentLab[Any]) -> None:
        self._lab = lab
        self.is_open = False
        self.editing: int | None = None
        self.fills = 0  # counts the times that the form should show `typed` afresh

    @property
    def scores(self) -> Sequence[int]:
        """What has a box of its own. With none, results are typed as a list."""
        die = self._lab.tally_die()
        return die.scores if die else ()

    @property
    def groups(self) -> list[Group]:
        groups: list[Group] = self._lab.work.groups.get(self._lab.tally_key(), [])
        return groups

    @property
    def id(self) -> str:
        return f"results/{self._lab.tally_key()}"

    @property
    def findings(self) -> list[Finding]:
        return [*self._played, *self._typed_findings]

    @property
    def played_tally(self) -> Counter[int]:
        return finished_games.total(self._played)

    @property
    def played_in_words(self) -> str:
        names = map(self._lab.measure().name_of, self.played_tally.elements())
        return listed(names, most=MOST_BOARD_GAMES) if self._played else ""

    @property
    def _played(self) -> list[Finding]:
        """The games that the pupil has finished on one of the lesson's boards."""
        classroom = self._lab.device.classroom
        if not (classroom and self._lab.game_outcome()):
            return []
        return finished_games.played(classroom.findings(self.id))

    @property
    def _typed_findings(self) -> list[Finding]:
        """A group's throws stand or fall together. Each wait or game stands alone."""
        if self.scores:
            return [
                Finding(f"{name}: {self.summary(tally)}", +tally) for name, tally in self.groups
            ]
        shortest = self._shortest
        return [
            Finding(f"{name}: {value}", {value: count}, value >= shortest)
            for name, tally in self.groups
            for value, count in sorted(tally.items())
        ]

    @property
    def in_words(self) -> str:
        typed = (self.summary(tally) for _, tally in self.groups)
        return "; ".join(filter(None, [self.played_in_words, *typed]))

    @property
    def sample(self) -> Distribution | None:
        if (classroom := self._lab.device.classroom) and self._lab.is_shared:
            return Distribution.of_tally(classroom.pooled(self.id))
        return Distribution.of_tally(self._possible(self.total))

    @property
    def total(self) -> Counter[int]:
        """All that was entered here, or came here from a board."""
        return sum((tally for _, tally in self.groups), self.played_tally)

    @property
    def not_counted(self) -> Counter[int]:
        """What was entered here but is not in `sample`, such as a result that is struck out."""
        if (classroom := self._lab.device.classroom) and self._lab.is_shared:
            others = (Counter(finding.tally) for _, finding in classroom.classmates(self.id))
            counted_here = classroom.pooled(self.id) - sum(others, Counter[int]())
            return self.total - counted_here
        return self.total - self._possible(self.total)

    @property
    def typed(self) -> list[str]:
        """The name and the boxes, as the form should begin."""
        if self.editing is None:
            return [""] * (1 + max(1, len(self.scores)))
        name, tally = self.groups[self.editing]
        return [name, *tallies.as_typed(tally, self.scores)]

    def summary(self, tally: Counter[int]) -> str:
        counts = tallies.summary(tally, self.scores)
        if impossible := tally - self._possible(tally):
            return f"{counts}. Not counted, as no throw scores it: {listed(impossible)}"
        return counts

    def toggle(self) -> None:
        self.is_open = not self.is_open
        if self.is_open:
            self._lab.move_focus("group's name")

    def edit(self, group: int | None) -> None:
        self.editing = group
        self.fills = self.fills + 1
        self._lab.move_focus("group's name")

    def store(self, name: str, typed: Sequence[str]) -> None:
        tally = tallies.read_tally(typed, self.scores, self._span)
        word = "Go" if self._lab.device.classroom else "Group"
        name = name.strip() or next(tallies.spare_names((each.name for each in self.groups), word))
        new = Group(checks.short_text("A group's name", name, LONGEST_GROUP_NAME), tally)
        namesake = tallies.earlier_versions(self.groups, [new]).get(0)
        if self.editing is not None and namesake not in (None, self.editing):
            raise RulesError(f"There is another group called {name}. Choose a different name.")
        groups = list(self.groups)
        at = next(at for at in (self.editing, namesake, len(groups)) if at is not None)
        if at < len(groups):
            news = f"{name}: changed, and now has {tally.total():,} on the chart."
        else:
            news = f"{name}: {tally.total():,} added to the chart."
        groups[at : at + 1] = [new]
        finish: Callable[[], None] = partial(self._finish, groups, news)
        too_short = [] if self.scores else sorted(each for each in tally if each < self._shortest)
        if too_short and self._lab.device.classroom:
            news = f"{name}: sent. Your teacher will decide about {listed(too_short)}."
            short = listed(too_short, "or")
            question = f"No game can be as short as {short}. Is that what you counted?"
            finish = partial(self._query, question, partial(self._finish, groups, news))
        if self.editing is None and not tally - self.played_tally:
            question = (
                f"Your games on the board are on the chart already: {self.played_in_words}. "
                "Are these from other games?"
            )
            finish = partial(self._query, question, finish)
        if namesake is not None and self.editing is None:
            raise NeedsYesError(
                f"{name} has results here already. Replace them?", "Yes, replace them", finish
            )
        finish()

    def ask_to_remove(self) -> None:
        if self.editing is not None:
            rest = [each for at, each in enumerate(self.groups) if at != self.editing]
            question = f"Remove the results of {self.groups[self.editing].name}?"
            raise NeedsYesError(
                question, "Yes, remove them", partial(self._finish, rest, "Removed.")
            )

    def open_table(self, content: bytes, name: str = "") -> NoReturn:
        """`name` is for a table that has one group, and does not name it."""
        reader = TalliesReader(self._lab.tally_die(), self._lab.measure().title, self._span)
        raise NeedsPreviewError(
            Import(content, reader), partial(self._offer, name.strip()[:LONGEST_GROUP_NAME])
        )

    @property
    def _span(self) -> Sequence[int]:
        """What a result in a list can be."""
        return self._lab.measure().values or tallies.LENGTHS

    @property
    def _shortest(self) -> int:
        """The least result that can happen, as far as it is known."""
        exact = self._lab.experiments()[0].exact
        return int(exact.shares.nonzero()[0][0]) if exact else 1

    def _query(self, question: str, then: Callable[[], None]) -> NoReturn:
        raise NeedsYesError(question, "Yes, send it", then)

    def _offer(self, name: str, found: list[Group]) -> Offer:
        here = self.groups
        for _, tally in found:  # which refuses too many
            tallies.read_tally(tallies.as_typed(tally, self.scores), self.scores, self._span)
        if len(found) == 1 and not found[0].name:
            found = [found[0]._replace(name=name)]
        if len(here) > 1 and [each.name for each in found] == [OUR_CLASS]:
            # This table has only the sum of the groups.
            note = "This is a whole class, so it would replace all the groups that are here."
            return Offer({"Replace them all": partial(self._take, found)}, note)
        adding, replacing = (
            partial(self._take, tallies.merged(here, found, how)) for how in (False, True)
        )
        if not (earlier := tallies.earlier_versions(here, found)):
            return Offer({"Add these results": adding})
        ways = {"Replace the old results": replacing, "Add as other groups": adding}
        names = listed((here[at].name for at in earlier.values()), most=6)
        if all(
            found[new].name or found[new].tally == here[at].tally for new, at in earlier.items()
        ):
            return Offer(ways, f"Here already: {names}.")
        return Offer(dict(reversed(ways.items())), f"Is this new, or a correction of {names}?")

    def _take(self, groups: list[Group]) -> None:
        results = sum(tally.total() for _, tally in groups)
        self._finish(groups, f"Groups on the chart: {len(groups)}. Results: {results:,}.")

    def _finish(self, groups: list[Group], news: str) -> None:
        if len(groups) > MOST_GROUPS:
            raise RulesError(f"There is room for {MOST_GROUPS} groups. Put some together.")
        self._lab.work.groups[self._lab.tally_key()] = groups
        self._lab.message = news
        self._lab.show_class(True)
        self.edit(None)

    def _possible(self, tally: Counter[int]) -> Counter[int]:
        return +Counter({score: tally[score] for score in self.scores or tally})
