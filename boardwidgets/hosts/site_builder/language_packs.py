"""What Python needs for each language, as one download that English pages never fetch."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from boardwidgets.content.lesson_folders import folders_under
from boardwidgets.content.wording import TRANSLATIONS
from boardwidgets.language import ENGLISH, Language
from boardwidgets.translations.catalogues import compiled
from boardwidgets.translations.languages import DESCRIBED, FOLDER, languages, open_language
from boardwidgets.translations.number_words import READY_MADE, ready_made_text

_IN_PYODIDE = "boardwidgets/translations"
_SOME_DAY = 2020, 1, 1, 0, 0, 0  # so that the same words make the same file


def other_languages() -> list[Language]:
    return [open_language(code) for code in languages() if code != ENGLISH.code]


def files_for_every_page() -> Iterator[tuple[str, str | bytes]]:
    """Yield what stands in for Babel and unicode-rbnf, which are too big to download."""
    yield f"{_IN_PYODIDE}/{DESCRIBED}", json.dumps(list(map(asdict, other_languages())))
    yield _number_words(ENGLISH.code)


def _number_words(code: str) -> tuple[str, bytes]:
    return f"{_IN_PYODIDE}/{code}/{READY_MADE}", ready_made_text(code).encode()


def language_pack(language: Language, lessons: Path) -> bytes:
    zipped = BytesIO()
    with ZipFile(zipped, "w") as archive:
        for name, content in (_number_words(language.code), *_catalogues(language.code, lessons)):
            archive.writestr(ZipInfo(name, _SOME_DAY), content, ZIP_DEFLATED)
    return zipped.getvalue()


def _catalogues(code: str, lessons: Path) -> Iterator[tuple[str, bytes]]:
    for file in sorted((FOLDER / code).glob("*.po")):
        yield f"{_IN_PYODIDE}/{code}/{file.stem}.mo", compiled(file)
    for folder in folders_under(lessons):
        file = folder.path / TRANSLATIONS / f"{code}.po"
        if file.is_file():
            path = file.relative_to(lessons).with_suffix(".mo")
            yield f"lessons/{path.as_posix()}", compiled(file)
