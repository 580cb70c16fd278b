"""The choices behind More and Teach me. They last from one game to the next."""

from dataclasses import dataclass
from typing import NamedTuple

from boardwidgets.engine.rules import Rules
from boardwidgets.files import work
from boardwidgets.language import gettext_noop
from boardwidgets.saving.encoding import can_encode
from boardwidgets.saving.game_files import MadeGame


class Speed(NamedTuple):
    words: str
    slowness: float
    bot_pause: float  # seconds, to read what happened


SPEEDS = {
    "slow": Speed(gettext_noop("Slow"), 1.8, 2.0),
    "normal": Speed(gettext_noop("Normal"), 1.0, 1.1),
    "fast": Speed(gettext_noop("Fast"), 0.45, 0.5),
    # Translators: a speed: tokens move with no delay.
    "instant": Speed(gettext_noop("Instant"), 0.0, 0.3),
}


@dataclass
class Settings:
    speed: str = "normal"
    real_die: bool = False
    chances: bool = False
    teach: bool = False
    danger: bool = False
    lookout: bool = False  # Explore the board. Browsers keep it under this name
    wording: str = "meanings"
    game_title: str = ""  # of the last invented game to be opened, as a match has only its rules
    game_id: str = ""

    def __post_init__(self) -> None:
        if self.speed not in SPEEDS:
            raise LookupError(self.speed)

    def title_of(self, rules: Rules) -> str:
        """Return the invented game's title, if these are its rules."""
        if not (self.game_title and can_encode(rules)):
            return ""
        return self.game_title if MadeGame(self.game_title, rules).id == self.game_id else ""

    def to_text(self) -> str:
        return work.to_text("board-settings", self)

    def read(self, text: str) -> None:
        vars(self).update(vars(work.from_text(text, "board-settings", Settings)))
