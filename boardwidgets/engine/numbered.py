"""A race along numbered squares with snakes and ladders, as the old game and the new one are."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Self

from boardwidgets.engine import events
from boardwidgets.engine.board import Board, shown_label
from boardwidgets.engine.events import Event, Log
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import Asking, State, with_token
from boardwidgets.language import gettext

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

        @property
        def every_turn(self) -> bool: ...

    else:
        every_turn = False

    @abstractmethod
    def landing(self, square: int, score: int) -> int | None:
        """Return the square counted to, before any jump, or None when there is no move."""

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
        words = shown_label(self.board.labels.get(position, ""))
        return f"{self.numeral(position)} ({words})" if words else self.numeral(position)

    def meaning(self, position: int) -> str | None:
        return gettext(self.board.labels.get(position, "").split(": ")[-1]) or None

    def destination(self, square: int, score: int) -> int:
        """Return where one token ends up with no questions, or where it stands if it is stuck."""
        landing = self.landing(square, score)
        return square if landing is None else self._resting[landing]

    def jumps_from(self, landing: int) -> Iterator[tuple[int, int]]:
        """Yield the start and end of each jump that landing on a square sets off."""
        square = landing
        end = self._resting[landing]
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

    def after_throw(self, state: State, score: int, log: Log = None) -> State:
        if not (self.deck and self.every_turn) or self.movable(state, score):
            return super().after_throw(state, score, log)
        if log is not None:
            log.append(self.why_stuck(state, score))
        return self._ask(state, Asking(0, state.positions[state.turn][0]), log)

    def after_move(self, state: State, token: int, score: int, log: Log = None) -> State:
        start = state.positions[state.turn][token]
        landing = self.landing(start, score)
        assert landing is not None
        if log is not None:
            log.append(self._hops(state.turn, token, start, score, landing))
        if self.deck and (self.every_turn or landing in self.jumps):
            asking = Asking(token, None if landing in self.jumps else start)
            return self._ask(_with_token_on(state, token, landing), asking, log)
        if log is not None:
            log.extend(events.Jumped(state.turn, token, *jump) for jump in self.jumps_from(landing))
        return self._come_to_rest(state, token, self._resting[landing], log)

    def after_answer(self, state: State, right: bool, log: Log = None) -> State:
        assert state.asking
        player = state.turn
        (token, back_to) = state.asking
        square = end = state.positions[player][token]
        happened: list[Event] = [events.Judged(player, right)]
        if back_to is None and right == (self.jumps[square] > square):
            happened.append(events.Jumped(player, token, square, end := self.jumps[square]))
        elif back_to is None:
            happened.append(events.Stayed(player, square))
        elif not right and back_to != square:
            happened.append(events.Moved(player, token, square, (end := back_to,), "back"))
        if log is not None:
            log.extend(happened)
        if back_to is None and end != square and self.chain and end in self.jumps:
            return self._ask(_with_token_on(state, token, end), Asking(token), log)
        if back_to == square:  # it had no move, so it has not just come home
            return self.end_turn(state, state.positions, log)
        return self._come_to_rest(state, token, end, log)

    def _ask(self, state: State, asking: Asking, log: Log) -> State:
        if log is not None:
            square = state.positions[state.turn][asking.token]
            if asking.back_to is None:
                log.append(
                    events.Asked(state.turn, "ladder" if self.jumps[square] > square else "snake")
                )
            else:
                log.append(
                    events.Asked(state.turn, "nothing" if asking.back_to == square else "square")
                )
        return state._replace(score=0, choices=(), asking=asking)

    def _come_to_rest(self, state: State, token: int, end: int, log: Log) -> State:
        player = state.turn
        positions = with_token(state.positions, player, token, end)
        if log is not None and end == self.home and positions[player] != self.all_home:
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

    def _hops(self, player: int, token: int, start: int, score: int, landing: int) -> Event:
        path = tuple(range(start + 1, min(start + score, self.last) + 1))
        back = tuple(range(path[-1] - 1, landing - 1, -1))
        return events.Moved(player, token, start, path + back, "bounce" if back else "forward")

    def _stops(self, landing: int) -> list[int]:
        """Return everywhere that a token might end up. A question can stop it before any jump."""
        earlier = [start for start, _ in self.jumps_from(landing)] if self.deck else []
        return [*earlier, self._resting[landing]]

    def _traps(self, starts: Iterable[int], landing: LandingRule) -> list[int]:
        """Return the squares that a token can reach, but never finish from."""
        leads_to: dict[int, set[int]] = {}
        comes_from = defaultdict(set)
        stops = list(map(self._stops, range(self.last + 1)))
        for square in range(self.last + 1):
            landings = (landing(square, score) for score in self.die.scores)
            leads_to[square] = {end for at in landings if at is not None for end in stops[at]}
            for end in leads_to[square]:
                comes_from[end].add(square)
        return sorted(_reachable(starts, leads_to) - _reachable([self.home], comes_from))


def _with_token_on(state: State, token: int, square: int) -> State:
    return state._replace(positions=with_token(state.positions, state.turn, token, square))


def _reachable(starts: Iterable[int], links: Mapping[int, set[int]]) -> set[int]:
    found = set(starts)
    waiting = list(found)
    while waiting:
        new = links[waiting.pop()] - found
        found |= new
        waiting.extend(new)
    return found


def as_race(rules: Rules) -> NumberedRace | None:
    """Return these rules, if they are a race along the numbered squares of a `Board`."""
    return rules if isinstance(rules, NumberedRace) else None
