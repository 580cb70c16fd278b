"""The work of the board designer and of Make a game, from when they were two widgets."""

from hashlib import sha256

from boardwidgets.migrations.old_work import Fields


def from_designer(old: Fields) -> Fields:
    *earlier, board = old["board_codes"]
    played = old.get("playing", "")
    return {name: old[name] for name in ("seed", "predictions", "revealed")} | {
        "game": board,
        "earlier": earlier,
        "asks_length": True,
        "tried": played,
        "tried_as": played[-4:],
    }


def from_maker(old: Fields) -> Fields:
    same = "game", "earlier", "per_cent_right", "players", "minutes", "suggestions"
    return {name: old[name] for name in same} | {
        "tab": old["step"].lower(),
        "playing": "trial" if old["is_trying"] else "",
        "tried": old["game"],
        "tried_as": sha256(old["game"].encode()).hexdigest()[:3],
    }
