"""A catalogue that can list its lines. gettext's own forgets the English of a plural."""

import struct
from collections.abc import Iterator
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import NamedTuple


class Line(NamedTuple):
    english: list[str]  # one form, or a singular and a plural
    translated: list[str]
    context: str  # tells apart the senses of one English line. Most have none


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
            key, translated = (self._text_at(table + 8 * number) for table in tables)
            context, _, english = key.rpartition("\x04")
            if english:  # the header is kept under the empty text
                yield Line(english.split("\0"), translated.split("\0"), context)

    def _text_at(self, entry: int) -> str:
        length, start = struct.unpack_from("<2I", self._binary, entry)
        return self._binary[start : start + length].decode()


def catalogues_of(translations: NullTranslations | None) -> Iterator[Catalogue]:
    """Yield each catalogue that gettext would look in, in its order."""
    while translations:
        if isinstance(translations, Catalogue):
            yield translations
        translations = getattr(translations, "_fallback", None)
