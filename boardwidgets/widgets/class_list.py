"""Remembers the names last typed on a set-up screen, for every lesson in this browser."""

from collections.abc import Sequence

from boardwidgets.classroom.work import Work
from boardwidgets.games.players import Bot, Player, Team

NAME = "class-list"


def to_text(players: Sequence[Player], playing: int) -> str:
    rows = [
        ["", each.level]
        if isinstance(each, Bot)
        else [each.name, str(each.token), *getattr(each, "members", ())]
        for each in players
    ]
    return Work(seed=0, groups={"players": rows}, settings={"playing": playing}).to_text()


def from_text(text: str | None) -> tuple[list[Player], int]:
    """Return everybody on the list, and how many of them played. A damaged list is an empty one."""
    try:
        work = Work.from_text(text or "")
        return [
            Team(name, members, token=token)
            if members
            else Player(name, token=token)
            if name
            else Bot(token)
            for name, token, *members in work.groups["players"]
        ], int(work.settings["playing"])
    except (ValueError, LookupError, TypeError):
        return [], 0
