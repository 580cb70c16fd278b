"""What has happened at a shared game, apart from its moves. Each page words it for itself."""

from typing import Literal, NamedTuple

from boardwidgets.activities.tables.model.go_timer import Task
from boardwidgets.language import _, gettext_noop, ngettext
from boardwidgets.match import Match

UndoOutcome = Literal["choice_undone", "roll_undone", "unanswered", "refused"]

_TIME_RAN_OUT: dict[Task, str] = {
    "roll": gettext_noop("Time ran out, so the die was rolled for %(name)s."),
    "move": gettext_noop("Time ran out, so a bot chose for %(name)s."),
    "answer": gettext_noop("Time ran out before %(name)s answered."),
}
_UNDO_OUTCOMES: dict[UndoOutcome, str] = {
    "choice_undone": gettext_noop("Undone."),
    "roll_undone": gettext_noop("Undone. The same roll will come again."),
    # Translators: "stands" means that it is not undone.
    "unanswered": gettext_noop("Nobody answered, so the move stands."),
    "refused": gettext_noop("Not everybody agreed, so the move stands."),
}


class TimeRanOut(NamedTuple):
    task: Task
    seat: int


class VoteClosed(NamedTuple):
    for_the_winner: int
    cast: int


class UndoSettled(NamedTuple):
    outcome: UndoOutcome


News = TimeRanOut | VoteClosed | UndoSettled


def in_words(news: News, match: Match) -> str:
    if isinstance(news, TimeRanOut):
        return _(_TIME_RAN_OUT[news.task], name=match.players[news.seat].shown_name)
    if isinstance(news, UndoSettled):
        return _(_UNDO_OUTCOMES[news.outcome])
    return ngettext(
        "That choice had %(votes)s of %(num)s vote.",
        "That choice had %(votes)s of %(num)s votes.",
        news.cast,
        votes=news.for_the_winner,
    )
