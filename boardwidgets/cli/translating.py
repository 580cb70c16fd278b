"""`boardwidgets translate`: starts a language's files, or brings them up to date."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from boardwidgets.errors import SaveError
from boardwidgets.language import ENGLISH
from boardwidgets.translations.languages import (
    FOLDER,
    GLOSSARY,
    SENTENCES,
    is_language_code,
    languages,
)

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "translate",
        help="prepare the files that translators edit",
        description="Start a language's .po files, or bring them up to date with the English. "
        "Then list each line that would still be shown in English.",
    )
    parser.add_argument(
        "codes", nargs="*", metavar="CODE", help="such as fr (default: every language there is)"
    )
    parser.set_defaults(run=prepare_catalogues)


def prepare_catalogues(options: argparse.Namespace) -> None:
    from boardwidgets.translations.faults import unusable_lines
    from boardwidgets.translations.updating import save

    for code in options.codes:
        if code == ENGLISH.code or not is_language_code(code):
            sys.exit(f"{code} is not the code of another language. Give one such as fr or pl.")
    try:
        catalogues = dict(updated_catalogues(options.codes))
    except SaveError as refusal:
        sys.exit(str(refusal))
    for file, catalogue in catalogues.items():
        save(file, catalogue)
        for line in unusable_lines(catalogue):
            print(f"{file}: {line}")


def updated_catalogues(codes: Iterable[str] = ()) -> Iterator[tuple[Path, "Catalog"]]:
    """Yield each file of some languages, or of all, with what it should hold now."""
    # These are slow to import, and only this command needs them.
    from boardwidgets.activities.authoring.extraction import lesson_catalogue, lessons_to_translate
    from boardwidgets.content.wording import TRANSLATIONS
    from boardwidgets.translations.english import english_glossary, english_sentences
    from boardwidgets.translations.updating import updated

    shared = {GLOSSARY: english_glossary(), SENTENCES: english_sentences()}
    lessons = {each.with_suffix(""): lesson_catalogue(each) for each in lessons_to_translate()}
    for code in codes or languages().keys() - {ENGLISH.code}:
        files = {FOLDER / code / name: english for name, english in shared.items()}
        files |= {it / TRANSLATIONS / f"{code}.po": english for it, english in lessons.items()}
        for file, english in files.items():
            yield file, updated(file, code, english)
