"""Mistakes that a question knows, by which a teacher sees wrong answers grouped."""

from typing import NamedTuple


class Mistake(NamedTuple):
    answer: str  # as the question writes it
    hint: str
    name: str = ""  # what the pupil did, such as "counted totals, not outcomes"
