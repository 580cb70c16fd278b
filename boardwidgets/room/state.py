"""All that an open room needs to carry on after its server is stopped."""

import secrets
from dataclasses import dataclass, field
from enum import StrEnum, auto

from boardwidgets.files import work
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.mark_book.plans import LessonPlan
from boardwidgets.phrases import plain_digits

CODE_LETTERS = "BCDFGHJKMNPQRTVWXY346789"  # no vowels, and no look-alikes
CODE_LENGTH = 6
_KIND = "room"


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def plain_code(typed: str) -> str:
    return "".join(plain_digits(typed).upper().replace("-", "").split())


def new_key() -> str:
    return secrets.token_urlsafe(24)


class Role(StrEnum):
    TEACHER = auto()
    PROJECTOR = auto()


class Source(StrEnum):
    """How a browser came by its pass."""

    KEY = auto()  # in the printed address, which is only for the server's own computer
    LOGIN = auto()  # Jupyter's
    TEACHERS_PAGE = auto()
    PAIRING = auto()


@dataclass(frozen=True)
class Pass:
    role: Role
    source: Source


@dataclass
class RoomState:
    id: str = field(default_factory=new_key)  # no secret, and the same from class to class
    key: str = field(default_factory=new_key)  # in the teacher's address
    passes: dict[str, Pass] = field(default_factory=dict)  # by the token in a browser's cookie
    code: str = field(default_factory=new_code)
    ended_codes: list[str] = field(default_factory=list)  # so that their pages can say so
    used_at: float = 0
    class_id: str = ""
    lesson: str = ""  # or pupils choose their own
    plans: dict[str, LessonPlan] = field(default_factory=dict)
    sittings: dict[str, str] = field(default_factory=dict)  # of the lessons that are under way
    offers: dict[str, str] = field(default_factory=dict)  # by lesson, a sitting to carry on with
    is_paused: bool = False
    is_locked: bool = False
    hides_names: bool = False
    shows_screen: bool = False  # on the projector, in place of the class's results
    holders: dict[str, str] = field(default_factory=dict)  # the pupil at each device
    choices: dict[str, str] = field(default_factory=dict)  # each pupil's own lesson
    # Pupils who were sent out, and the devices that they were at, each with the pupil's id.
    removed: dict[str, str] = field(default_factory=dict)
    allows_games: bool = True  # pupils may open tables of their own
    games_host: str = ""  # a pupil who may run the games
    places: dict[str, str] = field(default_factory=dict)  # the table of each who is at the games
    is_round_on: bool = False  # a tournament's
    site_address: str = ""  # of the school's copy of the website, for links to homework
    network: str = ""  # that the teacher has chosen for the pupils' address
    shows_chances: bool = False  # of winning, at the table that the host's page follows
    teachers_language: str = ""  # a code, or blank until it is chosen
    projectors_language: str = ""  # or it is the teacher's

    @classmethod
    def kept_in(cls, book: MarkBook) -> "RoomState":
        if text := book.open_room.state():
            return work.from_text(text, _KIND, cls)
        return cls()

    def keep_in(self, book: MarkBook) -> None:
        book.open_room.keep_state(work.to_text(_KIND, self))
