"""Ludo boards as the numbers that the Hard bot weighs, from the seat of whoever has just moved.

A board is by arm, clockwise from that player's, and by token. An empty arm has all its tokens home.
Every array has the boards along its last axis.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from boardwidgets.games.ludo.batch import OFF, ROW, Bytes, Flags, firsts
from boardwidgets.games.ludo.rules import BASE, HOME, LAST_ON_TRACK, NOWHERE, RIVALS, SAFE
from boardwidgets.games.ludo.solo import RANKS

Numbers = NDArray[np.float32]
# The least of each kind of gap, and how much more it may be: one roll behind, two, and further.
_GAP, _LEEWAY = np.array([[1, 7, 13], [5, 5, 11]], np.uint8).reshape(2, 3, 1, 1, 1, 1)
_UNIT = np.float32(1 / 2500)  # from hundredths of a turn, to keep every feature near 1
_NOBODY = 3 / _UNIT  # the turns that an empty arm has left
_IS_STAR = np.isin(range(ROW), list(SAFE))
_IS_OPEN = np.isin(range(ROW), range(1, LAST_ON_TRACK + 1)) & ~_IS_STAR
_THEIRS = np.array(
    [[OFF if at == NOWHERE else at for at in row] for _, row in RIVALS[4][0]], np.uint8
)
_SWAPS = np.s_[::2, 1::2], np.s_[:2, 2:], np.s_[1, 2]
_SQUARES = np.arange(ROW, dtype=np.uint8)[:, None]
_RANKS = RANKS.astype(np.int32).ravel()
_RANK_ROWS = ROW * np.arange(4, dtype=np.uint8)[:, None]
_RIVAL_ROWS = _RANK_ROWS[2::-1, None]  # I am the last rival of my first, and the first of my last


def features(
    boards: Bytes, again: Flags, careful: NDArray[Any], careless: NDArray[Any], blockades: bool
) -> Numbers:
    """The tables are from `solo`: the turns that are left with the best play, and at random."""
    tokens = _in_order(boards)
    mine = tokens[0]
    theirs = tokens[1:]
    place, places_after_capture = _places(tokens)
    is_empty = tokens[:, 0] == HOME
    left = np.array([careful.take(place), careless.take(place)], np.float32)
    stakes = (careful.take(places_after_capture) - left[0][:, None]) * _UNIT
    left = np.where(is_empty, _NOBODY, left) * _UNIT
    own = left[0, 0]
    rivals = left[:, 1:]

    is_open = _IS_OPEN.take(tokens)
    if blockades:
        is_open &= _count(tokens[:, None] == tokens[:, :, None], 1) == 1
    on_star = _IS_STAR.take(mine)
    can_move = firsts(tokens) & (tokens != BASE) & (tokens != HOME)
    freedom = _count(can_move, 1)
    standing = tokens + ~can_move * np.uint8(OFF // 2)

    # By gap, rival and my token.
    my_squares = _THEIRS.take(mine, axis=1)
    behind = _within(my_squares[:, None] - standing[1:, :, None])
    lurking = _count((my_squares - np.uint8(2) < 6) & (theirs[:, :1] == BASE), 0)
    # A rival with few tokens to move cannot help hitting.
    forced = _added(behind[0] / np.maximum(freedom[1:, None], 1, dtype=np.float32))
    chasers = _count(behind, 1)
    threats = np.array([*chasers, chasers[0] > 0, forced, lurking], np.float32)
    exposed = is_open[0] * stakes[0]
    sheltered = on_star * stakes[0]
    dangers = _added((threats * exposed).swapaxes(0, 1))

    # By gap, rival and their token.
    their_squares = _THEIRS.take(theirs + _RIVAL_ROWS)
    is_hunted = _within(their_squares[:, None] - standing[0, :, None]) > 0
    prey = _added((is_hunted * (stakes[1:] * is_open[1:])).transpose(2, 0, 1, 3))

    parts = [
        _count(mine[:, None] == _SQUARES, 0),
        mine * np.float32(1 / HOME),
        stakes[0],
        is_open[0],
        on_star,
        threats[[0, 1, 4]],
        threats[3] * exposed,
        exposed,
        dangers,
        dangers * again,
        again,
        _added((threats * sheltered).swapaxes(0, 1)),
        _added((behind[0] * exposed).swapaxes(0, 1)),
        left,
        (rivals - own) / np.sqrt(rivals + own + np.float32(0.2)),
        rivals.min(axis=1),
        prey,
        _added(prey.swapaxes(0, 1)) * again,
        freedom * np.float32(0.5),
        is_empty[1:],
        _count(theirs == BASE, 1) * np.float32(0.5),
        _count(theirs > LAST_ON_TRACK, 1) * np.float32(0.5),
    ]
    return np.concatenate([each.reshape(-1, len(again)) for each in parts], dtype=np.float32)


def _in_order(boards: Bytes) -> Bytes:
    """Sort each four tokens in five swaps, which is far quicker than `sort` on so few."""
    tokens = boards.copy()
    for low, high in _SWAPS:
        least = np.minimum(tokens[:, low], tokens[:, high])
        np.maximum(tokens[:, low], tokens[:, high], out=tokens[:, high])
        tokens[:, low] = least
    return tokens


def _places(tokens: Bytes) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """Return each arm's place in the tables, and its place if each token went back to base."""
    first, second, third, fourth = _RANKS.take(tokens + _RANK_ROWS).swapaxes(0, 1)
    first_up, second_up, third_up = _RANKS.take(tokens[:, :3] + _RANK_ROWS[1:]).swapaxes(0, 1)
    later = third + fourth
    moved_up = first_up + second_up
    without = [second + later, first_up + later, moved_up + fourth, moved_up + third_up]
    return first + without[0], np.array(without).swapaxes(0, 1)


def _within(gaps: Bytes) -> Bytes:
    """Count each kind of gap, over four pursuers. One that is too small wraps round."""
    return _count(gaps - _GAP <= _LEEWAY, 2)


def _count(flags: NDArray[Any], axis: int) -> Bytes:
    return np.asarray(np.add.reduce(flags.view(np.uint8), axis, np.uint8))


def _added(rows: NDArray[Any]) -> Numbers:
    """Add in a fixed order, so that one board gets just what it would get among many."""
    total: Numbers = rows[0] + rows[1]
    for row in rows[2:]:
        total += row
    return total
