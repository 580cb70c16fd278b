"""Makes a teacher's picture small and upright, with nothing in its file but the picture.

`ui/static/pictures.js` does the heavy work in the browser, so that a room never waits for it, and
because Pyodide has no Pillow. What it sends is written out again here, and decoded as a check.
"""

import re
import struct
import zlib
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from importlib.util import find_spec
from io import BytesIO
from typing import NamedTuple

from boardwidgets.errors import SaveError
from boardwidgets.language import _

LONGEST_SIDE = 1280  # pixels. `pictures.js` has this limit and the next, too
LARGEST_PICTURE = 500_000
MOST_PICTURES = 40  # in one lesson
MOST_PIXELS = 60_000_000  # in a picture that has yet to be made small

_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
_PNG_HEADER = struct.Struct(">IIBBxx?")
_PNG_CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}  # by its kind of colour
_JPEG = b"\xff\xd8"
_FRAMES = (0xC0, 0xC1, 0xC2)
_TABLES = (0xC4, 0xDB, 0xDD)
_SCAN = 0xDA
_END = 0xD9
_EXIF = 0xE1
_COLOUR_CODING = 0xEE
_NEXT_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7]")
_ORIENTATION_TAG = 0x0112
_MOST_PARTS = 1000
_MOST_SCANS = 30
_HEIC = re.compile(rb"....ftyp(hei[cxms]|hev[cx]|mif1|msf1)", re.DOTALL)


class CleanPicture(NamedTuple):
    data: bytes
    kind: str  # "jpeg" or "png"
    width: int
    height: int

    @property
    def name(self) -> str:
        """A file's name that only the same picture would have."""
        ending = "jpg" if self.kind == "jpeg" else self.kind
        return f"picture-{sha256(self.data).hexdigest()[:12]}.{ending}"

    @property
    def address(self) -> str:
        return f"data:image/{self.kind};base64,{b64encode(self.data).decode()}"


def clean_picture(data: bytes) -> CleanPicture:
    """Return any picture made fit for a lesson. Cleaning it again changes nothing."""
    if (picture := rewritten(data)) and can_be_decoded(picture):
        return picture
    if _HEIC.match(data):
        raise SaveError(
            _(
                "This is a HEIC photograph, which cannot be read here. Save it as a JPEG, or take "
                "a screenshot of it, and add that."
            )
        )
    if find_spec("PIL") and (picture := rewritten(_redrawn(data))):
        return picture
    raise SaveError(_("This is not a picture that can be read here. Use a JPEG or a PNG."))


def rewritten(data: bytes) -> CleanPicture | None:
    """Return only what draws the picture, or None unless it is well formed, small and upright."""
    if len(data) > LARGEST_PICTURE:
        return None
    try:
        return _plain_png(data) if data.startswith(_PNG) else _plain_jpeg(data)
    except (ValueError, LookupError, struct.error):
        return None


def can_be_decoded(picture: CleanPicture) -> bool:
    """This is the slow check. With no Pillow, a JPEG is left to the browser that shows it."""
    if picture.kind == "png":
        return _has_all_its_pixels(picture.data)
    return not find_spec("PIL") or _is_drawn_by_pillow(picture.data)


def _check_size(width: int, height: int) -> None:
    if not (0 < width <= LONGEST_SIDE and 0 < height <= LONGEST_SIDE):
        raise ValueError("too big")


def _plain_png(data: bytes) -> CleanPicture:
    chunks = [(name, body) for name, body in _png_chunks(data) if name in _PNG_CHUNKS]
    width, height, depth, colour, is_interlaced = _PNG_HEADER.unpack(dict(chunks)[b"IHDR"])
    _check_size(width, height)
    is_header_first = [at for at, (name, _body) in enumerate(chunks) if name == b"IHDR"] == [0]
    if not is_header_first or is_interlaced or depth > 8 or colour not in _PNG_CHANNELS:
        raise ValueError("unusual")
    written = (
        struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))
        for name, body in chunks
    )
    return CleanPicture(_PNG + b"".join(written), "png", width, height)


