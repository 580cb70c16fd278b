"""A game being played, as programs use it: the engine's record, with words, bots and saving."""

import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from os import PathLike

from boardwidgets import checks, narration
from boardwidgets.catalogue import as_rules
from boardwidgets.decks.flashcards import Flashcard
from boardwidgets.engine import asking
from boardwidgets.engine.board import Board
from boardwidgets.engine.cup import Cup, StartRound
from boardwidgets.engine.dice import Throw
from boardwidgets.engine.players import ANIMALS, Bot, Player, seat_players
from boardwidgets.engine.record import Moment, Record
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import Answer, Bell, Decline, Move, Positions, State, Step
from boardwidgets.errors import RulesError, StepError
from boardwidgets.language import _
from boardwidgets.pictured import Pictured
from boardwidgets.saving import saves
from boardwidgets.strategy import bots
from boardwidgets.strategy.coach import Advice, advise

USUAL_PLAYERS = ("Fox", "Owl")


def usual_players(rules: Rules) -> tuple[str, ...]:
    """Return two names, or one for each seat where the rules say how many play."""
    return tuple(name.title() for name in ANIMALS[: rules.seats]) if rules.seats else USUAL_PLAYERS


@dataclass(frozen=True)
class Snapshot:
    """One moment of a replay."""

    positions: Positions
    turn: int
    message: str


class Match(Pictured):
    """Players taking turns under some rules, with seeded dice or real ones.

    Args:
        rules: A game's rules, or a board.
        players: Names, players, teams and bots. By default, Fox and Owl.
        seed: Makes the dice the same every time.
        first: Whose turn is first, counting from 0.
        positions: Where each player's tokens start.

    Example:
        match = bw.Match(bw.Ludo(), ["Asha", "Ben"], seed=1)
        match.roll()
    """

    def __init__(
        self,
        rules: Rules | Board,
        players: Iterable[str | Player] | None = None,
        *,
        seed: int | None = None,
        first: int | None = None,
        positions: Sequence[Sequence[int]] | None = None,
    ) -> None:
        rules = as_rules(rules)
        seated = seat_players(rules, usual_players(rules) if players is None else players)
        count = len(seated)
        if seed is None:
            seed = secrets.randbits(48)
        cup = Cup(rules.die, checks.seed(seed))
        rounds: tuple[StartRound, ...] = ()
        if rules.seats and first and positions is None:
            raise RulesError(
                _("With head starts, or a die for each player, the first player always starts."),
                in_code="Leave out first, or change the order of the players.",
            )
        if first is None and rules.seats:
            first = 0
        elif first is None:
            first, rounds = cup.roll_for_start(count)
        placed = None if positions is None else rules.checked_positions(positions, count)
        state = rules.start(count, checks.whole_number("first", first, 0, count - 1), placed)
        if rules.finished(state.positions) or state.positions[state.turn] == rules.all_home:
            raise RulesError(_("A player cannot start with every token home. Leave one to move."))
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
    def question(self) -> Flashcard | None:
        """The question that is waiting for an answer, if one is."""
        if not self._state.asking:
            return None
        return self.record.deck_of(self.turn)[asking.card_due(self.record)]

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
        return narration.latest(self.record)

    @property
    def seconds_left(self) -> float | None:
        """The time on the clock in a timed round. The board counts it down; the match does not."""
        return self.record.seconds_left

    @property
    def can_undo(self) -> bool:
        return self._last_by_a_person() is not None

    @property
    def bot_to_act(self) -> Bot | None:
        player = self.players[self.turn]
        return player if isinstance(player, Bot) and not self.over else None

    def roll(self, score: int | None = None) -> int:
        """Throw the die, or enter a real throw; play a forced move or a bot's; return the score."""
        if score is None:
            throw = self.record.next_throw
        else:
            # Translators: a noun, which begins a refusal, as in "A throw must be a whole number".
            throw = Throw(self._whole(_("A throw"), score, self.rules.die_of(self.turn).scores))
        self._take(throw)
        if self.choices and self.bot_to_act:
            self.step_bot()
        while self._state.asking and self.bot_to_act:
            self.step_bot()
        return throw.score

    def step_bot(self) -> None:
        """Take a bot's roll, its choice or its answer, so that each can be watched."""
        if not (bot := self.bot_to_act):
            raise StepError(_("It is not a bot's turn."))
        self.step_as(bot)

    def step_as(self, bot: Bot) -> None:
        """Take one step for whoever is to act, as a bot would."""
        if self._state.asking:
            self._take(asking.bots_answer(self.record, bot.share_right))
        elif self.choices:
            token = bots.choice(self.rules, self._state, bot)
            self._take(Decline() if token is None else Move(token))
        else:
            self._take(self.record.next_throw)

    def advice(self, level: str | Bot = "hard") -> Advice:
        """Return the token that a bot would move now, and a reason that is true of that move."""
        bot = level if isinstance(level, Bot) else Bot(level)
        if not self.choices:
            now = _("The game is over.") if self.over else _("Roll first.")
            raise StepError(" ".join([_("There is no choice to advise on."), now]))
        return advise(self.rules, self._state, bot)

    def move(self, token: int) -> None:
        """Use the waiting throw on one of `choices`."""
        # Translators: a playing piece. It begins a refusal, as in "A token must be a whole number".
        self._take(Move(self._whole(_("A token"), token, range(self.rules.tokens))))

    def answer(self, given: object) -> bool:
        """Answer the waiting question, or with None give up on it. Return whether it was right."""
        if not (card := self.question):
            now = _("The game is over.") if self.over else _("Land on a ladder or a snake first.")
            raise StepError(" ".join([_("No question is waiting for an answer."), now]))
        words = "" if given is None else str(given)
        right = given is not None and card.is_right(words)
        self._take(Answer(asking.card_due(self.record), right, " ".join(words.split())))
        return right

    def decline(self) -> None:
        """Leave a throw unused, in a game that allows it."""
        self._take(Decline())

    def time_up(self) -> None:
        """Ring the bell in a timed round."""
        self.record.take(Bell())
        self.record.seconds_left = 0
        self._changed()

    def undo(self) -> None:
        """Go back to just before a person's last roll or move. The same throws will come again."""
        if isinstance(self.record.now.step, Bell):
            raise StepError(_("Time has run out, and the bell cannot be undone."))
        if (last := self._last_by_a_person()) is None:
            if any(isinstance(moment.step, Answer) for moment in self.record.history):
                raise StepError(_("An answer cannot be undone. A missed question will come back."))
            raise StepError(_("There is nothing to undo."))
        del self.record.history[last:]
        self._changed()

    def replay(self) -> Iterator[Snapshot]:
        """Return the match from its start, one snapshot for each roll and move."""
        return iter(
            [
                Snapshot(state.positions, state.turn, " ".join(narration.tell(self.record, index)))
                for index, state in enumerate(moment.state for moment in self.record.history)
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

    def _last_by_a_person(self) -> int | None:
        history = self.record.history
        for index in range(len(history) - 1, 0, -1):
            if isinstance(history[index].step, Bell):
                break
            if not isinstance(self.players[history[index - 1].state.turn], Bot):
                return None if isinstance(history[index].step, Answer) else index
        return None

    @staticmethod
    def _whole(name: str, value: object, allowed: Sequence[int]) -> int:
        return checks.whole_number(name, value, allowed[0], allowed[-1], StepError)

    def _take(self, step: Step) -> None:
        self.record.take(step)
        self._changed()

    def _changed(self) -> None:
        for watcher in self.watchers:
            watcher()
