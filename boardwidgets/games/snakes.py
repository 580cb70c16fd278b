"""Snakes and Ladders.

Rulings: a jump that ends on the start of another goes on, unless chain=False. Bouncing back to
the same square is a move, and no bounce goes below square 1. With two tokens a player who can
move must, and either token may start a short game's final round.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from boardwidgets.errors import RulesError
from boardwidgets.games import checks, events
from boardwidgets.games.board import Board
from boardwidgets.games.dice import AnyDie, Die
from boardwidgets.games.events import Event, Log
from boardwidgets.games.rules import Rules, checked_rules
from boardwidgets.games.state import Positions, State, with_token

Finish = Literal["exact", "bounce", "reach"]


@dataclass(frozen=True)
class SnakesAndLadders(Rules):
    """The rules of Snakes and Ladders on a board: the classic one unless another is given."""

    board: Board = field(default_factory=lambda: Board.named("classic"))
    finish: Finish = field(default="exact", kw_only=True)
    die: AnyDie = field(default=Die(6), kw_only=True)
    chain: bool = field(default=True, kw_only=True)
    tokens: int = field(default=1, kw_only=True)
    short_game: int | None = field(default=None, kw_only=True)

    kind = "snakes-and-ladders"
    title = "Snakes and Ladders"
    fewest_players = 1
    most_players = 6

    def __post_init__(self) -> None:
        super().__post_init__()
        board = Board.named("classic") if self.board is None else self.board
        checks.instance("The board", board, Board, 'Board({4: 14}) or Board.named("classic")')
        checks.instance("die", self.die, AnyDie, "Die(6), Dice(2) or Cowries(6)")  # type: ignore[type-abstract]
        checks.settle(
            self,
            board=board,
            finish=checks.one_of("finish", self.finish, ("exact", "bounce", "reach")),
            chain=checks.flag("chain", self.chain),
            tokens=checks.whole_number("tokens", self.tokens, 1, 2),
        )
        if self.short_game is not None:
            square = checks.whole_number("A short game's square", self.short_game, 1, self.home)
            checks.settle(self, short_game=square)
        self._refuse_traps([0])

    @cached_property
    def home(self) -> int:
        return self.board.size

    @cached_property
    def jumps(self) -> dict[int, int]:
        return self.board.jumps_in_play

    def label(self, position: int) -> str:
        words = self.board.labels.get(position)
        return f"{position} ({words})" if words else str(position)

    def destination(self, square: int, score: int) -> int:
        """Return where one token ends up, which is where it stands if it cannot move."""
        landing = self._landing(square, score, self.finish)
        return square if landing is None else self._resting[landing]

    def landing(self, square: int, score: int) -> int | None:
        """Return the square counted to, before any jump, or None when there is no move."""
        return self._landing(square, score, self.finish)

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
            if tokens.index(square) == token
            and self._landing(square, score, self.finish) is not None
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

    def why_stuck(self, state: State, score: int) -> Event:
        gaps = {self.home - square for square in state.positions[state.turn]} - {0}
        return events.Stuck(state.turn, needs_exactly=tuple(sorted(gaps)) if score else ())

    def check_positions(self, positions: Positions) -> None:
        if squares := {square for tokens in positions for square in tokens} - {0}:
            self._refuse_traps(squares)

    def _landing(self, square: int, score: int, finish: Finish) -> int | None:
        home = self.home
        if score == 0 or square == home:
            return None
        spare = square + score - home
        if spare <= 0:
            return square + score
        if finish == "bounce":
            return max(1, home - spare)
        return home if finish == "reach" else None

    @cached_property
    def _resting(self) -> list[int]:
        """For each square landed on, where its jumps leave the token."""
        resting = [self.jumps.get(square, square) for square in range(self.home + 1)]
        # Each pass doubles the length of chain followed; Board has ruled out loops.
        while self.chain and resting != (further := [resting[square] for square in resting]):
            resting = further
        return resting

    def _journey(self, player: int, token: int, start: int, score: int) -> Iterable[Event]:
        square = self._landing(start, score, self.finish)
        assert square is not None
        path = tuple(range(start + 1, min(start + score, self.home) + 1))
        back = tuple(range(path[-1] - 1, square - 1, -1))
        yield events.Moved(player, token, start, path + back, "bounce" if back else "forward")
        yield from (events.Jumped(player, token, *jump) for jump in self.jumps_from(square))

    def _traps(self, starts: Iterable[int], finish: Finish) -> list[int]:
        """Return the squares that a token can reach, but never finish from."""
        leads_to: dict[int, set[int]] = {}
        comes_from = defaultdict(set)
        for square in range(self.home + 1):
            landings = (self._landing(square, score, finish) for score in self.die.scores)
            leads_to[square] = {self._resting[at] for at in landings if at is not None}
            for end in leads_to[square]:
                comes_from[end].add(square)
        return sorted(_reachable(starts, leads_to) - _reachable([self.home], comes_from))

    def _refuse_traps(self, starts: Iterable[int]) -> None:
        traps = self._traps(starts, self.finish)
        if not traps:
            return
        furthest = traps[-1]
        if self._traps(starts, "reach"):
            ahead = [furthest + score for score in self.die.scores]
            snakes = [square for square in ahead if self.jumps.get(square, square) < square]
            cure = (
                f"Move one of the snakes on {checks.listed(snakes)}, or use another die."
                if snakes
                else "Move a snake or ladder, or use another die."
            )
        else:
            cure = 'Change the finish to "Reach or pass the end" (in code, finish="reach").'
        where = f"square {furthest}" if furthest else "the start"
        others = f" The same goes for {checks.listed(traps[-2::-1])}." if traps[1:] else ""
        raise RulesError(f"A token on {where} could never finish.{others} {cure}")


def as_rules(given: Rules | Board | None) -> Rules:
    """Return rules as they are, and the usual rules for a board or for nothing."""
    if given is None:
        return SnakesAndLadders()
    return SnakesAndLadders(given) if isinstance(given, Board) else checked_rules(given)


def _reachable(starts: Iterable[int], links: Mapping[int, set[int]]) -> set[int]:
    found = set(starts)
    waiting = list(found)
    while waiting:
        new = links[waiting.pop()] - found
        found |= new
        waiting.extend(new)
    return found
