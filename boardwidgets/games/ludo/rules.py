"""Ludo. A position is a token's own progress: 0 base, 1-51 track, 52-56 home lane, 57 home.

Rulings: two players sit opposite, and three take the first three seats. A 6 that cannot be
used earns no roll. A move earns one extra roll at most, and any roll but a 6 ends a run of
sixes. A blockade's owner passes it freely; on a safe square rivals may land beside it.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from boardwidgets import checks
from boardwidgets.engine import events
from boardwidgets.engine.dice import Die
from boardwidgets.engine.events import Event, Log
from boardwidgets.engine.options import Pick, Switch
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import SEATS, Positions, State, Tokens, with_token
from boardwidgets.errors import RulesError
from boardwidgets.language import gettext_noop

BASE = 0
LAST_ON_TRACK = 51
HOME = 57
TRACK_LENGTH = 52
SEAT_GAP = 13
STARTS = (0, 13, 26, 39)  # offsets round the track
STARS = (8, 21, 34, 47)
SAFE = frozenset(offset + 1 for offset in STARTS + STARS)  # the same positions from every seat
NOWHERE = -1
SIX = 6
MOST_TOKENS = 4
MOST_SIXES = 2  # that count, in one turn


def _as_seen_by(rival_seat: int, seat: int) -> tuple[int, ...]:
    """Return, for each of a seat's positions, the rival's position on the same square."""
    shift = (seat - rival_seat) * SEAT_GAP
    theirs = ((position - 1 + shift) % TRACK_LENGTH + 1 for position in range(HOME + 1))
    return tuple(
        other if BASE < position <= LAST_ON_TRACK and other <= LAST_ON_TRACK else NOWHERE
        for position, other in enumerate(theirs)
    )


# RIVALS[number of players][player] lists each (rival, table from `_as_seen_by`).
REACH = 6  # how far behind a rival may be, and still count as chasing
RIVALS = {
    count: [
        [(rival, _as_seen_by(other, seat)) for rival, other in enumerate(seats) if other != seat]
        for seat in seats
    ]
    for count, seats in SEATS.items()
}

_ENTRY_SQUARES = {
    gettext_noop("The start square"): 1,
    gettext_noop("Square 2 of the track"): 2,
    gettext_noop("Square 3 of the track"): 3,
    gettext_noop("Square 4 of the track"): 4,
    gettext_noop("Square 5 of the track"): 5,
    gettext_noop("Square 6 of the track"): 6,
    gettext_noop("Square 7 of the track"): 7,
}


def _entering_throws(given: object) -> tuple[int, ...]:
    throws = checks.items(
        "The throws in enter_on", [given] if isinstance(given, int) else given, 1, 6
    )
    return tuple(
        sorted({checks.whole_number("A throw in enter_on", each, 1, 6) for each in throws})
    )


@dataclass(frozen=True, kw_only=True)
class Ludo(Rules):
    """The rules of Ludo, with any mix of house rules.

    Args:
        tokens: How many each player has, from 1 to 4. Fewer make a shorter game.
        enter_on: The scores that bring a token out: (6,) or (1, 6).
        enter_at: How far along the track it comes out.
        blockades: Two tokens on a square block the way.
        capture_bonus: A capture earns another roll.
        home_bonus: Getting a token home earns another roll.
        play_on: Play on for second and third place.
        timed: A timed round of the usual 20 minutes.
        minutes: The length of a timed round.
        tie: "share" a tie at the bell, or "roll" it off.

    Example:
        bw.play(bw.Ludo(blockades=True))
    """

    tokens: int = Pick(
        gettext_noop("Tokens"),
        {
            gettext_noop("Four each: the full game"): 4,
            gettext_noop("Three each"): 3,
            gettext_noop("Two each: for one lesson"): 2,
            gettext_noop("One each"): 1,
        },
        check=lambda value: checks.whole_number("tokens", value, 1, MOST_TOKENS),
        added_later=True,
    ).default(MOST_TOKENS)
    enter_on: Collection[int] = Pick(
        # Translators: followed by the score that lets a token leave its base: "A 6".
        gettext_noop("Come out on"),
        # Translators: a throw of six.
        {gettext_noop("A 6"): (6,), gettext_noop("A 1 or a 6"): (1, 6)},
        check=_entering_throws,
    ).default((6,))
    enter_at: int = Pick(
        # Translators: followed by the square where a token goes when it leaves its base.
        gettext_noop("Come out to"),
        _ENTRY_SQUARES,
        check=lambda value: checks.whole_number("enter_at", value, 1, 7),
    ).default(1)
    blockades: bool = Switch(gettext_noop("Two tokens together block the way")).default(False)
    capture_bonus: bool = Switch(gettext_noop("A capture earns another roll")).default(False)
    home_bonus: bool = Switch(gettext_noop("Getting home earns another roll")).default(False)

    kind = "ludo"
    title = gettext_noop("Ludo")
    fewest_players = 2
    most_players = 4
    die: ClassVar[Die] = Die(6)
    home: ClassVar[int] = HOME
    words: ClassVar[Mapping[str, str]] = {
        "six": gettext_noop("A 6 earns another roll."),
        "capture": gettext_noop("A capture earns another roll."),
        "home": gettext_noop("Getting home earns another roll."),
        "third six": gettext_noop("A third 6 in a row does not count, and the turn ends."),
        "blockade": gettext_noop("No move: %(name)s is stopped by a blockade."),
    }

    def movable(self, state: State, score: int) -> tuple[int, ...]:
        if score == SIX and state.streak == MOST_SIXES:
            return ()
        targets = self.targets[score]
        a, b, c, d = tokens = state.positions[state.turn] + self.left_out
        # Written out, because this runs on every throw and a loop takes twice as long.
        choices: tuple[int, ...] = (0,) if targets[a] else ()
        if targets[b] and b != a:
            choices += (1,)
        if targets[c] and c != a and c != b:
            choices += (2,)
        if targets[d] and d != a and d != b and d != c:
            choices += (3,)
        if self.blockades:
            return tuple(t for t in choices if not _blocked(state, tokens[t], targets[tokens[t]]))
        return choices

    def after_move(self, state: State, token: int, score: int, log: Log = None) -> State:
        positions, player, places, streak = state[:4]
        start = positions[player][token]
        end = self.targets[score][start]
        positions = with_token(positions, player, token, end)
        if log is not None:
            log.extend(_describe_move(state, token, start, end))
        captured = False
        if end not in SAFE:
            for rival, theirs in RIVALS[len(positions)][player]:
                while theirs[end] in positions[rival]:
                    victim = positions[rival].index(theirs[end])
                    positions = with_token(positions, rival, victim, BASE)
                    captured = True
                    if log is not None:
                        log.append(events.Captured(rival, victim))
        if not self.earns_roll[score][captured][end] or positions[player] == self.all_home:
            return self.end_turn(state, positions, log)
        if log is not None:
            log.append(
                events.ThrowsAgain(
                    player, "six" if score == 6 else "capture" if captured else "home"
                )
            )
        return State(positions, player, places, streak + 1 if score == SIX else 0)

    def is_safe(self, position: int) -> bool:
        return position in SAFE or not BASE < position <= LAST_ON_TRACK

    def why_stuck(self, state: State, score: int) -> Event:
        if score == SIX and state.streak == MOST_SIXES:
            return events.Ruled(state.turn, "third six")
        tokens = set(state.positions[state.turn]) - {HOME}
        targets = self.targets[score]
        return events.Stuck(
            state.turn,
            needs_exactly=tuple(sorted(HOME - at for at in tokens if at and not targets[at])),
            needs_to_enter=tuple(self.enter_on) if BASE in tokens and not targets[BASE] else (),
            obstacle="blockade" if any(targets[at] for at in tokens) else None,
        )

    def check_positions(self, positions: Positions) -> None:
        for player, tokens in enumerate(positions):
            for rival, theirs in RIVALS[len(positions)][player]:
                for at in set(tokens) - SAFE:
                    if theirs[at] in positions[rival]:
                        raise RulesError(
                            f"Player {player}'s position {at} is player {rival}'s {theirs[at]}. "
                            "Rivals can share only a star or a start square."
                        )

    @cached_property
    def left_out(self) -> Tokens:
        """A short game plays just as the full one would, if these other tokens were home."""
        return (HOME,) * (MOST_TOKENS - self.tokens)

    @cached_property
    def earns_roll(self) -> list[list[list[bool]]]:
        """By score, whether the move captured, and where it ended: is there another roll?"""
        at_home = [end == HOME and self.home_bonus for end in range(HOME + 1)]
        always = [True] * (HOME + 1)
        return [
            [always, always]
            if score == SIX
            else [at_home, always if self.capture_bonus else at_home]
            for score in range(7)
        ]

    @cached_property
    def targets(self) -> list[list[int]]:
        """By score and position, where a token goes; 0 when it cannot."""
        return [
            [self.enter_at if score in self.enter_on else 0]
            + [at + score if at + score <= HOME else 0 for at in range(1, HOME + 1)]
            for score in range(7)
        ]


def _blocked(state: State, start: int, end: int) -> bool:
    """Return whether a rival's blockade stands in the way of this move."""
    crossed = range(start + 1, end if end in SAFE else end + 1)
    for rival, theirs in RIVALS[len(state.positions)][state.turn]:
        tokens = state.positions[rival]
        for at in crossed:
            if tokens.count(theirs[at]) > 1:
                return True
    return False


def _describe_move(state: State, token: int, start: int, end: int) -> list[Event]:
    positions = state.positions
    player = state.turn
    path = tuple(range(start + 1, end + 1))
    facts: list[Event] = [events.Moved(player, token, start, path, "forward" if start else "enter")]
    rivals = RIVALS[len(positions)][player]
    if end in SAFE and any(theirs[end] in positions[rival] for rival, theirs in rivals):
        facts.append(events.Sheltered(player))
    if end == HOME and positions[player].count(HOME) < len(positions[player]) - 1:
        facts.append(events.TokenHome(player))
    return facts
