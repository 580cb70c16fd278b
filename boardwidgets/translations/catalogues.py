"""Opens a `.po` file for gettext, so that a corrected file needs no further step."""

from functools import lru_cache
from gettext import NullTranslations
from io import BytesIO
from pathlib import Path

from boardwidgets.bidi import right_to_left
from boardwidgets.translations.lines import Catalogue


def open_catalogue(po_file: Path) -> NullTranslations:
    """Return a file's translations. If there is no such file, everything stays as it is."""
    for file in (po_file, po_file.with_suffix(".mo")):  # the website has only the second
        if file.is_file():
            return _opened(file, file.stat().st_mtime_ns)
    return NullTranslations()


@lru_cache(maxsize=256)
def _opened(file: Path, _changed: int) -> NullTranslations:
    binary = compiled(file) if file.suffix == ".po" else file.read_bytes()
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
