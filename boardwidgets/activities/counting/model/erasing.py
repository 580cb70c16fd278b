"""Takes a child out of everything that a browser keeps about counting."""

import json
from collections.abc import Sequence
from contextlib import suppress

from boardwidgets.activities.counting.model.game import CountingGame
from boardwidgets.activities.counting.model.roster import Roster
from boardwidgets.activities.counting.model.rounds import RoundsWork
from boardwidgets.activities.kit.model.site_pupils import SitePupils
from boardwidgets.files import work
from boardwidgets.ui.device import Device
from boardwidgets.ui.work_store import WORK


def erase(device: Device, nicknames: Sequence[str]) -> None:
    roster = Roster(device)
    pupils = SitePupils(device)
    for pupil in pupils.everybody():
        if pupil.nickname in nicknames:
            pupils.erase(pupil)
    for nickname in nicknames:
        roster.erase(nickname)
    for name, text in list(device.entries.items()):
        if name.startswith(WORK):
            with suppress(ValueError, LookupError, TypeError):  # a saved game, or damaged work
                if (rest := _without(text, nicknames, roster.nicknames)) != text:
                    device.put(name, rest)


def _without(text: str, erased: Sequence[str], remaining: Sequence[str]) -> str | None:
    """Return one widget's work, less all that the erased children left in it."""
    document = json.loads(text)
    kind = document["kind"]
    if kind in ("practice", "check"):
        rounds = work.from_text(text, kind, RoundsWork)
        rounds.keep_only(remaining)
        return work.to_text(kind, rounds)
    if kind == "count-on" and document["work"]["mover"] in erased:
        game = work.from_text(text, kind, CountingGame)
        game.mover = None
        return work.to_text(kind, game)
    if kind == "hand-in":
        typed = str(document["work"]["name"]).strip().casefold()
        return None if typed in map(str.casefold, erased) else text
    return text
