"""The frame round anything that a non-reader uses: a voice, and settings for grown-ups only."""

from collections.abc import Callable, Hashable, Sequence
from html import escape

import ipywidgets as ipw

from boardwidgets.errors import RulesError
from boardwidgets.games.checks import listed
from boardwidgets.widgets.counting.roster import SHELF, Roster
from boardwidgets.widgets.lesson_widget import LessonWidget
from boardwidgets.widgets.name_lists import open_names
from boardwidgets.widgets.parts import (
    button,
    entry,
    group,
    on_change,
    set_class,
    show,
    styled,
    words,
)
from boardwidgets.widgets.timers import Action

DOUBLE_TAP_SECONDS = 0.7
_ANOTHER_TAB = object()  # is being played, so nothing here happens by itself until a tap
NOBODY = "No nickname (nothing is kept)"


class ChildWidget(LessonWidget):
    shares = (SHELF,)
    first_focus = ".bw-taps button"

    def __init__(self, *request: object) -> None:
        super().__init__(*request)
        self.roster = Roster(self.bridge)
        self._tapped_at: dict[Hashable, float] = {}
        self._planned: Hashable = None
        self._adult = False
        guarded = self.bridge.guarded
        self._sound = button("Sound", self.act(self._toggle_sound), "bw-icon bw-sound")
        self._again = button("Say it again", guarded(self.repeat), "bw-icon bw-repeat")
        self._who = words("bw-who")
        self._door = button("Grown-ups", self.act(self._open), "bw-hold")
        self.nicknames = [styled(ipw.Dropdown(options=[NOBODY]), "bw-inline") for _ in range(2)]
        for seat, choice in enumerate(self.nicknames):
            on_change(choice, self.act(lambda seat=seat: self.choose_child(seat)))
        self._new_names = entry("New nickname")
        self._new_names.placeholder = "or several, with commas"
        self.bridge.listen(too_short=self._explain_door, file=self.act(self._open_list))
        self.bridge.observe(guarded(lambda _: self.redraw()), "has_voice")

    def frame(
        self, play: Sequence[ipw.Widget], settings: Sequence[ipw.Widget], classes: str
    ) -> None:
        """Lay out what the child sees, and what the grown-up sees instead."""
        adding = group(
            "bw-entry bw-takes-cells",
            self._new_names,
            self.button("Add", self._add_typed, "bw-submit"),
            button("Open a class list", None, "bw-open"),
        )
        self._play = group(f"bw-child {classes}", *play)
        self._panel = group(
            "bw-adult", *settings[:1], group("bw-settings", *self.nicknames), adding, *settings[1:]
        )
        self._back = group(
            "bw-entry",
            button("Full screen", None, "bw-full-screen"),
            self.button("Back", self.close_panel, "bw-primary"),
        )
        self._bar = group(
            "bw-bar", self._again, self.message, self._who, self._sound, self._door, self._back
        )
        self.lay_out(group("bw-play", self._play, self._panel, self._bar))

    @property
    def at_settings(self) -> bool:
        return self._adult

    @property
    def heard(self) -> bool:
        return self.bridge.has_voice and not self.roster.muted

    def prompt(self) -> str:
        """Return what the child is being asked to do now."""
        raise NotImplementedError

    def draw_play(self) -> None:
        raise NotImplementedError

    def draw_settings(self) -> None:
        """Set the grown-up's controls from the work."""

    def draw_nicknames(self) -> None:
        for seat, choice in enumerate(self.nicknames):
            choice.options = [NOBODY, *self.roster.nicknames]
            choice.value = self.roster.playing(seat) or NOBODY

    def choose_child(self, seat: int) -> None:
        chosen = self.nicknames[seat].value
        self.roster.seat(seat, None if chosen == NOBODY else chosen)

    def follow(self) -> None:
        self.redraw()

    def stand_by(self) -> None:
        self.bridge.timers.cancel("plan")
        self._planned = _ANOTHER_TAB

    def act(self, change: Callable[..., object]) -> Callable[..., None]:
        def taking_over(*arguments: object) -> None:
            if self._planned is _ANOTHER_TAB:
                self._planned = None
            change(*arguments)

        return super().act(taking_over)

    def draw(self) -> None:
        if self._adult:
            self.draw_settings()
            self.draw_nicknames()
        else:
            self.draw_play()
        for part in (self._play, self._again, self._who, self._door):
            show(part, not self._adult)
        for part in (self._panel, self._back):
            show(part, self._adult)
        set_class(self._sound, "bw-muted", self.roster.muted)
        self.bridge.mark({".bw-sound": {"aria-pressed": str(not self.roster.muted).lower()}})

    def say(self, text: str) -> None:
        # A stray tap must not wipe the words that the grown-up is reading out.
        if text or self._adult:
            self.message.value = escape(text)

    def tell(self, text: str, pause: float = 0, interrupt: bool = False) -> None:
        """Show some words now, and speak them after a pause and after any that are waiting."""
        self.say(text)
        if not self.roster.muted:
            self.bridge.speak(text, pause, interrupt)

    def name_tag(self, *nicknames: str | None) -> None:
        """Show whose records are being added to."""
        self._who.value = "<br>".join(map(escape, filter(None, nicknames)))

    def note_tap(self, on: Hashable) -> bool:
        """Note a tap, and return whether the same thing was tapped a moment ago."""
        now, earlier = self.bridge.timers.now(), self._tapped_at.get(on)
        self._tapped_at[on] = now
        return earlier is not None and now - earlier < DOUBLE_TAP_SECONDS

    def plan(self, occasion: Hashable, seconds: float, action: Action | None) -> None:
        """Say what happens next by itself. Planning again for one occasion does not put it off."""
        if self._planned is not _ANOTHER_TAB and occasion != self._planned:
            self._planned = occasion
            self.bridge.timers.cancel("plan")
            if action:
                self.bridge.timers.after("plan", seconds, self.act(action))

    def start_again(self) -> None:
        super().start_again()
        self.say(self.prompt())

    def close_panel(self) -> None:
        self._adult = False
        self.repeat()
        self.bridge.move_focus(self.first_focus)

    def open_panel(self, note: str) -> None:
        self._adult = True
        self.plan(None, 0, None)
        self.bridge.speak("", interrupt=True)
        self.say(note)
        self.bridge.move_focus(".bw-adult :is(button, select)")

    def retire(self) -> None:
        self.plan(None, 0, None)
        super().retire()

    def _open(self) -> None:
        silent = "This browser has no English voice of its own, so read the words here aloud."
        self.open_panel("" if self.bridge.has_voice else silent)

    def _explain_door(self) -> None:
        self.say("Grown-ups: keep that button pressed for a second.")

    def repeat(self) -> None:
        self.tell(self.prompt(), interrupt=True)

    def _toggle_sound(self) -> None:
        self.roster.mute(not self.roster.muted)
        self.bridge.speak("", interrupt=True)

    def _add_typed(self) -> None:
        if not self._new_names.value.strip():
            raise RulesError("Type a nickname first, or several with commas between.")
        open_names(self, self._new_names.value, self.act(self._add), lambda _: "")

    def _open_list(self, content: bytes = b"") -> None:
        def note(names: list[str]) -> str:
            new = self.roster.newcomers(names)
            known = [name for name in names if name not in new]
            return f"Here already, and left as they are: {listed(known)}." if known else ""

        add = self.act(lambda names: self._add(self.roster.newcomers(names)))
        open_names(self, content, add, note)

    def _add(self, names: list[str]) -> None:
        self.roster.add(names)
        self._new_names.value = ""
        if len(names) != 1:
            self.say(f"Added {len(names)}. Now choose who is playing.")
            return
        self.say(f"Added {names[0]}.")
        if not self.roster.playing(0):
            self.roster.seat(0, names[0])
