"""Two players race. Did the first one take a certain snake or ladder, and did they win?"""

import numpy as np

from boardwidgets import checks
from boardwidgets.analysis.chain import NEGLIGIBLE, Chain, check_race
from boardwidgets.analysis.distribution import Counts, Floats
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.errors import RulesError


class Duel:
    """Results are in this order: took it and won, took it and lost, won without, lost without."""

    def __init__(self, rules: NumberedRace, start: int) -> None:
        check_race(rules)
        if rules.deck or not rules.jumps:
            raise RulesError("This needs a board with a snake or ladder on it, and no deck.")
        if rules.has_own_rules:
            raise RulesError("This needs one die, no head starts and no rules on the squares.")
        start = checks.one_of("The square where it starts", start, list(rules.jumps))
        self._chain = chain = Chain(rules)

        def takes(square: int, score: int) -> bool:
            landing = rules.landing(square, score)
            return landing is not None and start in dict(rules.jumps_from(landing))

        live = chain.places[: chain.live]
        self._takes = np.array([[takes(at, score) for score in chain.die.scores] for at in live])

    def exact(self) -> Floats:
        chain = self._chain
        live = self._chain.live
        taking = np.zeros((live, len(chain.places)))
        np.add.at(taking, (np.arange(live)[:, None], chain.moves), self._takes * chain.chances)
        rival, _ = chain.lengths(chain.start)
        rival_still_out = np.cumsum(rival[::-1])[::-1]
        after = np.zeros(live)
        before = np.eye(1, live, chain.index[chain.start])[0]
        results = np.zeros((2, 2))
        for turn in range(1, len(rival)):
            taken = before @ taking
            where = np.array(
                [after @ chain.matrix[:live] + taken, before @ chain.matrix[:live] - taken]
            )
            after, before = where[:, :live]
            results[:, 0] += where[:, live:].sum(axis=1) * rival_still_out[turn]
            results[:, 1] += where[:, :live].sum(axis=1) * rival[turn]
            if rival_still_out[turn] ** 2 < NEGLIGIBLE:
                break
        return results.ravel()

    def play(self, games: int, generator: np.random.Generator) -> Counts:
        chain = self._chain
        counts = np.zeros(4, dtype=np.int64)
        edges = np.cumsum(chain.chances)[:-1]
        at = np.full((2, games), chain.index[chain.start])
        took = np.zeros(games, bool)
        seat = 0
        while len(took):
            scores = edges.searchsorted(generator.random(len(took)), "right")
            if seat == 0:
                took |= self._takes[at[0], scores]
            at[seat] = chain.moves[at[seat], scores]
            is_over = at[seat] >= chain.live
            counts += np.bincount(2 * ~took[is_over] + seat, minlength=4)
            at = at[:, ~is_over]
            took = took[~is_over]
            seat = 1 - seat
        return counts
