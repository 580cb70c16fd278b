"""Finds the passages of a lesson's Markdown and worksheet, and puts other words in their places.

Extracting and translating both go through these functions, so they agree on what a passage is.
"""

import re
from collections.abc import Callable
from html import escape, unescape

Reword = Callable[[str], str]
GAP = "___"  # stands for the space in which a pupil writes

_NOT_WORDS = re.compile(r"`[^`]*`|\$[^$]*\$|</?[a-z][^<>]*>|&\w+;")
_WORD = re.compile(r"[^\W\d_]{2}|\bA \d")  # as in "A 6"

_BLOCK_START = r"[ \t]*(?:$|[#>|<]|[-*+] |\d+[.)] |```|~~~|\$\$)"
_MARKDOWN = re.compile(
    rf"""
    ^(?P<fence>```|~~~)(?s:.*?)^(?P=fence) | ^\$\$(?s:.*?)\$\$
    | ^(?P<row>\|.*)
    | ^(?P<hashes>[ ]{{0,3}}\#+[ ]+)(?P<heading>.*)
    | ^(?P<tags>[ \t]*</?(?:details|summary|div|p)\b.*)
    | ^(?P<marker>[ \t]*(?:>[ ]?)*(?:[-*+][ ]+|\d+[.)][ ]+)?)
      (?P<lines>.+(?:\n(?!(?-x:{_BLOCK_START})).+)*)
    """,
    re.MULTILINE | re.VERBOSE,
)
_CELL = re.compile(r"(?:\\\||[^|])+")
_BLOCK_TAG = re.compile(r"(</?(?:details|summary|div|p)\b[^<>]*>)")

_GAP_HTML = '<span class="blank"></span>'
_INLINE = r"</?(?:b|i|em|strong|sub|sup)>"
_INLINE_TAG = re.compile(f"({_INLINE})")
# A drawing of ours has words of its own, which are in the page's language already.
_HTML = re.compile(
    rf"""<svg[^<>]*\ xmlns=.*?</svg> | <style.*?</style>
    | (?P<passage>(?:(?-x:{_GAP_HTML})|{_INLINE}|[^<])+) | <[^>]*>""",
    re.DOTALL | re.VERBOSE,
)


def has_words(text: str) -> bool:
    """Tell what needs translating from a bare number, a formula or code."""
    return bool(_WORD.search(_NOT_WORDS.sub("", text)))


def reworded_markdown(source: str, reword: Reword) -> str:
    """A passage is a heading, a paragraph, an item of a list or a cell of a table."""

    def passage(text: str) -> str:
        return _with_same_spaces(text, reword)

    def block(found: re.Match[str]) -> str:
        if found["row"]:
            return _CELL.sub(lambda cell: passage(cell[0]), found["row"])
        if found["heading"]:
            return found["hashes"] + passage(found["heading"])
        if found["tags"]:
            return "".join(map(passage, _BLOCK_TAG.split(found["tags"])))
        return found["marker"] + passage(found["lines"]) if found["lines"] else found[0]

    return _MARKDOWN.sub(block, source)


def reworded_html(html: str, reword: Reword) -> str:
    """A passage runs from one tag to the next, past any gaps, bold type and the like."""

    def in_html(written: str) -> str:
        english = " ".join(unescape(written.replace(_GAP_HTML, GAP)).split())
        translated = reword(english)
        if translated == english:
            return written
        parts = _INLINE_TAG.split(translated)
        parts[::2] = [escape(text, quote=False) for text in parts[::2]]
        return "".join(parts).replace(GAP, _GAP_HTML)

    def piece(found: re.Match[str]) -> str:
        return _with_same_spaces(found[0], in_html) if found["passage"] else found[0]

    return _HTML.sub(piece, html)


def _with_same_spaces(text: str, reword: Reword) -> str:
    english = " ".join(text.split())
    if not english or (translated := reword(english)) == english:
        return text
    return text.replace(text.strip(), translated)
