"""A Ludo position as the numbers that the Hard bot weighs, from one player's seat."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from boardwidgets.analysis.distribution import Floats
from boardwidgets.engine.state import SEATS, State
from boardwidgets.games.ludo.rules import BASE, HOME, LAST_ON_TRACK, RIVALS, SAFE
from boardwidgets.games.ludo.solo import index_of

_NOBODY = HOME + 1  # the position of an empty seat's tokens
_GAPS = (range(1, 7), range(7, 13), range(13, 25))  # one roll behind, two, and further
_TURNS = 50  # to one unit of a feature, which keeps them all near 1
_ALL_BUT_ONE = 1 - np.eye(4, dtype=np.intp)
_IS_SAFE = np.isin(range(_NOBODY + 1), list(SAFE))
_IS_OPEN = np.isin(range(_NOBODY + 1), range(1, LAST_ON_TRACK + 1)) & ~_IS_SAFE


def seen_by(player: int, state: State) -> list[int]:
    """Return sixteen positions clockwise from the player, then 1 if the player rolls again."""
    seats = SEATS[len(state.positions)]
    row = [_NOBODY] * 16 + [state.turn == player]
    for other, tokens in enumerate(state.positions):
        if other == player or sum(tokens) < 4 * HOME:  # one who has finished is no rival
            first = 4 * ((seats[other] - seats[player]) % 4)
            row[first : first + 4] = tokens
    return row


@dataclass
class Judge:
    """Two tables from `solo_ludo`, in hundredths of a turn, and a weight for each feature."""

    careful: NDArray[np.int16]
    careless: NDArray[np.int16]
    weights: Floats

    def best(self, player: int, states: Iterable[State]) -> int:
        """Return which of some states suits a player best."""
        features = self.features([seen_by(player, state) for state in states])
        return int((features @ self.weights).argmax())

    def features(self, rows: Sequence[Sequence[int]]) -> Floats:
        """Return a line of numbers for each row from `seen_by`."""
        table = np.array(rows)
        seats, again = table[:, :16].reshape(-1, 4, 4), table[:, 16:]
        tokens = seats % _NOBODY
        mine, theirs, index = tokens[:, 0], tokens[:, 1:], index_of(tokens)
        left, left_at_random = (
            each[index] / (100 * _TURNS) for each in (self.careful, self.careless)
        )
        # What each token's capture would cost its owner.
        stakes = (
            self.careful[index_of(tokens[:, :, None] * _ALL_BUT_ONE)] / (100 * _TURNS)
            - left[..., None]
        )
        exposed, sheltered = _IS_OPEN[mine] * stakes[:, 0], _IS_SAFE[mine] * stakes[:, 0]

        rivals = np.arange(3)[:, None]
        by_rival = _counts(_pursuit()[mine[:, :, None, None], rivals, seats[:, None, 1:]])
        behind = by_rival.sum(axis=2)
        behind[..., 3] = behind[..., 3] > 0
        behind = np.dstack([behind, behind[..., 0] > 0, np.ones(mine.shape)])
        at_risk = (exposed, sheltered, _IS_OPEN[mine] / 5, _IS_SAFE[mine] / 5, exposed * again)
        # A rival with few tokens to move cannot help hitting.
        freedom = (_IS_OPEN | _IS_SAFE)[theirs].sum(axis=2).clip(1)
        forced = exposed * (by_rival[..., 0] / freedom[:, None]).sum(axis=2)

        hunted = _counts(
            _pursuit()[seats[:, 1:, :, None], 2 - rivals[..., None], mine[:, None, None]]
        )
        prey = ((hunted[..., :3] > 0) * (stakes[:, 1:] * _IS_OPEN[theirs])[..., None]).sum(axis=2)
        menace = np.exp(-4 * left[:, 1:])
        leader = -np.log(np.exp(-3 * left_at_random[:, 1:]).sum(axis=1)) / 3
        own, margin, progress = left[:, 0], leader - left[:, 0] - 0.15, mine / HOME
        columns = [
            *(np.ones(len(table)), own, own**2, again, forced.sum(axis=1)),
            (np.stack(at_risk, axis=1) @ behind).reshape(len(table), -1),
            *(left[:, 1:].sum(axis=1), left_at_random[:, 1:].sum(axis=1), leader),
            -np.log(menace.sum(axis=1)) / 4,
            *(np.tanh(3 * margin) / 3, np.tanh(1.5 * margin / np.sqrt(own + 0.2))),
            *(
                prey.sum(axis=1),
                (prey * menace[..., None]).sum(axis=1) / menace.sum(axis=1)[:, None],
            ),
            *((where).mean(axis=1) for where in (mine == BASE, mine == HOME, mine > LAST_ON_TRACK)),
            *(progress.sum(axis=1), (progress**2).sum(axis=1)),
            *((theirs == BASE).sum(axis=(1, 2)) / 4, theirs.sum(axis=(1, 2)) / HOME),
        ]
        return np.column_stack(columns)

    def write(self, file: BinaryIO) -> None:
        # Neighbours in a table are nearly equal, so their differences pack far smaller.
        careful, careless = (
            np.diff(each, prepend=np.int16(0)) for each in (self.careful, self.careless)
        )
        np.savez_compressed(file, careful=careful, careless=careless, weights=self.weights)

    @classmethod
    def read(cls, file: BinaryIO) -> "Judge":
        parts = np.load(file)
        careful, careless = (parts[name].cumsum(dtype=np.int16) for name in ("careful", "careless"))
        return cls(careful, careless, parts["weights"])


def _counts(flags: NDArray[np.uint32]) -> Floats:
    """Add up four pursuers' flags, and return how many are at each of the four kinds of gap."""
    return np.asarray(flags.sum(axis=-1).astype("<u4")[..., None].view(np.uint8), float)


@cache
def _pursuit() -> NDArray[np.uint32]:
    """By position, rival and that rival's position: a byte for each gap, and one for "in base"."""
    pursuit = np.zeros((_NOBODY + 1, 3, _NOBODY + 1), np.uint32)
    for (rival, theirs), at, behind in product(RIVALS[4][0], range(_NOBODY), range(HOME)):
        kinds = [behind != BASE and theirs[at] - behind in gaps for gaps in _GAPS]
        kinds.append(behind == BASE and 1 < theirs[at] <= 7)
        pursuit[at, rival - 1, behind] = int.from_bytes(kinds, "little")
    return pursuit
