"""Keeps the throws to come from the players of a shared game."""

import secrets

from boardwidgets.match import Match


def secret_seed() -> int:
    """Too many to try, however many throws somebody has seen."""
    return secrets.randbits(128)


def replace_later_throws(match: Match) -> None:
    """Make new throws for all that follow the present position."""
    record = match.record
    record.cup.made = {
        (seat, number): throw
        for (seat, number), throw in record.cup.made.items()
        if number < record.now.throws[seat]
    }
    record.cup.seed = secret_seed()
