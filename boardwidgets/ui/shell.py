"""The frame round every widget of ours. Work is restored, and a second tab noticed, only here."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

import ipywidgets as ipw

from boardwidgets.digits import USUAL_DIGITS
from boardwidgets.errors import NeedsYesError
from boardwidgets.files.imports import NeedsPreviewError
from boardwidgets.files.previews import Preview
from boardwidgets.language import gettext, gettext_noop
from boardwidgets.ui.bridge import Bridge
from boardwidgets.ui.device import OWN_DIGITS, Device
from boardwidgets.ui.form import Form
from boardwidgets.ui.page import Page, current_page
from boardwidgets.ui.parts import close_all, group, show, styled
from boardwidgets.ui.preview import PreviewView
from boardwidgets.ui.slots import Slot
from boardwidgets.ui.timers import Action
from boardwidgets.ui.work_store import WorkStore

_SECONDS_TO_SAY_GOODBYE = 1  # a page drops messages that come together with a widget's closing


class Shell(ipw.Box):
    if_not_kept: ClassVar[str] = gettext_noop(
        "This browser will not keep your work if the page is closed."
    )

    def __init__(self, slot: Slot, device: Device, shares: Sequence[str] = ()) -> None:
        """`shares` is how the names begin of the entries that it shares with other widgets."""
        super().__init__()
        self.slot = slot
        self.device = device
        self.page = current_page()
        device.classroom = self.page.host.classroom(slot.name)
        self.work_store = WorkStore(slot, device, blank=self.blank_work)
        self._watched = [*shares, *self.work_store.watched]
        if self.page.language.digits != USUAL_DIGITS and not device.classroom:
            self._watched.append(OWN_DIGITS)
        self._is_greeted = False
        self.has_joined_class = False
        in_browser = [] if device.classroom else self._watched
        self.bridge = bridge = Bridge(device, in_browser, self.say)
        if unseen := self.page.living.get((slot.place, None)):
            unseen.retire()
        self.page.living[slot.place, None] = self
        if device.classroom:  # where a browser has no say in what is kept
            bridge.listen(ready=self._guest_ready, gone=self.pause)
        else:
            bridge.listen(
                ready=self._page_ready,
                news=self._hear_news,
                gone=self.pause,
                storage_failed=lambda: self.warn(gettext(self.if_not_kept)),
            )
        bridge.observe(bridge.guarded(lambda _: self.resize()), "board_pixels")
        self.holder = group("bw-screen")
        self._previews = group("bw-previews")
        self._notice = styled(Form(self, __package__, "warning.html"), "bw-shell-warning")
        self.warn("")
        self.children = [self.holder, self._previews, self._notice, bridge]
        styled(self, "bw-game")

    def say(self, text: str) -> None:
        """Show and announce a sentence."""
        raise NotImplementedError

    def greet(self, first_time: bool) -> None:
        """Paint on a page that has just loaded."""
        raise NotImplementedError

    def blank_work(self) -> str:
        """Return the work before anybody has done any, if that can be stored."""
        return ""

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

    def join_class(self) -> None:
        """Take up the work that the class keeps, before the pupil's page can do anything."""
        self.has_joined_class = True
        if classroom := self.device.classroom:
            self.device.entries = classroom.entries(self._watched)
            if stored := self.work_store.news():
                self.take_up(stored)

    def follow_class(self, has_changed: bool) -> None:
        """Catch up with this pupil's other widgets and pages, and with any change in the class."""
        if classroom := self.device.classroom:
            entries = classroom.entries(self._watched)
            if has_changed or entries != self.device.entries:
                self._hear_news({**dict.fromkeys(self.device.entries), **entries})

    @property
    def is_seen(self) -> bool:
        """False while painting would be wasted, as a guest's page is painted when it is greeted."""
        return self._is_greeted or not self.device.classroom

    def warn(self, text: str) -> None:
        self._notice.draw(words=text)

    def act(self, change: Callable[..., object]) -> Callable[..., None]:
        """Return a callback that makes a change, after any question or preview that it needs."""

        def acted(*arguments: object) -> None:
            try:
                self.carry_out(partial(change, *arguments))
            except NeedsYesError as asked:
                self.bridge.ask(str(asked), asked.yes, self.act(asked.then))
            except NeedsPreviewError as read:
                self.pause()
                preview = Preview(read.table, read.offer)
                self._show_preview(PreviewView(preview, self.bridge, self._leave_preview))

        return self.bridge.guarded(acted)

    def carry_out(self, change: Action) -> None:
        change()

    def template_values(self) -> dict[str, object]:
        """Return what the template of each of its forms is given."""
        return {}

    def retire(self) -> None:
        """Stop, and give back the widgets. What the browser keeps stays."""
        if self.page.living.get(place := (self.slot.place, self.bridge.browser)) is self:
            del self.page.living[place]
        close_all(self)

    def __repr__(self) -> str:
        # This stands in wherever the widget cannot run.
        return "Choose Run All Cells to bring this part to life."

    def _show_preview(self, preview: ipw.Widget | None = None) -> None:
        old = self._previews.children
        self._previews.children = [preview] if preview else []
        show(self.holder, not preview)
        for each in old:
            close_all(each)

    def _leave_preview(self, chosen: Action | None) -> None:
        self._show_preview()
        if chosen:
            self.act(chosen)()

    def _belong_to(self, browser: str) -> None:
        living = self.page.living
        self.bridge.browser = browser
        living.pop((self.slot.place, None), None)
        if earlier := living.get((self.slot.place, browser)):
            earlier.stand_by()
            earlier.bridge.send({"do": "goodbye"})
            self.bridge.timers.after(earlier, _SECONDS_TO_SAY_GOODBYE, earlier.retire)
        living[self.slot.place, browser] = self
        self._arrive()

    def _arrive(self) -> None:
        self.bridge.send({"do": "arrive", "after_run_all": self.page.host.shows_code})

    def _guest_ready(self, *_: object) -> None:
        first_time = not self._is_greeted
        self._is_greeted = True
        self._arrive()
        self.greet(first_time)

    def _page_ready(self, entries: dict[str, str], browser: str) -> None:
        if first_time := self.bridge.browser is None:
            self._belong_to(browser)
        self.device.entries = entries
        self._follow_digits()
        stored = self.work_store.news()
        self.greet(first_time)
        self.work_store.catch_up()
        if stored:
            self.take_up(stored)

    def _follow_digits(self) -> None:
        if OWN_DIGITS in self._watched:
            self.page.own_digits.on_device = OWN_DIGITS in self.device.entries

    def _hear_news(self, news: dict[str, str | None]) -> None:
        self.device.hear(news)
        if OWN_DIGITS in news:
            self._follow_digits()
            self.resize()  # which paints the board again
        if stored := self.work_store.news():
            self._show_preview()  # which was worked out from the old work
            self.bridge.withdraw_question()
            self.stand_by()
            self.take_up(stored)
        self.follow()


def shells_on(page: Page) -> list[Shell]:
    """Running a cell again makes a shell that takes over from the last, in that browser."""
    return list(page.living.values())
