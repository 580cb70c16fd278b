"""Small pieces of English that many messages use."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches


def listed(items: Iterable[object], last: str = "and", most: int = 12) -> str:
    """Return items as "1, 2 and 3", cut short after `most`."""
    words = [str(item) for item in items]
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1:,} more"]
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def did_you_mean(given: str, known: Sequence[str]) -> str:
    """Return a sentence that offers the nearest name, or failing that, all of them."""
    by_small_letters = {name.lower(): name for name in reversed(known)}
    if close := get_close_matches(given.lower(), by_small_letters, 1):
        return f"Did you mean {by_small_letters[close[0]]}?"
    return f"Choose from {listed(known, most=len(known))}."


def ordinal(place: int) -> str:
    """Return "1st", "2nd" and so on, for places up to 20th."""
    return str(place) + {1: "st", 2: "nd", 3: "rd"}.get(place, "th")


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"
