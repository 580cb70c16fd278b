"""Opens a `.po` file for gettext, so that a corrected file needs no further step."""

import struct
from contextlib import suppress
from functools import lru_cache
from gettext import NullTranslations
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from weakref import WeakValueDictionary

from boardwidgets.bidi import right_to_left
from boardwidgets.ids import id_from
from boardwidgets.translations.lines import Catalogue

_FOLDER = Path(__file__).parent
_COMPILERS = Path(__file__), _FOLDER / "faults.py", _FOLDER.parent / "bidi.py"
# A teacher's folder has a copy of each lesson's file, which is seldom changed.
_by_fingerprint: WeakValueDictionary[str, Catalogue] = WeakValueDictionary()


def open_catalogue(po_file: Path) -> NullTranslations:
    """Return a file's translations. If there is no such file, everything stays as it is."""
    for file in (po_file, po_file.with_suffix(".mo")):  # the website has only the second
        if file.is_file():
            return _opened(file, file.stat().st_mtime_ns)
    return NullTranslations()


@lru_cache(maxsize=256)
def _opened(file: Path, _changed: int) -> NullTranslations:
    if file.suffix == ".mo":
        return Catalogue(file.read_bytes())
    fingerprint = sha256(file.read_bytes()).hexdigest()
    if not (catalogue := _by_fingerprint.get(fingerprint)):
        is_ours = file.is_relative_to(_FOLDER)
        catalogue = _kept_compiled(file, fingerprint) if is_ours else Catalogue(compiled(file))
        _by_fingerprint[fingerprint] = catalogue
    return catalogue


def _kept_compiled(po_file: Path, fingerprint: str) -> Catalogue:
    """Keep the binary form where Python keeps its own, as it opens twenty times as fast."""
    edition = id_from(fingerprint, [each.read_text("utf-8") for each in _COMPILERS])
    kept = po_file.parent / "__pycache__" / f"{po_file.stem}.{edition}.mo"
    with suppress(OSError, struct.error):  # there is none, or it was cut short
        return Catalogue(kept.read_bytes())
    binary = compiled(po_file)
    with suppress(OSError):  # the package may be read-only
        kept.parent.mkdir(exist_ok=True)
        for old in kept.parent.glob(f"{po_file.stem}.*.mo"):
            old.unlink()
        kept.write_bytes(binary)
    return Catalogue(binary)


def compiled(po_file: Path) -> bytes:
    """Return a catalogue in gettext's binary form, without its outdated or broken lines."""
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    from boardwidgets.translations.faults import fault_in, forms

    with po_file.open("rb") as file:
        catalogue = read_po(file)
    for message in list(catalogue):
        if message.id and fault_in(message):
            catalogue.delete(message.id, message.context)
        elif message.id and catalogue.locale and catalogue.locale.text_direction == "rtl":
            marked = [right_to_left(each) for each in forms(message.string)]
            message.string = marked if message.pluralizable else marked[0]
    binary = BytesIO()
    write_mo(binary, catalogue)
    return binary.getvalue()
