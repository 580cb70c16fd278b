"""A bot with no code: some rules in order. Each narrows down the moves that the last one left."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from boardwidgets.language import gettext_noop
from boardwidgets.strategy.bots import Policy


class Priority(NamedTuple):
    words: str
    merit: Callable[[Any], Any]
    weighs_danger: bool = False  # which takes a search, one game at a time


# Work is kept by these ids.
PRIORITIES = {
    "enter": Priority(gettext_noop("Bring a token out"), lambda move: move.enters),
    "back": Priority(gettext_noop("Move the token at the back"), lambda move: -move.start),
    "safe": Priority(gettext_noop("Get to a safe square"), lambda move: move.shelters),
    "capture": Priority(gettext_noop("Capture a rival"), lambda move: move.captures > 0),
    "front": Priority(gettext_noop("Move the token in front"), lambda move: move.start),
    "escape": Priority(gettext_noop("Run from danger"), lambda move: move.escapes, True),
    "home": Priority(gettext_noop("Get a token home"), lambda move: move.reaches_home),
    "avoid": Priority(gettext_noop("Do not stop in danger"), lambda move: move.danger < 0.1, True),
}


def following(order: Sequence[str]) -> Policy:
    """Return a bot that follows these rules, and chooses at random among any moves left."""
    chosen = [PRIORITIES[name] for name in order]
    is_quick = not any(each.weighs_danger for each in chosen)
    return Policy([each.merit for each in chosen], draws_lots=True, suits_batches=is_quick)
