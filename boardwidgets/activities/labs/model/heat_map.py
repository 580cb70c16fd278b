"""Where will I be? The chance of each square, turn by turn."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from boardwidgets import checks
from boardwidgets.activities.labs.model.lab import Lab
from boardwidgets.activities.labs.model.predictions import Ask, LabWork, Predictions
from boardwidgets.activities.labs.model.results import Results
from boardwidgets.analysis.chain import Chain
from boardwidgets.analysis.races import are_alike_and_apart, usual_players
from boardwidgets.analysis.solo_games import SoloGames
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.errors import RulesError
from boardwidgets.files.tables import Table
from boardwidgets.language import _
from boardwidgets.phrases import in_figures, listed
from boardwidgets.saving.encoding import unusual_options
from boardwidgets.ui.classroom import Reply

SIMULATED_TOKENS = 1000
LATEST_TURN = 200


@dataclass(kw_only=True)
class HeatWork(LabWork):
    turn: int


class HeatMap(Lab[HeatWork]):
    kind = "heat-map"

    def __init__(self, rules: NumberedRace, turn: int) -> None:
        if not are_alike_and_apart(rules, usual_players(rules)):
            raise RulesError(
                "A heat map follows one token that stands for every player's. It cannot show a "
                "swap, or seats with different dice or head starts. Use game_lab(rules) for those."
            )
        self.rules = rules
        self._chain = Chain(rules)
        self.asked_turn = turn = checks.whole_number("turn", turn, 1, LATEST_TURN)
        self.last_turn = max(60, turn)
        super().__init__([unusual_options(rules), turn])
        self.predictions = Predictions(self, self._asks)
        self.load()

    def blank(self) -> HeatWork:
        return HeatWork(turn=self.asked_turn)

    def load(self) -> None:
        games = SoloGames(self._chain, np.random.default_rng(self.work.seed))
        self._tokens = games.whereabouts(SIMULATED_TOKENS, self.last_turn)
        self.go_to(self.work.turn)

    def refresh(self) -> None:
        self.chances = self._chances() if self.predictions.recorded else {}
        if self.chances:
            top = max(self.chances.values())
            best = [square for square, chance in self.chances.items() if chance > top * (1 - 1e-9)]
            blanks = {
                "turn": self.work.turn,
                "squares": listed(best, "or", 6),
                "share": f"{top:.1%}",
            }
            self.message = (
                _("Likeliest after turn %(turn)s: square %(squares)s, at %(share)s.", **blanks)
                if self.predictions.revealed
                # Translators: a run is one simulation. share is a percentage.
                else _(
                    "Commonest in this run, after turn %(turn)s: square %(squares)s, at %(share)s.",
                    **blanks,
                )
            )

    def replies_to_store(self) -> Iterable[Reply]:
        likeliest = self._chain.squares[int(self._chain.after(self.asked_turn).argmax())]
        return self.predictions.replies([likeliest])

    @property
    def guess(self) -> int:
        return int(self.work.predictions.get("square", 0))

    @property
    def heading(self) -> str:
        if self.predictions.revealed:
            return _("Exact chances after turn %(turn)s", turn=self.work.turn)
        return _(
            "Where %(count)s simulated tokens are after turn %(turn)s",
            count=in_figures(SIMULATED_TOKENS),
            turn=self.work.turn,
        )

    def table(self) -> Table:
        rows = [[at, f"{share:.2%}"] for at, share in self.chances.items()]
        # Translators: a place on a game's board, and not the shape.
        return Table([_("Square"), _("Chance")], rows)

    def results(self) -> Results:
        """Return what the board shows, for the turn that it is on."""
        squares = np.array(list(self.chances), np.int64)
        return Results({"square": squares, "chance": list(self.chances.values())})

    def go_on(self, turns: int) -> None:
        self.go_to(self.work.turn + turns)

    def go_to(self, turn: int) -> None:
        self.work.turn = min(max(turn, 0), self.last_turn)

    def _asks(self) -> list[Ask]:
        question = _(
            "Which square is a token most likely to be on after turn %(turn)s?",
            turn=self.asked_turn,
        )
        return [Ask("square", question, 1, self.rules.last, "whole")]

    def _chances(self) -> dict[int, float]:
        turn = self.work.turn
        shares = (
            self._chain.after(turn)
            if self.predictions.revealed
            else self._tokens[turn] / SIMULATED_TOKENS
        )
        return {
            at: share
            for at, share in sorted(zip(self._chain.squares, shares.tolist(), strict=True))
            if share
        }
