"""A live game whose players are on different devices. It decides what each of them may do."""

from collections.abc import Callable, Sequence

from boardwidgets.activities.play.model.live_game import LiveGame, Play, Respond, Roll, Viewer
from boardwidgets.activities.tables.model.answers import fit_to_show
from boardwidgets.activities.tables.model.background import attempt
from boardwidgets.activities.tables.model.go_timer import GoTimer, Task
from boardwidgets.activities.tables.model.news import (
    News,
    TimeRanOut,
    UndoOutcome,
    UndoSettled,
    VoteClosed,
)
from boardwidgets.activities.tables.model.seating import Seat, TableKind
from boardwidgets.activities.tables.model.undo import TakenStep, UndoRequest
from boardwidgets.activities.tables.model.votes import Choice, Votes
from boardwidgets.engine.players import Bot
from boardwidgets.match import Match
from boardwidgets.ui.host import Host
from boardwidgets.ui.timers import Action, Timers

SECONDS_TO_AGREE = 20
_UNWATCHED_BOT_SECONDS = 2.5
_LONGEST_BOT_SECONDS = 6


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
        self.news: News | None = None
        self.votes = Votes()
        self.undo_request: UndoRequest | None = None
        self._undoable: TakenStep | None = None
        # Friends may take their time, and a table that all have wandered from must not play on.
        self._go_timer = GoTimer(is_automatic=kind != "friendly")
        if match.seconds_left == 0 and not (match.over or match.record.now.state.roll_off):
            match.record.seconds_left = 0.01  # it was stopped just as the bell was due

    def __call__(self) -> None:
        self.news = None
        self.votes = Votes()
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

    def players_changed(self) -> None:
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
            self._timers.after("undo", SECONDS_TO_AGREE, lambda: self._refuse("unanswered"))
            self._undo_if_agreed()

    def is_asked(self, pupil: str) -> bool:
        return self.undo_request is not None and self.undo_request.awaits(pupil)

    def answer_undo(self, pupil: str, agrees: bool) -> None:
        if not (self.undo_request and self.is_asked(pupil)):
            return
        if agrees:
            self.undo_request.agree(pupil)
            self._undo_if_agreed()
        else:
            self._refuse("refused")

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
        seat = self.match.turn
        self.seat_to_act.bot_has_played = True
        if task == "answer":
            self.match.answer(None)  # a bot's guess would reward saying nothing
        else:
            self.match.step_as(Bot("medium"))
        self.news = TimeRanOut(task, seat)
        self._tell()

    def _take(self, action: Play) -> bool:
        step = TakenStep(self.seat_to_act, len(self.match.record.history))
        shown = fit_to_show(action, self.match) if isinstance(action, Respond) else action
        step.seat.has_played = True
        is_taken = self.act(shown, [self.match.turn], self.position)
        self._undoable = step if is_taken and not isinstance(action, Respond) else None
        return is_taken

    def _vote(self, pupil: str, choice: Choice) -> None:
        is_first = not self.votes
        self.votes.cast(pupil, choice, self.match)
        if is_first:
            self._go_timer.note_first_vote()
        self._count_votes()
        self._cue_countdown()
        self._tell()

    def _count_votes(self) -> None:
        if self.votes and self.votes.keys() >= set(self.actors):
            self._close_vote()

    def _close_vote(self) -> None:
        if self.votes and not self.is_held:
            choice, count = self.votes.winner()
            cast = len(self.votes)
            if self._take(choice):
                self.news = VoteClosed(count, cast) if cast > 1 else None
        self.votes = Votes()

    def _undo_if_agreed(self) -> None:
        if (request := self.undo_request) and not request.awaited:
            self.news = UndoSettled(request.carry_out(self.match))
        self._cue()
        self._tell()

    def _refuse(self, outcome: UndoOutcome) -> None:
        self._timers.cancel("undo")
        self.undo_request = None
        self.news = UndoSettled(outcome)
        self._go_timer.reset()
        self._cue()
        self._tell()

    def _attempt(self, action: Action) -> None:
        attempt(action)
