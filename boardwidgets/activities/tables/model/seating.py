"""Who sits where at a table. A seat is known by its animal, which stays when the order changes."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from boardwidgets.engine.players import BETWEEN_PARTNERS, LONGEST_NAME, TOKENS, Bot, Player
from boardwidgets.files import work

TableKind = Literal["friendly", "teams", "tournament"]
_KIND = "table"


@dataclass
class Seat:
    animal: str
    pupils: list[str] = field(default_factory=list)  # several make a team
    bot: str = ""  # its level
    team: str = ""  # a name that a tournament gave it
    is_lent: bool = False  # a bot plays until one of its pupils is back
    has_played: bool = False  # a person has, in this game
    bot_has_played: bool = False

    @property
    def took_part(self) -> bool:
        return bool(self.bot) or self.has_played or not (self.is_lent or self.bot_has_played)

    @property
    def is_a_team(self) -> bool:
        """Whether it goes by a name that does not say who is in it."""
        return bool(self.team) or len(self.pupils) > 2

    def player(self, name_of: Callable[[str], str]) -> Player:
        """Its name is stored, so it is the same whichever page asks. `shown_name` words it."""
        if self.bot:
            return Bot(self.bot, token=self.animal)
        names = BETWEEN_PARTNERS.join(map(name_of, self.pupils)) or self.animal.title()
        is_too_long = len(self.pupils) > 2 or len(names) > LONGEST_NAME
        name = self.team or (f"Team {self.animal.title()}" if is_too_long else names)
        return Player(name, token=self.animal)


@dataclass
class TablePlan:
    """All that is kept of one table."""

    number: int
    kind: TableKind
    rules: dict[str, Any]  # encoded
    seats: list[Seat]
    host: str = ""  # the pupil who opened it
    is_cardboard: bool = False
    gallery_game: str = ""  # its digest, if the game is from the gallery
    saved: str | None = None  # the game, once it has begun
    id: str = field(default_factory=lambda: secrets.token_hex(6))

    @classmethod
    def from_text(cls, text: str) -> "TablePlan":
        return work.from_text(text, _KIND, cls)

    def to_text(self) -> str:
        return work.to_text(_KIND, self)

    @property
    def pupils(self) -> list[str]:
        return [pupil for seat in self.seats for pupil in seat.pupils]

    def seat_of(self, pupil: str) -> Seat | None:
        return next((seat for seat in self.seats if pupil in seat.pupils), None)

    def seat_with(self, animal: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.animal == animal), None)

    def free_animal(self, wanted: str) -> str:
        return next(each for each in (wanted, *TOKENS) if not self.seat_with(each))


def give_pictures(seats: Sequence[Seat], picture_of: Callable[[str], str]) -> None:
    """A pupil who sits alone has their own picture. Bots and teams make way."""
    claims = {
        at: picture_of(seat.pupils[0])
        for at, seat in enumerate(seats)
        if len(seat.pupils) == 1 and not seat.team
    }
    others = {at: seat.animal for at, seat in enumerate(seats)}
    given: dict[int, str] = {}
    for wishes in (claims, others):
        for at, token in wishes.items():
            if token not in given.values():
                given.setdefault(at, token)
    spare = (token for token in TOKENS if token not in given.values())
    for at, seat in enumerate(seats):
        seat.animal = given.get(at) or next(spare)
