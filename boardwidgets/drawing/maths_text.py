"""A teacher's words, as they are shown and as they are spoken."""

import re

from markupsafe import Markup

from boardwidgets.bidi import unmarked
from boardwidgets.language import _, gettext, gettext_noop

_FRACTION = re.compile(r"(?<![\w/.,])(\d{1,6})/(\d{1,6})(?![\w/]|[.,]\d)")
_POWER = re.compile(r"(?<![\w^])(\d+|[a-z])\^(-?\d{1,3}|n)(?![\w/^]|[.,]\d)", re.ASCII)
_ROOT = re.compile(r"\bsqrt\((\d+|[a-z])\)", re.ASCII)
_RAISED = str.maketrans(
    "0123456789-n", "\u2070\u00b9\u00b2\u00b3\u2074\u2075\u2076\u2077\u2078\u2079\u207b\u207f"
)
_SPOKEN = {
    # Translators: a multiplication sign, read aloud.
    "\u00d7": gettext_noop("times"),
    "\u00f7": gettext_noop("divided by"),
    # Translators: a minus sign, read aloud, for both "5 minus 3" and "minus 3".
    "\u2212": gettext_noop("minus"),
    "+": gettext_noop("plus"),
    "=": gettext_noop("equals"),
    # Translators: the gap in a sum, read aloud, as in "3 plus what equals 5".
    "\u25a1": gettext_noop("what"),
}
_STACK = Markup('<span class="bw-fraction"><span>{}</span><i>/</i><span>{}</span></span>')


def stacked(text: str) -> Markup:
    """Return text as HTML, with each fraction's top over its bottom."""
    text = _with_powers_and_roots(text)
    first, *rest = _FRACTION.split(re.sub(r"(?<=\d) (?=\d+/\d)", "\u00a0", text))
    parts = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    return Markup().join(
        [first, *(_STACK.format(top, bottom) + after for top, bottom, after in parts)]
    )


def spoken(text: str) -> str:
    text = _FRACTION.sub(_read_fraction, _with_powers_and_roots(unmarked(text)))
    text = re.sub(r"(?<!\S)\?(?= )|(?<== )\?", "\u25a1", text)
    text = re.sub(r"(?<=\d) [x*] (?=\d)", "\u00d7", text)
    text = re.sub(r"(?<!\S)-(?= ?\d)", "\u2212", text)
    words = {ord(sign): f" {gettext(word)} " for sign, word in _SPOKEN.items()}
    return " ".join(unmarked(text).translate(words).split())


def _with_powers_and_roots(text: str) -> str:
    text = _POWER.sub(lambda found: found[1] + found[2].translate(_RAISED), text)
    return _ROOT.sub("\u221a\\1", text)


def _read_fraction(fraction: re.Match[str]) -> str:
    # Translators: a fraction, read aloud.
    return _("%(top)s over %(bottom)s", top=fraction[1], bottom=fraction[2])
