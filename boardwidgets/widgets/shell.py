"""The frame round every widget of ours: its bridge to the page, and its place in the browser."""

from typing import ClassVar

import ipywidgets as ipw

from boardwidgets.widgets.bridge import Bridge
from boardwidgets.widgets.parts import close_all, group, styled, words


class Shell(ipw.Box):
    # By storage key. Running a cell again makes a widget with the same key, which takes over.
    living: ClassVar[dict[str, "Shell"]] = {}
    if_not_kept: ClassVar[str] = "This browser will not keep your work if the page is closed."
    shares: ClassVar[str] = ""  # how the names begin of the entries that it shares with others

    def __init__(self, key: str) -> None:
        if earlier := self.living.get(key):
            earlier.retire()
        self.living[key] = self
        self._met_page = False
        self._holder, self._notice = group("bw-screen"), words("bw-message bw-warning")
        self.bridge = bridge = Bridge(key, self.shares, self.say)
        bridge.mark(
            {".bw-message": {"role": "status"}, "canvas": {"tabindex": "-1", "aria-hidden": "true"}}
        )
        bridge.listen(ready=self._page_ready, gone=self.pause, storage_failed=self._warn_of_storage)
        bridge.observe(bridge.guarded(lambda _: self.resize()), "board_pixels")
        super().__init__([self._holder, self._notice, bridge])
        styled(self, "bw-game")

    def say(self, text: str) -> None:
        """Show and announce a sentence."""
        raise NotImplementedError

    def greet(self, stored: str | None, first_time: bool) -> None:
        """Paint on a page that has just loaded, and take up what the browser had kept."""
        raise NotImplementedError

    def pause(self) -> None:
        """Stop anything that runs by itself, because nobody can see it."""

    def resize(self) -> None:
        """Paint again at the bridge's `board_pixels`."""

    def retire(self) -> None:
        """Stop, and give back the widgets. What the browser keeps stays."""
        self.living.pop(self.bridge.storage_key, None)
        close_all(self)

    def __repr__(self) -> str:
        # This stands in wherever the widget cannot run.
        return "Choose Run All Cells to bring this part to life."

    def _page_ready(self, stored: str | None, shared: dict[str, str]) -> None:
        first_time, self._met_page = not self._met_page, True
        self.bridge.shared = shared
        if first_time:
            self.bridge.arrive()
        self.greet(stored, first_time)

    def _warn_of_storage(self) -> None:
        self._notice.value = self.if_not_kept
