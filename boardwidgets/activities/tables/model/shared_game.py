"""A live game whose players are on different devices. It decides what each of them may do."""

import logging
import re
import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from boardwidgets.activities.play.model.live_game import LiveGame, Play, Respond, Roll, Viewer
from boardwidgets.activities.tables.model.go_timer import GoTimer, Task
from boardwidgets.activities.tables.model.seating import Seat, TableKind
from boardwidgets.checks import whole_number
from boardwidgets.decks.flashcards import Flashcard
from boardwidgets.engine.players import Bot
from boardwidgets.engine.state import Decline, Move
from boardwidgets.errors import StepError
from boardwidgets.marking.marker import meaning
from boardwidgets.match import Match
from boardwidgets.ui.host import Host
from boardwidgets.ui.timers import Action, Timers

SECONDS_TO_AGREE = 20
_UNWATCHED_BOT_SECONDS = 2.5
_LONGEST_BOT_SECONDS = 6
_TIME_RAN_OUT: dict[Task, str] = {
    "roll": "Time ran out, so the die was rolled for {name}.",
    "move": "Time ran out, so a bot chose for {name}.",
    "answer": "Time ran out before {name} answered.",
}
_log = logging.getLogger("boardwidgets")


class TakenStep(NamedTuple):
    seat: Seat
    at: int  # in the match's history


class UndoRequest(NamedTuple):
    step: TakenStep
    awaited: list[Seat]


def secret_seed() -> int:
    """Too many to try, however many throws somebody has seen."""
    return secrets.randbits(128)


def attempt(action: Action) -> None:
    """Run what no page asked for."""
    try:
        action()
    except Exception:
        _log.exception("A table could not finish an action")


