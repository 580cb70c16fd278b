"""Each player's chance in a match that is being played, worked out once for all its screens."""

from dataclasses import replace
from weakref import WeakKeyDictionary

from boardwidgets.match import Match
from boardwidgets.strategy.chances import Chances
from boardwidgets.strategy.review import Reckoning


class LiveChances:
    def __init__(self) -> None:
        self.chances: Chances | None = None  # the last that were found, until new ones are
        self.refusal = ""
        self.is_solving = False
        self._reckoning: Reckoning | None = None

    def follow(self, match: Match) -> None:
        now = match.record.now
        if self._reckoning is None or self._reckoning.record.now is not now:
            self._reckoning = Reckoning(replace(match.record, history=[now]))
        reckoning = self._reckoning
        reckoning.work()
        self.is_solving = reckoning.is_working
        self.refusal = reckoning.why_no_chances
        if reckoning.ledger:
            self.chances = reckoning.ledger.win_chances[0]


_of_matches: WeakKeyDictionary[Match, LiveChances] = WeakKeyDictionary()


def live_chances(match: Match) -> LiveChances:
    """Return a match's chances after one slice of work, which is nearly always enough."""
    live = _of_matches.setdefault(match, LiveChances())
    live.follow(match)
    return live
