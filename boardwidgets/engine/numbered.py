"""A race along numbered squares with snakes and ladders, as the old game and the new one are."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Self

from boardwidgets.engine import events
from boardwidgets.engine.board import Board, shown_label
from boardwidgets.engine.dice import AnyDie
from boardwidgets.engine.events import Event, Log
from boardwidgets.engine.palettes import USUAL_PALETTE
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.square_rules import Kind, SquareRules
from boardwidgets.engine.state import (
    Asking,
    Positions,
    State,
    with_player,
    with_token,
    without_player,
)
from boardwidgets.language import gettext


class Outcome(NamedTuple):
    """Where one throw leaves a token, and what is still to happen there."""

    end: int
    then: Kind | None = None  # "miss a turn", "roll again" or "swap"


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

        @property
        def squares(self) -> SquareRules: ...

        @property
        def head_start(self) -> tuple[int, ...] | None: ...

        @property
        def colours(self) -> str: ...

    else:
        every_turn = False
        squares = SquareRules()
        head_start = None
        colours = USUAL_PALETTE

    @abstractmethod
    def counted_to(self, square: int, score: int) -> int | None:
        """Return the square that a score counts to, or None if the finish does not allow it."""

    @property
    @abstractmethod
    def how_to_finish(self) -> str:
        """A sentence for the written rules, on what a throw does near the end."""

    def landing(self, square: int, score: int, free: bool = False) -> int | None:
        """Return the square landed on, before any jump, or None when there is no move."""
        if square in self.waits and not free and score != self.waits[square]:
            return None
        return self.counted_to(square, score)

    def awaited(self, state: State, player: int, token: int) -> int | None:
        """Return the score that a token is waiting for, if its square is holding it."""
        return None if player in state.free else self.waits.get(state.positions[player][token])

    def scores_that_leave(self, square: int, die: AnyDie, free: bool) -> Sequence[int]:
        """Return those of a die's scores that a square's own rule lets a token move by."""
        if free or square not in self.waits:
            return die.scores
        return [score for score in die.scores if score == self.waits[square]]

    @property
    def last(self) -> int:
        return self.board.size

    @cached_property
    def jumps(self) -> dict[int, int]:
        """The board's jumps, bar one from the finish."""
        return {start: end for start, end in self.board.jumps.items() if start != self.home}

    @cached_property
    def all_jumps(self) -> dict[int, int]:
        """The jumps, with each "back" and "forward" as a snake or ladder of its length."""
        ends = {square: rule.sends_to(square, self.last) for square, rule in self.squares.items()}
        return self.jumps | {square: end for square, end in ends.items() if end is not None}

    @cached_property
    def waits(self) -> dict[int, int]:
        """The score awaited on each "wait for" square."""
        return {at: rule.amount for at, rule in self.squares.items() if rule.kind == "wait for"}

    @cached_property
    def swaps(self) -> frozenset[int]:
        return frozenset(at for at, rule in self.squares.items() if rule.kind == "swap")

    @property
    def has_swap(self) -> bool:
        """Whether one player's luck can move another's token."""
        return bool(self.swaps)

    @property
    def has_own_rules(self) -> bool:
        return bool(self.squares or self.seats)

    @property
    def seats(self) -> int | None:
        if self.head_start:
            return len(self.head_start)
        return len(self.dice) if isinstance(self.die, tuple) else None

    def start_of(self, player: int) -> int:
        return self.head_start[player] if self.head_start else self.origin

    def start(self, players: int, first: int = 0, positions: Positions | None = None) -> State:
        state = super().start(players, first, positions)
        if positions or not self.waits:
            return state
        free = (player for player in range(players) if self.start_of(player) in self.waits)
        return state._replace(free=tuple(free))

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

    def outcome(self, square: int, score: int, free: bool = False) -> Outcome:
        """Return what one throw does to a token with no questions, whichever seat threw it."""
        landing = self.landing(square, score, free)
        return Outcome(square) if landing is None else self._outcomes[landing]

    def swap_partner(self, squares: Sequence[int], player: int) -> int | None:
        """Return the rival who is furthest ahead of a player; of several, the next to play."""
        in_turn = ((player + later) % len(squares) for later in range(1, len(squares)))
        ahead = (rival for rival in in_turn if squares[player] < squares[rival] < self.home)
        return max(ahead, key=squares.__getitem__, default=None)

    def jumps_from(self, landing: int) -> Iterator[tuple[int, int]]:
        """Yield the start and end of each jump that landing on a square sets off."""
        square = landing
        end = self._resting[landing]
        while square != end:
            yield square, (square := self.all_jumps[square])

    @cached_property
    def stops(self) -> list[list[int]]:
        """For each landing, where a token might end up. A question can stop it before any jump."""
        if not self.deck:
            return [[end] for end in self._resting]
        return [
            [*(start for start, _end in self.jumps_from(landing)), end]
            for landing, end in enumerate(self._resting)
        ]

    def far_enough(self, square: int) -> bool:
        """Return whether ending a move here starts a short game's final round."""
        return self.short_game is not None and square >= self.short_game

    def movable(self, state: State, score: int) -> tuple[int, ...]:
        tokens = state.positions[state.turn]
        free = state.turn in state.free
        return tuple(
            token
            for token, square in enumerate(tokens)
            if tokens.index(square) == token and self.landing(square, score, free) is not None
        )

    def after_throw(self, state: State, score: int, log: Log = None) -> State:
        if not (self.deck and self.every_turn) or self.movable(state, score):
            return super().after_throw(state, score, log)
        if log is not None:
            log.append(self.why_stuck(state, score))
        return self._ask(state, Asking(0, state.positions[state.turn][0]), log)

    def after_move(self, state: State, token: int, score: int, log: Log = None) -> State:
        start = state.positions[state.turn][token]
        landing = self.landing(start, score, state.turn in state.free)
        assert landing is not None
        if log is not None:
            log.append(self._hops(state.turn, token, start, score, landing))
        if self.deck and (self.every_turn or landing in self.all_jumps):
            asking = Asking(token, None if landing in self.all_jumps else start)
            return self._ask(_with_token_on(state, token, landing), asking, log)
        if log is not None:
            for jump_start, _end in self.jumps_from(landing):
                log += self._jump(state.turn, token, jump_start)
        return self._come_to_rest(state, token, self._resting[landing], log)

    def after_answer(self, state: State, right: bool, log: Log = None) -> State:
        assert state.asking
        player = state.turn
        token, back_to = state.asking
        square = state.positions[player][token]
        if log is not None:
            log.append(events.Judged(player, right))
        if back_to is None:
            return self._after_answer_at_jump(state, token, right, log)
        if right and back_to != square:
            return self._come_to_rest(state, token, square, log)
        if log is not None and back_to != square:
            log.append(events.Moved(player, token, square, (back_to,), "back"))
        # The token is where it began the throw, and one that has not moved sets nothing off.
        return self.end_turn(state, with_token(state.positions, player, token, back_to), log)

    def _after_answer_at_jump(self, state: State, token: int, right: bool, log: Log) -> State:
        square = state.positions[state.turn][token]
        end = self.all_jumps[square]
        if right != (end > square):
            if log is not None:
                log.append(events.Stayed(state.turn, square))
            return self._come_to_rest(state, token, square, log)
        if log is not None:
            log += self._jump(state.turn, token, square)
        if self.chain and end in self.all_jumps:
            return self._ask(_with_token_on(state, token, end), Asking(token), log)
        return self._come_to_rest(state, token, end, log)

    def _ask(self, state: State, asking: Asking, log: Log) -> State:
        if log is not None:
            square = state.positions[state.turn][asking.token]
            log.append(events.Asked(state.turn, self._stake(square, asking)))
        return state._replace(score=0, choices=(), asking=asking)

    def _stake(self, square: int, asking: Asking) -> events.Stake:
        if asking.back_to is not None:
            return "nothing" if asking.back_to == square else "square"
        goes_up = self.all_jumps[square] > square
        if square in self.jumps:
            return "ladder" if goes_up else "snake"
        return "forward" if goes_up else "back"

    def _come_to_rest(self, state: State, token: int, end: int, log: Log) -> State:
        player = state.turn
        positions = with_token(state.positions, player, token, end)
        if state.free:
            state = state._replace(free=without_player(state.free, player))
        if log is not None and end == self.home and positions[player] != self.all_home:
            log.append(events.TokenHome(player))
        rule = self._acting_at_rest.get(end)
        if rule:
            state = self._obey(state._replace(positions=positions), end, log)
            positions = state.positions
        if self.short_game and state.closer is None and self.far_enough(positions[player][token]):
            state = state._replace(closer=player)
            if log is not None:
                log.append(events.FinalRound(player, self.short_game))
        if rule == "roll again":
            return state._replace(score=0, choices=(), asking=None)
        return self.end_turn(state, positions, log)

    def _obey(self, state: State, square: int, log: Log) -> State:
        player = state.turn
        rule = self.squares[square]
        if log is not None:
            log.append(events.LandedOnRule(player, square, rule))
        if rule.kind == "miss a turn":
            return state._replace(missing=with_player(state.missing, player))
        return self._swap(state, log) if rule.kind == "swap" else state

    def _swap(self, state: State, log: Log) -> State:
        player = state.turn
        squares = [square for (square,) in state.positions]
        rival = self.swap_partner(squares, player)
        if rival is None:
            if log is not None:
                log.append(events.NobodyAhead(player))
            return state
        start = squares[player]
        end = squares[rival]
        if log is not None:
            log.append(events.Swapped(player, rival, start, end))
        positions = with_token(with_token(state.positions, player, 0, end), rival, 0, start)
        free = without_player(state.free, rival)
        if end in self.waits:
            free = with_player(free, player)
        return state._replace(positions=positions, free=free)

    @cached_property
    def _acting_at_rest(self) -> dict[int, Kind]:
        """The rules that are not jumps, by square."""
        return {at: rule.kind for at, rule in self.squares.items() if at not in self.all_jumps}

    @cached_property
    def _outcomes(self) -> list[Outcome]:
        """For each square landed on. A wait is left out, since it only affects later throws."""
        acting = {at: kind for at, kind in self._acting_at_rest.items() if at not in self.waits}
        return [Outcome(end, acting.get(end)) for end in self._resting]

    @cached_property
    def _resting(self) -> list[int]:
        """For each square landed on, where its jumps leave the token."""
        resting = [self.all_jumps.get(square, square) for square in range(self.last + 1)]
        # Each pass doubles the length of chain followed; loops have been ruled out.
        while self.chain and resting != (further := [resting[square] for square in resting]):
            resting = further
        return resting

    def _hops(self, player: int, token: int, start: int, score: int, landing: int) -> Event:
        path = tuple(range(start + 1, min(start + score, self.last) + 1))
        back = tuple(range(path[-1] - 1, landing - 1, -1))
        return events.Moved(player, token, start, path + back, "bounce" if back else "forward")

    def _jump(self, player: int, token: int, start: int) -> list[Event]:
        end = self.all_jumps[start]
        if start in self.jumps:
            return [events.Jumped(player, token, start, end)]
        step = 1 if end > start else -1
        path = tuple(range(start + step, end + step, step))
        return [
            events.LandedOnRule(player, start, self.squares[start]),
            events.Moved(player, token, start, path, "sent"),
        ]


def _with_token_on(state: State, token: int, square: int) -> State:
    return state._replace(positions=with_token(state.positions, state.turn, token, square))


def as_race(rules: Rules) -> NumberedRace | None:
    """Return these rules, if they are a race along the numbered squares of a `Board`."""
    return rules if isinstance(rules, NumberedRace) else None
