"""Brings a catalogue up to date with the English, keeping what has been translated."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

_HEADER = "# Model-made, and not checked by a native teacher. See docs/programmers/translating.md."


def updated(po_file: Path, code: str, english: Catalog) -> Catalog:
    """Return a file's catalogue, or a new one, with just the lines that the English has now."""
    if po_file.is_file():
        with po_file.open("rb") as file:
            catalogue = read_po(file)
    else:
        catalogue = _new_catalogue(code)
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


def _new_catalogue(code: str) -> Catalog:
    catalogue = Catalog(locale=code, project="boardwidgets", header_comment=_HEADER, fuzzy=False)
    catalogue.version = catalogue.msgid_bugs_address = catalogue.language_team = ""
    catalogue.last_translator = "Model-made"
    return catalogue
