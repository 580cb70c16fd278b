"""The frame of a lesson that is shown a screen at a time, with Back, Next and its progress."""

from collections.abc import Sequence
from html import escape

import ipywidgets as ipw

from boardwidgets import templates
from boardwidgets.room.lessons import Lesson
from boardwidgets.ui.panel import Actions, Panel
from boardwidgets.ui.parts import group, styled


class Pager(ipw.Box):
    """A host fills `top` with its heading, and `body` with the screen."""

    def __init__(self, actions: Actions, *below: ipw.Widget) -> None:
        self.top = styled(Panel(actions), "bw-top")
        self.body = group("bw-sections")
        self._bar = styled(Panel(actions, module="pager.js"), "bw-pager")
        super().__init__([self.top, self.body, *below, self._bar])
        styled(self, "bw-lesson")

    def mark_games(self) -> None:
        self.mark_outside("games", "Games")

    def mark_outside(self, place: str, title: str) -> None:
        """Hide Back and Next, for a screen that is not part of a lesson."""
        self._bar.html = f'<nav data-screen="{place}" data-title="{escape(title)}" hidden></nav>'

    def mark_place(
        self,
        lesson: Lesson,
        screen: int,
        route: Sequence[int],
        within_reach: Sequence[int],
        in_address: bool = False,
    ) -> None:
        """Draw Back, Next and the progress through the screens in `route`.

        `within_reach` has those that the pupil may go to. With `in_address`, the page's address
        shows the screen's number, so a reload comes back to it.
        """
        self._bar.html = templates.render(
            "pager.html",
            __package__,
            lesson=lesson,
            screen=screen,
            route=route,
            back=max((each for each in within_reach if each < screen), default=None),
            next=min((each for each in within_reach if each > screen), default=None),
            is_led=len(within_reach) < len(route),
            in_address=in_address,
        )
