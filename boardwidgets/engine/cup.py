"""The match's own dice, which cannot be thrown twice for one turn."""

from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count

from boardwidgets.engine.dice import DieOrDice, Throw, die_of
from boardwidgets.engine.endings import highest

MOST_START_ROUNDS = 20  # a loaded die might tie for ever

StartRound = tuple[tuple[int, int], ...]  # (player, score) for each who threw


@dataclass
class Cup:
    """Each player's nth throw is fixed by the seed, so no undo or other move can change it."""

    die: DieOrDice
    seed: int
    made: dict[tuple[int, int], Throw] = field(default_factory=dict)  # by (player, n)

    def throw(self, player: int, n: int) -> Throw:
        """Return the player's nth throw, counting from 0: the one made before, if there was one."""
        return self.made.get((player, n)) or self._seeded("throw", player, n)

    def roll_for_start(self, players: int) -> tuple[int, tuple[StartRound, ...]]:
        """Return who goes first, and the rounds of throws that decided it."""
        rounds: list[StartRound] = []
        tied = tuple(range(players))
        while len(tied) > 1 and len(rounds) < MOST_START_ROUNDS:
            scores = [self._seeded("start", player, len(rounds)).score for player in tied]
            rounds.append(tuple(zip(tied, scores, strict=True)))
            tied = highest(tied, scores)
        return tied[0], tuple(rounds)

    def luck(self, occasion: str) -> float:
        """Return a number from 0 up to 1, which is always the same for one occasion."""
        # Saved games rely on this recipe, and a hash is the same in every version of Python.
        return int.from_bytes(sha256(f"{self.seed}/{occasion}".encode()).digest()[:6]) / 2**48

    def _seeded(self, purpose: str, player: int, n: int) -> Throw:
        lucks = (self.luck(f"{purpose}/{player}/{n}/{piece}") for piece in count())
        return die_of(self.die, player).throw(lucks.__next__)
