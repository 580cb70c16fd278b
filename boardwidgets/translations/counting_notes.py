"""Reads a language's `counting.toml`, which says what is hard about its numbers. It is optional."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

COUNTING_NOTES = "counting.toml"


@dataclass(frozen=True)
class CountingNotes:
    says_ones_first: bool = False  # as in "one and twenty"
    sound_alike: list[list[int]] = field(default_factory=list)  # pairs of numbers
    look_alike: list[str] = field(default_factory=list)  # pairs of its own digits
    feminine_things: list[str] = field(default_factory=list)  # of those that are counted aloud
    feminine_numbers: list[str] = field(default_factory=list)  # said before those, from one up
    corrections: dict[str, str] = field(default_factory=dict)  # to CLDR's words, made in order


@cache
def counting_notes(code: str) -> CountingNotes:
    file = Path(__file__).parent / code / COUNTING_NOTES
    if not file.is_file():
        return CountingNotes()
    import tomllib

    return CountingNotes(**tomllib.loads(file.read_text("utf-8")))
