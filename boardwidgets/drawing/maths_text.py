"""A teacher's words, as they are shown and as they are spoken."""

import re

from markupsafe import Markup

_FRACTION = re.compile(r"(?<![\w/.,])(\d{1,6})/(\d{1,6})(?![\w/]|[.,]\d)")
_SPOKEN = {
    "\u00d7": " times ",
    "\u00f7": " divided by ",
    "\u2212": " minus ",
    "+": " plus ",
    "=": " equals ",
    "\u25a1": " what ",
}
_STACK = Markup('<span class="bw-fraction"><span>{}</span><i>/</i><span>{}</span></span>')


def stacked(text: str) -> Markup:
    """Return text as HTML, with each fraction's top over its bottom."""
    first, *rest = _FRACTION.split(re.sub(r"(?<=\d) (?=\d+/\d)", "\u00a0", text))
    parts = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    return Markup().join(
        [first, *(_STACK.format(top, bottom) + after for top, bottom, after in parts)]
    )


def spoken(text: str) -> str:
    text = _FRACTION.sub(r"\1 over \2", text)
    text = re.sub(r"(?<!\S)\?(?= )|(?<== )\?", " what ", text)
    text = re.sub(r"(?<!\S)-(?= ?\d)", " minus ", re.sub(r"(?<=\d) [x*] (?=\d)", " times ", text))
    return " ".join(text.translate(str.maketrans(_SPOKEN)).split())
