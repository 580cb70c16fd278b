"""The entries of the timeline and the family tree, each with its sources and its standing."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files


@dataclass(frozen=True)
class Entry:
    family: str
    name: str
    year: int
    when: str
    standing: str
    text: str
    sources: Sequence[str]
    parent: str = ""
    relative: str = ""
    link: str = ""  # how firm the line to its parent or relative is

    @property
    def grade(self) -> str:
        """One of "attested", "legend" and, for anything between, "unsettled"."""
        first = self.standing.split(",")[0]
        return first if first in ("attested", "legend") else "unsettled"


@cache
def entries() -> tuple[Entry, ...]:
    book = tomllib.loads(files(__package__).joinpath("history.toml").read_text("utf-8"))
    return tuple(
        Entry(**entry | {"sources": [book["sources"][key] for key in entry["sources"]]})
        for entry in book["entries"]
    )
