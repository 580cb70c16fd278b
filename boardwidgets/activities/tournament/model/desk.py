"""All that a host can do to a tournament, wherever it is played. It asks before losing anything."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NoReturn, Protocol

from boardwidgets.activities.tournament.model import document
from boardwidgets.activities.tournament.model.contest import Contest, TableGame
from boardwidgets.activities.tournament.model.results import read_places, read_turns
from boardwidgets.activities.tournament.model.standings import standings_table
from boardwidgets.activities.tournament.model.tournament import Tournament
from boardwidgets.engine.players import shown_name
from boardwidgets.errors import NeedsYesError, StepError
from boardwidgets.language import _, ngettext
from boardwidgets.phrases import listed
from boardwidgets.ui.device import Device

Change = Callable[[], object]


class HostsPage(Protocol):
    """What a desk needs of the page that it is on."""

    device: Device

    @property
    def tournament(self) -> Tournament | None:
        """The one that is open, which another page may replace at any moment."""

    def say(self, text: str) -> None:
        """Confirm what the host has just done."""

    def show_tables(self) -> None:
        """Turn to the round that the desk is showing."""


class Desk:
    """Each host's page has its own. Actions take text, as it comes from a page."""

    def __init__(self, page: HostsPage) -> None:
        self._page = page
        self._chosen_round: int | None = None
        self._editing: TableGame | None = None

    def actions(self) -> list[Callable[..., object]]:
        """Return those that a template may ask for."""
        return [
            self.show_round,
            self.edit,
            self.cancel_editing,
            self.save_result,
            self.remove_result,
            self.next_round,
            self.deal_again,
            self.finish,
        ]

    @property
    def tournament(self) -> Tournament:
        if not self._page.tournament:
            raise StepError(_("There is no tournament yet. Press Set up."))
        return self._page.tournament

    @property
    def contest(self) -> Contest:
        return self.tournament.contest

    @property
    def deal_id(self) -> str:
        """Names the latest deal, so that a tap meant for an earlier one does nothing."""
        if not self._page.tournament:
            return ""
        return f"{len(self.contest.rounds)}/{self.contest.seed}"

    @property
    def round(self) -> int:
        """The number of the one that is showing."""
        latest = len(self.contest.rounds)
        return min(self._chosen_round or latest, latest)

    @property
    def round_names(self) -> dict[int, str]:
        numbers = range(1, len(self.contest.rounds) + 1)
        return {number: _("Round %(round)s", round=number) for number in numbers}

    @property
    def games(self) -> list[TableGame]:
        return self.contest.rounds[self.round - 1]

    @property
    def editing(self) -> TableGame | None:
        """The game whose result is being entered by hand, unless it has been dealt away."""
        games = self.contest.games if self._page.tournament else ()
        return next((game for game in games if game is self._editing), None)

    @property
    def can_finish(self) -> bool:
        contest = self.contest
        has_begun = len(contest.rounds) > 1 or not contest.is_unplayed
        return has_begun and not (contest.knockout or contest.over)

    def show_round(self, number: str) -> None:
        self._chosen_round = int(number) if number.isdecimal() else None
        self._editing = None
        self._page.show_tables()

    def show_latest_round(self) -> None:
        self.forget_choices()
        self._page.show_tables()

    def edit(self, table: str) -> None:
        games = (game for game in self.games if str(game.fixture.table) == table)
        self._editing = next(games, None)

    def cancel_editing(self) -> None:
        self.close_form()
        self._page.show_tables()

    def close_form(self) -> None:
        self._editing = None

    def forget_choices(self) -> None:
        """Show the latest round, with no form open."""
        self._chosen_round = None
        self._editing = None

    def enter_code(self, code: str) -> None:
        self._announce(self.tournament.enter_code(code, self.editing))

    def save_result(self, *boxes: str) -> None:
        """Take the form for a result by hand: a place for each seat, then the winner's turns."""
        game = self.editing
        if not game or len(boxes) != len(game.seated) + 1:
            return
        places = read_places(boxes[:-1])
        turns = read_turns(boxes[-1])

        def save() -> None:
            self.tournament.enter_by_hand(game, places, turns)
            self._announce(game)

        warnings = []
        if self.contest.is_latest(game) and game.fixture.table in self.tournament.unfinished_tables:
            warnings.append(_("That table is still playing, and its game will end."))
        self.ask_first(warnings, _("Yes, save"), save)

    def remove_result(self) -> None:
        if not (game := self.editing):
            return

        def remove() -> None:
            self.tournament.remove_result(game)
            self.show_latest_round()
            self._page.say(_("Table %(table)s has no result now.", table=game.fixture.table))

        warning = _("%(game)s will have no result.", game=game.fixture.title)
        self.ask_first([warning], _("Yes, remove it"), remove)

    def next_round(self, deal_id: str) -> None:
        if deal_id != self.deal_id:
            return
        warnings = [self._cost_of_missing_results()]
        if absent := self.tournament.absent_winners():
            warnings.append(
                _("Not here, and so out of the knockout: %(names)s.", names=listed(absent))
            )
        self._change_round(warnings, _("Yes, deal"), self.tournament.deal_next_round)

    def deal_again(self, deal_id: str) -> None:
        if deal_id == self.deal_id:
            warnings = [self.tournament.cost_of_dealing_again]
            self._change_round(warnings, _("Yes, deal again"), self.tournament.deal_again)

    def take_back_round(self) -> None:
        warnings = [_("This round's tables and results will be wiped.")]
        self._change_round(warnings, _("Yes, wipe it all"), self.tournament.take_back_round)

    def finish(self) -> None:
        tournament = self.tournament
        if self.contest.would_drop_round:
            number = len(self.contest.rounds)
            dropped = _("Round %(round)s has no results yet, so it will be dropped.", round=number)
            warnings = [dropped, tournament.cost_of_dropping_round]
            self._change_round(warnings, _("Yes, drop the round"), tournament.finish)
        else:
            self._change_round(
                [self._cost_of_missing_results()], _("Yes, finish"), tournament.finish
            )

    def add_latecomer(self, name: str) -> None:
        if self.contest.must_deal_to_add(name):
            self._offer_new_deal(name, partial(self.contest.add, name))
        plays_as = self.contest.add(name)
        if plays_as == name:
            self._page.say(self._next_deal(name))
        else:
            self._page.say(_("%(name)s joins %(team)s.", name=name, team=shown_name(plays_as)))

    def leave_team(self, name: str) -> NoReturn:
        team = self.contest.entrants[self.contest.entrant_of(name)].shown_name

        def take_out() -> None:
            self.contest.leave_team(name)
            self._page.say(_("%(name)s has left %(team)s.", name=name, team=team))

        question = _(
            "Take %(name)s out of %(team)s? Somebody who comes back joins the smallest team.",
            name=name,
            team=team,
        )
        self._ask(question, _("Yes, take out"), take_out)

    def leave_out(self, entrant: int) -> None:
        self.contest.away.add(entrant)
        name = self.contest.entrants[entrant].shown_name
        self._page.say(_("%(name)s is left out of the rounds still to be dealt.", name=name))

    def bring_back(self, entrant: int) -> None:
        contest = self.contest
        name = contest.entrants[entrant].shown_name
        if contest.must_deal_to_bring_back(entrant):
            self._offer_new_deal(name, partial(contest.bring_back, entrant))
        contest.bring_back(entrant)
        is_seated = contest.is_seated(entrant)
        self._page.say(_("%(name)s is back.", name=name) if is_seated else self._next_deal(name))

    def rename(self, name: str, new_name: str) -> None:
        self.contest.rename(name, new_name)
        self._page.say(_("Renamed."))

    def download_tournament(self) -> None:
        self._page.device.download("tournament.json", document.to_text(self.tournament.named))

    def download_standings(self) -> None:
        self._page.device.download("standings.xlsx", standings_table(self.tournament.named).xlsx())

    def download_standings_as_csv(self) -> None:
        self._page.device.download("standings.csv", standings_table(self.tournament.named).csv())

    def ask_first(self, warnings: Sequence[str], yes: str, change: Change) -> None:
        """Make a change, after a yes if any of the warnings is not empty."""
        if warning := " ".join(filter(None, warnings)):
            self._ask(_("%(warning)s Go on?", warning=warning), yes, change)
        change()

    def _ask(self, question: str, yes: str, change: Change) -> NoReturn:
        """A yes does nothing if another page has dealt, or opened another tournament, meanwhile."""
        tournament = self._page.tournament
        deal_id = self.deal_id

        def go_on() -> None:
            if tournament is self._page.tournament and deal_id == self.deal_id:
                change()

        raise NeedsYesError(question, yes, go_on)

    def _change_round(self, warnings: Sequence[str], yes: str, change: Change) -> None:
        def go_on() -> None:
            change()
            self.show_latest_round()
            self._page.say(self.tournament.introduction)

        self.ask_first(warnings, yes, go_on)

    def _offer_new_deal(self, name: str, seat_them: Change) -> NoReturn:
        def deal() -> None:
            with self.tournament.changing_round():
                seat_them()
            self.show_latest_round()
            self._page.say(_("%(name)s is dealt in. Every table has a new code.", name=name))

        reason = _("For %(name)s to play, this round must be dealt again.", name=name)
        self._ask(f"{reason} {self.tournament.cost_of_dealing_again}", _("Yes, deal again"), deal)

    def _next_deal(self, name: str) -> str:
        if self.contest.is_unplayed:
            return _(
                "%(name)s plays from the next deal. To play now, press Deal this round again.",
                name=name,
            )
        # Translators: from the next time that players are shared out among the tables.
        return _("%(name)s plays from the next deal.", name=name)

    def _cost_of_missing_results(self) -> str:
        if not (waiting := self.contest.waiting_for):
            return ""
        return ngettext(
            "With no result, table %(tables)s will score nothing.",
            "With no result, tables %(tables)s will score nothing.",
            len(waiting),
            tables=listed(waiting),
        )

    def _announce(self, game: TableGame) -> None:
        self.close_form()
        if self.contest.by_code:  # the next code to be typed is from the latest round
            self.show_latest_round()
        winners = self.tournament.winners_of(game)
        title = game.fixture.title
        if winners:
            outcome = ngettext(
                "%(game)s: %(names)s won.",
                "%(game)s: %(names)s won.",
                len(winners),
                game=title,
                names=listed(winners),
            )
        else:
            outcome = _("%(game)s: Nobody won.", game=title)
        self._page.say(f"{outcome} {self.tournament.progress}")
