"""Opens a `.po` file for gettext, so that a corrected file needs no further step."""

import logging
from codecs import BOM_UTF8
from contextlib import suppress
from functools import cache, lru_cache
from gettext import NullTranslations
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from boardwidgets.bidi import right_to_left
from boardwidgets.ids import id_from
from boardwidgets.translations.lines import Catalogue

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

_KEPT = Path(__file__).parent / "__pycache__"
_CHECKSUM_BYTES = sha256().digest_size
_log = logging.getLogger("boardwidgets")
# A teacher's folder has a copy of each lesson's file, which is seldom changed.
_by_fingerprint: WeakValueDictionary[str, Catalogue] = WeakValueDictionary()


def open_catalogue(po_file: Path) -> NullTranslations:
    """Return a file's translations. If it is missing or unreadable, the English stays."""
    for file in (po_file, po_file.with_suffix(".mo")):  # the website has only the second
        if file.is_file():
            return _opened(file, file.stat().st_mtime_ns)
    return NullTranslations()


@lru_cache(maxsize=256)
def _opened(file: Path, _changed: int) -> NullTranslations:
    try:
        return Catalogue(file.read_bytes()) if file.suffix == ".mo" else _shared(file)
    except Exception as error:  # Babel and gettext fail in many ways on a file edited by hand
        _log.warning("%s is not used: %s", file, error)
        return NullTranslations()


def _shared(file: Path) -> Catalogue:
    fingerprint = sha256(file.read_bytes()).hexdigest()
    if not (catalogue := _by_fingerprint.get(fingerprint)):
        catalogue = _by_fingerprint[fingerprint] = _kept_compiled(file, fingerprint)
    return catalogue


def _kept_compiled(po_file: Path, fingerprint: str) -> Catalogue:
    """Keep the binary form where Python keeps its own, as it opens twenty times as fast."""
    name = id_from(po_file.parts[-3:])  # its lesson and language, in whichever copy of the lessons
    kept = _KEPT / f"{name}.{id_from(fingerprint, _compilers_edition())}.mo"
    with suppress(OSError):  # there is none
        content = kept.read_bytes()
        binary = content[:-_CHECKSUM_BYTES]
        # Another process may be writing it, or a power cut may have spoilt it.
        if content == _with_checksum(binary):
            return Catalogue(binary)
    binary = compiled(po_file)
    with suppress(OSError):  # the package may be read-only
        _KEPT.mkdir(exist_ok=True)
        for old in _KEPT.glob(f"{name}.*.mo"):
            old.unlink()
        kept.write_bytes(_with_checksum(binary))
    return Catalogue(binary)


def _with_checksum(binary: bytes) -> bytes:
    return binary + sha256(binary).digest()


@cache
def _compilers_edition() -> str:
    """Return an id that changes with any code that decides what a compiled catalogue holds."""
    here = Path(__file__)
    sources = here, here.with_name("faults.py"), here.parents[1] / "bidi.py"
    return id_from([each.read_text("utf-8") for each in sources])


def read_po_file(po_file: Path, is_strict: bool = False) -> "Catalog":
    """A line that is not understood is passed over, unless this is strict."""
    from babel.messages.pofile import read_po

    content = po_file.read_bytes().removeprefix(BOM_UTF8)  # which Notepad may add
    return read_po(BytesIO(content), abort_invalid=is_strict)


def compiled(po_file: Path) -> bytes:
    """Return a catalogue in gettext's binary form, without its outdated or broken lines."""
    from babel.messages.mofile import write_mo

    from boardwidgets.translations.faults import fault_in, forms

    catalogue = read_po_file(po_file)
    for message in list(catalogue):
        if message.id and fault_in(message):
            catalogue.delete(message.id, message.context)
        elif message.id and catalogue.locale and catalogue.locale.text_direction == "rtl":
            marked = [right_to_left(each) for each in forms(message.string)]
            message.string = marked if message.pluralizable else marked[0]
    binary = BytesIO()
    write_mo(binary, catalogue)
    return binary.getvalue()
