"""Keeps names and formulas in order in a sentence that runs the other way.

Each is put between Unicode's invisible isolate marks. Text that leaves a page, or is compared,
goes through `unmarked`.
"""

import re
from collections.abc import Collection

_LEFT_TO_RIGHT = "\u2066"
_EITHER_WAY = "\u2068"  # that of its first letter, or left to right if it has none
_END = "\u2069"
# These count as letters, so that `dir="auto"` does not take a sentence's direction from a name.
_LETTER_LIKE = {"ltr": "\u200e", "rtl": "\u200f"}
_MARK = re.compile("[\u200e\u200f]?[\u2066-\u2068]|\u2069")
_SPELT_MARK = re.compile(r"(\\\\)|(?:\\u200[ef])?\\u206[6-8]|\\u2069")
_RIGHT_TO_LEFT_LETTER = re.compile("[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufefc]")

_BLANK = r"%\((?P<blank>\w+)\)s"
_MARKUP = (
    r"```.*?```|`[^`]*`|\$\$.*?\$\$|\$[^$\n]+\$|\]\([^)]*\)"  # Markdown's
    r"|<(?P<tag>code|pre|style|script)\b.*?</(?P=tag)>|<[/!a-zA-Z][^>]*>|&#?\w+;"
    r"|\{\{.*?\}\}|\{%.*?%\}|\{\w*\}"
)
_INDEX = r"(?P<index><su[bp]>\w+</su[bp]>)"  # which is part of its formula
_BLANK_OR_MARKUP = re.compile(f"{_BLANK}|{_INDEX}|{_MARKUP}", re.DOTALL)
# While formulas are being found, each of those is hidden behind one private character.
_A_BLANK, _SOME_MARKUP = "\ue000", "\ue001"

_LATIN = "A-Za-zÀ-ÖØ-öø-ɏḀ-ỹ"
_SYMBOL = rf"[0-9{_LATIN}{_A_BLANK}%£□√\u03b1-\u03c9²³¹⁰-ₜ¼-¾?]"
_TERM = rf"(?:[A-Z]\([^()\n]+\)|(?<=[a-zA-Z])\[[^][]+\]|___|{_SYMBOL})+"
_SIGN = "[-+−±]"  # noqa: RUF001
_OPERATOR = r"(?:[-+−±×÷=≠≈<>≤≥→/|]+|\*(?= ))"  # noqa: RUF001
_LINK = (
    rf"://|[.,:'’^_–(]|, {_SIGN}?"  # noqa: RUF001
    rf"|[)!]*(?:\*\*)?[ \u00a0]?{_OPERATOR}[ \u00a0]?(?:\*\*)?\(*{_SIGN}?"
    rf"|(?<=[{_LATIN}]) (?=[0-9{_LATIN}])|(?<=[0-9]) (?=[0-9]+/)"
    rf"|(?<=[{_LATIN}]): (?=[{_LATIN}])"
)
_OPENING = rf"\(*(?:(?<![0-9{_LATIN}{_A_BLANK}]){_SIGN})?"
_CLOSING = r"(?:://|[-/](?!\w)|\)*)"  # an address or a code may end in a sign
_RUN = re.compile(f"{_OPENING}{_TERM}(?:(?:{_LINK}){_TERM})*{_CLOSING}")
_PLAIN_NUMBER = re.compile(r"[0-9]+(?:[.,][0-9]+)*|[?%_]+")


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT_LETTER.search(text))


def is_translated_right_to_left(sentence: str) -> bool:
    """Return whether a sentence is as `right_to_left` leaves it, and so needs no more marks."""
    return _END in sentence or has_right_to_left(sentence) or not any(map(str.isalpha, sentence))


def unmarked(text: str) -> str:
    """Return text without the marks that this module adds."""
    return text if text.isascii() else _MARK.sub("", text)


def unmarked_document(text: str) -> str:
    """The same, for text that may be JSON, in which each mark is spelt out."""
    return _SPELT_MARK.sub(r"\1", unmarked(text)) if "\\u206" in text else unmarked(text)


def isolated(text: str, among: str | None = None) -> str:
    """Return text that keeps its own direction, among words that run "ltr" or "rtl"."""
    return f"{_LETTER_LIKE[among] if among else ''}{_EITHER_WAY}{text}{_END}"


def left_to_right(text: str) -> str:
    return f"{_LEFT_TO_RIGHT}{text}{_END}"


def with_blanks_isolated(sentence: str, names: Collection[str]) -> str:
    """Return a left-to-right sentence in which these blanks can take words of any direction."""
    return _BLANK_OR_MARKUP.sub(
        lambda found: isolated(found[0], "ltr") if found["blank"] in names else found[0], sentence
    )


def right_to_left(sentence: str) -> str:
    """Return a translation with its blanks, formulas and Latin words isolated.

    It may be Markdown or HTML, whose own signs are left as they are.
    """
    hidden = []

    def hide(found: re.Match[str]) -> str:
        hidden.append(isolated(found[0]) if found["blank"] else found[0])
        return _A_BLANK if found["blank"] or found["index"] else _SOME_MARKUP

    if _A_BLANK in sentence or _SOME_MARKUP in sentence:
        return sentence
    bare = _BLANK_OR_MARKUP.sub(hide, sentence)
    if _A_BLANK not in bare and not has_right_to_left(bare):
        return sentence
    lines = (_starting_from_right(_RUN.sub(_isolate_run, line)) for line in bare.split("\n"))
    return re.sub(f"[{_A_BLANK}{_SOME_MARKUP}]", lambda _: hidden.pop(0), "\n".join(lines))


def _isolate_run(found: re.Match[str]) -> str:
    run, before, after = found[0], "", ""
    # A bracket whose partner is outside the run belongs to the sentence.
    while run.startswith("(") and run.count("(") > run.count(")"):
        run, before = run[1:], before + "("
    while run.endswith(")") and run.count(")") > run.count("("):
        run, after = run[:-1], after + ")"
    inside = run.strip("()")
    if inside == _A_BLANK or _PLAIN_NUMBER.fullmatch(inside):
        return found[0]
    run = re.sub(r"(?<=[A-Z]\()[^()]+", _isolate_event, run)
    return before + left_to_right(run) + after


def _isolate_event(found: re.Match[str]) -> str:
    """This is what stands inside P( )."""
    return isolated(found[0]) if has_right_to_left(found[0]) else found[0]


def _starting_from_right(line: str) -> str:
    first = re.search(f"[{_LEFT_TO_RIGHT}{_A_BLANK}]", line)
    if not first or has_right_to_left(line[: first.start()]):
        return line
    return line[: first.start()] + _LETTER_LIKE["rtl"] + line[first.start() :]
