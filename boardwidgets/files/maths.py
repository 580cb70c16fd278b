"""Typesets a lesson's LaTeX as MathML, which browsers draw with no script."""

import re
from html import escape
from xml.etree.ElementTree import tostring

_DELIMITED = re.compile(r"\s*(\$\$?|\\[(\[])(.*?)(\1|\\[)\]])\s*", re.DOTALL)
_ESCAPED_SIGN = re.compile(r"\\([%$#_])")


def is_one_formula(latex: str) -> bool:
    """Return False for words that have formulas among them."""
    delimited = _DELIMITED.fullmatch(latex)
    return "$" not in (delimited[2] if delimited else latex).replace("\\$", "")


def maths_html(latex: str, is_block: bool) -> str:
    """Return a formula, or its source if it cannot be read."""
    from latex2mathml.converter import convert_to_element  # few lessons need it

    if delimited := _DELIMITED.fullmatch(latex):
        latex = delimited[2]
    latex = latex.replace("{aligned}", "{align*}")  # the converter knows only the second
    try:
        formula = convert_to_element(latex, display="block" if is_block else "inline")
    except Exception:  # its errors share no base class
        return f"<code>{escape(latex)}</code>"
    for words in formula.iter("mtext"):
        words.text = _ESCAPED_SIGN.sub(r"\1", words.text or "")
    # It writes each symbol as a character reference, which must not be escaped again.
    return tostring(formula, encoding="unicode").replace("&amp;#x", "&#x")
