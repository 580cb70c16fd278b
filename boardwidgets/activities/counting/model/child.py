"""What anything that a non-reader uses has in common: a voice, and settings for grown-ups only."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from boardwidgets.activities.counting.model.roster import COUNTING, Roster
from boardwidgets.activities.counting.model.script import sentences
from boardwidgets.activities.kit.model.site_pupils import PUPILS
from boardwidgets.digits import USUAL_DIGITS, current_digits
from boardwidgets.drawing.motion import Sound
from boardwidgets.errors import RulesError
from boardwidgets.files import work
from boardwidgets.language import ENGLISH, _, current_language
from boardwidgets.phrases import listed
from boardwidgets.room.class_lists import open_names
from boardwidgets.ui.activity import Activity, W
from boardwidgets.ui.device import OWN_DIGITS
from boardwidgets.ui.page import current_page

DOUBLE_TAP_SECONDS = 0.7
Reaction = Literal["waiting", "pleased", "helping"]


@dataclass
class DigitsChosen:
    """Empty, since the entry is there only while a language's own digits are wanted."""


class ChildActivity(Activity[W]):
    # The second is so that a new nickname gets a picture that nobody on the site has.
    shares: ClassVar[tuple[str, ...]] = COUNTING, PUPILS

    def __init__(self, choices: Sequence[object]) -> None:
        super().__init__(choices)
        self.roster = Roster(self.device, current_page().host.notebook)
        self.at_settings = False
        self.settings_card = 0  # the one that shows, where there is room for only one
        self.lists_typed = 0  # so that the box for nicknames is emptied after each
        self._tapped_at: dict[Hashable, float] = {}

    @abstractmethod
    def prompt(self) -> str:
        """Return what the child is being asked to do now."""

    @property
    @abstractmethod
    def reaction(self) -> Reaction:
        """How the parrot, who does the talking, takes what has just happened."""

    @property
    def heard(self) -> bool:
        return self.device.has_voice and not self.roster.muted

    @property
    def holds_back(self) -> bool:
        return False

    @property
    def has_records(self) -> bool:
        return bool(self.roster.nicknames)

    def download_records(self) -> None:
        self.roster.download(self.roster.readable_records())

    def before_action(self) -> None:
        if self.at_settings:  # a stray tap must not wipe the words that a grown-up is reading out
            super().before_action()

    def tell(self, text: str, pause: float = 0, interrupt: bool = False) -> None:
        """Show some words now, and speak them after a pause and after any that are waiting."""
        self.message = text
        if not self.roster.muted:
            self.device.speak(text, pause, interrupt)

    def sound(self, name: Sound) -> None:
        if not self.roster.muted:
            self.device.play([(0, name)])

    def repeat(self) -> None:
        self.tell(self.prompt(), interrupt=True)

    def say_how_to_choose(self) -> None:
        self.repeat()
        how = _("Choose with the arrow keys. For a switch, turn on scanning under Grown-ups.")
        self.message = sentences(self.prompt(), how)

    def set_speaking(self, is_on: bool) -> None:
        self.roster.mute(not is_on)
        self.device.speak("", interrupt=True)

    @property
    def offers_own_digits(self) -> bool:
        """In a room the teacher's page chooses, and a notebook may have chosen already."""
        is_chosen = self.device.classroom or current_page().own_digits.for_page
        return current_language().digits != USUAL_DIGITS and not is_chosen

    @property
    def has_own_digits(self) -> bool:
        return current_digits() != USUAL_DIGITS

    def set_own_digits(self, is_on: bool) -> None:
        if self.offers_own_digits:
            current_page().own_digits.on_device = is_on
            text = work.to_text("own-digits", DigitsChosen())
            self.device.put(OWN_DIGITS, text if is_on else None)

    def note_tap(self, on: Hashable) -> bool:
        """Note a tap, and return whether the same thing was tapped a moment ago."""
        now = self.device.now()
        earlier = self._tapped_at.get(on)
        self._tapped_at[on] = now
        return earlier is not None and now - earlier < DOUBLE_TAP_SECONDS

    def open_settings(self) -> None:
        self.at_settings = True
        self.settings_card = 0
        self.message = "" if self.device.has_voice else _no_voice()
        self.device.speak("", interrupt=True)
        self.move_focus("settings")

    def show_settings_card(self, card: int) -> None:
        self.settings_card = card

    def close_settings(self) -> None:
        self.at_settings = False
        self.repeat()
        self.move_focus(self.part_to_tap())

    def part_to_tap(self) -> str:
        """Return where the game is waiting for the child, which is where a switch begins."""
        return "play"

    def add_typed(self, text: str) -> None:
        if not text.strip():
            raise RulesError(_("Type a nickname first, or several with commas between."))

        def add(names: list[str]) -> None:
            self._add(names)
            self.lists_typed += 1
            self.move_focus("nickname")

        open_names(text, add)

    def open_list(self, content: bytes) -> None:
        def note(names: list[str]) -> str:
            new = self.roster.newcomers(names)
            known = [name for name in names if name not in new]
            if not known:
                return ""
            return _("Here already, and left as they are: %(names)s.", names=listed(known))

        open_names(content, lambda names: self._add(self.roster.newcomers(names)), note)

    def _add(self, names: list[str]) -> None:
        self.roster.add(names)
        if len(names) == 1:
            self.seat_newcomer(names[0])
            self.message = _("Added %(name)s, who is playing now.", name=names[0])
            return
        if names:  # or the first of them to play would add to the last child's record
            self.roster.seat_alone(None)
        self.message = _("Added %(count)s. Now choose who is playing.", count=len(names))

    def seat_newcomer(self, nickname: str) -> None:
        self.roster.seat_alone(nickname)


def _no_voice() -> str:
    if current_language().code == ENGLISH.code:
        return _("This browser has no English voice of its own, so read the words here aloud.")
    return _("This browser has no voice for this language, so read the words here aloud.")
