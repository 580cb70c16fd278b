"""A board as a code that survives being pasted, wrapped or put in lower case.

Version 1 is "BW1-", the data in base 32, "-", and four hex digits of its CRC-32. The data is
deflated JSON: [size, columns, zigzag, [start, end, ...], [square, label, ...]].
"""

import json
import re
import zlib
from base64 import b32decode, b32encode
from typing import Any

from boardwidgets.errors import SaveError
from boardwidgets.language import _
from boardwidgets.phrases import in_figures, plain_digits

VERSION = 1
LONGEST_TEXT = 1_000_000
_RAW_DEFLATE = -15

Parts = tuple[int, int, bool, dict[int, int], dict[int, str]]


def pack(parts: Parts) -> str:
    *shape, jumps, labels = parts
    flat = [
        [value for pair in sorted(marks.items()) for value in pair] for marks in (jumps, labels)
    ]
    text = json.dumps([*shape, *flat], separators=(",", ":"), ensure_ascii=False)
    letters = b32encode(zlib.compress(text.encode(), 9, _RAW_DEFLATE)).decode().rstrip("=")
    return f"BW{VERSION}-{letters}-{_check(letters)}"


def unpack(text: Any) -> Parts:
    if not isinstance(text, str) or len(text) > LONGEST_TEXT:
        raise SaveError(
            _("A board code must be text of up to %(most)s letters.", most=in_figures(LONGEST_TEXT))
        )
    squeezed = re.sub(r"[\s\0]", "", plain_digits(text)).upper()
    found = re.search(r"BW([0-9]{1,4})-([A-Z0-9]*)-?([0-9A-F]{0,4})", squeezed)
    if not found:
        raise SaveError(_("There is no board code here. A board code begins with BW1-."))
    version, letters, check = found.groups()
    if int(version) > VERSION:
        raise SaveError(
            _("This board code was made by a newer boardwidgets. Update it to open it.")
        )
    damaged = SaveError(_("This board code is incomplete or mistyped. Copy all of it again."))
    if check != _check(letters):
        raise damaged
    try:
        packed = b32decode(letters + "=" * (-len(letters) % 8))
        data = zlib.decompressobj(_RAW_DEFLATE).decompress(packed, LONGEST_TEXT)
        size, columns, zigzag, *flat = json.loads(data)
        jumps, labels = (dict(zip(marks[::2], marks[1::2], strict=True)) for marks in flat)
    except (ValueError, TypeError, KeyError, RecursionError, zlib.error):
        raise damaged from None
    return size, columns, zigzag, jumps, labels


def _check(letters: str) -> str:
    return f"{zlib.crc32(letters.encode()) & 0xFFFF:04X}"
