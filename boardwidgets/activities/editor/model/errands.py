"""What the editor asks of the page that it is on, which may be a room's or the website's."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from boardwidgets.decks.deck import Deck
from boardwidgets.engine.rules import Rules
from boardwidgets.language import gettext_noop


class Errands(NamedTuple):
    teach: Callable[[str], object]  # is given a lesson's path
    teach_label: str = gettext_noop("Teach it")
    on_return: Callable[[], object] = lambda: None  # by when the lessons may have changed
    on_filed: Callable[[str], object] = lambda _path: None  # it went to a file, or came from one
    is_in_use: Callable[[str], bool] = lambda _path: False  # pupils may open it at any moment
    is_class_behind: Callable[[str], bool] = lambda _path: False  # it has an earlier version
    # The teacher's own, by their titles.
    games: Callable[[], Mapping[str, Rules]] = dict
    decks: Callable[[], Mapping[str, Deck]] = dict
