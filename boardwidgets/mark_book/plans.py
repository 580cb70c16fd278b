"""What a teacher has chosen for a sitting, which is kept with it."""

from dataclasses import dataclass, field

from boardwidgets.errors import SaveError
from boardwidgets.files import work

_PLAN = "lesson-plan"


@dataclass
class LessonPlan:
    """The teacher's choices for one lesson. Screens are counted from 0."""

    screen: int = 0  # the projector's, and everybody's while the class is paced
    is_paced: bool = False
    left_out: set[int] = field(default_factory=set)
    released: set[int] = field(default_factory=set)
    voting_again: set[int] = field(default_factory=set)
    ticket: str = ""  # the deck of an exit ticket, which is one more screen
    starter: str = ""  # the form of any practice that comes before the first screen
    left_at: float = 0  # when its sitting was last put away

    @classmethod
    def from_text(cls, text: str) -> "LessonPlan":
        try:
            return work.from_text(text, _PLAN, cls)
        except SaveError:  # a sitting that was never put away has none
            return cls()

    def to_text(self) -> str:
        return work.to_text(_PLAN, self)
