"""What a teacher types on a screen, as Markdown in which it stays text, and back again.

`**bold**`, lists, fractions, powers and square roots are the only marks that mean anything.
"""

import re
from html import unescape

from boardwidgets.content.notebooks import FENCE_OR_HEADING

_BOLD = re.compile(r"(?<![\w*])\*\*(?=\w)([^*]*[^\s*])\*\*(?![\w*])")
_MATHS = re.compile(
    r"(?<![\w/.,^$])(?:(?P<top>\d{1,6})/(?P<bottom>\d{1,6})"
    r"|(?P<base>\d{1,6}|[a-z])\^(?P<power>-?\d{1,3}|[a-z])"
    r"|sqrt\((?P<square>\d{1,6}|[a-z])\))(?![\w/^$]|[.,]\d)",
    re.ASCII,
)
_FORMULAS = {
    re.compile(r"\$\\frac\{(\w+)\}\{(\w+)\}\$"): r"\1/\2",
    re.compile(r"\$(\w+)\^\{(-?\w+)\}\$"): r"\1^\2",
    re.compile(r"\$\\sqrt\{(\w+)\}\$"): r"sqrt(\1)",
}
_ADDRESS = re.compile(r"(https?://\S+)")
_MARK = re.compile(r"[<$`\\~|\[*]|&(?=[#\w])|(?<![^\W_])_|_(?![^\W_])")
_LIST_MARK = re.compile(r"(?:- |\d{1,3}[.)] )(?=[^\s-])")
_FIRST_MARK = re.compile(r"^[#>+=:-]|(?<=^\d)[.)](?= |$)")
_ACTIVE = re.compile(r"<|(?<=!)\[|^ {0,3}#(?!##)|^ {0,3}(?:```|~~~)")
_FORMULA_OR_CODE = re.compile(r"(\$[^$`]+\$|`[^`<]+`)")
PICTURE = re.compile(r"\s*!\[([^\[\]\n]*)\]\(([^()\s:]*)\)\s*")
_NAMED = {"<": "&lt;", "&": "&amp;"}


def as_text(typed: str) -> str:
    """Return one line, such as a heading, with no marks at all."""
    return re.sub(rf"{_MARK.pattern}|[#\]]", _entity, typed)


def as_markdown(typed: str, with_maths: bool = True) -> str:
    paragraphs = re.split(r"\n\s*\n", typed.strip())
    return "\n\n".join(_paragraph(each, with_maths) for each in paragraphs)


def as_typed(markdown: str) -> str | None:
    """Return what would be typed for some Markdown, or None if it has links, tables or the like."""
    markdown = markdown.strip()
    typed = markdown.replace("  \n", "\n")
    for formula, plain in _FORMULAS.items():
        typed = formula.sub(plain, typed)
    typed = re.sub(r"&(?:lt|amp|#\d{1,3});", lambda found: unescape(found[0]), typed)
    return typed if markdown in (as_markdown(typed), as_markdown(typed, False)) else None


def kept_as_markdown(typed: str, before: str) -> str:
    """Return Markdown that was edited as such. A changed line gains no HTML, picture or screen."""
    known = set(before.split("\n"))
    lines = [line if line in known else _inactive(line) for line in typed.strip().split("\n")]
    markdown = "\n".join(lines)
    for found in reversed(list(FENCE_OR_HEADING.finditer(markdown))):
        if found[2] is not None:  # which was inside a fence that has gone
            markdown = markdown[: found.start()] + "&#35;" + markdown[found.start() :].lstrip()[1:]
    return markdown


def _inactive(line: str) -> str:
    parts = _FORMULA_OR_CODE.split(line)
    parts[::2] = [_ACTIVE.sub(_entity, each) for each in parts[::2]]
    parts[1::2] = [re.sub(r"<(?=\S)", "< ", each).replace("![", "! [") for each in parts[1::2]]
    return "".join(parts)


def _paragraph(typed: str, with_maths: bool) -> str:
    first, *others = [line.strip() for line in typed.split("\n")]
    markdown = _line(first, with_maths)
    for line in others:
        markdown += ("\n" if line.startswith("- ") else "  \n") + _line(line, with_maths)
    return markdown


def _line(typed: str, with_maths: bool) -> str:
    found = _LIST_MARK.match(typed)
    start = found[0] if found else ""
    parts = _BOLD.split(typed[len(start) :])
    parts = [_phrase(each, with_maths) for each in parts]
    return start + _FIRST_MARK.sub(_entity, "**".join(parts))


def _phrase(typed: str, with_maths: bool) -> str:
    """A web address is left whole, so that it is a link."""
    parts = _ADDRESS.split(typed)
    parts[::2] = [_with_maths(each) if with_maths else _no_marks(each) for each in parts[::2]]
    parts[1::2] = [re.sub(r"[<$`\\\[*]|&(?=#|\w+;)", _entity, each) for each in parts[1::2]]
    return "".join(parts)


def _with_maths(typed: str) -> str:
    markdown = ""
    done = 0
    for found in _MATHS.finditer(typed):
        if not done or found.start() > done:  # two that touched would make a $$
            markdown += _no_marks(typed[done : found.start()]) + _formula(found)
            done = found.end()
    return markdown + _no_marks(typed[done:])


def _formula(found: re.Match[str]) -> str:
    if found["top"]:
        return found.expand(r"$\\frac{\g<top>}{\g<bottom>}$")
    if found["base"]:
        return found.expand(r"$\g<base>^{\g<power>}$")
    return found.expand(r"$\\sqrt{\g<square>}$")


def _no_marks(typed: str) -> str:
    return _MARK.sub(_entity, typed)


def _entity(found: re.Match[str]) -> str:
    return "".join(_NAMED.get(letter, f"&#{ord(letter)};") for letter in found[0])
