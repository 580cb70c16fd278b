"""Where will I be? The chance of each square, turn by turn."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from boardwidgets import checks
from boardwidgets.activities.labs.model.predictions import Ask, LabWork, Predictions
from boardwidgets.analysis.chain import Chain
from boardwidgets.analysis.solo_games import SoloGames
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.phrases import listed
from boardwidgets.saving.encoding import unusual_options
from boardwidgets.ui.activity import Activity
from boardwidgets.ui.classroom import Reply

SIMULATED_TOKENS = 1000
LATEST_TURN = 200


@dataclass(kw_only=True)
class HeatWork(LabWork):
    turn: int


class HeatMap(Activity[HeatWork]):
    kind = "heat-map"

    def __init__(self, rules: NumberedRace, turn: int) -> None:
        self.rules = rules
        self._chain = Chain(rules)
        self.asked_turn = turn = checks.whole_number("turn", turn, 1, LATEST_TURN)
        self.last_turn = max(60, turn)
        super().__init__([unusual_options(rules), turn])
        question = f"Which square is a token most likely to be on after turn {turn}?"
        self.predictions = Predictions(
            self, lambda: [Ask("square", question, 1, rules.last, "whole")]
        )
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
            squares = listed(best, "or", 6)
            lead = "Likeliest" if self.predictions.revealed else "Commonest in this run,"
            self.message = f"{lead} after turn {self.work.turn}: square {squares}, at {top:.1%}."

    def replies(self) -> Iterable[Reply]:
        likeliest = self._chain.squares[int(self._chain.after(self.asked_turn).argmax())]
        return self.predictions.replies([likeliest])

    @property
    def guess(self) -> int:
        return int(self.work.predictions.get("square", 0))

    @property
    def heading(self) -> str:
        if self.predictions.revealed:
            return f"Exact chances after turn {self.work.turn}"
        return f"Where {SIMULATED_TOKENS:,} simulated tokens are after turn {self.work.turn}"

    def go_to(self, turn: int) -> None:
        self.work.turn = min(max(turn, 0), self.last_turn)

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
