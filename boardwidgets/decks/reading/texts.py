"""Questions in text that is not a plain table: typed sums, and flashcards exported from Anki."""

import html
import re

from boardwidgets.decks.reading.columns import ANSWER, QUESTION, meanings_of
from boardwidgets.errors import SaveError
from boardwidgets.files.rows import MOST_ROWS, Row, tidy_rows
from boardwidgets.files.spreadsheets import rows_in
from boardwidgets.language import _
from boardwidgets.phrases import plain_digits

SIGN = "[-+*x\u00d7\u00f7\u2212]"
PICTURE = "[picture]"
_DIGITS = r"[\d(][\d\s.,/()%]*+"
# It has no unknown, so its answer must be all that follows its equals sign.
_SUM = re.compile(rf"(?:[A-Za-z]{{2,}} )*+{_DIGITS}(?:(?:{SIGN}|of) ?{_DIGITS})*+")

_NUMBERING = re.compile(r"^ *\d{1,3}[.)] +(?=[\w(?])")
_SETTINGS = re.compile(
    r"\A(?:#(?:separator|html|tags|columns|notetype|deck|if matches|\w+ column):.*(?:\n|\Z)){1,20}",
    re.IGNORECASE,
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_OWN_COLUMNS = {"guid": "ID", "notetype": "Note type", "deck": "Deck", "tags": "Tags"}
_AS_TEXT = {
    r"<img\b[^<>]*>": f" {PICTURE} ",
    r"<sup\b[^<>]*>(\w*)</sup>": r"^\1",
    r"<sup\b[^<>]*>([^<>]*)</sup>": r"^(\1)",
    r"</?(br|div|p|li)\b[^<>]*>": " ",
    r"</?[a-z][^<>]*>": "",
}


def typed_sums(text: str) -> list[Row]:
    """Return the rows of lines such as "7 + 5 = 12", or none if the text is a table."""
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    if "\t" in text or len(lines) > MOST_ROWS:
        return []
    rows = tidy_rows(Row(number, _parted(line)) for number, line in lines)
    sums = [row for row in rows if len(row.cells) > 1]
    is_typed = 2 * len(sums) >= len(rows) and any(map(_has_bare_answer, sums))
    return rows if is_typed else []


def _parted(line: str) -> list[str]:
    ask, _sign, answer = _NUMBERING.sub("", line).rpartition("=")
    return [ask, answer] if ask.strip() else [answer]


def _has_bare_answer(row: Row) -> bool:
    """In "? + 3 = 10,7", what follows the equals sign is two cells of a table."""
    ask, answer = map(plain_digits, row.cells)
    if re.search('[,;|"]', answer):
        return bool(re.fullmatch(r"-?\d+(,\d+)+", answer) and _SUM.fullmatch(ask))
    return bool(answer)


def exported_flashcards(text: str) -> list[Row]:
    """Return rows, under headings made from the `#name:value` lines. With no such lines, none."""
    if not (top := _SETTINGS.match(text)):
        return []
    lines = top[0].rstrip("\r\n").split("\n")
    pairs = (line.removeprefix("#").rstrip("\r").split(":", 1) for line in lines)
    settings = {name.lower(): value for name, value in pairs}
    separator = settings.get("separator", "")
    separator = _SEPARATORS.get(separator.strip().lower(), separator)
    if len(separator) > 1 or separator in ('"', "\r"):
        raise SaveError(_("The #separator line must name a tab, a comma or the like."))
    rows = rows_in(text[top.end() :], separator, len(lines) + 1)
    if settings.get("html", "").strip().lower() == "true":
        rows = tidy_rows(Row(row.line, list(map(_without_html, row.cells))) for row in rows)
    width = max((len(row.cells) for row in rows), default=2)
    return [Row(len(lines), _headings(settings, separator, width)), *rows]


def _headings(settings: dict[str, str], separator: str, width: int) -> list[str]:
    """The first two columns that Anki does not keep for itself are the card's two sides."""
    named = [title.strip() for title in settings.get("columns", "").split(separator or "\t")]
    if {QUESTION, ANSWER} <= set(meanings_of(named[:width]).values()):
        return named[:width]
    own = {
        settings.get(f"{name} column", "").strip(): title for name, title in _OWN_COLUMNS.items()
    }
    sides = iter(["Front", "Back"])
    return [own.get(str(at)) or next(sides, f"Field {at}") for at in range(1, width + 1)]


def _without_html(cell: str) -> str:
    if "<" in cell:
        for tag, text in _AS_TEXT.items():
            cell = re.sub(tag, text, cell, flags=re.IGNORECASE)
    return html.unescape(cell)
