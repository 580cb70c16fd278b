"""A tournament's unfinished game, as it is kept from one meeting to the next."""

import json
from dataclasses import dataclass, replace

from boardwidgets.activities.tables.model.seating import Seat
from boardwidgets.activities.tables.model.secret_dice import secret_seed
from boardwidgets.activities.tables.model.shared_game import SharedGame
from boardwidgets.engine.cup import Cup
from boardwidgets.engine.players import Player
from boardwidgets.engine.rules import Rules
from boardwidgets.match import Match
from boardwidgets.saving import saves
from boardwidgets.saving.encoding import encode


@dataclass
class UnfinishedGame:
    """It goes into copies of the book, so it holds no names and nothing of the throws to come."""

    saved: str
    played_by_person: list[bool]  # for each seat
    played_by_bot: list[bool]

    @classmethod
    def of(cls, game: SharedGame, with_rules: bool = True) -> "UnfinishedGame":
        """Rules from the gallery are left out, so that their words go when their maker does."""
        game.clock.read()
        record = game.match.record
        players = tuple(Player(seat.animal.title(), token=seat.animal) for seat in game.seats)
        saved = saves.to_text(replace(record, players=players, cup=Cup(record.cup.die, seed=0)))
        if not with_rules:
            saved = json.dumps(json.loads(saved) | {"rules": None})
        return cls(
            saved,
            [seat.has_played for seat in game.seats],
            [seat.bot_has_played for seat in game.seats],
        )

    def resume(self, seats: list[Seat], rules: Rules) -> Match:
        saved = json.loads(self.saved)
        saved["rules"] = saved["rules"] or encode(rules)
        record = saves.from_text(json.dumps(saved))
        record.cup.seed = secret_seed()
        kept = zip(seats, self.played_by_person, self.played_by_bot, strict=True)
        for seat, by_person, by_bot in kept:
            seat.has_played = by_person
            seat.bot_has_played = by_bot
        return Match.from_record(record)
