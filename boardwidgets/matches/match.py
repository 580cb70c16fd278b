"""A game being played: the package's one mutable object."""

import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from os import PathLike

from boardwidgets.errors import RulesError, StepError
from boardwidgets.games import checks
from boardwidgets.games.dice import Throw
from boardwidgets.games.pictured import Pictured
from boardwidgets.games.players import Player, seat_players
from boardwidgets.games.rules import Rules, checked_rules
from boardwidgets.games.state import Bell, Move, Positions, State, Step
from boardwidgets.matches import narration, saves
from boardwidgets.matches.cup import Cup, StartRound
from boardwidgets.matches.record import Moment, Record

USUAL_PLAYERS = ("Fox", "Owl")


@dataclass(frozen=True)
class Snapshot:
    """One moment of a replay."""

    positions: Positions
    turn: int
    message: str


class Match(Pictured):
    """Players taking turns under some rules, with seeded dice or real ones."""

    def __init__(
        self,
        rules: Rules,
        players: Iterable[str | Player] = USUAL_PLAYERS,
        *,
        seed: int | None = None,
        first: int | None = None,
        positions: Sequence[Sequence[int]] | None = None,
    ) -> None:
        seated = seat_players(checked_rules(rules), players)
        count = len(seated)
        if seed is None:
            seed = secrets.randbits(48)
        cup = Cup(rules.die, checks.seed(seed))
        rounds: tuple[StartRound, ...] = ()
        if first is None:
            first, rounds = cup.roll_for_start(count)
        state = rules.start(count, checks.whole_number("first", first, 0, count - 1))
        if positions is not None:
            state = state._replace(positions=rules.checked_positions(positions, count))
            if rules.all_home in state.positions:
                raise RulesError("A player cannot start with every token home. Leave one to move.")
        start = Moment(state, throws=(0,) * count, turns=(0,) * count)
        seconds = None if rules.minutes is None else rules.minutes * 60
        self._adopt(Record(rules, seated, cup, rounds, [start], seconds))

    def _adopt(self, record: Record) -> None:
        self.record = record
        self.watchers: list[Callable[[], None]] = []  # so that boards follow moves made in code

    @property
    def rules(self) -> Rules:
        return self.record.rules

    @property
    def players(self) -> tuple[Player, ...]:
        return self.record.players

    @property
    def turn(self) -> int:
        """The index of the player to act."""
        return self._state.turn

    @property
    def positions(self) -> Positions:
        """For each player, the positions of their tokens."""
        return self._state.positions

    @property
    def choices(self) -> tuple[int, ...]:
        """The tokens to choose among, one for each position; empty unless a move is due."""
        return self._state.choices

    @property
    def over(self) -> bool:
        return self._state.over

    @property
    def winners(self) -> tuple[int, ...]:
        """The indices of those in first place; empty until somebody has won."""
        return self._state.places[0] if self._state.places else ()

    @property
    def places(self) -> tuple[int, ...]:
        """The indices of the players placed so far, best first."""
        return self._state.placed

    @property
    def ranks(self) -> tuple[int | None, ...]:
        """For each player, their place from 1 (shared in a tie), or None while still playing."""
        ranks = {p: self.places.index(tied[0]) + 1 for tied in self._state.places for p in tied}
        return tuple(ranks.get(player) for player in range(len(self.players)))

    @property
    def message(self) -> str:
        """What happened last, and why."""
        return " ".join(narration.tell(self.record, len(self.record.history) - 1))

    @property
    def seconds_left(self) -> float | None:
        """The time on the clock in a timed round. The board counts it down; the match does not."""
        return self.record.seconds_left

    @property
    def can_undo(self) -> bool:
        return isinstance(self.record.now.step, Throw | Move)

    def roll(self, score: int | None = None) -> int:
        """Throw the die, or enter a real throw; play a forced move; and return the score."""
        if score is None:
            throw = self.record.cup.throw(self.turn, self.record.now.throws[self.turn])
        else:
            throw = Throw(self._whole("A throw", score, self.rules.die.scores))
        self._take(throw)
        return throw.score

    def move(self, token: int) -> None:
        """Use the waiting throw on one of `choices`."""
        self._take(Move(self._whole("A token", token, range(self.rules.tokens))))

    def decline(self) -> None:
        """Leave a throw unused, in a game that allows it."""
        raise StepError(f"A move cannot be declined in {self.rules.title}: who can move, must.")

    def time_up(self) -> None:
        """Ring the bell in a timed round."""
        self.record.take(Bell())
        self.record.seconds_left = 0
        self._changed()

    def undo(self) -> None:
        """Go back to just before the last roll or move. Rolling again gives the same throw."""
        if isinstance(self.record.now.step, Bell):
            raise StepError("Time has run out, and the bell cannot be undone.")
        if not self.can_undo:
            raise StepError("There is nothing to undo.")
        self.record.history.pop()
        self._changed()

    def replay(self) -> Iterator[Snapshot]:
        """Return the match from its start, one snapshot for each roll and move."""
        return iter(
            [
                Snapshot(state.positions, state.turn, " ".join(narration.tell(self.record, index)))
                for index, (state, *_) in enumerate(self.record.history)
            ]
        )

    def save(self, path: str | PathLike[str]) -> None:
        """Write the match to a file, which is replaced whole or not at all."""
        saves.write(self.record, path)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Match":
        """Return the match saved in a file."""
        return cls.from_record(saves.read(path))

    @classmethod
    def from_record(cls, record: Record) -> "Match":
        match = cls.__new__(cls)
        match._adopt(record)
        return match

    def __repr__(self) -> str:
        where = zip(self.players, self.positions, strict=True)
        standing = ", ".join(f"{player.name} {list(tokens)}" for player, tokens in where)
        return f"<{self.rules.title}: {standing}>"

    @property
    def _state(self) -> State:
        return self.record.now.state

    @staticmethod
    def _whole(name: str, value: object, allowed: Sequence[int]) -> int:
        return checks.whole_number(name, value, allowed[0], allowed[-1], StepError)

    def _take(self, step: Step) -> None:
        self.record.take(step)
        self._changed()

    def _changed(self) -> None:
        for watcher in self.watchers:
            watcher()
