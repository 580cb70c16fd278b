"""The names last typed on a set-up screen, which every lesson in a browser remembers."""

from collections.abc import Sequence
from dataclasses import dataclass

from boardwidgets.engine.players import Bot, Player, Team
from boardwidgets.files import work
from boardwidgets.ui.device import Device

NAME = "class-list"


@dataclass
class _RecentNames:
    rows: list[list[str]]  # a name, a token and any members; or no name, and a bot's level
    playing: int


def remember(device: Device, players: Sequence[Player], playing: int) -> None:
    rows = [
        ["", each.level]
        if isinstance(each, Bot)
        else [each.name, str(each.token), *getattr(each, "members", ())]
        for each in players
    ]
    device.put(NAME, work.to_text(NAME, _RecentNames(rows, playing)))


def remembered(device: Device) -> tuple[list[Player], int]:
    """Return everybody on the list, and how many of them played. A damaged list is an empty one."""
    try:
        kept = work.from_text(device.entries.get(NAME, ""), NAME, _RecentNames)
        return [_player(*row) for row in kept.rows], kept.playing
    except (ValueError, TypeError):
        return [], 0


def _player(name: str, token: str, *members: str) -> Player:
    if members:
        return Team(name, members, token=token)
    return Player(name, token=token) if name else Bot(token)
