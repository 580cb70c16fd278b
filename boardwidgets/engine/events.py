"""What happened during a step, as facts. `narration` puts them into words."""

from dataclasses import dataclass
from typing import Literal

from boardwidgets.engine.square_rules import SquareRule

Stake = Literal["ladder", "snake", "forward", "back", "square", "nothing"]


@dataclass(frozen=True)
class Threw:
    player: int
    score: int


@dataclass(frozen=True)
class MustChoose:
    player: int


@dataclass(frozen=True)
class Moved:
    """A token hopped from `start` over each position in `path`, ending on the last."""

    player: int
    token: int
    start: int
    path: tuple[int, ...]
    # "back" is a move taken back for a wrong answer, and "sent" is by a square's rule.
    kind: Literal["forward", "bounce", "enter", "back", "sent"] = "forward"


@dataclass(frozen=True)
class Jumped:
    """A token climbed a ladder or slid down a snake."""

    player: int
    token: int
    start: int
    end: int


@dataclass(frozen=True)
class LandedOnRule:
    """A square's rule acts. Any movement that it causes follows, as events of its own."""

    player: int
    square: int
    rule: SquareRule


@dataclass(frozen=True)
class Swapped:
    """The player's only token went from `start` to `end`, and the rival's the other way."""

    player: int
    rival: int
    start: int
    end: int


@dataclass(frozen=True)
class NobodyAhead:
    """A swap found no rival to change places with."""

    player: int


@dataclass(frozen=True)
class MissedTurn:
    player: int


@dataclass(frozen=True)
class Asked:
    player: int
    stake: Stake


@dataclass(frozen=True)
class Judged:
    player: int
    right: bool


@dataclass(frozen=True)
class Stayed:
    """An answer has left a token at the foot of a ladder, or the head of a snake."""

    player: int
    square: int


@dataclass(frozen=True)
class Captured:
    """This player's token was sent back to position 0."""

    player: int
    token: int


@dataclass(frozen=True)
class Sheltered:
    """A token landed beside rivals on a square where nobody is captured."""

    player: int


@dataclass(frozen=True)
class TokenHome:
    player: int


@dataclass(frozen=True)
class Stuck:
    """No token could move; the fields give the throws that would have done."""

    player: int
    needs_exactly: tuple[int, ...] = ()
    needs_to_enter: tuple[int, ...] = ()
    obstacle: str | None = None  # one of the rules' `words`
    waits_for: tuple[int, ...] = ()


@dataclass(frozen=True)
class Declined:
    player: int


@dataclass(frozen=True)
class Ruled:
    """One of the game's own rules came into play."""

    player: int
    rule: str  # one of the rules' `words`


@dataclass(frozen=True)
class ThrowsAgain:
    player: int
    earned_by: str  # one of the rules' `words`


@dataclass(frozen=True)
class TurnEnded:
    player: int


@dataclass(frozen=True)
class Finished:
    """All of a player's tokens are home."""

    player: int
    place: int


@dataclass(frozen=True)
class FinalRound:
    player: int
    square: int


@dataclass(frozen=True)
class BellRang:
    pass


@dataclass(frozen=True)
class RollOffDue:
    players: tuple[int, ...]


@dataclass(frozen=True)
class GameOver:
    winners: tuple[int, ...]
    won_by: Literal["finish", "distance", "roll-off"]


Event = (
    Threw
    | MustChoose
    | Moved
    | Jumped
    | LandedOnRule
    | Swapped
    | NobodyAhead
    | MissedTurn
    | Asked
    | Judged
    | Stayed
    | Captured
    | Sheltered
    | TokenHome
    | Stuck
    | Declined
    | Ruled
    | ThrowsAgain
    | TurnEnded
    | Finished
    | FinalRound
    | BellRang
    | RollOffDue
    | GameOver
)

# Where the rules report events. Simulations pass None, and pay for no descriptions.
Log = list[Event] | None
