"""A catalogue that can list its lines. gettext's own forgets the English of a plural."""

import struct
from collections.abc import Iterator
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import NamedTuple


class Line(NamedTuple):
    english: list[str]  # one form, or a singular and a plural
    translated: list[str]


class Catalogue(GNUTranslations):
    def __init__(self, binary: bytes) -> None:
        super().__init__(BytesIO(binary))
        self._binary = binary

    def form_for(self, number: int) -> int:
        """Return which of a line's plural forms goes with a number."""
        return int(self.plural(number))  # type: ignore[attr-defined]

    def lines(self) -> Iterator[Line]:
        """Read gettext's binary form, which has a table for the English and one for the rest."""
        count, *tables = struct.unpack_from("<3I", self._binary, 8)
        for number in range(count):
            line = Line(*(self._forms_at(table + 8 * number) for table in tables))
            if line.english[0]:  # the header is kept under the empty text
                yield line

    def _forms_at(self, entry: int) -> list[str]:
        length, start = struct.unpack_from("<2I", self._binary, entry)
        text = self._binary[start : start + length].decode()
        return text.rpartition("\x04")[2].split("\0")  # any context comes first


def catalogues_of(translations: NullTranslations | None) -> Iterator[Catalogue]:
    """Yield each catalogue that gettext would look in, in its order."""
    while translations:
        if isinstance(translations, Catalogue):
            yield translations
        translations = getattr(translations, "_fallback", None)