class SharedGame(LiveGame):
    def __init__(
        self,
        match: Match,
        seats: Sequence[Seat],
        is_here: Callable[[str], bool],
        tell: Action,
        kind: TableKind,
    ) -> None:
        """`tell` is called when something other than the position has changed."""
        super().__init__(match, Host())
        self.seats = seats
        self._is_here = is_here
        self._tell = tell
        self._is_by_vote = kind == "teams"
        self.is_held = True
        self.news = ""
        self.votes: dict[str, Play] = {}
        self.undo_request: UndoRequest | None = None
        self._undoable: TakenStep | None = None
        # Friends may take their time, and a table that all have wandered from must not play on.
        self._go_timer = GoTimer(is_automatic=kind != "friendly")
        if match.seconds_left == 0 and not (match.over or match.record.now.state.roll_off):
            match.record.seconds_left = 0.01  # it was stopped just as the bell was due

    def __call__(self) -> None:
        self.news = ""
        self.votes = {}
        self.undo_request = None
        self._go_timer.reset()
        self._timers.cancel("undo")
        super().__call__()
        self._cue()

    @property
    def seat_to_act(self) -> Seat:
        return self.seats[self.match.turn]

    @property
    def is_bots_turn(self) -> bool:
        return not self.match.over and bool(self.seat_to_act.bot or self.seat_to_act.is_lent)

    @property
    def is_voting(self) -> bool:
        return self._is_by_vote and bool(self.match.choices or self.match.record.now.state.asking)

    @property
    def task(self) -> Task:
        return "move" if self.match.choices else "answer" if self.match.question else "roll"

    @property
    def seconds_to_act(self) -> float | None:
        """What is left of the countdown, if one is running."""
        awaited = [pupil for pupil in self.actors if pupil not in self.votes]
        return self._go_timer.seconds_left(self.task, awaited) if self._awaits_people else None

    @property
    def actors(self) -> list[str]:
        """A team's members take its turns in rotation, passing over any who are away."""
        pupils = self.seat_to_act.pupils
        turns = self.match.record.now.turns[self.match.turn]
        if self.match.over or self.is_held or self.is_bots_turn or not pupils:
            return []
        first = turns % len(pupils)
        here = list(filter(self._is_here, pupils[first:] + pupils[:first]))
        return here if self.is_voting else here[:1]

    def play(self, pupil: str, action: Play, position: int) -> bool:
        """Return whether a pupil's action was taken. One that is late or out of turn is dropped."""
        is_chosen_throw = isinstance(action, Roll) and action.real_score is not None
        if position != self.position or pupil not in self.actors or is_chosen_throw:
            return False
        if isinstance(action, Roll) or not self.is_voting:
            return self._take(action)
        self._vote(pupil, action)
        return True

    def play_for_them(self, position: int) -> None:
        """Take one step for whoever is to act, as a bot would."""
        match = self.match
        if position != self.position or match.over or self.is_held:
            return
        if self.votes:
            self._close_vote()
        else:
            self.seat_to_act.bot_has_played = True
            match.step_as(match.bot_to_act or Bot("medium"))

    def may_hurry(self, pupil: str) -> bool:
        is_waiting = any(pupil in seat.pupils for seat in self.seats) and pupil not in self.actors
        is_overdue = self._awaits_people and self._go_timer.seconds_until_hurrying == 0
        return is_waiting and is_overdue and bool(self.actors)

    def hurry(self, pupil: str) -> None:
        """Start the countdown for somebody who is keeping a friendly game waiting."""
        if self.may_hurry(pupil):
            self._go_timer.start()
            self._cue_countdown()
            self._tell()

    def note_switch(self, pupil: str) -> None:
        """Choosing with a switch is slow, so its user has longer."""
        if pupil not in self._go_timer.switch_users:
            self._go_timer.switch_users.add(pupil)
            self._cue_countdown()
            self._tell()

    def hold(self, is_held: bool) -> None:
        """Stop or start the whole game, with its bots and its clock."""
        if is_held != self.is_held:
            self.is_held = is_held
            self._go_timer.reset()
            if is_held:
                self._tick()  # which rings a bell that is due
                self.clock.stop()
                self._tick()
            else:
                self.start_clock()

    def take_stock(self) -> None:
        """Go on from a change in who is playing."""
        self._count_votes()
        self._cue()

    def can_undo(self, pupil: str) -> bool:
        step = self._undoable
        has_time = self.match.seconds_left != 0  # the bell cannot be undone
        return bool(step and pupil in step.seat.pupils and has_time and not self._is_stopped)

    def rivals(self, pupil: str) -> list[Seat]:
        """Return the other seats that people are playing."""
        in_use = (seat for seat in self.seats if seat.pupils and not seat.is_lent)
        return [seat for seat in in_use if pupil not in seat.pupils]

    def ask_to_undo(self, pupil: str, position: int) -> None:
        if self._undoable and self.can_undo(pupil) and position == self.position:
            self.undo_request = UndoRequest(self._undoable, self.rivals(pupil))
            self._undoable = None  # so that nobody is asked twice
            self._timers.after("undo", SECONDS_TO_AGREE, lambda: self._refuse("Nobody answered"))
            self._undo_if_agreed()

    def is_asked(self, pupil: str) -> bool:
        request = self.undo_request
        return request is not None and any(pupil in seat.pupils for seat in request.awaited)

    def answer_undo(self, pupil: str, agrees: bool) -> None:
        if not (self.undo_request and self.is_asked(pupil)):
            return
        if agrees:
            awaited = self.undo_request.awaited
            awaited[:] = [seat for seat in awaited if pupil not in seat.pupils]
            self._undo_if_agreed()
        else:
            self._refuse("Not everybody agreed")

    def cue_bots(self) -> None:
        """Bots wait for the players' screens, but no screen can keep them waiting for long."""
        self._timers.cancel("bot")
        if self.is_bots_turn and not self._is_stopped and not self.undo_request:
            waits = [viewer.wait_before_bot() for viewer in self.viewers if viewer.is_showing]
            asked = max((_LONGEST_BOT_SECONDS if w is None else w for w in waits), default=0)
            left = self._go_timer.waiting_since + _LONGEST_BOT_SECONDS - Timers.now()
            wait = min(asked or _UNWATCHED_BOT_SECONDS, left)
            position = self.position
            self._timers.after("bot", wait, lambda: self.play_for_them(position))

    def toggle_clock(self) -> None:
        """The clock is everybody's, so no one screen can stop it."""

    def look_away(self, viewer: Viewer) -> None:
        """The others play on."""

    def close(self) -> None:
        self.is_held = True
        self.clock.stop()
        self._timers.cancel_all()

    @property
    def _is_stopped(self) -> bool:
        return self.is_held or self.match.over

    @property
    def _awaits_people(self) -> bool:
        return not (self._is_stopped or self.is_bots_turn or self.undo_request)

    def _cue(self) -> None:
        self.cue_bots()
        self._cue_countdown()

    def _cue_countdown(self) -> None:
        self._timers.cancel("go")
        if (left := self.seconds_to_act) is not None:
            self._timers.after("go", left, self._move_on)
        elif self._awaits_people and (wait := self._go_timer.seconds_until_hurrying):
            self._timers.after("go", wait, self._offer_hurrying)

    def _offer_hurrying(self) -> None:
        self._cue_countdown()  # in case the timer was a moment early
        self._tell()

    def _move_on(self) -> None:
        if not self._awaits_people:
            return
        if self.votes:
            self._close_vote()
            return
        task = self.task
        name = self.match.players[self.match.turn].name
        self.seat_to_act.bot_has_played = True
        if task == "answer":
            self.match.answer(None)  # a bot's guess would reward saying nothing
        else:
            self.match.step_as(Bot("medium"))
        self.news = _TIME_RAN_OUT[task].format(name=name)
        self._tell()

    def _take(self, action: Play) -> bool:
        step = TakenStep(self.seat_to_act, len(self.match.record.history))
        shown = self._fit_to_show(action) if isinstance(action, Respond) else action
        step.seat.has_played = True
        is_taken = self.act(shown, [self.match.turn], self.position)
        self._undoable = step if is_taken and not isinstance(action, Respond) else None
        return is_taken

    def _vote(self, pupil: str, choice: Move | Decline | Respond) -> None:
        choice = self._as_answer(choice) if isinstance(choice, Respond) else self._as_move(choice)
        if not self.votes:
            self._go_timer.note_first_vote()
        self.votes[pupil] = choice
        self._count_votes()
        self._cue_countdown()
        self._tell()

    def _as_move(self, choice: Move | Decline) -> Move | Decline:
        match = self.match
        if isinstance(choice, Move):
            tokens = match.positions[match.turn]
            token = whole_number("A token", choice.token, 0, len(tokens) - 1, StepError)
            choice = Move(tokens.index(tokens[token]))  # tokens on one square are alike
        match.rules.apply(match.record.now.state, choice)  # which refuses what cannot be played
        return choice

    def _as_answer(self, choice: Respond) -> Respond:
        """Return one form for all the ways of writing an answer, so that its votes add up."""
        card = self._card()
        if choice.given is None:
            return choice
        if card.is_right(choice.given):
            return Respond(card.answer)
        if choice.given in card.options:
            return choice
        cast = (vote.given for vote in self.votes.values() if isinstance(vote, Respond))
        wrong = {meaning(each): each for each in cast if each and each != card.answer}
        return Respond(wrong.get(meaning(choice.given), choice.given))

    def _fit_to_show(self, choice: Respond) -> Respond:
        """Every screen will show it, so it can only be a number or one of the teacher's own."""
        card = self._card()
        if choice.given is None or choice.given in card.options:
            return choice
        if card.is_right(choice.given):
            return Respond(card.answer)
        is_number = re.fullmatch(r"-?[\d .,/]{1,20}%?", choice.given)
        return Respond(choice.given.strip() if is_number else None)

    def _card(self) -> Flashcard:
        if not (card := self.match.question):
            raise StepError("No question is waiting for an answer.")
        return card

    def _count_votes(self) -> None:
        if self.votes and self.votes.keys() >= set(self.actors):
            self._close_vote()

    def _close_vote(self) -> None:
        """Of moves with the same number of votes, the first to get one is played."""
        if self.votes and not self.is_held:
            ((choice, count),) = Counter(self.votes.values()).most_common(1)
            cast = len(self.votes)
            if self._take(choice):
                self.news = f"That choice had {count} of {cast} votes." if cast > 1 else ""
        self.votes = {}

    def _undo_if_agreed(self) -> None:
        if (request := self.undo_request) and not request.awaited:
            self._undo(request.step)
        self._cue()
        self._tell()

    def _undo(self, step: TakenStep) -> None:
        record = self.match.record
        was_choice = isinstance(record.history[step.at].step, Move | Decline)
        del record.history[step.at :]
        if was_choice:  # or the player would choose again, knowing what the bots will throw
            made = record.cup.made.items()
            record.cup.made = {
                (at, n): throw for (at, n), throw in made if n < record.now.throws[at]
            }
            record.cup.seed = secret_seed()
        for watcher in self.match.watchers:
            watcher()
        self.news = "Undone." if was_choice else "Undone. The same roll will come again."

    def _refuse(self, reason: str) -> None:
        self._timers.cancel("undo")
        self.undo_request = None
        self.news = f"{reason}, so the move stands."
        self._go_timer.reset()
        self._cue()
        self._tell()

    def _attempt(self, action: Action) -> None:
        attempt(action)
