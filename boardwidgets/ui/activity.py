"""What every activity's behaviour has in common. It takes an action, and holds what to show."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import ClassVar, Generic, NamedTuple, NoReturn, TypeVar

from boardwidgets.errors import NeedsYesError, SaveError
from boardwidgets.files import work as stored_work
from boardwidgets.language import _
from boardwidgets.ui.classroom import Reply
from boardwidgets.ui.device import Device
from boardwidgets.ui.lesson_text import lesson_text
from boardwidgets.ui.slots import Request
from boardwidgets.ui.timers import Action

W = TypeVar("W")


class Cue(NamedTuple):
    """What happens next by itself. Giving it again for one occasion does not put it off."""

    occasion: Hashable
    seconds: float
    action: Action


class Activity(ABC, Generic[W]):
    """`work` is all that is kept. An action that would lose some raises `NeedsYesError`."""

    kind: ClassVar[str]  # its id in the browser
    shares: ClassVar[tuple[str, ...]] = ()  # how the names begin of entries that others share

    def __init__(self, choices: Sequence[object], key: str | None = None) -> None:
        self.request = Request(self.kind, choices, key)
        self.device = Device()
        self.message = ""
        self.focus: tuple[str, int | None] | None = None  # the part that the keyboard should go to
        self.loads = 0
        self.work = self.blank()

    @abstractmethod
    def blank(self) -> W:
        """Return the work before anybody has done any."""

    @staticmethod
    def shown(english: str) -> str:
        """Return words that its lesson gave it, in the page's language."""
        return lesson_text(english)

    def load(self) -> None:
        """Rebuild whatever is derived from `work`, which has just been replaced."""

    def pause(self) -> None:
        """Stop anything that runs by itself, because nobody can see it."""

    def refresh(self) -> None:
        """Settle what follows from the last action or from other widgets, before it is shown."""

    def show_item(self, index: int) -> None:
        """Go to one of several things that are shown in turn, because its author is editing it."""

    def replies(self) -> Iterable[Reply]:
        """Return all that the pupil is being asked for, with any reply, for a live class."""
        return ()

    def drafts(self) -> Iterable[Reply]:
        """Return any replies that are still being written. A hand-in takes them as they stand."""
        return ()

    def is_work_of(self, nickname: str | None) -> bool:
        """Return whether the replies are from the pupil who counts under that nickname."""
        return True

    @property
    def has_records(self) -> bool:
        """Whether a teacher relies on what is kept, so that the browser should never clear it."""
        return False

    @property
    def holds_back(self) -> bool:
        """Whether, in a live class, any of it waits for the teacher to release the answer."""
        return True

    @property
    def is_finished(self) -> bool:
        """Whether its task is done, so that the way to the next screen should light up."""
        return False

    def before_action(self) -> None:
        self.message = ""

    @property
    def cue(self) -> Cue | None:
        return None

    @property
    def is_busy(self) -> bool:
        """Whether the work is changing many times a second."""
        return False

    def move_focus(self, part: str, value: int | None = None) -> None:
        self.focus = part, value

    def adopt(self, work: W) -> None:
        self.pause()
        self.work = work
        self.loads = self.loads + 1
        self.load()

    def start_again(self) -> None:
        self.adopt(self.blank())
        self.message = _("Cleared.")

    def ask_to_start_again(self) -> NoReturn:
        question = _("Wipe the predictions, results and answers?")
        raise NeedsYesError(question, _("Yes, wipe it all"), self.start_again)

    def to_text(self) -> str:
        return stored_work.to_text(self.kind, self.work)

    def blank_text(self) -> str:
        return stored_work.to_text(self.kind, self.blank())

    def restore(self, text: str) -> None:

        try:
            self.adopt(stored_work.from_text(text, self.kind, type(self.work)))
        except (ValueError, LookupError, TypeError) as error:
            self.adopt(self.blank())
            cause = error if isinstance(error, SaveError) else _("It is damaged.")
            refusal = _("The work kept in this browser cannot be opened. %(cause)s", cause=cause)
            raise SaveError(refusal) from None
