"""What all the games share: throw, choose, move, pass the turn, finish."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from reprlib import repr as shown
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from boardwidgets import checks
from boardwidgets.decks.deck import Deck
from boardwidgets.engine import endings, events
from boardwidgets.engine.dice import AnyDie, DieOrDice, Throw, die_of
from boardwidgets.engine.events import Event, Log
from boardwidgets.engine.options import Amount, Switch, all_options_of
from boardwidgets.engine.state import (
    Answer,
    Bell,
    Decline,
    Move,
    Places,
    Positions,
    State,
    Step,
    Tokens,
    without_player,
)
from boardwidgets.errors import RulesError, StepError
from boardwidgets.language import _, gettext, gettext_noop, ngettext
from boardwidgets.phrases import listed
from boardwidgets.pictured import Pictured

USUAL_MINUTES = 20
MOST_MINUTES = 600


class BaseWords(NamedTuple):
    """All that is said of position 0, where squares have no numbers."""

    # Translators: where a Ludo token waits before it comes out. It fills the blank "where".
    waiting: str = gettext_noop("in base")
    leaving: str = gettext_noop("A token comes out of base.")
    captured: str = gettext_noop("%(name)s is captured and goes back to base!")


def in_minutes(minutes: float) -> str:
    if minutes != int(minutes):
        # Translators: for a number that is not whole, such as 2.5.
        return _("%(decimal)s minutes", decimal=minutes)
    return ngettext("%(num)s minute", "%(num)s minutes", int(minutes))


@dataclass(frozen=True, kw_only=True)
class Rules(Pictured, checks.NamesItsOptions, ABC):
    """A game with its options. `apply` is a pure function, and a throw is one of its steps."""

    play_on: bool = Switch(gettext_noop("Play on for second and third place")).default(False)
    timed: bool = False  # short for the usual number of minutes
    minutes: float | None = Amount(
        gettext_noop("Timed round"),
        gettext_noop("Minutes"),
        lambda _chosen: USUAL_MINUTES,
        in_minutes,
        check=lambda value: checks.number(
            # Translators: begins a refusal, and is followed by such words as "must be a number".
            _("The time limit, in minutes,"),
            value,
            0.01,
            MOST_MINUTES,
        ),
    ).default(None)
    tie: Literal["share", "roll"] = Switch(
        # Translators: if players are level when time runs out, a throw of the die decides.
        gettext_noop("Roll off a tie at the bell"),
        "roll",
        "share",
        needs="minutes",
    ).default("share")

    kind: ClassVar[str]  # names the game in saved files
    title: ClassVar[str]  # in English, to be translated when it is shown
    fewest_players: ClassVar[int]
    most_players: ClassVar[int]
    origin: ClassVar[int] = 0  # the position that tokens start on
    base: ClassVar[BaseWords] = BaseWords()
    words: ClassVar[Mapping[str, str]] = {}  # a sentence for each reason that its events give
    may_decline: ClassVar[bool] = False
    throw_cost: ClassVar[float] = 1  # the work of simulating one throw, beside Ludo's

    if TYPE_CHECKING:  # each game makes these an option or a constant

        @property
        def die(self) -> DieOrDice: ...

        @property
        def tokens(self) -> int: ...

        @property
        def deck(self) -> Deck | None: ...

    else:
        deck = None

    def __init_subclass__(cls) -> None:
        if "__repr__" not in vars(cls):  # or else `dataclass` would write one of its own
            cls.__repr__ = Rules.__repr__  # type: ignore[method-assign]

    def __repr__(self) -> str:
        """Options that were added later are shown only where they are used."""
        options = (
            f"{each.name}={value!r}"
            for each in fields(self)
            if (value := getattr(self, each.name)) != each.default or each.repr
        )
        return f"{type(self).__qualname__}({', '.join(options)})"

    def __post_init__(self) -> None:
        if checks.flag("timed", self.timed) and self.minutes is None:
            checks.settle(self, minutes=USUAL_MINUTES)
        for name, option in all_options_of(type(self)).items():
            checks.settle(self, **{name: option.checked(name, getattr(self, name))})
        checks.settle(self, timed=self.minutes is not None)

    @property
    @abstractmethod
    def home(self) -> int:
        """The position of a token that has finished."""

    @abstractmethod
    def movable(self, state: State, score: int) -> tuple[int, ...]:
        """Return the tokens that can use this throw, the first on each position."""

    @abstractmethod
    def after_move(self, state: State, token: int, score: int, log: Log = None) -> State:
        """Return the state after a movable token has used this throw."""

    @abstractmethod
    def why_stuck(self, state: State, score: int) -> Event:
        """Return the reason why no token can use this throw."""

    @abstractmethod
    def check_positions(self, positions: Positions) -> None:
        """Refuse tokens that are on the board, but where this game cannot have them."""

    def check_state(self, state: State) -> None:
        """Refuse a state that was set up by hand or read from a file, if it cannot be played."""
        if state.missing or state.free:
            raise RulesError(_("No square of this game could have done that to a player."))
        self.check_positions(state.positions)

    def die_of(self, player: int) -> AnyDie:
        return die_of(self.die, player)

    @property
    def dice(self) -> tuple[AnyDie, ...]:
        """The die that all share, or one for each seat."""
        return self.die if isinstance(self.die, tuple) else (self.die,)

    @property
    def seats(self) -> int | None:
        """How many must play, if each seat has its own die or head start. Then seat 0 starts."""
        return None

    def start_of(self, player: int) -> int:
        """Return the position that a player's tokens start on."""
        return self.origin

    def label(self, position: int) -> str | None:
        """Return what players call a position, in games where squares have names or numbers."""
        return None

    def numeral(self, position: int) -> str:
        """Return the number that is written on a square."""
        return str(position)

    @property
    def last(self) -> int:
        """The highest position, which is home unless a token can go past it."""
        return self.home

    def meaning(self, position: int) -> str | None:
        """Return what a square stands for, if it has a name."""
        return None

    def sides(self, players: int) -> Places:
        """Return the groups of players who win together."""
        return tuple((player,) for player in range(players))

    def is_safe(self, position: int) -> bool:
        """Return whether a token there can never be captured."""
        return True

    def start(self, players: int, first: int = 0, positions: Positions | None = None) -> State:
        """Return the state before the first throw."""
        usual = tuple((self.start_of(player),) * self.tokens for player in range(players))
        return State(positions or usual, first)

    def apply(self, state: State, step: Step) -> tuple[State, tuple[Event, ...]]:
        """Return the next state and what happened, or refuse the step."""
        self._check_step(state, step)
        log: list[Event] = []
        if isinstance(step, Move):
            state = self.after_move(state, step.token, state.score, log)
        elif isinstance(step, Decline):
            state = self.after_decline(state, log)
        elif isinstance(step, Answer):
            state = self.after_answer(state, step.right, log)
        elif isinstance(step, Bell):
            can_differ = all(len(die.scores) > 1 for die in self.dice)
            sides = self.sides(len(state.positions))
            state = endings.ring_bell(state, sides, self.tie == "roll" and can_differ, log)
        else:
            log.append(events.Threw(state.turn, step.score))
            if state.roll_off:
                sides = self.sides(len(state.positions))
                state = endings.throw_in_roll_off(state, sides, state.roll_off, step.score, log)
            else:
                state = self.after_throw(state, step.score, log)
        return state, tuple(log)

    def after_throw(self, state: State, score: int, log: Log = None) -> State:
        """Return the state after a turn's throw, with a forced move already played."""
        choices = self.movable(state, score)
        if len(choices) == 1:
            return self.after_move(state, choices[0], score, log)
        if log is not None:
            log.append(events.MustChoose(state.turn) if choices else self.why_stuck(state, score))
        if not choices:
            return self.end_turn(state, state.positions, log)
        if state.missing or state.free:
            return state._replace(score=score, choices=choices)
        # The same, but quicker, which counts in a simulation.
        return State(
            state.positions, state.turn, state.places, state.streak, score, choices, state.closer
        )

    def after_decline(self, state: State, log: Log = None) -> State:
        """Return the state after a throw is left unused, in a game that allows it."""
        raise StepError(
            _(
                "A move cannot be declined in %(game)s: who can move, must.",
                game=gettext(self.title),
            )
        )

    def after_answer(self, state: State, right: bool, log: Log = None) -> State:
        """Return the state after the waiting question, in a game that asks any."""
        raise StepError(_("%(game)s has no questions.", game=gettext(self.title)))

    def finished(self, positions: Positions) -> Places:
        """Return the sides that have every token home."""
        sides = self.sides(len(positions))
        return tuple(
            side for side in sides if all(positions[each] == self.all_home for each in side)
        )

    def end_turn(self, state: State, positions: Positions, log: Log) -> State:
        """Return the state once the player's turn has left the tokens at `positions`."""
        player = state.turn
        places = state.places
        closer = state.closer
        all_home = self.all_home
        if log is not None:
            log.append(events.TurnEnded(player))
        if positions[player] == all_home:
            sides = self.sides(len(positions))
            for side in set(self.finished(positions)) - set(places):
                places += (side,)
                if log is not None:
                    log.append(events.Finished(player, len(places)))
                if not self.play_on or len(places) >= len(sides) - 1:
                    return endings.end_game(State(positions, player, places), sides, log)
        missing = state.missing
        while (player := (player + 1) % len(positions)) != closer:
            if player in missing:
                missing = without_player(missing, player)
                if log is not None:
                    log += [events.MissedTurn(player), events.TurnEnded(player)]
            elif positions[player] != all_home:
                after = State(positions, player, places, 0, 0, (), closer)
                if missing or state.free:
                    return after._replace(missing=missing, free=state.free)
                return after
        return endings.end_game(
            State(positions, state.turn, places), self.sides(len(positions)), log
        )

    @cached_property
    def all_home(self) -> Tokens:
        return (self.home,) * self.tokens

    def checked_positions(self, given: object, players: int) -> Positions:
        """Return positions set up by hand, or refuse them."""
        positions = self.on_the_board(given, players)
        self.check_positions(positions)
        return positions

    def on_the_board(self, given: object, players: int) -> Positions:
        """Return a position on the board for each token, or refuse what was given."""
        return tuple(
            tuple(
                checks.whole_number(_("A token's position"), position, self.origin, self.last)
                for position in checks.items(
                    _("Each player's tokens"), row, self.tokens, self.tokens
                )
            )
            for row in checks.items(
                # Translators: begins a refusal, and is followed by such words as "must be a list".
                _("The positions, one for each player,"),
                given,
                players,
                players,
            )
        )

    def _check_step(self, state: State, step: Step) -> None:
        if state.over:
            raise StepError(_("The game is over. Undo, or start a new one."))
        if isinstance(step, Answer):
            if not (state.asking and self.deck):
                raise StepError(_("No question is waiting for an answer."))
        elif state.asking and not isinstance(step, Bell):
            raise StepError(_("Answer the question first."))
        elif isinstance(step, Move):
            self._check_move(state, step.token)
        elif isinstance(step, Decline):
            if self.may_decline and not state.choices:
                raise StepError(_("There is no move to decline. Roll first."))
        elif isinstance(step, Throw):
            self._check_throw(state, step)
        elif not self.timed:
            raise StepError(
                _("Time cannot run out in this game."), in_code="Use timed=True for a timed round."
            )
        elif state.roll_off:
            raise StepError(_("Time has run out already. The tied players must roll."))

    def _check_throw(self, state: State, throw: Throw) -> None:
        if state.choices:
            raise StepError(
                _(
                    "The %(score)s must be used before another roll. Move token %(tokens)s.",
                    score=state.score,
                    tokens=listed(state.choices, "or"),
                )
            )
        die = self.die_of(state.turn)
        if not die.can_give(throw):
            raise StepError(
                _(
                    "%(die)s cannot throw %(given)s. It scores %(scores)s.",
                    die=repr(die),
                    given=shown(throw.faces or throw.score),
                    scores=listed(die.scores, "or"),
                )
            )

    def _check_move(self, state: State, token: int) -> None:
        if not state.choices:
            raise StepError(_("Token %(token)s cannot move yet. Roll first.", token=token))
        tokens = state.positions[state.turn]
        # Tokens on one position are one move, so any of them will do.
        if token not in range(self.tokens) or tokens.index(tokens[token]) not in state.choices:
            raise StepError(
                _(
                    "Token %(token)s cannot use a %(score)s. Move token %(tokens)s.",
                    token=token,
                    score=state.score,
                    tokens=listed(state.choices, "or"),
                )
            )


def checked_rules(given: object) -> Rules:
    if isinstance(given, type) and issubclass(given, Rules):  # the brackets were left off
        return given()
    if not isinstance(given, Rules):
        raise RulesError(
            f"The rules must be something like SnakesAndLadders() or Ludo(), not {shown(given)}."
        )
    return given
