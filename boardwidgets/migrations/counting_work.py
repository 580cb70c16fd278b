"""Version 1 of the counting activities' work, which kept one round, and not whose that was."""

import json
from collections.abc import Mapping
from contextlib import suppress

from boardwidgets.migrations import FAULTS
from boardwidgets.migrations.old_work import Fields, OldWork, Widget

_TASKS_IN_PRACTICE = 8
_TASKS_IN_A_CHECK = 18
_LEAST_TOP_FOR_TENS = 20


def count_on(old: OldWork, widget: Widget) -> Fields:
    return {
        "choices": old.settings,
        "match": old.answers["match"][0],
        "turn": old.counts.get("turn"),
    }


def practice(old: OldWork, widget: Widget) -> Fields:
    return _rounds(old, widget, _TASKS_IN_PRACTICE)


def check(old: OldWork, widget: Widget) -> Fields:
    return _rounds(old, widget, _TASKS_IN_A_CHECK)


def _rounds(old: OldWork, widget: Widget, length: int) -> Fields:
    tasks = old.settings.get("kind", widget.blank["tasks"])
    up_to: int = old.settings.get("up_to") or widget.blank["up_to"]
    rounds = {}
    if "answers" in old.counts:
        top = max(up_to, _LEAST_TOP_FOR_TENS) if tasks == "tens" else up_to
        whose = f"{tasks}/{top}/{_child_answering(widget.entries)}"
        is_unfinished = 0 < len(old.counts["answers"]) < length
        rounds[whose] = old.counts | {"seed": old.seed, "unsure": is_unfinished}
    return {"tasks": tasks, "up_to": up_to, "seed": old.seed, "rounds": rounds}


def _child_answering(entries: Mapping[str, str]) -> str:
    """Another lesson may have upgraded the entry that says so, or it may be missing."""
    with suppress(*FAULTS):
        playing = json.loads(entries["counting/playing"])
        if playing["version"] == 1:
            nickname = playing["settings"]["0"]
        else:
            nickname = playing["work"]["seated"][str(playing["work"]["answering"])]
        if nickname and f"counting/pupil/{nickname}" in entries:
            return str(nickname)
    return ""
