"""A lesson's own words in the page's language, from that lesson's catalogue alone.

The package's catalogue is never asked, so a teacher's "Start" or "Red" stays as it was written.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from boardwidgets.content.lesson_folders import LessonFolder, folder_of
from boardwidgets.content.notebooks import FRONT_PAGE, SHIPPED
from boardwidgets.content.passages import has_words
from boardwidgets.language import ENGLISH, current_language
from boardwidgets.translations.catalogues import open_catalogue
from boardwidgets.translations.lines import Catalogue, catalogues_of
from boardwidgets.translations.thousands import regrouped

TRANSLATIONS = "translations"
ORIGINS = "translations_from"  # the key in `lesson.toml`
_MOST_UNTRANSLATED = 2000


@dataclass(frozen=True)
class Wording:
    """Call it with some English. Whatever has no translation comes back as it is."""

    folders: tuple[Path, ...] = ()  # the lesson's own, then those of ours that it came from
    # What it has been asked for on pages in other languages, and has given back as it was.
    untranslated: set[str] = field(default_factory=set, compare=False, repr=False)
    _by_code: dict[str, list[Catalogue]] = field(default_factory=dict, compare=False, repr=False)

    @classmethod
    def of(cls, notebook: Path) -> "Wording":
        return cls.of_folder(folder_of(notebook))

    @classmethod
    def of_folder(cls, folder: LessonFolder) -> "Wording":
        origins = (SHIPPED / path for path in origins_of(folder))
        return cls(tuple(dict.fromkeys([folder.path, *origins])))

    def __call__(self, english: str) -> str:
        # A catalogue keeps its own header under the empty text.
        catalogues = self.catalogues() if english else ()
        for catalogue in catalogues:
            if (translated := catalogue.gettext(english)) != english:
                return translated
        if current_language() is not ENGLISH and len(self.untranslated) < _MOST_UNTRANSLATED:
            self.untranslated.add(english)
        # Bare numbers are in no catalogue, but 1,000 is a decimal in some languages.
        return regrouped(english) if catalogues and not has_words(english) else english

    def catalogues(self) -> Sequence[Catalogue]:
        code = current_language().code
        if code == ENGLISH.code:
            return ()
        if code not in self._by_code:
            files = (folder / TRANSLATIONS / f"{code}.po" for folder in self.folders)
            self._by_code[code] = [
                it for file in files for it in catalogues_of(open_catalogue(file))
            ]
        return self._by_code[code]


def origins_of(folder: LessonFolder) -> list[str]:
    """Return the lessons of ours that this one is, or was copied from, by their folders' paths.

    One of ours may be away from its catalogues: in a lesson file, or in an old folder.
    """
    notebook = folder.notebook
    path = (
        notebook.name if notebook.name == FRONT_PAGE else f"{notebook.parent.name}/{notebook.name}"
    )
    itself = [path.removesuffix(".ipynb")] if (SHIPPED / path).is_file() else []
    return [*itself, *folder.details.translations_from]
