"""All that a workshop keeps."""

from dataclasses import dataclass, field
from typing import Literal

from boardwidgets.activities.labs.model.predictions import LabWork

Playing = Literal["", "trial", "hosting"]


@dataclass
class Attempted:
    """How a pupil did at a challenge."""

    is_met: bool
    figures: list[float]


@dataclass(kw_only=True)
class WorkshopWork(LabWork):
    game: str  # as `Draft` writes it
    earlier: list[str] = field(default_factory=list)  # what Undo goes back through
    tab: str = "build"
    players: int = 2
    per_cent_right: int = 70
    minutes: int = 10
    suggestions: int = 0

    asks_length: bool = False  # rather than who wins
    wins: list[int] = field(default_factory=list)  # of the computer's games, by seat
    lengths: list[int] = field(default_factory=list)  # the same games, by their turns
    challenge: str = ""  # the id of one that the pupil has chosen
    attempted: dict[str, Attempted] = field(default_factory=dict)  # by challenge

    playing: Playing = ""  # what is showing in place of the workshop
    tried: str = ""  # the game that was last tried
    tried_as: str = ""  # the name that its match is stored under
