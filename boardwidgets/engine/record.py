"""All that is known about one match: what a save holds, and what `Match` changes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from boardwidgets import checks
from boardwidgets.decks.deck import Deck
from boardwidgets.engine.cup import Cup, StartRound
from boardwidgets.engine.dice import Throw
from boardwidgets.engine.events import Event, TurnEnded
from boardwidgets.engine.players import Bot, Player
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import Answer, State, Step
from boardwidgets.errors import RulesError, StepError
from boardwidgets.language import _


class Moment(NamedTuple):
    """The game just after a step, or at the start."""

    state: State
    throws: tuple[int, ...]  # how many each player has made
    turns: tuple[int, ...]  # how many each player has finished
    step: Step | None = None
    events: tuple[Event, ...] = ()


@dataclass
class Record:
    rules: Rules
    players: tuple[Player, ...]
    cup: Cup
    start_rounds: tuple[StartRound, ...]
    history: list[Moment]
    seconds_left: float | None
    steps_lost: bool = False
    own_decks: tuple[Deck, ...] = ()  # one for each player, unless all share the rules' deck

    @property
    def now(self) -> Moment:
        return self.history[-1]

    @property
    def has_bots(self) -> bool:
        return any(isinstance(player, Bot) for player in self.players)

    @property
    def next_throw(self) -> Throw:
        player = self.now.state.turn
        return self.cup.throw(player, self.now.throws[player])

    def deal(self, decks: Sequence[Deck]) -> None:
        """Give each player their own questions, before the game begins."""
        if not self.rules.deck or len(decks) != len(self.players):
            raise RulesError(_("Only a game with questions can have a deck for each player."))
        self.own_decks = tuple(decks)

    def deck_of(self, player: int) -> Deck:
        deck = self.own_decks[player] if self.own_decks else self.rules.deck
        assert deck
        return deck

    def take(self, step: Step) -> None:
        """Add a step to the history, unless the rules refuse it."""
        before = self.now
        state, events = self.rules.apply(before.state, step)
        player = before.state.turn
        if isinstance(step, Answer):
            last = len(self.deck_of(player)) - 1
            checks.whole_number(_("A question's place"), step.card, 0, last, StepError)
        throws = before.throws
        turns = before.turns
        if isinstance(step, Throw):
            self.cup.made[player, throws[player]] = step
            throws = _one_more(throws, player)
        for event in events:
            if isinstance(event, TurnEnded):  # the player's own, and then any that are missed
                turns = _one_more(turns, event.player)
        self.history.append(Moment(state, throws, turns, step, events))

    def is_same_game(self, other: "Record") -> bool:
        """Return whether the same players have got to the same point under the same rules."""
        return (self.rules, self.own_decks, self.players, self.history) == (
            other.rules,
            other.own_decks,
            other.players,
            other.history,
        )

    def name_to_act(self, moment: Moment) -> str:
        player = moment.state.turn
        return self.players[player].name_on_turn(moment.turns[player])


def _one_more(counts: tuple[int, ...], player: int) -> tuple[int, ...]:
    return tuple(count + (seat == player) for seat, count in enumerate(counts))
