"""A widget's link to the class, through which it can read a pupil's work and change nothing."""

from collections.abc import Iterable

from boardwidgets.engine.rules import Rules
from boardwidgets.room.widget_link import WidgetLink
from boardwidgets.ui.classroom import Prompt


class ReadOnlyLink(WidgetLink):
    def put(self, name: str, text: str | None) -> None:
        """Nothing is kept."""

    def announce(self, prompts: Iterable[Prompt]) -> None:
        """The lesson's rehearsal has found them."""

    def announce_answer(self) -> None:
        """The same."""

    def announce_game(self, rules: Rules) -> None:
        """The same."""

    @property
    def _is_present(self) -> bool:
        """Nothing is written for a pupil who is not."""
        return False
