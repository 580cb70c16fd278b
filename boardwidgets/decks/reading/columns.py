"""What the headings of a table of questions mean."""

import re
from collections.abc import Sequence

from boardwidgets.files.rows import as_heading

QUESTION = "question"
ANSWER = "answer"
POINTER = "pointer"  # the right option's number or letter
OPTION = "option"  # one of the choices, which may be the right one
ALSO = "also"
WRONG = "wrong"
HINT = "hint"
# These are not a card's, but say how to read its row, or can safely be left out.
KIND = "kind"
MEDIA = "media"
ASIDE = "aside"

_LABEL = r"( ?\d+| [a-h])"
_MEANINGS = {
    QUESTION: r"(the )?questions?( text)?|q|ask|front|term|word|prompt",
    ANSWER: r"((correct|right) )?answers?( (text|key))?|correct|key|back|definition|meaning"
    r"|solution|((correct|right) (option|choice)s?)|((correct|right) )?(answer|option|choice) "
    r"(number|no|letter|index)s?|correct (number|letter|index)",
    OPTION: rf"((answer )?(option|choice)s?){_LABEL}?|answer{_LABEL}",
    ALSO: r"(also|other|alternative|accepted)( (right|accept(ed)?|answers?|forms?))*( \d+)?|accept",
    WRONG: rf"(wrong|incorrect|distractors?)( (answer|choice|option)s?)?{_LABEL}?",
    HINT: r"(hints?|clues?|tips?)( \d+)?",
    KIND: r"(question )?type",
    MEDIA: r"(question )?(image|picture|audio|video|media)( (link|url))?",
    ASIDE: r"((question|q) ?)?(no|number|id)|time.*|points?|marks?|topic|subject|category|level"
    r"|difficulty|tags?|deck|note type|notes?|remarks?|comments?|(answer )?explanation|feedback",
}
_ADVICE = re.compile(r"\(|\[| [-\u2013\u2014] |: ")
_SAYS_POINTER = re.compile(
    r"#|\b(number|no|letter|index|choose)s?\b(?! of (?!the (right |correct )?option))",
    re.IGNORECASE,
)


def meanings_of(titles: Sequence[str]) -> dict[int, str]:
    """Return what each known heading means, by column."""
    words = [_without_advice(title) for title in titles]
    has_letters = "a" in words and "b" in words
    meanings = {}
    for at, title in enumerate(words):
        if len(title) == 1 and title in ("abcdefgh" if has_letters else "a"):
            meanings[at] = OPTION if has_letters else ANSWER
        elif meaning := _meaning(title):
            meanings[at] = meaning
    return meanings


def says_pointer(title: str) -> bool:
    """Return whether the heading over the answers says that they are numbers or letters."""
    return bool(_SAYS_POINTER.search(title)) or _without_advice(title) == "answer number"


def label_in(title: str) -> str:
    """Return "2" for "Option 2", and "b" for "B"."""
    found = re.search(r"(?:\d+|\b[a-h])$", _without_advice(title))
    return found[0] if found else ""


def _without_advice(title: str) -> str:
    words = as_heading(_ADVICE.split(title, 1)[0].replace("#", " number "), "decks")
    return as_heading(words, "letters") if len(words) == 1 else words


def _meaning(title: str) -> str | None:
    if not title:
        return None
    return next((name for name, form in _MEANINGS.items() if re.fullmatch(form, title)), None)
