"""Pachisi. A position is a piece's own progress: 0 the centre, 1-7 down its middle column, 8-76
round the edge, 77-83 back up, and 84 the centre again.

There is no one standard; these rules are put together from several accounts. Rulings: two players
sit opposite, and only four can be partners. A move earns one extra throw at most. A partner who
has finished throws no more. A first piece cannot land on a held castle either.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple

from boardwidgets import checks
from boardwidgets.engine import events
from boardwidgets.engine.dice import ScoredCowries
from boardwidgets.engine.events import Event, Log
from boardwidgets.engine.options import Pick, Switch
from boardwidgets.engine.rules import BaseWords, Rules
from boardwidgets.engine.state import SEATS, Places, Positions, State, with_token
from boardwidgets.errors import RulesError
from boardwidgets.language import gettext_noop

CENTRE = 0
OWN_TIP = 8
BACK_AT_TIP = 76
HOME = 84
ARM = 17  # squares round the edge of one arm
RING = 68  # of all four
CASTLES = frozenset(
    at
    for tip in range(OWN_TIP, HOME, ARM)
    for at in (tip - 4, tip, tip + 4)
    if OWN_TIP <= at <= BACK_AT_TIP
)


class ScoreTable(NamedTuple):
    by_mouths_up: tuple[int, ...]
    graces: tuple[int, ...]  # earn another throw
    entering: tuple[int, ...]


_OLD_SCORES = (6, 10, 2, 3, 4, 25, 12)
TABLES = {
    "modern": ScoreTable((25, 10, 2, 3, 4, 5, 6), (6, 10, 25), (6, 10, 25)),
    "herklots-1832": ScoreTable(_OLD_SCORES, (6, 10, 12, 25), (25,)),
    "tylor-1879": ScoreTable(_OLD_SCORES, (6, 10, 12, 25), (10, 25)),
}


def edge_square(players: int, player: int, position: int) -> int | None:
    """Return which of the squares that everybody shares a position is, if it is one."""
    if not OWN_TIP <= position <= BACK_AT_TIP:
        return None
    return (position - OWN_TIP + ARM * SEATS[players][player]) % RING


@dataclass(frozen=True, kw_only=True)
class Pachisi(Rules):
    """The rules of Pachisi. Fewer `tokens` make a shorter game.

    Args:
        tokens: How many each player has.
        throws: The table of scores: "modern", "herklots-1832" or "tylor-1879".
        mouth_up: The chance that a shell lands mouth up.
        partners: Four players play as two pairs.
        play_on: Play on for second and third place.
        timed: A timed round of the usual 20 minutes.
        minutes: The length of a timed round.
        tie: "share" a tie at the bell, or "roll" it off.

    Example:
        bw.play(bw.Pachisi(tokens=2))
    """

    tokens: int = Pick(
        # Translators: labels how many tokens each player has.
        gettext_noop("Pieces"),
        {
            gettext_noop("Four each: the full game"): 4,
            gettext_noop("Three each"): 3,
            gettext_noop("Two each: for one lesson"): 2,
            gettext_noop("One each"): 1,
        },
        check=lambda value: checks.whole_number("tokens", value, 1, 4),
    ).default(4)
    throws: Literal["modern", "herklots-1832", "tylor-1879"] = Pick(
        gettext_noop("Scores"),
        {
            # Translators: the scores that are used nowadays.
            gettext_noop("Today's"): "modern",
            # Translators: an author, and the year of the book that gives these scores.
            gettext_noop("Herklots, 1832"): "herklots-1832",
            gettext_noop("Tylor, 1879"): "tylor-1879",
        },
    ).default("modern")
    mouth_up: float = Pick(
        # Translators: labels the chance that a cowrie shell lands with its opening upwards.
        gettext_noop("Mouth up"),
        {f"{share}%": share / 100 for share in range(30, 75, 5)},
        # Beyond these, some throw that a piece needs would hardly ever come.
        check=lambda value: checks.number("mouth_up", value, 0.2, 0.8),
    ).default(0.5)
    partners: bool = Switch(gettext_noop("Four players are two pairs of partners")).default(True)

    kind = "pachisi"
    title = gettext_noop("Pachisi")
    fewest_players = 2
    most_players = 4
    may_decline = True
    throw_cost = 3
    base = BaseWords(
        # Translators: where a Pachisi token waits before it comes out. It fills the blank "where".
        waiting=gettext_noop("in the centre"),
        leaving=gettext_noop("A token comes out of the centre."),
        captured=gettext_noop("%(name)s is captured and goes back to the centre!"),
    )
    home: ClassVar[int] = HOME
    words: ClassVar[Mapping[str, str]] = {
        # Translators: a grace is one of the throws of the cowries that earn another.
        "grace": gettext_noop("A grace earns another roll."),
        "capture": gettext_noop("A capture earns another roll."),
        "castle": gettext_noop("No move: %(name)s cannot land on an opponent's castle."),
    }

    @cached_property
    def table(self) -> ScoreTable:
        return TABLES[self.throws]

    @cached_property
    def die(self) -> ScoredCowries:
        return ScoredCowries(6, mouth_up=self.mouth_up, table=self.table.by_mouths_up)

    def sides(self, players: int) -> Places:
        return ((0, 2), (1, 3)) if self.partners and players == 4 else super().sides(players)

    def start(self, players: int, first: int = 0, positions: Positions | None = None) -> State:
        state = super().start(players, first, positions)
        return state._replace(
            unmoved=tuple(p for p in range(players) if not any(state.positions[p]))
        )

    def is_safe(self, position: int) -> bool:
        return position in CASTLES or not OWN_TIP <= position <= BACK_AT_TIP

    def opponents(self, players: int, player: int) -> list[int]:
        return [other for side in self.sides(players) if player not in side for other in side]

    def movable(self, state: State, score: int) -> tuple[int, ...]:
        tokens = state.positions[state.turn]
        return tuple(
            token
            for token, at in enumerate(tokens)
            if tokens.index(at) == token
            and (end := self._target(state, at, score))
            and not (end in CASTLES and self._met(state.positions, state.turn, end))
        )

    def after_throw(self, state: State, score: int, log: Log = None) -> State:
        choices = self.movable(state, score)
        if log is not None:
            log.append(events.MustChoose(state.turn) if choices else self.why_stuck(state, score))
        if choices:
            return state._replace(score=score, choices=choices)
        return self._go_on(state, state.positions, score, False, log)

    def after_decline(self, state: State, log: Log = None) -> State:
        if log is not None:
            log.append(events.Declined(state.turn))
        return self._go_on(state, state.positions, state.score, False, log)

    def after_move(self, state: State, token: int, score: int, log: Log = None) -> State:
        player = state.turn
        start = state.positions[state.turn][token]
        end = self._target(state, start, score)
        assert end
        positions = with_token(state.positions, player, token, end)
        victims = self._met(positions, player, end)
        for victim in victims:
            positions = with_token(positions, *victim, CENTRE)
        if log is not None:
            path = tuple(range(start + 1, end + 1))
            log.append(events.Moved(player, token, start, path, "enter" if end == 1 else "forward"))
            log.extend(events.Captured(*victim) for victim in victims)
            if end == HOME:
                log.append(events.TokenHome(player))
        state = state._replace(unmoved=tuple(other for other in state.unmoved if other != player))
        return self._go_on(state, positions, score, bool(victims), log)

    def why_stuck(self, state: State, score: int) -> Event:
        tokens = set(state.positions[state.turn]) - {HOME}
        short = {at for at in tokens if not self._target(state, at, score)}
        exact = {HOME - at for at in short - {CENTRE, HOME - 1}}
        return events.Stuck(
            state.turn,
            needs_exactly=tuple(sorted(exact.union(self.table.entering * (HOME - 1 in short)))),
            needs_to_enter=self.table.entering * (CENTRE in short),
            obstacle="castle" if tokens - short else None,
        )

    def check_positions(self, positions: Positions) -> None:
        for player, tokens in enumerate(positions):
            for at in tokens:
                for rival, token in self._met(positions, player, at):
                    raise RulesError(
                        f"Player {player}'s position {at} is player {rival}'s "
                        f"{positions[rival][token]}. Opponents never share a square."
                    )

    def _target(self, state: State, position: int, score: int) -> int | None:
        if position == CENTRE and state.turn in state.unmoved:
            return score
        if position in (CENTRE, HOME - 1):  # no throw scores 1
            return position + 1 if score in self.table.entering else None
        return position + score if position + score <= HOME else None

    def _met(self, positions: Positions, player: int, position: int) -> list[tuple[int, int]]:
        """Return the opponents' pieces on one of a player's positions."""
        count = len(positions)
        if (square := edge_square(count, player, position)) is None:
            return []
        return [
            (rival, token)
            for rival in self.opponents(count, player)
            for token, at in enumerate(positions[rival])
            if edge_square(count, rival, at) == square
        ]

    def _go_on(
        self, state: State, positions: Positions, score: int, captured: bool, log: Log
    ) -> State:
        grace = score in self.table.graces
        if not (grace or captured) or positions[state.turn] == self.all_home:
            return self.end_turn(state, positions, log)._replace(unmoved=state.unmoved)
        if log is not None:
            log.append(events.ThrowsAgain(state.turn, "grace" if grace else "capture"))
        return state._replace(positions=positions, score=0, choices=())
