"""A tournament whose tables have only a typed code, so all that it knows comes from the host."""

from collections.abc import Sequence

from boardwidgets.activities.tournament.model.contest import Contest, TableGame
from boardwidgets.activities.tournament.model.table_codes import is_own_game, own_board
from boardwidgets.activities.tournament.model.tournament import Tournament
from boardwidgets.engine.players import ANIMALS
from boardwidgets.language import _


class CodeTournament(Tournament):
    @property
    def named(self) -> Contest:
        return self.contest

    @property
    def unfinished_tables(self) -> list[int]:
        return []

    @property
    def cost_of_dealing_again(self) -> str:
        return _("Every table gets a new code, and a game that has begun will not count.")

    @property
    def cost_of_dropping_round(self) -> str:
        return _("Its result codes will not work.")

    @property
    def introduction(self) -> str:
        if not self.contest.waiting_for:
            return self.progress
        rules = self.contest.rules
        sentences = [_("Each table types its code on one device, and plays as these animals.")]
        seats = max(len(game.seated) for game in self.contest.rounds[-1])
        if len(rules.sides(seats)) < seats:
            sentences.append(_("At a table of four, Fox and Frog play Owl and Lion."))
        if rules.seats:
            sentences.append(_("Fox starts, and players take turns at the seats."))
        if is_own_game(rules):
            sentences.append(_("Each table also needs the game's file or long code: see More."))
        elif own_board(rules):
            sentences.append(_("The tables also need your board: see More."))
        return " ".join(sentences)

    def animals_in(self, game: TableGame) -> Sequence[str]:
        return ANIMALS[: len(game.seated)]

    def is_here(self, entrant: int) -> bool:
        return entrant not in self.contest.away

    def newcomers(self) -> list[str]:
        return []

    def round_changed(self) -> None:
        """The tables find out by reading the host's screen."""

    def result_changed(self, game: TableGame) -> None:
        """The table finds out by reading the host's screen."""
