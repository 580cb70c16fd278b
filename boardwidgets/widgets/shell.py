"""The frame round every widget of ours: its bridge to the page, and its place in the browser."""

from collections.abc import Callable
from typing import ClassVar, TypeVar

import ipywidgets as ipw

from boardwidgets.imports import Import
from boardwidgets.widgets.bridge import Bridge
from boardwidgets.widgets.parts import close_all, group, show, styled, words
from boardwidgets.widgets.preview import Offer, Preview
from boardwidgets.widgets.save_slots import Keeper, Slot

T = TypeVar("T")
_SECONDS_TO_SAY_GOODBYE = 1  # a page drops messages that come together with a widget's closing


class Shell(ipw.Box):
    # By slot and browser. Running a cell again makes a widget that takes over, in that browser.
    living: ClassVar[dict[tuple[str, str | None], "Shell"]] = {}
    if_not_kept: ClassVar[str] = "This browser will not keep your work if the page is closed."
    shares: ClassVar[tuple[str, ...]] = ()  # how the names begin of entries that others share

    def __init__(self, slot: Slot) -> None:
        self.slot = slot
        self.browser: str | None = None  # until a page shows it
        if unseen := self.living.get((slot.name, None)):
            unseen.retire()
        self.living[slot.name, None] = self
        self._holder, self._notice = group("bw-screen"), words("bw-message bw-warning")
        self._previews = group("bw-previews")
        self.bridge = bridge = Bridge(list(self.shares), self.say)
        self.keeper = Keeper(slot, bridge)
        bridge.mark(
            {".bw-message": {"role": "status"}, "canvas": {"tabindex": "-1", "aria-hidden": "true"}}
        )
        bridge.listen(
            ready=self._page_ready,
            news=self._hear_news,
            gone=self.pause,
            storage_failed=self._warn_of_storage,
        )
        bridge.observe(bridge.guarded(lambda _: self.resize()), "board_pixels")
        super().__init__([self._holder, self._previews, self._notice, bridge])
        styled(self, "bw-game")

    def say(self, text: str) -> None:
        """Show and announce a sentence."""
        raise NotImplementedError

    def greet(self, first_time: bool) -> None:
        """Paint on a page that has just loaded."""
        raise NotImplementedError

    def take_up(self, stored: str) -> None:
        """Deal with work that the browser had kept, or that another tab has just changed."""
        raise NotImplementedError

    def follow(self) -> None:
        """Catch up with what other widgets and tabs have stored."""

    def stand_by(self) -> None:
        """Leave the next step to another tab, which has just changed the work."""

    def pause(self) -> None:
        """Stop anything that runs by itself, because nobody can see it."""

    def resize(self) -> None:
        """Paint again at the bridge's `board_pixels`."""

    def preview(self, table: Import[T], offer: Callable[[T], Offer]) -> None:
        """Show what a table holds in place of the widget, until it is taken or turned down."""
        self.pause()
        self._show_preview(Preview(table, offer, self.bridge, self._show_preview))

    def retire(self) -> None:
        """Stop, and give back the widgets. What the browser keeps stays."""
        if self.living.get((self.slot.name, self.browser)) is self:
            del self.living[self.slot.name, self.browser]
        close_all(self)

    def __repr__(self) -> str:
        # This stands in wherever the widget cannot run.
        return "Choose Run All Cells to bring this part to life."

    def _show_preview(self, preview: ipw.Widget | None = None) -> None:
        old, self._previews.children = self._previews.children, [preview] if preview else []
        show(self._holder, not preview)
        for each in old:
            close_all(each)

    def _take_over(self) -> None:
        if earlier := self.living.get((self.slot.name, self.browser)):
            earlier.stand_by()
            earlier.bridge.say_goodbye()
            self.bridge.timers.after(earlier, _SECONDS_TO_SAY_GOODBYE, earlier.retire)
        self.living[self.slot.name, self.browser] = self

    def _page_ready(self, entries: dict[str, str], browser: str) -> None:
        if first_time := self.browser is None:
            self.living.pop((self.slot.name, None), None)
            self.browser = self.bridge.browser = browser
            self._take_over()
            self.bridge.arrive()
        self.bridge.shared = entries
        stored = self.keeper.news()
        self.greet(first_time)
        self.keeper.catch_up()
        if stored:
            self.take_up(stored)

    def _hear_news(self, news: dict[str, str | None]) -> None:
        self.bridge.hear(news)
        if stored := self.keeper.news():
            self._show_preview()  # which was worked out from the old work
            self.stand_by()
            self.take_up(stored)
        self.follow()

    def _warn_of_storage(self) -> None:
        self._notice.value = self.if_not_kept
