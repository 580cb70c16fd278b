"""Brings a catalogue up to date with the English, keeping what has been translated."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError, write_po

from boardwidgets.errors import SaveError
from boardwidgets.translations.catalogues import read_po_file

_HEADER = "# Model-made, and not checked by a native teacher. See docs/programmers/translating.md."


def updated(po_file: Path, code: str, english: Catalog) -> Catalog:
    """Return a file's catalogue, or a new one, with just the lines that the English has now."""
    catalogue = _whole(po_file) if po_file.is_file() else _new_catalogue(code)
    # A line whose English has changed keeps its translation, marked as outdated.
    catalogue.update(english, update_creation_date=False)
    return catalogue


def save(po_file: Path, catalogue: Catalog) -> None:
    po_file.parent.mkdir(parents=True, exist_ok=True)
    for message in catalogue:
        if "%(" not in str(message.id):  # Babel takes the "% o" of "50% of" for a blank
            message.flags.discard("python-format")
    with po_file.open("wb") as file:
        write_po(
            file,
            catalogue,
            width=0,
            include_lineno=False,
            ignore_obsolete=True,
            include_previous=True,
        )


def _whole(po_file: Path) -> Catalog:
    """Any line that was passed over would be lost when the file was saved."""
    try:
        return read_po_file(po_file, is_strict=True)
    except (PoFileError, ValueError) as error:
        raise SaveError(f"{po_file}: {error}") from None


def _new_catalogue(code: str) -> Catalog:
    catalogue = Catalog(locale=code, project="boardwidgets", header_comment=_HEADER, fuzzy=False)
    catalogue.version = catalogue.msgid_bugs_address = catalogue.language_team = ""
    catalogue.last_translator = "Model-made"
    return catalogue
