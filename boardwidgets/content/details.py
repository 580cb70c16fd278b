"""What a lesson says of itself in `lesson.toml`."""

from pathlib import Path
from typing import Any, NamedTuple

from boardwidgets import checks
from boardwidgets.content.data_files import checked_table, naming, read_toml
from boardwidgets.errors import RulesError
from boardwidgets.language import _

OLDEST = 120
LAST_YEAR = 13
MOST_ORIGINS = 50
_YOUNG_UNDER = 7
_SENIOR_FROM = 13


class SequenceRow(NamedTuple):
    """One place of a lesson in the teachers' sequence."""

    years: tuple[int, ...]  # England's, where 0 is Reception
    teaches: str
    needs: str = ""


class Details(NamedTuple):
    name: str = ""  # pupils' work is kept under this, so it outlasts a renamed notebook
    worksheet: str = ""  # what that is printed as, if not the lesson's name
    title: str = ""  # in lists, if not the notebook's own
    group: str = ""  # its heading on the front page. With none, it has no card there
    order: int = 0  # in its group, where lessons with the same number go by age
    ages: tuple[int, ...] = ()  # the youngest, and the oldest if there is a limit
    audience: str = ""  # words in place of the ages
    minutes: int = 0
    sessions: int = 1
    summary: str = ""
    picture: str = ""
    sequence: tuple[SequenceRow, ...] = ()
    translations_from: tuple[str, ...] = ()  # the lessons of ours from which it has lines

    @property
    def age_band(self) -> str:
        """How its screens are dressed, which goes by its youngest pupils."""
        if self.ages and self.ages[0] < _YOUNG_UNDER:
            return "young"
        return "senior" if self.ages and self.ages[0] >= _SENIOR_FROM else "middle"


def read_details(file: Path) -> Details:
    written = read_toml(file)
    with naming(file):
        return details_from(written)


def details_from(written: dict[str, Any]) -> Details:
    table = checked_table(written, Details._fields)
    return Details(**{key: _checked(key, value) for key, value in table.items()})


def _checked(key: str, value: object) -> Any:
    match key:
        case "name" | "worksheet" | "picture":
            return plain_name(key, value)
        case "order" | "minutes" | "sessions":
            return checks.whole_number(key, value, 0, 1000)
        case "ages":
            return _span(key, value, OLDEST)
        case "years":
            return _span(key, value, LAST_YEAR)
        case "translations_from":
            return tuple(map(_lesson_path, checks.items(key, value, 0, MOST_ORIGINS)))
        case "sequence":
            return tuple(map(_sequence_row, checks.items(key, value, 0, LAST_YEAR + 1)))
    return checks.short_text(key, value, 200)


def plain_name(key: str, value: object) -> str:
    name = checks.short_text(key, value, 100)
    if name.startswith(".") or set(name) & set("/\\:"):
        raise RulesError(
            _(
                "%(key)s must be a name with no folder in it, not %(name)s.",
                key=key,
                name=repr(name),
            )
        )
    return name


def _lesson_path(value: object) -> str:
    path = checks.short_text("translations_from", value, 200)
    return "/".join(plain_name("translations_from", part) for part in path.split("/", 1))


def _span(key: str, value: object, most: int) -> tuple[int, ...]:
    ends = checks.items(key, value, 1, 2)
    return tuple(sorted(checks.whole_number(f"Each of the {key}", end, 0, most) for end in ends))


def _sequence_row(given: object) -> SequenceRow:
    table = checked_table(given, SequenceRow._fields, needed=("years", "teaches"))
    return SequenceRow(**{key: _checked(key, value) for key, value in table.items()})
