"""The frame round what a child sees, with the door to what a grown-up sees instead."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from html import escape
from typing import Any

import ipywidgets as ipw

from boardwidgets.activities.counting.model.child import ChildActivity
from boardwidgets.templates import portrait_html
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.marks import mark, taking_files
from boardwidgets.ui.parts import (
    entry,
    form,
    full_screen_button,
    group,
    open_button,
    set_class,
    show,
    status,
    styled,
    words,
)

NOBODY = "No nickname (nothing is kept)"
AT_RISK = "This browser will not promise to keep these records. Download them after each lesson."
_KEEP_PRESSING = "Grown-ups: keep that button pressed for a second."


def child_html(nickname: str, pictures: Mapping[str, str]) -> str:
    """Return a nickname after its picture, for a child who cannot read it."""
    picture = portrait_html(pictures[nickname]) if nickname in pictures else ""
    return f'<span class="bw-child-name">{picture}<bdi>{escape(nickname)}</bdi></span>'


class ChildFrame(ipw.Box):
    def __init__(
        self,
        owner: ActivityView[Any],
        play: ipw.Box,
        settings: Sequence[ipw.Widget],
        back: Callable[[], None],
    ) -> None:
        self._model: ChildActivity[Any] = owner.model
        model = self._model
        button = owner.button
        self._play = styled(play, "bw-child")
        self._who = words("bw-who")
        self._sound = button("Sound", model.toggle_sound, "bw-icon bw-sound bw-hold")
        mark(self._sound, data_command="hold")
        self._again = button("Say it again", model.repeat, "bw-icon bw-repeat")
        self._door = mark(button("Grown-ups", model.open_settings, "bw-hold"), data_command="hold")
        names = entry("New nickname")
        open_list = owner.act(model.open_list)
        names.placeholder = "or several, with commas"
        add = button(
            "Add", lambda: model.add_typed(names.value, partial(setattr, names, "value", ""))
        )
        adding = taking_files(
            form("", names, add, open_button("Open a class list", open_list)), open_list
        )
        show(adding, not model.device.classroom)
        self._risk = status("bw-warning")
        download = button("Download records", model.download_records)
        self._at_risk = group("bw-entry bw-at-risk", self._risk, download)
        self._panel = owner.focusable["settings"] = group(
            "bw-adult", *settings[:2], adding, *settings[2:], self._at_risk
        )
        self._back = group("bw-entry", full_screen_button(), button("Back", back, "bw-primary"))
        bar = group(
            "bw-bar", self._again, owner.message, self._who, self._sound, self._door, self._back
        )
        super().__init__([self._play, self._panel, bar])
        styled(self, "bw-play bw-small-hands")
        owner.bridge.listen(too_short=partial(owner.say, _KEEP_PRESSING))
        owner.bridge.observe(owner.bridge.guarded(lambda _: owner.redraw()), "has_voice")

    def draw(self, *playing: str | None) -> None:
        """Show the child's side or the grown-up's, and whose records are being added to."""
        model = self._model
        pictures = model.roster.pictures
        self._who.value = "".join(child_html(name, pictures) for name in playing if name)
        for part in (self._play, self._again, self._who, self._door):
            show(part, not model.at_settings)
        for part in (self._panel, self._back):
            show(part, model.at_settings)
        self._risk.value = AT_RISK if model.roster.is_at_risk else ""
        show(self._at_risk, model.roster.is_at_risk)
        set_class(self._sound, "bw-muted", model.roster.muted)
        mark(self._sound, aria_pressed=not model.roster.muted)
