"""Whole numbers in words, from CLDR's rules.

The website has no unicode-rbnf. Its build writes each language's words to a file instead.
"""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from boardwidgets.translations.counting_notes import counting_notes

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

LARGEST = 1000
READY_MADE = "number_words.txt"

# For counting aloud, with no noun. In English, "verbose" is what puts "and" after a hundred.
_RULE_SETS = "spellout-numbering-verbose", "spellout-numbering"


@cache
def in_words(number: int, code: str) -> str:
    """Return a number in words. Where we have none, it is in figures, which any voice can read."""
    if not 0 <= number <= LARGEST:
        return str(number)
    if ready := _ready_made(code):
        return ready[number]
    engine = _engine(code)
    if engine is None:
        return str(number)
    rule_set = next(each for each in _RULE_SETS if each in engine.rulesets)
    words = engine.format_number(number, ruleset_names=[rule_set]).text
    for wrong, right in counting_notes(code).corrections.items():
        words = words.replace(wrong, right)
    return words


def ready_made_text(code: str) -> str:
    """Return what a language's `READY_MADE` file holds."""
    return "\n".join(in_words(number, code) for number in range(LARGEST + 1))


@cache
def _ready_made(code: str) -> list[str]:
    file = Path(__file__).parent / code / READY_MADE
    return file.read_text("utf-8").splitlines() if file.is_file() else []


@cache
def _engine(code: str) -> "RbnfEngine | None":
    from unicode_rbnf import RbnfEngine

    is_known = code in RbnfEngine.get_supported_languages()
    return RbnfEngine.for_language(code) if is_known else None