def _has_all_its_pixels(png: bytes) -> bool:
    chunks = list(_png_chunks(png))
    width, height, depth, colour, _is_interlaced = _PNG_HEADER.unpack(dict(chunks)[b"IHDR"])
    row = 1 + (width * depth * _PNG_CHANNELS[colour] + 7) // 8
    packed = b"".join(body for name, body in chunks if name == b"IDAT")
    inflater = zlib.decompressobj()
    try:
        pixels = inflater.decompress(packed, row * height + 1)
    except zlib.error:
        return False
    return len(pixels) == row * height and inflater.eof and not inflater.unused_data


def _png_chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = len(_PNG)
    for _part in range(_MOST_PARTS):
        length, name = struct.unpack_from(">I4s", data, at)
        end = at + 8 + length
        if struct.unpack_from(">I", data, end) != (zlib.crc32(data[at + 4 : end]),):
            raise ValueError("damaged")
        yield name, data[at + 8 : end]
        if name == b"IEND":
            return
        at = end + 4
    raise ValueError("no end")


def _plain_jpeg(data: bytes) -> CleanPicture:
    segments = list(_jpeg_segments(data))
    if any(marker == _EXIF and _is_turned(whole[4:]) for marker, whole in segments):
        raise ValueError("not upright")
    (frame,) = (whole for marker, whole in segments if marker in _FRAMES)
    height, width = struct.unpack_from(">HH", frame, 5)
    _check_size(width, height)
    if not 0 < sum(marker == _SCAN for marker, _whole in segments) <= _MOST_SCANS:
        raise ValueError("no pixels, or slow to draw")
    needed = (*_FRAMES, *_TABLES, _SCAN, _COLOUR_CODING, _END)
    written = b"".join(whole for marker, whole in segments if marker in needed)
    return CleanPicture(_JPEG + written, "jpeg", width, height)


def _jpeg_segments(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Yield each marker, with all the bytes from it to the next."""
    if not data.startswith(_JPEG):
        raise ValueError("not a JPEG")
    at = len(_JPEG)
    for _part in range(_MOST_PARTS):
        if data[at] != 0xFF:
            raise ValueError("damaged")
        marker = data[at + 1]
        if marker == _END:
            yield marker, data[at : at + 2]
            return
        end = at + 2 + struct.unpack_from(">H", data, at + 2)[0]
        if marker == _SCAN:
            following = _NEXT_MARKER.search(data, end)
            end = following.start() if following else len(data)
        yield marker, data[at:end]
        at = end
    raise ValueError("no end")


def _is_turned(segment: bytes) -> bool:
    if not segment.startswith(b"Exif\0\0"):
        return False
    tiff = segment[6:]
    order = "<" if tiff.startswith(b"II") else ">"
    (start,) = struct.unpack_from(f"{order}I", tiff, 4)
    (count,) = struct.unpack_from(f"{order}H", tiff, start)
    entries = struct.iter_unpack(f"{order}H6xH2x", tiff[start + 2 : start + 2 + 12 * count])
    return bool(dict(entries).get(_ORIENTATION_TAG, 1) > 1)


def _is_drawn_by_pillow(jpeg: bytes) -> bool:
    from PIL import Image

    try:
        opened = Image.open(BytesIO(jpeg), formats=["JPEG"])
        opened.draft(None, (1, 1))  # as small as it can, which is quickest
        opened.load()
    except Exception:  # Pillow's errors share no base class
        return False
    return True


def _redrawn(data: bytes) -> bytes:
    """Do as the browser does, for a picture that was put in a lesson's folder by hand."""
    from PIL import Image, ImageOps

    try:
        opened = Image.open(BytesIO(data), formats=["JPEG", "PNG", "GIF", "WEBP", "BMP"])
        if opened.width * opened.height > MOST_PIXELS:
            return b""
        opened.thumbnail((LONGEST_SIDE, LONGEST_SIDE), reducing_gap=1)
        upright = (ImageOps.exif_transpose(opened) or opened).convert("RGBA")
    except Exception:  # Pillow's errors share no base class
        return b""
    on_white = Image.new("RGB", upright.size, "white")
    on_white.paste(upright, mask=upright)
    for quality in (80, 50, 20):
        written = BytesIO()
        on_white.save(written, "JPEG", quality=quality)
        if written.tell() <= LARGEST_PICTURE:
            break
    return written.getvalue()
