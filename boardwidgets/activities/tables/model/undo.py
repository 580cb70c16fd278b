"""Taking back a step in a shared game, which needs the other players' agreement."""

from dataclasses import dataclass
from typing import NamedTuple

from boardwidgets.activities.tables.model.news import UndoOutcome
from boardwidgets.activities.tables.model.seating import Seat
from boardwidgets.activities.tables.model.secret_dice import replace_later_throws
from boardwidgets.engine.state import Decline, Move
from boardwidgets.match import Match


class TakenStep(NamedTuple):
    seat: Seat
    at: int  # in the match's history


@dataclass
class UndoRequest:
    step: TakenStep
    awaited: list[Seat]  # those that have still to agree

    def awaits(self, pupil: str) -> bool:
        return any(pupil in seat.pupils for seat in self.awaited)

    def agree(self, pupil: str) -> None:
        self.awaited = [seat for seat in self.awaited if pupil not in seat.pupils]

    def carry_out(self, match: Match) -> UndoOutcome:
        """Take back the step and all that followed it."""
        history = match.record.history
        was_choice = isinstance(history[self.step.at].step, Move | Decline)
        del history[self.step.at :]
        if was_choice:  # or the player would choose again, knowing what the bots will throw
            replace_later_throws(match)
        for watcher in match.watchers:
            watcher()
        return "choice_undone" if was_choice else "roll_undone"
