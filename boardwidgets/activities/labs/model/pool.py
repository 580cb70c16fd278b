"""A class's own results in one lab: added, corrected and opened, group by group."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NoReturn

from boardwidgets import checks
from boardwidgets.activities.labs.model import tallies
from boardwidgets.activities.labs.model.experiments import ExperimentLab
from boardwidgets.activities.labs.model.results import Tallies
from boardwidgets.activities.labs.model.tallies import (
    LONGEST_GROUP_NAME,
    MOST_GROUPS,
    OUR_CLASS,
    Group,
    shown_name,
)
from boardwidgets.activities.labs.model.tally_tables import TalliesReader
from boardwidgets.activities.play.model import finished_games
from boardwidgets.analysis.distribution import Distribution
from boardwidgets.errors import NeedsYesError, RefusalError, RulesError
from boardwidgets.files.imports import Import, NeedsPreviewError, Offer
from boardwidgets.language import ENGLISH, _, in_language
from boardwidgets.phrases import in_figures, listed
from boardwidgets.ui.classroom import MOST_BOARD_GAMES, Finding

MOST_BOXES = 40


class Pool:
    def __init__(self, lab: ExperimentLab[Any]) -> None:
        self._lab = lab
        self.editing: int | None = None
        self.name = ""  # as typed so far, which a table that names no group takes too
        self.trouble = ""  # with the last thing that was sent
        self.fills = 0  # counts the times that the form has begun afresh

    @property
    def is_possible(self) -> bool:
        return len(self.scores) <= MOST_BOXES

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
    def tallies(self) -> Tallies:
        return Tallies({name: self._possible(tally) for name, tally in self.groups})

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
        typed = (self.summary(tally) for _name, tally in self.groups)
        return "; ".join(filter(None, [self.played_in_words, *typed]))

    @property
    def sample(self) -> Distribution | None:
        if (classroom := self._lab.device.classroom) and self._lab.is_shared:
            return Distribution.of_tally(classroom.pooled(self.id))
        return Distribution.of_tally(self._possible(self.total))

    @property
    def total(self) -> Counter[int]:
        """All that was entered here, or came here from a board."""
        return sum((tally for _name, tally in self.groups), self.played_tally)

    @property
    def not_counted(self) -> Counter[int]:
        """What was entered here but is not in `sample`, such as a result that is struck out."""
        if (classroom := self._lab.device.classroom) and self._lab.is_shared:
            others = (Counter(finding.tally) for _name, finding in classroom.classmates(self.id))
            counted_here = classroom.pooled(self.id) - sum(others, Counter[int]())
            return self.total - counted_here
        return self.total - self._possible(self.total)

    @property
    def typed(self) -> list[str]:
        """The boxes, as the form should begin."""
        if self.editing is None:
            return [""] * max(1, len(self.scores))
        return tallies.as_typed(self.groups[self.editing].tally, self.scores)

    @property
    def summaries(self) -> list[tuple[str, str]]:
        return [(shown_name(name), self.summary(tally)) for name, tally in self.groups]

    def summary(self, tally: Counter[int]) -> str:
        counts = tallies.summary(tally, self.scores)
        if impossible := tally - self._possible(tally):
            return _(
                "%(counts)s. Not counted, as no throw scores it: %(scores)s",
                counts=counts,
                scores=listed(impossible),
            )
        return counts

    def empty_form(self) -> None:
        self.editing = None
        self.name = ""
        self.trouble = ""
        self.fills += 1

    def edit(self, group: int) -> None:
        if group in range(len(self.groups)):
            self.empty_form()
            self.editing = group
            self.name = self.groups[group].name
            self._lab.move_focus("drawer")

    def write_name(self, name: str) -> None:
        self.name = name

    def send(self, fills: int, *typed: str) -> None:
        """A page says which form it showed, so that a second press cannot add the results twice."""
        if fills == self.fills and len(typed) == len(self.typed):
            with self._noting_trouble():
                self._store(tallies.read_tally(typed, self.scores, self._span))

    def ask_to_remove(self) -> None:
        if self.editing is not None:
            rest = [each for at, each in enumerate(self.groups) if at != self.editing]
            name = shown_name(self.groups[self.editing].name)
            question = _("Remove the results of %(group)s?", group=name)
            remove = partial(self._finish, rest, _("Removed."))
            # Translators: "them" is a group's results.
            raise NeedsYesError(question, _("Yes, remove them"), remove)

    def open_table(self, content: bytes) -> None:
        with in_language(ENGLISH):  # which a lab's download is in
            title = self._lab.measure().heading
        reader = TalliesReader(self._lab.tally_die(), title, self._span)
        name = self.name.strip()[:LONGEST_GROUP_NAME]
        with self._noting_trouble():
            raise NeedsPreviewError(Import(content, reader), partial(self._offer, name))

    @contextmanager
    def _noting_trouble(self) -> Iterator[None]:
        """A refusal stays beside the boxes, where a run's news cannot replace it."""
        self.trouble = ""
        try:
            yield
        except RefusalError as refusal:
            self.trouble = refusal.plain_words

    def _store(self, tally: Counter[int]) -> None:
        word = "Go" if self._lab.device.classroom else "Group"
        spare = tallies.spare_names((each.name for each in self.groups), word)
        name = self.name.strip() or next(spare)
        new = Group(checks.short_text(_("A group's name"), name, LONGEST_GROUP_NAME), tally)
        about = {"group": shown_name(name), "count": in_figures(tally.total())}
        namesake = tallies.earlier_versions(self.groups, [new]).get(0)
        if self.editing is not None and namesake not in (None, self.editing):
            raise RulesError(
                _("There is another group called %(group)s. Choose a different name.", **about)
            )
        groups = list(self.groups)
        at = next(at for at in (self.editing, namesake, len(groups)) if at is not None)
        if at < len(groups):
            news = _("%(group)s: changed, and now has %(count)s on the chart.", **about)
        else:
            news = _("%(group)s: %(count)s added to the chart.", **about)
        groups[at : at + 1] = [new]
        finish: Callable[[], None] = partial(self._finish, groups, news)
        too_short = [] if self.scores else sorted(each for each in tally if each < self._shortest)
        if too_short and self._lab.device.classroom:
            news = _(
                "%(group)s: sent. Your teacher will decide about %(results)s.",
                results=listed(too_short),
                **about,
            )
            question = _(
                "No game can be as short as %(results)s. Is that what you counted?",
                results=listed(too_short, "or"),
            )
            finish = partial(self._query, question, partial(self._finish, groups, news))
        if self.editing is None and not tally - self.played_tally:
            question = _(
                "Your games on the board are on the chart already: %(results)s. "
                "Are these from other games?",
                results=self.played_in_words,
            )
            finish = partial(self._query, question, finish)
        if namesake is not None and self.editing is None:
            question = _("%(group)s has results here already. Replace them?", **about)
            raise NeedsYesError(question, _("Yes, replace them"), finish)
        finish()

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
        raise NeedsYesError(question, _("Yes, send it"), then)

    def _offer(self, name: str, found: list[Group]) -> Offer:
        here = self.groups
        for _name, tally in found:  # which refuses too many
            tallies.read_tally(tallies.as_typed(tally, self.scores), self.scores, self._span)
        if len(found) == 1 and not found[0].name:
            found = [found[0]._replace(name=name)]
        if len(here) > 1 and [each.name for each in found] == [OUR_CLASS]:
            # This table has only the sum of the groups.
            note = _("This is a whole class, so it would replace all the groups that are here.")
            return Offer({_("Replace them all"): partial(self._take, found)}, note)
        adding, replacing = (
            partial(self._take, tallies.merged(here, found, how)) for how in (False, True)
        )
        if not (earlier := tallies.earlier_versions(here, found)):
            return Offer({_("Add these results"): adding})
        ways = {_("Replace the old results"): replacing, _("Add as other groups"): adding}
        names = listed((shown_name(here[at].name) for at in earlier.values()), most=6)
        if all(
            found[new].name or found[new].tally == here[at].tally for new, at in earlier.items()
        ):
            return Offer(ways, _("Here already: %(groups)s.", groups=names))
        question = _("Is this new, or a correction of %(groups)s?", groups=names)
        return Offer(dict(reversed(ways.items())), question)

    def _take(self, groups: list[Group]) -> None:
        results = sum(tally.total() for _name, tally in groups)
        counts = {"groups": len(groups), "results": in_figures(results)}
        self._finish(groups, _("Groups on the chart: %(groups)s. Results: %(results)s.", **counts))

    def _finish(self, groups: list[Group], news: str) -> None:
        if len(groups) > MOST_GROUPS:
            raise RulesError(
                _("There is room for %(most)s groups. Put some together.", most=MOST_GROUPS)
            )
        self._lab.work.groups[self._lab.tally_key()] = groups
        self._lab.message = news
        self._lab.show_class(True)
        self.empty_form()
        self._lab.move_focus("drawer")

    def _possible(self, tally: Counter[int]) -> Counter[int]:
        return +Counter({score: tally[score] for score in self.scores or tally})
