"""Pupils' names, as they are shown and as they are compared."""

import re
import unicodedata

from boardwidgets import checks
from boardwidgets.engine.players import LONGEST_NAME
from boardwidgets.language import _

# Unicode calls these letters or symbols, but they are drawn as gaps.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]")
# These have no shape of their own, and only choose among the forms of a letter.
_SELECTORS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def tidy_name(typed: object, what: str = "") -> str:
    """Return a name with single spaces, less the invisible marks that turn text round."""
    if isinstance(typed, str):
        kept = (c for c in typed[:1000] if unicodedata.category(c) != "Cf" or c in "\u200c\u200d")
        spaced = _BLANKS.sub(" ", unicodedata.normalize("NFC", "".join(kept)))
        typed = " ".join(spaced.split()) if can_be_seen(spaced) else ""
    return checks.short_text(what or _("A name"), typed, LONGEST_NAME)


def same_name(name: str) -> str:
    """Return what two spellings of one name have in common."""
    plain = unicodedata.normalize("NFKC", name).casefold().replace("\u2019", "'")
    shown = "".join(c for c in _SELECTORS.sub("", plain) if unicodedata.category(c) != "Cf")
    return " ".join(_BLANKS.sub(" ", shown).split())


def can_be_seen(name: str) -> bool:
    """Return whether a name has a letter, a number, punctuation or a symbol."""
    return any(unicodedata.category(c)[0] in "LNPS" for c in _BLANKS.sub("", name))
