"""A spreadsheet's values, as the teacher who typed them sees them."""

import re
from datetime import date, datetime, time
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

_LONGEST_FORMAT = 255  # as in Excel
_EVERY_DIGIT = Context(prec=600, rounding=ROUND_HALF_UP)
_PIECE = re.compile(r'"([^"]*)"|\\(.)|\[\$([^-\]]*)[^\]]*\]|\[[^\]]*\]|[_*].|(.)')
_FRACTION = re.compile(r"(?P<whole>[#0] +)?[#0?]+/(?P<bottom>\?{1,3}|[1-9]\d{0,3})")
_DECIMAL = re.compile(r"(?P<whole>[#0?,]*[#0?])(?:\.(?P<places>[#0?]*))?")
_DATE_PIECE = re.compile(r"am/pm|d+|m+|y+|h+|s+|.", re.IGNORECASE)
_DATE_CODES = {
    **{"d": "{0.day}", "dd": "{0:%d}", "ddd": "{0:%a}", "dddd": "{0:%A}"},
    **{"m": "{0.month}", "mm": "{0:%m}", "mmm": "{0:%b}", "mmmm": "{0:%B}"},
    **{"yy": "{0:%y}", "yyyy": "{0.year}", "ss": "{0:%S}", "am/pm": "{0:%p}"},
}
_LOCAL_DATE = "mm-dd-yy"  # which each computer shows in its own order


class _Format(NamedTuple):
    before: str
    digits: str
    after: str


def undrifted(cell: str) -> str:
    """Return 1/3, 0.3 or 12 for a number as a spreadsheet writes it, which nobody would type."""
    if re.fullmatch(r"-?\d([.,]\d{1,15})?[eE][-+]\d\d?", cell):
        return f"{Decimal(cell.replace(',', '.')).normalize():f}"
    if not re.fullmatch(r"-?\d{1,9}[.,]\d{9,20}", cell):
        return cell
    value = Fraction(cell.replace(",", "."))
    near = value.limit_denominator(1000)
    if abs(near - value) > Fraction(1, 10**9):
        return cell
    return f"{float(near):.12g}" if 1000 % near.denominator == 0 else str(near)


def as_shown(value: object, number_format: str) -> str | None:
    """Return what a formatted cell shows, or None if it shows its plain value."""
    if number_format == "General" or len(number_format) > _LONGEST_FORMAT:
        return None
    if isinstance(value, date | time):
        return _date_shown(value, number_format)
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 1e100:
        return None
    positive, *others = number_format.split(";")
    has_own_minus = value < 0 and bool(others)
    before, digits, after = _parts(others[0] if has_own_minus else positive)
    size = Decimal(f"{abs(value):.15g}") * (100 if "%" in digits else 1)
    if (number := _digits_shown(size, digits.replace("%", "").strip())) is None:
        return None
    minus = "-" if value < 0 and "-" not in before else ""
    text = f"{minus}{before}{number}{'%' if '%' in digits else ''}{after}"
    return " ".join(text.replace("(", "").replace(")", "").split())  # accountants' minus


@lru_cache(maxsize=100)
def _parts(section: str) -> _Format:
    before = ""
    digits = ""
    after = ""
    for quoted, escaped, money, code in _PIECE.findall(section.replace("\\ ?", " ?")):
        if code and (code in "#0?%" or (digits and not after and code in "123456789.,/ E+")):
            digits += code
        elif digits:
            after += quoted + escaped + money + code
        else:
            before += quoted + escaped + money + code
    gap = " " if digits.endswith(" ") else ""
    return _Format(before, digits, gap + after)


def _digits_shown(size: Decimal, pattern: str) -> str | None:
    if fraction := _FRACTION.fullmatch(pattern):
        return _fraction_shown(Fraction(size), fraction["bottom"], bool(fraction["whole"]))
    if not (decimal := _DECIMAL.fullmatch(pattern)):
        return None
    places = decimal["places"] or ""
    rounded = size.quantize(Decimal(10) ** -len(places), context=_EVERY_DIGIT)
    whole, _, part = format(rounded, ",f" if "," in pattern else "f").partition(".")
    whole = whole.zfill(decimal["whole"].count("0"))
    part = part.rstrip("0").ljust(places.count("0"), "0")
    return f"{whole}.{part}" if part else whole


def _fraction_shown(size: Fraction, bottoms: str, is_mixed: bool) -> str:
    if bottoms.isdecimal():
        bottom = int(bottoms)
    else:
        bottom = size.limit_denominator(10 ** len(bottoms) - 1).denominator
    top = round(size * bottom)
    whole, part = divmod(top, bottom)
    if not part:
        return str(whole)
    return f"{whole} {part}/{bottom}" if is_mixed and whole else f"{top}/{bottom}"


def _date_shown(value: date | time, number_format: str) -> str:
    moment = datetime.combine(date.min, value) if isinstance(value, time) else value
    return _date_template(number_format).format(moment, int(f"{moment:%I}"), int(f"{moment:%H}"))


@lru_cache(maxsize=100)
def _date_template(number_format: str) -> str:
    pattern = "d mmmm yyyy" if number_format == _LOCAL_DATE else number_format.split(";")[0]
    pattern = "".join(map("".join, _PIECE.findall(pattern))).lower()
    hour = "{1}" if "am/pm" in pattern else "{2}"
    codes = _DATE_CODES | {"h": hour, "hh": hour.replace("}", ":02}"), "{": "", "}": ""}
    pieces = []
    for piece in _DATE_PIECE.finditer(pattern):
        is_minutes = ":" in pattern[max(0, piece.start() - 1) : piece.end() + 1] and "m" in piece[0]
        pieces.append("{0:%M}" if is_minutes else codes.get(piece[0], piece[0]))
    return "".join(pieces)
