"""The frame of a lesson that is shown a screen at a time, with Back, Next and its progress."""

from collections.abc import Sequence

import ipywidgets as ipw

from boardwidgets import templates
from boardwidgets.language import _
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
        self.mark_outside("games", _("Games"))

    def mark_outside(self, place: str, title: str, lesson: Lesson | None = None) -> None:
        """Hide Back and Next, for a screen that is not in a lesson, though it may lead to one."""
        self._bar.html = templates.render(
            "no_pager.html", __package__, place=place, title=title, lesson=lesson
        )

    def mark_place(
        self,
        lesson: Lesson,
        screen: int,
        route: Sequence[int],
        within_reach: Sequence[int],
        in_address: bool = False,
        bookmark: str = "",
    ) -> None:
        """Draw Back, Next and the progress through the screens in `route`.

        `within_reach` has those that the pupil may go to. With `in_address`, the page's address
        shows the screen's number, so a reload comes back to it. The browser keeps that number under
        the name `bookmark`, if there is one, and comes back to it on a later visit.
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
            bookmark=bookmark,
        )
