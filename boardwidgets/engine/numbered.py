"""A race along numbered squares with snakes and ladders, as the old game and the new one are."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Self

from boardwidgets.engine import events
from boardwidgets.engine.board import Board
from boardwidgets.engine.events import Event, Log
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import State, with_token

LandingRule = Callable[[int, int], int | None]


@dataclass(frozen=True)
class NumberedRace(Rules):
    if TYPE_CHECKING:  # each game makes these an option or a constant

        @property
        def board(self) -> Board: ...

        @property
        def chain(self) -> bool: ...

        @property
        def short_game(self) -> int | None: ...

    @abstractmethod
    def landing(self, square: int, score: int) -> int | None:
        """Return the square counted to, before any jump, or None when there is no move."""

    @property
    def numbered(self) -> Self:
        return self

    @property
    def last(self) -> int:
        return self.board.size

    @cached_property
    def jumps(self) -> dict[int, int]:
        """The board's jumps, bar one from the finish."""
        return {start: end for start, end in self.board.jumps.items() if start != self.home}

    def on(self, board: Board) -> Self:
        """Return the same rules on another board."""
        return replace(self, board=board)  # type: ignore[call-arg]

    def label(self, position: int) -> str:
        words = self.board.labels.get(position)
        return f"{position} ({words})" if words else str(position)

    def meaning(self, position: int) -> str | None:
        return self.board.labels.get(position, "").split(": ")[-1] or None

    def destination(self, square: int, score: int) -> int:
        """Return where one token ends up, which is where it stands if it cannot move."""
        landing = self.landing(square, score)
        return square if landing is None else self._resting[landing]

    def jumps_from(self, landing: int) -> Iterator[tuple[int, int]]:
        """Yield the start and end of each jump that landing on a square sets off."""
        square, end = landing, self._resting[landing]
        while square != end:
            yield square, (square := self.jumps[square])

    def far_enough(self, square: int) -> bool:
        """Return whether ending a move here starts a short game's final round."""
        return self.short_game is not None and square >= self.short_game

    def movable(self, state: State, score: int) -> tuple[int, ...]:
        tokens = state.positions[state.turn]
        return tuple(
            token
            for token, square in enumerate(tokens)
            if tokens.index(square) == token and self.landing(square, score) is not None
        )

    def after_move(self, state: State, token: int, score: int, log: Log = None) -> State:
        player = state.turn
        start = state.positions[player][token]
        end = self.destination(start, score)
        positions = with_token(state.positions, player, token, end)
        if log is not None:
            log.extend(self._journey(player, token, start, score))
            if end == self.home and positions[player] != self.all_home:
                log.append(events.TokenHome(player))
        if self.short_game and self.far_enough(end) and state.closer is None:
            state = state._replace(closer=player)
            if log is not None:
                log.append(events.FinalRound(player, self.short_game))
        return self.end_turn(state, positions, log)

    @cached_property
    def _resting(self) -> list[int]:
        """For each square landed on, where its jumps leave the token."""
        resting = [self.jumps.get(square, square) for square in range(self.last + 1)]
        # Each pass doubles the length of chain followed; loops have been ruled out.
        while self.chain and resting != (further := [resting[square] for square in resting]):
            resting = further
        return resting

    def _journey(self, player: int, token: int, start: int, score: int) -> Iterable[Event]:
        square = self.landing(start, score)
        assert square is not None
        path = tuple(range(start + 1, min(start + score, self.last) + 1))
        back = tuple(range(path[-1] - 1, square - 1, -1))
        yield events.Moved(player, token, start, path + back, "bounce" if back else "forward")
        yield from (events.Jumped(player, token, *jump) for jump in self.jumps_from(square))

    def _traps(self, starts: Iterable[int], landing: LandingRule) -> list[int]:
        """Return the squares that a token can reach, but never finish from."""
        leads_to: dict[int, set[int]] = {}
        comes_from = defaultdict(set)
        for square in range(self.last + 1):
            landings = (landing(square, score) for score in self.die.scores)
            leads_to[square] = {self._resting[at] for at in landings if at is not None}
            for end in leads_to[square]:
                comes_from[end].add(square)
        return sorted(_reachable(starts, leads_to) - _reachable([self.home], comes_from))


def _reachable(starts: Iterable[int], links: Mapping[int, set[int]]) -> set[int]:
    found = set(starts)
    waiting = list(found)
    while waiting:
        new = links[waiting.pop()] - found
        found |= new
        waiting.extend(new)
    return found
